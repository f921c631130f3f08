#include "memory.h"
#include "../core/objects/allocations.h"
#include "enqueue.h"
#include "launches-linux/hooks.h"
#include "lifetimes.h"

static struct allocation in_context(const struct object *context, uint32_t flags, uint64_t bytes) {
  uint32_t place = context && !(flags & MEMORY_FLAG_HOST) ? LOAD(context->name) : 0;
  if (place & HAS_MORE_DEVICES) flags |= MEMORY_FLAG_ANY_DEVICE;
  return (struct allocation){.bytes = bytes, .device = (uint16_t)place, .flags = flags};
}

// No command carries such a copy, so it gets one that lasts as long as its call.
static void record_initial_copy(const struct call *call, const struct object *context, cl_mem mem, const void *host,
                                uint64_t bytes) {
  if (capture_options() & CAPTURE_FLAG_API_ONLY || call_was_in_pause() || !writer.tid) return;
  uint16_t device = context ? (uint16_t)LOAD(context->name) : 0;
  struct command command = {
      {CREATION_QUEUE - device, .function = call_function(call), .device = device, .flags = COMMAND_FLAG_OUT_OF_ORDER},
      next_id()};
  describe_transfer(&command, place_at(host), place_of(mem), bytes);
  word *end = call_was_recorded() ? command_reserve(&command, &(uint32_t){0}) : NULL;
  if (end) return command_commit(RECORD_TYPE_COMMAND, end, 0);
  uint64_t stages[] = {STAGE_UNKNOWN, STAGE_UNKNOWN, call->end - call->start, STAGE_UNKNOWN, STAGE_UNKNOWN};
  command_count(&command);
  totals_add_times(&command.identity, bytes, stages, false);
}

static void add_mem(const struct call *call, const struct object *context, cl_mem mem, cl_mem viewed, cl_ulong flags,
                    uint64_t bytes, const void *host) {
  uint32_t residence = flags & CL_MEM_ALLOC_HOST_PTR ? MEMORY_FLAG_HOST | MEMORY_FLAG_PINNED
                       : flags & CL_MEM_USE_HOST_PTR ? MEMORY_FLAG_HOST
                                                     : 0;
  struct allocation allocation = in_context(context, residence, bytes);
  allocation.is_read_only = flags & CL_MEM_READ_ONLY;
  memory_add(call, mem, viewed, allocation);
  if (!host || viewed) return;
  // The driver may or may not pin what it is lent.
  if (flags & CL_MEM_USE_HOST_PTR && !place_at(host).is_known) memory_note_host_range(mem, host, bytes);
  if (flags & CL_MEM_COPY_HOST_PTR) record_initial_copy(call, context, mem, host, bytes);
}

void note_buffer(const struct object *context, const struct call *call, cl_mem buffer, cl_ulong flags, uint64_t bytes,
                 const void *host) {
  add_mem(call, context, buffer, NULL, flags, bytes, host);
  if (UNLIKELY(hashes_uploads()) && flags & CL_MEM_COPY_HOST_PTR)
    uploads_write(call, buffer, 0, (struct copy){host, bytes, SOURCE_WAS_READ, .is_at_creation = true});
}

void note_sub_buffer(const struct call *call, cl_mem parent, cl_mem buffer, cl_ulong flags) {
  add_mem(call, NULL, buffer, parent, flags, 0, NULL);
}

void note_image_memory(const struct object *context, const struct call *call, const void *real, cl_mem image,
                       cl_ulong flags, const cl_image_desc *description, const void *host) {
  const struct driver *driver = driver_behind(call_function(call), real);
  size_t bytes = 0;
  if (driver) OWN(driver, clGetMemObjectInfo)(image, CL_MEM_SIZE, sizeof bytes, &bytes, NULL);
  add_mem(call, context, image, description ? ((const struct image_description *)description)->viewed : NULL, flags,
          bytes, host);
}

void note_import(const struct object *context, const struct call *call, const void *real, cl_mem buffer, cl_ulong flags,
                 size_t bytes) {
  if (bytes == SIZE_MAX) return note_image_memory(context, call, real, buffer, flags | CL_MEM_USE_HOST_PTR, NULL, NULL);
  add_mem(call, context, buffer, NULL, flags | CL_MEM_USE_HOST_PTR, bytes, NULL);
}

void note_release(const struct object *object, cl_mem mem) {
  if (object_is_released(object)) memory_remove(mem, clock_ticks());
  unpin_buffer(object);
}

void note_address(const struct object *context, const struct call *call, cl_device_id handle, const void *address,
                  uint32_t flags, uint64_t bytes) {
  struct allocation allocation = in_context(handle ? NULL : context, flags | MEMORY_FLAG_ADDRESS, bytes);
  struct device *device = state_of(object_find(&owners, handle), IS_DEVICE);
  if (device) {
    device_describe(device);
    allocation.device = (uint16_t)LOAD(device->trace_id);
  }
  if (!ON_WINDOWS) capture_note_allocation(address, bytes, flags & MEMORY_FLAG_HOST);
  memory_add(call, address, NULL, allocation);
}

// The memory counts as freed from the enqueue on, even where the command is not recorded. A callback frees it itself.
static cl_int enqueue_free(enum opencl_function function, clEnqueueSVMFree_function real, cl_command_queue queue,
                           cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count,
                           const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, function, queue))
    return real(queue, count, addresses, notify, user, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status = real(queue, count, addresses, notify, user, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status, false)) AS_OWN_WORK(submit_plain(&enqueue));
  for (cl_uint index = 0; status == CL_SUCCESS && !notify && addresses && index < count; index++) {
    allocation_remove(addresses[index]);
    AS_OWN_WORK(memory_remove(addresses[index], enqueue.call.start));
  }
  return status;
}

cl_int trace_clEnqueueSVMFree(clEnqueueSVMFree_function real, cl_command_queue queue, cl_uint count, void **addresses,
                              svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list,
                              cl_event *event) {
  return enqueue_free(FN_clEnqueueSVMFree, real, queue, count, addresses, notify, user, wait_count, wait_list, event);
}

cl_int trace_clEnqueueSVMFreeARM(clEnqueueSVMFreeARM_function real, cl_command_queue queue, cl_uint count,
                                 void **addresses, svm_free_notify notify, void *user, cl_uint wait_count,
                                 const cl_event *wait_list, cl_event *event) {
  return enqueue_free(FN_clEnqueueSVMFreeARM, real, queue, count, addresses, notify, user, wait_count, wait_list,
                      event);
}
