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
  memory_add(&traced->call, address, NULL, allocation);
}

void note_device_memory(struct traced *traced) { add_address(traced, 0); }
void note_shared_memory(struct traced *traced) { add_address(traced, MEMORY_FLAG_SHARED); }
void note_host_memory(struct traced *traced) { add_address(traced, MEMORY_FLAG_HOST | MEMORY_FLAG_PINNED); }

void forget_memory(struct traced *traced) { allocation_remove(ARGUMENT(traced, void *, TO)); }

// One call may undo several mappings that lie side by side.
void forget_mappings(struct traced *traced) {
  const char *address = ARGUMENT(traced, void *, TO), *end = address + ARGUMENT(traced, size_t, BYTES);
  enum { SMALLEST_PAGE = 4096 };
  while (address < end) {
    size_t bytes = allocation_start(address) == address ? allocation_bytes(address) : 0;
    if (bytes || place_at(address).is_known) allocation_remove(address);
    address += bytes ? bytes : SMALLEST_PAGE;
  }
}

void note_freed(struct traced *traced) { memory_remove(ARGUMENT(traced, void *, TO), traced->call.start); }
void note_destroyed_memory(struct traced *traced) { memory_remove(traced->subject, traced->call.start); }

void note_opened_memory(struct traced *traced) {
  void *start;
  size_t bytes;
  if (!loader.zeMemGetAddressRange(traced->subject, *ARGUMENT(traced, void **, ADDRESS), &start, &bytes))
    allocation_add(start, bytes, (struct place){0});
}

void note_physical_memory(struct traced *traced) {
  enum { ON_HOST = 2 };
  const struct ze_physical *description = ARGUMENT(traced, struct ze_physical *, DESCRIPTION);
  bool is_on_host = description->flags & ON_HOST;
  memory_add(&traced->call, *ARGUMENT(traced, handle *, CREATED), NULL,
             (struct allocation){description->bytes, is_on_host ? 0 : device_of_call(traced),
                                 is_on_host ? MEMORY_FLAG_HOST | MEMORY_FLAG_PINNED : 0});
}

void note_mapping(struct traced *traced) {
  allocation_add(ARGUMENT(traced, void *, TO), ARGUMENT(traced, size_t, BYTES),
                 place_of(ARGUMENT(traced, handle, PHYSICAL)));
}

static uint64_t pixels_at_level(const struct ze_image *image, uint32_t level) {
  uint64_t pixels = MAX(image->width >> level, 1);
  if (image->type >= IMAGE_2D && image->type <= IMAGE_3D) pixels *= MAX(image->height >> level, 1);
  if (image->type == IMAGE_3D) pixels *= MAX(image->depth >> level, 1);
  if (image->type == IMAGE_1D_ARRAY || image->type == IMAGE_2D_ARRAY) pixels *= image->array_levels;
  return pixels;
}

// An image's entry has the bits of a pixel as its name, and the pixels of its first level as its state.
static uint64_t measure_image(const struct traced *traced) {
  // By layout. The second and third lines are the media formats, whose planes may be subsampled.
  // clang-format off
  static const uint8_t pixel_bits[] = {8, 16, 32, 16, 32, 32, 64, 64, 128, 32, 32, 16, 16, 16,
                                       8, 12, 16, 16, 16, 16, 32, 24, 32, 24, 16, 24, 32, 32, 8,
                                       16, 16, 8, 8, 64, 32, 12, 12, 8, 16, 16, 24, 24, 24,
                                       24, 48, 96};
  // clang-format on
  const struct ze_image *image = ARGUMENT(traced, struct ze_image *, DESCRIPTION);
  uint32_t bits = image->layout < COUNT_OF(pixel_bits) ? pixel_bits[image->layout] : 0;
  uint64_t pixels = pixels_at_level(image, 0);
  set_number(traced->created, ROLE_IMAGE, pixels);
  if (traced->created) STORE(traced->created->name, bits);
  for (uint32_t level = 1; level < MIN(image->mip_levels, 32); level++) pixels += pixels_at_level(image, level);
  return pixels * bits / 8;
}

void note_image_view(struct traced *traced) { measure_image(traced); }

void note_image(struct traced *traced) {
  memory_add(&traced->call, *ARGUMENT(traced, handle *, CREATED), NULL,
             (struct allocation){measure_image(traced), device_of_call(traced)});
}
