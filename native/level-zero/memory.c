// Allocations, images and physical memory.
#include "../core/objects/memory.h"
#include "../core/objects/allocations.h"
#include "tracking.h"

uint16_t device_of_call(const struct traced *traced) {
  handle subject = ARGUMENT_OR_ZERO(traced, handle, DEVICE);
  LOCKED;
  const struct level_zero_device *device = subject ? device_in_use(subject) : NULL;
  return device ? device->trace_id : 0;
}

static void add_address(const struct traced *traced, uint32_t flags) {
  const void *address = *ARGUMENT(traced, void **, ADDRESS);
  struct allocation allocation = {ARGUMENT(traced, size_t, BYTES), device_of_call(traced), flags | MEMORY_FLAG_ADDRESS};
  if (!(flags & MEMORY_FLAG_HOST)) allocation_add(address, allocation.bytes);
  memory_add(&traced->call, address, NULL, allocation);
}

void note_device_memory(struct traced *traced) { add_address(traced, 0); }
void note_shared_memory(struct traced *traced) { add_address(traced, MEMORY_FLAG_SHARED); }
void note_host_memory(struct traced *traced) { add_address(traced, MEMORY_FLAG_HOST); }

void forget_memory(struct traced *traced) { allocation_remove(ARGUMENT(traced, void *, TO)); }

// One call may undo several mappings that lie side by side.
void forget_mappings(struct traced *traced) {
  const char *address = ARGUMENT(traced, void *, TO), *end = address + ARGUMENT(traced, size_t, BYTES);
  enum { SMALLEST_PAGE = 4096 };
  while (address < end) {
    size_t bytes = allocation_start(address) == address ? allocation_bytes(address) : 0;
    if (bytes) allocation_remove(address);
    address += bytes ? bytes : SMALLEST_PAGE;
  }
}

void note_freed(struct traced *traced) { memory_remove(ARGUMENT(traced, void *, TO), traced->call.start); }
void note_destroyed_memory(struct traced *traced) { memory_remove(traced->subject, traced->call.start); }

void note_opened_memory(struct traced *traced) {
  void *start;
  size_t bytes;
  if (!loader.zeMemGetAddressRange(traced->subject, *ARGUMENT(traced, void **, ADDRESS), &start, &bytes))
    allocation_add(start, bytes);
}

void note_physical_memory(struct traced *traced) {
  enum { ON_HOST = 2 };
  const struct ze_physical *description = ARGUMENT(traced, struct ze_physical *, DESCRIPTION);
  bool is_on_host = description->flags & ON_HOST;
  set_number(traced->created, ROLE_PHYSICAL, is_on_host);
  memory_add(&traced->call, *ARGUMENT(traced, handle *, CREATED), NULL,
             (struct allocation){description->bytes, is_on_host ? 0 : device_of_call(traced),
                                 is_on_host ? MEMORY_FLAG_HOST : 0});
}

void note_mapping(struct traced *traced) {
  bool is_on_host = state_behind(ARGUMENT(traced, handle, PHYSICAL), ROLE_PHYSICAL);
  if (!is_on_host) allocation_add(ARGUMENT(traced, void *, TO), ARGUMENT(traced, size_t, BYTES));
}

// An image's entry has the size of a pixel as its name. Media formats have none, so they have no bytes.
static uint64_t measure_image(const struct traced *traced) {
  static const uint8_t pixel_bytes[] = {1, 2, 4, 2, 4, 4, 8, 8, 16, 4, 4, 2, 2, 2, [43] = 3, 6, 12};
  const struct ze_image *image = ARGUMENT(traced, struct ze_image *, DESCRIPTION);
  uint64_t pixels = image->width;
  if (image->type >= IMAGE_2D && image->type <= IMAGE_3D) pixels *= image->height;
  if (image->type == IMAGE_3D) pixels *= image->depth;
  if (image->type == IMAGE_1D_ARRAY || image->type == IMAGE_2D_ARRAY) pixels *= image->array_levels;
  uint32_t each = image->layout < COUNT_OF(pixel_bytes) ? pixel_bytes[image->layout] : 0;
  set_number(traced->created, ROLE_IMAGE, pixels);
  if (traced->created) STORE(traced->created->name, each);
  return pixels * each;
}

void note_image_view(struct traced *traced) { measure_image(traced); }

void note_image(struct traced *traced) {
  memory_add(&traced->call, *ARGUMENT(traced, handle *, CREATED), NULL,
             (struct allocation){measure_image(traced), device_of_call(traced)});
}
