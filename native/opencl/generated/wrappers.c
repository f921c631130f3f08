// Written by `npm run generate` from api/.
#include "../arguments.h"
#include "../builds.h"
#include "../collect.h"
#include "../command-buffers.h"
#include "../enqueue.h"
#include "../entry.h"
#include "../lifetimes.h"
#include "../platforms.h"
#include "../reentry.h"
#include "../../core/objects/allocations.h"

static ALWAYS_INLINE cl_int trace_clGetPlatformIDs(clGetPlatformIDs_function real, cl_uint capacity, cl_platform_id *platforms, cl_uint *found) {
  struct call call;
  if (!call_enter(&call, FN_clGetPlatformIDs, NULL)) return real(capacity, platforms, found);
  call_start(&call);
  cl_int status_code = real(capacity, platforms, found);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetPlatformIDs ROUTED(cl_uint capacity, cl_platform_id *platforms, cl_uint *found) { clGetPlatformIDs_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetPlatformIDs, NULL, real); return UNLIKELY(bypass) ? bypass(capacity, platforms, found) : trace_clGetPlatformIDs(real, capacity, platforms, found); }
static COLD cl_int logged_clGetPlatformIDs ROUTED(cl_uint capacity, cl_platform_id *platforms, cl_uint *found) { void *real = ROUTE_TARGET; ENSURE_LENGTH(platforms, found); cl_int returned; void *values[] = {&capacity, &platforms, &found, &returned}; struct logged_call call = logged_call_begin(FN_clGetPlatformIDs, real, NULL, values); returned = CALL_ROUTED(routed_clGetPlatformIDs, real, capacity, platforms, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetPlatformIDs(cl_uint capacity, cl_platform_id *platforms, cl_uint *found) { clGetPlatformIDs_function real = LOAD(layer_targets[FN_clGetPlatformIDs]); if (LIKELY(writer.open_key == call_key(FN_clGetPlatformIDs, NULL) || writer.open_key == KEY_OWN_WORK)) return real(capacity, platforms, found); return CALL_ROUTED(routed_clGetPlatformIDs, real, capacity, platforms, found); }

static ALWAYS_INLINE cl_int trace_clGetPlatformInfo(clGetPlatformInfo_function real, cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetPlatformInfo, platform)) return real(platform, name, size, value, size_ret);
  call_start(&call);
  cl_int status_code = real(platform, name, size, value, size_ret);
  call_stop(&call);
  attribute_to_platform(&call, real, platform, status_code == CL_SUCCESS);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetPlatformInfo ROUTED(cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetPlatformInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetPlatformInfo, platform, real); return UNLIKELY(bypass) ? bypass(platform, name, size, value, size_ret) : trace_clGetPlatformInfo(real, platform, name, size, value, size_ret); }
static COLD cl_int logged_clGetPlatformInfo ROUTED(cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&platform, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetPlatformInfo, real, platform, values); returned = CALL_ROUTED(routed_clGetPlatformInfo, real, platform, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetPlatformInfo(cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetPlatformInfo_function real = LOAD(layer_targets[FN_clGetPlatformInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetPlatformInfo, platform) || writer.open_key == KEY_OWN_WORK)) return real(platform, name, size, value, size_ret); return CALL_ROUTED(routed_clGetPlatformInfo, real, platform, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clGetDeviceIDs ROUTED(cl_platform_id platform, cl_ulong type, cl_uint capacity, cl_device_id *devices, cl_uint *found) { clGetDeviceIDs_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetDeviceIDs, platform, real); return UNLIKELY(bypass) ? bypass(platform, type, capacity, devices, found) : trace_clGetDeviceIDs(real, platform, type, capacity, devices, found); }
static COLD cl_int logged_clGetDeviceIDs ROUTED(cl_platform_id platform, cl_ulong type, cl_uint capacity, cl_device_id *devices, cl_uint *found) { void *real = ROUTE_TARGET; ENSURE_LENGTH(devices, found); cl_int returned; void *values[] = {&platform, &type, &capacity, &devices, &found, &returned}; struct logged_call call = logged_call_begin(FN_clGetDeviceIDs, real, platform, values); returned = CALL_ROUTED(routed_clGetDeviceIDs, real, platform, type, capacity, devices, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetDeviceIDs(cl_platform_id platform, cl_ulong type, cl_uint capacity, cl_device_id *devices, cl_uint *found) { clGetDeviceIDs_function real = LOAD(layer_targets[FN_clGetDeviceIDs]); if (LIKELY(writer.open_key == call_key(FN_clGetDeviceIDs, platform) || writer.open_key == KEY_OWN_WORK)) return real(platform, type, capacity, devices, found); return CALL_ROUTED(routed_clGetDeviceIDs, real, platform, type, capacity, devices, found); }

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
static NEVER_INLINE cl_int routed_clGetDeviceInfo ROUTED(cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetDeviceInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetDeviceInfo, device, real); return UNLIKELY(bypass) ? bypass(device, name, size, value, size_ret) : trace_clGetDeviceInfo(real, device, name, size, value, size_ret); }
static COLD cl_int logged_clGetDeviceInfo ROUTED(cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&device, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetDeviceInfo, real, device, values); returned = CALL_ROUTED(routed_clGetDeviceInfo, real, device, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetDeviceInfo(cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetDeviceInfo_function real = LOAD(layer_targets[FN_clGetDeviceInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetDeviceInfo, device) || writer.open_key == KEY_OWN_WORK)) return real(device, name, size, value, size_ret); return CALL_ROUTED(routed_clGetDeviceInfo, real, device, name, size, value, size_ret); }

static NEVER_INLINE cl_context routed_clCreateContext ROUTED(const intptr_t *properties, cl_uint count, const cl_device_id *devices, context_notify notify, void *user, cl_int *errcode) { clCreateContext_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateContext, NULL, real); return UNLIKELY(bypass) ? bypass(properties, count, devices, notify, user, errcode) : trace_clCreateContext(real, properties, count, devices, notify, user, errcode); }
static COLD cl_context logged_clCreateContext ROUTED(const intptr_t *properties, cl_uint count, const cl_device_id *devices, context_notify notify, void *user, cl_int *errcode) { void *real = ROUTE_TARGET; cl_context returned; void *values[] = {&properties, &count, &devices, &notify, &user, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateContext, real, NULL, values); returned = CALL_ROUTED(routed_clCreateContext, real, properties, count, devices, notify, user, errcode); logged_call_end(&call, returned); return returned; }
static cl_context layered_clCreateContext(const intptr_t *properties, cl_uint count, const cl_device_id *devices, context_notify notify, void *user, cl_int *errcode) { clCreateContext_function real = LOAD(layer_targets[FN_clCreateContext]); if (LIKELY(writer.open_key == call_key(FN_clCreateContext, NULL) || writer.open_key == KEY_OWN_WORK)) return real(properties, count, devices, notify, user, errcode); return CALL_ROUTED(routed_clCreateContext, real, properties, count, devices, notify, user, errcode); }

static NEVER_INLINE cl_context routed_clCreateContextFromType ROUTED(const intptr_t *properties, cl_ulong type, context_notify notify, void *user, cl_int *errcode) { clCreateContextFromType_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateContextFromType, NULL, real); return UNLIKELY(bypass) ? bypass(properties, type, notify, user, errcode) : trace_clCreateContextFromType(real, properties, type, notify, user, errcode); }
static COLD cl_context logged_clCreateContextFromType ROUTED(const intptr_t *properties, cl_ulong type, context_notify notify, void *user, cl_int *errcode) { void *real = ROUTE_TARGET; cl_context returned; void *values[] = {&properties, &type, &notify, &user, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateContextFromType, real, NULL, values); returned = CALL_ROUTED(routed_clCreateContextFromType, real, properties, type, notify, user, errcode); logged_call_end(&call, returned); return returned; }
static cl_context layered_clCreateContextFromType(const intptr_t *properties, cl_ulong type, context_notify notify, void *user, cl_int *errcode) { clCreateContextFromType_function real = LOAD(layer_targets[FN_clCreateContextFromType]); if (LIKELY(writer.open_key == call_key(FN_clCreateContextFromType, NULL) || writer.open_key == KEY_OWN_WORK)) return real(properties, type, notify, user, errcode); return CALL_ROUTED(routed_clCreateContextFromType, real, properties, type, notify, user, errcode); }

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
static NEVER_INLINE cl_int routed_clRetainContext ROUTED(cl_context context) { clRetainContext_function real = ROUTE_TARGET, bypass = bypass_for(FN_clRetainContext, context, real); return UNLIKELY(bypass) ? bypass(context) : trace_clRetainContext(real, context); }
static COLD cl_int logged_clRetainContext ROUTED(cl_context context) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&context, &returned}; struct logged_call call = logged_call_begin(FN_clRetainContext, real, context, values); returned = CALL_ROUTED(routed_clRetainContext, real, context); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clRetainContext(cl_context context) { clRetainContext_function real = LOAD(layer_targets[FN_clRetainContext]); if (LIKELY(writer.open_key == call_key(FN_clRetainContext, context) || writer.open_key == KEY_OWN_WORK)) return real(context); return CALL_ROUTED(routed_clRetainContext, real, context); }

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
static NEVER_INLINE cl_int routed_clReleaseContext ROUTED(cl_context context) { clReleaseContext_function real = ROUTE_TARGET, bypass = bypass_for(FN_clReleaseContext, context, real); return UNLIKELY(bypass) ? bypass(context) : trace_clReleaseContext(real, context); }
static COLD cl_int logged_clReleaseContext ROUTED(cl_context context) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&context, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseContext, real, context, values); returned = CALL_ROUTED(routed_clReleaseContext, real, context); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clReleaseContext(cl_context context) { clReleaseContext_function real = LOAD(layer_targets[FN_clReleaseContext]); if (LIKELY(writer.open_key == call_key(FN_clReleaseContext, context) || writer.open_key == KEY_OWN_WORK)) return real(context); return CALL_ROUTED(routed_clReleaseContext, real, context); }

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
static NEVER_INLINE cl_int routed_clGetContextInfo ROUTED(cl_context context, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetContextInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetContextInfo, context, real); return UNLIKELY(bypass) ? bypass(context, name, size, value, size_ret) : trace_clGetContextInfo(real, context, name, size, value, size_ret); }
static COLD cl_int logged_clGetContextInfo ROUTED(cl_context context, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&context, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetContextInfo, real, context, values); returned = CALL_ROUTED(routed_clGetContextInfo, real, context, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetContextInfo(cl_context context, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetContextInfo_function real = LOAD(layer_targets[FN_clGetContextInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetContextInfo, context) || writer.open_key == KEY_OWN_WORK)) return real(context, name, size, value, size_ret); return CALL_ROUTED(routed_clGetContextInfo, real, context, name, size, value, size_ret); }

static NEVER_INLINE cl_command_queue routed_clCreateCommandQueue ROUTED(cl_context context, cl_device_id device, cl_ulong properties, cl_int *errcode) { clCreateCommandQueue_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateCommandQueue, context, real); return UNLIKELY(bypass) ? bypass(context, device, properties, errcode) : trace_clCreateCommandQueue(real, context, device, properties, errcode); }
static COLD cl_command_queue logged_clCreateCommandQueue ROUTED(cl_context context, cl_device_id device, cl_ulong properties, cl_int *errcode) { void *real = ROUTE_TARGET; cl_command_queue returned; void *values[] = {&context, &device, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateCommandQueue, real, context, values); returned = CALL_ROUTED(routed_clCreateCommandQueue, real, context, device, properties, errcode); logged_call_end(&call, returned); return returned; }
static cl_command_queue layered_clCreateCommandQueue(cl_context context, cl_device_id device, cl_ulong properties, cl_int *errcode) { clCreateCommandQueue_function real = LOAD(layer_targets[FN_clCreateCommandQueue]); if (LIKELY(writer.open_key == call_key(FN_clCreateCommandQueue, context) || writer.open_key == KEY_OWN_WORK)) return real(context, device, properties, errcode); return CALL_ROUTED(routed_clCreateCommandQueue, real, context, device, properties, errcode); }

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
static NEVER_INLINE cl_int routed_clRetainCommandQueue ROUTED(cl_command_queue queue) { clRetainCommandQueue_function real = ROUTE_TARGET, bypass = bypass_for(FN_clRetainCommandQueue, queue, real); return UNLIKELY(bypass) ? bypass(queue) : trace_clRetainCommandQueue(real, queue); }
static COLD cl_int logged_clRetainCommandQueue ROUTED(cl_command_queue queue) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &returned}; struct logged_call call = logged_call_begin(FN_clRetainCommandQueue, real, queue, values); returned = CALL_ROUTED(routed_clRetainCommandQueue, real, queue); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clRetainCommandQueue(cl_command_queue queue) { clRetainCommandQueue_function real = LOAD(layer_targets[FN_clRetainCommandQueue]); if (LIKELY(writer.open_key == call_key(FN_clRetainCommandQueue, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue); return CALL_ROUTED(routed_clRetainCommandQueue, real, queue); }

static NEVER_INLINE cl_int routed_clReleaseCommandQueue ROUTED(cl_command_queue queue) { clReleaseCommandQueue_function real = ROUTE_TARGET, bypass = bypass_for(FN_clReleaseCommandQueue, queue, real); return UNLIKELY(bypass) ? bypass(queue) : trace_clReleaseCommandQueue(real, queue); }
static COLD cl_int logged_clReleaseCommandQueue ROUTED(cl_command_queue queue) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseCommandQueue, real, queue, values); returned = CALL_ROUTED(routed_clReleaseCommandQueue, real, queue); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clReleaseCommandQueue(cl_command_queue queue) { clReleaseCommandQueue_function real = LOAD(layer_targets[FN_clReleaseCommandQueue]); if (LIKELY(writer.open_key == call_key(FN_clReleaseCommandQueue, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue); return CALL_ROUTED(routed_clReleaseCommandQueue, real, queue); }

static NEVER_INLINE cl_int routed_clGetCommandQueueInfo ROUTED(cl_command_queue queue, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetCommandQueueInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetCommandQueueInfo, queue, real); return UNLIKELY(bypass) ? bypass(queue, name, size, value, size_ret) : trace_clGetCommandQueueInfo(real, queue, name, size, value, size_ret); }
static COLD cl_int logged_clGetCommandQueueInfo ROUTED(cl_command_queue queue, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&queue, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetCommandQueueInfo, real, queue, values); returned = CALL_ROUTED(routed_clGetCommandQueueInfo, real, queue, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetCommandQueueInfo(cl_command_queue queue, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetCommandQueueInfo_function real = LOAD(layer_targets[FN_clGetCommandQueueInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetCommandQueueInfo, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, name, size, value, size_ret); return CALL_ROUTED(routed_clGetCommandQueueInfo, real, queue, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clSetCommandQueueProperty ROUTED(cl_command_queue queue, cl_ulong properties, cl_uint enable, cl_ulong *old_properties) { clSetCommandQueueProperty_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetCommandQueueProperty, queue, real); return UNLIKELY(bypass) ? bypass(queue, properties, enable, old_properties) : trace_clSetCommandQueueProperty(real, queue, properties, enable, old_properties); }
static COLD cl_int logged_clSetCommandQueueProperty ROUTED(cl_command_queue queue, cl_ulong properties, cl_uint enable, cl_ulong *old_properties) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &properties, &enable, &old_properties, &returned}; struct logged_call call = logged_call_begin(FN_clSetCommandQueueProperty, real, queue, values); returned = CALL_ROUTED(routed_clSetCommandQueueProperty, real, queue, properties, enable, old_properties); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetCommandQueueProperty(cl_command_queue queue, cl_ulong properties, cl_uint enable, cl_ulong *old_properties) { clSetCommandQueueProperty_function real = LOAD(layer_targets[FN_clSetCommandQueueProperty]); if (LIKELY(writer.open_key == call_key(FN_clSetCommandQueueProperty, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, properties, enable, old_properties); return CALL_ROUTED(routed_clSetCommandQueueProperty, real, queue, properties, enable, old_properties); }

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
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_buffer(object, &call, returned, flags, bytes, host));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateBuffer ROUTED(cl_context context, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { clCreateBuffer_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateBuffer, context, real); return UNLIKELY(bypass) ? bypass(context, flags, bytes, host, errcode) : trace_clCreateBuffer(real, context, flags, bytes, host, errcode); }
static COLD cl_mem logged_clCreateBuffer ROUTED(cl_context context, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &flags, &bytes, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateBuffer, real, context, values); returned = CALL_ROUTED(routed_clCreateBuffer, real, context, flags, bytes, host, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreateBuffer(cl_context context, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { clCreateBuffer_function real = LOAD(layer_targets[FN_clCreateBuffer]); if (LIKELY(writer.open_key == call_key(FN_clCreateBuffer, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, bytes, host, errcode); return CALL_ROUTED(routed_clCreateBuffer, real, context, flags, bytes, host, errcode); }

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
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_image_memory(object, &call, real, returned, flags, NULL, host));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateImage2D ROUTED(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t row, void *host, cl_int *errcode) { clCreateImage2D_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateImage2D, context, real); return UNLIKELY(bypass) ? bypass(context, flags, format, width, height, row, host, errcode) : trace_clCreateImage2D(real, context, flags, format, width, height, row, host, errcode); }
static COLD cl_mem logged_clCreateImage2D ROUTED(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t row, void *host, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &flags, &format, &width, &height, &row, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateImage2D, real, context, values); returned = CALL_ROUTED(routed_clCreateImage2D, real, context, flags, format, width, height, row, host, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreateImage2D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t row, void *host, cl_int *errcode) { clCreateImage2D_function real = LOAD(layer_targets[FN_clCreateImage2D]); if (LIKELY(writer.open_key == call_key(FN_clCreateImage2D, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, format, width, height, row, host, errcode); return CALL_ROUTED(routed_clCreateImage2D, real, context, flags, format, width, height, row, host, errcode); }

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
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_image_memory(object, &call, real, returned, flags, NULL, host));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateImage3D ROUTED(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t depth, size_t row, size_t slice, void *host, cl_int *errcode) { clCreateImage3D_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateImage3D, context, real); return UNLIKELY(bypass) ? bypass(context, flags, format, width, height, depth, row, slice, host, errcode) : trace_clCreateImage3D(real, context, flags, format, width, height, depth, row, slice, host, errcode); }
static COLD cl_mem logged_clCreateImage3D ROUTED(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t depth, size_t row, size_t slice, void *host, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &flags, &format, &width, &height, &depth, &row, &slice, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateImage3D, real, context, values); returned = CALL_ROUTED(routed_clCreateImage3D, real, context, flags, format, width, height, depth, row, slice, host, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreateImage3D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t depth, size_t row, size_t slice, void *host, cl_int *errcode) { clCreateImage3D_function real = LOAD(layer_targets[FN_clCreateImage3D]); if (LIKELY(writer.open_key == call_key(FN_clCreateImage3D, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, format, width, height, depth, row, slice, host, errcode); return CALL_ROUTED(routed_clCreateImage3D, real, context, flags, format, width, height, depth, row, slice, host, errcode); }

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
static NEVER_INLINE cl_int routed_clRetainMemObject ROUTED(cl_mem mem) { clRetainMemObject_function real = ROUTE_TARGET, bypass = bypass_for(FN_clRetainMemObject, mem, real); return UNLIKELY(bypass) ? bypass(mem) : trace_clRetainMemObject(real, mem); }
static COLD cl_int logged_clRetainMemObject ROUTED(cl_mem mem) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&mem, &returned}; struct logged_call call = logged_call_begin(FN_clRetainMemObject, real, mem, values); returned = CALL_ROUTED(routed_clRetainMemObject, real, mem); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clRetainMemObject(cl_mem mem) { clRetainMemObject_function real = LOAD(layer_targets[FN_clRetainMemObject]); if (LIKELY(writer.open_key == call_key(FN_clRetainMemObject, mem) || writer.open_key == KEY_OWN_WORK)) return real(mem); return CALL_ROUTED(routed_clRetainMemObject, real, mem); }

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
static NEVER_INLINE cl_int routed_clReleaseMemObject ROUTED(cl_mem mem) { clReleaseMemObject_function real = ROUTE_TARGET, bypass = bypass_for(FN_clReleaseMemObject, mem, real); return UNLIKELY(bypass) ? bypass(mem) : trace_clReleaseMemObject(real, mem); }
static COLD cl_int logged_clReleaseMemObject ROUTED(cl_mem mem) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&mem, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseMemObject, real, mem, values); returned = CALL_ROUTED(routed_clReleaseMemObject, real, mem); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clReleaseMemObject(cl_mem mem) { clReleaseMemObject_function real = LOAD(layer_targets[FN_clReleaseMemObject]); if (LIKELY(writer.open_key == call_key(FN_clReleaseMemObject, mem) || writer.open_key == KEY_OWN_WORK)) return real(mem); return CALL_ROUTED(routed_clReleaseMemObject, real, mem); }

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
static NEVER_INLINE cl_int routed_clGetSupportedImageFormats ROUTED(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_image_format *formats, cl_uint *found) { clGetSupportedImageFormats_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetSupportedImageFormats, context, real); return UNLIKELY(bypass) ? bypass(context, flags, type, capacity, formats, found) : trace_clGetSupportedImageFormats(real, context, flags, type, capacity, formats, found); }
static COLD cl_int logged_clGetSupportedImageFormats ROUTED(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_image_format *formats, cl_uint *found) { void *real = ROUTE_TARGET; ENSURE_LENGTH(formats, found); cl_int returned; void *values[] = {&context, &flags, &type, &capacity, &formats, &found, &returned}; struct logged_call call = logged_call_begin(FN_clGetSupportedImageFormats, real, context, values); returned = CALL_ROUTED(routed_clGetSupportedImageFormats, real, context, flags, type, capacity, formats, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetSupportedImageFormats(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_image_format *formats, cl_uint *found) { clGetSupportedImageFormats_function real = LOAD(layer_targets[FN_clGetSupportedImageFormats]); if (LIKELY(writer.open_key == call_key(FN_clGetSupportedImageFormats, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, type, capacity, formats, found); return CALL_ROUTED(routed_clGetSupportedImageFormats, real, context, flags, type, capacity, formats, found); }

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
static NEVER_INLINE cl_int routed_clGetMemObjectInfo ROUTED(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetMemObjectInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetMemObjectInfo, mem, real); return UNLIKELY(bypass) ? bypass(mem, name, size, value, size_ret) : trace_clGetMemObjectInfo(real, mem, name, size, value, size_ret); }
static COLD cl_int logged_clGetMemObjectInfo ROUTED(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&mem, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetMemObjectInfo, real, mem, values); returned = CALL_ROUTED(routed_clGetMemObjectInfo, real, mem, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetMemObjectInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetMemObjectInfo_function real = LOAD(layer_targets[FN_clGetMemObjectInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetMemObjectInfo, mem) || writer.open_key == KEY_OWN_WORK)) return real(mem, name, size, value, size_ret); return CALL_ROUTED(routed_clGetMemObjectInfo, real, mem, name, size, value, size_ret); }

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
static NEVER_INLINE cl_int routed_clGetImageInfo ROUTED(cl_mem image, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetImageInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetImageInfo, image, real); return UNLIKELY(bypass) ? bypass(image, name, size, value, size_ret) : trace_clGetImageInfo(real, image, name, size, value, size_ret); }
static COLD cl_int logged_clGetImageInfo ROUTED(cl_mem image, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&image, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetImageInfo, real, image, values); returned = CALL_ROUTED(routed_clGetImageInfo, real, image, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetImageInfo(cl_mem image, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetImageInfo_function real = LOAD(layer_targets[FN_clGetImageInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetImageInfo, image) || writer.open_key == KEY_OWN_WORK)) return real(image, name, size, value, size_ret); return CALL_ROUTED(routed_clGetImageInfo, real, image, name, size, value, size_ret); }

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
static NEVER_INLINE cl_sampler routed_clCreateSampler ROUTED(cl_context context, cl_uint normalized, cl_uint addressing, cl_uint filter, cl_int *errcode) { clCreateSampler_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateSampler, context, real); return UNLIKELY(bypass) ? bypass(context, normalized, addressing, filter, errcode) : trace_clCreateSampler(real, context, normalized, addressing, filter, errcode); }
static COLD cl_sampler logged_clCreateSampler ROUTED(cl_context context, cl_uint normalized, cl_uint addressing, cl_uint filter, cl_int *errcode) { void *real = ROUTE_TARGET; cl_sampler returned; void *values[] = {&context, &normalized, &addressing, &filter, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateSampler, real, context, values); returned = CALL_ROUTED(routed_clCreateSampler, real, context, normalized, addressing, filter, errcode); logged_call_end(&call, returned); return returned; }
static cl_sampler layered_clCreateSampler(cl_context context, cl_uint normalized, cl_uint addressing, cl_uint filter, cl_int *errcode) { clCreateSampler_function real = LOAD(layer_targets[FN_clCreateSampler]); if (LIKELY(writer.open_key == call_key(FN_clCreateSampler, context) || writer.open_key == KEY_OWN_WORK)) return real(context, normalized, addressing, filter, errcode); return CALL_ROUTED(routed_clCreateSampler, real, context, normalized, addressing, filter, errcode); }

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
static NEVER_INLINE cl_int routed_clRetainSampler ROUTED(cl_sampler sampler) { clRetainSampler_function real = ROUTE_TARGET, bypass = bypass_for(FN_clRetainSampler, sampler, real); return UNLIKELY(bypass) ? bypass(sampler) : trace_clRetainSampler(real, sampler); }
static COLD cl_int logged_clRetainSampler ROUTED(cl_sampler sampler) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&sampler, &returned}; struct logged_call call = logged_call_begin(FN_clRetainSampler, real, sampler, values); returned = CALL_ROUTED(routed_clRetainSampler, real, sampler); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clRetainSampler(cl_sampler sampler) { clRetainSampler_function real = LOAD(layer_targets[FN_clRetainSampler]); if (LIKELY(writer.open_key == call_key(FN_clRetainSampler, sampler) || writer.open_key == KEY_OWN_WORK)) return real(sampler); return CALL_ROUTED(routed_clRetainSampler, real, sampler); }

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
static NEVER_INLINE cl_int routed_clReleaseSampler ROUTED(cl_sampler sampler) { clReleaseSampler_function real = ROUTE_TARGET, bypass = bypass_for(FN_clReleaseSampler, sampler, real); return UNLIKELY(bypass) ? bypass(sampler) : trace_clReleaseSampler(real, sampler); }
static COLD cl_int logged_clReleaseSampler ROUTED(cl_sampler sampler) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&sampler, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseSampler, real, sampler, values); returned = CALL_ROUTED(routed_clReleaseSampler, real, sampler); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clReleaseSampler(cl_sampler sampler) { clReleaseSampler_function real = LOAD(layer_targets[FN_clReleaseSampler]); if (LIKELY(writer.open_key == call_key(FN_clReleaseSampler, sampler) || writer.open_key == KEY_OWN_WORK)) return real(sampler); return CALL_ROUTED(routed_clReleaseSampler, real, sampler); }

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
static NEVER_INLINE cl_int routed_clGetSamplerInfo ROUTED(cl_sampler sampler, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetSamplerInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetSamplerInfo, sampler, real); return UNLIKELY(bypass) ? bypass(sampler, name, size, value, size_ret) : trace_clGetSamplerInfo(real, sampler, name, size, value, size_ret); }
static COLD cl_int logged_clGetSamplerInfo ROUTED(cl_sampler sampler, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&sampler, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetSamplerInfo, real, sampler, values); returned = CALL_ROUTED(routed_clGetSamplerInfo, real, sampler, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetSamplerInfo(cl_sampler sampler, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetSamplerInfo_function real = LOAD(layer_targets[FN_clGetSamplerInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetSamplerInfo, sampler) || writer.open_key == KEY_OWN_WORK)) return real(sampler, name, size, value, size_ret); return CALL_ROUTED(routed_clGetSamplerInfo, real, sampler, name, size, value, size_ret); }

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
static NEVER_INLINE cl_program routed_clCreateProgramWithSource ROUTED(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode) { clCreateProgramWithSource_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateProgramWithSource, context, real); return UNLIKELY(bypass) ? bypass(context, count, strings, lengths, errcode) : trace_clCreateProgramWithSource(real, context, count, strings, lengths, errcode); }
static COLD cl_program logged_clCreateProgramWithSource ROUTED(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode) { void *real = ROUTE_TARGET; cl_program returned; void *values[] = {&context, &count, &strings, &lengths, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateProgramWithSource, real, context, values); returned = CALL_ROUTED(routed_clCreateProgramWithSource, real, context, count, strings, lengths, errcode); logged_call_end(&call, returned); return returned; }
static cl_program layered_clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode) { clCreateProgramWithSource_function real = LOAD(layer_targets[FN_clCreateProgramWithSource]); if (LIKELY(writer.open_key == call_key(FN_clCreateProgramWithSource, context) || writer.open_key == KEY_OWN_WORK)) return real(context, count, strings, lengths, errcode); return CALL_ROUTED(routed_clCreateProgramWithSource, real, context, count, strings, lengths, errcode); }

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
static NEVER_INLINE cl_program routed_clCreateProgramWithBinary ROUTED(cl_context context, cl_uint count, const cl_device_id *devices, const size_t *lengths, const unsigned char **binaries, cl_int *statuses, cl_int *errcode) { clCreateProgramWithBinary_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateProgramWithBinary, context, real); return UNLIKELY(bypass) ? bypass(context, count, devices, lengths, binaries, statuses, errcode) : trace_clCreateProgramWithBinary(real, context, count, devices, lengths, binaries, statuses, errcode); }
static COLD cl_program logged_clCreateProgramWithBinary ROUTED(cl_context context, cl_uint count, const cl_device_id *devices, const size_t *lengths, const unsigned char **binaries, cl_int *statuses, cl_int *errcode) { void *real = ROUTE_TARGET; cl_program returned; void *values[] = {&context, &count, &devices, &lengths, &binaries, &statuses, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateProgramWithBinary, real, context, values); returned = CALL_ROUTED(routed_clCreateProgramWithBinary, real, context, count, devices, lengths, binaries, statuses, errcode); logged_call_end(&call, returned); return returned; }
static cl_program layered_clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id *devices, const size_t *lengths, const unsigned char **binaries, cl_int *statuses, cl_int *errcode) { clCreateProgramWithBinary_function real = LOAD(layer_targets[FN_clCreateProgramWithBinary]); if (LIKELY(writer.open_key == call_key(FN_clCreateProgramWithBinary, context) || writer.open_key == KEY_OWN_WORK)) return real(context, count, devices, lengths, binaries, statuses, errcode); return CALL_ROUTED(routed_clCreateProgramWithBinary, real, context, count, devices, lengths, binaries, statuses, errcode); }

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
static NEVER_INLINE cl_int routed_clRetainProgram ROUTED(cl_program program) { clRetainProgram_function real = ROUTE_TARGET, bypass = bypass_for(FN_clRetainProgram, program, real); return UNLIKELY(bypass) ? bypass(program) : trace_clRetainProgram(real, program); }
static COLD cl_int logged_clRetainProgram ROUTED(cl_program program) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&program, &returned}; struct logged_call call = logged_call_begin(FN_clRetainProgram, real, program, values); returned = CALL_ROUTED(routed_clRetainProgram, real, program); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clRetainProgram(cl_program program) { clRetainProgram_function real = LOAD(layer_targets[FN_clRetainProgram]); if (LIKELY(writer.open_key == call_key(FN_clRetainProgram, program) || writer.open_key == KEY_OWN_WORK)) return real(program); return CALL_ROUTED(routed_clRetainProgram, real, program); }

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
static NEVER_INLINE cl_int routed_clReleaseProgram ROUTED(cl_program program) { clReleaseProgram_function real = ROUTE_TARGET, bypass = bypass_for(FN_clReleaseProgram, program, real); return UNLIKELY(bypass) ? bypass(program) : trace_clReleaseProgram(real, program); }
static COLD cl_int logged_clReleaseProgram ROUTED(cl_program program) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&program, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseProgram, real, program, values); returned = CALL_ROUTED(routed_clReleaseProgram, real, program); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clReleaseProgram(cl_program program) { clReleaseProgram_function real = LOAD(layer_targets[FN_clReleaseProgram]); if (LIKELY(writer.open_key == call_key(FN_clReleaseProgram, program) || writer.open_key == KEY_OWN_WORK)) return real(program); return CALL_ROUTED(routed_clReleaseProgram, real, program); }

static NEVER_INLINE cl_int routed_clBuildProgram ROUTED(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, program_notify notify, void *user) { clBuildProgram_function real = ROUTE_TARGET, bypass = bypass_for(FN_clBuildProgram, program, real); return UNLIKELY(bypass) ? bypass(program, count, devices, options, notify, user) : trace_clBuildProgram(real, program, count, devices, options, notify, user); }
static COLD cl_int logged_clBuildProgram ROUTED(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, program_notify notify, void *user) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&program, &count, &devices, &options, &notify, &user, &returned}; struct logged_call call = logged_call_begin(FN_clBuildProgram, real, program, values); returned = CALL_ROUTED(routed_clBuildProgram, real, program, count, devices, options, notify, user); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, program_notify notify, void *user) { clBuildProgram_function real = LOAD(layer_targets[FN_clBuildProgram]); if (LIKELY(writer.open_key == call_key(FN_clBuildProgram, program) || writer.open_key == KEY_OWN_WORK)) return real(program, count, devices, options, notify, user); return CALL_ROUTED(routed_clBuildProgram, real, program, count, devices, options, notify, user); }

static ALWAYS_INLINE cl_int trace_clUnloadCompiler(clUnloadCompiler_function real) {
  struct call call;
  if (!call_enter(&call, FN_clUnloadCompiler, NULL)) return real();
  call_start(&call);
  cl_int status_code = real();
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clUnloadCompiler ROUTED() { clUnloadCompiler_function real = ROUTE_TARGET, bypass = bypass_for(FN_clUnloadCompiler, NULL, real); return UNLIKELY(bypass) ? bypass() : trace_clUnloadCompiler(real); }
static COLD cl_int logged_clUnloadCompiler ROUTED() { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&returned}; struct logged_call call = logged_call_begin(FN_clUnloadCompiler, real, NULL, values); returned = CALL_ROUTED(routed_clUnloadCompiler, real); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clUnloadCompiler(void) { clUnloadCompiler_function real = LOAD(layer_targets[FN_clUnloadCompiler]); if (LIKELY(writer.open_key == call_key(FN_clUnloadCompiler, NULL) || writer.open_key == KEY_OWN_WORK)) return real(); return CALL_ROUTED(routed_clUnloadCompiler, real); }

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
static NEVER_INLINE cl_int routed_clGetProgramInfo ROUTED(cl_program program, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetProgramInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetProgramInfo, program, real); return UNLIKELY(bypass) ? bypass(program, name, size, value, size_ret) : trace_clGetProgramInfo(real, program, name, size, value, size_ret); }
static COLD cl_int logged_clGetProgramInfo ROUTED(cl_program program, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&program, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetProgramInfo, real, program, values); returned = CALL_ROUTED(routed_clGetProgramInfo, real, program, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetProgramInfo(cl_program program, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetProgramInfo_function real = LOAD(layer_targets[FN_clGetProgramInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetProgramInfo, program) || writer.open_key == KEY_OWN_WORK)) return real(program, name, size, value, size_ret); return CALL_ROUTED(routed_clGetProgramInfo, real, program, name, size, value, size_ret); }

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
static NEVER_INLINE cl_int routed_clGetProgramBuildInfo ROUTED(cl_program program, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetProgramBuildInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetProgramBuildInfo, program, real); return UNLIKELY(bypass) ? bypass(program, device, name, size, value, size_ret) : trace_clGetProgramBuildInfo(real, program, device, name, size, value, size_ret); }
static COLD cl_int logged_clGetProgramBuildInfo ROUTED(cl_program program, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&program, &device, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetProgramBuildInfo, real, program, values); returned = CALL_ROUTED(routed_clGetProgramBuildInfo, real, program, device, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetProgramBuildInfo_function real = LOAD(layer_targets[FN_clGetProgramBuildInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetProgramBuildInfo, program) || writer.open_key == KEY_OWN_WORK)) return real(program, device, name, size, value, size_ret); return CALL_ROUTED(routed_clGetProgramBuildInfo, real, program, device, name, size, value, size_ret); }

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
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_new_kernel(&call, real, program, returned, name));
  return returned;
}
static NEVER_INLINE cl_kernel routed_clCreateKernel ROUTED(cl_program program, const char *name, cl_int *errcode) { clCreateKernel_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateKernel, program, real); return UNLIKELY(bypass) ? bypass(program, name, errcode) : trace_clCreateKernel(real, program, name, errcode); }
static COLD cl_kernel logged_clCreateKernel ROUTED(cl_program program, const char *name, cl_int *errcode) { void *real = ROUTE_TARGET; cl_kernel returned; void *values[] = {&program, &name, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateKernel, real, program, values); returned = CALL_ROUTED(routed_clCreateKernel, real, program, name, errcode); logged_call_end(&call, returned); return returned; }
static cl_kernel layered_clCreateKernel(cl_program program, const char *name, cl_int *errcode) { clCreateKernel_function real = LOAD(layer_targets[FN_clCreateKernel]); if (LIKELY(writer.open_key == call_key(FN_clCreateKernel, program) || writer.open_key == KEY_OWN_WORK)) return real(program, name, errcode); return CALL_ROUTED(routed_clCreateKernel, real, program, name, errcode); }

static NEVER_INLINE cl_int routed_clCreateKernelsInProgram ROUTED(cl_program program, cl_uint capacity, cl_kernel *kernels, cl_uint *found) { clCreateKernelsInProgram_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateKernelsInProgram, program, real); return UNLIKELY(bypass) ? bypass(program, capacity, kernels, found) : trace_clCreateKernelsInProgram(real, program, capacity, kernels, found); }
static COLD cl_int logged_clCreateKernelsInProgram ROUTED(cl_program program, cl_uint capacity, cl_kernel *kernels, cl_uint *found) { void *real = ROUTE_TARGET; ENSURE_LENGTH(kernels, found); cl_int returned; void *values[] = {&program, &capacity, &kernels, &found, &returned}; struct logged_call call = logged_call_begin(FN_clCreateKernelsInProgram, real, program, values); returned = CALL_ROUTED(routed_clCreateKernelsInProgram, real, program, capacity, kernels, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clCreateKernelsInProgram(cl_program program, cl_uint capacity, cl_kernel *kernels, cl_uint *found) { clCreateKernelsInProgram_function real = LOAD(layer_targets[FN_clCreateKernelsInProgram]); if (LIKELY(writer.open_key == call_key(FN_clCreateKernelsInProgram, program) || writer.open_key == KEY_OWN_WORK)) return real(program, capacity, kernels, found); return CALL_ROUTED(routed_clCreateKernelsInProgram, real, program, capacity, kernels, found); }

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
static NEVER_INLINE cl_int routed_clRetainKernel ROUTED(cl_kernel kernel) { clRetainKernel_function real = ROUTE_TARGET, bypass = bypass_for(FN_clRetainKernel, kernel, real); return UNLIKELY(bypass) ? bypass(kernel) : trace_clRetainKernel(real, kernel); }
static COLD cl_int logged_clRetainKernel ROUTED(cl_kernel kernel) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&kernel, &returned}; struct logged_call call = logged_call_begin(FN_clRetainKernel, real, kernel, values); returned = CALL_ROUTED(routed_clRetainKernel, real, kernel); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clRetainKernel(cl_kernel kernel) { clRetainKernel_function real = LOAD(layer_targets[FN_clRetainKernel]); if (LIKELY(writer.open_key == call_key(FN_clRetainKernel, kernel) || writer.open_key == KEY_OWN_WORK)) return real(kernel); return CALL_ROUTED(routed_clRetainKernel, real, kernel); }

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
static NEVER_INLINE cl_int routed_clReleaseKernel ROUTED(cl_kernel kernel) { clReleaseKernel_function real = ROUTE_TARGET, bypass = bypass_for(FN_clReleaseKernel, kernel, real); return UNLIKELY(bypass) ? bypass(kernel) : trace_clReleaseKernel(real, kernel); }
static COLD cl_int logged_clReleaseKernel ROUTED(cl_kernel kernel) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&kernel, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseKernel, real, kernel, values); returned = CALL_ROUTED(routed_clReleaseKernel, real, kernel); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clReleaseKernel(cl_kernel kernel) { clReleaseKernel_function real = LOAD(layer_targets[FN_clReleaseKernel]); if (LIKELY(writer.open_key == call_key(FN_clReleaseKernel, kernel) || writer.open_key == KEY_OWN_WORK)) return real(kernel); return CALL_ROUTED(routed_clReleaseKernel, real, kernel); }

static ALWAYS_INLINE cl_int trace_clSetKernelArg(clSetKernelArg_function real, cl_kernel kernel, cl_uint index, size_t size, const void *value) {
  struct call call;
  if (!call_enter(&call, FN_clSetKernelArg, kernel)) return real(kernel, index, size, value);
  struct object *object = act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, index, size, value);
  call_stop(&call);
  call_write(&call, status_code);
  if (UNLIKELY(!value) && status_code == CL_SUCCESS) AS_OWN_WORK(note_local_argument(object, index, size));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_argument(real, kernel, index, size, value));
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetKernelArg ROUTED(cl_kernel kernel, cl_uint index, size_t size, const void *value) { clSetKernelArg_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetKernelArg, kernel, real); return UNLIKELY(bypass) ? bypass(kernel, index, size, value) : trace_clSetKernelArg(real, kernel, index, size, value); }
static COLD cl_int logged_clSetKernelArg ROUTED(cl_kernel kernel, cl_uint index, size_t size, const void *value) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&kernel, &index, &size, &value, &returned}; struct logged_call call = logged_call_begin(FN_clSetKernelArg, real, kernel, values); returned = CALL_ROUTED(routed_clSetKernelArg, real, kernel, index, size, value); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value) { clSetKernelArg_function real = LOAD(layer_targets[FN_clSetKernelArg]); if (LIKELY(writer.open_key == call_key(FN_clSetKernelArg, kernel) || writer.open_key == KEY_OWN_WORK)) return real(kernel, index, size, value); return CALL_ROUTED(routed_clSetKernelArg, real, kernel, index, size, value); }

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
static NEVER_INLINE cl_int routed_clGetKernelInfo ROUTED(cl_kernel kernel, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetKernelInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetKernelInfo, kernel, real); return UNLIKELY(bypass) ? bypass(kernel, name, size, value, size_ret) : trace_clGetKernelInfo(real, kernel, name, size, value, size_ret); }
static COLD cl_int logged_clGetKernelInfo ROUTED(cl_kernel kernel, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&kernel, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelInfo, real, kernel, values); returned = CALL_ROUTED(routed_clGetKernelInfo, real, kernel, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetKernelInfo(cl_kernel kernel, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetKernelInfo_function real = LOAD(layer_targets[FN_clGetKernelInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetKernelInfo, kernel) || writer.open_key == KEY_OWN_WORK)) return real(kernel, name, size, value, size_ret); return CALL_ROUTED(routed_clGetKernelInfo, real, kernel, name, size, value, size_ret); }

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
static NEVER_INLINE cl_int routed_clGetKernelWorkGroupInfo ROUTED(cl_kernel kernel, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetKernelWorkGroupInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetKernelWorkGroupInfo, kernel, real); return UNLIKELY(bypass) ? bypass(kernel, device, name, size, value, size_ret) : trace_clGetKernelWorkGroupInfo(real, kernel, device, name, size, value, size_ret); }
static COLD cl_int logged_clGetKernelWorkGroupInfo ROUTED(cl_kernel kernel, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&kernel, &device, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelWorkGroupInfo, real, kernel, values); returned = CALL_ROUTED(routed_clGetKernelWorkGroupInfo, real, kernel, device, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetKernelWorkGroupInfo_function real = LOAD(layer_targets[FN_clGetKernelWorkGroupInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetKernelWorkGroupInfo, kernel) || writer.open_key == KEY_OWN_WORK)) return real(kernel, device, name, size, value, size_ret); return CALL_ROUTED(routed_clGetKernelWorkGroupInfo, real, kernel, device, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clWaitForEvents ROUTED(cl_uint count, const cl_event *events) { clWaitForEvents_function real = ROUTE_TARGET, bypass = bypass_for(FN_clWaitForEvents, NULL, real); return UNLIKELY(bypass) ? bypass(count, events) : trace_clWaitForEvents(real, count, events); }
static COLD cl_int logged_clWaitForEvents ROUTED(cl_uint count, const cl_event *events) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&count, &events, &returned}; struct logged_call call = logged_call_begin(FN_clWaitForEvents, real, NULL, values); returned = CALL_ROUTED(routed_clWaitForEvents, real, count, events); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clWaitForEvents(cl_uint count, const cl_event *events) { clWaitForEvents_function real = LOAD(layer_targets[FN_clWaitForEvents]); if (LIKELY(writer.open_key == call_key(FN_clWaitForEvents, NULL) || writer.open_key == KEY_OWN_WORK)) return real(count, events); return CALL_ROUTED(routed_clWaitForEvents, real, count, events); }

static NEVER_INLINE cl_int routed_clGetEventInfo ROUTED(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetEventInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetEventInfo, event, real); return UNLIKELY(bypass) ? bypass(event, name, size, value, size_ret) : trace_clGetEventInfo(real, event, name, size, value, size_ret); }
static COLD cl_int logged_clGetEventInfo ROUTED(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&event, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetEventInfo, real, event, values); returned = CALL_ROUTED(routed_clGetEventInfo, real, event, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetEventInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetEventInfo_function real = LOAD(layer_targets[FN_clGetEventInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetEventInfo, event) || writer.open_key == KEY_OWN_WORK)) return real(event, name, size, value, size_ret); return CALL_ROUTED(routed_clGetEventInfo, real, event, name, size, value, size_ret); }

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
static NEVER_INLINE cl_int routed_clRetainEvent ROUTED(cl_event event) { clRetainEvent_function real = ROUTE_TARGET, bypass = bypass_for(FN_clRetainEvent, event, real); return UNLIKELY(bypass) ? bypass(event) : trace_clRetainEvent(real, event); }
static COLD cl_int logged_clRetainEvent ROUTED(cl_event event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&event, &returned}; struct logged_call call = logged_call_begin(FN_clRetainEvent, real, event, values); returned = CALL_ROUTED(routed_clRetainEvent, real, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clRetainEvent(cl_event event) { clRetainEvent_function real = LOAD(layer_targets[FN_clRetainEvent]); if (LIKELY(writer.open_key == call_key(FN_clRetainEvent, event) || writer.open_key == KEY_OWN_WORK)) return real(event); return CALL_ROUTED(routed_clRetainEvent, real, event); }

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
static NEVER_INLINE cl_int routed_clReleaseEvent ROUTED(cl_event event) { clReleaseEvent_function real = ROUTE_TARGET, bypass = bypass_for(FN_clReleaseEvent, event, real); return UNLIKELY(bypass) ? bypass(event) : trace_clReleaseEvent(real, event); }
static COLD cl_int logged_clReleaseEvent ROUTED(cl_event event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&event, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseEvent, real, event, values); returned = CALL_ROUTED(routed_clReleaseEvent, real, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clReleaseEvent(cl_event event) { clReleaseEvent_function real = LOAD(layer_targets[FN_clReleaseEvent]); if (LIKELY(writer.open_key == call_key(FN_clReleaseEvent, event) || writer.open_key == KEY_OWN_WORK)) return real(event); return CALL_ROUTED(routed_clReleaseEvent, real, event); }

static NEVER_INLINE cl_int routed_clGetEventProfilingInfo ROUTED(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetEventProfilingInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetEventProfilingInfo, event, real); return UNLIKELY(bypass) ? bypass(event, name, size, value, size_ret) : trace_clGetEventProfilingInfo(real, event, name, size, value, size_ret); }
static COLD cl_int logged_clGetEventProfilingInfo ROUTED(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&event, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetEventProfilingInfo, real, event, values); returned = CALL_ROUTED(routed_clGetEventProfilingInfo, real, event, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetEventProfilingInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetEventProfilingInfo_function real = LOAD(layer_targets[FN_clGetEventProfilingInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetEventProfilingInfo, event) || writer.open_key == KEY_OWN_WORK)) return real(event, name, size, value, size_ret); return CALL_ROUTED(routed_clGetEventProfilingInfo, real, event, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clFlush ROUTED(cl_command_queue queue) { clFlush_function real = ROUTE_TARGET, bypass = bypass_for(FN_clFlush, queue, real); return UNLIKELY(bypass) ? bypass(queue) : trace_clFlush(real, queue); }
static COLD cl_int logged_clFlush ROUTED(cl_command_queue queue) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &returned}; struct logged_call call = logged_call_begin(FN_clFlush, real, queue, values); returned = CALL_ROUTED(routed_clFlush, real, queue); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clFlush(cl_command_queue queue) { clFlush_function real = LOAD(layer_targets[FN_clFlush]); if (LIKELY(writer.open_key == call_key(FN_clFlush, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue); return CALL_ROUTED(routed_clFlush, real, queue); }

static NEVER_INLINE cl_int routed_clFinish ROUTED(cl_command_queue queue) { clFinish_function real = ROUTE_TARGET, bypass = bypass_for(FN_clFinish, queue, real); return UNLIKELY(bypass) ? bypass(queue) : trace_clFinish(real, queue); }
static COLD cl_int logged_clFinish ROUTED(cl_command_queue queue) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &returned}; struct logged_call call = logged_call_begin(FN_clFinish, real, queue, values); returned = CALL_ROUTED(routed_clFinish, real, queue); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clFinish(cl_command_queue queue) { clFinish_function real = LOAD(layer_targets[FN_clFinish]); if (LIKELY(writer.open_key == call_key(FN_clFinish, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue); return CALL_ROUTED(routed_clFinish, real, queue); }

static ALWAYS_INLINE cl_int trace_clEnqueueReadBuffer(clEnqueueReadBuffer_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReadBuffer, queue)) return real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){.bytes = bytes}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_copy(&enqueue, place_of(mem), place_at(host), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_download(host, bytes, blocking));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReadBuffer ROUTED(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReadBuffer_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueReadBuffer, queue, real); return UNLIKELY(bypass) ? bypass(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event) : trace_clEnqueueReadBuffer(real, queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReadBuffer ROUTED(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &mem, &blocking, &offset, &bytes, &host, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReadBuffer, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueReadBuffer, real, queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueReadBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReadBuffer_function real = LOAD(layer_targets[FN_clEnqueueReadBuffer]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueReadBuffer, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueReadBuffer, real, queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueWriteBuffer(clEnqueueWriteBuffer_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWriteBuffer, queue)) return real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){.bytes = bytes}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_copy(&enqueue, place_at(host), place_of(mem), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_write(&enqueue.call, mem, offset, watched_copy(host, bytes, blocking)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWriteBuffer ROUTED(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueWriteBuffer_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueWriteBuffer, queue, real); return UNLIKELY(bypass) ? bypass(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event) : trace_clEnqueueWriteBuffer(real, queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueWriteBuffer ROUTED(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &mem, &blocking, &offset, &bytes, &host, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueWriteBuffer, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueWriteBuffer, real, queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueWriteBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueWriteBuffer_function real = LOAD(layer_targets[FN_clEnqueueWriteBuffer]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueWriteBuffer, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueWriteBuffer, real, queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyBuffer(clEnqueueCopyBuffer_function real, cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyBuffer, queue)) return real(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){.bytes = bytes}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_copy(&enqueue, place_of(from), place_of(to), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyBuffer ROUTED(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyBuffer_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueCopyBuffer, queue, real); return UNLIKELY(bypass) ? bypass(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event) : trace_clEnqueueCopyBuffer(real, queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueCopyBuffer ROUTED(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &from, &to, &from_offset, &to_offset, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueCopyBuffer, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueCopyBuffer, real, queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyBuffer_function real = LOAD(layer_targets[FN_clEnqueueCopyBuffer]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueCopyBuffer, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueCopyBuffer, real, queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueReadImage(clEnqueueReadImage_function real, cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReadImage, queue)) return real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_copy(&enqueue, place_of(image), place_at(host), image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_download(host, extent_of(NULL, region, 16, row, slice), blocking));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReadImage ROUTED(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReadImage_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueReadImage, queue, real); return UNLIKELY(bypass) ? bypass(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event) : trace_clEnqueueReadImage(real, queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReadImage ROUTED(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &image, &blocking, &origin, &region, &row, &slice, &host, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReadImage, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueReadImage, real, queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueReadImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReadImage_function real = LOAD(layer_targets[FN_clEnqueueReadImage]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueReadImage, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueReadImage, real, queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueWriteImage(clEnqueueWriteImage_function real, cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWriteImage, queue)) return real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_copy(&enqueue, place_at(host), place_of(image), image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(image));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWriteImage ROUTED(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueWriteImage_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueWriteImage, queue, real); return UNLIKELY(bypass) ? bypass(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event) : trace_clEnqueueWriteImage(real, queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueWriteImage ROUTED(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &image, &blocking, &origin, &region, &row, &slice, &host, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueWriteImage, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueWriteImage, real, queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueWriteImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueWriteImage_function real = LOAD(layer_targets[FN_clEnqueueWriteImage]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueWriteImage, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueWriteImage, real, queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyImage(clEnqueueCopyImage_function real, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyImage, queue)) return real(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_copy(&enqueue, place_of(image), place_of(to), image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyImage ROUTED(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyImage_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueCopyImage, queue, real); return UNLIKELY(bypass) ? bypass(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event) : trace_clEnqueueCopyImage(real, queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueCopyImage ROUTED(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &image, &to, &from_origin, &to_origin, &region, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueCopyImage, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueCopyImage, real, queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueCopyImage(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyImage_function real = LOAD(layer_targets[FN_clEnqueueCopyImage]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueCopyImage, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueCopyImage, real, queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyImageToBuffer(clEnqueueCopyImageToBuffer_function real, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyImageToBuffer, queue)) return real(queue, image, to, origin, region, offset, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, to, origin, region, offset, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_copy(&enqueue, place_of(image), place_of(to), image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyImageToBuffer ROUTED(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyImageToBuffer_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueCopyImageToBuffer, queue, real); return UNLIKELY(bypass) ? bypass(queue, image, to, origin, region, offset, wait_count, wait_list, event) : trace_clEnqueueCopyImageToBuffer(real, queue, image, to, origin, region, offset, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueCopyImageToBuffer ROUTED(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &image, &to, &origin, &region, &offset, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueCopyImageToBuffer, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueCopyImageToBuffer, real, queue, image, to, origin, region, offset, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueCopyImageToBuffer(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyImageToBuffer_function real = LOAD(layer_targets[FN_clEnqueueCopyImageToBuffer]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueCopyImageToBuffer, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, image, to, origin, region, offset, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueCopyImageToBuffer, real, queue, image, to, origin, region, offset, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyBufferToImage(clEnqueueCopyBufferToImage_function real, cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyBufferToImage, queue)) return real(queue, from, image, offset, origin, region, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, from, image, offset, origin, region, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_copy(&enqueue, place_of(from), place_of(image), image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(image));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyBufferToImage ROUTED(cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyBufferToImage_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueCopyBufferToImage, queue, real); return UNLIKELY(bypass) ? bypass(queue, from, image, offset, origin, region, wait_count, wait_list, event) : trace_clEnqueueCopyBufferToImage(real, queue, from, image, offset, origin, region, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueCopyBufferToImage ROUTED(cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &from, &image, &offset, &origin, &region, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueCopyBufferToImage, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueCopyBufferToImage, real, queue, from, image, offset, origin, region, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueCopyBufferToImage(cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyBufferToImage_function real = LOAD(layer_targets[FN_clEnqueueCopyBufferToImage]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueCopyBufferToImage, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, from, image, offset, origin, region, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueCopyBufferToImage, real, queue, from, image, offset, origin, region, wait_count, wait_list, event); }

static ALWAYS_INLINE void *trace_clEnqueueMapBuffer(clEnqueueMapBuffer_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMapBuffer, queue)) return real(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode);
  ENSURE_ERRCODE(errcode);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  void *returned = real(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, enqueue.event, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_mem_map(&enqueue, mem, returned, offset, flags, bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_map(mem, flags, returned, bytes, blocking));
  return returned;
}
static NEVER_INLINE void *routed_clEnqueueMapBuffer ROUTED(cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { clEnqueueMapBuffer_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueMapBuffer, queue, real); return UNLIKELY(bypass) ? bypass(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode) : trace_clEnqueueMapBuffer(real, queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode); }
static COLD void *logged_clEnqueueMapBuffer ROUTED(cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { void *real = ROUTE_TARGET; void *returned; void *values[] = {&queue, &mem, &blocking, &flags, &offset, &bytes, &wait_count, &wait_list, &event, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMapBuffer, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueMapBuffer, real, queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode); logged_call_end(&call, returned); return returned; }
static void *layered_clEnqueueMapBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { clEnqueueMapBuffer_function real = LOAD(layer_targets[FN_clEnqueueMapBuffer]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueMapBuffer, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode); return CALL_ROUTED(routed_clEnqueueMapBuffer, real, queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode); }

static ALWAYS_INLINE void *trace_clEnqueueMapImage(clEnqueueMapImage_function real, cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMapImage, queue)) return real(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode);
  ENSURE_ERRCODE(errcode);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  void *returned = real(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, enqueue.event, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_map(&enqueue, place_of(image), returned, flags, image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_map(image, flags, returned, extent_of(NULL, region, 16, row ? *row : 0, slice ? *slice : 0), blocking));
  return returned;
}
static NEVER_INLINE void *routed_clEnqueueMapImage ROUTED(cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { clEnqueueMapImage_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueMapImage, queue, real); return UNLIKELY(bypass) ? bypass(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode) : trace_clEnqueueMapImage(real, queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode); }
static COLD void *logged_clEnqueueMapImage ROUTED(cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { void *real = ROUTE_TARGET; void *returned; void *values[] = {&queue, &image, &blocking, &flags, &origin, &region, &row, &slice, &wait_count, &wait_list, &event, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMapImage, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueMapImage, real, queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode); logged_call_end(&call, returned); return returned; }
static void *layered_clEnqueueMapImage(cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { clEnqueueMapImage_function real = LOAD(layer_targets[FN_clEnqueueMapImage]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueMapImage, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode); return CALL_ROUTED(routed_clEnqueueMapImage, real, queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode); }

static ALWAYS_INLINE cl_int trace_clEnqueueUnmapMemObject(clEnqueueUnmapMemObject_function real, cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueUnmapMemObject, queue)) return real(queue, mem, mapped, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, mapped, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_unmap(&enqueue, place_of(mem), mapped));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueUnmapMemObject ROUTED(cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueUnmapMemObject_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueUnmapMemObject, queue, real); return UNLIKELY(bypass) ? bypass(queue, mem, mapped, wait_count, wait_list, event) : trace_clEnqueueUnmapMemObject(real, queue, mem, mapped, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueUnmapMemObject ROUTED(cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &mem, &mapped, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueUnmapMemObject, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueUnmapMemObject, real, queue, mem, mapped, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueUnmapMemObject_function real = LOAD(layer_targets[FN_clEnqueueUnmapMemObject]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueUnmapMemObject, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, mem, mapped, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueUnmapMemObject, real, queue, mem, mapped, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueNDRangeKernel(clEnqueueNDRangeKernel_function real, cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueNDRangeKernel, queue)) return real(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){kernel, dimensions, global, 0}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_kernel(&enqueue, kernel, dimensions, global, local));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_count_kernel());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueNDRangeKernel ROUTED(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueNDRangeKernel_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueNDRangeKernel, queue, real); return UNLIKELY(bypass) ? bypass(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event) : trace_clEnqueueNDRangeKernel(real, queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueNDRangeKernel ROUTED(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &kernel, &dimensions, &offset, &global, &local, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueNDRangeKernel, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueNDRangeKernel, real, queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueNDRangeKernel_function real = LOAD(layer_targets[FN_clEnqueueNDRangeKernel]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueNDRangeKernel, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueNDRangeKernel, real, queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueTask(clEnqueueTask_function real, cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueTask, queue)) return real(queue, kernel, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){kernel, 0, NULL, 0}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, kernel, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_task(&enqueue, kernel));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_count_kernel());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueTask ROUTED(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueTask_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueTask, queue, real); return UNLIKELY(bypass) ? bypass(queue, kernel, wait_count, wait_list, event) : trace_clEnqueueTask(real, queue, kernel, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueTask ROUTED(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &kernel, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueTask, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueTask, real, queue, kernel, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueTask(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueTask_function real = LOAD(layer_targets[FN_clEnqueueTask]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueTask, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, kernel, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueTask, real, queue, kernel, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueNativeKernel(clEnqueueNativeKernel_function real, cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueNativeKernel, queue)) return real(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_all());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueNativeKernel ROUTED(cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueNativeKernel_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueNativeKernel, queue, real); return UNLIKELY(bypass) ? bypass(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event) : trace_clEnqueueNativeKernel(real, queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueNativeKernel ROUTED(cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &function, &arguments, &size, &count, &mems, &locations, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueNativeKernel, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueNativeKernel, real, queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueNativeKernel(cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueNativeKernel_function real = LOAD(layer_targets[FN_clEnqueueNativeKernel]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueNativeKernel, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueNativeKernel, real, queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueMarker(clEnqueueMarker_function real, cl_command_queue queue, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMarker, queue)) return real(queue, event);
  enqueue_start(&enqueue, queue, 0, NULL, event, false);
  cl_int status_code = real(queue, event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMarker ROUTED(cl_command_queue queue, cl_event *event) { clEnqueueMarker_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueMarker, queue, real); return UNLIKELY(bypass) ? bypass(queue, event) : trace_clEnqueueMarker(real, queue, event); }
static COLD cl_int logged_clEnqueueMarker ROUTED(cl_command_queue queue, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMarker, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueMarker, real, queue, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueMarker(cl_command_queue queue, cl_event *event) { clEnqueueMarker_function real = LOAD(layer_targets[FN_clEnqueueMarker]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueMarker, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, event); return CALL_ROUTED(routed_clEnqueueMarker, real, queue, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueWaitForEvents(clEnqueueWaitForEvents_function real, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWaitForEvents, queue)) return real(queue, wait_count, wait_list);
  enqueue_start(&enqueue, queue, wait_count, wait_list, NULL, false);
  cl_int status_code = real(queue, wait_count, wait_list);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWaitForEvents ROUTED(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) { clEnqueueWaitForEvents_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueWaitForEvents, queue, real); return UNLIKELY(bypass) ? bypass(queue, wait_count, wait_list) : trace_clEnqueueWaitForEvents(real, queue, wait_count, wait_list); }
static COLD cl_int logged_clEnqueueWaitForEvents ROUTED(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &wait_count, &wait_list, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueWaitForEvents, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueWaitForEvents, real, queue, wait_count, wait_list); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueWaitForEvents(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) { clEnqueueWaitForEvents_function real = LOAD(layer_targets[FN_clEnqueueWaitForEvents]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueWaitForEvents, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, wait_count, wait_list); return CALL_ROUTED(routed_clEnqueueWaitForEvents, real, queue, wait_count, wait_list); }

static ALWAYS_INLINE cl_int trace_clEnqueueBarrier(clEnqueueBarrier_function real, cl_command_queue queue) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueBarrier, queue)) return real(queue);
  enqueue_start(&enqueue, queue, 0, NULL, NULL, false);
  cl_int status_code = real(queue);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueBarrier ROUTED(cl_command_queue queue) { clEnqueueBarrier_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueBarrier, queue, real); return UNLIKELY(bypass) ? bypass(queue) : trace_clEnqueueBarrier(real, queue); }
static COLD cl_int logged_clEnqueueBarrier ROUTED(cl_command_queue queue) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueBarrier, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueBarrier, real, queue); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueBarrier(cl_command_queue queue) { clEnqueueBarrier_function real = LOAD(layer_targets[FN_clEnqueueBarrier]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueBarrier, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue); return CALL_ROUTED(routed_clEnqueueBarrier, real, queue); }

static NEVER_INLINE void *routed_clGetExtensionFunctionAddress ROUTED(const char *name) { clGetExtensionFunctionAddress_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetExtensionFunctionAddress, NULL, real); return UNLIKELY(bypass) ? bypass(name) : trace_clGetExtensionFunctionAddress(real, name); }
static COLD void *logged_clGetExtensionFunctionAddress ROUTED(const char *name) { void *real = ROUTE_TARGET; void *returned; void *values[] = {&name, &returned}; struct logged_call call = logged_call_begin(FN_clGetExtensionFunctionAddress, real, NULL, values); returned = CALL_ROUTED(routed_clGetExtensionFunctionAddress, real, name); logged_call_end(&call, returned); return returned; }
static void *layered_clGetExtensionFunctionAddress(const char *name) { clGetExtensionFunctionAddress_function real = LOAD(layer_targets[FN_clGetExtensionFunctionAddress]); if (LIKELY(writer.open_key == call_key(FN_clGetExtensionFunctionAddress, NULL) || writer.open_key == KEY_OWN_WORK)) return real(name); return CALL_ROUTED(routed_clGetExtensionFunctionAddress, real, name); }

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
static NEVER_INLINE cl_mem routed_clCreateFromGLBuffer ROUTED(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { clCreateFromGLBuffer_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateFromGLBuffer, context, real); return UNLIKELY(bypass) ? bypass(context, flags, buffer, errcode) : trace_clCreateFromGLBuffer(real, context, flags, buffer, errcode); }
static COLD cl_mem logged_clCreateFromGLBuffer ROUTED(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &flags, &buffer, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateFromGLBuffer, real, context, values); returned = CALL_ROUTED(routed_clCreateFromGLBuffer, real, context, flags, buffer, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreateFromGLBuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { clCreateFromGLBuffer_function real = LOAD(layer_targets[FN_clCreateFromGLBuffer]); if (LIKELY(writer.open_key == call_key(FN_clCreateFromGLBuffer, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, buffer, errcode); return CALL_ROUTED(routed_clCreateFromGLBuffer, real, context, flags, buffer, errcode); }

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
static NEVER_INLINE cl_mem routed_clCreateFromGLTexture2D ROUTED(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { clCreateFromGLTexture2D_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateFromGLTexture2D, context, real); return UNLIKELY(bypass) ? bypass(context, flags, target, level, texture, errcode) : trace_clCreateFromGLTexture2D(real, context, flags, target, level, texture, errcode); }
static COLD cl_mem logged_clCreateFromGLTexture2D ROUTED(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &flags, &target, &level, &texture, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateFromGLTexture2D, real, context, values); returned = CALL_ROUTED(routed_clCreateFromGLTexture2D, real, context, flags, target, level, texture, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreateFromGLTexture2D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { clCreateFromGLTexture2D_function real = LOAD(layer_targets[FN_clCreateFromGLTexture2D]); if (LIKELY(writer.open_key == call_key(FN_clCreateFromGLTexture2D, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, target, level, texture, errcode); return CALL_ROUTED(routed_clCreateFromGLTexture2D, real, context, flags, target, level, texture, errcode); }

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
static NEVER_INLINE cl_mem routed_clCreateFromGLTexture3D ROUTED(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { clCreateFromGLTexture3D_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateFromGLTexture3D, context, real); return UNLIKELY(bypass) ? bypass(context, flags, target, level, texture, errcode) : trace_clCreateFromGLTexture3D(real, context, flags, target, level, texture, errcode); }
static COLD cl_mem logged_clCreateFromGLTexture3D ROUTED(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &flags, &target, &level, &texture, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateFromGLTexture3D, real, context, values); returned = CALL_ROUTED(routed_clCreateFromGLTexture3D, real, context, flags, target, level, texture, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreateFromGLTexture3D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { clCreateFromGLTexture3D_function real = LOAD(layer_targets[FN_clCreateFromGLTexture3D]); if (LIKELY(writer.open_key == call_key(FN_clCreateFromGLTexture3D, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, target, level, texture, errcode); return CALL_ROUTED(routed_clCreateFromGLTexture3D, real, context, flags, target, level, texture, errcode); }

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
static NEVER_INLINE cl_mem routed_clCreateFromGLRenderbuffer ROUTED(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { clCreateFromGLRenderbuffer_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateFromGLRenderbuffer, context, real); return UNLIKELY(bypass) ? bypass(context, flags, buffer, errcode) : trace_clCreateFromGLRenderbuffer(real, context, flags, buffer, errcode); }
static COLD cl_mem logged_clCreateFromGLRenderbuffer ROUTED(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &flags, &buffer, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateFromGLRenderbuffer, real, context, values); returned = CALL_ROUTED(routed_clCreateFromGLRenderbuffer, real, context, flags, buffer, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreateFromGLRenderbuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { clCreateFromGLRenderbuffer_function real = LOAD(layer_targets[FN_clCreateFromGLRenderbuffer]); if (LIKELY(writer.open_key == call_key(FN_clCreateFromGLRenderbuffer, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, buffer, errcode); return CALL_ROUTED(routed_clCreateFromGLRenderbuffer, real, context, flags, buffer, errcode); }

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
static NEVER_INLINE cl_int routed_clGetGLObjectInfo ROUTED(cl_mem mem, cl_uint *type, cl_uint *name) { clGetGLObjectInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetGLObjectInfo, mem, real); return UNLIKELY(bypass) ? bypass(mem, type, name) : trace_clGetGLObjectInfo(real, mem, type, name); }
static COLD cl_int logged_clGetGLObjectInfo ROUTED(cl_mem mem, cl_uint *type, cl_uint *name) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&mem, &type, &name, &returned}; struct logged_call call = logged_call_begin(FN_clGetGLObjectInfo, real, mem, values); returned = CALL_ROUTED(routed_clGetGLObjectInfo, real, mem, type, name); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetGLObjectInfo(cl_mem mem, cl_uint *type, cl_uint *name) { clGetGLObjectInfo_function real = LOAD(layer_targets[FN_clGetGLObjectInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetGLObjectInfo, mem) || writer.open_key == KEY_OWN_WORK)) return real(mem, type, name); return CALL_ROUTED(routed_clGetGLObjectInfo, real, mem, type, name); }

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
static NEVER_INLINE cl_int routed_clGetGLTextureInfo ROUTED(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetGLTextureInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetGLTextureInfo, mem, real); return UNLIKELY(bypass) ? bypass(mem, name, size, value, size_ret) : trace_clGetGLTextureInfo(real, mem, name, size, value, size_ret); }
static COLD cl_int logged_clGetGLTextureInfo ROUTED(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&mem, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetGLTextureInfo, real, mem, values); returned = CALL_ROUTED(routed_clGetGLTextureInfo, real, mem, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetGLTextureInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetGLTextureInfo_function real = LOAD(layer_targets[FN_clGetGLTextureInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetGLTextureInfo, mem) || writer.open_key == KEY_OWN_WORK)) return real(mem, name, size, value, size_ret); return CALL_ROUTED(routed_clGetGLTextureInfo, real, mem, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clEnqueueAcquireGLObjects(clEnqueueAcquireGLObjects_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueAcquireGLObjects, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_all());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueAcquireGLObjects ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueAcquireGLObjects_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueAcquireGLObjects, queue, real); return UNLIKELY(bypass) ? bypass(queue, count, mems, wait_count, wait_list, event) : trace_clEnqueueAcquireGLObjects(real, queue, count, mems, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueAcquireGLObjects ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &count, &mems, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueAcquireGLObjects, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueAcquireGLObjects, real, queue, count, mems, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueAcquireGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueAcquireGLObjects_function real = LOAD(layer_targets[FN_clEnqueueAcquireGLObjects]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueAcquireGLObjects, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, count, mems, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueAcquireGLObjects, real, queue, count, mems, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueReleaseGLObjects(clEnqueueReleaseGLObjects_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReleaseGLObjects, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReleaseGLObjects ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReleaseGLObjects_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueReleaseGLObjects, queue, real); return UNLIKELY(bypass) ? bypass(queue, count, mems, wait_count, wait_list, event) : trace_clEnqueueReleaseGLObjects(real, queue, count, mems, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReleaseGLObjects ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &count, &mems, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReleaseGLObjects, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueReleaseGLObjects, real, queue, count, mems, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueReleaseGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReleaseGLObjects_function real = LOAD(layer_targets[FN_clEnqueueReleaseGLObjects]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueReleaseGLObjects, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, count, mems, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueReleaseGLObjects, real, queue, count, mems, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clGetGLContextInfoKHR(clGetGLContextInfoKHR_function real, const intptr_t *properties, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetGLContextInfoKHR, NULL)) return real(properties, name, size, value, size_ret);
  call_start(&call);
  cl_int status_code = real(properties, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetGLContextInfoKHR ROUTED(const intptr_t *properties, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetGLContextInfoKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetGLContextInfoKHR, NULL, real); return UNLIKELY(bypass) ? bypass(properties, name, size, value, size_ret) : trace_clGetGLContextInfoKHR(real, properties, name, size, value, size_ret); }
static COLD cl_int logged_clGetGLContextInfoKHR ROUTED(const intptr_t *properties, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&properties, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetGLContextInfoKHR, real, NULL, values); returned = CALL_ROUTED(routed_clGetGLContextInfoKHR, real, properties, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetGLContextInfoKHR(const intptr_t *properties, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetGLContextInfoKHR_function real = LOAD(layer_targets[FN_clGetGLContextInfoKHR]); if (LIKELY(writer.open_key == call_key(FN_clGetGLContextInfoKHR, NULL) || writer.open_key == KEY_OWN_WORK)) return real(properties, name, size, value, size_ret); return CALL_ROUTED(routed_clGetGLContextInfoKHR, real, properties, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clSetEventCallback ROUTED(cl_event event, cl_int status, event_notify notify, void *user) { clSetEventCallback_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetEventCallback, event, real); return UNLIKELY(bypass) ? bypass(event, status, notify, user) : trace_clSetEventCallback(real, event, status, notify, user); }
static COLD cl_int logged_clSetEventCallback ROUTED(cl_event event, cl_int status, event_notify notify, void *user) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&event, &status, &notify, &user, &returned}; struct logged_call call = logged_call_begin(FN_clSetEventCallback, real, event, values); returned = CALL_ROUTED(routed_clSetEventCallback, real, event, status, notify, user); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetEventCallback(cl_event event, cl_int status, event_notify notify, void *user) { clSetEventCallback_function real = LOAD(layer_targets[FN_clSetEventCallback]); if (LIKELY(writer.open_key == call_key(FN_clSetEventCallback, event) || writer.open_key == KEY_OWN_WORK)) return real(event, status, notify, user); return CALL_ROUTED(routed_clSetEventCallback, real, event, status, notify, user); }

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
static NEVER_INLINE cl_mem routed_clCreateSubBuffer ROUTED(cl_mem mem, cl_ulong flags, cl_uint type, const void *region, cl_int *errcode) { clCreateSubBuffer_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateSubBuffer, mem, real); return UNLIKELY(bypass) ? bypass(mem, flags, type, region, errcode) : trace_clCreateSubBuffer(real, mem, flags, type, region, errcode); }
static COLD cl_mem logged_clCreateSubBuffer ROUTED(cl_mem mem, cl_ulong flags, cl_uint type, const void *region, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&mem, &flags, &type, &region, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateSubBuffer, real, mem, values); returned = CALL_ROUTED(routed_clCreateSubBuffer, real, mem, flags, type, region, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreateSubBuffer(cl_mem mem, cl_ulong flags, cl_uint type, const void *region, cl_int *errcode) { clCreateSubBuffer_function real = LOAD(layer_targets[FN_clCreateSubBuffer]); if (LIKELY(writer.open_key == call_key(FN_clCreateSubBuffer, mem) || writer.open_key == KEY_OWN_WORK)) return real(mem, flags, type, region, errcode); return CALL_ROUTED(routed_clCreateSubBuffer, real, mem, flags, type, region, errcode); }

static ALWAYS_INLINE cl_int trace_clSetMemObjectDestructorCallback(clSetMemObjectDestructorCallback_function real, cl_mem mem, mem_notify notify, void *user) {
  struct call call;
  if (!call_enter(&call, FN_clSetMemObjectDestructorCallback, mem)) return real(mem, notify, user);
  struct object *object = act_on(&call, &resources, mem);
  AS_OWN_WORK(notify = watch_destructor(notify));
  call_start(&call);
  cl_int status_code = real(mem, notify, user);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_destructor(object));
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetMemObjectDestructorCallback ROUTED(cl_mem mem, mem_notify notify, void *user) { clSetMemObjectDestructorCallback_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetMemObjectDestructorCallback, mem, real); return UNLIKELY(bypass) ? bypass(mem, notify, user) : trace_clSetMemObjectDestructorCallback(real, mem, notify, user); }
static COLD cl_int logged_clSetMemObjectDestructorCallback ROUTED(cl_mem mem, mem_notify notify, void *user) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&mem, &notify, &user, &returned}; struct logged_call call = logged_call_begin(FN_clSetMemObjectDestructorCallback, real, mem, values); returned = CALL_ROUTED(routed_clSetMemObjectDestructorCallback, real, mem, notify, user); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetMemObjectDestructorCallback(cl_mem mem, mem_notify notify, void *user) { clSetMemObjectDestructorCallback_function real = LOAD(layer_targets[FN_clSetMemObjectDestructorCallback]); if (LIKELY(writer.open_key == call_key(FN_clSetMemObjectDestructorCallback, mem) || writer.open_key == KEY_OWN_WORK)) return real(mem, notify, user); return CALL_ROUTED(routed_clSetMemObjectDestructorCallback, real, mem, notify, user); }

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
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_user_event(1));
  return returned;
}
static NEVER_INLINE cl_event routed_clCreateUserEvent ROUTED(cl_context context, cl_int *errcode) { clCreateUserEvent_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateUserEvent, context, real); return UNLIKELY(bypass) ? bypass(context, errcode) : trace_clCreateUserEvent(real, context, errcode); }
static COLD cl_event logged_clCreateUserEvent ROUTED(cl_context context, cl_int *errcode) { void *real = ROUTE_TARGET; cl_event returned; void *values[] = {&context, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateUserEvent, real, context, values); returned = CALL_ROUTED(routed_clCreateUserEvent, real, context, errcode); logged_call_end(&call, returned); return returned; }
static cl_event layered_clCreateUserEvent(cl_context context, cl_int *errcode) { clCreateUserEvent_function real = LOAD(layer_targets[FN_clCreateUserEvent]); if (LIKELY(writer.open_key == call_key(FN_clCreateUserEvent, context) || writer.open_key == KEY_OWN_WORK)) return real(context, errcode); return CALL_ROUTED(routed_clCreateUserEvent, real, context, errcode); }

static ALWAYS_INLINE cl_int trace_clSetUserEventStatus(clSetUserEventStatus_function real, cl_event event, cl_int status) {
  struct call call;
  if (!call_enter(&call, FN_clSetUserEventStatus, event)) return real(event, status);
  act_on(&call, &resources, event);
  call_start(&call);
  cl_int status_code = real(event, status);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(write_user_event(&call, status));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_user_event(-1));
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetUserEventStatus ROUTED(cl_event event, cl_int status) { clSetUserEventStatus_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetUserEventStatus, event, real); return UNLIKELY(bypass) ? bypass(event, status) : trace_clSetUserEventStatus(real, event, status); }
static COLD cl_int logged_clSetUserEventStatus ROUTED(cl_event event, cl_int status) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&event, &status, &returned}; struct logged_call call = logged_call_begin(FN_clSetUserEventStatus, real, event, values); returned = CALL_ROUTED(routed_clSetUserEventStatus, real, event, status); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetUserEventStatus(cl_event event, cl_int status) { clSetUserEventStatus_function real = LOAD(layer_targets[FN_clSetUserEventStatus]); if (LIKELY(writer.open_key == call_key(FN_clSetUserEventStatus, event) || writer.open_key == KEY_OWN_WORK)) return real(event, status); return CALL_ROUTED(routed_clSetUserEventStatus, real, event, status); }

static ALWAYS_INLINE cl_int trace_clEnqueueReadBufferRect(clEnqueueReadBufferRect_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReadBufferRect, queue)) return real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_copy(&enqueue, place_of(mem), place_at(host), region_volume(region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_download(host, extent_of(to_origin, region, 1, to_row, to_slice), blocking));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReadBufferRect ROUTED(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReadBufferRect_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueReadBufferRect, queue, real); return UNLIKELY(bypass) ? bypass(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event) : trace_clEnqueueReadBufferRect(real, queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReadBufferRect ROUTED(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &mem, &blocking, &from_origin, &to_origin, &region, &from_row, &from_slice, &to_row, &to_slice, &host, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReadBufferRect, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueReadBufferRect, real, queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueReadBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReadBufferRect_function real = LOAD(layer_targets[FN_clEnqueueReadBufferRect]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueReadBufferRect, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueReadBufferRect, real, queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueWriteBufferRect(clEnqueueWriteBufferRect_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWriteBufferRect, queue)) return real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_copy(&enqueue, place_at(host), place_of(mem), region_volume(region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(mem));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWriteBufferRect ROUTED(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueWriteBufferRect_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueWriteBufferRect, queue, real); return UNLIKELY(bypass) ? bypass(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event) : trace_clEnqueueWriteBufferRect(real, queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueWriteBufferRect ROUTED(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &mem, &blocking, &from_origin, &to_origin, &region, &from_row, &from_slice, &to_row, &to_slice, &host, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueWriteBufferRect, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueWriteBufferRect, real, queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueWriteBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueWriteBufferRect_function real = LOAD(layer_targets[FN_clEnqueueWriteBufferRect]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueWriteBufferRect, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueWriteBufferRect, real, queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyBufferRect(clEnqueueCopyBufferRect_function real, cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyBufferRect, queue)) return real(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_copy(&enqueue, place_of(from), place_of(to), region_volume(region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyBufferRect ROUTED(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyBufferRect_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueCopyBufferRect, queue, real); return UNLIKELY(bypass) ? bypass(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event) : trace_clEnqueueCopyBufferRect(real, queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueCopyBufferRect ROUTED(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &from, &to, &from_origin, &to_origin, &region, &from_row, &from_slice, &to_row, &to_slice, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueCopyBufferRect, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueCopyBufferRect, real, queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueCopyBufferRect(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyBufferRect_function real = LOAD(layer_targets[FN_clEnqueueCopyBufferRect]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueCopyBufferRect, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueCopyBufferRect, real, queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event); }

static NEVER_INLINE cl_int routed_clCreateSubDevicesEXT ROUTED(cl_device_id device, const cl_ulong *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { clCreateSubDevicesEXT_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateSubDevicesEXT, device, real); return UNLIKELY(bypass) ? bypass(device, properties, capacity, devices, found) : trace_clCreateSubDevicesEXT(real, device, properties, capacity, devices, found); }
static COLD cl_int logged_clCreateSubDevicesEXT ROUTED(cl_device_id device, const cl_ulong *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { void *real = ROUTE_TARGET; ENSURE_LENGTH(devices, found); cl_int returned; void *values[] = {&device, &properties, &capacity, &devices, &found, &returned}; struct logged_call call = logged_call_begin(FN_clCreateSubDevicesEXT, real, device, values); returned = CALL_ROUTED(routed_clCreateSubDevicesEXT, real, device, properties, capacity, devices, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clCreateSubDevicesEXT(cl_device_id device, const cl_ulong *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { clCreateSubDevicesEXT_function real = LOAD(layer_targets[FN_clCreateSubDevicesEXT]); if (LIKELY(writer.open_key == call_key(FN_clCreateSubDevicesEXT, device) || writer.open_key == KEY_OWN_WORK)) return real(device, properties, capacity, devices, found); return CALL_ROUTED(routed_clCreateSubDevicesEXT, real, device, properties, capacity, devices, found); }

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
static NEVER_INLINE cl_int routed_clRetainDeviceEXT ROUTED(cl_device_id device) { clRetainDeviceEXT_function real = ROUTE_TARGET, bypass = bypass_for(FN_clRetainDeviceEXT, device, real); return UNLIKELY(bypass) ? bypass(device) : trace_clRetainDeviceEXT(real, device); }
static COLD cl_int logged_clRetainDeviceEXT ROUTED(cl_device_id device) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&device, &returned}; struct logged_call call = logged_call_begin(FN_clRetainDeviceEXT, real, device, values); returned = CALL_ROUTED(routed_clRetainDeviceEXT, real, device); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clRetainDeviceEXT(cl_device_id device) { clRetainDeviceEXT_function real = LOAD(layer_targets[FN_clRetainDeviceEXT]); if (LIKELY(writer.open_key == call_key(FN_clRetainDeviceEXT, device) || writer.open_key == KEY_OWN_WORK)) return real(device); return CALL_ROUTED(routed_clRetainDeviceEXT, real, device); }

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
static NEVER_INLINE cl_int routed_clReleaseDeviceEXT ROUTED(cl_device_id device) { clReleaseDeviceEXT_function real = ROUTE_TARGET, bypass = bypass_for(FN_clReleaseDeviceEXT, device, real); return UNLIKELY(bypass) ? bypass(device) : trace_clReleaseDeviceEXT(real, device); }
static COLD cl_int logged_clReleaseDeviceEXT ROUTED(cl_device_id device) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&device, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseDeviceEXT, real, device, values); returned = CALL_ROUTED(routed_clReleaseDeviceEXT, real, device); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clReleaseDeviceEXT(cl_device_id device) { clReleaseDeviceEXT_function real = LOAD(layer_targets[FN_clReleaseDeviceEXT]); if (LIKELY(writer.open_key == call_key(FN_clReleaseDeviceEXT, device) || writer.open_key == KEY_OWN_WORK)) return real(device); return CALL_ROUTED(routed_clReleaseDeviceEXT, real, device); }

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
static NEVER_INLINE cl_event routed_clCreateEventFromGLsyncKHR ROUTED(cl_context context, cl_GLsync sync, cl_int *errcode) { clCreateEventFromGLsyncKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateEventFromGLsyncKHR, context, real); return UNLIKELY(bypass) ? bypass(context, sync, errcode) : trace_clCreateEventFromGLsyncKHR(real, context, sync, errcode); }
static COLD cl_event logged_clCreateEventFromGLsyncKHR ROUTED(cl_context context, cl_GLsync sync, cl_int *errcode) { void *real = ROUTE_TARGET; cl_event returned; void *values[] = {&context, &sync, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateEventFromGLsyncKHR, real, context, values); returned = CALL_ROUTED(routed_clCreateEventFromGLsyncKHR, real, context, sync, errcode); logged_call_end(&call, returned); return returned; }
static cl_event layered_clCreateEventFromGLsyncKHR(cl_context context, cl_GLsync sync, cl_int *errcode) { clCreateEventFromGLsyncKHR_function real = LOAD(layer_targets[FN_clCreateEventFromGLsyncKHR]); if (LIKELY(writer.open_key == call_key(FN_clCreateEventFromGLsyncKHR, context) || writer.open_key == KEY_OWN_WORK)) return real(context, sync, errcode); return CALL_ROUTED(routed_clCreateEventFromGLsyncKHR, real, context, sync, errcode); }

static NEVER_INLINE cl_int routed_clCreateSubDevices ROUTED(cl_device_id device, const intptr_t *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { clCreateSubDevices_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateSubDevices, device, real); return UNLIKELY(bypass) ? bypass(device, properties, capacity, devices, found) : trace_clCreateSubDevices(real, device, properties, capacity, devices, found); }
static COLD cl_int logged_clCreateSubDevices ROUTED(cl_device_id device, const intptr_t *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { void *real = ROUTE_TARGET; ENSURE_LENGTH(devices, found); cl_int returned; void *values[] = {&device, &properties, &capacity, &devices, &found, &returned}; struct logged_call call = logged_call_begin(FN_clCreateSubDevices, real, device, values); returned = CALL_ROUTED(routed_clCreateSubDevices, real, device, properties, capacity, devices, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clCreateSubDevices(cl_device_id device, const intptr_t *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { clCreateSubDevices_function real = LOAD(layer_targets[FN_clCreateSubDevices]); if (LIKELY(writer.open_key == call_key(FN_clCreateSubDevices, device) || writer.open_key == KEY_OWN_WORK)) return real(device, properties, capacity, devices, found); return CALL_ROUTED(routed_clCreateSubDevices, real, device, properties, capacity, devices, found); }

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
static NEVER_INLINE cl_int routed_clRetainDevice ROUTED(cl_device_id device) { clRetainDevice_function real = ROUTE_TARGET, bypass = bypass_for(FN_clRetainDevice, device, real); return UNLIKELY(bypass) ? bypass(device) : trace_clRetainDevice(real, device); }
static COLD cl_int logged_clRetainDevice ROUTED(cl_device_id device) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&device, &returned}; struct logged_call call = logged_call_begin(FN_clRetainDevice, real, device, values); returned = CALL_ROUTED(routed_clRetainDevice, real, device); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clRetainDevice(cl_device_id device) { clRetainDevice_function real = LOAD(layer_targets[FN_clRetainDevice]); if (LIKELY(writer.open_key == call_key(FN_clRetainDevice, device) || writer.open_key == KEY_OWN_WORK)) return real(device); return CALL_ROUTED(routed_clRetainDevice, real, device); }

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
static NEVER_INLINE cl_int routed_clReleaseDevice ROUTED(cl_device_id device) { clReleaseDevice_function real = ROUTE_TARGET, bypass = bypass_for(FN_clReleaseDevice, device, real); return UNLIKELY(bypass) ? bypass(device) : trace_clReleaseDevice(real, device); }
static COLD cl_int logged_clReleaseDevice ROUTED(cl_device_id device) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&device, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseDevice, real, device, values); returned = CALL_ROUTED(routed_clReleaseDevice, real, device); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clReleaseDevice(cl_device_id device) { clReleaseDevice_function real = LOAD(layer_targets[FN_clReleaseDevice]); if (LIKELY(writer.open_key == call_key(FN_clReleaseDevice, device) || writer.open_key == KEY_OWN_WORK)) return real(device); return CALL_ROUTED(routed_clReleaseDevice, real, device); }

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
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_image_memory(object, &call, real, returned, flags, description, host));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateImage ROUTED(cl_context context, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { clCreateImage_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateImage, context, real); return UNLIKELY(bypass) ? bypass(context, flags, format, description, host, errcode) : trace_clCreateImage(real, context, flags, format, description, host, errcode); }
static COLD cl_mem logged_clCreateImage ROUTED(cl_context context, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &flags, &format, &description, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateImage, real, context, values); returned = CALL_ROUTED(routed_clCreateImage, real, context, flags, format, description, host, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreateImage(cl_context context, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { clCreateImage_function real = LOAD(layer_targets[FN_clCreateImage]); if (LIKELY(writer.open_key == call_key(FN_clCreateImage, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, format, description, host, errcode); return CALL_ROUTED(routed_clCreateImage, real, context, flags, format, description, host, errcode); }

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
static NEVER_INLINE cl_program routed_clCreateProgramWithBuiltInKernels ROUTED(cl_context context, cl_uint count, const cl_device_id *devices, const char *names, cl_int *errcode) { clCreateProgramWithBuiltInKernels_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateProgramWithBuiltInKernels, context, real); return UNLIKELY(bypass) ? bypass(context, count, devices, names, errcode) : trace_clCreateProgramWithBuiltInKernels(real, context, count, devices, names, errcode); }
static COLD cl_program logged_clCreateProgramWithBuiltInKernels ROUTED(cl_context context, cl_uint count, const cl_device_id *devices, const char *names, cl_int *errcode) { void *real = ROUTE_TARGET; cl_program returned; void *values[] = {&context, &count, &devices, &names, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateProgramWithBuiltInKernels, real, context, values); returned = CALL_ROUTED(routed_clCreateProgramWithBuiltInKernels, real, context, count, devices, names, errcode); logged_call_end(&call, returned); return returned; }
static cl_program layered_clCreateProgramWithBuiltInKernels(cl_context context, cl_uint count, const cl_device_id *devices, const char *names, cl_int *errcode) { clCreateProgramWithBuiltInKernels_function real = LOAD(layer_targets[FN_clCreateProgramWithBuiltInKernels]); if (LIKELY(writer.open_key == call_key(FN_clCreateProgramWithBuiltInKernels, context) || writer.open_key == KEY_OWN_WORK)) return real(context, count, devices, names, errcode); return CALL_ROUTED(routed_clCreateProgramWithBuiltInKernels, real, context, count, devices, names, errcode); }

static NEVER_INLINE cl_int routed_clCompileProgram ROUTED(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user) { clCompileProgram_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCompileProgram, program, real); return UNLIKELY(bypass) ? bypass(program, count, devices, options, header_count, headers, header_names, notify, user) : trace_clCompileProgram(real, program, count, devices, options, header_count, headers, header_names, notify, user); }
static COLD cl_int logged_clCompileProgram ROUTED(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&program, &count, &devices, &options, &header_count, &headers, &header_names, &notify, &user, &returned}; struct logged_call call = logged_call_begin(FN_clCompileProgram, real, program, values); returned = CALL_ROUTED(routed_clCompileProgram, real, program, count, devices, options, header_count, headers, header_names, notify, user); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clCompileProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user) { clCompileProgram_function real = LOAD(layer_targets[FN_clCompileProgram]); if (LIKELY(writer.open_key == call_key(FN_clCompileProgram, program) || writer.open_key == KEY_OWN_WORK)) return real(program, count, devices, options, header_count, headers, header_names, notify, user); return CALL_ROUTED(routed_clCompileProgram, real, program, count, devices, options, header_count, headers, header_names, notify, user); }

static NEVER_INLINE cl_program routed_clLinkProgram ROUTED(cl_context context, cl_uint count, const cl_device_id *devices, const char *options, cl_uint input_count, const cl_program *inputs, program_notify notify, void *user, cl_int *errcode) { clLinkProgram_function real = ROUTE_TARGET, bypass = bypass_for(FN_clLinkProgram, context, real); return UNLIKELY(bypass) ? bypass(context, count, devices, options, input_count, inputs, notify, user, errcode) : trace_clLinkProgram(real, context, count, devices, options, input_count, inputs, notify, user, errcode); }
static COLD cl_program logged_clLinkProgram ROUTED(cl_context context, cl_uint count, const cl_device_id *devices, const char *options, cl_uint input_count, const cl_program *inputs, program_notify notify, void *user, cl_int *errcode) { void *real = ROUTE_TARGET; cl_program returned; void *values[] = {&context, &count, &devices, &options, &input_count, &inputs, &notify, &user, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clLinkProgram, real, context, values); returned = CALL_ROUTED(routed_clLinkProgram, real, context, count, devices, options, input_count, inputs, notify, user, errcode); logged_call_end(&call, returned); return returned; }
static cl_program layered_clLinkProgram(cl_context context, cl_uint count, const cl_device_id *devices, const char *options, cl_uint input_count, const cl_program *inputs, program_notify notify, void *user, cl_int *errcode) { clLinkProgram_function real = LOAD(layer_targets[FN_clLinkProgram]); if (LIKELY(writer.open_key == call_key(FN_clLinkProgram, context) || writer.open_key == KEY_OWN_WORK)) return real(context, count, devices, options, input_count, inputs, notify, user, errcode); return CALL_ROUTED(routed_clLinkProgram, real, context, count, devices, options, input_count, inputs, notify, user, errcode); }

static ALWAYS_INLINE cl_int trace_clUnloadPlatformCompiler(clUnloadPlatformCompiler_function real, cl_platform_id platform) {
  struct call call;
  if (!call_enter(&call, FN_clUnloadPlatformCompiler, platform)) return real(platform);
  call_start(&call);
  cl_int status_code = real(platform);
  call_stop(&call);
  attribute_to_platform(&call, real, platform, status_code == CL_SUCCESS);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clUnloadPlatformCompiler ROUTED(cl_platform_id platform) { clUnloadPlatformCompiler_function real = ROUTE_TARGET, bypass = bypass_for(FN_clUnloadPlatformCompiler, platform, real); return UNLIKELY(bypass) ? bypass(platform) : trace_clUnloadPlatformCompiler(real, platform); }
static COLD cl_int logged_clUnloadPlatformCompiler ROUTED(cl_platform_id platform) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&platform, &returned}; struct logged_call call = logged_call_begin(FN_clUnloadPlatformCompiler, real, platform, values); returned = CALL_ROUTED(routed_clUnloadPlatformCompiler, real, platform); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clUnloadPlatformCompiler(cl_platform_id platform) { clUnloadPlatformCompiler_function real = LOAD(layer_targets[FN_clUnloadPlatformCompiler]); if (LIKELY(writer.open_key == call_key(FN_clUnloadPlatformCompiler, platform) || writer.open_key == KEY_OWN_WORK)) return real(platform); return CALL_ROUTED(routed_clUnloadPlatformCompiler, real, platform); }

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
static NEVER_INLINE cl_int routed_clGetKernelArgInfo ROUTED(cl_kernel kernel, cl_uint index, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetKernelArgInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetKernelArgInfo, kernel, real); return UNLIKELY(bypass) ? bypass(kernel, index, name, size, value, size_ret) : trace_clGetKernelArgInfo(real, kernel, index, name, size, value, size_ret); }
static COLD cl_int logged_clGetKernelArgInfo ROUTED(cl_kernel kernel, cl_uint index, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&kernel, &index, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelArgInfo, real, kernel, values); returned = CALL_ROUTED(routed_clGetKernelArgInfo, real, kernel, index, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetKernelArgInfo(cl_kernel kernel, cl_uint index, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetKernelArgInfo_function real = LOAD(layer_targets[FN_clGetKernelArgInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetKernelArgInfo, kernel) || writer.open_key == KEY_OWN_WORK)) return real(kernel, index, name, size, value, size_ret); return CALL_ROUTED(routed_clGetKernelArgInfo, real, kernel, index, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clEnqueueFillBuffer(clEnqueueFillBuffer_function real, cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueFillBuffer, queue)) return real(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){.bytes = bytes}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_fill(&enqueue, place_of(mem), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(mem));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueFillBuffer ROUTED(cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueFillBuffer_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueFillBuffer, queue, real); return UNLIKELY(bypass) ? bypass(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event) : trace_clEnqueueFillBuffer(real, queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueFillBuffer ROUTED(cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &mem, &pattern, &pattern_bytes, &offset, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueFillBuffer, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueFillBuffer, real, queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueFillBuffer(cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueFillBuffer_function real = LOAD(layer_targets[FN_clEnqueueFillBuffer]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueFillBuffer, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueFillBuffer, real, queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueFillImage(clEnqueueFillImage_function real, cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueFillImage, queue)) return real(queue, image, colour, origin, region, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, colour, origin, region, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_fill(&enqueue, place_of(image), image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(image));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueFillImage ROUTED(cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueFillImage_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueFillImage, queue, real); return UNLIKELY(bypass) ? bypass(queue, image, colour, origin, region, wait_count, wait_list, event) : trace_clEnqueueFillImage(real, queue, image, colour, origin, region, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueFillImage ROUTED(cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &image, &colour, &origin, &region, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueFillImage, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueFillImage, real, queue, image, colour, origin, region, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueFillImage(cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueFillImage_function real = LOAD(layer_targets[FN_clEnqueueFillImage]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueFillImage, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, image, colour, origin, region, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueFillImage, real, queue, image, colour, origin, region, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueMigrateMemObjects(clEnqueueMigrateMemObjects_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMigrateMemObjects, queue)) return real(queue, count, mems, flags, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, flags, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_migration(&enqueue, place_of(count == 1 ? *mems : NULL), flags, mem_bytes(enqueue.queue, count, mems)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(if (flags & CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED) uploads_forget_all());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMigrateMemObjects ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueMigrateMemObjects_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueMigrateMemObjects, queue, real); return UNLIKELY(bypass) ? bypass(queue, count, mems, flags, wait_count, wait_list, event) : trace_clEnqueueMigrateMemObjects(real, queue, count, mems, flags, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMigrateMemObjects ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &count, &mems, &flags, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMigrateMemObjects, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueMigrateMemObjects, real, queue, count, mems, flags, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueMigrateMemObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueMigrateMemObjects_function real = LOAD(layer_targets[FN_clEnqueueMigrateMemObjects]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueMigrateMemObjects, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, count, mems, flags, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueMigrateMemObjects, real, queue, count, mems, flags, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueMarkerWithWaitList(clEnqueueMarkerWithWaitList_function real, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMarkerWithWaitList, queue)) return real(queue, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMarkerWithWaitList ROUTED(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueMarkerWithWaitList_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueMarkerWithWaitList, queue, real); return UNLIKELY(bypass) ? bypass(queue, wait_count, wait_list, event) : trace_clEnqueueMarkerWithWaitList(real, queue, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMarkerWithWaitList ROUTED(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMarkerWithWaitList, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueMarkerWithWaitList, real, queue, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueMarkerWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueMarkerWithWaitList_function real = LOAD(layer_targets[FN_clEnqueueMarkerWithWaitList]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueMarkerWithWaitList, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueMarkerWithWaitList, real, queue, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueBarrierWithWaitList(clEnqueueBarrierWithWaitList_function real, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueBarrierWithWaitList, queue)) return real(queue, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueBarrierWithWaitList ROUTED(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueBarrierWithWaitList_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueBarrierWithWaitList, queue, real); return UNLIKELY(bypass) ? bypass(queue, wait_count, wait_list, event) : trace_clEnqueueBarrierWithWaitList(real, queue, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueBarrierWithWaitList ROUTED(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueBarrierWithWaitList, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueBarrierWithWaitList, real, queue, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueBarrierWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueBarrierWithWaitList_function real = LOAD(layer_targets[FN_clEnqueueBarrierWithWaitList]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueBarrierWithWaitList, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueBarrierWithWaitList, real, queue, wait_count, wait_list, event); }

static NEVER_INLINE void *routed_clGetExtensionFunctionAddressForPlatform ROUTED(cl_platform_id platform, const char *name) { clGetExtensionFunctionAddressForPlatform_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetExtensionFunctionAddressForPlatform, platform, real); return UNLIKELY(bypass) ? bypass(platform, name) : trace_clGetExtensionFunctionAddressForPlatform(real, platform, name); }
static COLD void *logged_clGetExtensionFunctionAddressForPlatform ROUTED(cl_platform_id platform, const char *name) { void *real = ROUTE_TARGET; void *returned; void *values[] = {&platform, &name, &returned}; struct logged_call call = logged_call_begin(FN_clGetExtensionFunctionAddressForPlatform, real, platform, values); returned = CALL_ROUTED(routed_clGetExtensionFunctionAddressForPlatform, real, platform, name); logged_call_end(&call, returned); return returned; }
static void *layered_clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) { clGetExtensionFunctionAddressForPlatform_function real = LOAD(layer_targets[FN_clGetExtensionFunctionAddressForPlatform]); if (LIKELY(writer.open_key == call_key(FN_clGetExtensionFunctionAddressForPlatform, platform) || writer.open_key == KEY_OWN_WORK)) return real(platform, name); return CALL_ROUTED(routed_clGetExtensionFunctionAddressForPlatform, real, platform, name); }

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
static NEVER_INLINE cl_mem routed_clCreateFromGLTexture ROUTED(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { clCreateFromGLTexture_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateFromGLTexture, context, real); return UNLIKELY(bypass) ? bypass(context, flags, target, level, texture, errcode) : trace_clCreateFromGLTexture(real, context, flags, target, level, texture, errcode); }
static COLD cl_mem logged_clCreateFromGLTexture ROUTED(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &flags, &target, &level, &texture, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateFromGLTexture, real, context, values); returned = CALL_ROUTED(routed_clCreateFromGLTexture, real, context, flags, target, level, texture, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreateFromGLTexture(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { clCreateFromGLTexture_function real = LOAD(layer_targets[FN_clCreateFromGLTexture]); if (LIKELY(writer.open_key == call_key(FN_clCreateFromGLTexture, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, target, level, texture, errcode); return CALL_ROUTED(routed_clCreateFromGLTexture, real, context, flags, target, level, texture, errcode); }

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
static NEVER_INLINE cl_mem routed_clCreateFromEGLImageKHR ROUTED(cl_context context, void *display, void *image, cl_ulong flags, const intptr_t *properties, cl_int *errcode) { clCreateFromEGLImageKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateFromEGLImageKHR, context, real); return UNLIKELY(bypass) ? bypass(context, display, image, flags, properties, errcode) : trace_clCreateFromEGLImageKHR(real, context, display, image, flags, properties, errcode); }
static COLD cl_mem logged_clCreateFromEGLImageKHR ROUTED(cl_context context, void *display, void *image, cl_ulong flags, const intptr_t *properties, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &display, &image, &flags, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateFromEGLImageKHR, real, context, values); returned = CALL_ROUTED(routed_clCreateFromEGLImageKHR, real, context, display, image, flags, properties, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreateFromEGLImageKHR(cl_context context, void *display, void *image, cl_ulong flags, const intptr_t *properties, cl_int *errcode) { clCreateFromEGLImageKHR_function real = LOAD(layer_targets[FN_clCreateFromEGLImageKHR]); if (LIKELY(writer.open_key == call_key(FN_clCreateFromEGLImageKHR, context) || writer.open_key == KEY_OWN_WORK)) return real(context, display, image, flags, properties, errcode); return CALL_ROUTED(routed_clCreateFromEGLImageKHR, real, context, display, image, flags, properties, errcode); }

static ALWAYS_INLINE cl_int trace_clEnqueueAcquireEGLObjectsKHR(clEnqueueAcquireEGLObjectsKHR_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueAcquireEGLObjectsKHR, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_all());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueAcquireEGLObjectsKHR ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueAcquireEGLObjectsKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueAcquireEGLObjectsKHR, queue, real); return UNLIKELY(bypass) ? bypass(queue, count, mems, wait_count, wait_list, event) : trace_clEnqueueAcquireEGLObjectsKHR(real, queue, count, mems, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueAcquireEGLObjectsKHR ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &count, &mems, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueAcquireEGLObjectsKHR, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueAcquireEGLObjectsKHR, real, queue, count, mems, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueAcquireEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueAcquireEGLObjectsKHR_function real = LOAD(layer_targets[FN_clEnqueueAcquireEGLObjectsKHR]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueAcquireEGLObjectsKHR, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, count, mems, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueAcquireEGLObjectsKHR, real, queue, count, mems, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueReleaseEGLObjectsKHR(clEnqueueReleaseEGLObjectsKHR_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReleaseEGLObjectsKHR, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReleaseEGLObjectsKHR ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReleaseEGLObjectsKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueReleaseEGLObjectsKHR, queue, real); return UNLIKELY(bypass) ? bypass(queue, count, mems, wait_count, wait_list, event) : trace_clEnqueueReleaseEGLObjectsKHR(real, queue, count, mems, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReleaseEGLObjectsKHR ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &count, &mems, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReleaseEGLObjectsKHR, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueReleaseEGLObjectsKHR, real, queue, count, mems, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueReleaseEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReleaseEGLObjectsKHR_function real = LOAD(layer_targets[FN_clEnqueueReleaseEGLObjectsKHR]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueReleaseEGLObjectsKHR, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, count, mems, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueReleaseEGLObjectsKHR, real, queue, count, mems, wait_count, wait_list, event); }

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
static NEVER_INLINE cl_event routed_clCreateEventFromEGLSyncKHR ROUTED(cl_context context, void *sync, void *display, cl_int *errcode) { clCreateEventFromEGLSyncKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateEventFromEGLSyncKHR, context, real); return UNLIKELY(bypass) ? bypass(context, sync, display, errcode) : trace_clCreateEventFromEGLSyncKHR(real, context, sync, display, errcode); }
static COLD cl_event logged_clCreateEventFromEGLSyncKHR ROUTED(cl_context context, void *sync, void *display, cl_int *errcode) { void *real = ROUTE_TARGET; cl_event returned; void *values[] = {&context, &sync, &display, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateEventFromEGLSyncKHR, real, context, values); returned = CALL_ROUTED(routed_clCreateEventFromEGLSyncKHR, real, context, sync, display, errcode); logged_call_end(&call, returned); return returned; }
static cl_event layered_clCreateEventFromEGLSyncKHR(cl_context context, void *sync, void *display, cl_int *errcode) { clCreateEventFromEGLSyncKHR_function real = LOAD(layer_targets[FN_clCreateEventFromEGLSyncKHR]); if (LIKELY(writer.open_key == call_key(FN_clCreateEventFromEGLSyncKHR, context) || writer.open_key == KEY_OWN_WORK)) return real(context, sync, display, errcode); return CALL_ROUTED(routed_clCreateEventFromEGLSyncKHR, real, context, sync, display, errcode); }

static NEVER_INLINE cl_command_queue routed_clCreateCommandQueueWithProperties ROUTED(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { clCreateCommandQueueWithProperties_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateCommandQueueWithProperties, context, real); return UNLIKELY(bypass) ? bypass(context, device, properties, errcode) : trace_clCreateCommandQueueWithProperties(real, context, device, properties, errcode); }
static COLD cl_command_queue logged_clCreateCommandQueueWithProperties ROUTED(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { void *real = ROUTE_TARGET; cl_command_queue returned; void *values[] = {&context, &device, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateCommandQueueWithProperties, real, context, values); returned = CALL_ROUTED(routed_clCreateCommandQueueWithProperties, real, context, device, properties, errcode); logged_call_end(&call, returned); return returned; }
static cl_command_queue layered_clCreateCommandQueueWithProperties(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { clCreateCommandQueueWithProperties_function real = LOAD(layer_targets[FN_clCreateCommandQueueWithProperties]); if (LIKELY(writer.open_key == call_key(FN_clCreateCommandQueueWithProperties, context) || writer.open_key == KEY_OWN_WORK)) return real(context, device, properties, errcode); return CALL_ROUTED(routed_clCreateCommandQueueWithProperties, real, context, device, properties, errcode); }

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
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_buffer(object, &call, returned, flags, (uint64_t)packet_bytes * packets, NULL));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreatePipe ROUTED(cl_context context, cl_ulong flags, cl_uint packet_bytes, cl_uint packets, const intptr_t *properties, cl_int *errcode) { clCreatePipe_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreatePipe, context, real); return UNLIKELY(bypass) ? bypass(context, flags, packet_bytes, packets, properties, errcode) : trace_clCreatePipe(real, context, flags, packet_bytes, packets, properties, errcode); }
static COLD cl_mem logged_clCreatePipe ROUTED(cl_context context, cl_ulong flags, cl_uint packet_bytes, cl_uint packets, const intptr_t *properties, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &flags, &packet_bytes, &packets, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreatePipe, real, context, values); returned = CALL_ROUTED(routed_clCreatePipe, real, context, flags, packet_bytes, packets, properties, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreatePipe(cl_context context, cl_ulong flags, cl_uint packet_bytes, cl_uint packets, const intptr_t *properties, cl_int *errcode) { clCreatePipe_function real = LOAD(layer_targets[FN_clCreatePipe]); if (LIKELY(writer.open_key == call_key(FN_clCreatePipe, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, packet_bytes, packets, properties, errcode); return CALL_ROUTED(routed_clCreatePipe, real, context, flags, packet_bytes, packets, properties, errcode); }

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
static NEVER_INLINE cl_int routed_clGetPipeInfo ROUTED(cl_mem pipe, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetPipeInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetPipeInfo, pipe, real); return UNLIKELY(bypass) ? bypass(pipe, name, size, value, size_ret) : trace_clGetPipeInfo(real, pipe, name, size, value, size_ret); }
static COLD cl_int logged_clGetPipeInfo ROUTED(cl_mem pipe, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&pipe, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetPipeInfo, real, pipe, values); returned = CALL_ROUTED(routed_clGetPipeInfo, real, pipe, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetPipeInfo(cl_mem pipe, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetPipeInfo_function real = LOAD(layer_targets[FN_clGetPipeInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetPipeInfo, pipe) || writer.open_key == KEY_OWN_WORK)) return real(pipe, name, size, value, size_ret); return CALL_ROUTED(routed_clGetPipeInfo, real, pipe, name, size, value, size_ret); }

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
static NEVER_INLINE void *routed_clSVMAlloc ROUTED(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) { clSVMAlloc_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSVMAlloc, context, real); return UNLIKELY(bypass) ? bypass(context, flags, bytes, alignment) : trace_clSVMAlloc(real, context, flags, bytes, alignment); }
static COLD void *logged_clSVMAlloc ROUTED(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) { void *real = ROUTE_TARGET; void *returned; void *values[] = {&context, &flags, &bytes, &alignment, &returned}; struct logged_call call = logged_call_begin(FN_clSVMAlloc, real, context, values); returned = CALL_ROUTED(routed_clSVMAlloc, real, context, flags, bytes, alignment); logged_call_end(&call, returned); return returned; }
static void *layered_clSVMAlloc(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) { clSVMAlloc_function real = LOAD(layer_targets[FN_clSVMAlloc]); if (LIKELY(writer.open_key == call_key(FN_clSVMAlloc, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, bytes, alignment); return CALL_ROUTED(routed_clSVMAlloc, real, context, flags, bytes, alignment); }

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
static NEVER_INLINE void routed_clSVMFree ROUTED(cl_context context, void *address) { clSVMFree_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSVMFree, context, real); UNLIKELY(bypass) ? bypass(context, address) : trace_clSVMFree(real, context, address); }
static COLD void logged_clSVMFree ROUTED(cl_context context, void *address) { void *real = ROUTE_TARGET; void *values[] = {&context, &address}; struct logged_call call = logged_call_begin(FN_clSVMFree, real, context, values); CALL_ROUTED(routed_clSVMFree, real, context, address); logged_call_end(&call, true); }
static void layered_clSVMFree(cl_context context, void *address) { clSVMFree_function real = LOAD(layer_targets[FN_clSVMFree]); if (LIKELY(writer.open_key == call_key(FN_clSVMFree, context) || writer.open_key == KEY_OWN_WORK)) return real(context, address); CALL_ROUTED(routed_clSVMFree, real, context, address); }

static NEVER_INLINE cl_int routed_clEnqueueSVMFree ROUTED(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMFree_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueSVMFree, queue, real); return UNLIKELY(bypass) ? bypass(queue, count, addresses, notify, user, wait_count, wait_list, event) : trace_clEnqueueSVMFree(real, queue, count, addresses, notify, user, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMFree ROUTED(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &count, &addresses, &notify, &user, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMFree, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueSVMFree, real, queue, count, addresses, notify, user, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueSVMFree(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMFree_function real = LOAD(layer_targets[FN_clEnqueueSVMFree]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMFree, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, count, addresses, notify, user, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueSVMFree, real, queue, count, addresses, notify, user, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMemcpy(clEnqueueSVMMemcpy_function real, cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMemcpy, queue)) return real(queue, blocking, to, from, bytes, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){.bytes = bytes}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, blocking, to, from, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_copy(&enqueue, place_at(from), place_at(to), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_copy(&enqueue.call, to, watched_copy(from, bytes, blocking)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMemcpy ROUTED(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMemcpy_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueSVMMemcpy, queue, real); return UNLIKELY(bypass) ? bypass(queue, blocking, to, from, bytes, wait_count, wait_list, event) : trace_clEnqueueSVMMemcpy(real, queue, blocking, to, from, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMMemcpy ROUTED(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &blocking, &to, &from, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMMemcpy, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueSVMMemcpy, real, queue, blocking, to, from, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueSVMMemcpy(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMemcpy_function real = LOAD(layer_targets[FN_clEnqueueSVMMemcpy]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMMemcpy, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, blocking, to, from, bytes, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueSVMMemcpy, real, queue, blocking, to, from, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMemFill(clEnqueueSVMMemFill_function real, cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMemFill, queue)) return real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){.bytes = bytes}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_fill(&enqueue, place_at(to), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_address(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMemFill ROUTED(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMemFill_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueSVMMemFill, queue, real); return UNLIKELY(bypass) ? bypass(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event) : trace_clEnqueueSVMMemFill(real, queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMMemFill ROUTED(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &to, &pattern, &pattern_bytes, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMMemFill, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueSVMMemFill, real, queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueSVMMemFill(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMemFill_function real = LOAD(layer_targets[FN_clEnqueueSVMMemFill]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMMemFill, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueSVMMemFill, real, queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMap(clEnqueueSVMMap_function real, cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMap, queue)) return real(queue, blocking, flags, address, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, blocking, flags, address, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_map(&enqueue, place_at(address), address, flags, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMap ROUTED(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMap_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueSVMMap, queue, real); return UNLIKELY(bypass) ? bypass(queue, blocking, flags, address, bytes, wait_count, wait_list, event) : trace_clEnqueueSVMMap(real, queue, blocking, flags, address, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMMap ROUTED(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &blocking, &flags, &address, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMMap, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueSVMMap, real, queue, blocking, flags, address, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueSVMMap(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMap_function real = LOAD(layer_targets[FN_clEnqueueSVMMap]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMMap, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, blocking, flags, address, bytes, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueSVMMap, real, queue, blocking, flags, address, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMUnmap(clEnqueueSVMUnmap_function real, cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMUnmap, queue)) return real(queue, address, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, address, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_unmap(&enqueue, place_at(address), address));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMUnmap ROUTED(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMUnmap_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueSVMUnmap, queue, real); return UNLIKELY(bypass) ? bypass(queue, address, wait_count, wait_list, event) : trace_clEnqueueSVMUnmap(real, queue, address, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMUnmap ROUTED(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &address, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMUnmap, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueSVMUnmap, real, queue, address, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueSVMUnmap(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMUnmap_function real = LOAD(layer_targets[FN_clEnqueueSVMUnmap]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMUnmap, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, address, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueSVMUnmap, real, queue, address, wait_count, wait_list, event); }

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
static NEVER_INLINE cl_sampler routed_clCreateSamplerWithProperties ROUTED(cl_context context, const cl_ulong *properties, cl_int *errcode) { clCreateSamplerWithProperties_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateSamplerWithProperties, context, real); return UNLIKELY(bypass) ? bypass(context, properties, errcode) : trace_clCreateSamplerWithProperties(real, context, properties, errcode); }
static COLD cl_sampler logged_clCreateSamplerWithProperties ROUTED(cl_context context, const cl_ulong *properties, cl_int *errcode) { void *real = ROUTE_TARGET; cl_sampler returned; void *values[] = {&context, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateSamplerWithProperties, real, context, values); returned = CALL_ROUTED(routed_clCreateSamplerWithProperties, real, context, properties, errcode); logged_call_end(&call, returned); return returned; }
static cl_sampler layered_clCreateSamplerWithProperties(cl_context context, const cl_ulong *properties, cl_int *errcode) { clCreateSamplerWithProperties_function real = LOAD(layer_targets[FN_clCreateSamplerWithProperties]); if (LIKELY(writer.open_key == call_key(FN_clCreateSamplerWithProperties, context) || writer.open_key == KEY_OWN_WORK)) return real(context, properties, errcode); return CALL_ROUTED(routed_clCreateSamplerWithProperties, real, context, properties, errcode); }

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
static NEVER_INLINE cl_int routed_clSetKernelArgSVMPointer ROUTED(cl_kernel kernel, cl_uint index, const void *value) { clSetKernelArgSVMPointer_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetKernelArgSVMPointer, kernel, real); return UNLIKELY(bypass) ? bypass(kernel, index, value) : trace_clSetKernelArgSVMPointer(real, kernel, index, value); }
static COLD cl_int logged_clSetKernelArgSVMPointer ROUTED(cl_kernel kernel, cl_uint index, const void *value) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&kernel, &index, &value, &returned}; struct logged_call call = logged_call_begin(FN_clSetKernelArgSVMPointer, real, kernel, values); returned = CALL_ROUTED(routed_clSetKernelArgSVMPointer, real, kernel, index, value); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint index, const void *value) { clSetKernelArgSVMPointer_function real = LOAD(layer_targets[FN_clSetKernelArgSVMPointer]); if (LIKELY(writer.open_key == call_key(FN_clSetKernelArgSVMPointer, kernel) || writer.open_key == KEY_OWN_WORK)) return real(kernel, index, value); return CALL_ROUTED(routed_clSetKernelArgSVMPointer, real, kernel, index, value); }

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
static NEVER_INLINE cl_int routed_clSetKernelExecInfo ROUTED(cl_kernel kernel, cl_uint name, size_t size, const void *value) { clSetKernelExecInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetKernelExecInfo, kernel, real); return UNLIKELY(bypass) ? bypass(kernel, name, size, value) : trace_clSetKernelExecInfo(real, kernel, name, size, value); }
static COLD cl_int logged_clSetKernelExecInfo ROUTED(cl_kernel kernel, cl_uint name, size_t size, const void *value) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&kernel, &name, &size, &value, &returned}; struct logged_call call = logged_call_begin(FN_clSetKernelExecInfo, real, kernel, values); returned = CALL_ROUTED(routed_clSetKernelExecInfo, real, kernel, name, size, value); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetKernelExecInfo(cl_kernel kernel, cl_uint name, size_t size, const void *value) { clSetKernelExecInfo_function real = LOAD(layer_targets[FN_clSetKernelExecInfo]); if (LIKELY(writer.open_key == call_key(FN_clSetKernelExecInfo, kernel) || writer.open_key == KEY_OWN_WORK)) return real(kernel, name, size, value); return CALL_ROUTED(routed_clSetKernelExecInfo, real, kernel, name, size, value); }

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
static NEVER_INLINE cl_int routed_clGetKernelSubGroupInfoKHR ROUTED(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { clGetKernelSubGroupInfoKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetKernelSubGroupInfoKHR, kernel, real); return UNLIKELY(bypass) ? bypass(kernel, device, name, input_size, input, size, value, size_ret) : trace_clGetKernelSubGroupInfoKHR(real, kernel, device, name, input_size, input, size, value, size_ret); }
static COLD cl_int logged_clGetKernelSubGroupInfoKHR ROUTED(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&kernel, &device, &name, &input_size, &input, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelSubGroupInfoKHR, real, kernel, values); returned = CALL_ROUTED(routed_clGetKernelSubGroupInfoKHR, real, kernel, device, name, input_size, input, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetKernelSubGroupInfoKHR(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { clGetKernelSubGroupInfoKHR_function real = LOAD(layer_targets[FN_clGetKernelSubGroupInfoKHR]); if (LIKELY(writer.open_key == call_key(FN_clGetKernelSubGroupInfoKHR, kernel) || writer.open_key == KEY_OWN_WORK)) return real(kernel, device, name, input_size, input, size, value, size_ret); return CALL_ROUTED(routed_clGetKernelSubGroupInfoKHR, real, kernel, device, name, input_size, input, size, value, size_ret); }

static ALWAYS_INLINE cl_kernel trace_clCloneKernel(clCloneKernel_function real, cl_kernel kernel, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCloneKernel, kernel)) return real(kernel, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &programs, kernel);
  call_start(&call);
  cl_kernel returned = real(kernel, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &programs, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_cloned_kernel(object, returned));
  return returned;
}
static NEVER_INLINE cl_kernel routed_clCloneKernel ROUTED(cl_kernel kernel, cl_int *errcode) { clCloneKernel_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCloneKernel, kernel, real); return UNLIKELY(bypass) ? bypass(kernel, errcode) : trace_clCloneKernel(real, kernel, errcode); }
static COLD cl_kernel logged_clCloneKernel ROUTED(cl_kernel kernel, cl_int *errcode) { void *real = ROUTE_TARGET; cl_kernel returned; void *values[] = {&kernel, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCloneKernel, real, kernel, values); returned = CALL_ROUTED(routed_clCloneKernel, real, kernel, errcode); logged_call_end(&call, returned); return returned; }
static cl_kernel layered_clCloneKernel(cl_kernel kernel, cl_int *errcode) { clCloneKernel_function real = LOAD(layer_targets[FN_clCloneKernel]); if (LIKELY(writer.open_key == call_key(FN_clCloneKernel, kernel) || writer.open_key == KEY_OWN_WORK)) return real(kernel, errcode); return CALL_ROUTED(routed_clCloneKernel, real, kernel, errcode); }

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
static NEVER_INLINE cl_program routed_clCreateProgramWithIL ROUTED(cl_context context, const void *code, size_t size, cl_int *errcode) { clCreateProgramWithIL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateProgramWithIL, context, real); return UNLIKELY(bypass) ? bypass(context, code, size, errcode) : trace_clCreateProgramWithIL(real, context, code, size, errcode); }
static COLD cl_program logged_clCreateProgramWithIL ROUTED(cl_context context, const void *code, size_t size, cl_int *errcode) { void *real = ROUTE_TARGET; cl_program returned; void *values[] = {&context, &code, &size, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateProgramWithIL, real, context, values); returned = CALL_ROUTED(routed_clCreateProgramWithIL, real, context, code, size, errcode); logged_call_end(&call, returned); return returned; }
static cl_program layered_clCreateProgramWithIL(cl_context context, const void *code, size_t size, cl_int *errcode) { clCreateProgramWithIL_function real = LOAD(layer_targets[FN_clCreateProgramWithIL]); if (LIKELY(writer.open_key == call_key(FN_clCreateProgramWithIL, context) || writer.open_key == KEY_OWN_WORK)) return real(context, code, size, errcode); return CALL_ROUTED(routed_clCreateProgramWithIL, real, context, code, size, errcode); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMigrateMem(clEnqueueSVMMigrateMem_function real, cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMigrateMem, queue)) return real(queue, count, addresses, sizes, flags, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, addresses, sizes, flags, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_migration(&enqueue, place_at(count == 1 ? *addresses : NULL), flags, svm_bytes(count, addresses, sizes)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMigrateMem ROUTED(cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMigrateMem_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueSVMMigrateMem, queue, real); return UNLIKELY(bypass) ? bypass(queue, count, addresses, sizes, flags, wait_count, wait_list, event) : trace_clEnqueueSVMMigrateMem(real, queue, count, addresses, sizes, flags, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMMigrateMem ROUTED(cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &count, &addresses, &sizes, &flags, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMMigrateMem, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueSVMMigrateMem, real, queue, count, addresses, sizes, flags, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueSVMMigrateMem(cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMigrateMem_function real = LOAD(layer_targets[FN_clEnqueueSVMMigrateMem]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMMigrateMem, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, count, addresses, sizes, flags, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueSVMMigrateMem, real, queue, count, addresses, sizes, flags, wait_count, wait_list, event); }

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
static NEVER_INLINE cl_int routed_clGetDeviceAndHostTimer ROUTED(cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns) { clGetDeviceAndHostTimer_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetDeviceAndHostTimer, device, real); return UNLIKELY(bypass) ? bypass(device, device_ns, host_ns) : trace_clGetDeviceAndHostTimer(real, device, device_ns, host_ns); }
static COLD cl_int logged_clGetDeviceAndHostTimer ROUTED(cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&device, &device_ns, &host_ns, &returned}; struct logged_call call = logged_call_begin(FN_clGetDeviceAndHostTimer, real, device, values); returned = CALL_ROUTED(routed_clGetDeviceAndHostTimer, real, device, device_ns, host_ns); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns) { clGetDeviceAndHostTimer_function real = LOAD(layer_targets[FN_clGetDeviceAndHostTimer]); if (LIKELY(writer.open_key == call_key(FN_clGetDeviceAndHostTimer, device) || writer.open_key == KEY_OWN_WORK)) return real(device, device_ns, host_ns); return CALL_ROUTED(routed_clGetDeviceAndHostTimer, real, device, device_ns, host_ns); }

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
static NEVER_INLINE cl_int routed_clGetHostTimer ROUTED(cl_device_id device, cl_ulong *host_ns) { clGetHostTimer_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetHostTimer, device, real); return UNLIKELY(bypass) ? bypass(device, host_ns) : trace_clGetHostTimer(real, device, host_ns); }
static COLD cl_int logged_clGetHostTimer ROUTED(cl_device_id device, cl_ulong *host_ns) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&device, &host_ns, &returned}; struct logged_call call = logged_call_begin(FN_clGetHostTimer, real, device, values); returned = CALL_ROUTED(routed_clGetHostTimer, real, device, host_ns); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetHostTimer(cl_device_id device, cl_ulong *host_ns) { clGetHostTimer_function real = LOAD(layer_targets[FN_clGetHostTimer]); if (LIKELY(writer.open_key == call_key(FN_clGetHostTimer, device) || writer.open_key == KEY_OWN_WORK)) return real(device, host_ns); return CALL_ROUTED(routed_clGetHostTimer, real, device, host_ns); }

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
static NEVER_INLINE cl_int routed_clGetKernelSubGroupInfo ROUTED(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { clGetKernelSubGroupInfo_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetKernelSubGroupInfo, kernel, real); return UNLIKELY(bypass) ? bypass(kernel, device, name, input_size, input, size, value, size_ret) : trace_clGetKernelSubGroupInfo(real, kernel, device, name, input_size, input, size, value, size_ret); }
static COLD cl_int logged_clGetKernelSubGroupInfo ROUTED(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&kernel, &device, &name, &input_size, &input, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelSubGroupInfo, real, kernel, values); returned = CALL_ROUTED(routed_clGetKernelSubGroupInfo, real, kernel, device, name, input_size, input, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { clGetKernelSubGroupInfo_function real = LOAD(layer_targets[FN_clGetKernelSubGroupInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetKernelSubGroupInfo, kernel) || writer.open_key == KEY_OWN_WORK)) return real(kernel, device, name, input_size, input, size, value, size_ret); return CALL_ROUTED(routed_clGetKernelSubGroupInfo, real, kernel, device, name, input_size, input, size, value, size_ret); }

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
static NEVER_INLINE cl_int routed_clSetDefaultDeviceCommandQueue ROUTED(cl_context context, cl_device_id device, cl_command_queue queue) { clSetDefaultDeviceCommandQueue_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetDefaultDeviceCommandQueue, context, real); return UNLIKELY(bypass) ? bypass(context, device, queue) : trace_clSetDefaultDeviceCommandQueue(real, context, device, queue); }
static COLD cl_int logged_clSetDefaultDeviceCommandQueue ROUTED(cl_context context, cl_device_id device, cl_command_queue queue) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&context, &device, &queue, &returned}; struct logged_call call = logged_call_begin(FN_clSetDefaultDeviceCommandQueue, real, context, values); returned = CALL_ROUTED(routed_clSetDefaultDeviceCommandQueue, real, context, device, queue); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device, cl_command_queue queue) { clSetDefaultDeviceCommandQueue_function real = LOAD(layer_targets[FN_clSetDefaultDeviceCommandQueue]); if (LIKELY(writer.open_key == call_key(FN_clSetDefaultDeviceCommandQueue, context) || writer.open_key == KEY_OWN_WORK)) return real(context, device, queue); return CALL_ROUTED(routed_clSetDefaultDeviceCommandQueue, real, context, device, queue); }

static ALWAYS_INLINE cl_int trace_clSetProgramReleaseCallback(clSetProgramReleaseCallback_function real, cl_program program, program_notify notify, void *user) {
  struct call call;
  if (!call_enter(&call, FN_clSetProgramReleaseCallback, program)) return real(program, notify, user);
  struct object *object = act_on(&call, &programs, program);
  AS_OWN_WORK(notify = watch_destructor(notify));
  call_start(&call);
  cl_int status_code = real(program, notify, user);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_destructor(object));
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetProgramReleaseCallback ROUTED(cl_program program, program_notify notify, void *user) { clSetProgramReleaseCallback_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetProgramReleaseCallback, program, real); return UNLIKELY(bypass) ? bypass(program, notify, user) : trace_clSetProgramReleaseCallback(real, program, notify, user); }
static COLD cl_int logged_clSetProgramReleaseCallback ROUTED(cl_program program, program_notify notify, void *user) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&program, &notify, &user, &returned}; struct logged_call call = logged_call_begin(FN_clSetProgramReleaseCallback, real, program, values); returned = CALL_ROUTED(routed_clSetProgramReleaseCallback, real, program, notify, user); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetProgramReleaseCallback(cl_program program, program_notify notify, void *user) { clSetProgramReleaseCallback_function real = LOAD(layer_targets[FN_clSetProgramReleaseCallback]); if (LIKELY(writer.open_key == call_key(FN_clSetProgramReleaseCallback, program) || writer.open_key == KEY_OWN_WORK)) return real(program, notify, user); return CALL_ROUTED(routed_clSetProgramReleaseCallback, real, program, notify, user); }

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
static NEVER_INLINE cl_int routed_clSetProgramSpecializationConstant ROUTED(cl_program program, cl_uint id, size_t size, const void *value) { clSetProgramSpecializationConstant_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetProgramSpecializationConstant, program, real); return UNLIKELY(bypass) ? bypass(program, id, size, value) : trace_clSetProgramSpecializationConstant(real, program, id, size, value); }
static COLD cl_int logged_clSetProgramSpecializationConstant ROUTED(cl_program program, cl_uint id, size_t size, const void *value) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&program, &id, &size, &value, &returned}; struct logged_call call = logged_call_begin(FN_clSetProgramSpecializationConstant, real, program, values); returned = CALL_ROUTED(routed_clSetProgramSpecializationConstant, real, program, id, size, value); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetProgramSpecializationConstant(cl_program program, cl_uint id, size_t size, const void *value) { clSetProgramSpecializationConstant_function real = LOAD(layer_targets[FN_clSetProgramSpecializationConstant]); if (LIKELY(writer.open_key == call_key(FN_clSetProgramSpecializationConstant, program) || writer.open_key == KEY_OWN_WORK)) return real(program, id, size, value); return CALL_ROUTED(routed_clSetProgramSpecializationConstant, real, program, id, size, value); }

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
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_buffer(object, &call, returned, flags, bytes, host));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateBufferWithProperties ROUTED(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { clCreateBufferWithProperties_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateBufferWithProperties, context, real); return UNLIKELY(bypass) ? bypass(context, properties, flags, bytes, host, errcode) : trace_clCreateBufferWithProperties(real, context, properties, flags, bytes, host, errcode); }
static COLD cl_mem logged_clCreateBufferWithProperties ROUTED(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &properties, &flags, &bytes, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateBufferWithProperties, real, context, values); returned = CALL_ROUTED(routed_clCreateBufferWithProperties, real, context, properties, flags, bytes, host, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreateBufferWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { clCreateBufferWithProperties_function real = LOAD(layer_targets[FN_clCreateBufferWithProperties]); if (LIKELY(writer.open_key == call_key(FN_clCreateBufferWithProperties, context) || writer.open_key == KEY_OWN_WORK)) return real(context, properties, flags, bytes, host, errcode); return CALL_ROUTED(routed_clCreateBufferWithProperties, real, context, properties, flags, bytes, host, errcode); }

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
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_image_memory(object, &call, real, returned, flags, description, host));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateImageWithProperties ROUTED(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { clCreateImageWithProperties_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateImageWithProperties, context, real); return UNLIKELY(bypass) ? bypass(context, properties, flags, format, description, host, errcode) : trace_clCreateImageWithProperties(real, context, properties, flags, format, description, host, errcode); }
static COLD cl_mem logged_clCreateImageWithProperties ROUTED(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &properties, &flags, &format, &description, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateImageWithProperties, real, context, values); returned = CALL_ROUTED(routed_clCreateImageWithProperties, real, context, properties, flags, format, description, host, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clCreateImageWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { clCreateImageWithProperties_function real = LOAD(layer_targets[FN_clCreateImageWithProperties]); if (LIKELY(writer.open_key == call_key(FN_clCreateImageWithProperties, context) || writer.open_key == KEY_OWN_WORK)) return real(context, properties, flags, format, description, host, errcode); return CALL_ROUTED(routed_clCreateImageWithProperties, real, context, properties, flags, format, description, host, errcode); }

static ALWAYS_INLINE cl_int trace_clSetContextDestructorCallback(clSetContextDestructorCallback_function real, cl_context context, context_destructor notify, void *user) {
  struct call call;
  if (!call_enter(&call, FN_clSetContextDestructorCallback, context)) return real(context, notify, user);
  struct object *object = act_on(&call, &owners, context);
  AS_OWN_WORK(notify = watch_destructor(notify));
  call_start(&call);
  cl_int status_code = real(context, notify, user);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_destructor(object));
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetContextDestructorCallback ROUTED(cl_context context, context_destructor notify, void *user) { clSetContextDestructorCallback_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetContextDestructorCallback, context, real); return UNLIKELY(bypass) ? bypass(context, notify, user) : trace_clSetContextDestructorCallback(real, context, notify, user); }
static COLD cl_int logged_clSetContextDestructorCallback ROUTED(cl_context context, context_destructor notify, void *user) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&context, &notify, &user, &returned}; struct logged_call call = logged_call_begin(FN_clSetContextDestructorCallback, real, context, values); returned = CALL_ROUTED(routed_clSetContextDestructorCallback, real, context, notify, user); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetContextDestructorCallback(cl_context context, context_destructor notify, void *user) { clSetContextDestructorCallback_function real = LOAD(layer_targets[FN_clSetContextDestructorCallback]); if (LIKELY(writer.open_key == call_key(FN_clSetContextDestructorCallback, context) || writer.open_key == KEY_OWN_WORK)) return real(context, notify, user); return CALL_ROUTED(routed_clSetContextDestructorCallback, real, context, notify, user); }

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
static NEVER_INLINE cl_int routed_clGetKernelSuggestedLocalWorkSize ROUTED(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) { clGetKernelSuggestedLocalWorkSize_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetKernelSuggestedLocalWorkSize, queue, real); return UNLIKELY(bypass) ? bypass(queue, kernel, dimensions, offset, global, local) : trace_clGetKernelSuggestedLocalWorkSize(real, queue, kernel, dimensions, offset, global, local); }
static COLD cl_int logged_clGetKernelSuggestedLocalWorkSize ROUTED(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &kernel, &dimensions, &offset, &global, &local, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelSuggestedLocalWorkSize, real, queue, values); returned = CALL_ROUTED(routed_clGetKernelSuggestedLocalWorkSize, real, queue, kernel, dimensions, offset, global, local); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetKernelSuggestedLocalWorkSize(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) { clGetKernelSuggestedLocalWorkSize_function real = LOAD(layer_targets[FN_clGetKernelSuggestedLocalWorkSize]); if (LIKELY(writer.open_key == call_key(FN_clGetKernelSuggestedLocalWorkSize, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, kernel, dimensions, offset, global, local); return CALL_ROUTED(routed_clGetKernelSuggestedLocalWorkSize, real, queue, kernel, dimensions, offset, global, local); }

static NEVER_INLINE cl_command_buffer_khr routed_clCreateCommandBufferKHR ROUTED(cl_uint count, const cl_command_queue *queues, const cl_ulong *properties, cl_int *errcode) { clCreateCommandBufferKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateCommandBufferKHR, NULL, real); return UNLIKELY(bypass) ? bypass(count, queues, properties, errcode) : trace_clCreateCommandBufferKHR(real, count, queues, properties, errcode); }
static COLD cl_command_buffer_khr logged_clCreateCommandBufferKHR ROUTED(cl_uint count, const cl_command_queue *queues, const cl_ulong *properties, cl_int *errcode) { void *real = ROUTE_TARGET; cl_command_buffer_khr returned; void *values[] = {&count, &queues, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateCommandBufferKHR, real, NULL, values); returned = CALL_ROUTED(routed_clCreateCommandBufferKHR, real, count, queues, properties, errcode); logged_call_end(&call, returned); return returned; }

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
static NEVER_INLINE cl_int routed_clFinalizeCommandBufferKHR ROUTED(cl_command_buffer_khr buffer) { clFinalizeCommandBufferKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clFinalizeCommandBufferKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer) : trace_clFinalizeCommandBufferKHR(real, buffer); }
static COLD cl_int logged_clFinalizeCommandBufferKHR ROUTED(cl_command_buffer_khr buffer) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &returned}; struct logged_call call = logged_call_begin(FN_clFinalizeCommandBufferKHR, real, buffer, values); returned = CALL_ROUTED(routed_clFinalizeCommandBufferKHR, real, buffer); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clRetainCommandBufferKHR ROUTED(cl_command_buffer_khr buffer) { clRetainCommandBufferKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clRetainCommandBufferKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer) : trace_clRetainCommandBufferKHR(real, buffer); }
static COLD cl_int logged_clRetainCommandBufferKHR ROUTED(cl_command_buffer_khr buffer) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &returned}; struct logged_call call = logged_call_begin(FN_clRetainCommandBufferKHR, real, buffer, values); returned = CALL_ROUTED(routed_clRetainCommandBufferKHR, real, buffer); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clReleaseCommandBufferKHR ROUTED(cl_command_buffer_khr buffer) { clReleaseCommandBufferKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clReleaseCommandBufferKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer) : trace_clReleaseCommandBufferKHR(real, buffer); }
static COLD cl_int logged_clReleaseCommandBufferKHR ROUTED(cl_command_buffer_khr buffer) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseCommandBufferKHR, real, buffer, values); returned = CALL_ROUTED(routed_clReleaseCommandBufferKHR, real, buffer); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static NEVER_INLINE cl_int routed_clEnqueueCommandBufferKHR ROUTED(cl_uint count, cl_command_queue *queues, cl_command_buffer_khr buffer, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCommandBufferKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueCommandBufferKHR, buffer, real); return UNLIKELY(bypass) ? bypass(count, queues, buffer, wait_count, wait_list, event) : trace_clEnqueueCommandBufferKHR(real, count, queues, buffer, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueCommandBufferKHR ROUTED(cl_uint count, cl_command_queue *queues, cl_command_buffer_khr buffer, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&count, &queues, &buffer, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueCommandBufferKHR, real, buffer, values); returned = CALL_ROUTED(routed_clEnqueueCommandBufferKHR, real, count, queues, buffer, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clGetCommandBufferInfoKHR(clGetCommandBufferInfoKHR_function real, cl_command_buffer_khr buffer, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetCommandBufferInfoKHR, buffer)) return real(buffer, name, size, value, size_ret);
  struct object *object = act_on(&call, &owners, buffer);
  call_start(&call);
  cl_int status_code = real(buffer, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(amend_answer(object, name, value));
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetCommandBufferInfoKHR ROUTED(cl_command_buffer_khr buffer, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetCommandBufferInfoKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetCommandBufferInfoKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, name, size, value, size_ret) : trace_clGetCommandBufferInfoKHR(real, buffer, name, size, value, size_ret); }
static COLD cl_int logged_clGetCommandBufferInfoKHR ROUTED(cl_command_buffer_khr buffer, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&buffer, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetCommandBufferInfoKHR, real, buffer, values); returned = CALL_ROUTED(routed_clGetCommandBufferInfoKHR, real, buffer, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clCommandNDRangeKernelKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { clCommandNDRangeKernelKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandNDRangeKernelKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, properties, kernel, dimensions, offset, global, local, sync_count, sync_list, sync_point, mutable_handle) : trace_clCommandNDRangeKernelKHR(real, buffer, queue, properties, kernel, dimensions, offset, global, local, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_clCommandNDRangeKernelKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, &properties, &kernel, &dimensions, &offset, &global, &local, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandNDRangeKernelKHR, real, buffer, values); returned = CALL_ROUTED(routed_clCommandNDRangeKernelKHR, real, buffer, queue, properties, kernel, dimensions, offset, global, local, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clCommandBarrierWithWaitListKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { clCommandBarrierWithWaitListKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandBarrierWithWaitListKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, properties, sync_count, sync_list, sync_point, mutable_handle) : trace_clCommandBarrierWithWaitListKHR(real, buffer, queue, properties, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_clCommandBarrierWithWaitListKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, &properties, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandBarrierWithWaitListKHR, real, buffer, values); returned = CALL_ROUTED(routed_clCommandBarrierWithWaitListKHR, real, buffer, queue, properties, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static NEVER_INLINE cl_int routed_legacy_clCommandBarrierWithWaitListKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { legacy_clCommandBarrierWithWaitListKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandBarrierWithWaitListKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, sync_count, sync_list, sync_point, mutable_handle) : trace_legacy_clCommandBarrierWithWaitListKHR(real, buffer, queue, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_legacy_clCommandBarrierWithWaitListKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, NULL, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandBarrierWithWaitListKHR, real, buffer, values); returned = CALL_ROUTED(routed_legacy_clCommandBarrierWithWaitListKHR, real, buffer, queue, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clCommandCopyBufferKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { clCommandCopyBufferKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandCopyBufferKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, properties, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle) : trace_clCommandCopyBufferKHR(real, buffer, queue, properties, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_clCommandCopyBufferKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, &properties, &from, &to, &from_offset, &to_offset, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyBufferKHR, real, buffer, values); returned = CALL_ROUTED(routed_clCommandCopyBufferKHR, real, buffer, queue, properties, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static NEVER_INLINE cl_int routed_legacy_clCommandCopyBufferKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { legacy_clCommandCopyBufferKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandCopyBufferKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle) : trace_legacy_clCommandCopyBufferKHR(real, buffer, queue, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_legacy_clCommandCopyBufferKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, NULL, &from, &to, &from_offset, &to_offset, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyBufferKHR, real, buffer, values); returned = CALL_ROUTED(routed_legacy_clCommandCopyBufferKHR, real, buffer, queue, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clCommandCopyBufferRectKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { clCommandCopyBufferRectKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandCopyBufferRectKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, properties, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle) : trace_clCommandCopyBufferRectKHR(real, buffer, queue, properties, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_clCommandCopyBufferRectKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, &properties, &from, &to, &from_origin, &to_origin, &region, &from_row, &from_slice, &to_row, &to_slice, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyBufferRectKHR, real, buffer, values); returned = CALL_ROUTED(routed_clCommandCopyBufferRectKHR, real, buffer, queue, properties, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static NEVER_INLINE cl_int routed_legacy_clCommandCopyBufferRectKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { legacy_clCommandCopyBufferRectKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandCopyBufferRectKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle) : trace_legacy_clCommandCopyBufferRectKHR(real, buffer, queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_legacy_clCommandCopyBufferRectKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, NULL, &from, &to, &from_origin, &to_origin, &region, &from_row, &from_slice, &to_row, &to_slice, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyBufferRectKHR, real, buffer, values); returned = CALL_ROUTED(routed_legacy_clCommandCopyBufferRectKHR, real, buffer, queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clCommandCopyBufferToImageKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { clCommandCopyBufferToImageKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandCopyBufferToImageKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, properties, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle) : trace_clCommandCopyBufferToImageKHR(real, buffer, queue, properties, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_clCommandCopyBufferToImageKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, &properties, &from, &image, &offset, &origin, &region, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyBufferToImageKHR, real, buffer, values); returned = CALL_ROUTED(routed_clCommandCopyBufferToImageKHR, real, buffer, queue, properties, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static NEVER_INLINE cl_int routed_legacy_clCommandCopyBufferToImageKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { legacy_clCommandCopyBufferToImageKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandCopyBufferToImageKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle) : trace_legacy_clCommandCopyBufferToImageKHR(real, buffer, queue, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_legacy_clCommandCopyBufferToImageKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, NULL, &from, &image, &offset, &origin, &region, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyBufferToImageKHR, real, buffer, values); returned = CALL_ROUTED(routed_legacy_clCommandCopyBufferToImageKHR, real, buffer, queue, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clCommandCopyImageKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { clCommandCopyImageKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandCopyImageKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, properties, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle) : trace_clCommandCopyImageKHR(real, buffer, queue, properties, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_clCommandCopyImageKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, &properties, &image, &to, &from_origin, &to_origin, &region, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyImageKHR, real, buffer, values); returned = CALL_ROUTED(routed_clCommandCopyImageKHR, real, buffer, queue, properties, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static NEVER_INLINE cl_int routed_legacy_clCommandCopyImageKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { legacy_clCommandCopyImageKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandCopyImageKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle) : trace_legacy_clCommandCopyImageKHR(real, buffer, queue, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_legacy_clCommandCopyImageKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, NULL, &image, &to, &from_origin, &to_origin, &region, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyImageKHR, real, buffer, values); returned = CALL_ROUTED(routed_legacy_clCommandCopyImageKHR, real, buffer, queue, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clCommandCopyImageToBufferKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { clCommandCopyImageToBufferKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandCopyImageToBufferKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, properties, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle) : trace_clCommandCopyImageToBufferKHR(real, buffer, queue, properties, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_clCommandCopyImageToBufferKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, &properties, &image, &to, &origin, &region, &offset, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyImageToBufferKHR, real, buffer, values); returned = CALL_ROUTED(routed_clCommandCopyImageToBufferKHR, real, buffer, queue, properties, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static NEVER_INLINE cl_int routed_legacy_clCommandCopyImageToBufferKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { legacy_clCommandCopyImageToBufferKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandCopyImageToBufferKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle) : trace_legacy_clCommandCopyImageToBufferKHR(real, buffer, queue, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_legacy_clCommandCopyImageToBufferKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, NULL, &image, &to, &origin, &region, &offset, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyImageToBufferKHR, real, buffer, values); returned = CALL_ROUTED(routed_legacy_clCommandCopyImageToBufferKHR, real, buffer, queue, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clCommandFillBufferKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { clCommandFillBufferKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandFillBufferKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, properties, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle) : trace_clCommandFillBufferKHR(real, buffer, queue, properties, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_clCommandFillBufferKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, &properties, &mem, &pattern, &pattern_bytes, &offset, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandFillBufferKHR, real, buffer, values); returned = CALL_ROUTED(routed_clCommandFillBufferKHR, real, buffer, queue, properties, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static NEVER_INLINE cl_int routed_legacy_clCommandFillBufferKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { legacy_clCommandFillBufferKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandFillBufferKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle) : trace_legacy_clCommandFillBufferKHR(real, buffer, queue, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_legacy_clCommandFillBufferKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, NULL, &mem, &pattern, &pattern_bytes, &offset, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandFillBufferKHR, real, buffer, values); returned = CALL_ROUTED(routed_legacy_clCommandFillBufferKHR, real, buffer, queue, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clCommandFillImageKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { clCommandFillImageKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandFillImageKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, properties, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle) : trace_clCommandFillImageKHR(real, buffer, queue, properties, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_clCommandFillImageKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, &properties, &image, &colour, &origin, &region, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandFillImageKHR, real, buffer, values); returned = CALL_ROUTED(routed_clCommandFillImageKHR, real, buffer, queue, properties, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static NEVER_INLINE cl_int routed_legacy_clCommandFillImageKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { legacy_clCommandFillImageKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandFillImageKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle) : trace_legacy_clCommandFillImageKHR(real, buffer, queue, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_legacy_clCommandFillImageKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, NULL, &image, &colour, &origin, &region, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandFillImageKHR, real, buffer, values); returned = CALL_ROUTED(routed_legacy_clCommandFillImageKHR, real, buffer, queue, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clCommandSVMMemcpyKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, void *to, const void *from, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { clCommandSVMMemcpyKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandSVMMemcpyKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, properties, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle) : trace_clCommandSVMMemcpyKHR(real, buffer, queue, properties, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_clCommandSVMMemcpyKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, void *to, const void *from, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, &properties, &to, &from, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandSVMMemcpyKHR, real, buffer, values); returned = CALL_ROUTED(routed_clCommandSVMMemcpyKHR, real, buffer, queue, properties, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static NEVER_INLINE cl_int routed_legacy_clCommandSVMMemcpyKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, void *to, const void *from, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { legacy_clCommandSVMMemcpyKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandSVMMemcpyKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle) : trace_legacy_clCommandSVMMemcpyKHR(real, buffer, queue, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_legacy_clCommandSVMMemcpyKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, void *to, const void *from, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, NULL, &to, &from, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandSVMMemcpyKHR, real, buffer, values); returned = CALL_ROUTED(routed_legacy_clCommandSVMMemcpyKHR, real, buffer, queue, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clCommandSVMMemFillKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { clCommandSVMMemFillKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandSVMMemFillKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, properties, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle) : trace_clCommandSVMMemFillKHR(real, buffer, queue, properties, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_clCommandSVMMemFillKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, &properties, &to, &pattern, &pattern_bytes, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandSVMMemFillKHR, real, buffer, values); returned = CALL_ROUTED(routed_clCommandSVMMemFillKHR, real, buffer, queue, properties, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static NEVER_INLINE cl_int routed_legacy_clCommandSVMMemFillKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { legacy_clCommandSVMMemFillKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCommandSVMMemFillKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, queue, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle) : trace_legacy_clCommandSVMMemFillKHR(real, buffer, queue, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle); }
static COLD cl_int logged_legacy_clCommandSVMMemFillKHR ROUTED(cl_command_buffer_khr buffer, cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &queue, NULL, &to, &pattern, &pattern_bytes, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandSVMMemFillKHR, real, buffer, values); returned = CALL_ROUTED(routed_legacy_clCommandSVMMemFillKHR, real, buffer, queue, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clUpdateMutableCommandsKHR ROUTED(cl_command_buffer_khr buffer, uintptr_t second, uintptr_t third, uintptr_t fourth) { clUpdateMutableCommandsKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clUpdateMutableCommandsKHR, buffer, real); return UNLIKELY(bypass) ? bypass(buffer, second, third, fourth) : trace_clUpdateMutableCommandsKHR(real, buffer, second, third, fourth); }
static COLD cl_int logged_clUpdateMutableCommandsKHR ROUTED(cl_command_buffer_khr buffer, uintptr_t second, uintptr_t third, uintptr_t fourth) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&buffer, &second, &third, &fourth, &returned}; struct logged_call call = logged_call_begin(FN_clUpdateMutableCommandsKHR, real, buffer, values); returned = CALL_ROUTED(routed_clUpdateMutableCommandsKHR, real, buffer, second, third, fourth); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clGetMutableCommandInfoKHR(clGetMutableCommandInfoKHR_function real, cl_mutable_command_khr command, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetMutableCommandInfoKHR, NULL)) return real(command, name, size, value, size_ret);
  call_start(&call);
  cl_int status_code = real(command, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetMutableCommandInfoKHR ROUTED(cl_mutable_command_khr command, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetMutableCommandInfoKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetMutableCommandInfoKHR, NULL, real); return UNLIKELY(bypass) ? bypass(command, name, size, value, size_ret) : trace_clGetMutableCommandInfoKHR(real, command, name, size, value, size_ret); }
static COLD cl_int logged_clGetMutableCommandInfoKHR ROUTED(cl_mutable_command_khr command, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&command, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetMutableCommandInfoKHR, real, NULL, values); returned = CALL_ROUTED(routed_clGetMutableCommandInfoKHR, real, command, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_address(object, &call, NULL, returned, MEMORY_FLAG_HOST | MEMORY_FLAG_PINNED, bytes));
  return returned;
}
static NEVER_INLINE void *routed_clHostMemAllocINTEL ROUTED(cl_context context, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) { clHostMemAllocINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clHostMemAllocINTEL, context, real); return UNLIKELY(bypass) ? bypass(context, properties, bytes, alignment, errcode) : trace_clHostMemAllocINTEL(real, context, properties, bytes, alignment, errcode); }
static COLD void *logged_clHostMemAllocINTEL ROUTED(cl_context context, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) { void *real = ROUTE_TARGET; void *returned; void *values[] = {&context, &properties, &bytes, &alignment, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clHostMemAllocINTEL, real, context, values); returned = CALL_ROUTED(routed_clHostMemAllocINTEL, real, context, properties, bytes, alignment, errcode); logged_call_end(&call, returned); return returned; }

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
static NEVER_INLINE void *routed_clDeviceMemAllocINTEL ROUTED(cl_context context, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) { clDeviceMemAllocINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clDeviceMemAllocINTEL, context, real); return UNLIKELY(bypass) ? bypass(context, device, properties, bytes, alignment, errcode) : trace_clDeviceMemAllocINTEL(real, context, device, properties, bytes, alignment, errcode); }
static COLD void *logged_clDeviceMemAllocINTEL ROUTED(cl_context context, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) { void *real = ROUTE_TARGET; void *returned; void *values[] = {&context, &device, &properties, &bytes, &alignment, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clDeviceMemAllocINTEL, real, context, values); returned = CALL_ROUTED(routed_clDeviceMemAllocINTEL, real, context, device, properties, bytes, alignment, errcode); logged_call_end(&call, returned); return returned; }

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
static NEVER_INLINE void *routed_clSharedMemAllocINTEL ROUTED(cl_context context, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) { clSharedMemAllocINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSharedMemAllocINTEL, context, real); return UNLIKELY(bypass) ? bypass(context, device, properties, bytes, alignment, errcode) : trace_clSharedMemAllocINTEL(real, context, device, properties, bytes, alignment, errcode); }
static COLD void *logged_clSharedMemAllocINTEL ROUTED(cl_context context, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) { void *real = ROUTE_TARGET; void *returned; void *values[] = {&context, &device, &properties, &bytes, &alignment, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clSharedMemAllocINTEL, real, context, values); returned = CALL_ROUTED(routed_clSharedMemAllocINTEL, real, context, device, properties, bytes, alignment, errcode); logged_call_end(&call, returned); return returned; }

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
static NEVER_INLINE cl_int routed_clMemFreeINTEL ROUTED(cl_context context, void *address) { clMemFreeINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clMemFreeINTEL, context, real); return UNLIKELY(bypass) ? bypass(context, address) : trace_clMemFreeINTEL(real, context, address); }
static COLD cl_int logged_clMemFreeINTEL ROUTED(cl_context context, void *address) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&context, &address, &returned}; struct logged_call call = logged_call_begin(FN_clMemFreeINTEL, real, context, values); returned = CALL_ROUTED(routed_clMemFreeINTEL, real, context, address); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clMemBlockingFreeINTEL ROUTED(cl_context context, void *address) { clMemBlockingFreeINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clMemBlockingFreeINTEL, context, real); return UNLIKELY(bypass) ? bypass(context, address) : trace_clMemBlockingFreeINTEL(real, context, address); }
static COLD cl_int logged_clMemBlockingFreeINTEL ROUTED(cl_context context, void *address) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&context, &address, &returned}; struct logged_call call = logged_call_begin(FN_clMemBlockingFreeINTEL, real, context, values); returned = CALL_ROUTED(routed_clMemBlockingFreeINTEL, real, context, address); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clGetMemAllocInfoINTEL ROUTED(cl_context context, const void *address, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetMemAllocInfoINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetMemAllocInfoINTEL, context, real); return UNLIKELY(bypass) ? bypass(context, address, name, size, value, size_ret) : trace_clGetMemAllocInfoINTEL(real, context, address, name, size, value, size_ret); }
static COLD cl_int logged_clGetMemAllocInfoINTEL ROUTED(cl_context context, const void *address, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&context, &address, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetMemAllocInfoINTEL, real, context, values); returned = CALL_ROUTED(routed_clGetMemAllocInfoINTEL, real, context, address, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clSetKernelArgMemPointerINTEL ROUTED(cl_kernel kernel, cl_uint index, const void *value) { clSetKernelArgMemPointerINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetKernelArgMemPointerINTEL, kernel, real); return UNLIKELY(bypass) ? bypass(kernel, index, value) : trace_clSetKernelArgMemPointerINTEL(real, kernel, index, value); }
static COLD cl_int logged_clSetKernelArgMemPointerINTEL ROUTED(cl_kernel kernel, cl_uint index, const void *value) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&kernel, &index, &value, &returned}; struct logged_call call = logged_call_begin(FN_clSetKernelArgMemPointerINTEL, real, kernel, values); returned = CALL_ROUTED(routed_clSetKernelArgMemPointerINTEL, real, kernel, index, value); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueMemFillINTEL(clEnqueueMemFillINTEL_function real, cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMemFillINTEL, queue)) return real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){.bytes = bytes}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_fill(&enqueue, place_at(to), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_address(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMemFillINTEL ROUTED(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueMemFillINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueMemFillINTEL, queue, real); return UNLIKELY(bypass) ? bypass(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event) : trace_clEnqueueMemFillINTEL(real, queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMemFillINTEL ROUTED(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &to, &pattern, &pattern_bytes, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMemFillINTEL, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueMemFillINTEL, real, queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueMemsetINTEL(clEnqueueMemsetINTEL_function real, cl_command_queue queue, void *to, cl_int value, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMemsetINTEL, queue)) return real(queue, to, value, bytes, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){.bytes = bytes}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, to, value, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_fill(&enqueue, place_at(to), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_address(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMemsetINTEL ROUTED(cl_command_queue queue, void *to, cl_int value, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueMemsetINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueMemsetINTEL, queue, real); return UNLIKELY(bypass) ? bypass(queue, to, value, bytes, wait_count, wait_list, event) : trace_clEnqueueMemsetINTEL(real, queue, to, value, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMemsetINTEL ROUTED(cl_command_queue queue, void *to, cl_int value, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &to, &value, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMemsetINTEL, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueMemsetINTEL, real, queue, to, value, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueMemcpyINTEL(clEnqueueMemcpyINTEL_function real, cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMemcpyINTEL, queue)) return real(queue, blocking, to, from, bytes, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){.bytes = bytes}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, blocking, to, from, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_copy(&enqueue, place_at(from), place_at(to), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_copy(&enqueue.call, to, watched_copy(from, bytes, blocking)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMemcpyINTEL ROUTED(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueMemcpyINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueMemcpyINTEL, queue, real); return UNLIKELY(bypass) ? bypass(queue, blocking, to, from, bytes, wait_count, wait_list, event) : trace_clEnqueueMemcpyINTEL(real, queue, blocking, to, from, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMemcpyINTEL ROUTED(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &blocking, &to, &from, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMemcpyINTEL, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueMemcpyINTEL, real, queue, blocking, to, from, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueMemAdviseINTEL(clEnqueueMemAdviseINTEL_function real, cl_command_queue queue, const void *address, size_t bytes, cl_uint advice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMemAdviseINTEL, queue)) return real(queue, address, bytes, advice, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, address, bytes, advice, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMemAdviseINTEL ROUTED(cl_command_queue queue, const void *address, size_t bytes, cl_uint advice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueMemAdviseINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueMemAdviseINTEL, queue, real); return UNLIKELY(bypass) ? bypass(queue, address, bytes, advice, wait_count, wait_list, event) : trace_clEnqueueMemAdviseINTEL(real, queue, address, bytes, advice, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMemAdviseINTEL ROUTED(cl_command_queue queue, const void *address, size_t bytes, cl_uint advice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &address, &bytes, &advice, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMemAdviseINTEL, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueMemAdviseINTEL, real, queue, address, bytes, advice, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueMigrateMemINTEL(clEnqueueMigrateMemINTEL_function real, cl_command_queue queue, const void *address, size_t bytes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMigrateMemINTEL, queue)) return real(queue, address, bytes, flags, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, address, bytes, flags, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_migration(&enqueue, place_at(address), flags, bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(if (flags & CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED) uploads_forget_all());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMigrateMemINTEL ROUTED(cl_command_queue queue, const void *address, size_t bytes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueMigrateMemINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueMigrateMemINTEL, queue, real); return UNLIKELY(bypass) ? bypass(queue, address, bytes, flags, wait_count, wait_list, event) : trace_clEnqueueMigrateMemINTEL(real, queue, address, bytes, flags, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMigrateMemINTEL ROUTED(cl_command_queue queue, const void *address, size_t bytes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &address, &bytes, &flags, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMigrateMemINTEL, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueMigrateMemINTEL, real, queue, address, bytes, flags, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_buffer(object, &call, returned, flags, bytes, host));
  return returned;
}
static NEVER_INLINE cl_mem routed_clCreateBufferWithPropertiesINTEL ROUTED(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { clCreateBufferWithPropertiesINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateBufferWithPropertiesINTEL, context, real); return UNLIKELY(bypass) ? bypass(context, properties, flags, bytes, host, errcode) : trace_clCreateBufferWithPropertiesINTEL(real, context, properties, flags, bytes, host, errcode); }
static COLD cl_mem logged_clCreateBufferWithPropertiesINTEL ROUTED(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &properties, &flags, &bytes, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateBufferWithPropertiesINTEL, real, context, values); returned = CALL_ROUTED(routed_clCreateBufferWithPropertiesINTEL, real, context, properties, flags, bytes, host, errcode); logged_call_end(&call, returned); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueReadHostPipeINTEL(clEnqueueReadHostPipeINTEL_function real, cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReadHostPipeINTEL, queue)) return real(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){.bytes = bytes}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_copy(&enqueue, place_of(NULL), place_at(host), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_download(host, bytes, blocking));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReadHostPipeINTEL ROUTED(cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReadHostPipeINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueReadHostPipeINTEL, queue, real); return UNLIKELY(bypass) ? bypass(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event) : trace_clEnqueueReadHostPipeINTEL(real, queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReadHostPipeINTEL ROUTED(cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &program, &pipe, &blocking, &host, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReadHostPipeINTEL, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueReadHostPipeINTEL, real, queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueWriteHostPipeINTEL(clEnqueueWriteHostPipeINTEL_function real, cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, const void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWriteHostPipeINTEL, queue)) return real(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){.bytes = bytes}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_copy(&enqueue, place_at(host), place_of(NULL), bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWriteHostPipeINTEL ROUTED(cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, const void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueWriteHostPipeINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueWriteHostPipeINTEL, queue, real); return UNLIKELY(bypass) ? bypass(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event) : trace_clEnqueueWriteHostPipeINTEL(real, queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueWriteHostPipeINTEL ROUTED(cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, const void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &program, &pipe, &blocking, &host, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueWriteHostPipeINTEL, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueWriteHostPipeINTEL, real, queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clGetSupportedGLTextureFormatsINTEL ROUTED(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_uint *formats, cl_uint *found) { clGetSupportedGLTextureFormatsINTEL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetSupportedGLTextureFormatsINTEL, context, real); return UNLIKELY(bypass) ? bypass(context, flags, type, capacity, formats, found) : trace_clGetSupportedGLTextureFormatsINTEL(real, context, flags, type, capacity, formats, found); }
static COLD cl_int logged_clGetSupportedGLTextureFormatsINTEL ROUTED(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_uint *formats, cl_uint *found) { void *real = ROUTE_TARGET; ENSURE_LENGTH(formats, found); cl_int returned; void *values[] = {&context, &flags, &type, &capacity, &formats, &found, &returned}; struct logged_call call = logged_call_begin(FN_clGetSupportedGLTextureFormatsINTEL, real, context, values); returned = CALL_ROUTED(routed_clGetSupportedGLTextureFormatsINTEL, real, context, flags, type, capacity, formats, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static NEVER_INLINE cl_command_queue routed_clCreateCommandQueueWithPropertiesKHR ROUTED(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { clCreateCommandQueueWithPropertiesKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateCommandQueueWithPropertiesKHR, context, real); return UNLIKELY(bypass) ? bypass(context, device, properties, errcode) : trace_clCreateCommandQueueWithPropertiesKHR(real, context, device, properties, errcode); }
static COLD cl_command_queue logged_clCreateCommandQueueWithPropertiesKHR ROUTED(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { void *real = ROUTE_TARGET; cl_command_queue returned; void *values[] = {&context, &device, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateCommandQueueWithPropertiesKHR, real, context, values); returned = CALL_ROUTED(routed_clCreateCommandQueueWithPropertiesKHR, real, context, device, properties, errcode); logged_call_end(&call, returned); return returned; }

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
static NEVER_INLINE cl_program routed_clCreateProgramWithILKHR ROUTED(cl_context context, const void *code, size_t size, cl_int *errcode) { clCreateProgramWithILKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateProgramWithILKHR, context, real); return UNLIKELY(bypass) ? bypass(context, code, size, errcode) : trace_clCreateProgramWithILKHR(real, context, code, size, errcode); }
static COLD cl_program logged_clCreateProgramWithILKHR ROUTED(cl_context context, const void *code, size_t size, cl_int *errcode) { void *real = ROUTE_TARGET; cl_program returned; void *values[] = {&context, &code, &size, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateProgramWithILKHR, real, context, values); returned = CALL_ROUTED(routed_clCreateProgramWithILKHR, real, context, code, size, errcode); logged_call_end(&call, returned); return returned; }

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
static NEVER_INLINE cl_int routed_clTerminateContextKHR ROUTED(cl_context context) { clTerminateContextKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clTerminateContextKHR, context, real); return UNLIKELY(bypass) ? bypass(context) : trace_clTerminateContextKHR(real, context); }
static COLD cl_int logged_clTerminateContextKHR ROUTED(cl_context context) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&context, &returned}; struct logged_call call = logged_call_begin(FN_clTerminateContextKHR, real, context, values); returned = CALL_ROUTED(routed_clTerminateContextKHR, real, context); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clGetKernelSuggestedLocalWorkSizeKHR ROUTED(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) { clGetKernelSuggestedLocalWorkSizeKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetKernelSuggestedLocalWorkSizeKHR, queue, real); return UNLIKELY(bypass) ? bypass(queue, kernel, dimensions, offset, global, local) : trace_clGetKernelSuggestedLocalWorkSizeKHR(real, queue, kernel, dimensions, offset, global, local); }
static COLD cl_int logged_clGetKernelSuggestedLocalWorkSizeKHR ROUTED(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &kernel, &dimensions, &offset, &global, &local, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelSuggestedLocalWorkSizeKHR, real, queue, values); returned = CALL_ROUTED(routed_clGetKernelSuggestedLocalWorkSizeKHR, real, queue, kernel, dimensions, offset, global, local); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueMigrateMemObjectEXT(clEnqueueMigrateMemObjectEXT_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMigrateMemObjectEXT, queue)) return real(queue, count, mems, flags, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, flags, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_migration(&enqueue, place_of(count == 1 ? *mems : NULL), flags, mem_bytes(enqueue.queue, count, mems)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMigrateMemObjectEXT ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueMigrateMemObjectEXT_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueMigrateMemObjectEXT, queue, real); return UNLIKELY(bypass) ? bypass(queue, count, mems, flags, wait_count, wait_list, event) : trace_clEnqueueMigrateMemObjectEXT(real, queue, count, mems, flags, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMigrateMemObjectEXT ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &count, &mems, &flags, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMigrateMemObjectEXT, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueMigrateMemObjectEXT, real, queue, count, mems, flags, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueAcquireExternalMemObjectsKHR(clEnqueueAcquireExternalMemObjectsKHR_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueAcquireExternalMemObjectsKHR, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_all());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueAcquireExternalMemObjectsKHR ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueAcquireExternalMemObjectsKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueAcquireExternalMemObjectsKHR, queue, real); return UNLIKELY(bypass) ? bypass(queue, count, mems, wait_count, wait_list, event) : trace_clEnqueueAcquireExternalMemObjectsKHR(real, queue, count, mems, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueAcquireExternalMemObjectsKHR ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &count, &mems, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueAcquireExternalMemObjectsKHR, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueAcquireExternalMemObjectsKHR, real, queue, count, mems, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueReleaseExternalMemObjectsKHR(clEnqueueReleaseExternalMemObjectsKHR_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReleaseExternalMemObjectsKHR, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReleaseExternalMemObjectsKHR ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReleaseExternalMemObjectsKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueReleaseExternalMemObjectsKHR, queue, real); return UNLIKELY(bypass) ? bypass(queue, count, mems, wait_count, wait_list, event) : trace_clEnqueueReleaseExternalMemObjectsKHR(real, queue, count, mems, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReleaseExternalMemObjectsKHR ROUTED(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &count, &mems, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReleaseExternalMemObjectsKHR, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueReleaseExternalMemObjectsKHR, real, queue, count, mems, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_semaphore_khr routed_clCreateSemaphoreWithPropertiesKHR ROUTED(cl_context context, const cl_ulong *properties, cl_int *errcode) { clCreateSemaphoreWithPropertiesKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clCreateSemaphoreWithPropertiesKHR, context, real); return UNLIKELY(bypass) ? bypass(context, properties, errcode) : trace_clCreateSemaphoreWithPropertiesKHR(real, context, properties, errcode); }
static COLD cl_semaphore_khr logged_clCreateSemaphoreWithPropertiesKHR ROUTED(cl_context context, const cl_ulong *properties, cl_int *errcode) { void *real = ROUTE_TARGET; cl_semaphore_khr returned; void *values[] = {&context, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateSemaphoreWithPropertiesKHR, real, context, values); returned = CALL_ROUTED(routed_clCreateSemaphoreWithPropertiesKHR, real, context, properties, errcode); logged_call_end(&call, returned); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueWaitSemaphoresKHR(clEnqueueWaitSemaphoresKHR_function real, cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWaitSemaphoresKHR, queue)) return real(queue, count, semaphores, payloads, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, semaphores, payloads, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWaitSemaphoresKHR ROUTED(cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueWaitSemaphoresKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueWaitSemaphoresKHR, queue, real); return UNLIKELY(bypass) ? bypass(queue, count, semaphores, payloads, wait_count, wait_list, event) : trace_clEnqueueWaitSemaphoresKHR(real, queue, count, semaphores, payloads, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueWaitSemaphoresKHR ROUTED(cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &count, &semaphores, &payloads, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueWaitSemaphoresKHR, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueWaitSemaphoresKHR, real, queue, count, semaphores, payloads, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueSignalSemaphoresKHR(clEnqueueSignalSemaphoresKHR_function real, cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSignalSemaphoresKHR, queue)) return real(queue, count, semaphores, payloads, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, semaphores, payloads, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSignalSemaphoresKHR ROUTED(cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSignalSemaphoresKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueSignalSemaphoresKHR, queue, real); return UNLIKELY(bypass) ? bypass(queue, count, semaphores, payloads, wait_count, wait_list, event) : trace_clEnqueueSignalSemaphoresKHR(real, queue, count, semaphores, payloads, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSignalSemaphoresKHR ROUTED(cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &count, &semaphores, &payloads, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSignalSemaphoresKHR, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueSignalSemaphoresKHR, real, queue, count, semaphores, payloads, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clGetSemaphoreInfoKHR ROUTED(cl_semaphore_khr semaphore, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetSemaphoreInfoKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetSemaphoreInfoKHR, semaphore, real); return UNLIKELY(bypass) ? bypass(semaphore, name, size, value, size_ret) : trace_clGetSemaphoreInfoKHR(real, semaphore, name, size, value, size_ret); }
static COLD cl_int logged_clGetSemaphoreInfoKHR ROUTED(cl_semaphore_khr semaphore, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&semaphore, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetSemaphoreInfoKHR, real, semaphore, values); returned = CALL_ROUTED(routed_clGetSemaphoreInfoKHR, real, semaphore, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clGetSemaphoreHandleForTypeKHR ROUTED(cl_semaphore_khr semaphore, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetSemaphoreHandleForTypeKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetSemaphoreHandleForTypeKHR, semaphore, real); return UNLIKELY(bypass) ? bypass(semaphore, device, name, size, value, size_ret) : trace_clGetSemaphoreHandleForTypeKHR(real, semaphore, device, name, size, value, size_ret); }
static COLD cl_int logged_clGetSemaphoreHandleForTypeKHR ROUTED(cl_semaphore_khr semaphore, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&semaphore, &device, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetSemaphoreHandleForTypeKHR, real, semaphore, values); returned = CALL_ROUTED(routed_clGetSemaphoreHandleForTypeKHR, real, semaphore, device, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clRetainSemaphoreKHR ROUTED(cl_semaphore_khr semaphore) { clRetainSemaphoreKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clRetainSemaphoreKHR, semaphore, real); return UNLIKELY(bypass) ? bypass(semaphore) : trace_clRetainSemaphoreKHR(real, semaphore); }
static COLD cl_int logged_clRetainSemaphoreKHR ROUTED(cl_semaphore_khr semaphore) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&semaphore, &returned}; struct logged_call call = logged_call_begin(FN_clRetainSemaphoreKHR, real, semaphore, values); returned = CALL_ROUTED(routed_clRetainSemaphoreKHR, real, semaphore); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clReleaseSemaphoreKHR ROUTED(cl_semaphore_khr semaphore) { clReleaseSemaphoreKHR_function real = ROUTE_TARGET, bypass = bypass_for(FN_clReleaseSemaphoreKHR, semaphore, real); return UNLIKELY(bypass) ? bypass(semaphore) : trace_clReleaseSemaphoreKHR(real, semaphore); }
static COLD cl_int logged_clReleaseSemaphoreKHR ROUTED(cl_semaphore_khr semaphore) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&semaphore, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseSemaphoreKHR, real, semaphore, values); returned = CALL_ROUTED(routed_clReleaseSemaphoreKHR, real, semaphore); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clGetImageRequirementsInfoEXT ROUTED(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetImageRequirementsInfoEXT_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetImageRequirementsInfoEXT, context, real); return UNLIKELY(bypass) ? bypass(context, properties, flags, format, description, name, size, value, size_ret) : trace_clGetImageRequirementsInfoEXT(real, context, properties, flags, format, description, name, size, value, size_ret); }
static COLD cl_int logged_clGetImageRequirementsInfoEXT ROUTED(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&context, &properties, &flags, &format, &description, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetImageRequirementsInfoEXT, real, context, values); returned = CALL_ROUTED(routed_clGetImageRequirementsInfoEXT, real, context, properties, flags, format, description, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clSetKernelArgDevicePointerEXT ROUTED(cl_kernel kernel, cl_uint index, cl_ulong address) { clSetKernelArgDevicePointerEXT_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetKernelArgDevicePointerEXT, kernel, real); return UNLIKELY(bypass) ? bypass(kernel, index, address) : trace_clSetKernelArgDevicePointerEXT(real, kernel, index, address); }
static COLD cl_int logged_clSetKernelArgDevicePointerEXT ROUTED(cl_kernel kernel, cl_uint index, cl_ulong address) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&kernel, &index, &address, &returned}; struct logged_call call = logged_call_begin(FN_clSetKernelArgDevicePointerEXT, real, kernel, values); returned = CALL_ROUTED(routed_clSetKernelArgDevicePointerEXT, real, kernel, index, address); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static NEVER_INLINE cl_int routed_clSetContentSizeBufferPoCL ROUTED(cl_mem mem, cl_mem size_buffer) { clSetContentSizeBufferPoCL_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetContentSizeBufferPoCL, mem, real); return UNLIKELY(bypass) ? bypass(mem, size_buffer) : trace_clSetContentSizeBufferPoCL(real, mem, size_buffer); }
static COLD cl_int logged_clSetContentSizeBufferPoCL ROUTED(cl_mem mem, cl_mem size_buffer) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&mem, &size_buffer, &returned}; struct logged_call call = logged_call_begin(FN_clSetContentSizeBufferPoCL, real, mem, values); returned = CALL_ROUTED(routed_clSetContentSizeBufferPoCL, real, mem, size_buffer); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clGetICDLoaderInfoOCLICD(clGetICDLoaderInfoOCLICD_function real, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetICDLoaderInfoOCLICD, NULL)) return real(name, size, value, size_ret);
  call_start(&call);
  cl_int status_code = real(name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetICDLoaderInfoOCLICD ROUTED(cl_uint name, size_t size, void *value, size_t *size_ret) { clGetICDLoaderInfoOCLICD_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetICDLoaderInfoOCLICD, NULL, real); return UNLIKELY(bypass) ? bypass(name, size, value, size_ret) : trace_clGetICDLoaderInfoOCLICD(real, name, size, value, size_ret); }
static COLD cl_int logged_clGetICDLoaderInfoOCLICD ROUTED(cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetICDLoaderInfoOCLICD, real, NULL, values); returned = CALL_ROUTED(routed_clGetICDLoaderInfoOCLICD, real, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_mem trace_clImportMemoryARM(clImportMemoryARM_function real, cl_context context, cl_ulong flags, const intptr_t *properties, void *memory, size_t bytes, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clImportMemoryARM, context)) return real(context, flags, properties, memory, bytes, errcode);
  ENSURE_ERRCODE(errcode);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  cl_mem returned = real(context, flags, properties, memory, bytes, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  call_stop(&call);
  if (returned) adopt_created(&call, &resources, returned);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_import(object, &call, real, returned, flags, bytes));
  return returned;
}
static NEVER_INLINE cl_mem routed_clImportMemoryARM ROUTED(cl_context context, cl_ulong flags, const intptr_t *properties, void *memory, size_t bytes, cl_int *errcode) { clImportMemoryARM_function real = ROUTE_TARGET, bypass = bypass_for(FN_clImportMemoryARM, context, real); return UNLIKELY(bypass) ? bypass(context, flags, properties, memory, bytes, errcode) : trace_clImportMemoryARM(real, context, flags, properties, memory, bytes, errcode); }
static COLD cl_mem logged_clImportMemoryARM ROUTED(cl_context context, cl_ulong flags, const intptr_t *properties, void *memory, size_t bytes, cl_int *errcode) { void *real = ROUTE_TARGET; cl_mem returned; void *values[] = {&context, &flags, &properties, &memory, &bytes, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clImportMemoryARM, real, context, values); returned = CALL_ROUTED(routed_clImportMemoryARM, real, context, flags, properties, memory, bytes, errcode); logged_call_end(&call, returned); return returned; }
static cl_mem layered_clImportMemoryARM(cl_context context, cl_ulong flags, const intptr_t *properties, void *memory, size_t bytes, cl_int *errcode) { clImportMemoryARM_function real = LOAD(layer_targets[FN_clImportMemoryARM]); if (LIKELY(writer.open_key == call_key(FN_clImportMemoryARM, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, properties, memory, bytes, errcode); return CALL_ROUTED(routed_clImportMemoryARM, real, context, flags, properties, memory, bytes, errcode); }

static ALWAYS_INLINE void *trace_clSVMAllocARM(clSVMAllocARM_function real, cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) {
  struct call call;
  if (!call_enter(&call, FN_clSVMAllocARM, context)) return real(context, flags, bytes, alignment);
  struct object *object = act_on(&call, &owners, context);
  call_start(&call);
  void *returned = real(context, flags, bytes, alignment);
  cl_int status_code = returned ? CL_SUCCESS : FAILED_WITHOUT_CODE;
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(note_address(object, &call, NULL, returned, MEMORY_FLAG_SHARED, bytes));
  return returned;
}
static NEVER_INLINE void *routed_clSVMAllocARM ROUTED(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) { clSVMAllocARM_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSVMAllocARM, context, real); return UNLIKELY(bypass) ? bypass(context, flags, bytes, alignment) : trace_clSVMAllocARM(real, context, flags, bytes, alignment); }
static COLD void *logged_clSVMAllocARM ROUTED(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) { void *real = ROUTE_TARGET; void *returned; void *values[] = {&context, &flags, &bytes, &alignment, &returned}; struct logged_call call = logged_call_begin(FN_clSVMAllocARM, real, context, values); returned = CALL_ROUTED(routed_clSVMAllocARM, real, context, flags, bytes, alignment); logged_call_end(&call, returned); return returned; }
static void *layered_clSVMAllocARM(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) { clSVMAllocARM_function real = LOAD(layer_targets[FN_clSVMAllocARM]); if (LIKELY(writer.open_key == call_key(FN_clSVMAllocARM, context) || writer.open_key == KEY_OWN_WORK)) return real(context, flags, bytes, alignment); return CALL_ROUTED(routed_clSVMAllocARM, real, context, flags, bytes, alignment); }

static ALWAYS_INLINE void trace_clSVMFreeARM(clSVMFreeARM_function real, cl_context context, void *address) {
  struct call call;
  if (!call_enter(&call, FN_clSVMFreeARM, context)) { real(context, address); return; }
  act_on(&call, &owners, context);
  AS_OWN_WORK(allocation_remove(address));
  call_start(&call);
  real(context, address);
  cl_int status_code = CL_SUCCESS;
  call_stop(&call);
  call_write(&call, status_code);
  if (status_code == CL_SUCCESS) AS_OWN_WORK(memory_remove(address, call.start));
}
static NEVER_INLINE void routed_clSVMFreeARM ROUTED(cl_context context, void *address) { clSVMFreeARM_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSVMFreeARM, context, real); UNLIKELY(bypass) ? bypass(context, address) : trace_clSVMFreeARM(real, context, address); }
static COLD void logged_clSVMFreeARM ROUTED(cl_context context, void *address) { void *real = ROUTE_TARGET; void *values[] = {&context, &address}; struct logged_call call = logged_call_begin(FN_clSVMFreeARM, real, context, values); CALL_ROUTED(routed_clSVMFreeARM, real, context, address); logged_call_end(&call, true); }
static void layered_clSVMFreeARM(cl_context context, void *address) { clSVMFreeARM_function real = LOAD(layer_targets[FN_clSVMFreeARM]); if (LIKELY(writer.open_key == call_key(FN_clSVMFreeARM, context) || writer.open_key == KEY_OWN_WORK)) return real(context, address); CALL_ROUTED(routed_clSVMFreeARM, real, context, address); }

static NEVER_INLINE cl_int routed_clEnqueueSVMFreeARM ROUTED(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMFreeARM_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueSVMFreeARM, queue, real); return UNLIKELY(bypass) ? bypass(queue, count, addresses, notify, user, wait_count, wait_list, event) : trace_clEnqueueSVMFreeARM(real, queue, count, addresses, notify, user, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMFreeARM ROUTED(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &count, &addresses, &notify, &user, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMFreeARM, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueSVMFreeARM, real, queue, count, addresses, notify, user, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueSVMFreeARM(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMFreeARM_function real = LOAD(layer_targets[FN_clEnqueueSVMFreeARM]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMFreeARM, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, count, addresses, notify, user, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueSVMFreeARM, real, queue, count, addresses, notify, user, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMemcpyARM(clEnqueueSVMMemcpyARM_function real, cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMemcpyARM, queue)) return real(queue, blocking, to, from, bytes, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){.bytes = bytes}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, blocking, to, from, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_copy(&enqueue, place_at(from), place_at(to), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_copy(&enqueue.call, to, watched_copy(from, bytes, blocking)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMemcpyARM ROUTED(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMemcpyARM_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueSVMMemcpyARM, queue, real); return UNLIKELY(bypass) ? bypass(queue, blocking, to, from, bytes, wait_count, wait_list, event) : trace_clEnqueueSVMMemcpyARM(real, queue, blocking, to, from, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMMemcpyARM ROUTED(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &blocking, &to, &from, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMMemcpyARM, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueSVMMemcpyARM, real, queue, blocking, to, from, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueSVMMemcpyARM(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMemcpyARM_function real = LOAD(layer_targets[FN_clEnqueueSVMMemcpyARM]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMMemcpyARM, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, blocking, to, from, bytes, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueSVMMemcpyARM, real, queue, blocking, to, from, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMemFillARM(clEnqueueSVMMemFillARM_function real, cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMemFillARM, queue)) return real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event);
  enqueue_start_work(&enqueue, queue, (struct work){.bytes = bytes}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_fill(&enqueue, place_at(to), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_address(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMemFillARM ROUTED(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMemFillARM_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueSVMMemFillARM, queue, real); return UNLIKELY(bypass) ? bypass(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event) : trace_clEnqueueSVMMemFillARM(real, queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMMemFillARM ROUTED(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &to, &pattern, &pattern_bytes, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMMemFillARM, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueSVMMemFillARM, real, queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueSVMMemFillARM(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMemFillARM_function real = LOAD(layer_targets[FN_clEnqueueSVMMemFillARM]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMMemFillARM, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueSVMMemFillARM, real, queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMapARM(clEnqueueSVMMapARM_function real, cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMapARM, queue)) return real(queue, blocking, flags, address, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, blocking, flags, address, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_map(&enqueue, place_at(address), address, flags, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMapARM ROUTED(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMapARM_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueSVMMapARM, queue, real); return UNLIKELY(bypass) ? bypass(queue, blocking, flags, address, bytes, wait_count, wait_list, event) : trace_clEnqueueSVMMapARM(real, queue, blocking, flags, address, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMMapARM ROUTED(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &blocking, &flags, &address, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMMapARM, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueSVMMapARM, real, queue, blocking, flags, address, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueSVMMapARM(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMapARM_function real = LOAD(layer_targets[FN_clEnqueueSVMMapARM]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMMapARM, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, blocking, flags, address, bytes, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueSVMMapARM, real, queue, blocking, flags, address, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMUnmapARM(clEnqueueSVMUnmapARM_function real, cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMUnmapARM, queue)) return real(queue, address, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, address, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_unmap(&enqueue, place_at(address), address));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMUnmapARM ROUTED(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMUnmapARM_function real = ROUTE_TARGET, bypass = bypass_for(FN_clEnqueueSVMUnmapARM, queue, real); return UNLIKELY(bypass) ? bypass(queue, address, wait_count, wait_list, event) : trace_clEnqueueSVMUnmapARM(real, queue, address, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMUnmapARM ROUTED(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&queue, &address, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMUnmapARM, real, queue, values); returned = CALL_ROUTED(routed_clEnqueueSVMUnmapARM, real, queue, address, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clEnqueueSVMUnmapARM(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMUnmapARM_function real = LOAD(layer_targets[FN_clEnqueueSVMUnmapARM]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMUnmapARM, queue) || writer.open_key == KEY_OWN_WORK)) return real(queue, address, wait_count, wait_list, event); return CALL_ROUTED(routed_clEnqueueSVMUnmapARM, real, queue, address, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clSetKernelArgSVMPointerARM(clSetKernelArgSVMPointerARM_function real, cl_kernel kernel, cl_uint index, const void *value) {
  struct call call;
  if (!call_enter(&call, FN_clSetKernelArgSVMPointerARM, kernel)) return real(kernel, index, value);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, index, value);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetKernelArgSVMPointerARM ROUTED(cl_kernel kernel, cl_uint index, const void *value) { clSetKernelArgSVMPointerARM_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetKernelArgSVMPointerARM, kernel, real); return UNLIKELY(bypass) ? bypass(kernel, index, value) : trace_clSetKernelArgSVMPointerARM(real, kernel, index, value); }
static COLD cl_int logged_clSetKernelArgSVMPointerARM ROUTED(cl_kernel kernel, cl_uint index, const void *value) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&kernel, &index, &value, &returned}; struct logged_call call = logged_call_begin(FN_clSetKernelArgSVMPointerARM, real, kernel, values); returned = CALL_ROUTED(routed_clSetKernelArgSVMPointerARM, real, kernel, index, value); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetKernelArgSVMPointerARM(cl_kernel kernel, cl_uint index, const void *value) { clSetKernelArgSVMPointerARM_function real = LOAD(layer_targets[FN_clSetKernelArgSVMPointerARM]); if (LIKELY(writer.open_key == call_key(FN_clSetKernelArgSVMPointerARM, kernel) || writer.open_key == KEY_OWN_WORK)) return real(kernel, index, value); return CALL_ROUTED(routed_clSetKernelArgSVMPointerARM, real, kernel, index, value); }

static ALWAYS_INLINE cl_int trace_clSetKernelExecInfoARM(clSetKernelExecInfoARM_function real, cl_kernel kernel, cl_uint name, size_t size, const void *value) {
  struct call call;
  if (!call_enter(&call, FN_clSetKernelExecInfoARM, kernel)) return real(kernel, name, size, value);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, name, size, value);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetKernelExecInfoARM ROUTED(cl_kernel kernel, cl_uint name, size_t size, const void *value) { clSetKernelExecInfoARM_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetKernelExecInfoARM, kernel, real); return UNLIKELY(bypass) ? bypass(kernel, name, size, value) : trace_clSetKernelExecInfoARM(real, kernel, name, size, value); }
static COLD cl_int logged_clSetKernelExecInfoARM ROUTED(cl_kernel kernel, cl_uint name, size_t size, const void *value) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&kernel, &name, &size, &value, &returned}; struct logged_call call = logged_call_begin(FN_clSetKernelExecInfoARM, real, kernel, values); returned = CALL_ROUTED(routed_clSetKernelExecInfoARM, real, kernel, name, size, value); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetKernelExecInfoARM(cl_kernel kernel, cl_uint name, size_t size, const void *value) { clSetKernelExecInfoARM_function real = LOAD(layer_targets[FN_clSetKernelExecInfoARM]); if (LIKELY(writer.open_key == call_key(FN_clSetKernelExecInfoARM, kernel) || writer.open_key == KEY_OWN_WORK)) return real(kernel, name, size, value); return CALL_ROUTED(routed_clSetKernelExecInfoARM, real, kernel, name, size, value); }

static ALWAYS_INLINE cl_int trace_clGetDeviceImageInfoQCOM(clGetDeviceImageInfoQCOM_function real, cl_device_id device, size_t width, size_t height, const cl_image_format *format, cl_uint name, size_t size, void *value, size_t *size_ret) {
  struct call call;
  if (!call_enter(&call, FN_clGetDeviceImageInfoQCOM, device)) return real(device, width, height, format, name, size, value, size_ret);
  act_on(&call, &owners, device);
  call_start(&call);
  cl_int status_code = real(device, width, height, format, name, size, value, size_ret);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clGetDeviceImageInfoQCOM ROUTED(cl_device_id device, size_t width, size_t height, const cl_image_format *format, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetDeviceImageInfoQCOM_function real = ROUTE_TARGET, bypass = bypass_for(FN_clGetDeviceImageInfoQCOM, device, real); return UNLIKELY(bypass) ? bypass(device, width, height, format, name, size, value, size_ret) : trace_clGetDeviceImageInfoQCOM(real, device, width, height, format, name, size, value, size_ret); }
static COLD cl_int logged_clGetDeviceImageInfoQCOM ROUTED(cl_device_id device, size_t width, size_t height, const cl_image_format *format, cl_uint name, size_t size, void *value, size_t *size_ret) { void *real = ROUTE_TARGET; ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&device, &width, &height, &format, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetDeviceImageInfoQCOM, real, device, values); returned = CALL_ROUTED(routed_clGetDeviceImageInfoQCOM, real, device, width, height, format, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clGetDeviceImageInfoQCOM(cl_device_id device, size_t width, size_t height, const cl_image_format *format, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetDeviceImageInfoQCOM_function real = LOAD(layer_targets[FN_clGetDeviceImageInfoQCOM]); if (LIKELY(writer.open_key == call_key(FN_clGetDeviceImageInfoQCOM, device) || writer.open_key == KEY_OWN_WORK)) return real(device, width, height, format, name, size, value, size_ret); return CALL_ROUTED(routed_clGetDeviceImageInfoQCOM, real, device, width, height, format, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clSetPerfHintQCOM(clSetPerfHintQCOM_function real, cl_context context, cl_uint hint) {
  struct call call;
  if (!call_enter(&call, FN_clSetPerfHintQCOM, context)) return real(context, hint);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_int status_code = real(context, hint);
  call_stop(&call);
  call_write(&call, status_code);
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetPerfHintQCOM ROUTED(cl_context context, cl_uint hint) { clSetPerfHintQCOM_function real = ROUTE_TARGET, bypass = bypass_for(FN_clSetPerfHintQCOM, context, real); return UNLIKELY(bypass) ? bypass(context, hint) : trace_clSetPerfHintQCOM(real, context, hint); }
static COLD cl_int logged_clSetPerfHintQCOM ROUTED(cl_context context, cl_uint hint) { void *real = ROUTE_TARGET; cl_int returned; void *values[] = {&context, &hint, &returned}; struct logged_call call = logged_call_begin(FN_clSetPerfHintQCOM, real, context, values); returned = CALL_ROUTED(routed_clSetPerfHintQCOM, real, context, hint); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static cl_int layered_clSetPerfHintQCOM(cl_context context, cl_uint hint) { clSetPerfHintQCOM_function real = LOAD(layer_targets[FN_clSetPerfHintQCOM]); if (LIKELY(writer.open_key == call_key(FN_clSetPerfHintQCOM, context) || writer.open_key == KEY_OWN_WORK)) return real(context, hint); return CALL_ROUTED(routed_clSetPerfHintQCOM, real, context, hint); }

const struct entry_point opencl_entry_points[OPENCL_FUNCTION_LIMIT] = {
  [FN_clGetPlatformIDs] = {"clGetPlatformIDs", {routed_clGetPlatformIDs, NULL}, {logged_clGetPlatformIDs, NULL}, layered_clGetPlatformIDs, true, true},
  [FN_clGetPlatformInfo] = {"clGetPlatformInfo", {routed_clGetPlatformInfo, NULL}, {logged_clGetPlatformInfo, NULL}, layered_clGetPlatformInfo, true, true},
  [FN_clGetDeviceIDs] = {"clGetDeviceIDs", {routed_clGetDeviceIDs, NULL}, {logged_clGetDeviceIDs, NULL}, layered_clGetDeviceIDs, true, true},
  [FN_clGetDeviceInfo] = {"clGetDeviceInfo", {routed_clGetDeviceInfo, NULL}, {logged_clGetDeviceInfo, NULL}, layered_clGetDeviceInfo, true, true},
  [FN_clCreateContext] = {"clCreateContext", {routed_clCreateContext, NULL}, {logged_clCreateContext, NULL}, layered_clCreateContext, true, false},
  [FN_clCreateContextFromType] = {"clCreateContextFromType", {routed_clCreateContextFromType, NULL}, {logged_clCreateContextFromType, NULL}, layered_clCreateContextFromType, true, false},
  [FN_clRetainContext] = {"clRetainContext", {routed_clRetainContext, NULL}, {logged_clRetainContext, NULL}, layered_clRetainContext, true, true},
  [FN_clReleaseContext] = {"clReleaseContext", {routed_clReleaseContext, NULL}, {logged_clReleaseContext, NULL}, layered_clReleaseContext, true, true},
  [FN_clGetContextInfo] = {"clGetContextInfo", {routed_clGetContextInfo, NULL}, {logged_clGetContextInfo, NULL}, layered_clGetContextInfo, true, true},
  [FN_clCreateCommandQueue] = {"clCreateCommandQueue", {routed_clCreateCommandQueue, NULL}, {logged_clCreateCommandQueue, NULL}, layered_clCreateCommandQueue, true, false},
  [FN_clRetainCommandQueue] = {"clRetainCommandQueue", {routed_clRetainCommandQueue, NULL}, {logged_clRetainCommandQueue, NULL}, layered_clRetainCommandQueue, true, true},
  [FN_clReleaseCommandQueue] = {"clReleaseCommandQueue", {routed_clReleaseCommandQueue, NULL}, {logged_clReleaseCommandQueue, NULL}, layered_clReleaseCommandQueue, true, true},
  [FN_clGetCommandQueueInfo] = {"clGetCommandQueueInfo", {routed_clGetCommandQueueInfo, NULL}, {logged_clGetCommandQueueInfo, NULL}, layered_clGetCommandQueueInfo, true, true},
  [FN_clSetCommandQueueProperty] = {"clSetCommandQueueProperty", {routed_clSetCommandQueueProperty, NULL}, {logged_clSetCommandQueueProperty, NULL}, layered_clSetCommandQueueProperty, true, true},
  [FN_clCreateBuffer] = {"clCreateBuffer", {routed_clCreateBuffer, NULL}, {logged_clCreateBuffer, NULL}, layered_clCreateBuffer, true, false},
  [FN_clCreateImage2D] = {"clCreateImage2D", {routed_clCreateImage2D, NULL}, {logged_clCreateImage2D, NULL}, layered_clCreateImage2D, true, false},
  [FN_clCreateImage3D] = {"clCreateImage3D", {routed_clCreateImage3D, NULL}, {logged_clCreateImage3D, NULL}, layered_clCreateImage3D, true, false},
  [FN_clRetainMemObject] = {"clRetainMemObject", {routed_clRetainMemObject, NULL}, {logged_clRetainMemObject, NULL}, layered_clRetainMemObject, true, true},
  [FN_clReleaseMemObject] = {"clReleaseMemObject", {routed_clReleaseMemObject, NULL}, {logged_clReleaseMemObject, NULL}, layered_clReleaseMemObject, true, true},
  [FN_clGetSupportedImageFormats] = {"clGetSupportedImageFormats", {routed_clGetSupportedImageFormats, NULL}, {logged_clGetSupportedImageFormats, NULL}, layered_clGetSupportedImageFormats, true, true},
  [FN_clGetMemObjectInfo] = {"clGetMemObjectInfo", {routed_clGetMemObjectInfo, NULL}, {logged_clGetMemObjectInfo, NULL}, layered_clGetMemObjectInfo, true, true},
  [FN_clGetImageInfo] = {"clGetImageInfo", {routed_clGetImageInfo, NULL}, {logged_clGetImageInfo, NULL}, layered_clGetImageInfo, true, true},
  [FN_clCreateSampler] = {"clCreateSampler", {routed_clCreateSampler, NULL}, {logged_clCreateSampler, NULL}, layered_clCreateSampler, true, false},
  [FN_clRetainSampler] = {"clRetainSampler", {routed_clRetainSampler, NULL}, {logged_clRetainSampler, NULL}, layered_clRetainSampler, true, true},
  [FN_clReleaseSampler] = {"clReleaseSampler", {routed_clReleaseSampler, NULL}, {logged_clReleaseSampler, NULL}, layered_clReleaseSampler, true, true},
  [FN_clGetSamplerInfo] = {"clGetSamplerInfo", {routed_clGetSamplerInfo, NULL}, {logged_clGetSamplerInfo, NULL}, layered_clGetSamplerInfo, true, true},
  [FN_clCreateProgramWithSource] = {"clCreateProgramWithSource", {routed_clCreateProgramWithSource, NULL}, {logged_clCreateProgramWithSource, NULL}, layered_clCreateProgramWithSource, true, false},
  [FN_clCreateProgramWithBinary] = {"clCreateProgramWithBinary", {routed_clCreateProgramWithBinary, NULL}, {logged_clCreateProgramWithBinary, NULL}, layered_clCreateProgramWithBinary, true, false},
  [FN_clRetainProgram] = {"clRetainProgram", {routed_clRetainProgram, NULL}, {logged_clRetainProgram, NULL}, layered_clRetainProgram, true, true},
  [FN_clReleaseProgram] = {"clReleaseProgram", {routed_clReleaseProgram, NULL}, {logged_clReleaseProgram, NULL}, layered_clReleaseProgram, true, true},
  [FN_clBuildProgram] = {"clBuildProgram", {routed_clBuildProgram, NULL}, {logged_clBuildProgram, NULL}, layered_clBuildProgram, true, true},
  [FN_clUnloadCompiler] = {"clUnloadCompiler", {routed_clUnloadCompiler, NULL}, {logged_clUnloadCompiler, NULL}, layered_clUnloadCompiler, true, true},
  [FN_clGetProgramInfo] = {"clGetProgramInfo", {routed_clGetProgramInfo, NULL}, {logged_clGetProgramInfo, NULL}, layered_clGetProgramInfo, true, true},
  [FN_clGetProgramBuildInfo] = {"clGetProgramBuildInfo", {routed_clGetProgramBuildInfo, NULL}, {logged_clGetProgramBuildInfo, NULL}, layered_clGetProgramBuildInfo, true, true},
  [FN_clCreateKernel] = {"clCreateKernel", {routed_clCreateKernel, NULL}, {logged_clCreateKernel, NULL}, layered_clCreateKernel, true, false},
  [FN_clCreateKernelsInProgram] = {"clCreateKernelsInProgram", {routed_clCreateKernelsInProgram, NULL}, {logged_clCreateKernelsInProgram, NULL}, layered_clCreateKernelsInProgram, true, true},
  [FN_clRetainKernel] = {"clRetainKernel", {routed_clRetainKernel, NULL}, {logged_clRetainKernel, NULL}, layered_clRetainKernel, true, true},
  [FN_clReleaseKernel] = {"clReleaseKernel", {routed_clReleaseKernel, NULL}, {logged_clReleaseKernel, NULL}, layered_clReleaseKernel, true, true},
  [FN_clSetKernelArg] = {"clSetKernelArg", {routed_clSetKernelArg, NULL}, {logged_clSetKernelArg, NULL}, layered_clSetKernelArg, true, true},
  [FN_clGetKernelInfo] = {"clGetKernelInfo", {routed_clGetKernelInfo, NULL}, {logged_clGetKernelInfo, NULL}, layered_clGetKernelInfo, true, true},
  [FN_clGetKernelWorkGroupInfo] = {"clGetKernelWorkGroupInfo", {routed_clGetKernelWorkGroupInfo, NULL}, {logged_clGetKernelWorkGroupInfo, NULL}, layered_clGetKernelWorkGroupInfo, true, true},
  [FN_clWaitForEvents] = {"clWaitForEvents", {routed_clWaitForEvents, NULL}, {logged_clWaitForEvents, NULL}, layered_clWaitForEvents, true, true},
  [FN_clGetEventInfo] = {"clGetEventInfo", {routed_clGetEventInfo, NULL}, {logged_clGetEventInfo, NULL}, layered_clGetEventInfo, true, true},
  [FN_clRetainEvent] = {"clRetainEvent", {routed_clRetainEvent, NULL}, {logged_clRetainEvent, NULL}, layered_clRetainEvent, true, true},
  [FN_clReleaseEvent] = {"clReleaseEvent", {routed_clReleaseEvent, NULL}, {logged_clReleaseEvent, NULL}, layered_clReleaseEvent, true, true},
  [FN_clGetEventProfilingInfo] = {"clGetEventProfilingInfo", {routed_clGetEventProfilingInfo, NULL}, {logged_clGetEventProfilingInfo, NULL}, layered_clGetEventProfilingInfo, true, true},
  [FN_clFlush] = {"clFlush", {routed_clFlush, NULL}, {logged_clFlush, NULL}, layered_clFlush, true, true},
  [FN_clFinish] = {"clFinish", {routed_clFinish, NULL}, {logged_clFinish, NULL}, layered_clFinish, true, true},
  [FN_clEnqueueReadBuffer] = {"clEnqueueReadBuffer", {routed_clEnqueueReadBuffer, NULL}, {logged_clEnqueueReadBuffer, NULL}, layered_clEnqueueReadBuffer, true, true},
  [FN_clEnqueueWriteBuffer] = {"clEnqueueWriteBuffer", {routed_clEnqueueWriteBuffer, NULL}, {logged_clEnqueueWriteBuffer, NULL}, layered_clEnqueueWriteBuffer, true, true},
  [FN_clEnqueueCopyBuffer] = {"clEnqueueCopyBuffer", {routed_clEnqueueCopyBuffer, NULL}, {logged_clEnqueueCopyBuffer, NULL}, layered_clEnqueueCopyBuffer, true, true},
  [FN_clEnqueueReadImage] = {"clEnqueueReadImage", {routed_clEnqueueReadImage, NULL}, {logged_clEnqueueReadImage, NULL}, layered_clEnqueueReadImage, true, true},
  [FN_clEnqueueWriteImage] = {"clEnqueueWriteImage", {routed_clEnqueueWriteImage, NULL}, {logged_clEnqueueWriteImage, NULL}, layered_clEnqueueWriteImage, true, true},
  [FN_clEnqueueCopyImage] = {"clEnqueueCopyImage", {routed_clEnqueueCopyImage, NULL}, {logged_clEnqueueCopyImage, NULL}, layered_clEnqueueCopyImage, true, true},
  [FN_clEnqueueCopyImageToBuffer] = {"clEnqueueCopyImageToBuffer", {routed_clEnqueueCopyImageToBuffer, NULL}, {logged_clEnqueueCopyImageToBuffer, NULL}, layered_clEnqueueCopyImageToBuffer, true, true},
  [FN_clEnqueueCopyBufferToImage] = {"clEnqueueCopyBufferToImage", {routed_clEnqueueCopyBufferToImage, NULL}, {logged_clEnqueueCopyBufferToImage, NULL}, layered_clEnqueueCopyBufferToImage, true, true},
  [FN_clEnqueueMapBuffer] = {"clEnqueueMapBuffer", {routed_clEnqueueMapBuffer, NULL}, {logged_clEnqueueMapBuffer, NULL}, layered_clEnqueueMapBuffer, true, false},
  [FN_clEnqueueMapImage] = {"clEnqueueMapImage", {routed_clEnqueueMapImage, NULL}, {logged_clEnqueueMapImage, NULL}, layered_clEnqueueMapImage, true, false},
  [FN_clEnqueueUnmapMemObject] = {"clEnqueueUnmapMemObject", {routed_clEnqueueUnmapMemObject, NULL}, {logged_clEnqueueUnmapMemObject, NULL}, layered_clEnqueueUnmapMemObject, true, true},
  [FN_clEnqueueNDRangeKernel] = {"clEnqueueNDRangeKernel", {routed_clEnqueueNDRangeKernel, NULL}, {logged_clEnqueueNDRangeKernel, NULL}, layered_clEnqueueNDRangeKernel, true, true},
  [FN_clEnqueueTask] = {"clEnqueueTask", {routed_clEnqueueTask, NULL}, {logged_clEnqueueTask, NULL}, layered_clEnqueueTask, true, true},
  [FN_clEnqueueNativeKernel] = {"clEnqueueNativeKernel", {routed_clEnqueueNativeKernel, NULL}, {logged_clEnqueueNativeKernel, NULL}, layered_clEnqueueNativeKernel, true, true},
  [FN_clEnqueueMarker] = {"clEnqueueMarker", {routed_clEnqueueMarker, NULL}, {logged_clEnqueueMarker, NULL}, layered_clEnqueueMarker, true, true},
  [FN_clEnqueueWaitForEvents] = {"clEnqueueWaitForEvents", {routed_clEnqueueWaitForEvents, NULL}, {logged_clEnqueueWaitForEvents, NULL}, layered_clEnqueueWaitForEvents, true, true},
  [FN_clEnqueueBarrier] = {"clEnqueueBarrier", {routed_clEnqueueBarrier, NULL}, {logged_clEnqueueBarrier, NULL}, layered_clEnqueueBarrier, true, true},
  [FN_clGetExtensionFunctionAddress] = {"clGetExtensionFunctionAddress", {routed_clGetExtensionFunctionAddress, NULL}, {logged_clGetExtensionFunctionAddress, NULL}, layered_clGetExtensionFunctionAddress, true, false},
  [FN_clCreateFromGLBuffer] = {"clCreateFromGLBuffer", {routed_clCreateFromGLBuffer, NULL}, {logged_clCreateFromGLBuffer, NULL}, layered_clCreateFromGLBuffer, true, false},
  [FN_clCreateFromGLTexture2D] = {"clCreateFromGLTexture2D", {routed_clCreateFromGLTexture2D, NULL}, {logged_clCreateFromGLTexture2D, NULL}, layered_clCreateFromGLTexture2D, true, false},
  [FN_clCreateFromGLTexture3D] = {"clCreateFromGLTexture3D", {routed_clCreateFromGLTexture3D, NULL}, {logged_clCreateFromGLTexture3D, NULL}, layered_clCreateFromGLTexture3D, true, false},
  [FN_clCreateFromGLRenderbuffer] = {"clCreateFromGLRenderbuffer", {routed_clCreateFromGLRenderbuffer, NULL}, {logged_clCreateFromGLRenderbuffer, NULL}, layered_clCreateFromGLRenderbuffer, true, false},
  [FN_clGetGLObjectInfo] = {"clGetGLObjectInfo", {routed_clGetGLObjectInfo, NULL}, {logged_clGetGLObjectInfo, NULL}, layered_clGetGLObjectInfo, true, true},
  [FN_clGetGLTextureInfo] = {"clGetGLTextureInfo", {routed_clGetGLTextureInfo, NULL}, {logged_clGetGLTextureInfo, NULL}, layered_clGetGLTextureInfo, true, true},
  [FN_clEnqueueAcquireGLObjects] = {"clEnqueueAcquireGLObjects", {routed_clEnqueueAcquireGLObjects, NULL}, {logged_clEnqueueAcquireGLObjects, NULL}, layered_clEnqueueAcquireGLObjects, true, true},
  [FN_clEnqueueReleaseGLObjects] = {"clEnqueueReleaseGLObjects", {routed_clEnqueueReleaseGLObjects, NULL}, {logged_clEnqueueReleaseGLObjects, NULL}, layered_clEnqueueReleaseGLObjects, true, true},
  [FN_clGetGLContextInfoKHR] = {"clGetGLContextInfoKHR", {routed_clGetGLContextInfoKHR, NULL}, {logged_clGetGLContextInfoKHR, NULL}, layered_clGetGLContextInfoKHR, true, true},
  [FN_clSetEventCallback] = {"clSetEventCallback", {routed_clSetEventCallback, NULL}, {logged_clSetEventCallback, NULL}, layered_clSetEventCallback, true, true},
  [FN_clCreateSubBuffer] = {"clCreateSubBuffer", {routed_clCreateSubBuffer, NULL}, {logged_clCreateSubBuffer, NULL}, layered_clCreateSubBuffer, true, false},
  [FN_clSetMemObjectDestructorCallback] = {"clSetMemObjectDestructorCallback", {routed_clSetMemObjectDestructorCallback, NULL}, {logged_clSetMemObjectDestructorCallback, NULL}, layered_clSetMemObjectDestructorCallback, true, true},
  [FN_clCreateUserEvent] = {"clCreateUserEvent", {routed_clCreateUserEvent, NULL}, {logged_clCreateUserEvent, NULL}, layered_clCreateUserEvent, true, false},
  [FN_clSetUserEventStatus] = {"clSetUserEventStatus", {routed_clSetUserEventStatus, NULL}, {logged_clSetUserEventStatus, NULL}, layered_clSetUserEventStatus, true, true},
  [FN_clEnqueueReadBufferRect] = {"clEnqueueReadBufferRect", {routed_clEnqueueReadBufferRect, NULL}, {logged_clEnqueueReadBufferRect, NULL}, layered_clEnqueueReadBufferRect, true, true},
  [FN_clEnqueueWriteBufferRect] = {"clEnqueueWriteBufferRect", {routed_clEnqueueWriteBufferRect, NULL}, {logged_clEnqueueWriteBufferRect, NULL}, layered_clEnqueueWriteBufferRect, true, true},
  [FN_clEnqueueCopyBufferRect] = {"clEnqueueCopyBufferRect", {routed_clEnqueueCopyBufferRect, NULL}, {logged_clEnqueueCopyBufferRect, NULL}, layered_clEnqueueCopyBufferRect, true, true},
  [FN_clCreateSubDevicesEXT] = {"clCreateSubDevicesEXT", {routed_clCreateSubDevicesEXT, NULL}, {logged_clCreateSubDevicesEXT, NULL}, layered_clCreateSubDevicesEXT, true, true},
  [FN_clRetainDeviceEXT] = {"clRetainDeviceEXT", {routed_clRetainDeviceEXT, NULL}, {logged_clRetainDeviceEXT, NULL}, layered_clRetainDeviceEXT, true, true},
  [FN_clReleaseDeviceEXT] = {"clReleaseDeviceEXT", {routed_clReleaseDeviceEXT, NULL}, {logged_clReleaseDeviceEXT, NULL}, layered_clReleaseDeviceEXT, true, true},
  [FN_clCreateEventFromGLsyncKHR] = {"clCreateEventFromGLsyncKHR", {routed_clCreateEventFromGLsyncKHR, NULL}, {logged_clCreateEventFromGLsyncKHR, NULL}, layered_clCreateEventFromGLsyncKHR, true, false},
  [FN_clCreateSubDevices] = {"clCreateSubDevices", {routed_clCreateSubDevices, NULL}, {logged_clCreateSubDevices, NULL}, layered_clCreateSubDevices, true, true},
  [FN_clRetainDevice] = {"clRetainDevice", {routed_clRetainDevice, NULL}, {logged_clRetainDevice, NULL}, layered_clRetainDevice, true, true},
  [FN_clReleaseDevice] = {"clReleaseDevice", {routed_clReleaseDevice, NULL}, {logged_clReleaseDevice, NULL}, layered_clReleaseDevice, true, true},
  [FN_clCreateImage] = {"clCreateImage", {routed_clCreateImage, NULL}, {logged_clCreateImage, NULL}, layered_clCreateImage, true, false},
  [FN_clCreateProgramWithBuiltInKernels] = {"clCreateProgramWithBuiltInKernels", {routed_clCreateProgramWithBuiltInKernels, NULL}, {logged_clCreateProgramWithBuiltInKernels, NULL}, layered_clCreateProgramWithBuiltInKernels, true, false},
  [FN_clCompileProgram] = {"clCompileProgram", {routed_clCompileProgram, NULL}, {logged_clCompileProgram, NULL}, layered_clCompileProgram, true, true},
  [FN_clLinkProgram] = {"clLinkProgram", {routed_clLinkProgram, NULL}, {logged_clLinkProgram, NULL}, layered_clLinkProgram, true, false},
  [FN_clUnloadPlatformCompiler] = {"clUnloadPlatformCompiler", {routed_clUnloadPlatformCompiler, NULL}, {logged_clUnloadPlatformCompiler, NULL}, layered_clUnloadPlatformCompiler, true, true},
  [FN_clGetKernelArgInfo] = {"clGetKernelArgInfo", {routed_clGetKernelArgInfo, NULL}, {logged_clGetKernelArgInfo, NULL}, layered_clGetKernelArgInfo, true, true},
  [FN_clEnqueueFillBuffer] = {"clEnqueueFillBuffer", {routed_clEnqueueFillBuffer, NULL}, {logged_clEnqueueFillBuffer, NULL}, layered_clEnqueueFillBuffer, true, true},
  [FN_clEnqueueFillImage] = {"clEnqueueFillImage", {routed_clEnqueueFillImage, NULL}, {logged_clEnqueueFillImage, NULL}, layered_clEnqueueFillImage, true, true},
  [FN_clEnqueueMigrateMemObjects] = {"clEnqueueMigrateMemObjects", {routed_clEnqueueMigrateMemObjects, NULL}, {logged_clEnqueueMigrateMemObjects, NULL}, layered_clEnqueueMigrateMemObjects, true, true},
  [FN_clEnqueueMarkerWithWaitList] = {"clEnqueueMarkerWithWaitList", {routed_clEnqueueMarkerWithWaitList, NULL}, {logged_clEnqueueMarkerWithWaitList, NULL}, layered_clEnqueueMarkerWithWaitList, true, true},
  [FN_clEnqueueBarrierWithWaitList] = {"clEnqueueBarrierWithWaitList", {routed_clEnqueueBarrierWithWaitList, NULL}, {logged_clEnqueueBarrierWithWaitList, NULL}, layered_clEnqueueBarrierWithWaitList, true, true},
  [FN_clGetExtensionFunctionAddressForPlatform] = {"clGetExtensionFunctionAddressForPlatform", {routed_clGetExtensionFunctionAddressForPlatform, NULL}, {logged_clGetExtensionFunctionAddressForPlatform, NULL}, layered_clGetExtensionFunctionAddressForPlatform, true, false},
  [FN_clCreateFromGLTexture] = {"clCreateFromGLTexture", {routed_clCreateFromGLTexture, NULL}, {logged_clCreateFromGLTexture, NULL}, layered_clCreateFromGLTexture, true, false},
  [FN_clCreateFromEGLImageKHR] = {"clCreateFromEGLImageKHR", {routed_clCreateFromEGLImageKHR, NULL}, {logged_clCreateFromEGLImageKHR, NULL}, layered_clCreateFromEGLImageKHR, true, false},
  [FN_clEnqueueAcquireEGLObjectsKHR] = {"clEnqueueAcquireEGLObjectsKHR", {routed_clEnqueueAcquireEGLObjectsKHR, NULL}, {logged_clEnqueueAcquireEGLObjectsKHR, NULL}, layered_clEnqueueAcquireEGLObjectsKHR, true, true},
  [FN_clEnqueueReleaseEGLObjectsKHR] = {"clEnqueueReleaseEGLObjectsKHR", {routed_clEnqueueReleaseEGLObjectsKHR, NULL}, {logged_clEnqueueReleaseEGLObjectsKHR, NULL}, layered_clEnqueueReleaseEGLObjectsKHR, true, true},
  [FN_clCreateEventFromEGLSyncKHR] = {"clCreateEventFromEGLSyncKHR", {routed_clCreateEventFromEGLSyncKHR, NULL}, {logged_clCreateEventFromEGLSyncKHR, NULL}, layered_clCreateEventFromEGLSyncKHR, true, false},
  [FN_clCreateCommandQueueWithProperties] = {"clCreateCommandQueueWithProperties", {routed_clCreateCommandQueueWithProperties, NULL}, {logged_clCreateCommandQueueWithProperties, NULL}, layered_clCreateCommandQueueWithProperties, true, false},
  [FN_clCreatePipe] = {"clCreatePipe", {routed_clCreatePipe, NULL}, {logged_clCreatePipe, NULL}, layered_clCreatePipe, true, false},
  [FN_clGetPipeInfo] = {"clGetPipeInfo", {routed_clGetPipeInfo, NULL}, {logged_clGetPipeInfo, NULL}, layered_clGetPipeInfo, true, true},
  [FN_clSVMAlloc] = {"clSVMAlloc", {routed_clSVMAlloc, NULL}, {logged_clSVMAlloc, NULL}, layered_clSVMAlloc, true, false},
  [FN_clSVMFree] = {"clSVMFree", {routed_clSVMFree, NULL}, {logged_clSVMFree, NULL}, layered_clSVMFree, true, false},
  [FN_clEnqueueSVMFree] = {"clEnqueueSVMFree", {routed_clEnqueueSVMFree, NULL}, {logged_clEnqueueSVMFree, NULL}, layered_clEnqueueSVMFree, true, true},
  [FN_clEnqueueSVMMemcpy] = {"clEnqueueSVMMemcpy", {routed_clEnqueueSVMMemcpy, NULL}, {logged_clEnqueueSVMMemcpy, NULL}, layered_clEnqueueSVMMemcpy, true, true},
  [FN_clEnqueueSVMMemFill] = {"clEnqueueSVMMemFill", {routed_clEnqueueSVMMemFill, NULL}, {logged_clEnqueueSVMMemFill, NULL}, layered_clEnqueueSVMMemFill, true, true},
  [FN_clEnqueueSVMMap] = {"clEnqueueSVMMap", {routed_clEnqueueSVMMap, NULL}, {logged_clEnqueueSVMMap, NULL}, layered_clEnqueueSVMMap, true, true},
  [FN_clEnqueueSVMUnmap] = {"clEnqueueSVMUnmap", {routed_clEnqueueSVMUnmap, NULL}, {logged_clEnqueueSVMUnmap, NULL}, layered_clEnqueueSVMUnmap, true, true},
  [FN_clCreateSamplerWithProperties] = {"clCreateSamplerWithProperties", {routed_clCreateSamplerWithProperties, NULL}, {logged_clCreateSamplerWithProperties, NULL}, layered_clCreateSamplerWithProperties, true, false},
  [FN_clSetKernelArgSVMPointer] = {"clSetKernelArgSVMPointer", {routed_clSetKernelArgSVMPointer, NULL}, {logged_clSetKernelArgSVMPointer, NULL}, layered_clSetKernelArgSVMPointer, true, true},
  [FN_clSetKernelExecInfo] = {"clSetKernelExecInfo", {routed_clSetKernelExecInfo, NULL}, {logged_clSetKernelExecInfo, NULL}, layered_clSetKernelExecInfo, true, true},
  [FN_clGetKernelSubGroupInfoKHR] = {"clGetKernelSubGroupInfoKHR", {routed_clGetKernelSubGroupInfoKHR, NULL}, {logged_clGetKernelSubGroupInfoKHR, NULL}, layered_clGetKernelSubGroupInfoKHR, true, true},
  [FN_clCloneKernel] = {"clCloneKernel", {routed_clCloneKernel, NULL}, {logged_clCloneKernel, NULL}, layered_clCloneKernel, true, false},
  [FN_clCreateProgramWithIL] = {"clCreateProgramWithIL", {routed_clCreateProgramWithIL, NULL}, {logged_clCreateProgramWithIL, NULL}, layered_clCreateProgramWithIL, true, false},
  [FN_clEnqueueSVMMigrateMem] = {"clEnqueueSVMMigrateMem", {routed_clEnqueueSVMMigrateMem, NULL}, {logged_clEnqueueSVMMigrateMem, NULL}, layered_clEnqueueSVMMigrateMem, true, true},
  [FN_clGetDeviceAndHostTimer] = {"clGetDeviceAndHostTimer", {routed_clGetDeviceAndHostTimer, NULL}, {logged_clGetDeviceAndHostTimer, NULL}, layered_clGetDeviceAndHostTimer, true, true},
  [FN_clGetHostTimer] = {"clGetHostTimer", {routed_clGetHostTimer, NULL}, {logged_clGetHostTimer, NULL}, layered_clGetHostTimer, true, true},
  [FN_clGetKernelSubGroupInfo] = {"clGetKernelSubGroupInfo", {routed_clGetKernelSubGroupInfo, NULL}, {logged_clGetKernelSubGroupInfo, NULL}, layered_clGetKernelSubGroupInfo, true, true},
  [FN_clSetDefaultDeviceCommandQueue] = {"clSetDefaultDeviceCommandQueue", {routed_clSetDefaultDeviceCommandQueue, NULL}, {logged_clSetDefaultDeviceCommandQueue, NULL}, layered_clSetDefaultDeviceCommandQueue, true, true},
  [FN_clSetProgramReleaseCallback] = {"clSetProgramReleaseCallback", {routed_clSetProgramReleaseCallback, NULL}, {logged_clSetProgramReleaseCallback, NULL}, layered_clSetProgramReleaseCallback, true, true},
  [FN_clSetProgramSpecializationConstant] = {"clSetProgramSpecializationConstant", {routed_clSetProgramSpecializationConstant, NULL}, {logged_clSetProgramSpecializationConstant, NULL}, layered_clSetProgramSpecializationConstant, true, true},
  [FN_clCreateBufferWithProperties] = {"clCreateBufferWithProperties", {routed_clCreateBufferWithProperties, NULL}, {logged_clCreateBufferWithProperties, NULL}, layered_clCreateBufferWithProperties, true, false},
  [FN_clCreateImageWithProperties] = {"clCreateImageWithProperties", {routed_clCreateImageWithProperties, NULL}, {logged_clCreateImageWithProperties, NULL}, layered_clCreateImageWithProperties, true, false},
  [FN_clSetContextDestructorCallback] = {"clSetContextDestructorCallback", {routed_clSetContextDestructorCallback, NULL}, {logged_clSetContextDestructorCallback, NULL}, layered_clSetContextDestructorCallback, true, true},
  [FN_clGetKernelSuggestedLocalWorkSize] = {"clGetKernelSuggestedLocalWorkSize", {routed_clGetKernelSuggestedLocalWorkSize, NULL}, {logged_clGetKernelSuggestedLocalWorkSize, NULL}, layered_clGetKernelSuggestedLocalWorkSize, true, true},
  [FN_clCreateCommandBufferKHR] = {"clCreateCommandBufferKHR", {routed_clCreateCommandBufferKHR, NULL}, {logged_clCreateCommandBufferKHR, NULL}, NULL, false, false},
  [FN_clFinalizeCommandBufferKHR] = {"clFinalizeCommandBufferKHR", {routed_clFinalizeCommandBufferKHR, NULL}, {logged_clFinalizeCommandBufferKHR, NULL}, NULL, false, true},
  [FN_clRetainCommandBufferKHR] = {"clRetainCommandBufferKHR", {routed_clRetainCommandBufferKHR, NULL}, {logged_clRetainCommandBufferKHR, NULL}, NULL, false, true},
  [FN_clReleaseCommandBufferKHR] = {"clReleaseCommandBufferKHR", {routed_clReleaseCommandBufferKHR, NULL}, {logged_clReleaseCommandBufferKHR, NULL}, NULL, false, true},
  [FN_clEnqueueCommandBufferKHR] = {"clEnqueueCommandBufferKHR", {routed_clEnqueueCommandBufferKHR, NULL}, {logged_clEnqueueCommandBufferKHR, NULL}, NULL, false, true},
  [FN_clGetCommandBufferInfoKHR] = {"clGetCommandBufferInfoKHR", {routed_clGetCommandBufferInfoKHR, NULL}, {logged_clGetCommandBufferInfoKHR, NULL}, NULL, false, true},
  [FN_clCommandNDRangeKernelKHR] = {"clCommandNDRangeKernelKHR", {routed_clCommandNDRangeKernelKHR, NULL}, {logged_clCommandNDRangeKernelKHR, NULL}, NULL, false, true},
  [FN_clCommandBarrierWithWaitListKHR] = {"clCommandBarrierWithWaitListKHR", {routed_clCommandBarrierWithWaitListKHR, routed_legacy_clCommandBarrierWithWaitListKHR}, {logged_clCommandBarrierWithWaitListKHR, logged_legacy_clCommandBarrierWithWaitListKHR}, NULL, false, true},
  [FN_clCommandCopyBufferKHR] = {"clCommandCopyBufferKHR", {routed_clCommandCopyBufferKHR, routed_legacy_clCommandCopyBufferKHR}, {logged_clCommandCopyBufferKHR, logged_legacy_clCommandCopyBufferKHR}, NULL, false, true},
  [FN_clCommandCopyBufferRectKHR] = {"clCommandCopyBufferRectKHR", {routed_clCommandCopyBufferRectKHR, routed_legacy_clCommandCopyBufferRectKHR}, {logged_clCommandCopyBufferRectKHR, logged_legacy_clCommandCopyBufferRectKHR}, NULL, false, true},
  [FN_clCommandCopyBufferToImageKHR] = {"clCommandCopyBufferToImageKHR", {routed_clCommandCopyBufferToImageKHR, routed_legacy_clCommandCopyBufferToImageKHR}, {logged_clCommandCopyBufferToImageKHR, logged_legacy_clCommandCopyBufferToImageKHR}, NULL, false, true},
  [FN_clCommandCopyImageKHR] = {"clCommandCopyImageKHR", {routed_clCommandCopyImageKHR, routed_legacy_clCommandCopyImageKHR}, {logged_clCommandCopyImageKHR, logged_legacy_clCommandCopyImageKHR}, NULL, false, true},
  [FN_clCommandCopyImageToBufferKHR] = {"clCommandCopyImageToBufferKHR", {routed_clCommandCopyImageToBufferKHR, routed_legacy_clCommandCopyImageToBufferKHR}, {logged_clCommandCopyImageToBufferKHR, logged_legacy_clCommandCopyImageToBufferKHR}, NULL, false, true},
  [FN_clCommandFillBufferKHR] = {"clCommandFillBufferKHR", {routed_clCommandFillBufferKHR, routed_legacy_clCommandFillBufferKHR}, {logged_clCommandFillBufferKHR, logged_legacy_clCommandFillBufferKHR}, NULL, false, true},
  [FN_clCommandFillImageKHR] = {"clCommandFillImageKHR", {routed_clCommandFillImageKHR, routed_legacy_clCommandFillImageKHR}, {logged_clCommandFillImageKHR, logged_legacy_clCommandFillImageKHR}, NULL, false, true},
  [FN_clCommandSVMMemcpyKHR] = {"clCommandSVMMemcpyKHR", {routed_clCommandSVMMemcpyKHR, routed_legacy_clCommandSVMMemcpyKHR}, {logged_clCommandSVMMemcpyKHR, logged_legacy_clCommandSVMMemcpyKHR}, NULL, false, true},
  [FN_clCommandSVMMemFillKHR] = {"clCommandSVMMemFillKHR", {routed_clCommandSVMMemFillKHR, routed_legacy_clCommandSVMMemFillKHR}, {logged_clCommandSVMMemFillKHR, logged_legacy_clCommandSVMMemFillKHR}, NULL, false, true},
  [FN_clUpdateMutableCommandsKHR] = {"clUpdateMutableCommandsKHR", {routed_clUpdateMutableCommandsKHR, NULL}, {logged_clUpdateMutableCommandsKHR, NULL}, NULL, false, true},
  [FN_clGetMutableCommandInfoKHR] = {"clGetMutableCommandInfoKHR", {routed_clGetMutableCommandInfoKHR, NULL}, {logged_clGetMutableCommandInfoKHR, NULL}, NULL, false, true},
  [FN_clHostMemAllocINTEL] = {"clHostMemAllocINTEL", {routed_clHostMemAllocINTEL, NULL}, {logged_clHostMemAllocINTEL, NULL}, NULL, false, false},
  [FN_clDeviceMemAllocINTEL] = {"clDeviceMemAllocINTEL", {routed_clDeviceMemAllocINTEL, NULL}, {logged_clDeviceMemAllocINTEL, NULL}, NULL, false, false},
  [FN_clSharedMemAllocINTEL] = {"clSharedMemAllocINTEL", {routed_clSharedMemAllocINTEL, NULL}, {logged_clSharedMemAllocINTEL, NULL}, NULL, false, false},
  [FN_clMemFreeINTEL] = {"clMemFreeINTEL", {routed_clMemFreeINTEL, NULL}, {logged_clMemFreeINTEL, NULL}, NULL, false, true},
  [FN_clMemBlockingFreeINTEL] = {"clMemBlockingFreeINTEL", {routed_clMemBlockingFreeINTEL, NULL}, {logged_clMemBlockingFreeINTEL, NULL}, NULL, false, true},
  [FN_clGetMemAllocInfoINTEL] = {"clGetMemAllocInfoINTEL", {routed_clGetMemAllocInfoINTEL, NULL}, {logged_clGetMemAllocInfoINTEL, NULL}, NULL, false, true},
  [FN_clSetKernelArgMemPointerINTEL] = {"clSetKernelArgMemPointerINTEL", {routed_clSetKernelArgMemPointerINTEL, NULL}, {logged_clSetKernelArgMemPointerINTEL, NULL}, NULL, false, true},
  [FN_clEnqueueMemFillINTEL] = {"clEnqueueMemFillINTEL", {routed_clEnqueueMemFillINTEL, NULL}, {logged_clEnqueueMemFillINTEL, NULL}, NULL, false, true},
  [FN_clEnqueueMemsetINTEL] = {"clEnqueueMemsetINTEL", {routed_clEnqueueMemsetINTEL, NULL}, {logged_clEnqueueMemsetINTEL, NULL}, NULL, false, true},
  [FN_clEnqueueMemcpyINTEL] = {"clEnqueueMemcpyINTEL", {routed_clEnqueueMemcpyINTEL, NULL}, {logged_clEnqueueMemcpyINTEL, NULL}, NULL, false, true},
  [FN_clEnqueueMemAdviseINTEL] = {"clEnqueueMemAdviseINTEL", {routed_clEnqueueMemAdviseINTEL, NULL}, {logged_clEnqueueMemAdviseINTEL, NULL}, NULL, false, true},
  [FN_clEnqueueMigrateMemINTEL] = {"clEnqueueMigrateMemINTEL", {routed_clEnqueueMigrateMemINTEL, NULL}, {logged_clEnqueueMigrateMemINTEL, NULL}, NULL, false, true},
  [FN_clCreateBufferWithPropertiesINTEL] = {"clCreateBufferWithPropertiesINTEL", {routed_clCreateBufferWithPropertiesINTEL, NULL}, {logged_clCreateBufferWithPropertiesINTEL, NULL}, NULL, false, false},
  [FN_clEnqueueReadHostPipeINTEL] = {"clEnqueueReadHostPipeINTEL", {routed_clEnqueueReadHostPipeINTEL, NULL}, {logged_clEnqueueReadHostPipeINTEL, NULL}, NULL, false, true},
  [FN_clEnqueueWriteHostPipeINTEL] = {"clEnqueueWriteHostPipeINTEL", {routed_clEnqueueWriteHostPipeINTEL, NULL}, {logged_clEnqueueWriteHostPipeINTEL, NULL}, NULL, false, true},
  [FN_clGetSupportedGLTextureFormatsINTEL] = {"clGetSupportedGLTextureFormatsINTEL", {routed_clGetSupportedGLTextureFormatsINTEL, NULL}, {logged_clGetSupportedGLTextureFormatsINTEL, NULL}, NULL, false, true},
  [FN_clCreateCommandQueueWithPropertiesKHR] = {"clCreateCommandQueueWithPropertiesKHR", {routed_clCreateCommandQueueWithPropertiesKHR, NULL}, {logged_clCreateCommandQueueWithPropertiesKHR, NULL}, NULL, false, false},
  [FN_clCreateProgramWithILKHR] = {"clCreateProgramWithILKHR", {routed_clCreateProgramWithILKHR, NULL}, {logged_clCreateProgramWithILKHR, NULL}, NULL, false, false},
  [FN_clTerminateContextKHR] = {"clTerminateContextKHR", {routed_clTerminateContextKHR, NULL}, {logged_clTerminateContextKHR, NULL}, NULL, false, true},
  [FN_clGetKernelSuggestedLocalWorkSizeKHR] = {"clGetKernelSuggestedLocalWorkSizeKHR", {routed_clGetKernelSuggestedLocalWorkSizeKHR, NULL}, {logged_clGetKernelSuggestedLocalWorkSizeKHR, NULL}, NULL, false, true},
  [FN_clEnqueueMigrateMemObjectEXT] = {"clEnqueueMigrateMemObjectEXT", {routed_clEnqueueMigrateMemObjectEXT, NULL}, {logged_clEnqueueMigrateMemObjectEXT, NULL}, NULL, false, true},
  [FN_clEnqueueAcquireExternalMemObjectsKHR] = {"clEnqueueAcquireExternalMemObjectsKHR", {routed_clEnqueueAcquireExternalMemObjectsKHR, NULL}, {logged_clEnqueueAcquireExternalMemObjectsKHR, NULL}, NULL, false, true},
  [FN_clEnqueueReleaseExternalMemObjectsKHR] = {"clEnqueueReleaseExternalMemObjectsKHR", {routed_clEnqueueReleaseExternalMemObjectsKHR, NULL}, {logged_clEnqueueReleaseExternalMemObjectsKHR, NULL}, NULL, false, true},
  [FN_clCreateSemaphoreWithPropertiesKHR] = {"clCreateSemaphoreWithPropertiesKHR", {routed_clCreateSemaphoreWithPropertiesKHR, NULL}, {logged_clCreateSemaphoreWithPropertiesKHR, NULL}, NULL, false, false},
  [FN_clEnqueueWaitSemaphoresKHR] = {"clEnqueueWaitSemaphoresKHR", {routed_clEnqueueWaitSemaphoresKHR, NULL}, {logged_clEnqueueWaitSemaphoresKHR, NULL}, NULL, false, true},
  [FN_clEnqueueSignalSemaphoresKHR] = {"clEnqueueSignalSemaphoresKHR", {routed_clEnqueueSignalSemaphoresKHR, NULL}, {logged_clEnqueueSignalSemaphoresKHR, NULL}, NULL, false, true},
  [FN_clGetSemaphoreInfoKHR] = {"clGetSemaphoreInfoKHR", {routed_clGetSemaphoreInfoKHR, NULL}, {logged_clGetSemaphoreInfoKHR, NULL}, NULL, false, true},
  [FN_clGetSemaphoreHandleForTypeKHR] = {"clGetSemaphoreHandleForTypeKHR", {routed_clGetSemaphoreHandleForTypeKHR, NULL}, {logged_clGetSemaphoreHandleForTypeKHR, NULL}, NULL, false, true},
  [FN_clRetainSemaphoreKHR] = {"clRetainSemaphoreKHR", {routed_clRetainSemaphoreKHR, NULL}, {logged_clRetainSemaphoreKHR, NULL}, NULL, false, true},
  [FN_clReleaseSemaphoreKHR] = {"clReleaseSemaphoreKHR", {routed_clReleaseSemaphoreKHR, NULL}, {logged_clReleaseSemaphoreKHR, NULL}, NULL, false, true},
  [FN_clGetImageRequirementsInfoEXT] = {"clGetImageRequirementsInfoEXT", {routed_clGetImageRequirementsInfoEXT, NULL}, {logged_clGetImageRequirementsInfoEXT, NULL}, NULL, false, true},
  [FN_clSetKernelArgDevicePointerEXT] = {"clSetKernelArgDevicePointerEXT", {routed_clSetKernelArgDevicePointerEXT, NULL}, {logged_clSetKernelArgDevicePointerEXT, NULL}, NULL, false, true},
  [FN_clSetContentSizeBufferPoCL] = {"clSetContentSizeBufferPoCL", {routed_clSetContentSizeBufferPoCL, NULL}, {logged_clSetContentSizeBufferPoCL, NULL}, NULL, false, true},
  [FN_clGetICDLoaderInfoOCLICD] = {"clGetICDLoaderInfoOCLICD", {routed_clGetICDLoaderInfoOCLICD, NULL}, {logged_clGetICDLoaderInfoOCLICD, NULL}, NULL, false, true},
  [FN_clImportMemoryARM] = {"clImportMemoryARM", {routed_clImportMemoryARM, NULL}, {logged_clImportMemoryARM, NULL}, layered_clImportMemoryARM, true, false},
  [FN_clSVMAllocARM] = {"clSVMAllocARM", {routed_clSVMAllocARM, NULL}, {logged_clSVMAllocARM, NULL}, layered_clSVMAllocARM, true, false},
  [FN_clSVMFreeARM] = {"clSVMFreeARM", {routed_clSVMFreeARM, NULL}, {logged_clSVMFreeARM, NULL}, layered_clSVMFreeARM, true, false},
  [FN_clEnqueueSVMFreeARM] = {"clEnqueueSVMFreeARM", {routed_clEnqueueSVMFreeARM, NULL}, {logged_clEnqueueSVMFreeARM, NULL}, layered_clEnqueueSVMFreeARM, true, true},
  [FN_clEnqueueSVMMemcpyARM] = {"clEnqueueSVMMemcpyARM", {routed_clEnqueueSVMMemcpyARM, NULL}, {logged_clEnqueueSVMMemcpyARM, NULL}, layered_clEnqueueSVMMemcpyARM, true, true},
  [FN_clEnqueueSVMMemFillARM] = {"clEnqueueSVMMemFillARM", {routed_clEnqueueSVMMemFillARM, NULL}, {logged_clEnqueueSVMMemFillARM, NULL}, layered_clEnqueueSVMMemFillARM, true, true},
  [FN_clEnqueueSVMMapARM] = {"clEnqueueSVMMapARM", {routed_clEnqueueSVMMapARM, NULL}, {logged_clEnqueueSVMMapARM, NULL}, layered_clEnqueueSVMMapARM, true, true},
  [FN_clEnqueueSVMUnmapARM] = {"clEnqueueSVMUnmapARM", {routed_clEnqueueSVMUnmapARM, NULL}, {logged_clEnqueueSVMUnmapARM, NULL}, layered_clEnqueueSVMUnmapARM, true, true},
  [FN_clSetKernelArgSVMPointerARM] = {"clSetKernelArgSVMPointerARM", {routed_clSetKernelArgSVMPointerARM, NULL}, {logged_clSetKernelArgSVMPointerARM, NULL}, layered_clSetKernelArgSVMPointerARM, true, true},
  [FN_clSetKernelExecInfoARM] = {"clSetKernelExecInfoARM", {routed_clSetKernelExecInfoARM, NULL}, {logged_clSetKernelExecInfoARM, NULL}, layered_clSetKernelExecInfoARM, true, true},
  [FN_clGetDeviceImageInfoQCOM] = {"clGetDeviceImageInfoQCOM", {routed_clGetDeviceImageInfoQCOM, NULL}, {logged_clGetDeviceImageInfoQCOM, NULL}, layered_clGetDeviceImageInfoQCOM, true, true},
  [FN_clSetPerfHintQCOM] = {"clSetPerfHintQCOM", {routed_clSetPerfHintQCOM, NULL}, {logged_clSetPerfHintQCOM, NULL}, layered_clSetPerfHintQCOM, true, true},
};
