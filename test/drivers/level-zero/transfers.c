// Copies and fills. Every copy is a box of rows and slices between two places.
#include "driver.h"

typedef struct {
  Area area;
  Object *owner;
  const char *limit; // Null for memory that the driver did not allocate.
  char letter;
} Place;

typedef struct {
  size_t row_bytes, rows, slices;
} Box;

static size_t at_least_one(size_t count) { return count ? count : 1; }

static Place in_memory(const void *address, size_t row_pitch, size_t slice_pitch) {
  Memory *memory = memory_at(address);
  Area area = {memory_bytes(address), row_pitch, slice_pitch};
  if (!memory) return (Place){area, .letter = 'M'};
  return (Place){area, &memory->object, memory->bytes + memory->size, "MHDS"[memory->type]};
}

static Place moved(Place place, size_t bytes, size_t rows, size_t slices) {
  place.area.start += bytes + rows * place.area.row_pitch + slices * place.area.slice_pitch;
  return place;
}

static Place in_image(Image *image, const ze_image_region_t *region) {
  size_t row = (size_t)image->width * image->pixel_bytes, slice = row * image->height;
  Place whole = {{image->bytes, row, slice}, &image->object, image->bytes + slice * image->depth, 'I'};
  return region ? moved(whole, region->originX * image->pixel_bytes, region->originY, region->originZ) : whole;
}

static Box image_box(const Image *image, const ze_image_region_t *region) {
  if (!region) return (Box){image->width * image->pixel_bytes, image->height, image->depth};
  return (Box){region->width * image->pixel_bytes, at_least_one(region->height), at_least_one(region->depth)};
}

static bool fits(Place place, Box box) {
  return !place.limit || moved(place, box.row_bytes, box.rows - 1, box.slices - 1).area.start <= place.limit;
}

static ze_result_t append_box(ze_command_list_handle_t list, const char *kind, Place to, Place from, Box box,
                              EVENT_PARAMETERS) {
  REQUIRE(to.area.start && from.area.start, "an address is null");
  REQUIRE(fits(to, box) && fits(from, box), "the copy runs past an allocation");
  Command command = {kind,
                     NULL,
                     COPY,
                     to.area,
                     from.area,
                     box.row_bytes,
                     box.rows,
                     box.slices,
                     .direction = {from.letter, '2', to.letter},
                     .needs = {reference_to(to.owner), reference_to(from.owner)}};
  // cmdlist/cmdlist_hw_immediate.inl, preferCopyThroughLockedPtr: an immediate list leaves these to the processor.
  command.is_done_by_host = !strcmp(kind, "copy") && !strcmp(command.direction, "M2D") && box.row_bytes <= 4 << 20;
  return append(list, command, EVENTS);
}

static ze_result_t copy(ze_command_list_handle_t list, void *to, const void *from, size_t bytes, EVENT_PARAMETERS) {
  LOCKED;
  return append_box(list, "copy", in_memory(to, 0, 0), in_memory(from, 0, 0), (Box){bytes, 1, 1}, EVENTS);
}

static ze_result_t copy_with_parameters(ze_command_list_handle_t list, void *to, const void *from, size_t bytes,
                                        const void *next, EVENT_PARAMETERS) {
  return copy(list, to, from, bytes, EVENTS);
}

static ze_result_t copy_from_context(ze_command_list_handle_t list, void *to, ze_context_handle_t context,
                                     const void *from, size_t bytes, EVENT_PARAMETERS) {
  LOCKED;
  Place source = in_memory(from, 0, 0);
  REQUIRE(source.owner && source.owner->context == (Object *)context, "the source is not of the context given");
  source.owner = NULL;
  return append_box(list, "copy", in_memory(to, 0, 0), source, (Box){bytes, 1, 1}, EVENTS);
}

static ze_result_t copy_region(ze_command_list_handle_t list, void *to, const ze_copy_region_t *target,
                               uint32_t to_pitch, uint32_t to_slice_pitch, const void *from,
                               const ze_copy_region_t *source, uint32_t from_pitch, uint32_t from_slice_pitch,
                               EVENT_PARAMETERS) {
  LOCKED;
  REQUIRE(target->width == source->width && target->height == source->height && target->depth == source->depth,
          "the regions differ in size");
  return append_box(
      list, "region-copy",
      moved(in_memory(to, to_pitch, to_slice_pitch), target->originX, target->originY, target->originZ),
      moved(in_memory(from, from_pitch, from_slice_pitch), source->originX, source->originY, source->originZ),
      (Box){source->width, at_least_one(source->height), at_least_one(source->depth)}, EVENTS);
}

static ze_result_t copy_image_region(ze_command_list_handle_t list, ze_image_handle_t to_handle,
                                     ze_image_handle_t from_handle, const ze_image_region_t *target,
                                     const ze_image_region_t *source, EVENT_PARAMETERS) {
  LOCKED;
  LIVE(Image, to, to_handle, IMAGE);
  LIVE(Image, from, from_handle, IMAGE);
  return append_box(list, "image-copy", in_image(to, target), in_image(from, source), image_box(from, source), EVENTS);
}

static ze_result_t copy_image(ze_command_list_handle_t list, ze_image_handle_t to, ze_image_handle_t from,
                              EVENT_PARAMETERS) {
  return copy_image_region(list, to, from, NULL, NULL, EVENTS);
}

static Place packed(const void *address, Box box) {
  return in_memory(address, box.row_bytes, box.row_bytes * box.rows);
}

static ze_result_t read_image(ze_command_list_handle_t list, void *to, ze_image_handle_t handle,
                              const ze_image_region_t *region, EVENT_PARAMETERS) {
  LOCKED;
  LIVE(Image, image, handle, IMAGE);
  Box box = image_box(image, region);
  return append_box(list, "image-copy", packed(to, box), in_image(image, region), box, EVENTS);
}

static ze_result_t write_image(ze_command_list_handle_t list, ze_image_handle_t handle, const void *from,
                               const ze_image_region_t *region, EVENT_PARAMETERS) {
  LOCKED;
  LIVE(Image, image, handle, IMAGE);
  Box box = image_box(image, region);
  return append_box(list, "image-copy", in_image(image, region), packed(from, box), box, EVENTS);
}

static ze_result_t fill(ze_command_list_handle_t list, void *address, const void *pattern, size_t pattern_bytes,
                        size_t bytes, EVENT_PARAMETERS) {
  LOCKED;
  if (!pattern_bytes || pattern_bytes > MAX_FILL_PATTERN || pattern_bytes & (pattern_bytes - 1))
    return ZE_RESULT_ERROR_INVALID_SIZE;
  Place to = in_memory(address, 0, 0);
  REQUIRE(to.owner && fits(to, (Box){bytes, 1, 1}), "the fill is not inside an allocation");
  Command command = {"fill",
                     NULL,
                     FILL,
                     to.area,
                     .row_bytes = bytes,
                     .rows = 1,
                     .slices = 1,
                     .pattern_bytes = pattern_bytes,
                     .direction = {to.letter},
                     .needs = {reference_to(to.owner)}};
  memcpy(command.pattern, pattern, pattern_bytes);
  return append(list, command, EVENTS);
}

static ze_result_t fill_with_parameters(ze_command_list_handle_t list, void *address, const void *pattern,
                                        size_t pattern_bytes, size_t bytes, const void *next, EVENT_PARAMETERS) {
  return fill(list, address, pattern, pattern_bytes, bytes, EVENTS);
}

void set_transfer_functions(ze_api_version_t version, ze_command_list_dditable_t *table) {
  table->pfnAppendMemoryCopy = copy;
  table->pfnAppendMemoryCopyFromContext = copy_from_context;
  table->pfnAppendMemoryCopyRegion = copy_region;
  table->pfnAppendMemoryFill = fill;
  table->pfnAppendImageCopy = copy_image;
  table->pfnAppendImageCopyRegion = copy_image_region;
  table->pfnAppendImageCopyToMemory = read_image;
  table->pfnAppendImageCopyFromMemory = write_image;
  SET_NEWER(16, 38, copy_with_parameters);
  SET_NEWER(16, 39, fill_with_parameters);
}
