// What a command works on: its kernel and sizes, or its bytes and direction.
#include "../core/objects/transfers.h"
#include "handles.h"

enum { GROUP_SIZE_BITS = 21 };

void note_group_size(struct traced *traced) {
  uint64_t x = ARGUMENT(traced, uint32_t, X), y = ARGUMENT(traced, uint32_t, Y), z = ARGUMENT(traced, uint32_t, Z);
  set_number(traced->object, ROLE_KERNEL, x | y << GROUP_SIZE_BITS | z << 2 * GROUP_SIZE_BITS);
}

void set_launch_shape(struct command *command, const uint32_t groups[3], const uint32_t group_size[3]) {
  for (uint8_t axis = 0; axis < 3; axis++) {
    command->local[axis] = group_size[axis];
    command->global[axis] = (uint64_t)groups[axis] * group_size[axis];
    if (axis == 0 || command->global[axis] > 1) command->dimensions = axis + 1;
  }
}

void describe_launch(const struct traced *traced, struct command *command) {
  const struct object *kernel = object_find(&handles, ARGUMENT(traced, handle, KERNEL));
  command->identity.name = kernel ? LOAD(kernel->name) : 0;
  uint64_t packed = (uintptr_t)state_in(kernel, ROLE_KERNEL);
  bool by_value = HAS_ARGUMENT(traced, GROUPS_VALUE);
  // An indirect launch has neither: its counts are the device's to read.
  const uint32_t *groups =
      by_value ? &ARGUMENT(traced, uint32_t, GROUPS_VALUE) : ARGUMENT_OR_ZERO(traced, uint32_t *, GROUPS);
  if (!groups || !(by_value || packed)) return;
  const uint32_t mask = (1u << GROUP_SIZE_BITS) - 1;
  const uint32_t kept[] = {packed & mask, packed >> GROUP_SIZE_BITS & mask, packed >> 2 * GROUP_SIZE_BITS & mask};
  set_launch_shape(command, groups, by_value ? &ARGUMENT(traced, uint32_t, SIZES_VALUE) : kept);
}

// A depth of 0 stands for two dimensions.
static uint64_t volume_of(const struct ze_region *region) {
  return (uint64_t)region->width * MAX(region->height, 1) * MAX(region->depth, 1);
}

void describe_copy(const struct traced *traced, struct command *command) {
  const struct ze_region *region = ARGUMENT_OR_ZERO(traced, struct ze_region *, REGION);
  describe_transfer(command, place_at(ARGUMENT(traced, void *, FROM)), place_at(ARGUMENT(traced, void *, TO)),
                    region ? volume_of(region) : ARGUMENT_OR_ZERO(traced, size_t, BYTES));
}

void describe_fill(const struct traced *traced, struct command *command) {
  describe_filling(command, place_at(ARGUMENT(traced, void *, TO)), ARGUMENT(traced, size_t, BYTES));
}

void describe_image_copy(const struct traced *traced, struct command *command) {
  const struct object *image = object_find(&handles, ARGUMENT(traced, handle, IMAGE));
  const struct ze_region *region = ARGUMENT_OR_ZERO(traced, struct ze_region *, REGION);
  uint64_t pixels = region ? volume_of(region) : (uintptr_t)state_in(image, ROLE_IMAGE);
  struct place from = place_of(ARGUMENT(traced, handle, IMAGE)), to = from;
  if (HAS_ARGUMENT(traced, FROM)) from = place_at(ARGUMENT(traced, void *, FROM));
  if (HAS_ARGUMENT(traced, TO)) to = place_at(ARGUMENT(traced, void *, TO));
  if (HAS_ARGUMENT(traced, TARGET_IMAGE)) to = place_of(ARGUMENT(traced, handle, TARGET_IMAGE));
  describe_transfer(command, from, to, image ? LOAD(image->name) * pixels / 8 : 0);
}
