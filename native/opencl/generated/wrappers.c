// Written by `npm run generate` from api/.
#include "../builds.h"
#include "../collect.h"
#include "../command-buffers.h"
#include "../enqueue.h"
#include "../entry.h"
#include "../lifetimes.h"
#include "../../core/allocations.h"

static ALWAYS_INLINE cl_int trace_clGetPlatformIDs(clGetPlatformIDs_function real, cl_uint capacity, cl_platform_id *platforms, cl_uint *found) {
  struct call call;
  if (!call_enter(&call, FN_clGetPlatformIDs, NULL)) return real(capacity, platforms, found);
  call_start(&call);
  cl_int status_code = real(capacity, platforms, found);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetPlatformIDs(cl_uint capacity, cl_platform_id *platforms, cl_uint *found) { return trace_clGetPlatformIDs(route_target, capacity, platforms, found); }
EXPORT cl_int clGetPlatformIDs(cl_uint capacity, cl_platform_id *platforms, cl_uint *found) { route_target = linked_function(FN_clGetPlatformIDs); return routed_clGetPlatformIDs(capacity, platforms, found); }

static ALWAYS_INLINE cl_int trace_clGetPlatformInfo(clGetPlatformInfo_function real, cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetPlatformInfo, NULL)) return real(platform, name, size, value, size_ret);
  call_start(&call);
  cl_int status_code = real(platform, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetPlatformInfo(cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetPlatformInfo(route_target, platform, name, size, value, size_ret); }
EXPORT cl_int clGetPlatformInfo(cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetPlatformInfo); return routed_clGetPlatformInfo(platform, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clGetDeviceIDs(cl_platform_id platform, cl_ulong type, cl_uint capacity, cl_device_id *devices, cl_uint *found) { return trace_clGetDeviceIDs(route_target, platform, type, capacity, devices, found); }
EXPORT cl_int clGetDeviceIDs(cl_platform_id platform, cl_ulong type, cl_uint capacity, cl_device_id *devices, cl_uint *found) { route_target = linked_function(FN_clGetDeviceIDs); return routed_clGetDeviceIDs(platform, type, capacity, devices, found); }

static ALWAYS_INLINE cl_int trace_clGetDeviceInfo(clGetDeviceInfo_function real, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetDeviceInfo, device)) return real(device, name, size, value, size_ret);
  act_on(&call, &owners, device);
  call_start(&call);
  cl_int status_code = real(device, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetDeviceInfo(cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetDeviceInfo(route_target, device, name, size, value, size_ret); }
EXPORT cl_int clGetDeviceInfo(cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetDeviceInfo); return routed_clGetDeviceInfo(device, name, size, value, size_ret); }

static NEVER_INLINE cl_context routed_clCreateContext(const intptr_t *properties, cl_uint count, const cl_device_id *devices, context_notify notify, void *user, cl_int *errcode) { return trace_clCreateContext(route_target, properties, count, devices, notify, user, errcode); }
EXPORT cl_context clCreateContext(const intptr_t *properties, cl_uint count, const cl_device_id *devices, context_notify notify, void *user, cl_int *errcode) { route_target = linked_function(FN_clCreateContext); return routed_clCreateContext(properties, count, devices, notify, user, errcode); }

static NEVER_INLINE cl_context routed_clCreateContextFromType(const intptr_t *properties, cl_ulong type, context_notify notify, void *user, cl_int *errcode) { return trace_clCreateContextFromType(route_target, properties, type, notify, user, errcode); }
EXPORT cl_context clCreateContextFromType(const intptr_t *properties, cl_ulong type, context_notify notify, void *user, cl_int *errcode) { route_target = linked_function(FN_clCreateContextFromType); return routed_clCreateContextFromType(properties, type, notify, user, errcode); }

static ALWAYS_INLINE cl_int trace_clRetainContext(clRetainContext_function real, cl_context context) {
  struct call call;
  if (!call_enter(&call, FN_clRetainContext, context)) return real(context);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_int status_code = real(context);
  call_stop(&call);
  if (status_code == CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clRetainContext(cl_context context) { return trace_clRetainContext(route_target, context); }
EXPORT cl_int clRetainContext(cl_context context) { route_target = linked_function(FN_clRetainContext); return routed_clRetainContext(context); }

static ALWAYS_INLINE cl_int trace_clReleaseContext(clReleaseContext_function real, cl_context context) {
  struct call call;
  if (!call_enter(&call, FN_clReleaseContext, context)) return real(context);
  struct object *object = act_on(&call, &owners, context);
  object_release(object);
  AS_OWN_WORK(settle_released_queues());
  call_start(&call);
  cl_int status_code = real(context);
  call_stop(&call);
  if (status_code != CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clReleaseContext(cl_context context) { return trace_clReleaseContext(route_target, context); }
EXPORT cl_int clReleaseContext(cl_context context) { route_target = linked_function(FN_clReleaseContext); return routed_clReleaseContext(context); }

static ALWAYS_INLINE cl_int trace_clGetContextInfo(clGetContextInfo_function real, cl_context context, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetContextInfo, context)) return real(context, name, size, value, size_ret);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_int status_code = real(context, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetContextInfo(cl_context context, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetContextInfo(route_target, context, name, size, value, size_ret); }
EXPORT cl_int clGetContextInfo(cl_context context, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetContextInfo); return routed_clGetContextInfo(context, name, size, value, size_ret); }

static NEVER_INLINE cl_command_queue routed_clCreateCommandQueue(cl_context context, cl_device_id device, cl_ulong properties, cl_int *errcode) { return trace_clCreateCommandQueue(route_target, context, device, properties, errcode); }
EXPORT cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device, cl_ulong properties, cl_int *errcode) { route_target = linked_function(FN_clCreateCommandQueue); return routed_clCreateCommandQueue(context, device, properties, errcode); }

static ALWAYS_INLINE cl_int trace_clRetainCommandQueue(clRetainCommandQueue_function real, cl_command_queue queue) {
  struct call call;
  if (!call_enter(&call, FN_clRetainCommandQueue, queue)) return real(queue);
  struct object *object = act_on(&call, &owners, queue);
  call_start(&call);
  cl_int status_code = real(queue);
  call_stop(&call);
  if (status_code == CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clRetainCommandQueue(cl_command_queue queue) { return trace_clRetainCommandQueue(route_target, queue); }
EXPORT cl_int clRetainCommandQueue(cl_command_queue queue) { route_target = linked_function(FN_clRetainCommandQueue); return routed_clRetainCommandQueue(queue); }

static NEVER_INLINE cl_int routed_clReleaseCommandQueue(cl_command_queue queue) { return trace_clReleaseCommandQueue(route_target, queue); }
EXPORT cl_int clReleaseCommandQueue(cl_command_queue queue) { route_target = linked_function(FN_clReleaseCommandQueue); return routed_clReleaseCommandQueue(queue); }

static NEVER_INLINE cl_int routed_clGetCommandQueueInfo(cl_command_queue queue, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetCommandQueueInfo(route_target, queue, name, size, value, size_ret); }
EXPORT cl_int clGetCommandQueueInfo(cl_command_queue queue, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetCommandQueueInfo); return routed_clGetCommandQueueInfo(queue, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clSetCommandQueueProperty(cl_command_queue queue, cl_ulong properties, cl_uint enable, cl_ulong *old_properties) { return trace_clSetCommandQueueProperty(route_target, queue, properties, enable, old_properties); }
EXPORT cl_int clSetCommandQueueProperty(cl_command_queue queue, cl_ulong properties, cl_uint enable, cl_ulong *old_properties) { route_target = linked_function(FN_clSetCommandQueueProperty); return routed_clSetCommandQueueProperty(queue, properties, enable, old_properties); }

static ALWAYS_INLINE cl_mem trace_clCreateBuffer(clCreateBuffer_function real, cl_context context, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateBuffer, context)) return real(context, flags, bytes, host, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, flags, bytes, host, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_buffer(object, &call, returned, flags, bytes));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateBuffer(cl_context context, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { return trace_clCreateBuffer(route_target, context, flags, bytes, host, errcode); }
EXPORT cl_mem clCreateBuffer(cl_context context, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { route_target = linked_function(FN_clCreateBuffer); return routed_clCreateBuffer(context, flags, bytes, host, errcode); }

static ALWAYS_INLINE cl_mem trace_clCreateImage2D(clCreateImage2D_function real, cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t row, void *host, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateImage2D, context)) return real(context, flags, format, width, height, row, host, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, flags, format, width, height, row, host, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_image_memory(object, &call, real, returned, flags, NULL));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateImage2D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t row, void *host, cl_int *errcode) { return trace_clCreateImage2D(route_target, context, flags, format, width, height, row, host, errcode); }
EXPORT cl_mem clCreateImage2D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t row, void *host, cl_int *errcode) { route_target = linked_function(FN_clCreateImage2D); return routed_clCreateImage2D(context, flags, format, width, height, row, host, errcode); }

static ALWAYS_INLINE cl_mem trace_clCreateImage3D(clCreateImage3D_function real, cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t depth, size_t row, size_t slice, void *host, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateImage3D, context)) return real(context, flags, format, width, height, depth, row, slice, host, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, flags, format, width, height, depth, row, slice, host, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_image_memory(object, &call, real, returned, flags, NULL));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateImage3D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t depth, size_t row, size_t slice, void *host, cl_int *errcode) { return trace_clCreateImage3D(route_target, context, flags, format, width, height, depth, row, slice, host, errcode); }
EXPORT cl_mem clCreateImage3D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t depth, size_t row, size_t slice, void *host, cl_int *errcode) { route_target = linked_function(FN_clCreateImage3D); return routed_clCreateImage3D(context, flags, format, width, height, depth, row, slice, host, errcode); }

static ALWAYS_INLINE cl_int trace_clRetainMemObject(clRetainMemObject_function real, cl_mem mem) {
  struct call call;
  if (!call_enter(&call, FN_clRetainMemObject, mem)) return real(mem);
  struct object *object = act_on(&call, &resources, mem);
  call_start(&call);
  cl_int status_code = real(mem);
  call_stop(&call);
  if (status_code == CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clRetainMemObject(cl_mem mem) { return trace_clRetainMemObject(route_target, mem); }
EXPORT cl_int clRetainMemObject(cl_mem mem) { route_target = linked_function(FN_clRetainMemObject); return routed_clRetainMemObject(mem); }

static ALWAYS_INLINE cl_int trace_clReleaseMemObject(clReleaseMemObject_function real, cl_mem mem) {
  struct call call;
  if (!call_enter(&call, FN_clReleaseMemObject, mem)) return real(mem);
  struct object *object = act_on(&call, &resources, mem);
  object_release(object);
  AS_OWN_WORK(note_release(object, mem));
  call_start(&call);
  cl_int status_code = real(mem);
  call_stop(&call);
  if (status_code != CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clReleaseMemObject(cl_mem mem) { return trace_clReleaseMemObject(route_target, mem); }
EXPORT cl_int clReleaseMemObject(cl_mem mem) { route_target = linked_function(FN_clReleaseMemObject); return routed_clReleaseMemObject(mem); }

static ALWAYS_INLINE cl_int trace_clGetSupportedImageFormats(clGetSupportedImageFormats_function real, cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_image_format *formats, cl_uint *found) {
  struct call call;
  if (!call_enter(&call, FN_clGetSupportedImageFormats, context)) return real(context, flags, type, capacity, formats, found);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_int status_code = real(context, flags, type, capacity, formats, found);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetSupportedImageFormats(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_image_format *formats, cl_uint *found) { return trace_clGetSupportedImageFormats(route_target, context, flags, type, capacity, formats, found); }
EXPORT cl_int clGetSupportedImageFormats(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_image_format *formats, cl_uint *found) { route_target = linked_function(FN_clGetSupportedImageFormats); return routed_clGetSupportedImageFormats(context, flags, type, capacity, formats, found); }

static ALWAYS_INLINE cl_int trace_clGetMemObjectInfo(clGetMemObjectInfo_function real, cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetMemObjectInfo, mem)) return real(mem, name, size, value, size_ret);
  act_on(&call, &resources, mem);
  call_start(&call);
  cl_int status_code = real(mem, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetMemObjectInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetMemObjectInfo(route_target, mem, name, size, value, size_ret); }
EXPORT cl_int clGetMemObjectInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetMemObjectInfo); return routed_clGetMemObjectInfo(mem, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clGetImageInfo(clGetImageInfo_function real, cl_mem image, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetImageInfo, image)) return real(image, name, size, value, size_ret);
  act_on(&call, &resources, image);
  call_start(&call);
  cl_int status_code = real(image, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetImageInfo(cl_mem image, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetImageInfo(route_target, image, name, size, value, size_ret); }
EXPORT cl_int clGetImageInfo(cl_mem image, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetImageInfo); return routed_clGetImageInfo(image, name, size, value, size_ret); }

static ALWAYS_INLINE cl_sampler trace_clCreateSampler(clCreateSampler_function real, cl_context context, cl_uint normalized, cl_uint addressing, cl_uint filter, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateSampler, context)) return real(context, normalized, addressing, filter, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_sampler returned = real(context, normalized, addressing, filter, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_sampler routed_clCreateSampler(cl_context context, cl_uint normalized, cl_uint addressing, cl_uint filter, cl_int *errcode) { return trace_clCreateSampler(route_target, context, normalized, addressing, filter, errcode); }
EXPORT cl_sampler clCreateSampler(cl_context context, cl_uint normalized, cl_uint addressing, cl_uint filter, cl_int *errcode) { route_target = linked_function(FN_clCreateSampler); return routed_clCreateSampler(context, normalized, addressing, filter, errcode); }

static ALWAYS_INLINE cl_int trace_clRetainSampler(clRetainSampler_function real, cl_sampler sampler) {
  struct call call;
  if (!call_enter(&call, FN_clRetainSampler, sampler)) return real(sampler);
  struct object *object = act_on(&call, &resources, sampler);
  call_start(&call);
  cl_int status_code = real(sampler);
  call_stop(&call);
  if (status_code == CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clRetainSampler(cl_sampler sampler) { return trace_clRetainSampler(route_target, sampler); }
EXPORT cl_int clRetainSampler(cl_sampler sampler) { route_target = linked_function(FN_clRetainSampler); return routed_clRetainSampler(sampler); }

static ALWAYS_INLINE cl_int trace_clReleaseSampler(clReleaseSampler_function real, cl_sampler sampler) {
  struct call call;
  if (!call_enter(&call, FN_clReleaseSampler, sampler)) return real(sampler);
  struct object *object = act_on(&call, &resources, sampler);
  object_release(object);
  call_start(&call);
  cl_int status_code = real(sampler);
  call_stop(&call);
  if (status_code != CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clReleaseSampler(cl_sampler sampler) { return trace_clReleaseSampler(route_target, sampler); }
EXPORT cl_int clReleaseSampler(cl_sampler sampler) { route_target = linked_function(FN_clReleaseSampler); return routed_clReleaseSampler(sampler); }

static ALWAYS_INLINE cl_int trace_clGetSamplerInfo(clGetSamplerInfo_function real, cl_sampler sampler, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetSamplerInfo, sampler)) return real(sampler, name, size, value, size_ret);
  act_on(&call, &resources, sampler);
  call_start(&call);
  cl_int status_code = real(sampler, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetSamplerInfo(cl_sampler sampler, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetSamplerInfo(route_target, sampler, name, size, value, size_ret); }
EXPORT cl_int clGetSamplerInfo(cl_sampler sampler, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetSamplerInfo); return routed_clGetSamplerInfo(sampler, name, size, value, size_ret); }

static ALWAYS_INLINE cl_program trace_clCreateProgramWithSource(clCreateProgramWithSource_function real, cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateProgramWithSource, context)) return real(context, count, strings, lengths, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_program returned = real(context, count, strings, lengths, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &programs, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_source(object, returned, count, strings, lengths));
  return returned;
}
static NEVER_INLINE cl_program routed_clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode) { return trace_clCreateProgramWithSource(route_target, context, count, strings, lengths, errcode); }
EXPORT cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode) { route_target = linked_function(FN_clCreateProgramWithSource); return routed_clCreateProgramWithSource(context, count, strings, lengths, errcode); }

static ALWAYS_INLINE cl_program trace_clCreateProgramWithBinary(clCreateProgramWithBinary_function real, cl_context context, cl_uint count, const cl_device_id *devices, const size_t *lengths, const unsigned char **binaries, cl_int *statuses, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateProgramWithBinary, context)) return real(context, count, devices, lengths, binaries, statuses, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_program returned = real(context, count, devices, lengths, binaries, statuses, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &programs, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_code(object, returned, binaries[0], lengths[0]));
  return returned;
}
static NEVER_INLINE cl_program routed_clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id *devices, const size_t *lengths, const unsigned char **binaries, cl_int *statuses, cl_int *errcode) { return trace_clCreateProgramWithBinary(route_target, context, count, devices, lengths, binaries, statuses, errcode); }
EXPORT cl_program clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id *devices, const size_t *lengths, const unsigned char **binaries, cl_int *statuses, cl_int *errcode) { route_target = linked_function(FN_clCreateProgramWithBinary); return routed_clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, errcode); }

static ALWAYS_INLINE cl_int trace_clRetainProgram(clRetainProgram_function real, cl_program program) {
  struct call call;
  if (!call_enter(&call, FN_clRetainProgram, program)) return real(program);
  struct object *object = act_on(&call, &programs, program);
  call_start(&call);
  cl_int status_code = real(program);
  call_stop(&call);
  if (status_code == CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clRetainProgram(cl_program program) { return trace_clRetainProgram(route_target, program); }
EXPORT cl_int clRetainProgram(cl_program program) { route_target = linked_function(FN_clRetainProgram); return routed_clRetainProgram(program); }

static ALWAYS_INLINE cl_int trace_clReleaseProgram(clReleaseProgram_function real, cl_program program) {
  struct call call;
  if (!call_enter(&call, FN_clReleaseProgram, program)) return real(program);
  struct object *object = act_on(&call, &programs, program);
  object_release(object);
  call_start(&call);
  cl_int status_code = real(program);
  call_stop(&call);
  if (status_code != CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clReleaseProgram(cl_program program) { return trace_clReleaseProgram(route_target, program); }
EXPORT cl_int clReleaseProgram(cl_program program) { route_target = linked_function(FN_clReleaseProgram); return routed_clReleaseProgram(program); }

static ALWAYS_INLINE cl_int trace_clBuildProgram(clBuildProgram_function real, cl_program program, cl_uint count, const cl_device_id *devices, const char *options, program_notify notify, void *user) {
  struct call call;
  if (!call_enter(&call, FN_clBuildProgram, program)) return real(program, count, devices, options, notify, user);
  struct object *object = act_on(&call, &programs, program);
  call_start(&call);
  cl_int status_code = real(program, count, devices, options, notify, user);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_build(object, count, devices, options));
  return status_code;
}
static NEVER_INLINE cl_int routed_clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, program_notify notify, void *user) { return trace_clBuildProgram(route_target, program, count, devices, options, notify, user); }
EXPORT cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, program_notify notify, void *user) { route_target = linked_function(FN_clBuildProgram); return routed_clBuildProgram(program, count, devices, options, notify, user); }

static ALWAYS_INLINE cl_int trace_clUnloadCompiler(clUnloadCompiler_function real) {
  struct call call;
  if (!call_enter(&call, FN_clUnloadCompiler, NULL)) return real();
  call_start(&call);
  cl_int status_code = real();
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clUnloadCompiler(void) { return trace_clUnloadCompiler(route_target); }
EXPORT cl_int clUnloadCompiler(void) { route_target = linked_function(FN_clUnloadCompiler); return routed_clUnloadCompiler(); }

static ALWAYS_INLINE cl_int trace_clGetProgramInfo(clGetProgramInfo_function real, cl_program program, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetProgramInfo, program)) return real(program, name, size, value, size_ret);
  act_on(&call, &programs, program);
  call_start(&call);
  cl_int status_code = real(program, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetProgramInfo(cl_program program, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetProgramInfo(route_target, program, name, size, value, size_ret); }
EXPORT cl_int clGetProgramInfo(cl_program program, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetProgramInfo); return routed_clGetProgramInfo(program, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clGetProgramBuildInfo(clGetProgramBuildInfo_function real, cl_program program, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetProgramBuildInfo, program)) return real(program, device, name, size, value, size_ret);
  act_on(&call, &programs, program);
  call_start(&call);
  cl_int status_code = real(program, device, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetProgramBuildInfo(route_target, program, device, name, size, value, size_ret); }
EXPORT cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetProgramBuildInfo); return routed_clGetProgramBuildInfo(program, device, name, size, value, size_ret); }

static ALWAYS_INLINE cl_kernel trace_clCreateKernel(clCreateKernel_function real, cl_program program, const char *name, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateKernel, program)) return real(program, name, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &programs, program);
  call_start(&call);
  cl_kernel returned = real(program, name, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &programs, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_kernel routed_clCreateKernel(cl_program program, const char *name, cl_int *errcode) { return trace_clCreateKernel(route_target, program, name, errcode); }
EXPORT cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *errcode) { route_target = linked_function(FN_clCreateKernel); return routed_clCreateKernel(program, name, errcode); }

static NEVER_INLINE cl_int routed_clCreateKernelsInProgram(cl_program program, cl_uint capacity, cl_kernel *kernels, cl_uint *found) { return trace_clCreateKernelsInProgram(route_target, program, capacity, kernels, found); }
EXPORT cl_int clCreateKernelsInProgram(cl_program program, cl_uint capacity, cl_kernel *kernels, cl_uint *found) { route_target = linked_function(FN_clCreateKernelsInProgram); return routed_clCreateKernelsInProgram(program, capacity, kernels, found); }

static ALWAYS_INLINE cl_int trace_clRetainKernel(clRetainKernel_function real, cl_kernel kernel) {
  struct call call;
  if (!call_enter(&call, FN_clRetainKernel, kernel)) return real(kernel);
  struct object *object = act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel);
  call_stop(&call);
  if (status_code == CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clRetainKernel(cl_kernel kernel) { return trace_clRetainKernel(route_target, kernel); }
EXPORT cl_int clRetainKernel(cl_kernel kernel) { route_target = linked_function(FN_clRetainKernel); return routed_clRetainKernel(kernel); }

static ALWAYS_INLINE cl_int trace_clReleaseKernel(clReleaseKernel_function real, cl_kernel kernel) {
  struct call call;
  if (!call_enter(&call, FN_clReleaseKernel, kernel)) return real(kernel);
  struct object *object = act_on(&call, &programs, kernel);
  object_release(object);
  call_start(&call);
  cl_int status_code = real(kernel);
  call_stop(&call);
  if (status_code != CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clReleaseKernel(cl_kernel kernel) { return trace_clReleaseKernel(route_target, kernel); }
EXPORT cl_int clReleaseKernel(cl_kernel kernel) { route_target = linked_function(FN_clReleaseKernel); return routed_clReleaseKernel(kernel); }

static ALWAYS_INLINE cl_int trace_clSetKernelArg(clSetKernelArg_function real, cl_kernel kernel, cl_uint index, size_t size, const void *value) {
  struct call call;
  if (!call_enter(&call, FN_clSetKernelArg, kernel)) return real(kernel, index, size, value);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, index, size, value);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value) { return trace_clSetKernelArg(route_target, kernel, index, size, value); }
EXPORT cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value) { route_target = linked_function(FN_clSetKernelArg); return routed_clSetKernelArg(kernel, index, size, value); }

static ALWAYS_INLINE cl_int trace_clGetKernelInfo(clGetKernelInfo_function real, cl_kernel kernel, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetKernelInfo, kernel)) return real(kernel, name, size, value, size_ret);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetKernelInfo(cl_kernel kernel, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetKernelInfo(route_target, kernel, name, size, value, size_ret); }
EXPORT cl_int clGetKernelInfo(cl_kernel kernel, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetKernelInfo); return routed_clGetKernelInfo(kernel, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clGetKernelWorkGroupInfo(clGetKernelWorkGroupInfo_function real, cl_kernel kernel, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetKernelWorkGroupInfo, kernel)) return real(kernel, device, name, size, value, size_ret);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, device, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetKernelWorkGroupInfo(route_target, kernel, device, name, size, value, size_ret); }
EXPORT cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetKernelWorkGroupInfo); return routed_clGetKernelWorkGroupInfo(kernel, device, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clWaitForEvents(cl_uint count, const cl_event *events) { return trace_clWaitForEvents(route_target, count, events); }
EXPORT cl_int clWaitForEvents(cl_uint count, const cl_event *events) { route_target = linked_function(FN_clWaitForEvents); return routed_clWaitForEvents(count, events); }

static NEVER_INLINE cl_int routed_clGetEventInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetEventInfo(route_target, event, name, size, value, size_ret); }
EXPORT cl_int clGetEventInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetEventInfo); return routed_clGetEventInfo(event, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clRetainEvent(clRetainEvent_function real, cl_event event) {
  struct call call;
  if (!call_enter(&call, FN_clRetainEvent, event)) return real(event);
  struct object *object = act_on(&call, &resources, event);
  call_start(&call);
  cl_int status_code = real(event);
  call_stop(&call);
  if (status_code == CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clRetainEvent(cl_event event) { return trace_clRetainEvent(route_target, event); }
EXPORT cl_int clRetainEvent(cl_event event) { route_target = linked_function(FN_clRetainEvent); return routed_clRetainEvent(event); }

static ALWAYS_INLINE cl_int trace_clReleaseEvent(clReleaseEvent_function real, cl_event event) {
  struct call call;
  if (!call_enter(&call, FN_clReleaseEvent, event)) return real(event);
  struct object *object = act_on(&call, &resources, event);
  object_release(object);
  call_start(&call);
  cl_int status_code = real(event);
  call_stop(&call);
  if (status_code != CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clReleaseEvent(cl_event event) { return trace_clReleaseEvent(route_target, event); }
EXPORT cl_int clReleaseEvent(cl_event event) { route_target = linked_function(FN_clReleaseEvent); return routed_clReleaseEvent(event); }

static NEVER_INLINE cl_int routed_clGetEventProfilingInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetEventProfilingInfo(route_target, event, name, size, value, size_ret); }
EXPORT cl_int clGetEventProfilingInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetEventProfilingInfo); return routed_clGetEventProfilingInfo(event, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clFlush(cl_command_queue queue) { return trace_clFlush(route_target, queue); }
EXPORT cl_int clFlush(cl_command_queue queue) { route_target = linked_function(FN_clFlush); return routed_clFlush(queue); }

static NEVER_INLINE cl_int routed_clFinish(cl_command_queue queue) { return trace_clFinish(route_target, queue); }
EXPORT cl_int clFinish(cl_command_queue queue) { route_target = linked_function(FN_clFinish); return routed_clFinish(queue); }

static ALWAYS_INLINE cl_int trace_clEnqueueReadBuffer(clEnqueueReadBuffer_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReadBuffer, queue)) return real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_HOST, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReadBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReadBuffer(route_target, queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueReadBuffer); return routed_clEnqueueReadBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueWriteBuffer(clEnqueueWriteBuffer_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWriteBuffer, queue)) return real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_HOST_TO_DEVICE, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWriteBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueWriteBuffer(route_target, queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueWriteBuffer); return routed_clEnqueueWriteBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyBuffer(clEnqueueCopyBuffer_function real, cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyBuffer, queue)) return real(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_DEVICE, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueCopyBuffer(route_target, queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueCopyBuffer); return routed_clEnqueueCopyBuffer(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueReadImage(clEnqueueReadImage_function real, cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReadImage, queue)) return real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_HOST, image_bytes(enqueue.queue, image, region)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReadImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReadImage(route_target, queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueReadImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueReadImage); return routed_clEnqueueReadImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueWriteImage(clEnqueueWriteImage_function real, cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWriteImage, queue)) return real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_HOST_TO_DEVICE, image_bytes(enqueue.queue, image, region)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWriteImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueWriteImage(route_target, queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueWriteImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueWriteImage); return routed_clEnqueueWriteImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyImage(clEnqueueCopyImage_function real, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyImage, queue)) return real(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_DEVICE, image_bytes(enqueue.queue, image, region)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyImage(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueCopyImage(route_target, queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueCopyImage(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueCopyImage); return routed_clEnqueueCopyImage(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyImageToBuffer(clEnqueueCopyImageToBuffer_function real, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyImageToBuffer, queue)) return real(queue, image, to, origin, region, offset, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, to, origin, region, offset, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_DEVICE, image_bytes(enqueue.queue, image, region)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyImageToBuffer(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueCopyImageToBuffer(route_target, queue, image, to, origin, region, offset, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueCopyImageToBuffer(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueCopyImageToBuffer); return routed_clEnqueueCopyImageToBuffer(queue, image, to, origin, region, offset, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyBufferToImage(clEnqueueCopyBufferToImage_function real, cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyBufferToImage, queue)) return real(queue, from, image, offset, origin, region, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, from, image, offset, origin, region, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_DEVICE, image_bytes(enqueue.queue, image, region)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyBufferToImage(cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueCopyBufferToImage(route_target, queue, from, image, offset, origin, region, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueCopyBufferToImage(cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueCopyBufferToImage); return routed_clEnqueueCopyBufferToImage(queue, from, image, offset, origin, region, wait_count, wait_list, event); }

static ALWAYS_INLINE void *trace_clEnqueueMapBuffer(clEnqueueMapBuffer_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMapBuffer, queue)) return real(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode);
  ENSURE_ERRCODE(errcode);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  void *returned = real(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, enqueue.event, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_map(&enqueue, returned, flags, bytes));
  return returned;
}
static NEVER_INLINE void *routed_clEnqueueMapBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { return trace_clEnqueueMapBuffer(route_target, queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode); }
EXPORT void *clEnqueueMapBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { route_target = linked_function(FN_clEnqueueMapBuffer); return routed_clEnqueueMapBuffer(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode); }

static ALWAYS_INLINE void *trace_clEnqueueMapImage(clEnqueueMapImage_function real, cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMapImage, queue)) return real(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode);
  ENSURE_ERRCODE(errcode);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  void *returned = real(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, enqueue.event, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_map(&enqueue, returned, flags, image_bytes(enqueue.queue, image, region)));
  return returned;
}
static NEVER_INLINE void *routed_clEnqueueMapImage(cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { return trace_clEnqueueMapImage(route_target, queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode); }
EXPORT void *clEnqueueMapImage(cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { route_target = linked_function(FN_clEnqueueMapImage); return routed_clEnqueueMapImage(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode); }

static ALWAYS_INLINE cl_int trace_clEnqueueUnmapMemObject(clEnqueueUnmapMemObject_function real, cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueUnmapMemObject, queue)) return real(queue, mem, mapped, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, mapped, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_unmap(&enqueue, mapped));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueUnmapMemObject(route_target, queue, mem, mapped, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueUnmapMemObject); return routed_clEnqueueUnmapMemObject(queue, mem, mapped, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueNDRangeKernel(clEnqueueNDRangeKernel_function real, cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueNDRangeKernel, queue)) return real(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_kernel(&enqueue, kernel, dimensions, global, local));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueNDRangeKernel(route_target, queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueNDRangeKernel); return routed_clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueTask(clEnqueueTask_function real, cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueTask, queue)) return real(queue, kernel, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, kernel, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_task(&enqueue, kernel));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueTask(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueTask(route_target, queue, kernel, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueTask(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueTask); return routed_clEnqueueTask(queue, kernel, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueNativeKernel(clEnqueueNativeKernel_function real, cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueNativeKernel, queue)) return real(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueNativeKernel(cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueNativeKernel(route_target, queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueNativeKernel(cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueNativeKernel); return routed_clEnqueueNativeKernel(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueMarker(clEnqueueMarker_function real, cl_command_queue queue, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMarker, queue)) return real(queue, event);
  enqueue_start(&enqueue, queue, 0, NULL, event, false);
  cl_int status_code = real(queue, event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMarker(cl_command_queue queue, cl_event *event) { return trace_clEnqueueMarker(route_target, queue, event); }
EXPORT cl_int clEnqueueMarker(cl_command_queue queue, cl_event *event) { route_target = linked_function(FN_clEnqueueMarker); return routed_clEnqueueMarker(queue, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueWaitForEvents(clEnqueueWaitForEvents_function real, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWaitForEvents, queue)) return real(queue, wait_count, wait_list);
  enqueue_start(&enqueue, queue, wait_count, wait_list, NULL, false);
  cl_int status_code = real(queue, wait_count, wait_list);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWaitForEvents(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) { return trace_clEnqueueWaitForEvents(route_target, queue, wait_count, wait_list); }
EXPORT cl_int clEnqueueWaitForEvents(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) { route_target = linked_function(FN_clEnqueueWaitForEvents); return routed_clEnqueueWaitForEvents(queue, wait_count, wait_list); }

static ALWAYS_INLINE cl_int trace_clEnqueueBarrier(clEnqueueBarrier_function real, cl_command_queue queue) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueBarrier, queue)) return real(queue);
  enqueue_start(&enqueue, queue, 0, NULL, NULL, false);
  cl_int status_code = real(queue);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueBarrier(cl_command_queue queue) { return trace_clEnqueueBarrier(route_target, queue); }
EXPORT cl_int clEnqueueBarrier(cl_command_queue queue) { route_target = linked_function(FN_clEnqueueBarrier); return routed_clEnqueueBarrier(queue); }

static NEVER_INLINE void *routed_clGetExtensionFunctionAddress(const char *name) { return trace_clGetExtensionFunctionAddress(route_target, name); }
EXPORT void *clGetExtensionFunctionAddress(const char *name) { route_target = linked_function(FN_clGetExtensionFunctionAddress); return routed_clGetExtensionFunctionAddress(name); }

static ALWAYS_INLINE cl_mem trace_clCreateFromGLBuffer(clCreateFromGLBuffer_function real, cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateFromGLBuffer, context)) return real(context, flags, buffer, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, flags, buffer, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateFromGLBuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { return trace_clCreateFromGLBuffer(route_target, context, flags, buffer, errcode); }
EXPORT cl_mem clCreateFromGLBuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { route_target = linked_function(FN_clCreateFromGLBuffer); return routed_clCreateFromGLBuffer(context, flags, buffer, errcode); }

static ALWAYS_INLINE cl_mem trace_clCreateFromGLTexture2D(clCreateFromGLTexture2D_function real, cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateFromGLTexture2D, context)) return real(context, flags, target, level, texture, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, flags, target, level, texture, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateFromGLTexture2D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { return trace_clCreateFromGLTexture2D(route_target, context, flags, target, level, texture, errcode); }
EXPORT cl_mem clCreateFromGLTexture2D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { route_target = linked_function(FN_clCreateFromGLTexture2D); return routed_clCreateFromGLTexture2D(context, flags, target, level, texture, errcode); }

static ALWAYS_INLINE cl_mem trace_clCreateFromGLTexture3D(clCreateFromGLTexture3D_function real, cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateFromGLTexture3D, context)) return real(context, flags, target, level, texture, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, flags, target, level, texture, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateFromGLTexture3D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { return trace_clCreateFromGLTexture3D(route_target, context, flags, target, level, texture, errcode); }
EXPORT cl_mem clCreateFromGLTexture3D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { route_target = linked_function(FN_clCreateFromGLTexture3D); return routed_clCreateFromGLTexture3D(context, flags, target, level, texture, errcode); }

static ALWAYS_INLINE cl_mem trace_clCreateFromGLRenderbuffer(clCreateFromGLRenderbuffer_function real, cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateFromGLRenderbuffer, context)) return real(context, flags, buffer, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, flags, buffer, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateFromGLRenderbuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { return trace_clCreateFromGLRenderbuffer(route_target, context, flags, buffer, errcode); }
EXPORT cl_mem clCreateFromGLRenderbuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { route_target = linked_function(FN_clCreateFromGLRenderbuffer); return routed_clCreateFromGLRenderbuffer(context, flags, buffer, errcode); }

static ALWAYS_INLINE cl_int trace_clGetGLObjectInfo(clGetGLObjectInfo_function real, cl_mem mem, cl_uint *type, cl_uint *name) {
  struct call call;
  if (!call_enter(&call, FN_clGetGLObjectInfo, mem)) return real(mem, type, name);
  act_on(&call, &resources, mem);
  call_start(&call);
  cl_int status_code = real(mem, type, name);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetGLObjectInfo(cl_mem mem, cl_uint *type, cl_uint *name) { return trace_clGetGLObjectInfo(route_target, mem, type, name); }
EXPORT cl_int clGetGLObjectInfo(cl_mem mem, cl_uint *type, cl_uint *name) { route_target = linked_function(FN_clGetGLObjectInfo); return routed_clGetGLObjectInfo(mem, type, name); }

static ALWAYS_INLINE cl_int trace_clGetGLTextureInfo(clGetGLTextureInfo_function real, cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetGLTextureInfo, mem)) return real(mem, name, size, value, size_ret);
  act_on(&call, &resources, mem);
  call_start(&call);
  cl_int status_code = real(mem, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetGLTextureInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetGLTextureInfo(route_target, mem, name, size, value, size_ret); }
EXPORT cl_int clGetGLTextureInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetGLTextureInfo); return routed_clGetGLTextureInfo(mem, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clEnqueueAcquireGLObjects(clEnqueueAcquireGLObjects_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueAcquireGLObjects, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueAcquireGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueAcquireGLObjects(route_target, queue, count, mems, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueAcquireGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueAcquireGLObjects); return routed_clEnqueueAcquireGLObjects(queue, count, mems, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueReleaseGLObjects(clEnqueueReleaseGLObjects_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReleaseGLObjects, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReleaseGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReleaseGLObjects(route_target, queue, count, mems, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueReleaseGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueReleaseGLObjects); return routed_clEnqueueReleaseGLObjects(queue, count, mems, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clGetGLContextInfoKHR(clGetGLContextInfoKHR_function real, const intptr_t *properties, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetGLContextInfoKHR, NULL)) return real(properties, name, size, value, size_ret);
  call_start(&call);
  cl_int status_code = real(properties, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetGLContextInfoKHR(const intptr_t *properties, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetGLContextInfoKHR(route_target, properties, name, size, value, size_ret); }
EXPORT cl_int clGetGLContextInfoKHR(const intptr_t *properties, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetGLContextInfoKHR); return routed_clGetGLContextInfoKHR(properties, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clSetEventCallback(cl_event event, cl_int status, event_notify notify, void *user) { return trace_clSetEventCallback(route_target, event, status, notify, user); }
EXPORT cl_int clSetEventCallback(cl_event event, cl_int status, event_notify notify, void *user) { route_target = linked_function(FN_clSetEventCallback); return routed_clSetEventCallback(event, status, notify, user); }

static ALWAYS_INLINE cl_mem trace_clCreateSubBuffer(clCreateSubBuffer_function real, cl_mem mem, cl_ulong flags, cl_uint type, const void *region, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateSubBuffer, mem)) return real(mem, flags, type, region, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &resources, mem);
  call_start(&call);
  cl_mem returned = real(mem, flags, type, region, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_sub_buffer(&call, mem, returned, flags));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateSubBuffer(cl_mem mem, cl_ulong flags, cl_uint type, const void *region, cl_int *errcode) { return trace_clCreateSubBuffer(route_target, mem, flags, type, region, errcode); }
EXPORT cl_mem clCreateSubBuffer(cl_mem mem, cl_ulong flags, cl_uint type, const void *region, cl_int *errcode) { route_target = linked_function(FN_clCreateSubBuffer); return routed_clCreateSubBuffer(mem, flags, type, region, errcode); }

static ALWAYS_INLINE cl_int trace_clSetMemObjectDestructorCallback(clSetMemObjectDestructorCallback_function real, cl_mem mem, mem_notify notify, void *user) {
  struct call call;
  if (!call_enter(&call, FN_clSetMemObjectDestructorCallback, mem)) return real(mem, notify, user);
  struct object *object = act_on(&call, &resources, mem);
  call_start(&call);
  cl_int status_code = real(mem, notify, user);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_destructor(object));
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetMemObjectDestructorCallback(cl_mem mem, mem_notify notify, void *user) { return trace_clSetMemObjectDestructorCallback(route_target, mem, notify, user); }
EXPORT cl_int clSetMemObjectDestructorCallback(cl_mem mem, mem_notify notify, void *user) { route_target = linked_function(FN_clSetMemObjectDestructorCallback); return routed_clSetMemObjectDestructorCallback(mem, notify, user); }

static ALWAYS_INLINE cl_event trace_clCreateUserEvent(clCreateUserEvent_function real, cl_context context, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateUserEvent, context)) return real(context, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_event returned = real(context, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(write_user_event(&call, CL_SUBMITTED));
  return returned;
}
static NEVER_INLINE cl_event routed_clCreateUserEvent(cl_context context, cl_int *errcode) { return trace_clCreateUserEvent(route_target, context, errcode); }
EXPORT cl_event clCreateUserEvent(cl_context context, cl_int *errcode) { route_target = linked_function(FN_clCreateUserEvent); return routed_clCreateUserEvent(context, errcode); }

static ALWAYS_INLINE cl_int trace_clSetUserEventStatus(clSetUserEventStatus_function real, cl_event event, cl_int status) {
  struct call call;
  if (!call_enter(&call, FN_clSetUserEventStatus, event)) return real(event, status);
  act_on(&call, &resources, event);
  call_start(&call);
  cl_int status_code = real(event, status);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(write_user_event(&call, status));
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetUserEventStatus(cl_event event, cl_int status) { return trace_clSetUserEventStatus(route_target, event, status); }
EXPORT cl_int clSetUserEventStatus(cl_event event, cl_int status) { route_target = linked_function(FN_clSetUserEventStatus); return routed_clSetUserEventStatus(event, status); }

static ALWAYS_INLINE cl_int trace_clEnqueueReadBufferRect(clEnqueueReadBufferRect_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReadBufferRect, queue)) return real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_HOST, region_volume(region)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReadBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReadBufferRect(route_target, queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueReadBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueReadBufferRect); return routed_clEnqueueReadBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueWriteBufferRect(clEnqueueWriteBufferRect_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWriteBufferRect, queue)) return real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_HOST_TO_DEVICE, region_volume(region)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWriteBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueWriteBufferRect(route_target, queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueWriteBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueWriteBufferRect); return routed_clEnqueueWriteBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyBufferRect(clEnqueueCopyBufferRect_function real, cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyBufferRect, queue)) return real(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_DEVICE, region_volume(region)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyBufferRect(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueCopyBufferRect(route_target, queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueCopyBufferRect(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueCopyBufferRect); return routed_clEnqueueCopyBufferRect(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event); }

static NEVER_INLINE cl_int routed_clCreateSubDevicesEXT(cl_device_id device, const cl_ulong *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { return trace_clCreateSubDevicesEXT(route_target, device, properties, capacity, devices, found); }
EXPORT cl_int clCreateSubDevicesEXT(cl_device_id device, const cl_ulong *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { route_target = linked_function(FN_clCreateSubDevicesEXT); return routed_clCreateSubDevicesEXT(device, properties, capacity, devices, found); }

static ALWAYS_INLINE cl_int trace_clRetainDeviceEXT(clRetainDeviceEXT_function real, cl_device_id device) {
  struct call call;
  if (!call_enter(&call, FN_clRetainDeviceEXT, device)) return real(device);
  act_on(&call, &owners, device);
  call_start(&call);
  cl_int status_code = real(device);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clRetainDeviceEXT(cl_device_id device) { return trace_clRetainDeviceEXT(route_target, device); }
EXPORT cl_int clRetainDeviceEXT(cl_device_id device) { route_target = linked_function(FN_clRetainDeviceEXT); return routed_clRetainDeviceEXT(device); }

static ALWAYS_INLINE cl_int trace_clReleaseDeviceEXT(clReleaseDeviceEXT_function real, cl_device_id device) {
  struct call call;
  if (!call_enter(&call, FN_clReleaseDeviceEXT, device)) return real(device);
  act_on(&call, &owners, device);
  call_start(&call);
  cl_int status_code = real(device);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clReleaseDeviceEXT(cl_device_id device) { return trace_clReleaseDeviceEXT(route_target, device); }
EXPORT cl_int clReleaseDeviceEXT(cl_device_id device) { route_target = linked_function(FN_clReleaseDeviceEXT); return routed_clReleaseDeviceEXT(device); }

static ALWAYS_INLINE cl_event trace_clCreateEventFromGLsyncKHR(clCreateEventFromGLsyncKHR_function real, cl_context context, cl_GLsync sync, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateEventFromGLsyncKHR, context)) return real(context, sync, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_event returned = real(context, sync, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_event routed_clCreateEventFromGLsyncKHR(cl_context context, cl_GLsync sync, cl_int *errcode) { return trace_clCreateEventFromGLsyncKHR(route_target, context, sync, errcode); }
EXPORT cl_event clCreateEventFromGLsyncKHR(cl_context context, cl_GLsync sync, cl_int *errcode) { route_target = linked_function(FN_clCreateEventFromGLsyncKHR); return routed_clCreateEventFromGLsyncKHR(context, sync, errcode); }

static NEVER_INLINE cl_int routed_clCreateSubDevices(cl_device_id device, const intptr_t *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { return trace_clCreateSubDevices(route_target, device, properties, capacity, devices, found); }
EXPORT cl_int clCreateSubDevices(cl_device_id device, const intptr_t *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { route_target = linked_function(FN_clCreateSubDevices); return routed_clCreateSubDevices(device, properties, capacity, devices, found); }

static ALWAYS_INLINE cl_int trace_clRetainDevice(clRetainDevice_function real, cl_device_id device) {
  struct call call;
  if (!call_enter(&call, FN_clRetainDevice, device)) return real(device);
  act_on(&call, &owners, device);
  call_start(&call);
  cl_int status_code = real(device);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clRetainDevice(cl_device_id device) { return trace_clRetainDevice(route_target, device); }
EXPORT cl_int clRetainDevice(cl_device_id device) { route_target = linked_function(FN_clRetainDevice); return routed_clRetainDevice(device); }

static ALWAYS_INLINE cl_int trace_clReleaseDevice(clReleaseDevice_function real, cl_device_id device) {
  struct call call;
  if (!call_enter(&call, FN_clReleaseDevice, device)) return real(device);
  act_on(&call, &owners, device);
  call_start(&call);
  cl_int status_code = real(device);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clReleaseDevice(cl_device_id device) { return trace_clReleaseDevice(route_target, device); }
EXPORT cl_int clReleaseDevice(cl_device_id device) { route_target = linked_function(FN_clReleaseDevice); return routed_clReleaseDevice(device); }

static ALWAYS_INLINE cl_mem trace_clCreateImage(clCreateImage_function real, cl_context context, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateImage, context)) return real(context, flags, format, description, host, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, flags, format, description, host, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_image_memory(object, &call, real, returned, flags, description));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateImage(cl_context context, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { return trace_clCreateImage(route_target, context, flags, format, description, host, errcode); }
EXPORT cl_mem clCreateImage(cl_context context, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { route_target = linked_function(FN_clCreateImage); return routed_clCreateImage(context, flags, format, description, host, errcode); }

static ALWAYS_INLINE cl_program trace_clCreateProgramWithBuiltInKernels(clCreateProgramWithBuiltInKernels_function real, cl_context context, cl_uint count, const cl_device_id *devices, const char *names, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateProgramWithBuiltInKernels, context)) return real(context, count, devices, names, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_program returned = real(context, count, devices, names, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &programs, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_program routed_clCreateProgramWithBuiltInKernels(cl_context context, cl_uint count, const cl_device_id *devices, const char *names, cl_int *errcode) { return trace_clCreateProgramWithBuiltInKernels(route_target, context, count, devices, names, errcode); }
EXPORT cl_program clCreateProgramWithBuiltInKernels(cl_context context, cl_uint count, const cl_device_id *devices, const char *names, cl_int *errcode) { route_target = linked_function(FN_clCreateProgramWithBuiltInKernels); return routed_clCreateProgramWithBuiltInKernels(context, count, devices, names, errcode); }

static ALWAYS_INLINE cl_int trace_clCompileProgram(clCompileProgram_function real, cl_program program, cl_uint count, const cl_device_id *devices, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user) {
  struct call call;
  if (!call_enter(&call, FN_clCompileProgram, program)) return real(program, count, devices, options, header_count, headers, header_names, notify, user);
  struct object *object = act_on(&call, &programs, program);
  call_start(&call);
  cl_int status_code = real(program, count, devices, options, header_count, headers, header_names, notify, user);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_build(object, count, devices, options));
  return status_code;
}
static NEVER_INLINE cl_int routed_clCompileProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user) { return trace_clCompileProgram(route_target, program, count, devices, options, header_count, headers, header_names, notify, user); }
EXPORT cl_int clCompileProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user) { route_target = linked_function(FN_clCompileProgram); return routed_clCompileProgram(program, count, devices, options, header_count, headers, header_names, notify, user); }

static NEVER_INLINE cl_program routed_clLinkProgram(cl_context context, cl_uint count, const cl_device_id *devices, const char *options, cl_uint input_count, const cl_program *inputs, program_notify notify, void *user, cl_int *errcode) { return trace_clLinkProgram(route_target, context, count, devices, options, input_count, inputs, notify, user, errcode); }
EXPORT cl_program clLinkProgram(cl_context context, cl_uint count, const cl_device_id *devices, const char *options, cl_uint input_count, const cl_program *inputs, program_notify notify, void *user, cl_int *errcode) { route_target = linked_function(FN_clLinkProgram); return routed_clLinkProgram(context, count, devices, options, input_count, inputs, notify, user, errcode); }

static ALWAYS_INLINE cl_int trace_clUnloadPlatformCompiler(clUnloadPlatformCompiler_function real, cl_platform_id platform) {
  struct call call;
  if (!call_enter(&call, FN_clUnloadPlatformCompiler, NULL)) return real(platform);
  call_start(&call);
  cl_int status_code = real(platform);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clUnloadPlatformCompiler(cl_platform_id platform) { return trace_clUnloadPlatformCompiler(route_target, platform); }
EXPORT cl_int clUnloadPlatformCompiler(cl_platform_id platform) { route_target = linked_function(FN_clUnloadPlatformCompiler); return routed_clUnloadPlatformCompiler(platform); }

static ALWAYS_INLINE cl_int trace_clGetKernelArgInfo(clGetKernelArgInfo_function real, cl_kernel kernel, cl_uint index, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetKernelArgInfo, kernel)) return real(kernel, index, name, size, value, size_ret);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, index, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetKernelArgInfo(cl_kernel kernel, cl_uint index, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetKernelArgInfo(route_target, kernel, index, name, size, value, size_ret); }
EXPORT cl_int clGetKernelArgInfo(cl_kernel kernel, cl_uint index, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetKernelArgInfo); return routed_clGetKernelArgInfo(kernel, index, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clEnqueueFillBuffer(clEnqueueFillBuffer_function real, cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueFillBuffer, queue)) return real(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_FILL, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueFillBuffer(cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueFillBuffer(route_target, queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueFillBuffer(cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueFillBuffer); return routed_clEnqueueFillBuffer(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueFillImage(clEnqueueFillImage_function real, cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueFillImage, queue)) return real(queue, image, colour, origin, region, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, colour, origin, region, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_FILL, image_bytes(enqueue.queue, image, region)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueFillImage(cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueFillImage(route_target, queue, image, colour, origin, region, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueFillImage(cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueFillImage); return routed_clEnqueueFillImage(queue, image, colour, origin, region, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueMigrateMemObjects(clEnqueueMigrateMemObjects_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMigrateMemObjects, queue)) return real(queue, count, mems, flags, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, flags, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_migration(&enqueue, flags, mem_bytes(enqueue.queue, count, mems)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMigrateMemObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMigrateMemObjects(route_target, queue, count, mems, flags, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueMigrateMemObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueMigrateMemObjects); return routed_clEnqueueMigrateMemObjects(queue, count, mems, flags, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueMarkerWithWaitList(clEnqueueMarkerWithWaitList_function real, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMarkerWithWaitList, queue)) return real(queue, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMarkerWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMarkerWithWaitList(route_target, queue, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueMarkerWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueMarkerWithWaitList); return routed_clEnqueueMarkerWithWaitList(queue, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueBarrierWithWaitList(clEnqueueBarrierWithWaitList_function real, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueBarrierWithWaitList, queue)) return real(queue, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueBarrierWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueBarrierWithWaitList(route_target, queue, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueBarrierWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueBarrierWithWaitList); return routed_clEnqueueBarrierWithWaitList(queue, wait_count, wait_list, event); }

static NEVER_INLINE void *routed_clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) { return trace_clGetExtensionFunctionAddressForPlatform(route_target, platform, name); }
EXPORT void *clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) { route_target = linked_function(FN_clGetExtensionFunctionAddressForPlatform); return routed_clGetExtensionFunctionAddressForPlatform(platform, name); }

static ALWAYS_INLINE cl_mem trace_clCreateFromGLTexture(clCreateFromGLTexture_function real, cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateFromGLTexture, context)) return real(context, flags, target, level, texture, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, flags, target, level, texture, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateFromGLTexture(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { return trace_clCreateFromGLTexture(route_target, context, flags, target, level, texture, errcode); }
EXPORT cl_mem clCreateFromGLTexture(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { route_target = linked_function(FN_clCreateFromGLTexture); return routed_clCreateFromGLTexture(context, flags, target, level, texture, errcode); }

static ALWAYS_INLINE cl_mem trace_clCreateFromEGLImageKHR(clCreateFromEGLImageKHR_function real, cl_context context, void *display, void *image, cl_ulong flags, const intptr_t *properties, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateFromEGLImageKHR, context)) return real(context, display, image, flags, properties, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, display, image, flags, properties, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateFromEGLImageKHR(cl_context context, void *display, void *image, cl_ulong flags, const intptr_t *properties, cl_int *errcode) { return trace_clCreateFromEGLImageKHR(route_target, context, display, image, flags, properties, errcode); }
EXPORT cl_mem clCreateFromEGLImageKHR(cl_context context, void *display, void *image, cl_ulong flags, const intptr_t *properties, cl_int *errcode) { route_target = linked_function(FN_clCreateFromEGLImageKHR); return routed_clCreateFromEGLImageKHR(context, display, image, flags, properties, errcode); }

static ALWAYS_INLINE cl_int trace_clEnqueueAcquireEGLObjectsKHR(clEnqueueAcquireEGLObjectsKHR_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueAcquireEGLObjectsKHR, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueAcquireEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueAcquireEGLObjectsKHR(route_target, queue, count, mems, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueAcquireEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueAcquireEGLObjectsKHR); return routed_clEnqueueAcquireEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueReleaseEGLObjectsKHR(clEnqueueReleaseEGLObjectsKHR_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReleaseEGLObjectsKHR, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReleaseEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReleaseEGLObjectsKHR(route_target, queue, count, mems, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueReleaseEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueReleaseEGLObjectsKHR); return routed_clEnqueueReleaseEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_event trace_clCreateEventFromEGLSyncKHR(clCreateEventFromEGLSyncKHR_function real, cl_context context, void *sync, void *display, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateEventFromEGLSyncKHR, context)) return real(context, sync, display, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_event returned = real(context, sync, display, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_event routed_clCreateEventFromEGLSyncKHR(cl_context context, void *sync, void *display, cl_int *errcode) { return trace_clCreateEventFromEGLSyncKHR(route_target, context, sync, display, errcode); }
EXPORT cl_event clCreateEventFromEGLSyncKHR(cl_context context, void *sync, void *display, cl_int *errcode) { route_target = linked_function(FN_clCreateEventFromEGLSyncKHR); return routed_clCreateEventFromEGLSyncKHR(context, sync, display, errcode); }

static NEVER_INLINE cl_command_queue routed_clCreateCommandQueueWithProperties(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { return trace_clCreateCommandQueueWithProperties(route_target, context, device, properties, errcode); }
EXPORT cl_command_queue clCreateCommandQueueWithProperties(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { route_target = linked_function(FN_clCreateCommandQueueWithProperties); return routed_clCreateCommandQueueWithProperties(context, device, properties, errcode); }

static ALWAYS_INLINE cl_mem trace_clCreatePipe(clCreatePipe_function real, cl_context context, cl_ulong flags, cl_uint packet_bytes, cl_uint packets, const intptr_t *properties, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreatePipe, context)) return real(context, flags, packet_bytes, packets, properties, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, flags, packet_bytes, packets, properties, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_buffer(object, &call, returned, flags, (uint64_t)packet_bytes * packets));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreatePipe(cl_context context, cl_ulong flags, cl_uint packet_bytes, cl_uint packets, const intptr_t *properties, cl_int *errcode) { return trace_clCreatePipe(route_target, context, flags, packet_bytes, packets, properties, errcode); }
EXPORT cl_mem clCreatePipe(cl_context context, cl_ulong flags, cl_uint packet_bytes, cl_uint packets, const intptr_t *properties, cl_int *errcode) { route_target = linked_function(FN_clCreatePipe); return routed_clCreatePipe(context, flags, packet_bytes, packets, properties, errcode); }

static ALWAYS_INLINE cl_int trace_clGetPipeInfo(clGetPipeInfo_function real, cl_mem pipe, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetPipeInfo, pipe)) return real(pipe, name, size, value, size_ret);
  act_on(&call, &resources, pipe);
  call_start(&call);
  cl_int status_code = real(pipe, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetPipeInfo(cl_mem pipe, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetPipeInfo(route_target, pipe, name, size, value, size_ret); }
EXPORT cl_int clGetPipeInfo(cl_mem pipe, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetPipeInfo); return routed_clGetPipeInfo(pipe, name, size, value, size_ret); }

static ALWAYS_INLINE void *trace_clSVMAlloc(clSVMAlloc_function real, cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) {
  struct call call;
  if (!call_enter(&call, FN_clSVMAlloc, context)) return real(context, flags, bytes, alignment);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  void *returned = real(context, flags, bytes, alignment);
  cl_int status_code = returned ? CL_SUCCESS : FAILED_WITHOUT_CODE;
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_address(object, &call, NULL, returned, MEMORY_FLAG_SHARED, bytes));
  return returned;
}
static NEVER_INLINE void *routed_clSVMAlloc(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) { return trace_clSVMAlloc(route_target, context, flags, bytes, alignment); }
EXPORT void *clSVMAlloc(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) { route_target = linked_function(FN_clSVMAlloc); return routed_clSVMAlloc(context, flags, bytes, alignment); }

static ALWAYS_INLINE void trace_clSVMFree(clSVMFree_function real, cl_context context, void *address) {
  struct call call;
  if (!call_enter(&call, FN_clSVMFree, context)) { real(context, address); return; }
  act_on(&call, &owners, context);
  AS_OWN_WORK(allocation_remove(address));
  call_start(&call);
  real(context, address);
  cl_int status_code = CL_SUCCESS;
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(memory_remove(address, call.start));
}
static NEVER_INLINE void routed_clSVMFree(cl_context context, void *address) { trace_clSVMFree(route_target, context, address); }
EXPORT void clSVMFree(cl_context context, void *address) { route_target = linked_function(FN_clSVMFree); routed_clSVMFree(context, address); }

static NEVER_INLINE cl_int routed_clEnqueueSVMFree(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSVMFree(route_target, queue, count, addresses, notify, user, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueSVMFree(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueSVMFree); return routed_clEnqueueSVMFree(queue, count, addresses, notify, user, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMemcpy(clEnqueueSVMMemcpy_function real, cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMemcpy, queue)) return real(queue, blocking, to, from, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, blocking, to, from, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, allocation_direction(to, from), bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMemcpy(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSVMMemcpy(route_target, queue, blocking, to, from, bytes, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueSVMMemcpy(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueSVMMemcpy); return routed_clEnqueueSVMMemcpy(queue, blocking, to, from, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMemFill(clEnqueueSVMMemFill_function real, cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMemFill, queue)) return real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_FILL, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMemFill(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSVMMemFill(route_target, queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueSVMMemFill(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueSVMMemFill); return routed_clEnqueueSVMMemFill(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMap(clEnqueueSVMMap_function real, cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMap, queue)) return real(queue, blocking, flags, address, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, blocking, flags, address, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_map(&enqueue, address, flags, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMap(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSVMMap(route_target, queue, blocking, flags, address, bytes, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueSVMMap(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueSVMMap); return routed_clEnqueueSVMMap(queue, blocking, flags, address, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMUnmap(clEnqueueSVMUnmap_function real, cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMUnmap, queue)) return real(queue, address, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, address, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_unmap(&enqueue, address));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMUnmap(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSVMUnmap(route_target, queue, address, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueSVMUnmap(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueSVMUnmap); return routed_clEnqueueSVMUnmap(queue, address, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_sampler trace_clCreateSamplerWithProperties(clCreateSamplerWithProperties_function real, cl_context context, const cl_ulong *properties, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateSamplerWithProperties, context)) return real(context, properties, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_sampler returned = real(context, properties, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_sampler routed_clCreateSamplerWithProperties(cl_context context, const cl_ulong *properties, cl_int *errcode) { return trace_clCreateSamplerWithProperties(route_target, context, properties, errcode); }
EXPORT cl_sampler clCreateSamplerWithProperties(cl_context context, const cl_ulong *properties, cl_int *errcode) { route_target = linked_function(FN_clCreateSamplerWithProperties); return routed_clCreateSamplerWithProperties(context, properties, errcode); }

static ALWAYS_INLINE cl_int trace_clSetKernelArgSVMPointer(clSetKernelArgSVMPointer_function real, cl_kernel kernel, cl_uint index, const void *value) {
  struct call call;
  if (!call_enter(&call, FN_clSetKernelArgSVMPointer, kernel)) return real(kernel, index, value);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, index, value);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint index, const void *value) { return trace_clSetKernelArgSVMPointer(route_target, kernel, index, value); }
EXPORT cl_int clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint index, const void *value) { route_target = linked_function(FN_clSetKernelArgSVMPointer); return routed_clSetKernelArgSVMPointer(kernel, index, value); }

static ALWAYS_INLINE cl_int trace_clSetKernelExecInfo(clSetKernelExecInfo_function real, cl_kernel kernel, cl_uint name, size_t size, const void *value) {
  struct call call;
  if (!call_enter(&call, FN_clSetKernelExecInfo, kernel)) return real(kernel, name, size, value);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, name, size, value);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetKernelExecInfo(cl_kernel kernel, cl_uint name, size_t size, const void *value) { return trace_clSetKernelExecInfo(route_target, kernel, name, size, value); }
EXPORT cl_int clSetKernelExecInfo(cl_kernel kernel, cl_uint name, size_t size, const void *value) { route_target = linked_function(FN_clSetKernelExecInfo); return routed_clSetKernelExecInfo(kernel, name, size, value); }

static ALWAYS_INLINE cl_int trace_clGetKernelSubGroupInfoKHR(clGetKernelSubGroupInfoKHR_function real, cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetKernelSubGroupInfoKHR, kernel)) return real(kernel, device, name, input_size, input, size, value, size_ret);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, device, name, input_size, input, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetKernelSubGroupInfoKHR(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { return trace_clGetKernelSubGroupInfoKHR(route_target, kernel, device, name, input_size, input, size, value, size_ret); }
EXPORT cl_int clGetKernelSubGroupInfoKHR(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetKernelSubGroupInfoKHR); return routed_clGetKernelSubGroupInfoKHR(kernel, device, name, input_size, input, size, value, size_ret); }

static ALWAYS_INLINE cl_kernel trace_clCloneKernel(clCloneKernel_function real, cl_kernel kernel, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCloneKernel, kernel)) return real(kernel, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_kernel returned = real(kernel, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &programs, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_kernel routed_clCloneKernel(cl_kernel kernel, cl_int *errcode) { return trace_clCloneKernel(route_target, kernel, errcode); }
EXPORT cl_kernel clCloneKernel(cl_kernel kernel, cl_int *errcode) { route_target = linked_function(FN_clCloneKernel); return routed_clCloneKernel(kernel, errcode); }

static ALWAYS_INLINE cl_program trace_clCreateProgramWithIL(clCreateProgramWithIL_function real, cl_context context, const void *code, size_t size, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateProgramWithIL, context)) return real(context, code, size, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_program returned = real(context, code, size, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &programs, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_code(object, returned, code, size));
  return returned;
}
static NEVER_INLINE cl_program routed_clCreateProgramWithIL(cl_context context, const void *code, size_t size, cl_int *errcode) { return trace_clCreateProgramWithIL(route_target, context, code, size, errcode); }
EXPORT cl_program clCreateProgramWithIL(cl_context context, const void *code, size_t size, cl_int *errcode) { route_target = linked_function(FN_clCreateProgramWithIL); return routed_clCreateProgramWithIL(context, code, size, errcode); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMigrateMem(clEnqueueSVMMigrateMem_function real, cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMigrateMem, queue)) return real(queue, count, addresses, sizes, flags, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, addresses, sizes, flags, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_migration(&enqueue, flags, svm_bytes(count, addresses, sizes)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMigrateMem(cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSVMMigrateMem(route_target, queue, count, addresses, sizes, flags, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueSVMMigrateMem(cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueSVMMigrateMem); return routed_clEnqueueSVMMigrateMem(queue, count, addresses, sizes, flags, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clGetDeviceAndHostTimer(clGetDeviceAndHostTimer_function real, cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns) {
  struct call call;
  if (!call_enter(&call, FN_clGetDeviceAndHostTimer, device)) return real(device, device_ns, host_ns);
  act_on(&call, &owners, device);
  call_start(&call);
  cl_int status_code = real(device, device_ns, host_ns);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns) { return trace_clGetDeviceAndHostTimer(route_target, device, device_ns, host_ns); }
EXPORT cl_int clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns) { route_target = linked_function(FN_clGetDeviceAndHostTimer); return routed_clGetDeviceAndHostTimer(device, device_ns, host_ns); }

static ALWAYS_INLINE cl_int trace_clGetHostTimer(clGetHostTimer_function real, cl_device_id device, cl_ulong *host_ns) {
  struct call call;
  if (!call_enter(&call, FN_clGetHostTimer, device)) return real(device, host_ns);
  act_on(&call, &owners, device);
  call_start(&call);
  cl_int status_code = real(device, host_ns);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetHostTimer(cl_device_id device, cl_ulong *host_ns) { return trace_clGetHostTimer(route_target, device, host_ns); }
EXPORT cl_int clGetHostTimer(cl_device_id device, cl_ulong *host_ns) { route_target = linked_function(FN_clGetHostTimer); return routed_clGetHostTimer(device, host_ns); }

static ALWAYS_INLINE cl_int trace_clGetKernelSubGroupInfo(clGetKernelSubGroupInfo_function real, cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetKernelSubGroupInfo, kernel)) return real(kernel, device, name, input_size, input, size, value, size_ret);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, device, name, input_size, input, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { return trace_clGetKernelSubGroupInfo(route_target, kernel, device, name, input_size, input, size, value, size_ret); }
EXPORT cl_int clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetKernelSubGroupInfo); return routed_clGetKernelSubGroupInfo(kernel, device, name, input_size, input, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clSetDefaultDeviceCommandQueue(clSetDefaultDeviceCommandQueue_function real, cl_context context, cl_device_id device, cl_command_queue queue) {
  struct call call;
  if (!call_enter(&call, FN_clSetDefaultDeviceCommandQueue, context)) return real(context, device, queue);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_int status_code = real(context, device, queue);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device, cl_command_queue queue) { return trace_clSetDefaultDeviceCommandQueue(route_target, context, device, queue); }
EXPORT cl_int clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device, cl_command_queue queue) { route_target = linked_function(FN_clSetDefaultDeviceCommandQueue); return routed_clSetDefaultDeviceCommandQueue(context, device, queue); }

static ALWAYS_INLINE cl_int trace_clSetProgramReleaseCallback(clSetProgramReleaseCallback_function real, cl_program program, program_notify notify, void *user) {
  struct call call;
  if (!call_enter(&call, FN_clSetProgramReleaseCallback, program)) return real(program, notify, user);
  struct object *object = act_on(&call, &programs, program);
  call_start(&call);
  cl_int status_code = real(program, notify, user);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_destructor(object));
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetProgramReleaseCallback(cl_program program, program_notify notify, void *user) { return trace_clSetProgramReleaseCallback(route_target, program, notify, user); }
EXPORT cl_int clSetProgramReleaseCallback(cl_program program, program_notify notify, void *user) { route_target = linked_function(FN_clSetProgramReleaseCallback); return routed_clSetProgramReleaseCallback(program, notify, user); }

static ALWAYS_INLINE cl_int trace_clSetProgramSpecializationConstant(clSetProgramSpecializationConstant_function real, cl_program program, cl_uint id, size_t size, const void *value) {
  struct call call;
  if (!call_enter(&call, FN_clSetProgramSpecializationConstant, program)) return real(program, id, size, value);
  struct object *object = act_on(&call, &programs, program);
  call_start(&call);
  cl_int status_code = real(program, id, size, value);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_constant(object, id, value, size));
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetProgramSpecializationConstant(cl_program program, cl_uint id, size_t size, const void *value) { return trace_clSetProgramSpecializationConstant(route_target, program, id, size, value); }
EXPORT cl_int clSetProgramSpecializationConstant(cl_program program, cl_uint id, size_t size, const void *value) { route_target = linked_function(FN_clSetProgramSpecializationConstant); return routed_clSetProgramSpecializationConstant(program, id, size, value); }

static ALWAYS_INLINE cl_mem trace_clCreateBufferWithProperties(clCreateBufferWithProperties_function real, cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateBufferWithProperties, context)) return real(context, properties, flags, bytes, host, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, properties, flags, bytes, host, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_buffer(object, &call, returned, flags, bytes));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateBufferWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { return trace_clCreateBufferWithProperties(route_target, context, properties, flags, bytes, host, errcode); }
EXPORT cl_mem clCreateBufferWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { route_target = linked_function(FN_clCreateBufferWithProperties); return routed_clCreateBufferWithProperties(context, properties, flags, bytes, host, errcode); }

static ALWAYS_INLINE cl_mem trace_clCreateImageWithProperties(clCreateImageWithProperties_function real, cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateImageWithProperties, context)) return real(context, properties, flags, format, description, host, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, properties, flags, format, description, host, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_image_memory(object, &call, real, returned, flags, description));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateImageWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { return trace_clCreateImageWithProperties(route_target, context, properties, flags, format, description, host, errcode); }
EXPORT cl_mem clCreateImageWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { route_target = linked_function(FN_clCreateImageWithProperties); return routed_clCreateImageWithProperties(context, properties, flags, format, description, host, errcode); }

static ALWAYS_INLINE cl_int trace_clSetContextDestructorCallback(clSetContextDestructorCallback_function real, cl_context context, context_destructor notify, void *user) {
  struct call call;
  if (!call_enter(&call, FN_clSetContextDestructorCallback, context)) return real(context, notify, user);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_int status_code = real(context, notify, user);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_destructor(object));
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetContextDestructorCallback(cl_context context, context_destructor notify, void *user) { return trace_clSetContextDestructorCallback(route_target, context, notify, user); }
EXPORT cl_int clSetContextDestructorCallback(cl_context context, context_destructor notify, void *user) { route_target = linked_function(FN_clSetContextDestructorCallback); return routed_clSetContextDestructorCallback(context, notify, user); }

static ALWAYS_INLINE cl_int trace_clGetKernelSuggestedLocalWorkSize(clGetKernelSuggestedLocalWorkSize_function real, cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) {
  struct call call;
  if (!call_enter(&call, FN_clGetKernelSuggestedLocalWorkSize, queue)) return real(queue, kernel, dimensions, offset, global, local);
  act_on(&call, &owners, queue);
  call_start(&call);
  cl_int status_code = real(queue, kernel, dimensions, offset, global, local);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetKernelSuggestedLocalWorkSize(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) { return trace_clGetKernelSuggestedLocalWorkSize(route_target, queue, kernel, dimensions, offset, global, local); }
EXPORT cl_int clGetKernelSuggestedLocalWorkSize(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) { route_target = linked_function(FN_clGetKernelSuggestedLocalWorkSize); return routed_clGetKernelSuggestedLocalWorkSize(queue, kernel, dimensions, offset, global, local); }

static NEVER_INLINE cl_command_buffer_khr routed_clCreateCommandBufferKHR(cl_uint count, const cl_command_queue *queues, const cl_ulong *properties, cl_int *errcode) { return trace_clCreateCommandBufferKHR(route_target, count, queues, properties, errcode); }

static ALWAYS_INLINE cl_int trace_clFinalizeCommandBufferKHR(clFinalizeCommandBufferKHR_function real, cl_command_buffer_khr buffer) {
  struct call call;
  if (!call_enter(&call, FN_clFinalizeCommandBufferKHR, buffer)) return real(buffer);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_finalized(object));
  return status_code;
}
static NEVER_INLINE cl_int routed_clFinalizeCommandBufferKHR(cl_command_buffer_khr buffer) { return trace_clFinalizeCommandBufferKHR(route_target, buffer); }

static ALWAYS_INLINE cl_int trace_clRetainCommandBufferKHR(clRetainCommandBufferKHR_function real, cl_command_buffer_khr buffer) {
  struct call call;
  if (!call_enter(&call, FN_clRetainCommandBufferKHR, buffer)) return real(buffer);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer);
  call_stop(&call);
  if (status_code == CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clRetainCommandBufferKHR(cl_command_buffer_khr buffer) { return trace_clRetainCommandBufferKHR(route_target, buffer); }

static ALWAYS_INLINE cl_int trace_clReleaseCommandBufferKHR(clReleaseCommandBufferKHR_function real, cl_command_buffer_khr buffer) {
  struct call call;
  if (!call_enter(&call, FN_clReleaseCommandBufferKHR, buffer)) return real(buffer);
  struct object *object = act_on(&call, &owners, buffer);
  object_release(object);
  AS_OWN_WORK(forget_command_buffer(object));
  call_start(&call);
  cl_int status_code = real(buffer);
  call_stop(&call);
  if (status_code != CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clReleaseCommandBufferKHR(cl_command_buffer_khr buffer) { return trace_clReleaseCommandBufferKHR(route_target, buffer); }

static NEVER_INLINE cl_int routed_clEnqueueCommandBufferKHR(cl_uint count, cl_command_queue *queues, cl_command_buffer_khr buffer, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueCommandBufferKHR(route_target, count, queues, buffer, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clGetCommandBufferInfoKHR(clGetCommandBufferInfoKHR_function real, cl_command_buffer_khr buffer, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetCommandBufferInfoKHR, buffer)) return real(buffer, name, size, value, size_ret);
  act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetCommandBufferInfoKHR(cl_command_buffer_khr buffer, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetCommandBufferInfoKHR(route_target, buffer, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clCommandNDRangeKernelKHR(clCommandNDRangeKernelKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandNDRangeKernelKHR, buffer)) return real(buffer, queue, properties, kernel, dimensions, offset, global, local, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, properties, kernel, dimensions, offset, global, local, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandNDRangeKernelKHR, properties, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_kernel(&recording, kernel, dimensions, offset, global, local));
  return status_code;
}
static NEVER_INLINE cl_int routed_clCommandNDRangeKernelKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_clCommandNDRangeKernelKHR(route_target, buffer, queue, properties, kernel, dimensions, offset, global, local, sync_count, sync_list, sync_point, mutable_handle); }

static ALWAYS_INLINE cl_int trace_clCommandBarrierWithWaitListKHR(clCommandBarrierWithWaitListKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandBarrierWithWaitListKHR, buffer)) return real(buffer, queue, properties, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, properties, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandBarrierWithWaitListKHR, properties, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_barrier(&recording));
  return status_code;
}
static NEVER_INLINE cl_int routed_clCommandBarrierWithWaitListKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_clCommandBarrierWithWaitListKHR(route_target, buffer, queue, properties, sync_count, sync_list, sync_point, mutable_handle); }
typedef cl_int (*legacy_clCommandBarrierWithWaitListKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
static ALWAYS_INLINE cl_int trace_legacy_clCommandBarrierWithWaitListKHR(legacy_clCommandBarrierWithWaitListKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandBarrierWithWaitListKHR, buffer)) return real(buffer, queue, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandBarrierWithWaitListKHR, NULL, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_barrier(&recording));
  return status_code;
}
static NEVER_INLINE cl_int routed_legacy_clCommandBarrierWithWaitListKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_legacy_clCommandBarrierWithWaitListKHR(route_target, buffer, queue, sync_count, sync_list, sync_point, mutable_handle); }

static ALWAYS_INLINE cl_int trace_clCommandCopyBufferKHR(clCommandCopyBufferKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandCopyBufferKHR, buffer)) return real(buffer, queue, properties, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, properties, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandCopyBufferKHR, properties, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_copy(&recording, from, to, from_offset, to_offset, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clCommandCopyBufferKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_clCommandCopyBufferKHR(route_target, buffer, queue, properties, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle); }
typedef cl_int (*legacy_clCommandCopyBufferKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
static ALWAYS_INLINE cl_int trace_legacy_clCommandCopyBufferKHR(legacy_clCommandCopyBufferKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandCopyBufferKHR, buffer)) return real(buffer, queue, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandCopyBufferKHR, NULL, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_copy(&recording, from, to, from_offset, to_offset, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_legacy_clCommandCopyBufferKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_legacy_clCommandCopyBufferKHR(route_target, buffer, queue, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle); }

static ALWAYS_INLINE cl_int trace_clCommandCopyBufferRectKHR(clCommandCopyBufferRectKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandCopyBufferRectKHR, buffer)) return real(buffer, queue, properties, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, properties, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandCopyBufferRectKHR, properties, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_rect(&recording, from, to, from_origin, to_origin, region, (size_t[]){from_row, from_slice, to_row, to_slice}));
  return status_code;
}
static NEVER_INLINE cl_int routed_clCommandCopyBufferRectKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_clCommandCopyBufferRectKHR(route_target, buffer, queue, properties, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle); }
typedef cl_int (*legacy_clCommandCopyBufferRectKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
static ALWAYS_INLINE cl_int trace_legacy_clCommandCopyBufferRectKHR(legacy_clCommandCopyBufferRectKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandCopyBufferRectKHR, buffer)) return real(buffer, queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandCopyBufferRectKHR, NULL, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_rect(&recording, from, to, from_origin, to_origin, region, (size_t[]){from_row, from_slice, to_row, to_slice}));
  return status_code;
}
static NEVER_INLINE cl_int routed_legacy_clCommandCopyBufferRectKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_legacy_clCommandCopyBufferRectKHR(route_target, buffer, queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle); }

static ALWAYS_INLINE cl_int trace_clCommandCopyBufferToImageKHR(clCommandCopyBufferToImageKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandCopyBufferToImageKHR, buffer)) return real(buffer, queue, properties, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, properties, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandCopyBufferToImageKHR, properties, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_image(&recording, image, region));
  return status_code;
}
static NEVER_INLINE cl_int routed_clCommandCopyBufferToImageKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_clCommandCopyBufferToImageKHR(route_target, buffer, queue, properties, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle); }
typedef cl_int (*legacy_clCommandCopyBufferToImageKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
static ALWAYS_INLINE cl_int trace_legacy_clCommandCopyBufferToImageKHR(legacy_clCommandCopyBufferToImageKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandCopyBufferToImageKHR, buffer)) return real(buffer, queue, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandCopyBufferToImageKHR, NULL, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_image(&recording, image, region));
  return status_code;
}
static NEVER_INLINE cl_int routed_legacy_clCommandCopyBufferToImageKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_legacy_clCommandCopyBufferToImageKHR(route_target, buffer, queue, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle); }

static ALWAYS_INLINE cl_int trace_clCommandCopyImageKHR(clCommandCopyImageKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandCopyImageKHR, buffer)) return real(buffer, queue, properties, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, properties, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandCopyImageKHR, properties, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_image(&recording, image, region));
  return status_code;
}
static NEVER_INLINE cl_int routed_clCommandCopyImageKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_clCommandCopyImageKHR(route_target, buffer, queue, properties, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle); }
typedef cl_int (*legacy_clCommandCopyImageKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
static ALWAYS_INLINE cl_int trace_legacy_clCommandCopyImageKHR(legacy_clCommandCopyImageKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandCopyImageKHR, buffer)) return real(buffer, queue, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandCopyImageKHR, NULL, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_image(&recording, image, region));
  return status_code;
}
static NEVER_INLINE cl_int routed_legacy_clCommandCopyImageKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_legacy_clCommandCopyImageKHR(route_target, buffer, queue, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle); }

static ALWAYS_INLINE cl_int trace_clCommandCopyImageToBufferKHR(clCommandCopyImageToBufferKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandCopyImageToBufferKHR, buffer)) return real(buffer, queue, properties, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, properties, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandCopyImageToBufferKHR, properties, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_image(&recording, image, region));
  return status_code;
}
static NEVER_INLINE cl_int routed_clCommandCopyImageToBufferKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_clCommandCopyImageToBufferKHR(route_target, buffer, queue, properties, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle); }
typedef cl_int (*legacy_clCommandCopyImageToBufferKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
static ALWAYS_INLINE cl_int trace_legacy_clCommandCopyImageToBufferKHR(legacy_clCommandCopyImageToBufferKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandCopyImageToBufferKHR, buffer)) return real(buffer, queue, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandCopyImageToBufferKHR, NULL, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_image(&recording, image, region));
  return status_code;
}
static NEVER_INLINE cl_int routed_legacy_clCommandCopyImageToBufferKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_legacy_clCommandCopyImageToBufferKHR(route_target, buffer, queue, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle); }

static ALWAYS_INLINE cl_int trace_clCommandFillBufferKHR(clCommandFillBufferKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandFillBufferKHR, buffer)) return real(buffer, queue, properties, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, properties, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandFillBufferKHR, properties, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_fill(&recording, mem, pattern, pattern_bytes, offset, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clCommandFillBufferKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_clCommandFillBufferKHR(route_target, buffer, queue, properties, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle); }
typedef cl_int (*legacy_clCommandFillBufferKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
static ALWAYS_INLINE cl_int trace_legacy_clCommandFillBufferKHR(legacy_clCommandFillBufferKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandFillBufferKHR, buffer)) return real(buffer, queue, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandFillBufferKHR, NULL, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_fill(&recording, mem, pattern, pattern_bytes, offset, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_legacy_clCommandFillBufferKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_legacy_clCommandFillBufferKHR(route_target, buffer, queue, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle); }

static ALWAYS_INLINE cl_int trace_clCommandFillImageKHR(clCommandFillImageKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandFillImageKHR, buffer)) return real(buffer, queue, properties, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, properties, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandFillImageKHR, properties, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_image(&recording, image, region));
  return status_code;
}
static NEVER_INLINE cl_int routed_clCommandFillImageKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_clCommandFillImageKHR(route_target, buffer, queue, properties, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle); }
typedef cl_int (*legacy_clCommandFillImageKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
static ALWAYS_INLINE cl_int trace_legacy_clCommandFillImageKHR(legacy_clCommandFillImageKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandFillImageKHR, buffer)) return real(buffer, queue, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandFillImageKHR, NULL, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_image(&recording, image, region));
  return status_code;
}
static NEVER_INLINE cl_int routed_legacy_clCommandFillImageKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_legacy_clCommandFillImageKHR(route_target, buffer, queue, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle); }

static ALWAYS_INLINE cl_int trace_clCommandSVMMemcpyKHR(clCommandSVMMemcpyKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, void *to, const void *from, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandSVMMemcpyKHR, buffer)) return real(buffer, queue, properties, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, properties, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandSVMMemcpyKHR, properties, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_copy(&recording, from, to, 0, 0, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clCommandSVMMemcpyKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, void *to, const void *from, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_clCommandSVMMemcpyKHR(route_target, buffer, queue, properties, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle); }
typedef cl_int (*legacy_clCommandSVMMemcpyKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, void *to, const void *from, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
static ALWAYS_INLINE cl_int trace_legacy_clCommandSVMMemcpyKHR(legacy_clCommandSVMMemcpyKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, void *to, const void *from, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandSVMMemcpyKHR, buffer)) return real(buffer, queue, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandSVMMemcpyKHR, NULL, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_copy(&recording, from, to, 0, 0, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_legacy_clCommandSVMMemcpyKHR(cl_command_buffer_khr buffer, cl_command_queue queue, void *to, const void *from, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_legacy_clCommandSVMMemcpyKHR(route_target, buffer, queue, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle); }

static ALWAYS_INLINE cl_int trace_clCommandSVMMemFillKHR(clCommandSVMMemFillKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandSVMMemFillKHR, buffer)) return real(buffer, queue, properties, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, properties, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandSVMMemFillKHR, properties, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_fill(&recording, to, pattern, pattern_bytes, 0, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clCommandSVMMemFillKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_clCommandSVMMemFillKHR(route_target, buffer, queue, properties, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle); }
typedef cl_int (*legacy_clCommandSVMMemFillKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
static ALWAYS_INLINE cl_int trace_legacy_clCommandSVMMemFillKHR(legacy_clCommandSVMMemFillKHR_function real, cl_command_buffer_khr buffer, cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) {
  struct call call;
  if (!call_enter(&call, FN_clCommandSVMMemFillKHR, buffer)) return real(buffer, queue, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, queue, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle);
  call_stop(&call);
  call_write(&call, status_code);
  struct recording recording = {object, FN_clCommandSVMMemFillKHR, NULL, sync_count, sync_list, sync_point, mutable_handle};
  if (status_code == CL_SUCCESS) AS_OWN_WORK(record_fill(&recording, to, pattern, pattern_bytes, 0, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_legacy_clCommandSVMMemFillKHR(cl_command_buffer_khr buffer, cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { return trace_legacy_clCommandSVMMemFillKHR(route_target, buffer, queue, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle); }

static ALWAYS_INLINE cl_int trace_clUpdateMutableCommandsKHR(clUpdateMutableCommandsKHR_function real, cl_command_buffer_khr buffer, uintptr_t second, uintptr_t third, uintptr_t fourth) {
  struct call call;
  if (!call_enter(&call, FN_clUpdateMutableCommandsKHR, buffer)) return real(buffer, second, third, fourth);
  act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, second, third, fourth);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clUpdateMutableCommandsKHR(cl_command_buffer_khr buffer, uintptr_t second, uintptr_t third, uintptr_t fourth) { return trace_clUpdateMutableCommandsKHR(route_target, buffer, second, third, fourth); }

static ALWAYS_INLINE cl_int trace_clGetMutableCommandInfoKHR(clGetMutableCommandInfoKHR_function real, cl_mutable_command_khr command, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetMutableCommandInfoKHR, NULL)) return real(command, name, size, value, size_ret);
  call_start(&call);
  cl_int status_code = real(command, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetMutableCommandInfoKHR(cl_mutable_command_khr command, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetMutableCommandInfoKHR(route_target, command, name, size, value, size_ret); }

static ALWAYS_INLINE void *trace_clHostMemAllocINTEL(clHostMemAllocINTEL_function real, cl_context context, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clHostMemAllocINTEL, context)) return real(context, properties, bytes, alignment, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  void *returned = real(context, properties, bytes, alignment, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_address(object, &call, NULL, returned, MEMORY_FLAG_HOST, bytes));
  return returned;
}
static NEVER_INLINE void *routed_clHostMemAllocINTEL(cl_context context, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) { return trace_clHostMemAllocINTEL(route_target, context, properties, bytes, alignment, errcode); }

static ALWAYS_INLINE void *trace_clDeviceMemAllocINTEL(clDeviceMemAllocINTEL_function real, cl_context context, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clDeviceMemAllocINTEL, context)) return real(context, device, properties, bytes, alignment, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  void *returned = real(context, device, properties, bytes, alignment, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_address(object, &call, device, returned, 0, bytes));
  return returned;
}
static NEVER_INLINE void *routed_clDeviceMemAllocINTEL(cl_context context, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) { return trace_clDeviceMemAllocINTEL(route_target, context, device, properties, bytes, alignment, errcode); }

static ALWAYS_INLINE void *trace_clSharedMemAllocINTEL(clSharedMemAllocINTEL_function real, cl_context context, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clSharedMemAllocINTEL, context)) return real(context, device, properties, bytes, alignment, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  void *returned = real(context, device, properties, bytes, alignment, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_address(object, &call, device, returned, MEMORY_FLAG_SHARED, bytes));
  return returned;
}
static NEVER_INLINE void *routed_clSharedMemAllocINTEL(cl_context context, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) { return trace_clSharedMemAllocINTEL(route_target, context, device, properties, bytes, alignment, errcode); }

static ALWAYS_INLINE cl_int trace_clMemFreeINTEL(clMemFreeINTEL_function real, cl_context context, void *address) {
  struct call call;
  if (!call_enter(&call, FN_clMemFreeINTEL, context)) return real(context, address);
  act_on(&call, &owners, context);
  AS_OWN_WORK(allocation_remove(address));
  call_start(&call);
  cl_int status_code = real(context, address);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(memory_remove(address, call.start));
  return status_code;
}
static NEVER_INLINE cl_int routed_clMemFreeINTEL(cl_context context, void *address) { return trace_clMemFreeINTEL(route_target, context, address); }

static ALWAYS_INLINE cl_int trace_clMemBlockingFreeINTEL(clMemBlockingFreeINTEL_function real, cl_context context, void *address) {
  struct call call;
  if (!call_enter(&call, FN_clMemBlockingFreeINTEL, context)) return real(context, address);
  act_on(&call, &owners, context);
  AS_OWN_WORK(allocation_remove(address));
  call_start(&call);
  cl_int status_code = real(context, address);
  call_stop(&call);
  if (true) call.detail |= CALL_FLAG_BLOCKING;
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(memory_remove(address, call.start); collect_everywhere());
  return status_code;
}
static NEVER_INLINE cl_int routed_clMemBlockingFreeINTEL(cl_context context, void *address) { return trace_clMemBlockingFreeINTEL(route_target, context, address); }

static ALWAYS_INLINE cl_int trace_clGetMemAllocInfoINTEL(clGetMemAllocInfoINTEL_function real, cl_context context, const void *address, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetMemAllocInfoINTEL, context)) return real(context, address, name, size, value, size_ret);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_int status_code = real(context, address, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetMemAllocInfoINTEL(cl_context context, const void *address, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetMemAllocInfoINTEL(route_target, context, address, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clSetKernelArgMemPointerINTEL(clSetKernelArgMemPointerINTEL_function real, cl_kernel kernel, cl_uint index, const void *value) {
  struct call call;
  if (!call_enter(&call, FN_clSetKernelArgMemPointerINTEL, kernel)) return real(kernel, index, value);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, index, value);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetKernelArgMemPointerINTEL(cl_kernel kernel, cl_uint index, const void *value) { return trace_clSetKernelArgMemPointerINTEL(route_target, kernel, index, value); }

static ALWAYS_INLINE cl_int trace_clEnqueueMemFillINTEL(clEnqueueMemFillINTEL_function real, cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMemFillINTEL, queue)) return real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_FILL, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMemFillINTEL(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMemFillINTEL(route_target, queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueMemsetINTEL(clEnqueueMemsetINTEL_function real, cl_command_queue queue, void *to, cl_int value, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMemsetINTEL, queue)) return real(queue, to, value, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, to, value, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_FILL, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMemsetINTEL(cl_command_queue queue, void *to, cl_int value, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMemsetINTEL(route_target, queue, to, value, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueMemcpyINTEL(clEnqueueMemcpyINTEL_function real, cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMemcpyINTEL, queue)) return real(queue, blocking, to, from, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, blocking, to, from, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, allocation_direction(to, from), bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMemcpyINTEL(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMemcpyINTEL(route_target, queue, blocking, to, from, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueMemAdviseINTEL(clEnqueueMemAdviseINTEL_function real, cl_command_queue queue, const void *address, size_t bytes, cl_uint advice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMemAdviseINTEL, queue)) return real(queue, address, bytes, advice, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, address, bytes, advice, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMemAdviseINTEL(cl_command_queue queue, const void *address, size_t bytes, cl_uint advice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMemAdviseINTEL(route_target, queue, address, bytes, advice, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueMigrateMemINTEL(clEnqueueMigrateMemINTEL_function real, cl_command_queue queue, const void *address, size_t bytes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMigrateMemINTEL, queue)) return real(queue, address, bytes, flags, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, address, bytes, flags, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_migration(&enqueue, flags, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMigrateMemINTEL(cl_command_queue queue, const void *address, size_t bytes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMigrateMemINTEL(route_target, queue, address, bytes, flags, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_mem trace_clCreateBufferWithPropertiesINTEL(clCreateBufferWithPropertiesINTEL_function real, cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateBufferWithPropertiesINTEL, context)) return real(context, properties, flags, bytes, host, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, properties, flags, bytes, host, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_buffer(object, &call, returned, flags, bytes));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateBufferWithPropertiesINTEL(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { return trace_clCreateBufferWithPropertiesINTEL(route_target, context, properties, flags, bytes, host, errcode); }

static ALWAYS_INLINE cl_int trace_clEnqueueReadHostPipeINTEL(clEnqueueReadHostPipeINTEL_function real, cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReadHostPipeINTEL, queue)) return real(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_HOST, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReadHostPipeINTEL(cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReadHostPipeINTEL(route_target, queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueWriteHostPipeINTEL(clEnqueueWriteHostPipeINTEL_function real, cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, const void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWriteHostPipeINTEL, queue)) return real(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_HOST_TO_DEVICE, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWriteHostPipeINTEL(cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, const void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueWriteHostPipeINTEL(route_target, queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clGetSupportedGLTextureFormatsINTEL(clGetSupportedGLTextureFormatsINTEL_function real, cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_uint *formats, cl_uint *found) {
  struct call call;
  if (!call_enter(&call, FN_clGetSupportedGLTextureFormatsINTEL, context)) return real(context, flags, type, capacity, formats, found);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_int status_code = real(context, flags, type, capacity, formats, found);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetSupportedGLTextureFormatsINTEL(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_uint *formats, cl_uint *found) { return trace_clGetSupportedGLTextureFormatsINTEL(route_target, context, flags, type, capacity, formats, found); }

static NEVER_INLINE cl_command_queue routed_clCreateCommandQueueWithPropertiesKHR(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { return trace_clCreateCommandQueueWithPropertiesKHR(route_target, context, device, properties, errcode); }

static ALWAYS_INLINE cl_program trace_clCreateProgramWithILKHR(clCreateProgramWithILKHR_function real, cl_context context, const void *code, size_t size, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateProgramWithILKHR, context)) return real(context, code, size, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_program returned = real(context, code, size, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &programs, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_code(object, returned, code, size));
  return returned;
}
static NEVER_INLINE cl_program routed_clCreateProgramWithILKHR(cl_context context, const void *code, size_t size, cl_int *errcode) { return trace_clCreateProgramWithILKHR(route_target, context, code, size, errcode); }

static ALWAYS_INLINE cl_int trace_clTerminateContextKHR(clTerminateContextKHR_function real, cl_context context) {
  struct call call;
  if (!call_enter(&call, FN_clTerminateContextKHR, context)) return real(context);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_int status_code = real(context);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clTerminateContextKHR(cl_context context) { return trace_clTerminateContextKHR(route_target, context); }

static ALWAYS_INLINE cl_int trace_clGetKernelSuggestedLocalWorkSizeKHR(clGetKernelSuggestedLocalWorkSizeKHR_function real, cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) {
  struct call call;
  if (!call_enter(&call, FN_clGetKernelSuggestedLocalWorkSizeKHR, queue)) return real(queue, kernel, dimensions, offset, global, local);
  act_on(&call, &owners, queue);
  call_start(&call);
  cl_int status_code = real(queue, kernel, dimensions, offset, global, local);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetKernelSuggestedLocalWorkSizeKHR(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) { return trace_clGetKernelSuggestedLocalWorkSizeKHR(route_target, queue, kernel, dimensions, offset, global, local); }

static ALWAYS_INLINE cl_int trace_clEnqueueMigrateMemObjectEXT(clEnqueueMigrateMemObjectEXT_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMigrateMemObjectEXT, queue)) return real(queue, count, mems, flags, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, flags, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_migration(&enqueue, flags, mem_bytes(enqueue.queue, count, mems)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMigrateMemObjectEXT(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMigrateMemObjectEXT(route_target, queue, count, mems, flags, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueAcquireExternalMemObjectsKHR(clEnqueueAcquireExternalMemObjectsKHR_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueAcquireExternalMemObjectsKHR, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueAcquireExternalMemObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueAcquireExternalMemObjectsKHR(route_target, queue, count, mems, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueReleaseExternalMemObjectsKHR(clEnqueueReleaseExternalMemObjectsKHR_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReleaseExternalMemObjectsKHR, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReleaseExternalMemObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReleaseExternalMemObjectsKHR(route_target, queue, count, mems, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_semaphore_khr trace_clCreateSemaphoreWithPropertiesKHR(clCreateSemaphoreWithPropertiesKHR_function real, cl_context context, const cl_ulong *properties, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateSemaphoreWithPropertiesKHR, context)) return real(context, properties, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_semaphore_khr returned = real(context, properties, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  return returned;
}
static NEVER_INLINE cl_semaphore_khr routed_clCreateSemaphoreWithPropertiesKHR(cl_context context, const cl_ulong *properties, cl_int *errcode) { return trace_clCreateSemaphoreWithPropertiesKHR(route_target, context, properties, errcode); }

static ALWAYS_INLINE cl_int trace_clEnqueueWaitSemaphoresKHR(clEnqueueWaitSemaphoresKHR_function real, cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWaitSemaphoresKHR, queue)) return real(queue, count, semaphores, payloads, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, semaphores, payloads, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWaitSemaphoresKHR(cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueWaitSemaphoresKHR(route_target, queue, count, semaphores, payloads, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSignalSemaphoresKHR(clEnqueueSignalSemaphoresKHR_function real, cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSignalSemaphoresKHR, queue)) return real(queue, count, semaphores, payloads, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, semaphores, payloads, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSignalSemaphoresKHR(cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSignalSemaphoresKHR(route_target, queue, count, semaphores, payloads, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clGetSemaphoreInfoKHR(clGetSemaphoreInfoKHR_function real, cl_semaphore_khr semaphore, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetSemaphoreInfoKHR, semaphore)) return real(semaphore, name, size, value, size_ret);
  act_on(&call, &resources, semaphore);
  call_start(&call);
  cl_int status_code = real(semaphore, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetSemaphoreInfoKHR(cl_semaphore_khr semaphore, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetSemaphoreInfoKHR(route_target, semaphore, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clGetSemaphoreHandleForTypeKHR(clGetSemaphoreHandleForTypeKHR_function real, cl_semaphore_khr semaphore, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetSemaphoreHandleForTypeKHR, semaphore)) return real(semaphore, device, name, size, value, size_ret);
  act_on(&call, &resources, semaphore);
  call_start(&call);
  cl_int status_code = real(semaphore, device, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetSemaphoreHandleForTypeKHR(cl_semaphore_khr semaphore, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetSemaphoreHandleForTypeKHR(route_target, semaphore, device, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clRetainSemaphoreKHR(clRetainSemaphoreKHR_function real, cl_semaphore_khr semaphore) {
  struct call call;
  if (!call_enter(&call, FN_clRetainSemaphoreKHR, semaphore)) return real(semaphore);
  struct object *object = act_on(&call, &resources, semaphore);
  call_start(&call);
  cl_int status_code = real(semaphore);
  call_stop(&call);
  if (status_code == CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clRetainSemaphoreKHR(cl_semaphore_khr semaphore) { return trace_clRetainSemaphoreKHR(route_target, semaphore); }

static ALWAYS_INLINE cl_int trace_clReleaseSemaphoreKHR(clReleaseSemaphoreKHR_function real, cl_semaphore_khr semaphore) {
  struct call call;
  if (!call_enter(&call, FN_clReleaseSemaphoreKHR, semaphore)) return real(semaphore);
  struct object *object = act_on(&call, &resources, semaphore);
  object_release(object);
  call_start(&call);
  cl_int status_code = real(semaphore);
  call_stop(&call);
  if (status_code != CL_SUCCESS) object_retain(object);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clReleaseSemaphoreKHR(cl_semaphore_khr semaphore) { return trace_clReleaseSemaphoreKHR(route_target, semaphore); }

static ALWAYS_INLINE cl_int trace_clGetImageRequirementsInfoEXT(clGetImageRequirementsInfoEXT_function real, cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetImageRequirementsInfoEXT, context)) return real(context, properties, flags, format, description, name, size, value, size_ret);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_int status_code = real(context, properties, flags, format, description, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetImageRequirementsInfoEXT(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetImageRequirementsInfoEXT(route_target, context, properties, flags, format, description, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clSetKernelArgDevicePointerEXT(clSetKernelArgDevicePointerEXT_function real, cl_kernel kernel, cl_uint index, cl_ulong address) {
  struct call call;
  if (!call_enter(&call, FN_clSetKernelArgDevicePointerEXT, kernel)) return real(kernel, index, address);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, index, address);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetKernelArgDevicePointerEXT(cl_kernel kernel, cl_uint index, cl_ulong address) { return trace_clSetKernelArgDevicePointerEXT(route_target, kernel, index, address); }

static ALWAYS_INLINE cl_int trace_clSetContentSizeBufferPoCL(clSetContentSizeBufferPoCL_function real, cl_mem mem, cl_mem size_buffer) {
  struct call call;
  if (!call_enter(&call, FN_clSetContentSizeBufferPoCL, mem)) return real(mem, size_buffer);
  act_on(&call, &resources, mem);
  call_start(&call);
  cl_int status_code = real(mem, size_buffer);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetContentSizeBufferPoCL(cl_mem mem, cl_mem size_buffer) { return trace_clSetContentSizeBufferPoCL(route_target, mem, size_buffer); }

static ALWAYS_INLINE cl_int trace_clGetICDLoaderInfoOCLICD(clGetICDLoaderInfoOCLICD_function real, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetICDLoaderInfoOCLICD, NULL)) return real(name, size, value, size_ret);
  call_start(&call);
  cl_int status_code = real(name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetICDLoaderInfoOCLICD(cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetICDLoaderInfoOCLICD(route_target, name, size, value, size_ret); }

const struct entry_point opencl_entry_points[OPENCL_FUNCTION_LIMIT] = {
  [FN_clGetPlatformIDs] = {"clGetPlatformIDs", routed_clGetPlatformIDs, NULL, true, true},
  [FN_clGetPlatformInfo] = {"clGetPlatformInfo", routed_clGetPlatformInfo, NULL, true, true},
  [FN_clGetDeviceIDs] = {"clGetDeviceIDs", routed_clGetDeviceIDs, NULL, true, true},
  [FN_clGetDeviceInfo] = {"clGetDeviceInfo", routed_clGetDeviceInfo, NULL, true, true},
  [FN_clCreateContext] = {"clCreateContext", routed_clCreateContext, NULL, true, false},
  [FN_clCreateContextFromType] = {"clCreateContextFromType", routed_clCreateContextFromType, NULL, true, false},
  [FN_clRetainContext] = {"clRetainContext", routed_clRetainContext, NULL, true, true},
  [FN_clReleaseContext] = {"clReleaseContext", routed_clReleaseContext, NULL, true, true},
  [FN_clGetContextInfo] = {"clGetContextInfo", routed_clGetContextInfo, NULL, true, true},
  [FN_clCreateCommandQueue] = {"clCreateCommandQueue", routed_clCreateCommandQueue, NULL, true, false},
  [FN_clRetainCommandQueue] = {"clRetainCommandQueue", routed_clRetainCommandQueue, NULL, true, true},
  [FN_clReleaseCommandQueue] = {"clReleaseCommandQueue", routed_clReleaseCommandQueue, NULL, true, true},
  [FN_clGetCommandQueueInfo] = {"clGetCommandQueueInfo", routed_clGetCommandQueueInfo, NULL, true, true},
  [FN_clSetCommandQueueProperty] = {"clSetCommandQueueProperty", routed_clSetCommandQueueProperty, NULL, true, true},
  [FN_clCreateBuffer] = {"clCreateBuffer", routed_clCreateBuffer, NULL, true, false},
  [FN_clCreateImage2D] = {"clCreateImage2D", routed_clCreateImage2D, NULL, true, false},
  [FN_clCreateImage3D] = {"clCreateImage3D", routed_clCreateImage3D, NULL, true, false},
  [FN_clRetainMemObject] = {"clRetainMemObject", routed_clRetainMemObject, NULL, true, true},
  [FN_clReleaseMemObject] = {"clReleaseMemObject", routed_clReleaseMemObject, NULL, true, true},
  [FN_clGetSupportedImageFormats] = {"clGetSupportedImageFormats", routed_clGetSupportedImageFormats, NULL, true, true},
  [FN_clGetMemObjectInfo] = {"clGetMemObjectInfo", routed_clGetMemObjectInfo, NULL, true, true},
  [FN_clGetImageInfo] = {"clGetImageInfo", routed_clGetImageInfo, NULL, true, true},
  [FN_clCreateSampler] = {"clCreateSampler", routed_clCreateSampler, NULL, true, false},
  [FN_clRetainSampler] = {"clRetainSampler", routed_clRetainSampler, NULL, true, true},
  [FN_clReleaseSampler] = {"clReleaseSampler", routed_clReleaseSampler, NULL, true, true},
  [FN_clGetSamplerInfo] = {"clGetSamplerInfo", routed_clGetSamplerInfo, NULL, true, true},
  [FN_clCreateProgramWithSource] = {"clCreateProgramWithSource", routed_clCreateProgramWithSource, NULL, true, false},
  [FN_clCreateProgramWithBinary] = {"clCreateProgramWithBinary", routed_clCreateProgramWithBinary, NULL, true, false},
  [FN_clRetainProgram] = {"clRetainProgram", routed_clRetainProgram, NULL, true, true},
  [FN_clReleaseProgram] = {"clReleaseProgram", routed_clReleaseProgram, NULL, true, true},
  [FN_clBuildProgram] = {"clBuildProgram", routed_clBuildProgram, NULL, true, true},
  [FN_clUnloadCompiler] = {"clUnloadCompiler", routed_clUnloadCompiler, NULL, true, true},
  [FN_clGetProgramInfo] = {"clGetProgramInfo", routed_clGetProgramInfo, NULL, true, true},
  [FN_clGetProgramBuildInfo] = {"clGetProgramBuildInfo", routed_clGetProgramBuildInfo, NULL, true, true},
  [FN_clCreateKernel] = {"clCreateKernel", routed_clCreateKernel, NULL, true, false},
  [FN_clCreateKernelsInProgram] = {"clCreateKernelsInProgram", routed_clCreateKernelsInProgram, NULL, true, true},
  [FN_clRetainKernel] = {"clRetainKernel", routed_clRetainKernel, NULL, true, true},
  [FN_clReleaseKernel] = {"clReleaseKernel", routed_clReleaseKernel, NULL, true, true},
  [FN_clSetKernelArg] = {"clSetKernelArg", routed_clSetKernelArg, NULL, true, true},
  [FN_clGetKernelInfo] = {"clGetKernelInfo", routed_clGetKernelInfo, NULL, true, true},
  [FN_clGetKernelWorkGroupInfo] = {"clGetKernelWorkGroupInfo", routed_clGetKernelWorkGroupInfo, NULL, true, true},
  [FN_clWaitForEvents] = {"clWaitForEvents", routed_clWaitForEvents, NULL, true, true},
  [FN_clGetEventInfo] = {"clGetEventInfo", routed_clGetEventInfo, NULL, true, true},
  [FN_clRetainEvent] = {"clRetainEvent", routed_clRetainEvent, NULL, true, true},
  [FN_clReleaseEvent] = {"clReleaseEvent", routed_clReleaseEvent, NULL, true, true},
  [FN_clGetEventProfilingInfo] = {"clGetEventProfilingInfo", routed_clGetEventProfilingInfo, NULL, true, true},
  [FN_clFlush] = {"clFlush", routed_clFlush, NULL, true, true},
  [FN_clFinish] = {"clFinish", routed_clFinish, NULL, true, true},
  [FN_clEnqueueReadBuffer] = {"clEnqueueReadBuffer", routed_clEnqueueReadBuffer, NULL, true, true},
  [FN_clEnqueueWriteBuffer] = {"clEnqueueWriteBuffer", routed_clEnqueueWriteBuffer, NULL, true, true},
  [FN_clEnqueueCopyBuffer] = {"clEnqueueCopyBuffer", routed_clEnqueueCopyBuffer, NULL, true, true},
  [FN_clEnqueueReadImage] = {"clEnqueueReadImage", routed_clEnqueueReadImage, NULL, true, true},
  [FN_clEnqueueWriteImage] = {"clEnqueueWriteImage", routed_clEnqueueWriteImage, NULL, true, true},
  [FN_clEnqueueCopyImage] = {"clEnqueueCopyImage", routed_clEnqueueCopyImage, NULL, true, true},
  [FN_clEnqueueCopyImageToBuffer] = {"clEnqueueCopyImageToBuffer", routed_clEnqueueCopyImageToBuffer, NULL, true, true},
  [FN_clEnqueueCopyBufferToImage] = {"clEnqueueCopyBufferToImage", routed_clEnqueueCopyBufferToImage, NULL, true, true},
  [FN_clEnqueueMapBuffer] = {"clEnqueueMapBuffer", routed_clEnqueueMapBuffer, NULL, true, false},
  [FN_clEnqueueMapImage] = {"clEnqueueMapImage", routed_clEnqueueMapImage, NULL, true, false},
  [FN_clEnqueueUnmapMemObject] = {"clEnqueueUnmapMemObject", routed_clEnqueueUnmapMemObject, NULL, true, true},
  [FN_clEnqueueNDRangeKernel] = {"clEnqueueNDRangeKernel", routed_clEnqueueNDRangeKernel, NULL, true, true},
  [FN_clEnqueueTask] = {"clEnqueueTask", routed_clEnqueueTask, NULL, true, true},
  [FN_clEnqueueNativeKernel] = {"clEnqueueNativeKernel", routed_clEnqueueNativeKernel, NULL, true, true},
  [FN_clEnqueueMarker] = {"clEnqueueMarker", routed_clEnqueueMarker, NULL, true, true},
  [FN_clEnqueueWaitForEvents] = {"clEnqueueWaitForEvents", routed_clEnqueueWaitForEvents, NULL, true, true},
  [FN_clEnqueueBarrier] = {"clEnqueueBarrier", routed_clEnqueueBarrier, NULL, true, true},
  [FN_clGetExtensionFunctionAddress] = {"clGetExtensionFunctionAddress", routed_clGetExtensionFunctionAddress, NULL, true, false},
  [FN_clCreateFromGLBuffer] = {"clCreateFromGLBuffer", routed_clCreateFromGLBuffer, NULL, true, false},
  [FN_clCreateFromGLTexture2D] = {"clCreateFromGLTexture2D", routed_clCreateFromGLTexture2D, NULL, true, false},
  [FN_clCreateFromGLTexture3D] = {"clCreateFromGLTexture3D", routed_clCreateFromGLTexture3D, NULL, true, false},
  [FN_clCreateFromGLRenderbuffer] = {"clCreateFromGLRenderbuffer", routed_clCreateFromGLRenderbuffer, NULL, true, false},
  [FN_clGetGLObjectInfo] = {"clGetGLObjectInfo", routed_clGetGLObjectInfo, NULL, true, true},
  [FN_clGetGLTextureInfo] = {"clGetGLTextureInfo", routed_clGetGLTextureInfo, NULL, true, true},
  [FN_clEnqueueAcquireGLObjects] = {"clEnqueueAcquireGLObjects", routed_clEnqueueAcquireGLObjects, NULL, true, true},
  [FN_clEnqueueReleaseGLObjects] = {"clEnqueueReleaseGLObjects", routed_clEnqueueReleaseGLObjects, NULL, true, true},
  [FN_clGetGLContextInfoKHR] = {"clGetGLContextInfoKHR", routed_clGetGLContextInfoKHR, NULL, true, true},
  [FN_clSetEventCallback] = {"clSetEventCallback", routed_clSetEventCallback, NULL, true, true},
  [FN_clCreateSubBuffer] = {"clCreateSubBuffer", routed_clCreateSubBuffer, NULL, true, false},
  [FN_clSetMemObjectDestructorCallback] = {"clSetMemObjectDestructorCallback", routed_clSetMemObjectDestructorCallback, NULL, true, true},
  [FN_clCreateUserEvent] = {"clCreateUserEvent", routed_clCreateUserEvent, NULL, true, false},
  [FN_clSetUserEventStatus] = {"clSetUserEventStatus", routed_clSetUserEventStatus, NULL, true, true},
  [FN_clEnqueueReadBufferRect] = {"clEnqueueReadBufferRect", routed_clEnqueueReadBufferRect, NULL, true, true},
  [FN_clEnqueueWriteBufferRect] = {"clEnqueueWriteBufferRect", routed_clEnqueueWriteBufferRect, NULL, true, true},
  [FN_clEnqueueCopyBufferRect] = {"clEnqueueCopyBufferRect", routed_clEnqueueCopyBufferRect, NULL, true, true},
  [FN_clCreateSubDevicesEXT] = {"clCreateSubDevicesEXT", routed_clCreateSubDevicesEXT, NULL, true, true},
  [FN_clRetainDeviceEXT] = {"clRetainDeviceEXT", routed_clRetainDeviceEXT, NULL, true, true},
  [FN_clReleaseDeviceEXT] = {"clReleaseDeviceEXT", routed_clReleaseDeviceEXT, NULL, true, true},
  [FN_clCreateEventFromGLsyncKHR] = {"clCreateEventFromGLsyncKHR", routed_clCreateEventFromGLsyncKHR, NULL, true, false},
  [FN_clCreateSubDevices] = {"clCreateSubDevices", routed_clCreateSubDevices, NULL, true, true},
  [FN_clRetainDevice] = {"clRetainDevice", routed_clRetainDevice, NULL, true, true},
  [FN_clReleaseDevice] = {"clReleaseDevice", routed_clReleaseDevice, NULL, true, true},
  [FN_clCreateImage] = {"clCreateImage", routed_clCreateImage, NULL, true, false},
  [FN_clCreateProgramWithBuiltInKernels] = {"clCreateProgramWithBuiltInKernels", routed_clCreateProgramWithBuiltInKernels, NULL, true, false},
  [FN_clCompileProgram] = {"clCompileProgram", routed_clCompileProgram, NULL, true, true},
  [FN_clLinkProgram] = {"clLinkProgram", routed_clLinkProgram, NULL, true, false},
  [FN_clUnloadPlatformCompiler] = {"clUnloadPlatformCompiler", routed_clUnloadPlatformCompiler, NULL, true, true},
  [FN_clGetKernelArgInfo] = {"clGetKernelArgInfo", routed_clGetKernelArgInfo, NULL, true, true},
  [FN_clEnqueueFillBuffer] = {"clEnqueueFillBuffer", routed_clEnqueueFillBuffer, NULL, true, true},
  [FN_clEnqueueFillImage] = {"clEnqueueFillImage", routed_clEnqueueFillImage, NULL, true, true},
  [FN_clEnqueueMigrateMemObjects] = {"clEnqueueMigrateMemObjects", routed_clEnqueueMigrateMemObjects, NULL, true, true},
  [FN_clEnqueueMarkerWithWaitList] = {"clEnqueueMarkerWithWaitList", routed_clEnqueueMarkerWithWaitList, NULL, true, true},
  [FN_clEnqueueBarrierWithWaitList] = {"clEnqueueBarrierWithWaitList", routed_clEnqueueBarrierWithWaitList, NULL, true, true},
  [FN_clGetExtensionFunctionAddressForPlatform] = {"clGetExtensionFunctionAddressForPlatform", routed_clGetExtensionFunctionAddressForPlatform, NULL, true, false},
  [FN_clCreateFromGLTexture] = {"clCreateFromGLTexture", routed_clCreateFromGLTexture, NULL, true, false},
  [FN_clCreateFromEGLImageKHR] = {"clCreateFromEGLImageKHR", routed_clCreateFromEGLImageKHR, NULL, true, false},
  [FN_clEnqueueAcquireEGLObjectsKHR] = {"clEnqueueAcquireEGLObjectsKHR", routed_clEnqueueAcquireEGLObjectsKHR, NULL, true, true},
  [FN_clEnqueueReleaseEGLObjectsKHR] = {"clEnqueueReleaseEGLObjectsKHR", routed_clEnqueueReleaseEGLObjectsKHR, NULL, true, true},
  [FN_clCreateEventFromEGLSyncKHR] = {"clCreateEventFromEGLSyncKHR", routed_clCreateEventFromEGLSyncKHR, NULL, true, false},
  [FN_clCreateCommandQueueWithProperties] = {"clCreateCommandQueueWithProperties", routed_clCreateCommandQueueWithProperties, NULL, true, false},
  [FN_clCreatePipe] = {"clCreatePipe", routed_clCreatePipe, NULL, true, false},
  [FN_clGetPipeInfo] = {"clGetPipeInfo", routed_clGetPipeInfo, NULL, true, true},
  [FN_clSVMAlloc] = {"clSVMAlloc", routed_clSVMAlloc, NULL, true, false},
  [FN_clSVMFree] = {"clSVMFree", routed_clSVMFree, NULL, true, false},
  [FN_clEnqueueSVMFree] = {"clEnqueueSVMFree", routed_clEnqueueSVMFree, NULL, true, true},
  [FN_clEnqueueSVMMemcpy] = {"clEnqueueSVMMemcpy", routed_clEnqueueSVMMemcpy, NULL, true, true},
  [FN_clEnqueueSVMMemFill] = {"clEnqueueSVMMemFill", routed_clEnqueueSVMMemFill, NULL, true, true},
  [FN_clEnqueueSVMMap] = {"clEnqueueSVMMap", routed_clEnqueueSVMMap, NULL, true, true},
  [FN_clEnqueueSVMUnmap] = {"clEnqueueSVMUnmap", routed_clEnqueueSVMUnmap, NULL, true, true},
  [FN_clCreateSamplerWithProperties] = {"clCreateSamplerWithProperties", routed_clCreateSamplerWithProperties, NULL, true, false},
  [FN_clSetKernelArgSVMPointer] = {"clSetKernelArgSVMPointer", routed_clSetKernelArgSVMPointer, NULL, true, true},
  [FN_clSetKernelExecInfo] = {"clSetKernelExecInfo", routed_clSetKernelExecInfo, NULL, true, true},
  [FN_clGetKernelSubGroupInfoKHR] = {"clGetKernelSubGroupInfoKHR", routed_clGetKernelSubGroupInfoKHR, NULL, true, true},
  [FN_clCloneKernel] = {"clCloneKernel", routed_clCloneKernel, NULL, true, false},
  [FN_clCreateProgramWithIL] = {"clCreateProgramWithIL", routed_clCreateProgramWithIL, NULL, true, false},
  [FN_clEnqueueSVMMigrateMem] = {"clEnqueueSVMMigrateMem", routed_clEnqueueSVMMigrateMem, NULL, true, true},
  [FN_clGetDeviceAndHostTimer] = {"clGetDeviceAndHostTimer", routed_clGetDeviceAndHostTimer, NULL, true, true},
  [FN_clGetHostTimer] = {"clGetHostTimer", routed_clGetHostTimer, NULL, true, true},
  [FN_clGetKernelSubGroupInfo] = {"clGetKernelSubGroupInfo", routed_clGetKernelSubGroupInfo, NULL, true, true},
  [FN_clSetDefaultDeviceCommandQueue] = {"clSetDefaultDeviceCommandQueue", routed_clSetDefaultDeviceCommandQueue, NULL, true, true},
  [FN_clSetProgramReleaseCallback] = {"clSetProgramReleaseCallback", routed_clSetProgramReleaseCallback, NULL, true, true},
  [FN_clSetProgramSpecializationConstant] = {"clSetProgramSpecializationConstant", routed_clSetProgramSpecializationConstant, NULL, true, true},
  [FN_clCreateBufferWithProperties] = {"clCreateBufferWithProperties", routed_clCreateBufferWithProperties, NULL, true, false},
  [FN_clCreateImageWithProperties] = {"clCreateImageWithProperties", routed_clCreateImageWithProperties, NULL, true, false},
  [FN_clSetContextDestructorCallback] = {"clSetContextDestructorCallback", routed_clSetContextDestructorCallback, NULL, true, true},
  [FN_clGetKernelSuggestedLocalWorkSize] = {"clGetKernelSuggestedLocalWorkSize", routed_clGetKernelSuggestedLocalWorkSize, NULL, true, true},
  [FN_clCreateCommandBufferKHR] = {"clCreateCommandBufferKHR", routed_clCreateCommandBufferKHR, NULL, false, false},
  [FN_clFinalizeCommandBufferKHR] = {"clFinalizeCommandBufferKHR", routed_clFinalizeCommandBufferKHR, NULL, false, true},
  [FN_clRetainCommandBufferKHR] = {"clRetainCommandBufferKHR", routed_clRetainCommandBufferKHR, NULL, false, true},
  [FN_clReleaseCommandBufferKHR] = {"clReleaseCommandBufferKHR", routed_clReleaseCommandBufferKHR, NULL, false, true},
  [FN_clEnqueueCommandBufferKHR] = {"clEnqueueCommandBufferKHR", routed_clEnqueueCommandBufferKHR, NULL, false, true},
  [FN_clGetCommandBufferInfoKHR] = {"clGetCommandBufferInfoKHR", routed_clGetCommandBufferInfoKHR, NULL, false, true},
  [FN_clCommandNDRangeKernelKHR] = {"clCommandNDRangeKernelKHR", routed_clCommandNDRangeKernelKHR, NULL, false, true},
  [FN_clCommandBarrierWithWaitListKHR] = {"clCommandBarrierWithWaitListKHR", routed_clCommandBarrierWithWaitListKHR, routed_legacy_clCommandBarrierWithWaitListKHR, false, true},
  [FN_clCommandCopyBufferKHR] = {"clCommandCopyBufferKHR", routed_clCommandCopyBufferKHR, routed_legacy_clCommandCopyBufferKHR, false, true},
  [FN_clCommandCopyBufferRectKHR] = {"clCommandCopyBufferRectKHR", routed_clCommandCopyBufferRectKHR, routed_legacy_clCommandCopyBufferRectKHR, false, true},
  [FN_clCommandCopyBufferToImageKHR] = {"clCommandCopyBufferToImageKHR", routed_clCommandCopyBufferToImageKHR, routed_legacy_clCommandCopyBufferToImageKHR, false, true},
  [FN_clCommandCopyImageKHR] = {"clCommandCopyImageKHR", routed_clCommandCopyImageKHR, routed_legacy_clCommandCopyImageKHR, false, true},
  [FN_clCommandCopyImageToBufferKHR] = {"clCommandCopyImageToBufferKHR", routed_clCommandCopyImageToBufferKHR, routed_legacy_clCommandCopyImageToBufferKHR, false, true},
  [FN_clCommandFillBufferKHR] = {"clCommandFillBufferKHR", routed_clCommandFillBufferKHR, routed_legacy_clCommandFillBufferKHR, false, true},
  [FN_clCommandFillImageKHR] = {"clCommandFillImageKHR", routed_clCommandFillImageKHR, routed_legacy_clCommandFillImageKHR, false, true},
  [FN_clCommandSVMMemcpyKHR] = {"clCommandSVMMemcpyKHR", routed_clCommandSVMMemcpyKHR, routed_legacy_clCommandSVMMemcpyKHR, false, true},
  [FN_clCommandSVMMemFillKHR] = {"clCommandSVMMemFillKHR", routed_clCommandSVMMemFillKHR, routed_legacy_clCommandSVMMemFillKHR, false, true},
  [FN_clUpdateMutableCommandsKHR] = {"clUpdateMutableCommandsKHR", routed_clUpdateMutableCommandsKHR, NULL, false, true},
  [FN_clGetMutableCommandInfoKHR] = {"clGetMutableCommandInfoKHR", routed_clGetMutableCommandInfoKHR, NULL, false, true},
  [FN_clHostMemAllocINTEL] = {"clHostMemAllocINTEL", routed_clHostMemAllocINTEL, NULL, false, false},
  [FN_clDeviceMemAllocINTEL] = {"clDeviceMemAllocINTEL", routed_clDeviceMemAllocINTEL, NULL, false, false},
  [FN_clSharedMemAllocINTEL] = {"clSharedMemAllocINTEL", routed_clSharedMemAllocINTEL, NULL, false, false},
  [FN_clMemFreeINTEL] = {"clMemFreeINTEL", routed_clMemFreeINTEL, NULL, false, true},
  [FN_clMemBlockingFreeINTEL] = {"clMemBlockingFreeINTEL", routed_clMemBlockingFreeINTEL, NULL, false, true},
  [FN_clGetMemAllocInfoINTEL] = {"clGetMemAllocInfoINTEL", routed_clGetMemAllocInfoINTEL, NULL, false, true},
  [FN_clSetKernelArgMemPointerINTEL] = {"clSetKernelArgMemPointerINTEL", routed_clSetKernelArgMemPointerINTEL, NULL, false, true},
  [FN_clEnqueueMemFillINTEL] = {"clEnqueueMemFillINTEL", routed_clEnqueueMemFillINTEL, NULL, false, true},
  [FN_clEnqueueMemsetINTEL] = {"clEnqueueMemsetINTEL", routed_clEnqueueMemsetINTEL, NULL, false, true},
  [FN_clEnqueueMemcpyINTEL] = {"clEnqueueMemcpyINTEL", routed_clEnqueueMemcpyINTEL, NULL, false, true},
  [FN_clEnqueueMemAdviseINTEL] = {"clEnqueueMemAdviseINTEL", routed_clEnqueueMemAdviseINTEL, NULL, false, true},
  [FN_clEnqueueMigrateMemINTEL] = {"clEnqueueMigrateMemINTEL", routed_clEnqueueMigrateMemINTEL, NULL, false, true},
  [FN_clCreateBufferWithPropertiesINTEL] = {"clCreateBufferWithPropertiesINTEL", routed_clCreateBufferWithPropertiesINTEL, NULL, false, false},
  [FN_clEnqueueReadHostPipeINTEL] = {"clEnqueueReadHostPipeINTEL", routed_clEnqueueReadHostPipeINTEL, NULL, false, true},
  [FN_clEnqueueWriteHostPipeINTEL] = {"clEnqueueWriteHostPipeINTEL", routed_clEnqueueWriteHostPipeINTEL, NULL, false, true},
  [FN_clGetSupportedGLTextureFormatsINTEL] = {"clGetSupportedGLTextureFormatsINTEL", routed_clGetSupportedGLTextureFormatsINTEL, NULL, false, true},
  [FN_clCreateCommandQueueWithPropertiesKHR] = {"clCreateCommandQueueWithPropertiesKHR", routed_clCreateCommandQueueWithPropertiesKHR, NULL, false, false},
  [FN_clCreateProgramWithILKHR] = {"clCreateProgramWithILKHR", routed_clCreateProgramWithILKHR, NULL, false, false},
  [FN_clTerminateContextKHR] = {"clTerminateContextKHR", routed_clTerminateContextKHR, NULL, false, true},
  [FN_clGetKernelSuggestedLocalWorkSizeKHR] = {"clGetKernelSuggestedLocalWorkSizeKHR", routed_clGetKernelSuggestedLocalWorkSizeKHR, NULL, false, true},
  [FN_clEnqueueMigrateMemObjectEXT] = {"clEnqueueMigrateMemObjectEXT", routed_clEnqueueMigrateMemObjectEXT, NULL, false, true},
  [FN_clEnqueueAcquireExternalMemObjectsKHR] = {"clEnqueueAcquireExternalMemObjectsKHR", routed_clEnqueueAcquireExternalMemObjectsKHR, NULL, false, true},
  [FN_clEnqueueReleaseExternalMemObjectsKHR] = {"clEnqueueReleaseExternalMemObjectsKHR", routed_clEnqueueReleaseExternalMemObjectsKHR, NULL, false, true},
  [FN_clCreateSemaphoreWithPropertiesKHR] = {"clCreateSemaphoreWithPropertiesKHR", routed_clCreateSemaphoreWithPropertiesKHR, NULL, false, false},
  [FN_clEnqueueWaitSemaphoresKHR] = {"clEnqueueWaitSemaphoresKHR", routed_clEnqueueWaitSemaphoresKHR, NULL, false, true},
  [FN_clEnqueueSignalSemaphoresKHR] = {"clEnqueueSignalSemaphoresKHR", routed_clEnqueueSignalSemaphoresKHR, NULL, false, true},
  [FN_clGetSemaphoreInfoKHR] = {"clGetSemaphoreInfoKHR", routed_clGetSemaphoreInfoKHR, NULL, false, true},
  [FN_clGetSemaphoreHandleForTypeKHR] = {"clGetSemaphoreHandleForTypeKHR", routed_clGetSemaphoreHandleForTypeKHR, NULL, false, true},
  [FN_clRetainSemaphoreKHR] = {"clRetainSemaphoreKHR", routed_clRetainSemaphoreKHR, NULL, false, true},
  [FN_clReleaseSemaphoreKHR] = {"clReleaseSemaphoreKHR", routed_clReleaseSemaphoreKHR, NULL, false, true},
  [FN_clGetImageRequirementsInfoEXT] = {"clGetImageRequirementsInfoEXT", routed_clGetImageRequirementsInfoEXT, NULL, false, true},
  [FN_clSetKernelArgDevicePointerEXT] = {"clSetKernelArgDevicePointerEXT", routed_clSetKernelArgDevicePointerEXT, NULL, false, true},
  [FN_clSetContentSizeBufferPoCL] = {"clSetContentSizeBufferPoCL", routed_clSetContentSizeBufferPoCL, NULL, false, true},
  [FN_clGetICDLoaderInfoOCLICD] = {"clGetICDLoaderInfoOCLICD", routed_clGetICDLoaderInfoOCLICD, NULL, false, true},
};
