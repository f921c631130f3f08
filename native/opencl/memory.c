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

static void add_mem(const struct call *call, const struct object *context, cl_mem mem, cl_mem viewed, cl_ulong flags,
                    uint64_t bytes) {
  bool is_on_host = flags & (CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR);
  struct allocation allocation = in_context(context, is_on_host ? MEMORY_FLAG_HOST : 0, bytes);
  allocation.is_read_only = flags & CL_MEM_READ_ONLY;
  memory_add(call, mem, viewed, allocation);
}

void note_buffer(const struct object *context, const struct call *call, cl_mem buffer, cl_ulong flags, uint64_t bytes) {
  add_mem(call, context, buffer, NULL, flags, bytes);
}

void note_sub_buffer(const struct call *call, cl_mem parent, cl_mem buffer, cl_ulong flags) {
  add_mem(call, NULL, buffer, parent, flags, 0);
}

void note_image_memory(const struct object *context, const struct call *call, const void *real, cl_mem image,
                       cl_ulong flags, const cl_image_desc *description) {
  const struct driver *driver = driver_behind(call_function(call), real);
  size_t bytes = 0;
  if (driver) OWN(driver, clGetMemObjectInfo)(image, CL_MEM_SIZE, sizeof bytes, &bytes, NULL);
  add_mem(call, context, image, description ? ((const struct image_description *)description)->viewed : NULL, flags,
          bytes);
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
  if (!(flags & MEMORY_FLAG_HOST)) allocation_add(address, bytes);
  if (!ON_WINDOWS) capture_note_allocation(address, bytes, flags & MEMORY_FLAG_HOST);
  memory_add(call, address, NULL, allocation);
}

// The memory counts as freed from the enqueue on, even where the command is not recorded. A callback frees it itself.
cl_int trace_clEnqueueSVMFree(clEnqueueSVMFree_function real, cl_command_queue queue, cl_uint count, void **addresses,
                              svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list,
                              cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMFree, queue))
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
