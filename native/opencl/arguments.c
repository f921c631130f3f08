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

void logged_call_end(const struct logged_call *call, bool succeeded) {
  if (!call->is_traced) return;
  arguments_write_outputs(&call->arguments, succeeded, 0);
}
