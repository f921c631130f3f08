#include "arguments.h"
#include "driver.h"
#include "objects.h"

static struct known_handle identify(const void *handle) {
  const struct object *object = later_object(object_find(&owners, handle), object_find(&programs, handle));
  object = later_object(object, object_find(&resources, handle));
  if (!object) return (struct known_handle){0};
  return (struct known_handle){LOAD(object->id), LOAD(object->name), !object_is_released(object)};
}

struct logged_call logged_call_begin(enum opencl_function function, void *real, const void *subject,
                                     void *const *values) {
  bool may_poll = function == FN_clGetEventInfo || function == FN_clGetEventProfilingInfo || function == FN_clFlush;
  struct logged_call call = {{function, values, identify, may_poll}, real, false};
  call.is_traced = writer.open_key != call_key(function, subject) && writer_is_free();
  if (call.is_traced) arguments_write_inputs(&call.arguments);
  return call;
}

static void name_kernels(const struct logged_call *call, const cl_kernel *kernels, cl_uint count) {
  const struct driver *driver = driver_behind(call->arguments.function, call->target);
  for (cl_uint index = 0; driver && index < count; index++) {
    struct object *object = object_find(&programs, kernels[index]);
    if (object && !LOAD(object->name))
      STORE(object->name, query_name(OWN(driver, clGetKernelInfo), kernels[index], CL_KERNEL_FUNCTION_NAME));
  }
}

// A kernel is otherwise first asked for its name when it is enqueued.
static void name_new_kernels(const struct logged_call *call) {
  void *const *values = call->arguments.values;
  uint32_t function = call->arguments.function;
  if (function == FN_clCreateKernel || function == FN_clCloneKernel)
    name_kernels(call, values[signatures[function].count - 1], 1);
  const cl_kernel *listed = function == FN_clCreateKernelsInProgram ? *(cl_kernel **)values[2] : NULL;
  if (listed) name_kernels(call, listed, MIN(*(cl_uint *)values[1], **(cl_uint **)values[3]));
}

void logged_call_end(const struct logged_call *call, bool succeeded) {
  if (!call->is_traced) return;
  if (succeeded && writer.tid && !trace_has_stopped()) AS_OWN_WORK(name_new_kernels(call));
  arguments_write_outputs(&call->arguments, succeeded, 0);
}
