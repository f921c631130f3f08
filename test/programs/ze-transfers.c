// Passes 256 bytes through every kind of transfer on one regular list, and checks what arrives.
#include "ze-common.h"

#define SIDE 16
#define BYTES (SIDE * SIDE)
#define FILLER 0xEE
#define STEP(function, ...)                                                                                            \
  ZE(function(list, __VA_ARGS__, NULL, NO_WAITS));                                                                     \
  ZE(zeCommandListAppendBarrier(list, NULL, NO_WAITS))

static ze_image_handle_t new_image(void) {
  ze_image_handle_t image;
  ze_image_desc_t desc = {ZE_STRUCTURE_TYPE_IMAGE_DESC,
                          .type = ZE_IMAGE_TYPE_2D,
                          .format = {ZE_IMAGE_FORMAT_LAYOUT_32},
                          .width = SIDE / 4,
                          .height = SIDE,
                          .depth = 1};
  ZE(zeImageCreate(context, device, &desc, &image));
  return image;
}

int main(void) {
  start_level_zero();
  uint8_t *host = new_memory(ZE_MEMORY_TYPE_HOST, BYTES), *shared = new_memory(ZE_MEMORY_TYPE_SHARED, BYTES);
  uint8_t *first = new_memory(ZE_MEMORY_TYPE_DEVICE, BYTES), *second = new_memory(ZE_MEMORY_TYPE_DEVICE, BYTES);
  uint8_t result[BYTES];
  ze_image_handle_t images[] = {new_image(), new_image()};
  ze_command_list_handle_t list = new_list(0);
  const ze_copy_region_t top_left = {0, 0, 0, 8, 8, 1}, bottom_right = {8, 8, 0, 8, 8, 1};
  const ze_image_region_t top = {0, 0, 0, SIDE / 4, 8, 1}, bottom = {0, 8, 0, SIDE / 4, 8, 1};
  for (int i = 0; i < BYTES; i++) host[i] = i;

  STEP(zeCommandListAppendMemoryCopy, first, host, BYTES);
  STEP(zeCommandListAppendMemoryFill, second, &(uint8_t){FILLER}, 1, BYTES);
  STEP(zeCommandListAppendMemoryCopyRegion, second, &bottom_right, SIDE, BYTES, first, &top_left, SIDE, BYTES);
  STEP(zeCommandListAppendImageCopyFromMemory, images[0], second, NULL);
  STEP(zeCommandListAppendImageCopy, images[1], images[0]);
  STEP(zeCommandListAppendImageCopyRegion, images[1], images[0], &top, &bottom);
  STEP(zeCommandListAppendImageCopyToMemory, shared, images[1], NULL);
  STEP(zeCommandListAppendMemoryCopy, result, shared, BYTES);
  STEP(zeCommandListAppendMemoryCopy, host, second, SIDE);
  close_and_run(list);

  EXPECT(host[SIDE - 1] == FILLER && host[SIDE] == SIDE);
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++) EXPECT(result[y * SIDE + x] == (x < 8 ? FILLER : y % 8 * SIDE + x - 8));
  ze_memory_allocation_properties_t properties = {ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES};
  ze_device_handle_t owner;
  ZE(zeMemGetAllocProperties(context, second + 5, &properties, &owner));
  EXPECT(properties.type == ZE_MEMORY_TYPE_DEVICE && owner == device);
  ZE(zeMemGetAllocProperties(context, result, &properties, NULL));
  EXPECT(properties.type == ZE_MEMORY_TYPE_UNKNOWN);
  return 0;
}
