// Allocations and images.
#include "driver.h"
#include <sys/mman.h>

#define PAGE_BYTES 4096
#define DEFAULT_ALIGNMENT 65536

static Memory *allocations;

Memory *memory_at(const void *address) {
  Memory *memory = allocations;
  while (memory && (uintptr_t)address - (uintptr_t)memory->address >= memory->size) memory = memory->next;
  return memory;
}

void memory_enter(Memory *memory) {
  memory->next = allocations;
  allocations = memory;
}

ze_result_t memory_remove(Memory *memory) {
  REQUIRE(!memory->object.uses, "the memory is in use");
  Memory **link = &allocations;
  while (*link != memory) link = &(*link)->next;
  *link = memory->next;
  object_destroy(&memory->object);
  return OK;
}

char *memory_bytes(const void *address) {
  Memory *memory = memory_at(address);
  return memory ? memory->bytes + ((const char *)address - memory->address) : (char *)address;
}

char *map_aligned(size_t size, size_t alignment, int protection) {
  char *mapped = mmap(NULL, size + alignment, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) abort();
  size_t before = -(uintptr_t)mapped % alignment, pages = (size + PAGE_BYTES - 1) / PAGE_BYTES;
  if (before) munmap(mapped, before);
  munmap(mapped + before + pages * PAGE_BYTES, alignment - before);
  return mapped + before;
}

static ze_result_t allocate_memory(ze_context_handle_t handle, ze_memory_type_t type, size_t size, size_t alignment,
                                   ze_device_handle_t device, void **out) {
  LOCKED;
  LIVE(Object, context, handle, CONTEXT);
  if (!size || size > 1u << 30) return ZE_RESULT_ERROR_UNSUPPORTED_SIZE;
  if (alignment & (alignment - 1)) return ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT;
  if (alignment < DEFAULT_ALIGNMENT) alignment = DEFAULT_ALIGNMENT;
  bool on_device = type == ZE_MEMORY_TYPE_DEVICE;
  Memory *memory = object_create(MEMORY, sizeof *memory, context);
  memory->type = type;
  memory->size = size;
  memory->device = (Device *)device;
  memory->address = map_aligned(size, alignment, on_device ? PROT_NONE : PROT_READ | PROT_WRITE);
  memory->bytes = on_device ? allocate(size) : memory->address;
  memory_enter(memory);
  *out = memory->address;
  return OK;
}

static ze_result_t allocate_host(ze_context_handle_t context, const ze_host_mem_alloc_desc_t *desc, size_t size,
                                 size_t alignment, void **out) {
  return allocate_memory(context, ZE_MEMORY_TYPE_HOST, size, alignment, NULL, out);
}

static ze_result_t allocate_device(ze_context_handle_t context, const ze_device_mem_alloc_desc_t *desc, size_t size,
                                   size_t alignment, ze_device_handle_t device, void **out) {
  return allocate_memory(context, ZE_MEMORY_TYPE_DEVICE, size, alignment, device, out);
}

static ze_result_t allocate_shared(ze_context_handle_t context, const ze_device_mem_alloc_desc_t *device_desc,
                                   const ze_host_mem_alloc_desc_t *host_desc, size_t size, size_t alignment,
                                   ze_device_handle_t device, void **out) {
  return allocate_memory(context, ZE_MEMORY_TYPE_SHARED, size, alignment, device, out);
}

static ze_result_t memory_free(ze_context_handle_t handle, void *address) {
  LOCKED;
  LIVE(Object, context, handle, CONTEXT);
  Memory *memory = memory_at(address);
  REQUIRE(memory && memory->address == address, "not the start of an allocation");
  REQUIRE(memory->object.context == context, "the memory belongs to another context");
  TRY(memory_remove(memory));
  if (memory->bytes != memory->address) free(memory->bytes);
  munmap(memory->address, memory->size);
  return OK;
}

static ze_result_t allocation_properties(ze_context_handle_t handle, const void *address,
                                         ze_memory_allocation_properties_t *out, ze_device_handle_t *device) {
  LOCKED;
  LIVE(Object, context, handle, CONTEXT);
  Memory *memory = memory_at(address);
  out->type = memory ? memory->type : ZE_MEMORY_TYPE_UNKNOWN;
  out->id = memory ? memory->object.serial : 0;
  out->pageSize = PAGE_BYTES;
  if (device) *device = memory ? (ze_device_handle_t)memory->device : NULL;
  return OK;
}

static ze_result_t address_range(ze_context_handle_t context, const void *address, void **base, size_t *size) {
  LOCKED;
  Memory *memory = memory_at(address);
  if (!memory) return ZE_RESULT_ERROR_UNKNOWN;
  if (base) *base = memory->address;
  if (size) *size = memory->size;
  return OK;
}

static ze_result_t image_create(ze_context_handle_t handle, ze_device_handle_t device, const ze_image_desc_t *desc,
                                ze_image_handle_t *out) {
  static const uint8_t pixel_bytes_by_layout[] = {1, 2, 4, 2, 4, 4, 8, 8, 16, 4, 4, 2, 2, 2, 1, 2};
  LOCKED;
  LIVE(Object, context, handle, CONTEXT);
  if (desc->format.layout >= sizeof pixel_bytes_by_layout) return ZE_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT;
  Image *image = object_create(IMAGE, sizeof *image, context);
  image->pixel_bytes = pixel_bytes_by_layout[desc->format.layout];
  image->width = desc->width;
  image->height = desc->height ? desc->height : 1;
  image->depth = desc->depth ? desc->depth : 1;
  image->bytes = allocate(desc->width * image->height * image->depth * image->pixel_bytes);
  *out = (ze_image_handle_t)image;
  return OK;
}

static ze_result_t image_destroy(ze_image_handle_t handle) {
  LOCKED;
  LIVE(Image, image, handle, IMAGE);
  REQUIRE(!image->object.uses, "the image is in use");
  free(image->bytes);
  object_destroy(&image->object);
  return OK;
}

ze_result_t zeGetMemProcAddrTable(ze_api_version_t version, ze_mem_dditable_t *table) {
  table->pfnAllocHost = allocate_host;
  table->pfnAllocDevice = allocate_device;
  table->pfnAllocShared = allocate_shared;
  table->pfnFree = memory_free;
  table->pfnGetAllocProperties = allocation_properties;
  table->pfnGetAddressRange = address_range;
  set_ipc_functions(table);
  return OK;
}

ze_result_t zeGetImageProcAddrTable(ze_api_version_t version, ze_image_dditable_t *table) {
  table->pfnCreate = image_create;
  table->pfnDestroy = image_destroy;
  return OK;
}
