// Memory that has an address apart from its storage: virtual memory, and memory opened from an IPC handle.
#include "driver.h"
#include <sys/mman.h>

#define VIRTUAL_PAGE_BYTES 65536

static ze_result_t page_size(ze_context_handle_t context, ze_device_handle_t device, size_t size, size_t *out) {
  *out = VIRTUAL_PAGE_BYTES;
  return OK;
}

static ze_result_t reserve(ze_context_handle_t context, const void *wish, size_t size, void **out) {
  *out = map_aligned(size, VIRTUAL_PAGE_BYTES, PROT_NONE);
  return OK;
}

static ze_result_t unreserve(ze_context_handle_t context, const void *address, size_t size) {
  LOCKED;
  REQUIRE(!memory_at(address), "the range is still mapped");
  munmap((void *)address, size);
  return OK;
}

static ze_result_t physical_create(ze_context_handle_t context, ze_device_handle_t device, ze_physical_mem_desc_t *desc,
                                   ze_physical_mem_handle_t *out) {
  LOCKED;
  Memory *physical = object_create(PHYSICAL, sizeof *physical, context);
  physical->type = desc->flags & PHYSICAL_ON_HOST ? ZE_MEMORY_TYPE_HOST : ZE_MEMORY_TYPE_DEVICE;
  physical->size = desc->size;
  physical->device = (Device *)device;
  physical->bytes = allocate(desc->size);
  *out = (ze_physical_mem_handle_t)physical;
  return OK;
}

static ze_result_t physical_destroy(ze_context_handle_t context, ze_physical_mem_handle_t handle) {
  LOCKED;
  LIVE(Memory, physical, handle, PHYSICAL);
  free(physical->bytes);
  object_destroy(&physical->object);
  return OK;
}

static void add_view(ze_context_handle_t context, const Memory *storage, size_t offset, void *address, size_t size) {
  Memory *view = object_create(MEMORY, sizeof *view, context);
  *view = (Memory){view->object, storage->type, address, storage->bytes + offset, size, storage->device};
  memory_enter(view);
}

static ze_result_t map(ze_context_handle_t context, const void *address, size_t size, ze_physical_mem_handle_t handle,
                       size_t offset, ze_memory_access_attribute_t access) {
  LOCKED;
  LIVE(Memory, physical, handle, PHYSICAL);
  REQUIRE(offset + size <= physical->size && !memory_at(address), "the mapping does not fit");
  add_view(context, physical, offset, (void *)address, size);
  return OK;
}

// One call may undo several mappings.
static ze_result_t unmap(ze_context_handle_t context, const void *address, size_t size) {
  LOCKED;
  for (size_t offset = 0; offset < size; offset += VIRTUAL_PAGE_BYTES) {
    Memory *view = memory_at((const char *)address + offset);
    if (view) TRY(memory_remove(view));
  }
  return OK;
}

// As with pools, the handle is good only in the process that made it.
static ze_result_t share(ze_context_handle_t context, const void *address, ze_ipc_mem_handle_t *out) {
  LOCKED;
  LIVE(Memory, memory, memory_at(address), MEMORY);
  memcpy(out->data, &(Reference){&memory->object}, sizeof(Reference));
  return OK;
}

static ze_result_t open_shared(ze_context_handle_t context, ze_device_handle_t device, ze_ipc_mem_handle_t handle,
                               ze_ipc_memory_flags_t flags, void **out) {
  LOCKED;
  Reference shared;
  memcpy(&shared, handle.data, sizeof shared);
  LIVE(Memory, memory, shared.object, MEMORY);
  *out = map_aligned(memory->size, VIRTUAL_PAGE_BYTES, PROT_NONE);
  add_view(context, memory, 0, *out, memory->size);
  return OK;
}

static ze_result_t close_shared(ze_context_handle_t context, const void *address) {
  LOCKED;
  LIVE(Memory, view, memory_at(address), MEMORY);
  munmap(view->address, view->size);
  return memory_remove(view);
}

void set_ipc_functions(ze_mem_dditable_t *table) {
  table->pfnGetIpcHandle = share;
  table->pfnOpenIpcHandle = open_shared;
  table->pfnCloseIpcHandle = close_shared;
}

ze_result_t zeGetPhysicalMemProcAddrTable(ze_api_version_t version, ze_physical_mem_dditable_t *table) {
  table->pfnCreate = physical_create;
  table->pfnDestroy = physical_destroy;
  return OK;
}

ze_result_t zeGetVirtualMemProcAddrTable(ze_api_version_t version, ze_virtual_mem_dditable_t *table) {
  table->pfnQueryPageSize = page_size;
  table->pfnReserve = reserve;
  table->pfnFree = unreserve;
  table->pfnMap = map;
  table->pfnUnmap = unmap;
  return OK;
}
