#include "queues.h"
#include "../core/objects/arguments-guard.h"
#include "../core/trace/commands.h"
#include "collect.h"
#include <stdlib.h>
#include <string.h>

bool some_queue_hides_profiling;

// Qualcomm's CL_QUEUE_RECORDABLE_QCOM. Such a queue only stores its commands, so it gets no profiling and no events.
enum { RECORDABLE_QUEUE = 1 << 30 };

static bool should_force_profiling(cl_ulong bits) {
  return !(capture_options() & CAPTURE_FLAG_API_ONLY) &&
         !(bits & (CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_ON_DEVICE | RECORDABLE_QUEUE));
}

static struct queue *adopt_queue(struct call *call, const void *real, cl_command_queue handle, cl_device_id on,
                                 bool forced) {
  struct device *device = state_of(object_find(&owners, on), IS_DEVICE);
  if (!device) device = device_of(driver_behind(call_function(call), real), on);
  if (device) call_set_backend(call, device->backend);
  call->object = next_id();
  struct queue *queue = device && !(capture_options() & CAPTURE_FLAG_API_ONLY) ? take_queue() : NULL;
  if (queue) {
    cl_ulong bits = 0;
    OWN(device->driver, clGetCommandQueueInfo)(handle, CL_QUEUE_PROPERTIES, sizeof bits, &bits, NULL);
    device_describe(device);
    device_sample_timer(device);
    collect_prepare();
    STORE(queue->handle, handle);
    STORE(queue->device, device);
    STORE(queue->id, call->object);
    STORE(queue->out_of_order, bits & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    bool profiles = (forced || bits & CL_QUEUE_PROFILING_ENABLE) && !(bits & RECORDABLE_QUEUE);
    STORE(queue->profiles, profiles && driver_can_time(device->driver));
    STORE(queue->is_switched_off, false);
    STORE(queue->sole_thread, 0);
    STORE(queue->created_ns, os_monotonic_ns());
    queue->create = NULL;
  }
  if (forced) STORE(some_queue_hides_profiling, true);
  struct object entry = {.handle = handle, .state = queue, .id = call->object, .backend = call_backend(call)};
  entry.flags = IS_QUEUE | (forced ? HIDES_PROFILING : 0);
  entry.function = call_function(call);
  object_add(&owners, entry);
  return queue;
}

cl_command_queue trace_clCreateCommandQueue(clCreateCommandQueue_function real, cl_context context, cl_device_id device,
                                            cl_ulong properties, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateCommandQueue, context)) return real(context, device, properties, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_command_queue forced = NULL;
  if (should_force_profiling(properties))
    forced = real(context, device, properties | CL_QUEUE_PROFILING_ENABLE, errcode);
  // After a failure, the program gets the answer to its own request.
  cl_command_queue handle = forced ? forced : real(context, device, properties, errcode);
  call_stop(&call);
  if (handle) AS_OWN_WORK(adopt_queue(&call, real, handle, device, forced));
  call_write(&call, handle ? CL_SUCCESS : *errcode);
  return handle;
}

// Fills `forced` with the list plus profiling. False where the list is to be left alone.
static bool add_profiling(const cl_ulong *properties, size_t *count, cl_ulong forced[LONGEST_PROPERTY_LIST + 2]) {
  size_t end = 0;
  cl_ulong *bits = NULL;
  for (; properties; end += 2) {
    if (!is_readable(&properties[end], sizeof *properties)) return false;
    if (!properties[end]) break;
    if (end + 3 > LONGEST_PROPERTY_LIST || !is_readable(&properties[end + 1], sizeof *properties)) return false;
    forced[end] = properties[end];
    forced[end + 1] = properties[end + 1];
    if (properties[end] == CL_QUEUE_PROPERTIES) bits = &forced[end + 1];
  }
  *count = properties ? end + 1 : 0;
  if (!bits) {
    forced[end] = CL_QUEUE_PROPERTIES;
    bits = &forced[end + 1];
  }
  bool forces = should_force_profiling(*bits);
  *bits |= CL_QUEUE_PROFILING_ENABLE;
  return forces;
}

static cl_command_queue create_with_list(enum opencl_function function,
                                         clCreateCommandQueueWithProperties_function real, cl_context context,
                                         cl_device_id device, const cl_ulong *properties, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, function, context)) return real(context, device, properties, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  cl_ulong list[LONGEST_PROPERTY_LIST + 2] = {0};
  size_t count = 0;
  bool forces = add_profiling(properties, &count, list);
  call_start(&call);
  cl_command_queue forced = forces ? real(context, device, list, errcode) : NULL;
  cl_command_queue handle = forced ? forced : real(context, device, properties, errcode);
  call_stop(&call);
  struct queue *queue = NULL;
  if (handle) AS_OWN_WORK(queue = adopt_queue(&call, real, handle, device, forced));
  if (queue && forced) {
    if (count) memcpy(queue->properties, properties, count * sizeof *properties);
    queue->has_list = properties;
    queue->create = real;
  }
  call_write(&call, handle ? CL_SUCCESS : *errcode);
  return handle;
}

cl_command_queue trace_clCreateCommandQueueWithProperties(clCreateCommandQueueWithProperties_function real,
                                                          cl_context context, cl_device_id device,
                                                          const cl_ulong *properties, cl_int *errcode) {
  return create_with_list(FN_clCreateCommandQueueWithProperties, real, context, device, properties, errcode);
}

cl_command_queue trace_clCreateCommandQueueWithPropertiesKHR(clCreateCommandQueueWithPropertiesKHR_function real,
                                                             cl_context context, cl_device_id device,
                                                             const cl_ulong *properties, cl_int *errcode) {
  return create_with_list(FN_clCreateCommandQueueWithPropertiesKHR, real, context, device, properties, errcode);
}

// Drivers differ in how they echo a list, so a short-lived queue made from the program's own list answers for it.
static cl_int echo_properties(clGetCommandQueueInfo_function real, const struct queue *queue, size_t size, void *value,
                              size_t *size_ret) {
  cl_context context = NULL;
  real(queue->handle, CL_QUEUE_CONTEXT, sizeof context, &context, NULL);
  cl_command_queue twin =
      queue->create(context, queue->device->handle, queue->has_list ? queue->properties : NULL, NULL);
  cl_int status = real(twin ? twin : queue->handle, CL_QUEUE_PROPERTIES_ARRAY, size, value, size_ret);
  if (twin) OWN(queue->device->driver, clReleaseCommandQueue)(twin);
  return status;
}

static void clear_profiling_bit(void *unaligned_bits) {
  cl_ulong bits;
  memcpy(&bits, unaligned_bits, sizeof bits);
  bits &= ~(cl_ulong)CL_QUEUE_PROFILING_ENABLE;
  memcpy(unaligned_bits, &bits, sizeof bits);
}

cl_int trace_clGetCommandQueueInfo(clGetCommandQueueInfo_function real, cl_command_queue handle, cl_uint name,
                                   size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetCommandQueueInfo, handle)) return real(handle, name, size, value, size_ret);
  const struct object *object = act_on(&call, &owners, handle);
  struct queue *queue = queue_of(object, handle);
  // Each event that we hold may add to the count.
  if (name == CL_QUEUE_REFERENCE_COUNT && queue) AS_OWN_WORK(collect_finished(queue));
  call_start(&call);
  cl_int status;
  if (name == CL_QUEUE_PROPERTIES_ARRAY && queue && queue->create)
    AS_OWN_WORK(status = echo_properties(real, queue, size, value, size_ret));
  else
    status = real(handle, name, size, value, size_ret);
  call_stop(&call);
  if (status == CL_SUCCESS && name == CL_QUEUE_PROPERTIES && value && object_has(object, HIDES_PROFILING))
    clear_profiling_bit(value);
  call_write(&call, status);
  return status;
}

// OpenCL 1.0 lets a program switch profiling. It stays on, and only whether we hide it changes.
cl_int trace_clSetCommandQueueProperty(clSetCommandQueueProperty_function real, cl_command_queue handle,
                                       cl_ulong properties, cl_uint enable, cl_ulong *old_properties) {
  struct call call;
  if (!call_enter(&call, FN_clSetCommandQueueProperty, handle)) return real(handle, properties, enable, old_properties);
  struct object *object = act_on(&call, &owners, handle);
  struct queue *queue = queue_of(object, handle);
  cl_ulong kept = queue && !enable ? CL_QUEUE_PROFILING_ENABLE : 0;
  // Oclgrind reports success and does nothing, which shows in its leaving this untouched.
  cl_ulong before = UINT64_MAX;
  call_start(&call);
  cl_int status = real(handle, properties & ~kept, enable, &before);
  call_stop(&call);
  if (before != UINT64_MAX && old_properties) {
    *old_properties = before;
    if (object_has(object, HIDES_PROFILING)) clear_profiling_bit(old_properties);
  }
  if (status == CL_SUCCESS && queue && before != UINT64_MAX) {
    if (properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) STORE(queue->out_of_order, enable != 0);
    if (properties & CL_QUEUE_PROFILING_ENABLE) STORE(object->flags, IS_QUEUE | (enable ? 0 : HIDES_PROFILING));
    if (properties & kept) STORE(some_queue_hides_profiling, true);
  }
  call_write(&call, status);
  return status;
}
