// Written by `npm run generate` from api/.
#include "../arguments.h"
#include "../builds.h"
#include "../collect.h"
#include "../command-buffers.h"
#include "../enqueue.h"
#include "../entry.h"
#include "../lifetimes.h"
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
static NEVER_INLINE cl_int routed_clGetPlatformIDs(cl_uint capacity, cl_platform_id *platforms, cl_uint *found) { return trace_clGetPlatformIDs(route_target, capacity, platforms, found); }
static COLD cl_int logged_clGetPlatformIDs(cl_uint capacity, cl_platform_id *platforms, cl_uint *found) { ENSURE_LENGTH(platforms, found); cl_int returned; void *values[] = {&capacity, &platforms, &found, &returned}; struct logged_call call = logged_call_begin(FN_clGetPlatformIDs, NULL, values); returned = routed_clGetPlatformIDs(capacity, platforms, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetPlatformIDs(cl_uint capacity, cl_platform_id *platforms, cl_uint *found) { route_target = linked_function(FN_clGetPlatformIDs); return is_logged(FN_clGetPlatformIDs) ? logged_clGetPlatformIDs(capacity, platforms, found) : routed_clGetPlatformIDs(capacity, platforms, found); }
EXPORT cl_int clGetPlatformIDs(cl_uint capacity, cl_platform_id *platforms, cl_uint *found) { void *direct = LOAD(direct_functions[FN_clGetPlatformIDs]); if (UNLIKELY(!direct)) return indirect_clGetPlatformIDs(capacity, platforms, found); route_target = direct; return routed_clGetPlatformIDs(capacity, platforms, found); }
static cl_int layered_clGetPlatformIDs(cl_uint capacity, cl_platform_id *platforms, cl_uint *found) { clGetPlatformIDs_function real = LOAD(layer_targets[FN_clGetPlatformIDs]); if (LIKELY(writer.open_key == call_key(FN_clGetPlatformIDs, NULL))) return real(capacity, platforms, found); route_target = real; return routed_clGetPlatformIDs(capacity, platforms, found); }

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
static COLD cl_int logged_clGetPlatformInfo(cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&platform, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetPlatformInfo, NULL, values); returned = routed_clGetPlatformInfo(platform, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetPlatformInfo(cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetPlatformInfo); return is_logged(FN_clGetPlatformInfo) ? logged_clGetPlatformInfo(platform, name, size, value, size_ret) : routed_clGetPlatformInfo(platform, name, size, value, size_ret); }
EXPORT cl_int clGetPlatformInfo(cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetPlatformInfo]); if (UNLIKELY(!direct)) return indirect_clGetPlatformInfo(platform, name, size, value, size_ret); route_target = direct; return routed_clGetPlatformInfo(platform, name, size, value, size_ret); }
static cl_int layered_clGetPlatformInfo(cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetPlatformInfo_function real = LOAD(layer_targets[FN_clGetPlatformInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetPlatformInfo, NULL))) return real(platform, name, size, value, size_ret); route_target = real; return routed_clGetPlatformInfo(platform, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clGetDeviceIDs(cl_platform_id platform, cl_ulong type, cl_uint capacity, cl_device_id *devices, cl_uint *found) { return trace_clGetDeviceIDs(route_target, platform, type, capacity, devices, found); }
static COLD cl_int logged_clGetDeviceIDs(cl_platform_id platform, cl_ulong type, cl_uint capacity, cl_device_id *devices, cl_uint *found) { ENSURE_LENGTH(devices, found); cl_int returned; void *values[] = {&platform, &type, &capacity, &devices, &found, &returned}; struct logged_call call = logged_call_begin(FN_clGetDeviceIDs, NULL, values); returned = routed_clGetDeviceIDs(platform, type, capacity, devices, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetDeviceIDs(cl_platform_id platform, cl_ulong type, cl_uint capacity, cl_device_id *devices, cl_uint *found) { route_target = linked_function(FN_clGetDeviceIDs); return is_logged(FN_clGetDeviceIDs) ? logged_clGetDeviceIDs(platform, type, capacity, devices, found) : routed_clGetDeviceIDs(platform, type, capacity, devices, found); }
EXPORT cl_int clGetDeviceIDs(cl_platform_id platform, cl_ulong type, cl_uint capacity, cl_device_id *devices, cl_uint *found) { void *direct = LOAD(direct_functions[FN_clGetDeviceIDs]); if (UNLIKELY(!direct)) return indirect_clGetDeviceIDs(platform, type, capacity, devices, found); route_target = direct; return routed_clGetDeviceIDs(platform, type, capacity, devices, found); }
static cl_int layered_clGetDeviceIDs(cl_platform_id platform, cl_ulong type, cl_uint capacity, cl_device_id *devices, cl_uint *found) { clGetDeviceIDs_function real = LOAD(layer_targets[FN_clGetDeviceIDs]); if (LIKELY(writer.open_key == call_key(FN_clGetDeviceIDs, NULL))) return real(platform, type, capacity, devices, found); route_target = real; return routed_clGetDeviceIDs(platform, type, capacity, devices, found); }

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
static COLD cl_int logged_clGetDeviceInfo(cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&device, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetDeviceInfo, device, values); returned = routed_clGetDeviceInfo(device, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetDeviceInfo(cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetDeviceInfo); return is_logged(FN_clGetDeviceInfo) ? logged_clGetDeviceInfo(device, name, size, value, size_ret) : routed_clGetDeviceInfo(device, name, size, value, size_ret); }
EXPORT cl_int clGetDeviceInfo(cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetDeviceInfo]); if (UNLIKELY(!direct)) return indirect_clGetDeviceInfo(device, name, size, value, size_ret); route_target = direct; return routed_clGetDeviceInfo(device, name, size, value, size_ret); }
static cl_int layered_clGetDeviceInfo(cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetDeviceInfo_function real = LOAD(layer_targets[FN_clGetDeviceInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetDeviceInfo, device))) return real(device, name, size, value, size_ret); route_target = real; return routed_clGetDeviceInfo(device, name, size, value, size_ret); }

static NEVER_INLINE cl_context routed_clCreateContext(const intptr_t *properties, cl_uint count, const cl_device_id *devices, context_notify notify, void *user, cl_int *errcode) { return trace_clCreateContext(route_target, properties, count, devices, notify, user, errcode); }
static COLD cl_context logged_clCreateContext(const intptr_t *properties, cl_uint count, const cl_device_id *devices, context_notify notify, void *user, cl_int *errcode) { cl_context returned; void *values[] = {&properties, &count, &devices, &notify, &user, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateContext, NULL, values); returned = routed_clCreateContext(properties, count, devices, notify, user, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_context indirect_clCreateContext(const intptr_t *properties, cl_uint count, const cl_device_id *devices, context_notify notify, void *user, cl_int *errcode) { route_target = linked_function(FN_clCreateContext); return is_logged(FN_clCreateContext) ? logged_clCreateContext(properties, count, devices, notify, user, errcode) : routed_clCreateContext(properties, count, devices, notify, user, errcode); }
EXPORT cl_context clCreateContext(const intptr_t *properties, cl_uint count, const cl_device_id *devices, context_notify notify, void *user, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateContext]); if (UNLIKELY(!direct)) return indirect_clCreateContext(properties, count, devices, notify, user, errcode); route_target = direct; return routed_clCreateContext(properties, count, devices, notify, user, errcode); }
static cl_context layered_clCreateContext(const intptr_t *properties, cl_uint count, const cl_device_id *devices, context_notify notify, void *user, cl_int *errcode) { clCreateContext_function real = LOAD(layer_targets[FN_clCreateContext]); if (LIKELY(writer.open_key == call_key(FN_clCreateContext, NULL))) return real(properties, count, devices, notify, user, errcode); route_target = real; return routed_clCreateContext(properties, count, devices, notify, user, errcode); }

static NEVER_INLINE cl_context routed_clCreateContextFromType(const intptr_t *properties, cl_ulong type, context_notify notify, void *user, cl_int *errcode) { return trace_clCreateContextFromType(route_target, properties, type, notify, user, errcode); }
static COLD cl_context logged_clCreateContextFromType(const intptr_t *properties, cl_ulong type, context_notify notify, void *user, cl_int *errcode) { cl_context returned; void *values[] = {&properties, &type, &notify, &user, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateContextFromType, NULL, values); returned = routed_clCreateContextFromType(properties, type, notify, user, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_context indirect_clCreateContextFromType(const intptr_t *properties, cl_ulong type, context_notify notify, void *user, cl_int *errcode) { route_target = linked_function(FN_clCreateContextFromType); return is_logged(FN_clCreateContextFromType) ? logged_clCreateContextFromType(properties, type, notify, user, errcode) : routed_clCreateContextFromType(properties, type, notify, user, errcode); }
EXPORT cl_context clCreateContextFromType(const intptr_t *properties, cl_ulong type, context_notify notify, void *user, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateContextFromType]); if (UNLIKELY(!direct)) return indirect_clCreateContextFromType(properties, type, notify, user, errcode); route_target = direct; return routed_clCreateContextFromType(properties, type, notify, user, errcode); }
static cl_context layered_clCreateContextFromType(const intptr_t *properties, cl_ulong type, context_notify notify, void *user, cl_int *errcode) { clCreateContextFromType_function real = LOAD(layer_targets[FN_clCreateContextFromType]); if (LIKELY(writer.open_key == call_key(FN_clCreateContextFromType, NULL))) return real(properties, type, notify, user, errcode); route_target = real; return routed_clCreateContextFromType(properties, type, notify, user, errcode); }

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
static COLD cl_int logged_clRetainContext(cl_context context) { cl_int returned; void *values[] = {&context, &returned}; struct logged_call call = logged_call_begin(FN_clRetainContext, context, values); returned = routed_clRetainContext(context); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clRetainContext(cl_context context) { route_target = linked_function(FN_clRetainContext); return is_logged(FN_clRetainContext) ? logged_clRetainContext(context) : routed_clRetainContext(context); }
EXPORT cl_int clRetainContext(cl_context context) { void *direct = LOAD(direct_functions[FN_clRetainContext]); if (UNLIKELY(!direct)) return indirect_clRetainContext(context); route_target = direct; return routed_clRetainContext(context); }
static cl_int layered_clRetainContext(cl_context context) { clRetainContext_function real = LOAD(layer_targets[FN_clRetainContext]); if (LIKELY(writer.open_key == call_key(FN_clRetainContext, context))) return real(context); route_target = real; return routed_clRetainContext(context); }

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
static COLD cl_int logged_clReleaseContext(cl_context context) { cl_int returned; void *values[] = {&context, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseContext, context, values); returned = routed_clReleaseContext(context); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clReleaseContext(cl_context context) { route_target = linked_function(FN_clReleaseContext); return is_logged(FN_clReleaseContext) ? logged_clReleaseContext(context) : routed_clReleaseContext(context); }
EXPORT cl_int clReleaseContext(cl_context context) { void *direct = LOAD(direct_functions[FN_clReleaseContext]); if (UNLIKELY(!direct)) return indirect_clReleaseContext(context); route_target = direct; return routed_clReleaseContext(context); }
static cl_int layered_clReleaseContext(cl_context context) { clReleaseContext_function real = LOAD(layer_targets[FN_clReleaseContext]); if (LIKELY(writer.open_key == call_key(FN_clReleaseContext, context))) return real(context); route_target = real; return routed_clReleaseContext(context); }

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
static COLD cl_int logged_clGetContextInfo(cl_context context, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&context, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetContextInfo, context, values); returned = routed_clGetContextInfo(context, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetContextInfo(cl_context context, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetContextInfo); return is_logged(FN_clGetContextInfo) ? logged_clGetContextInfo(context, name, size, value, size_ret) : routed_clGetContextInfo(context, name, size, value, size_ret); }
EXPORT cl_int clGetContextInfo(cl_context context, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetContextInfo]); if (UNLIKELY(!direct)) return indirect_clGetContextInfo(context, name, size, value, size_ret); route_target = direct; return routed_clGetContextInfo(context, name, size, value, size_ret); }
static cl_int layered_clGetContextInfo(cl_context context, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetContextInfo_function real = LOAD(layer_targets[FN_clGetContextInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetContextInfo, context))) return real(context, name, size, value, size_ret); route_target = real; return routed_clGetContextInfo(context, name, size, value, size_ret); }

static NEVER_INLINE cl_command_queue routed_clCreateCommandQueue(cl_context context, cl_device_id device, cl_ulong properties, cl_int *errcode) { return trace_clCreateCommandQueue(route_target, context, device, properties, errcode); }
static COLD cl_command_queue logged_clCreateCommandQueue(cl_context context, cl_device_id device, cl_ulong properties, cl_int *errcode) { cl_command_queue returned; void *values[] = {&context, &device, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateCommandQueue, context, values); returned = routed_clCreateCommandQueue(context, device, properties, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_command_queue indirect_clCreateCommandQueue(cl_context context, cl_device_id device, cl_ulong properties, cl_int *errcode) { route_target = linked_function(FN_clCreateCommandQueue); return is_logged(FN_clCreateCommandQueue) ? logged_clCreateCommandQueue(context, device, properties, errcode) : routed_clCreateCommandQueue(context, device, properties, errcode); }
EXPORT cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device, cl_ulong properties, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateCommandQueue]); if (UNLIKELY(!direct)) return indirect_clCreateCommandQueue(context, device, properties, errcode); route_target = direct; return routed_clCreateCommandQueue(context, device, properties, errcode); }
static cl_command_queue layered_clCreateCommandQueue(cl_context context, cl_device_id device, cl_ulong properties, cl_int *errcode) { clCreateCommandQueue_function real = LOAD(layer_targets[FN_clCreateCommandQueue]); if (LIKELY(writer.open_key == call_key(FN_clCreateCommandQueue, context))) return real(context, device, properties, errcode); route_target = real; return routed_clCreateCommandQueue(context, device, properties, errcode); }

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
static COLD cl_int logged_clRetainCommandQueue(cl_command_queue queue) { cl_int returned; void *values[] = {&queue, &returned}; struct logged_call call = logged_call_begin(FN_clRetainCommandQueue, queue, values); returned = routed_clRetainCommandQueue(queue); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clRetainCommandQueue(cl_command_queue queue) { route_target = linked_function(FN_clRetainCommandQueue); return is_logged(FN_clRetainCommandQueue) ? logged_clRetainCommandQueue(queue) : routed_clRetainCommandQueue(queue); }
EXPORT cl_int clRetainCommandQueue(cl_command_queue queue) { void *direct = LOAD(direct_functions[FN_clRetainCommandQueue]); if (UNLIKELY(!direct)) return indirect_clRetainCommandQueue(queue); route_target = direct; return routed_clRetainCommandQueue(queue); }
static cl_int layered_clRetainCommandQueue(cl_command_queue queue) { clRetainCommandQueue_function real = LOAD(layer_targets[FN_clRetainCommandQueue]); if (LIKELY(writer.open_key == call_key(FN_clRetainCommandQueue, queue))) return real(queue); route_target = real; return routed_clRetainCommandQueue(queue); }

static NEVER_INLINE cl_int routed_clReleaseCommandQueue(cl_command_queue queue) { return trace_clReleaseCommandQueue(route_target, queue); }
static COLD cl_int logged_clReleaseCommandQueue(cl_command_queue queue) { cl_int returned; void *values[] = {&queue, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseCommandQueue, queue, values); returned = routed_clReleaseCommandQueue(queue); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clReleaseCommandQueue(cl_command_queue queue) { route_target = linked_function(FN_clReleaseCommandQueue); return is_logged(FN_clReleaseCommandQueue) ? logged_clReleaseCommandQueue(queue) : routed_clReleaseCommandQueue(queue); }
EXPORT cl_int clReleaseCommandQueue(cl_command_queue queue) { void *direct = LOAD(direct_functions[FN_clReleaseCommandQueue]); if (UNLIKELY(!direct)) return indirect_clReleaseCommandQueue(queue); route_target = direct; return routed_clReleaseCommandQueue(queue); }
static cl_int layered_clReleaseCommandQueue(cl_command_queue queue) { clReleaseCommandQueue_function real = LOAD(layer_targets[FN_clReleaseCommandQueue]); if (LIKELY(writer.open_key == call_key(FN_clReleaseCommandQueue, queue))) return real(queue); route_target = real; return routed_clReleaseCommandQueue(queue); }

static NEVER_INLINE cl_int routed_clGetCommandQueueInfo(cl_command_queue queue, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetCommandQueueInfo(route_target, queue, name, size, value, size_ret); }
static COLD cl_int logged_clGetCommandQueueInfo(cl_command_queue queue, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&queue, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetCommandQueueInfo, queue, values); returned = routed_clGetCommandQueueInfo(queue, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetCommandQueueInfo(cl_command_queue queue, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetCommandQueueInfo); return is_logged(FN_clGetCommandQueueInfo) ? logged_clGetCommandQueueInfo(queue, name, size, value, size_ret) : routed_clGetCommandQueueInfo(queue, name, size, value, size_ret); }
EXPORT cl_int clGetCommandQueueInfo(cl_command_queue queue, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetCommandQueueInfo]); if (UNLIKELY(!direct)) return indirect_clGetCommandQueueInfo(queue, name, size, value, size_ret); route_target = direct; return routed_clGetCommandQueueInfo(queue, name, size, value, size_ret); }
static cl_int layered_clGetCommandQueueInfo(cl_command_queue queue, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetCommandQueueInfo_function real = LOAD(layer_targets[FN_clGetCommandQueueInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetCommandQueueInfo, queue))) return real(queue, name, size, value, size_ret); route_target = real; return routed_clGetCommandQueueInfo(queue, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clSetCommandQueueProperty(cl_command_queue queue, cl_ulong properties, cl_uint enable, cl_ulong *old_properties) { return trace_clSetCommandQueueProperty(route_target, queue, properties, enable, old_properties); }
static COLD cl_int logged_clSetCommandQueueProperty(cl_command_queue queue, cl_ulong properties, cl_uint enable, cl_ulong *old_properties) { cl_int returned; void *values[] = {&queue, &properties, &enable, &old_properties, &returned}; struct logged_call call = logged_call_begin(FN_clSetCommandQueueProperty, queue, values); returned = routed_clSetCommandQueueProperty(queue, properties, enable, old_properties); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clSetCommandQueueProperty(cl_command_queue queue, cl_ulong properties, cl_uint enable, cl_ulong *old_properties) { route_target = linked_function(FN_clSetCommandQueueProperty); return is_logged(FN_clSetCommandQueueProperty) ? logged_clSetCommandQueueProperty(queue, properties, enable, old_properties) : routed_clSetCommandQueueProperty(queue, properties, enable, old_properties); }
EXPORT cl_int clSetCommandQueueProperty(cl_command_queue queue, cl_ulong properties, cl_uint enable, cl_ulong *old_properties) { void *direct = LOAD(direct_functions[FN_clSetCommandQueueProperty]); if (UNLIKELY(!direct)) return indirect_clSetCommandQueueProperty(queue, properties, enable, old_properties); route_target = direct; return routed_clSetCommandQueueProperty(queue, properties, enable, old_properties); }
static cl_int layered_clSetCommandQueueProperty(cl_command_queue queue, cl_ulong properties, cl_uint enable, cl_ulong *old_properties) { clSetCommandQueueProperty_function real = LOAD(layer_targets[FN_clSetCommandQueueProperty]); if (LIKELY(writer.open_key == call_key(FN_clSetCommandQueueProperty, queue))) return real(queue, properties, enable, old_properties); route_target = real; return routed_clSetCommandQueueProperty(queue, properties, enable, old_properties); }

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
static COLD cl_mem logged_clCreateBuffer(cl_context context, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &flags, &bytes, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateBuffer, context, values); returned = routed_clCreateBuffer(context, flags, bytes, host, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreateBuffer(cl_context context, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { route_target = linked_function(FN_clCreateBuffer); return is_logged(FN_clCreateBuffer) ? logged_clCreateBuffer(context, flags, bytes, host, errcode) : routed_clCreateBuffer(context, flags, bytes, host, errcode); }
EXPORT cl_mem clCreateBuffer(cl_context context, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateBuffer]); if (UNLIKELY(!direct)) return indirect_clCreateBuffer(context, flags, bytes, host, errcode); route_target = direct; return routed_clCreateBuffer(context, flags, bytes, host, errcode); }
static cl_mem layered_clCreateBuffer(cl_context context, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { clCreateBuffer_function real = LOAD(layer_targets[FN_clCreateBuffer]); if (LIKELY(writer.open_key == call_key(FN_clCreateBuffer, context))) return real(context, flags, bytes, host, errcode); route_target = real; return routed_clCreateBuffer(context, flags, bytes, host, errcode); }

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
static COLD cl_mem logged_clCreateImage2D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t row, void *host, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &flags, &format, &width, &height, &row, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateImage2D, context, values); returned = routed_clCreateImage2D(context, flags, format, width, height, row, host, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreateImage2D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t row, void *host, cl_int *errcode) { route_target = linked_function(FN_clCreateImage2D); return is_logged(FN_clCreateImage2D) ? logged_clCreateImage2D(context, flags, format, width, height, row, host, errcode) : routed_clCreateImage2D(context, flags, format, width, height, row, host, errcode); }
EXPORT cl_mem clCreateImage2D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t row, void *host, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateImage2D]); if (UNLIKELY(!direct)) return indirect_clCreateImage2D(context, flags, format, width, height, row, host, errcode); route_target = direct; return routed_clCreateImage2D(context, flags, format, width, height, row, host, errcode); }
static cl_mem layered_clCreateImage2D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t row, void *host, cl_int *errcode) { clCreateImage2D_function real = LOAD(layer_targets[FN_clCreateImage2D]); if (LIKELY(writer.open_key == call_key(FN_clCreateImage2D, context))) return real(context, flags, format, width, height, row, host, errcode); route_target = real; return routed_clCreateImage2D(context, flags, format, width, height, row, host, errcode); }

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
static COLD cl_mem logged_clCreateImage3D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t depth, size_t row, size_t slice, void *host, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &flags, &format, &width, &height, &depth, &row, &slice, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateImage3D, context, values); returned = routed_clCreateImage3D(context, flags, format, width, height, depth, row, slice, host, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreateImage3D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t depth, size_t row, size_t slice, void *host, cl_int *errcode) { route_target = linked_function(FN_clCreateImage3D); return is_logged(FN_clCreateImage3D) ? logged_clCreateImage3D(context, flags, format, width, height, depth, row, slice, host, errcode) : routed_clCreateImage3D(context, flags, format, width, height, depth, row, slice, host, errcode); }
EXPORT cl_mem clCreateImage3D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t depth, size_t row, size_t slice, void *host, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateImage3D]); if (UNLIKELY(!direct)) return indirect_clCreateImage3D(context, flags, format, width, height, depth, row, slice, host, errcode); route_target = direct; return routed_clCreateImage3D(context, flags, format, width, height, depth, row, slice, host, errcode); }
static cl_mem layered_clCreateImage3D(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t depth, size_t row, size_t slice, void *host, cl_int *errcode) { clCreateImage3D_function real = LOAD(layer_targets[FN_clCreateImage3D]); if (LIKELY(writer.open_key == call_key(FN_clCreateImage3D, context))) return real(context, flags, format, width, height, depth, row, slice, host, errcode); route_target = real; return routed_clCreateImage3D(context, flags, format, width, height, depth, row, slice, host, errcode); }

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
static COLD cl_int logged_clRetainMemObject(cl_mem mem) { cl_int returned; void *values[] = {&mem, &returned}; struct logged_call call = logged_call_begin(FN_clRetainMemObject, mem, values); returned = routed_clRetainMemObject(mem); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clRetainMemObject(cl_mem mem) { route_target = linked_function(FN_clRetainMemObject); return is_logged(FN_clRetainMemObject) ? logged_clRetainMemObject(mem) : routed_clRetainMemObject(mem); }
EXPORT cl_int clRetainMemObject(cl_mem mem) { void *direct = LOAD(direct_functions[FN_clRetainMemObject]); if (UNLIKELY(!direct)) return indirect_clRetainMemObject(mem); route_target = direct; return routed_clRetainMemObject(mem); }
static cl_int layered_clRetainMemObject(cl_mem mem) { clRetainMemObject_function real = LOAD(layer_targets[FN_clRetainMemObject]); if (LIKELY(writer.open_key == call_key(FN_clRetainMemObject, mem))) return real(mem); route_target = real; return routed_clRetainMemObject(mem); }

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
static COLD cl_int logged_clReleaseMemObject(cl_mem mem) { cl_int returned; void *values[] = {&mem, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseMemObject, mem, values); returned = routed_clReleaseMemObject(mem); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clReleaseMemObject(cl_mem mem) { route_target = linked_function(FN_clReleaseMemObject); return is_logged(FN_clReleaseMemObject) ? logged_clReleaseMemObject(mem) : routed_clReleaseMemObject(mem); }
EXPORT cl_int clReleaseMemObject(cl_mem mem) { void *direct = LOAD(direct_functions[FN_clReleaseMemObject]); if (UNLIKELY(!direct)) return indirect_clReleaseMemObject(mem); route_target = direct; return routed_clReleaseMemObject(mem); }
static cl_int layered_clReleaseMemObject(cl_mem mem) { clReleaseMemObject_function real = LOAD(layer_targets[FN_clReleaseMemObject]); if (LIKELY(writer.open_key == call_key(FN_clReleaseMemObject, mem))) return real(mem); route_target = real; return routed_clReleaseMemObject(mem); }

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
static COLD cl_int logged_clGetSupportedImageFormats(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_image_format *formats, cl_uint *found) { ENSURE_LENGTH(formats, found); cl_int returned; void *values[] = {&context, &flags, &type, &capacity, &formats, &found, &returned}; struct logged_call call = logged_call_begin(FN_clGetSupportedImageFormats, context, values); returned = routed_clGetSupportedImageFormats(context, flags, type, capacity, formats, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetSupportedImageFormats(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_image_format *formats, cl_uint *found) { route_target = linked_function(FN_clGetSupportedImageFormats); return is_logged(FN_clGetSupportedImageFormats) ? logged_clGetSupportedImageFormats(context, flags, type, capacity, formats, found) : routed_clGetSupportedImageFormats(context, flags, type, capacity, formats, found); }
EXPORT cl_int clGetSupportedImageFormats(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_image_format *formats, cl_uint *found) { void *direct = LOAD(direct_functions[FN_clGetSupportedImageFormats]); if (UNLIKELY(!direct)) return indirect_clGetSupportedImageFormats(context, flags, type, capacity, formats, found); route_target = direct; return routed_clGetSupportedImageFormats(context, flags, type, capacity, formats, found); }
static cl_int layered_clGetSupportedImageFormats(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_image_format *formats, cl_uint *found) { clGetSupportedImageFormats_function real = LOAD(layer_targets[FN_clGetSupportedImageFormats]); if (LIKELY(writer.open_key == call_key(FN_clGetSupportedImageFormats, context))) return real(context, flags, type, capacity, formats, found); route_target = real; return routed_clGetSupportedImageFormats(context, flags, type, capacity, formats, found); }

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
static COLD cl_int logged_clGetMemObjectInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&mem, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetMemObjectInfo, mem, values); returned = routed_clGetMemObjectInfo(mem, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetMemObjectInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetMemObjectInfo); return is_logged(FN_clGetMemObjectInfo) ? logged_clGetMemObjectInfo(mem, name, size, value, size_ret) : routed_clGetMemObjectInfo(mem, name, size, value, size_ret); }
EXPORT cl_int clGetMemObjectInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetMemObjectInfo]); if (UNLIKELY(!direct)) return indirect_clGetMemObjectInfo(mem, name, size, value, size_ret); route_target = direct; return routed_clGetMemObjectInfo(mem, name, size, value, size_ret); }
static cl_int layered_clGetMemObjectInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetMemObjectInfo_function real = LOAD(layer_targets[FN_clGetMemObjectInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetMemObjectInfo, mem))) return real(mem, name, size, value, size_ret); route_target = real; return routed_clGetMemObjectInfo(mem, name, size, value, size_ret); }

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
static COLD cl_int logged_clGetImageInfo(cl_mem image, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&image, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetImageInfo, image, values); returned = routed_clGetImageInfo(image, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetImageInfo(cl_mem image, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetImageInfo); return is_logged(FN_clGetImageInfo) ? logged_clGetImageInfo(image, name, size, value, size_ret) : routed_clGetImageInfo(image, name, size, value, size_ret); }
EXPORT cl_int clGetImageInfo(cl_mem image, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetImageInfo]); if (UNLIKELY(!direct)) return indirect_clGetImageInfo(image, name, size, value, size_ret); route_target = direct; return routed_clGetImageInfo(image, name, size, value, size_ret); }
static cl_int layered_clGetImageInfo(cl_mem image, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetImageInfo_function real = LOAD(layer_targets[FN_clGetImageInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetImageInfo, image))) return real(image, name, size, value, size_ret); route_target = real; return routed_clGetImageInfo(image, name, size, value, size_ret); }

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
static COLD cl_sampler logged_clCreateSampler(cl_context context, cl_uint normalized, cl_uint addressing, cl_uint filter, cl_int *errcode) { cl_sampler returned; void *values[] = {&context, &normalized, &addressing, &filter, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateSampler, context, values); returned = routed_clCreateSampler(context, normalized, addressing, filter, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_sampler indirect_clCreateSampler(cl_context context, cl_uint normalized, cl_uint addressing, cl_uint filter, cl_int *errcode) { route_target = linked_function(FN_clCreateSampler); return is_logged(FN_clCreateSampler) ? logged_clCreateSampler(context, normalized, addressing, filter, errcode) : routed_clCreateSampler(context, normalized, addressing, filter, errcode); }
EXPORT cl_sampler clCreateSampler(cl_context context, cl_uint normalized, cl_uint addressing, cl_uint filter, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateSampler]); if (UNLIKELY(!direct)) return indirect_clCreateSampler(context, normalized, addressing, filter, errcode); route_target = direct; return routed_clCreateSampler(context, normalized, addressing, filter, errcode); }
static cl_sampler layered_clCreateSampler(cl_context context, cl_uint normalized, cl_uint addressing, cl_uint filter, cl_int *errcode) { clCreateSampler_function real = LOAD(layer_targets[FN_clCreateSampler]); if (LIKELY(writer.open_key == call_key(FN_clCreateSampler, context))) return real(context, normalized, addressing, filter, errcode); route_target = real; return routed_clCreateSampler(context, normalized, addressing, filter, errcode); }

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
static COLD cl_int logged_clRetainSampler(cl_sampler sampler) { cl_int returned; void *values[] = {&sampler, &returned}; struct logged_call call = logged_call_begin(FN_clRetainSampler, sampler, values); returned = routed_clRetainSampler(sampler); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clRetainSampler(cl_sampler sampler) { route_target = linked_function(FN_clRetainSampler); return is_logged(FN_clRetainSampler) ? logged_clRetainSampler(sampler) : routed_clRetainSampler(sampler); }
EXPORT cl_int clRetainSampler(cl_sampler sampler) { void *direct = LOAD(direct_functions[FN_clRetainSampler]); if (UNLIKELY(!direct)) return indirect_clRetainSampler(sampler); route_target = direct; return routed_clRetainSampler(sampler); }
static cl_int layered_clRetainSampler(cl_sampler sampler) { clRetainSampler_function real = LOAD(layer_targets[FN_clRetainSampler]); if (LIKELY(writer.open_key == call_key(FN_clRetainSampler, sampler))) return real(sampler); route_target = real; return routed_clRetainSampler(sampler); }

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
static COLD cl_int logged_clReleaseSampler(cl_sampler sampler) { cl_int returned; void *values[] = {&sampler, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseSampler, sampler, values); returned = routed_clReleaseSampler(sampler); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clReleaseSampler(cl_sampler sampler) { route_target = linked_function(FN_clReleaseSampler); return is_logged(FN_clReleaseSampler) ? logged_clReleaseSampler(sampler) : routed_clReleaseSampler(sampler); }
EXPORT cl_int clReleaseSampler(cl_sampler sampler) { void *direct = LOAD(direct_functions[FN_clReleaseSampler]); if (UNLIKELY(!direct)) return indirect_clReleaseSampler(sampler); route_target = direct; return routed_clReleaseSampler(sampler); }
static cl_int layered_clReleaseSampler(cl_sampler sampler) { clReleaseSampler_function real = LOAD(layer_targets[FN_clReleaseSampler]); if (LIKELY(writer.open_key == call_key(FN_clReleaseSampler, sampler))) return real(sampler); route_target = real; return routed_clReleaseSampler(sampler); }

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
static COLD cl_int logged_clGetSamplerInfo(cl_sampler sampler, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&sampler, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetSamplerInfo, sampler, values); returned = routed_clGetSamplerInfo(sampler, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetSamplerInfo(cl_sampler sampler, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetSamplerInfo); return is_logged(FN_clGetSamplerInfo) ? logged_clGetSamplerInfo(sampler, name, size, value, size_ret) : routed_clGetSamplerInfo(sampler, name, size, value, size_ret); }
EXPORT cl_int clGetSamplerInfo(cl_sampler sampler, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetSamplerInfo]); if (UNLIKELY(!direct)) return indirect_clGetSamplerInfo(sampler, name, size, value, size_ret); route_target = direct; return routed_clGetSamplerInfo(sampler, name, size, value, size_ret); }
static cl_int layered_clGetSamplerInfo(cl_sampler sampler, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetSamplerInfo_function real = LOAD(layer_targets[FN_clGetSamplerInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetSamplerInfo, sampler))) return real(sampler, name, size, value, size_ret); route_target = real; return routed_clGetSamplerInfo(sampler, name, size, value, size_ret); }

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
static COLD cl_program logged_clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode) { cl_program returned; void *values[] = {&context, &count, &strings, &lengths, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateProgramWithSource, context, values); returned = routed_clCreateProgramWithSource(context, count, strings, lengths, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_program indirect_clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode) { route_target = linked_function(FN_clCreateProgramWithSource); return is_logged(FN_clCreateProgramWithSource) ? logged_clCreateProgramWithSource(context, count, strings, lengths, errcode) : routed_clCreateProgramWithSource(context, count, strings, lengths, errcode); }
EXPORT cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateProgramWithSource]); if (UNLIKELY(!direct)) return indirect_clCreateProgramWithSource(context, count, strings, lengths, errcode); route_target = direct; return routed_clCreateProgramWithSource(context, count, strings, lengths, errcode); }
static cl_program layered_clCreateProgramWithSource(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode) { clCreateProgramWithSource_function real = LOAD(layer_targets[FN_clCreateProgramWithSource]); if (LIKELY(writer.open_key == call_key(FN_clCreateProgramWithSource, context))) return real(context, count, strings, lengths, errcode); route_target = real; return routed_clCreateProgramWithSource(context, count, strings, lengths, errcode); }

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
static COLD cl_program logged_clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id *devices, const size_t *lengths, const unsigned char **binaries, cl_int *statuses, cl_int *errcode) { cl_program returned; void *values[] = {&context, &count, &devices, &lengths, &binaries, &statuses, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateProgramWithBinary, context, values); returned = routed_clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_program indirect_clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id *devices, const size_t *lengths, const unsigned char **binaries, cl_int *statuses, cl_int *errcode) { route_target = linked_function(FN_clCreateProgramWithBinary); return is_logged(FN_clCreateProgramWithBinary) ? logged_clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, errcode) : routed_clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, errcode); }
EXPORT cl_program clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id *devices, const size_t *lengths, const unsigned char **binaries, cl_int *statuses, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateProgramWithBinary]); if (UNLIKELY(!direct)) return indirect_clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, errcode); route_target = direct; return routed_clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, errcode); }
static cl_program layered_clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id *devices, const size_t *lengths, const unsigned char **binaries, cl_int *statuses, cl_int *errcode) { clCreateProgramWithBinary_function real = LOAD(layer_targets[FN_clCreateProgramWithBinary]); if (LIKELY(writer.open_key == call_key(FN_clCreateProgramWithBinary, context))) return real(context, count, devices, lengths, binaries, statuses, errcode); route_target = real; return routed_clCreateProgramWithBinary(context, count, devices, lengths, binaries, statuses, errcode); }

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
static COLD cl_int logged_clRetainProgram(cl_program program) { cl_int returned; void *values[] = {&program, &returned}; struct logged_call call = logged_call_begin(FN_clRetainProgram, program, values); returned = routed_clRetainProgram(program); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clRetainProgram(cl_program program) { route_target = linked_function(FN_clRetainProgram); return is_logged(FN_clRetainProgram) ? logged_clRetainProgram(program) : routed_clRetainProgram(program); }
EXPORT cl_int clRetainProgram(cl_program program) { void *direct = LOAD(direct_functions[FN_clRetainProgram]); if (UNLIKELY(!direct)) return indirect_clRetainProgram(program); route_target = direct; return routed_clRetainProgram(program); }
static cl_int layered_clRetainProgram(cl_program program) { clRetainProgram_function real = LOAD(layer_targets[FN_clRetainProgram]); if (LIKELY(writer.open_key == call_key(FN_clRetainProgram, program))) return real(program); route_target = real; return routed_clRetainProgram(program); }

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
static COLD cl_int logged_clReleaseProgram(cl_program program) { cl_int returned; void *values[] = {&program, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseProgram, program, values); returned = routed_clReleaseProgram(program); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clReleaseProgram(cl_program program) { route_target = linked_function(FN_clReleaseProgram); return is_logged(FN_clReleaseProgram) ? logged_clReleaseProgram(program) : routed_clReleaseProgram(program); }
EXPORT cl_int clReleaseProgram(cl_program program) { void *direct = LOAD(direct_functions[FN_clReleaseProgram]); if (UNLIKELY(!direct)) return indirect_clReleaseProgram(program); route_target = direct; return routed_clReleaseProgram(program); }
static cl_int layered_clReleaseProgram(cl_program program) { clReleaseProgram_function real = LOAD(layer_targets[FN_clReleaseProgram]); if (LIKELY(writer.open_key == call_key(FN_clReleaseProgram, program))) return real(program); route_target = real; return routed_clReleaseProgram(program); }

static NEVER_INLINE cl_int routed_clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, program_notify notify, void *user) { return trace_clBuildProgram(route_target, program, count, devices, options, notify, user); }
static COLD cl_int logged_clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, program_notify notify, void *user) { cl_int returned; void *values[] = {&program, &count, &devices, &options, &notify, &user, &returned}; struct logged_call call = logged_call_begin(FN_clBuildProgram, program, values); returned = routed_clBuildProgram(program, count, devices, options, notify, user); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, program_notify notify, void *user) { route_target = linked_function(FN_clBuildProgram); return is_logged(FN_clBuildProgram) ? logged_clBuildProgram(program, count, devices, options, notify, user) : routed_clBuildProgram(program, count, devices, options, notify, user); }
EXPORT cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, program_notify notify, void *user) { void *direct = LOAD(direct_functions[FN_clBuildProgram]); if (UNLIKELY(!direct)) return indirect_clBuildProgram(program, count, devices, options, notify, user); route_target = direct; return routed_clBuildProgram(program, count, devices, options, notify, user); }
static cl_int layered_clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, program_notify notify, void *user) { clBuildProgram_function real = LOAD(layer_targets[FN_clBuildProgram]); if (LIKELY(writer.open_key == call_key(FN_clBuildProgram, program))) return real(program, count, devices, options, notify, user); route_target = real; return routed_clBuildProgram(program, count, devices, options, notify, user); }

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
static COLD cl_int logged_clUnloadCompiler(void) { cl_int returned; void *values[] = {&returned}; struct logged_call call = logged_call_begin(FN_clUnloadCompiler, NULL, values); returned = routed_clUnloadCompiler(); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clUnloadCompiler(void) { route_target = linked_function(FN_clUnloadCompiler); return is_logged(FN_clUnloadCompiler) ? logged_clUnloadCompiler() : routed_clUnloadCompiler(); }
EXPORT cl_int clUnloadCompiler(void) { void *direct = LOAD(direct_functions[FN_clUnloadCompiler]); if (UNLIKELY(!direct)) return indirect_clUnloadCompiler(); route_target = direct; return routed_clUnloadCompiler(); }
static cl_int layered_clUnloadCompiler(void) { clUnloadCompiler_function real = LOAD(layer_targets[FN_clUnloadCompiler]); if (LIKELY(writer.open_key == call_key(FN_clUnloadCompiler, NULL))) return real(); route_target = real; return routed_clUnloadCompiler(); }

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
static COLD cl_int logged_clGetProgramInfo(cl_program program, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&program, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetProgramInfo, program, values); returned = routed_clGetProgramInfo(program, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetProgramInfo(cl_program program, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetProgramInfo); return is_logged(FN_clGetProgramInfo) ? logged_clGetProgramInfo(program, name, size, value, size_ret) : routed_clGetProgramInfo(program, name, size, value, size_ret); }
EXPORT cl_int clGetProgramInfo(cl_program program, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetProgramInfo]); if (UNLIKELY(!direct)) return indirect_clGetProgramInfo(program, name, size, value, size_ret); route_target = direct; return routed_clGetProgramInfo(program, name, size, value, size_ret); }
static cl_int layered_clGetProgramInfo(cl_program program, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetProgramInfo_function real = LOAD(layer_targets[FN_clGetProgramInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetProgramInfo, program))) return real(program, name, size, value, size_ret); route_target = real; return routed_clGetProgramInfo(program, name, size, value, size_ret); }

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
static COLD cl_int logged_clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&program, &device, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetProgramBuildInfo, program, values); returned = routed_clGetProgramBuildInfo(program, device, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetProgramBuildInfo); return is_logged(FN_clGetProgramBuildInfo) ? logged_clGetProgramBuildInfo(program, device, name, size, value, size_ret) : routed_clGetProgramBuildInfo(program, device, name, size, value, size_ret); }
EXPORT cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetProgramBuildInfo]); if (UNLIKELY(!direct)) return indirect_clGetProgramBuildInfo(program, device, name, size, value, size_ret); route_target = direct; return routed_clGetProgramBuildInfo(program, device, name, size, value, size_ret); }
static cl_int layered_clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetProgramBuildInfo_function real = LOAD(layer_targets[FN_clGetProgramBuildInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetProgramBuildInfo, program))) return real(program, device, name, size, value, size_ret); route_target = real; return routed_clGetProgramBuildInfo(program, device, name, size, value, size_ret); }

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
static NEVER_INLINE cl_kernel routed_clCreateKernel(cl_program program, const char *name, cl_int *errcode) { return trace_clCreateKernel(route_target, program, name, errcode); }
static COLD cl_kernel logged_clCreateKernel(cl_program program, const char *name, cl_int *errcode) { cl_kernel returned; void *values[] = {&program, &name, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateKernel, program, values); returned = routed_clCreateKernel(program, name, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_kernel indirect_clCreateKernel(cl_program program, const char *name, cl_int *errcode) { route_target = linked_function(FN_clCreateKernel); return is_logged(FN_clCreateKernel) ? logged_clCreateKernel(program, name, errcode) : routed_clCreateKernel(program, name, errcode); }
EXPORT cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateKernel]); if (UNLIKELY(!direct)) return indirect_clCreateKernel(program, name, errcode); route_target = direct; return routed_clCreateKernel(program, name, errcode); }
static cl_kernel layered_clCreateKernel(cl_program program, const char *name, cl_int *errcode) { clCreateKernel_function real = LOAD(layer_targets[FN_clCreateKernel]); if (LIKELY(writer.open_key == call_key(FN_clCreateKernel, program))) return real(program, name, errcode); route_target = real; return routed_clCreateKernel(program, name, errcode); }

static NEVER_INLINE cl_int routed_clCreateKernelsInProgram(cl_program program, cl_uint capacity, cl_kernel *kernels, cl_uint *found) { return trace_clCreateKernelsInProgram(route_target, program, capacity, kernels, found); }
static COLD cl_int logged_clCreateKernelsInProgram(cl_program program, cl_uint capacity, cl_kernel *kernels, cl_uint *found) { ENSURE_LENGTH(kernels, found); cl_int returned; void *values[] = {&program, &capacity, &kernels, &found, &returned}; struct logged_call call = logged_call_begin(FN_clCreateKernelsInProgram, program, values); returned = routed_clCreateKernelsInProgram(program, capacity, kernels, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clCreateKernelsInProgram(cl_program program, cl_uint capacity, cl_kernel *kernels, cl_uint *found) { route_target = linked_function(FN_clCreateKernelsInProgram); return is_logged(FN_clCreateKernelsInProgram) ? logged_clCreateKernelsInProgram(program, capacity, kernels, found) : routed_clCreateKernelsInProgram(program, capacity, kernels, found); }
EXPORT cl_int clCreateKernelsInProgram(cl_program program, cl_uint capacity, cl_kernel *kernels, cl_uint *found) { void *direct = LOAD(direct_functions[FN_clCreateKernelsInProgram]); if (UNLIKELY(!direct)) return indirect_clCreateKernelsInProgram(program, capacity, kernels, found); route_target = direct; return routed_clCreateKernelsInProgram(program, capacity, kernels, found); }
static cl_int layered_clCreateKernelsInProgram(cl_program program, cl_uint capacity, cl_kernel *kernels, cl_uint *found) { clCreateKernelsInProgram_function real = LOAD(layer_targets[FN_clCreateKernelsInProgram]); if (LIKELY(writer.open_key == call_key(FN_clCreateKernelsInProgram, program))) return real(program, capacity, kernels, found); route_target = real; return routed_clCreateKernelsInProgram(program, capacity, kernels, found); }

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
static COLD cl_int logged_clRetainKernel(cl_kernel kernel) { cl_int returned; void *values[] = {&kernel, &returned}; struct logged_call call = logged_call_begin(FN_clRetainKernel, kernel, values); returned = routed_clRetainKernel(kernel); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clRetainKernel(cl_kernel kernel) { route_target = linked_function(FN_clRetainKernel); return is_logged(FN_clRetainKernel) ? logged_clRetainKernel(kernel) : routed_clRetainKernel(kernel); }
EXPORT cl_int clRetainKernel(cl_kernel kernel) { void *direct = LOAD(direct_functions[FN_clRetainKernel]); if (UNLIKELY(!direct)) return indirect_clRetainKernel(kernel); route_target = direct; return routed_clRetainKernel(kernel); }
static cl_int layered_clRetainKernel(cl_kernel kernel) { clRetainKernel_function real = LOAD(layer_targets[FN_clRetainKernel]); if (LIKELY(writer.open_key == call_key(FN_clRetainKernel, kernel))) return real(kernel); route_target = real; return routed_clRetainKernel(kernel); }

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
static COLD cl_int logged_clReleaseKernel(cl_kernel kernel) { cl_int returned; void *values[] = {&kernel, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseKernel, kernel, values); returned = routed_clReleaseKernel(kernel); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clReleaseKernel(cl_kernel kernel) { route_target = linked_function(FN_clReleaseKernel); return is_logged(FN_clReleaseKernel) ? logged_clReleaseKernel(kernel) : routed_clReleaseKernel(kernel); }
EXPORT cl_int clReleaseKernel(cl_kernel kernel) { void *direct = LOAD(direct_functions[FN_clReleaseKernel]); if (UNLIKELY(!direct)) return indirect_clReleaseKernel(kernel); route_target = direct; return routed_clReleaseKernel(kernel); }
static cl_int layered_clReleaseKernel(cl_kernel kernel) { clReleaseKernel_function real = LOAD(layer_targets[FN_clReleaseKernel]); if (LIKELY(writer.open_key == call_key(FN_clReleaseKernel, kernel))) return real(kernel); route_target = real; return routed_clReleaseKernel(kernel); }

static ALWAYS_INLINE cl_int trace_clSetKernelArg(clSetKernelArg_function real, cl_kernel kernel, cl_uint index, size_t size, const void *value) {
  struct call call;
  if (!call_enter(&call, FN_clSetKernelArg, kernel)) return real(kernel, index, size, value);
  act_on(&call, &programs, kernel);
  call_start(&call);
  cl_int status_code = real(kernel, index, size, value);
  call_stop(&call);
  call_write(&call, status_code);
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_argument(real, kernel, index, size, value));
  return status_code;
}
static NEVER_INLINE cl_int routed_clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value) { return trace_clSetKernelArg(route_target, kernel, index, size, value); }
static COLD cl_int logged_clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value) { cl_int returned; void *values[] = {&kernel, &index, &size, &value, &returned}; struct logged_call call = logged_call_begin(FN_clSetKernelArg, kernel, values); returned = routed_clSetKernelArg(kernel, index, size, value); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value) { route_target = linked_function(FN_clSetKernelArg); return is_logged(FN_clSetKernelArg) ? logged_clSetKernelArg(kernel, index, size, value) : routed_clSetKernelArg(kernel, index, size, value); }
EXPORT cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value) { void *direct = LOAD(direct_functions[FN_clSetKernelArg]); if (UNLIKELY(!direct)) return indirect_clSetKernelArg(kernel, index, size, value); route_target = direct; return routed_clSetKernelArg(kernel, index, size, value); }
static cl_int layered_clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value) { clSetKernelArg_function real = LOAD(layer_targets[FN_clSetKernelArg]); if (LIKELY(writer.open_key == call_key(FN_clSetKernelArg, kernel))) return real(kernel, index, size, value); route_target = real; return routed_clSetKernelArg(kernel, index, size, value); }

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
static COLD cl_int logged_clGetKernelInfo(cl_kernel kernel, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&kernel, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelInfo, kernel, values); returned = routed_clGetKernelInfo(kernel, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetKernelInfo(cl_kernel kernel, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetKernelInfo); return is_logged(FN_clGetKernelInfo) ? logged_clGetKernelInfo(kernel, name, size, value, size_ret) : routed_clGetKernelInfo(kernel, name, size, value, size_ret); }
EXPORT cl_int clGetKernelInfo(cl_kernel kernel, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetKernelInfo]); if (UNLIKELY(!direct)) return indirect_clGetKernelInfo(kernel, name, size, value, size_ret); route_target = direct; return routed_clGetKernelInfo(kernel, name, size, value, size_ret); }
static cl_int layered_clGetKernelInfo(cl_kernel kernel, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetKernelInfo_function real = LOAD(layer_targets[FN_clGetKernelInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetKernelInfo, kernel))) return real(kernel, name, size, value, size_ret); route_target = real; return routed_clGetKernelInfo(kernel, name, size, value, size_ret); }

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
static COLD cl_int logged_clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&kernel, &device, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelWorkGroupInfo, kernel, values); returned = routed_clGetKernelWorkGroupInfo(kernel, device, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetKernelWorkGroupInfo); return is_logged(FN_clGetKernelWorkGroupInfo) ? logged_clGetKernelWorkGroupInfo(kernel, device, name, size, value, size_ret) : routed_clGetKernelWorkGroupInfo(kernel, device, name, size, value, size_ret); }
EXPORT cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetKernelWorkGroupInfo]); if (UNLIKELY(!direct)) return indirect_clGetKernelWorkGroupInfo(kernel, device, name, size, value, size_ret); route_target = direct; return routed_clGetKernelWorkGroupInfo(kernel, device, name, size, value, size_ret); }
static cl_int layered_clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetKernelWorkGroupInfo_function real = LOAD(layer_targets[FN_clGetKernelWorkGroupInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetKernelWorkGroupInfo, kernel))) return real(kernel, device, name, size, value, size_ret); route_target = real; return routed_clGetKernelWorkGroupInfo(kernel, device, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clWaitForEvents(cl_uint count, const cl_event *events) { return trace_clWaitForEvents(route_target, count, events); }
static COLD cl_int logged_clWaitForEvents(cl_uint count, const cl_event *events) { cl_int returned; void *values[] = {&count, &events, &returned}; struct logged_call call = logged_call_begin(FN_clWaitForEvents, NULL, values); returned = routed_clWaitForEvents(count, events); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clWaitForEvents(cl_uint count, const cl_event *events) { route_target = linked_function(FN_clWaitForEvents); return is_logged(FN_clWaitForEvents) ? logged_clWaitForEvents(count, events) : routed_clWaitForEvents(count, events); }
EXPORT cl_int clWaitForEvents(cl_uint count, const cl_event *events) { void *direct = LOAD(direct_functions[FN_clWaitForEvents]); if (UNLIKELY(!direct)) return indirect_clWaitForEvents(count, events); route_target = direct; return routed_clWaitForEvents(count, events); }
static cl_int layered_clWaitForEvents(cl_uint count, const cl_event *events) { clWaitForEvents_function real = LOAD(layer_targets[FN_clWaitForEvents]); if (LIKELY(writer.open_key == call_key(FN_clWaitForEvents, NULL))) return real(count, events); route_target = real; return routed_clWaitForEvents(count, events); }

static NEVER_INLINE cl_int routed_clGetEventInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetEventInfo(route_target, event, name, size, value, size_ret); }
static COLD cl_int logged_clGetEventInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&event, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetEventInfo, event, values); returned = routed_clGetEventInfo(event, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetEventInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetEventInfo); return is_logged(FN_clGetEventInfo) ? logged_clGetEventInfo(event, name, size, value, size_ret) : routed_clGetEventInfo(event, name, size, value, size_ret); }
EXPORT cl_int clGetEventInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetEventInfo]); if (UNLIKELY(!direct)) return indirect_clGetEventInfo(event, name, size, value, size_ret); route_target = direct; return routed_clGetEventInfo(event, name, size, value, size_ret); }
static cl_int layered_clGetEventInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetEventInfo_function real = LOAD(layer_targets[FN_clGetEventInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetEventInfo, event))) return real(event, name, size, value, size_ret); route_target = real; return routed_clGetEventInfo(event, name, size, value, size_ret); }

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
static COLD cl_int logged_clRetainEvent(cl_event event) { cl_int returned; void *values[] = {&event, &returned}; struct logged_call call = logged_call_begin(FN_clRetainEvent, event, values); returned = routed_clRetainEvent(event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clRetainEvent(cl_event event) { route_target = linked_function(FN_clRetainEvent); return is_logged(FN_clRetainEvent) ? logged_clRetainEvent(event) : routed_clRetainEvent(event); }
EXPORT cl_int clRetainEvent(cl_event event) { void *direct = LOAD(direct_functions[FN_clRetainEvent]); if (UNLIKELY(!direct)) return indirect_clRetainEvent(event); route_target = direct; return routed_clRetainEvent(event); }
static cl_int layered_clRetainEvent(cl_event event) { clRetainEvent_function real = LOAD(layer_targets[FN_clRetainEvent]); if (LIKELY(writer.open_key == call_key(FN_clRetainEvent, event))) return real(event); route_target = real; return routed_clRetainEvent(event); }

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
static COLD cl_int logged_clReleaseEvent(cl_event event) { cl_int returned; void *values[] = {&event, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseEvent, event, values); returned = routed_clReleaseEvent(event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clReleaseEvent(cl_event event) { route_target = linked_function(FN_clReleaseEvent); return is_logged(FN_clReleaseEvent) ? logged_clReleaseEvent(event) : routed_clReleaseEvent(event); }
EXPORT cl_int clReleaseEvent(cl_event event) { void *direct = LOAD(direct_functions[FN_clReleaseEvent]); if (UNLIKELY(!direct)) return indirect_clReleaseEvent(event); route_target = direct; return routed_clReleaseEvent(event); }
static cl_int layered_clReleaseEvent(cl_event event) { clReleaseEvent_function real = LOAD(layer_targets[FN_clReleaseEvent]); if (LIKELY(writer.open_key == call_key(FN_clReleaseEvent, event))) return real(event); route_target = real; return routed_clReleaseEvent(event); }

static NEVER_INLINE cl_int routed_clGetEventProfilingInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { return trace_clGetEventProfilingInfo(route_target, event, name, size, value, size_ret); }
static COLD cl_int logged_clGetEventProfilingInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&event, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetEventProfilingInfo, event, values); returned = routed_clGetEventProfilingInfo(event, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetEventProfilingInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetEventProfilingInfo); return is_logged(FN_clGetEventProfilingInfo) ? logged_clGetEventProfilingInfo(event, name, size, value, size_ret) : routed_clGetEventProfilingInfo(event, name, size, value, size_ret); }
EXPORT cl_int clGetEventProfilingInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetEventProfilingInfo]); if (UNLIKELY(!direct)) return indirect_clGetEventProfilingInfo(event, name, size, value, size_ret); route_target = direct; return routed_clGetEventProfilingInfo(event, name, size, value, size_ret); }
static cl_int layered_clGetEventProfilingInfo(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetEventProfilingInfo_function real = LOAD(layer_targets[FN_clGetEventProfilingInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetEventProfilingInfo, event))) return real(event, name, size, value, size_ret); route_target = real; return routed_clGetEventProfilingInfo(event, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clFlush(cl_command_queue queue) { return trace_clFlush(route_target, queue); }
static COLD cl_int logged_clFlush(cl_command_queue queue) { cl_int returned; void *values[] = {&queue, &returned}; struct logged_call call = logged_call_begin(FN_clFlush, queue, values); returned = routed_clFlush(queue); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clFlush(cl_command_queue queue) { route_target = linked_function(FN_clFlush); return is_logged(FN_clFlush) ? logged_clFlush(queue) : routed_clFlush(queue); }
EXPORT cl_int clFlush(cl_command_queue queue) { void *direct = LOAD(direct_functions[FN_clFlush]); if (UNLIKELY(!direct)) return indirect_clFlush(queue); route_target = direct; return routed_clFlush(queue); }
static cl_int layered_clFlush(cl_command_queue queue) { clFlush_function real = LOAD(layer_targets[FN_clFlush]); if (LIKELY(writer.open_key == call_key(FN_clFlush, queue))) return real(queue); route_target = real; return routed_clFlush(queue); }

static NEVER_INLINE cl_int routed_clFinish(cl_command_queue queue) { return trace_clFinish(route_target, queue); }
static COLD cl_int logged_clFinish(cl_command_queue queue) { cl_int returned; void *values[] = {&queue, &returned}; struct logged_call call = logged_call_begin(FN_clFinish, queue, values); returned = routed_clFinish(queue); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clFinish(cl_command_queue queue) { route_target = linked_function(FN_clFinish); return is_logged(FN_clFinish) ? logged_clFinish(queue) : routed_clFinish(queue); }
EXPORT cl_int clFinish(cl_command_queue queue) { void *direct = LOAD(direct_functions[FN_clFinish]); if (UNLIKELY(!direct)) return indirect_clFinish(queue); route_target = direct; return routed_clFinish(queue); }
static cl_int layered_clFinish(cl_command_queue queue) { clFinish_function real = LOAD(layer_targets[FN_clFinish]); if (LIKELY(writer.open_key == call_key(FN_clFinish, queue))) return real(queue); route_target = real; return routed_clFinish(queue); }

static ALWAYS_INLINE cl_int trace_clEnqueueReadBuffer(clEnqueueReadBuffer_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReadBuffer, queue)) return real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_HOST, bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_download(host, bytes, blocking));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReadBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReadBuffer(route_target, queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReadBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &mem, &blocking, &offset, &bytes, &host, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReadBuffer, queue, values); returned = routed_clEnqueueReadBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueReadBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueReadBuffer); return is_logged(FN_clEnqueueReadBuffer) ? logged_clEnqueueReadBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event) : routed_clEnqueueReadBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueReadBuffer]); if (UNLIKELY(!direct)) return indirect_clEnqueueReadBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueReadBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }
static cl_int layered_clEnqueueReadBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReadBuffer_function real = LOAD(layer_targets[FN_clEnqueueReadBuffer]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueReadBuffer, queue))) return real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); route_target = real; return routed_clEnqueueReadBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueWriteBuffer(clEnqueueWriteBuffer_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWriteBuffer, queue)) return real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_HOST_TO_DEVICE, bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_write(&enqueue.call, mem, offset, watched_copy(host, bytes, blocking)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWriteBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueWriteBuffer(route_target, queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueWriteBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &mem, &blocking, &offset, &bytes, &host, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueWriteBuffer, queue, values); returned = routed_clEnqueueWriteBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueWriteBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueWriteBuffer); return is_logged(FN_clEnqueueWriteBuffer) ? logged_clEnqueueWriteBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event) : routed_clEnqueueWriteBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueWriteBuffer]); if (UNLIKELY(!direct)) return indirect_clEnqueueWriteBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueWriteBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }
static cl_int layered_clEnqueueWriteBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueWriteBuffer_function real = LOAD(layer_targets[FN_clEnqueueWriteBuffer]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueWriteBuffer, queue))) return real(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); route_target = real; return routed_clEnqueueWriteBuffer(queue, mem, blocking, offset, bytes, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyBuffer(clEnqueueCopyBuffer_function real, cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyBuffer, queue)) return real(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_DEVICE, bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueCopyBuffer(route_target, queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &from, &to, &from_offset, &to_offset, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueCopyBuffer, queue, values); returned = routed_clEnqueueCopyBuffer(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueCopyBuffer); return is_logged(FN_clEnqueueCopyBuffer) ? logged_clEnqueueCopyBuffer(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event) : routed_clEnqueueCopyBuffer(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueCopyBuffer]); if (UNLIKELY(!direct)) return indirect_clEnqueueCopyBuffer(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueCopyBuffer(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event); }
static cl_int layered_clEnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyBuffer_function real = LOAD(layer_targets[FN_clEnqueueCopyBuffer]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueCopyBuffer, queue))) return real(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event); route_target = real; return routed_clEnqueueCopyBuffer(queue, from, to, from_offset, to_offset, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueReadImage(clEnqueueReadImage_function real, cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReadImage, queue)) return real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_HOST, image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_download(host, extent_of(NULL, region, 16, row, slice), blocking));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReadImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReadImage(route_target, queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReadImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &image, &blocking, &origin, &region, &row, &slice, &host, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReadImage, queue, values); returned = routed_clEnqueueReadImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueReadImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueReadImage); return is_logged(FN_clEnqueueReadImage) ? logged_clEnqueueReadImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event) : routed_clEnqueueReadImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueReadImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueReadImage]); if (UNLIKELY(!direct)) return indirect_clEnqueueReadImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueReadImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }
static cl_int layered_clEnqueueReadImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReadImage_function real = LOAD(layer_targets[FN_clEnqueueReadImage]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueReadImage, queue))) return real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); route_target = real; return routed_clEnqueueReadImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueWriteImage(clEnqueueWriteImage_function real, cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWriteImage, queue)) return real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_HOST_TO_DEVICE, image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(image));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWriteImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueWriteImage(route_target, queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueWriteImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &image, &blocking, &origin, &region, &row, &slice, &host, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueWriteImage, queue, values); returned = routed_clEnqueueWriteImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueWriteImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueWriteImage); return is_logged(FN_clEnqueueWriteImage) ? logged_clEnqueueWriteImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event) : routed_clEnqueueWriteImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueWriteImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueWriteImage]); if (UNLIKELY(!direct)) return indirect_clEnqueueWriteImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueWriteImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }
static cl_int layered_clEnqueueWriteImage(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueWriteImage_function real = LOAD(layer_targets[FN_clEnqueueWriteImage]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueWriteImage, queue))) return real(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); route_target = real; return routed_clEnqueueWriteImage(queue, image, blocking, origin, region, row, slice, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyImage(clEnqueueCopyImage_function real, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyImage, queue)) return real(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_DEVICE, image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyImage(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueCopyImage(route_target, queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueCopyImage(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &image, &to, &from_origin, &to_origin, &region, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueCopyImage, queue, values); returned = routed_clEnqueueCopyImage(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueCopyImage(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueCopyImage); return is_logged(FN_clEnqueueCopyImage) ? logged_clEnqueueCopyImage(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event) : routed_clEnqueueCopyImage(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueCopyImage(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueCopyImage]); if (UNLIKELY(!direct)) return indirect_clEnqueueCopyImage(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueCopyImage(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event); }
static cl_int layered_clEnqueueCopyImage(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyImage_function real = LOAD(layer_targets[FN_clEnqueueCopyImage]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueCopyImage, queue))) return real(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event); route_target = real; return routed_clEnqueueCopyImage(queue, image, to, from_origin, to_origin, region, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyImageToBuffer(clEnqueueCopyImageToBuffer_function real, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyImageToBuffer, queue)) return real(queue, image, to, origin, region, offset, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, to, origin, region, offset, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_DEVICE, image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyImageToBuffer(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueCopyImageToBuffer(route_target, queue, image, to, origin, region, offset, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueCopyImageToBuffer(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &image, &to, &origin, &region, &offset, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueCopyImageToBuffer, queue, values); returned = routed_clEnqueueCopyImageToBuffer(queue, image, to, origin, region, offset, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueCopyImageToBuffer(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueCopyImageToBuffer); return is_logged(FN_clEnqueueCopyImageToBuffer) ? logged_clEnqueueCopyImageToBuffer(queue, image, to, origin, region, offset, wait_count, wait_list, event) : routed_clEnqueueCopyImageToBuffer(queue, image, to, origin, region, offset, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueCopyImageToBuffer(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueCopyImageToBuffer]); if (UNLIKELY(!direct)) return indirect_clEnqueueCopyImageToBuffer(queue, image, to, origin, region, offset, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueCopyImageToBuffer(queue, image, to, origin, region, offset, wait_count, wait_list, event); }
static cl_int layered_clEnqueueCopyImageToBuffer(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyImageToBuffer_function real = LOAD(layer_targets[FN_clEnqueueCopyImageToBuffer]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueCopyImageToBuffer, queue))) return real(queue, image, to, origin, region, offset, wait_count, wait_list, event); route_target = real; return routed_clEnqueueCopyImageToBuffer(queue, image, to, origin, region, offset, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyBufferToImage(clEnqueueCopyBufferToImage_function real, cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyBufferToImage, queue)) return real(queue, from, image, offset, origin, region, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, from, image, offset, origin, region, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_DEVICE, image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(image));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyBufferToImage(cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueCopyBufferToImage(route_target, queue, from, image, offset, origin, region, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueCopyBufferToImage(cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &from, &image, &offset, &origin, &region, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueCopyBufferToImage, queue, values); returned = routed_clEnqueueCopyBufferToImage(queue, from, image, offset, origin, region, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueCopyBufferToImage(cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueCopyBufferToImage); return is_logged(FN_clEnqueueCopyBufferToImage) ? logged_clEnqueueCopyBufferToImage(queue, from, image, offset, origin, region, wait_count, wait_list, event) : routed_clEnqueueCopyBufferToImage(queue, from, image, offset, origin, region, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueCopyBufferToImage(cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueCopyBufferToImage]); if (UNLIKELY(!direct)) return indirect_clEnqueueCopyBufferToImage(queue, from, image, offset, origin, region, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueCopyBufferToImage(queue, from, image, offset, origin, region, wait_count, wait_list, event); }
static cl_int layered_clEnqueueCopyBufferToImage(cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyBufferToImage_function real = LOAD(layer_targets[FN_clEnqueueCopyBufferToImage]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueCopyBufferToImage, queue))) return real(queue, from, image, offset, origin, region, wait_count, wait_list, event); route_target = real; return routed_clEnqueueCopyBufferToImage(queue, from, image, offset, origin, region, wait_count, wait_list, event); }

static ALWAYS_INLINE void *trace_clEnqueueMapBuffer(clEnqueueMapBuffer_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMapBuffer, queue)) return real(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode);
  ENSURE_ERRCODE(errcode);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  void *returned = real(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, enqueue.event, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_map(&enqueue, returned, flags, bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_map(mem, flags, returned, bytes, blocking));
  return returned;
}
static NEVER_INLINE void *routed_clEnqueueMapBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { return trace_clEnqueueMapBuffer(route_target, queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode); }
static COLD void *logged_clEnqueueMapBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { void *returned; void *values[] = {&queue, &mem, &blocking, &flags, &offset, &bytes, &wait_count, &wait_list, &event, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMapBuffer, queue, values); returned = routed_clEnqueueMapBuffer(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode); logged_call_end(&call, returned); return returned; }
static COLD void *indirect_clEnqueueMapBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { route_target = linked_function(FN_clEnqueueMapBuffer); return is_logged(FN_clEnqueueMapBuffer) ? logged_clEnqueueMapBuffer(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode) : routed_clEnqueueMapBuffer(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode); }
EXPORT void *clEnqueueMapBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clEnqueueMapBuffer]); if (UNLIKELY(!direct)) return indirect_clEnqueueMapBuffer(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode); route_target = direct; return routed_clEnqueueMapBuffer(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode); }
static void *layered_clEnqueueMapBuffer(cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { clEnqueueMapBuffer_function real = LOAD(layer_targets[FN_clEnqueueMapBuffer]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueMapBuffer, queue))) return real(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode); route_target = real; return routed_clEnqueueMapBuffer(queue, mem, blocking, flags, offset, bytes, wait_count, wait_list, event, errcode); }

static ALWAYS_INLINE void *trace_clEnqueueMapImage(clEnqueueMapImage_function real, cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMapImage, queue)) return real(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode);
  ENSURE_ERRCODE(errcode);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  void *returned = real(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, enqueue.event, errcode);
  cl_int status_code = returned ? CL_SUCCESS : *errcode;
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_map(&enqueue, returned, flags, image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_map(image, flags, returned, extent_of(NULL, region, 16, row ? *row : 0, slice ? *slice : 0), blocking));
  return returned;
}
static NEVER_INLINE void *routed_clEnqueueMapImage(cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { return trace_clEnqueueMapImage(route_target, queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode); }
static COLD void *logged_clEnqueueMapImage(cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { void *returned; void *values[] = {&queue, &image, &blocking, &flags, &origin, &region, &row, &slice, &wait_count, &wait_list, &event, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMapImage, queue, values); returned = routed_clEnqueueMapImage(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode); logged_call_end(&call, returned); return returned; }
static COLD void *indirect_clEnqueueMapImage(cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { route_target = linked_function(FN_clEnqueueMapImage); return is_logged(FN_clEnqueueMapImage) ? logged_clEnqueueMapImage(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode) : routed_clEnqueueMapImage(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode); }
EXPORT void *clEnqueueMapImage(cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clEnqueueMapImage]); if (UNLIKELY(!direct)) return indirect_clEnqueueMapImage(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode); route_target = direct; return routed_clEnqueueMapImage(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode); }
static void *layered_clEnqueueMapImage(cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode) { clEnqueueMapImage_function real = LOAD(layer_targets[FN_clEnqueueMapImage]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueMapImage, queue))) return real(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode); route_target = real; return routed_clEnqueueMapImage(queue, image, blocking, flags, origin, region, row, slice, wait_count, wait_list, event, errcode); }

static ALWAYS_INLINE cl_int trace_clEnqueueUnmapMemObject(clEnqueueUnmapMemObject_function real, cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueUnmapMemObject, queue)) return real(queue, mem, mapped, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, mapped, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_unmap(&enqueue, mapped));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueUnmapMemObject(route_target, queue, mem, mapped, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &mem, &mapped, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueUnmapMemObject, queue, values); returned = routed_clEnqueueUnmapMemObject(queue, mem, mapped, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueUnmapMemObject); return is_logged(FN_clEnqueueUnmapMemObject) ? logged_clEnqueueUnmapMemObject(queue, mem, mapped, wait_count, wait_list, event) : routed_clEnqueueUnmapMemObject(queue, mem, mapped, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueUnmapMemObject]); if (UNLIKELY(!direct)) return indirect_clEnqueueUnmapMemObject(queue, mem, mapped, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueUnmapMemObject(queue, mem, mapped, wait_count, wait_list, event); }
static cl_int layered_clEnqueueUnmapMemObject(cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueUnmapMemObject_function real = LOAD(layer_targets[FN_clEnqueueUnmapMemObject]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueUnmapMemObject, queue))) return real(queue, mem, mapped, wait_count, wait_list, event); route_target = real; return routed_clEnqueueUnmapMemObject(queue, mem, mapped, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueNDRangeKernel(clEnqueueNDRangeKernel_function real, cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueNDRangeKernel, queue)) return real(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event);
  enqueue_start_launch(&enqueue, queue, (struct launch){kernel, dimensions, global}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_kernel(&enqueue, kernel, dimensions, global, local));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_count_kernel());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueNDRangeKernel(route_target, queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &kernel, &dimensions, &offset, &global, &local, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueNDRangeKernel, queue, values); returned = routed_clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueNDRangeKernel); return is_logged(FN_clEnqueueNDRangeKernel) ? logged_clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event) : routed_clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueNDRangeKernel]); if (UNLIKELY(!direct)) return indirect_clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event); }
static cl_int layered_clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueNDRangeKernel_function real = LOAD(layer_targets[FN_clEnqueueNDRangeKernel]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueNDRangeKernel, queue))) return real(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event); route_target = real; return routed_clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueTask(clEnqueueTask_function real, cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueTask, queue)) return real(queue, kernel, wait_count, wait_list, event);
  enqueue_start_launch(&enqueue, queue, (struct launch){kernel, 0, NULL}, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, kernel, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_task(&enqueue, kernel));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_count_kernel());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueTask(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueTask(route_target, queue, kernel, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueTask(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &kernel, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueTask, queue, values); returned = routed_clEnqueueTask(queue, kernel, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueTask(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueTask); return is_logged(FN_clEnqueueTask) ? logged_clEnqueueTask(queue, kernel, wait_count, wait_list, event) : routed_clEnqueueTask(queue, kernel, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueTask(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueTask]); if (UNLIKELY(!direct)) return indirect_clEnqueueTask(queue, kernel, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueTask(queue, kernel, wait_count, wait_list, event); }
static cl_int layered_clEnqueueTask(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueTask_function real = LOAD(layer_targets[FN_clEnqueueTask]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueTask, queue))) return real(queue, kernel, wait_count, wait_list, event); route_target = real; return routed_clEnqueueTask(queue, kernel, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueNativeKernel(clEnqueueNativeKernel_function real, cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueNativeKernel, queue)) return real(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_all());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueNativeKernel(cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueNativeKernel(route_target, queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueNativeKernel(cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &function, &arguments, &size, &count, &mems, &locations, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueNativeKernel, queue, values); returned = routed_clEnqueueNativeKernel(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueNativeKernel(cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueNativeKernel); return is_logged(FN_clEnqueueNativeKernel) ? logged_clEnqueueNativeKernel(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event) : routed_clEnqueueNativeKernel(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueNativeKernel(cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueNativeKernel]); if (UNLIKELY(!direct)) return indirect_clEnqueueNativeKernel(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueNativeKernel(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event); }
static cl_int layered_clEnqueueNativeKernel(cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueNativeKernel_function real = LOAD(layer_targets[FN_clEnqueueNativeKernel]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueNativeKernel, queue))) return real(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event); route_target = real; return routed_clEnqueueNativeKernel(queue, function, arguments, size, count, mems, locations, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueMarker(clEnqueueMarker_function real, cl_command_queue queue, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMarker, queue)) return real(queue, event);
  enqueue_start(&enqueue, queue, 0, NULL, event, false);
  cl_int status_code = real(queue, event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMarker(cl_command_queue queue, cl_event *event) { return trace_clEnqueueMarker(route_target, queue, event); }
static COLD cl_int logged_clEnqueueMarker(cl_command_queue queue, cl_event *event) { cl_int returned; void *values[] = {&queue, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMarker, queue, values); returned = routed_clEnqueueMarker(queue, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueMarker(cl_command_queue queue, cl_event *event) { route_target = linked_function(FN_clEnqueueMarker); return is_logged(FN_clEnqueueMarker) ? logged_clEnqueueMarker(queue, event) : routed_clEnqueueMarker(queue, event); }
EXPORT cl_int clEnqueueMarker(cl_command_queue queue, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueMarker]); if (UNLIKELY(!direct)) return indirect_clEnqueueMarker(queue, event); route_target = direct; return routed_clEnqueueMarker(queue, event); }
static cl_int layered_clEnqueueMarker(cl_command_queue queue, cl_event *event) { clEnqueueMarker_function real = LOAD(layer_targets[FN_clEnqueueMarker]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueMarker, queue))) return real(queue, event); route_target = real; return routed_clEnqueueMarker(queue, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueWaitForEvents(clEnqueueWaitForEvents_function real, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWaitForEvents, queue)) return real(queue, wait_count, wait_list);
  enqueue_start(&enqueue, queue, wait_count, wait_list, NULL, false);
  cl_int status_code = real(queue, wait_count, wait_list);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWaitForEvents(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) { return trace_clEnqueueWaitForEvents(route_target, queue, wait_count, wait_list); }
static COLD cl_int logged_clEnqueueWaitForEvents(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) { cl_int returned; void *values[] = {&queue, &wait_count, &wait_list, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueWaitForEvents, queue, values); returned = routed_clEnqueueWaitForEvents(queue, wait_count, wait_list); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueWaitForEvents(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) { route_target = linked_function(FN_clEnqueueWaitForEvents); return is_logged(FN_clEnqueueWaitForEvents) ? logged_clEnqueueWaitForEvents(queue, wait_count, wait_list) : routed_clEnqueueWaitForEvents(queue, wait_count, wait_list); }
EXPORT cl_int clEnqueueWaitForEvents(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) { void *direct = LOAD(direct_functions[FN_clEnqueueWaitForEvents]); if (UNLIKELY(!direct)) return indirect_clEnqueueWaitForEvents(queue, wait_count, wait_list); route_target = direct; return routed_clEnqueueWaitForEvents(queue, wait_count, wait_list); }
static cl_int layered_clEnqueueWaitForEvents(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list) { clEnqueueWaitForEvents_function real = LOAD(layer_targets[FN_clEnqueueWaitForEvents]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueWaitForEvents, queue))) return real(queue, wait_count, wait_list); route_target = real; return routed_clEnqueueWaitForEvents(queue, wait_count, wait_list); }

static ALWAYS_INLINE cl_int trace_clEnqueueBarrier(clEnqueueBarrier_function real, cl_command_queue queue) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueBarrier, queue)) return real(queue);
  enqueue_start(&enqueue, queue, 0, NULL, NULL, false);
  cl_int status_code = real(queue);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueBarrier(cl_command_queue queue) { return trace_clEnqueueBarrier(route_target, queue); }
static COLD cl_int logged_clEnqueueBarrier(cl_command_queue queue) { cl_int returned; void *values[] = {&queue, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueBarrier, queue, values); returned = routed_clEnqueueBarrier(queue); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueBarrier(cl_command_queue queue) { route_target = linked_function(FN_clEnqueueBarrier); return is_logged(FN_clEnqueueBarrier) ? logged_clEnqueueBarrier(queue) : routed_clEnqueueBarrier(queue); }
EXPORT cl_int clEnqueueBarrier(cl_command_queue queue) { void *direct = LOAD(direct_functions[FN_clEnqueueBarrier]); if (UNLIKELY(!direct)) return indirect_clEnqueueBarrier(queue); route_target = direct; return routed_clEnqueueBarrier(queue); }
static cl_int layered_clEnqueueBarrier(cl_command_queue queue) { clEnqueueBarrier_function real = LOAD(layer_targets[FN_clEnqueueBarrier]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueBarrier, queue))) return real(queue); route_target = real; return routed_clEnqueueBarrier(queue); }

static NEVER_INLINE void *routed_clGetExtensionFunctionAddress(const char *name) { return trace_clGetExtensionFunctionAddress(route_target, name); }
static COLD void *logged_clGetExtensionFunctionAddress(const char *name) { void *returned; void *values[] = {&name, &returned}; struct logged_call call = logged_call_begin(FN_clGetExtensionFunctionAddress, NULL, values); returned = routed_clGetExtensionFunctionAddress(name); logged_call_end(&call, returned); return returned; }
static COLD void *indirect_clGetExtensionFunctionAddress(const char *name) { route_target = linked_function(FN_clGetExtensionFunctionAddress); return is_logged(FN_clGetExtensionFunctionAddress) ? logged_clGetExtensionFunctionAddress(name) : routed_clGetExtensionFunctionAddress(name); }
EXPORT void *clGetExtensionFunctionAddress(const char *name) { void *direct = LOAD(direct_functions[FN_clGetExtensionFunctionAddress]); if (UNLIKELY(!direct)) return indirect_clGetExtensionFunctionAddress(name); route_target = direct; return routed_clGetExtensionFunctionAddress(name); }
static void *layered_clGetExtensionFunctionAddress(const char *name) { clGetExtensionFunctionAddress_function real = LOAD(layer_targets[FN_clGetExtensionFunctionAddress]); if (LIKELY(writer.open_key == call_key(FN_clGetExtensionFunctionAddress, NULL))) return real(name); route_target = real; return routed_clGetExtensionFunctionAddress(name); }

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
static COLD cl_mem logged_clCreateFromGLBuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &flags, &buffer, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateFromGLBuffer, context, values); returned = routed_clCreateFromGLBuffer(context, flags, buffer, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreateFromGLBuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { route_target = linked_function(FN_clCreateFromGLBuffer); return is_logged(FN_clCreateFromGLBuffer) ? logged_clCreateFromGLBuffer(context, flags, buffer, errcode) : routed_clCreateFromGLBuffer(context, flags, buffer, errcode); }
EXPORT cl_mem clCreateFromGLBuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateFromGLBuffer]); if (UNLIKELY(!direct)) return indirect_clCreateFromGLBuffer(context, flags, buffer, errcode); route_target = direct; return routed_clCreateFromGLBuffer(context, flags, buffer, errcode); }
static cl_mem layered_clCreateFromGLBuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { clCreateFromGLBuffer_function real = LOAD(layer_targets[FN_clCreateFromGLBuffer]); if (LIKELY(writer.open_key == call_key(FN_clCreateFromGLBuffer, context))) return real(context, flags, buffer, errcode); route_target = real; return routed_clCreateFromGLBuffer(context, flags, buffer, errcode); }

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
static COLD cl_mem logged_clCreateFromGLTexture2D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &flags, &target, &level, &texture, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateFromGLTexture2D, context, values); returned = routed_clCreateFromGLTexture2D(context, flags, target, level, texture, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreateFromGLTexture2D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { route_target = linked_function(FN_clCreateFromGLTexture2D); return is_logged(FN_clCreateFromGLTexture2D) ? logged_clCreateFromGLTexture2D(context, flags, target, level, texture, errcode) : routed_clCreateFromGLTexture2D(context, flags, target, level, texture, errcode); }
EXPORT cl_mem clCreateFromGLTexture2D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateFromGLTexture2D]); if (UNLIKELY(!direct)) return indirect_clCreateFromGLTexture2D(context, flags, target, level, texture, errcode); route_target = direct; return routed_clCreateFromGLTexture2D(context, flags, target, level, texture, errcode); }
static cl_mem layered_clCreateFromGLTexture2D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { clCreateFromGLTexture2D_function real = LOAD(layer_targets[FN_clCreateFromGLTexture2D]); if (LIKELY(writer.open_key == call_key(FN_clCreateFromGLTexture2D, context))) return real(context, flags, target, level, texture, errcode); route_target = real; return routed_clCreateFromGLTexture2D(context, flags, target, level, texture, errcode); }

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
static COLD cl_mem logged_clCreateFromGLTexture3D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &flags, &target, &level, &texture, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateFromGLTexture3D, context, values); returned = routed_clCreateFromGLTexture3D(context, flags, target, level, texture, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreateFromGLTexture3D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { route_target = linked_function(FN_clCreateFromGLTexture3D); return is_logged(FN_clCreateFromGLTexture3D) ? logged_clCreateFromGLTexture3D(context, flags, target, level, texture, errcode) : routed_clCreateFromGLTexture3D(context, flags, target, level, texture, errcode); }
EXPORT cl_mem clCreateFromGLTexture3D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateFromGLTexture3D]); if (UNLIKELY(!direct)) return indirect_clCreateFromGLTexture3D(context, flags, target, level, texture, errcode); route_target = direct; return routed_clCreateFromGLTexture3D(context, flags, target, level, texture, errcode); }
static cl_mem layered_clCreateFromGLTexture3D(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { clCreateFromGLTexture3D_function real = LOAD(layer_targets[FN_clCreateFromGLTexture3D]); if (LIKELY(writer.open_key == call_key(FN_clCreateFromGLTexture3D, context))) return real(context, flags, target, level, texture, errcode); route_target = real; return routed_clCreateFromGLTexture3D(context, flags, target, level, texture, errcode); }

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
static COLD cl_mem logged_clCreateFromGLRenderbuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &flags, &buffer, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateFromGLRenderbuffer, context, values); returned = routed_clCreateFromGLRenderbuffer(context, flags, buffer, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreateFromGLRenderbuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { route_target = linked_function(FN_clCreateFromGLRenderbuffer); return is_logged(FN_clCreateFromGLRenderbuffer) ? logged_clCreateFromGLRenderbuffer(context, flags, buffer, errcode) : routed_clCreateFromGLRenderbuffer(context, flags, buffer, errcode); }
EXPORT cl_mem clCreateFromGLRenderbuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateFromGLRenderbuffer]); if (UNLIKELY(!direct)) return indirect_clCreateFromGLRenderbuffer(context, flags, buffer, errcode); route_target = direct; return routed_clCreateFromGLRenderbuffer(context, flags, buffer, errcode); }
static cl_mem layered_clCreateFromGLRenderbuffer(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode) { clCreateFromGLRenderbuffer_function real = LOAD(layer_targets[FN_clCreateFromGLRenderbuffer]); if (LIKELY(writer.open_key == call_key(FN_clCreateFromGLRenderbuffer, context))) return real(context, flags, buffer, errcode); route_target = real; return routed_clCreateFromGLRenderbuffer(context, flags, buffer, errcode); }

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
static COLD cl_int logged_clGetGLObjectInfo(cl_mem mem, cl_uint *type, cl_uint *name) { cl_int returned; void *values[] = {&mem, &type, &name, &returned}; struct logged_call call = logged_call_begin(FN_clGetGLObjectInfo, mem, values); returned = routed_clGetGLObjectInfo(mem, type, name); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetGLObjectInfo(cl_mem mem, cl_uint *type, cl_uint *name) { route_target = linked_function(FN_clGetGLObjectInfo); return is_logged(FN_clGetGLObjectInfo) ? logged_clGetGLObjectInfo(mem, type, name) : routed_clGetGLObjectInfo(mem, type, name); }
EXPORT cl_int clGetGLObjectInfo(cl_mem mem, cl_uint *type, cl_uint *name) { void *direct = LOAD(direct_functions[FN_clGetGLObjectInfo]); if (UNLIKELY(!direct)) return indirect_clGetGLObjectInfo(mem, type, name); route_target = direct; return routed_clGetGLObjectInfo(mem, type, name); }
static cl_int layered_clGetGLObjectInfo(cl_mem mem, cl_uint *type, cl_uint *name) { clGetGLObjectInfo_function real = LOAD(layer_targets[FN_clGetGLObjectInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetGLObjectInfo, mem))) return real(mem, type, name); route_target = real; return routed_clGetGLObjectInfo(mem, type, name); }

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
static COLD cl_int logged_clGetGLTextureInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&mem, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetGLTextureInfo, mem, values); returned = routed_clGetGLTextureInfo(mem, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetGLTextureInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetGLTextureInfo); return is_logged(FN_clGetGLTextureInfo) ? logged_clGetGLTextureInfo(mem, name, size, value, size_ret) : routed_clGetGLTextureInfo(mem, name, size, value, size_ret); }
EXPORT cl_int clGetGLTextureInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetGLTextureInfo]); if (UNLIKELY(!direct)) return indirect_clGetGLTextureInfo(mem, name, size, value, size_ret); route_target = direct; return routed_clGetGLTextureInfo(mem, name, size, value, size_ret); }
static cl_int layered_clGetGLTextureInfo(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetGLTextureInfo_function real = LOAD(layer_targets[FN_clGetGLTextureInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetGLTextureInfo, mem))) return real(mem, name, size, value, size_ret); route_target = real; return routed_clGetGLTextureInfo(mem, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clEnqueueAcquireGLObjects(clEnqueueAcquireGLObjects_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueAcquireGLObjects, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_all());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueAcquireGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueAcquireGLObjects(route_target, queue, count, mems, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueAcquireGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &count, &mems, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueAcquireGLObjects, queue, values); returned = routed_clEnqueueAcquireGLObjects(queue, count, mems, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueAcquireGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueAcquireGLObjects); return is_logged(FN_clEnqueueAcquireGLObjects) ? logged_clEnqueueAcquireGLObjects(queue, count, mems, wait_count, wait_list, event) : routed_clEnqueueAcquireGLObjects(queue, count, mems, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueAcquireGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueAcquireGLObjects]); if (UNLIKELY(!direct)) return indirect_clEnqueueAcquireGLObjects(queue, count, mems, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueAcquireGLObjects(queue, count, mems, wait_count, wait_list, event); }
static cl_int layered_clEnqueueAcquireGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueAcquireGLObjects_function real = LOAD(layer_targets[FN_clEnqueueAcquireGLObjects]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueAcquireGLObjects, queue))) return real(queue, count, mems, wait_count, wait_list, event); route_target = real; return routed_clEnqueueAcquireGLObjects(queue, count, mems, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueReleaseGLObjects(clEnqueueReleaseGLObjects_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReleaseGLObjects, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReleaseGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReleaseGLObjects(route_target, queue, count, mems, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReleaseGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &count, &mems, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReleaseGLObjects, queue, values); returned = routed_clEnqueueReleaseGLObjects(queue, count, mems, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueReleaseGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueReleaseGLObjects); return is_logged(FN_clEnqueueReleaseGLObjects) ? logged_clEnqueueReleaseGLObjects(queue, count, mems, wait_count, wait_list, event) : routed_clEnqueueReleaseGLObjects(queue, count, mems, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueReleaseGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueReleaseGLObjects]); if (UNLIKELY(!direct)) return indirect_clEnqueueReleaseGLObjects(queue, count, mems, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueReleaseGLObjects(queue, count, mems, wait_count, wait_list, event); }
static cl_int layered_clEnqueueReleaseGLObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReleaseGLObjects_function real = LOAD(layer_targets[FN_clEnqueueReleaseGLObjects]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueReleaseGLObjects, queue))) return real(queue, count, mems, wait_count, wait_list, event); route_target = real; return routed_clEnqueueReleaseGLObjects(queue, count, mems, wait_count, wait_list, event); }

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
static COLD cl_int logged_clGetGLContextInfoKHR(const intptr_t *properties, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&properties, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetGLContextInfoKHR, NULL, values); returned = routed_clGetGLContextInfoKHR(properties, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetGLContextInfoKHR(const intptr_t *properties, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetGLContextInfoKHR); return is_logged(FN_clGetGLContextInfoKHR) ? logged_clGetGLContextInfoKHR(properties, name, size, value, size_ret) : routed_clGetGLContextInfoKHR(properties, name, size, value, size_ret); }
EXPORT cl_int clGetGLContextInfoKHR(const intptr_t *properties, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetGLContextInfoKHR]); if (UNLIKELY(!direct)) return indirect_clGetGLContextInfoKHR(properties, name, size, value, size_ret); route_target = direct; return routed_clGetGLContextInfoKHR(properties, name, size, value, size_ret); }
static cl_int layered_clGetGLContextInfoKHR(const intptr_t *properties, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetGLContextInfoKHR_function real = LOAD(layer_targets[FN_clGetGLContextInfoKHR]); if (LIKELY(writer.open_key == call_key(FN_clGetGLContextInfoKHR, NULL))) return real(properties, name, size, value, size_ret); route_target = real; return routed_clGetGLContextInfoKHR(properties, name, size, value, size_ret); }

static NEVER_INLINE cl_int routed_clSetEventCallback(cl_event event, cl_int status, event_notify notify, void *user) { return trace_clSetEventCallback(route_target, event, status, notify, user); }
static COLD cl_int logged_clSetEventCallback(cl_event event, cl_int status, event_notify notify, void *user) { cl_int returned; void *values[] = {&event, &status, &notify, &user, &returned}; struct logged_call call = logged_call_begin(FN_clSetEventCallback, event, values); returned = routed_clSetEventCallback(event, status, notify, user); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clSetEventCallback(cl_event event, cl_int status, event_notify notify, void *user) { route_target = linked_function(FN_clSetEventCallback); return is_logged(FN_clSetEventCallback) ? logged_clSetEventCallback(event, status, notify, user) : routed_clSetEventCallback(event, status, notify, user); }
EXPORT cl_int clSetEventCallback(cl_event event, cl_int status, event_notify notify, void *user) { void *direct = LOAD(direct_functions[FN_clSetEventCallback]); if (UNLIKELY(!direct)) return indirect_clSetEventCallback(event, status, notify, user); route_target = direct; return routed_clSetEventCallback(event, status, notify, user); }
static cl_int layered_clSetEventCallback(cl_event event, cl_int status, event_notify notify, void *user) { clSetEventCallback_function real = LOAD(layer_targets[FN_clSetEventCallback]); if (LIKELY(writer.open_key == call_key(FN_clSetEventCallback, event))) return real(event, status, notify, user); route_target = real; return routed_clSetEventCallback(event, status, notify, user); }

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
static COLD cl_mem logged_clCreateSubBuffer(cl_mem mem, cl_ulong flags, cl_uint type, const void *region, cl_int *errcode) { cl_mem returned; void *values[] = {&mem, &flags, &type, &region, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateSubBuffer, mem, values); returned = routed_clCreateSubBuffer(mem, flags, type, region, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreateSubBuffer(cl_mem mem, cl_ulong flags, cl_uint type, const void *region, cl_int *errcode) { route_target = linked_function(FN_clCreateSubBuffer); return is_logged(FN_clCreateSubBuffer) ? logged_clCreateSubBuffer(mem, flags, type, region, errcode) : routed_clCreateSubBuffer(mem, flags, type, region, errcode); }
EXPORT cl_mem clCreateSubBuffer(cl_mem mem, cl_ulong flags, cl_uint type, const void *region, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateSubBuffer]); if (UNLIKELY(!direct)) return indirect_clCreateSubBuffer(mem, flags, type, region, errcode); route_target = direct; return routed_clCreateSubBuffer(mem, flags, type, region, errcode); }
static cl_mem layered_clCreateSubBuffer(cl_mem mem, cl_ulong flags, cl_uint type, const void *region, cl_int *errcode) { clCreateSubBuffer_function real = LOAD(layer_targets[FN_clCreateSubBuffer]); if (LIKELY(writer.open_key == call_key(FN_clCreateSubBuffer, mem))) return real(mem, flags, type, region, errcode); route_target = real; return routed_clCreateSubBuffer(mem, flags, type, region, errcode); }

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
static COLD cl_int logged_clSetMemObjectDestructorCallback(cl_mem mem, mem_notify notify, void *user) { cl_int returned; void *values[] = {&mem, &notify, &user, &returned}; struct logged_call call = logged_call_begin(FN_clSetMemObjectDestructorCallback, mem, values); returned = routed_clSetMemObjectDestructorCallback(mem, notify, user); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clSetMemObjectDestructorCallback(cl_mem mem, mem_notify notify, void *user) { route_target = linked_function(FN_clSetMemObjectDestructorCallback); return is_logged(FN_clSetMemObjectDestructorCallback) ? logged_clSetMemObjectDestructorCallback(mem, notify, user) : routed_clSetMemObjectDestructorCallback(mem, notify, user); }
EXPORT cl_int clSetMemObjectDestructorCallback(cl_mem mem, mem_notify notify, void *user) { void *direct = LOAD(direct_functions[FN_clSetMemObjectDestructorCallback]); if (UNLIKELY(!direct)) return indirect_clSetMemObjectDestructorCallback(mem, notify, user); route_target = direct; return routed_clSetMemObjectDestructorCallback(mem, notify, user); }
static cl_int layered_clSetMemObjectDestructorCallback(cl_mem mem, mem_notify notify, void *user) { clSetMemObjectDestructorCallback_function real = LOAD(layer_targets[FN_clSetMemObjectDestructorCallback]); if (LIKELY(writer.open_key == call_key(FN_clSetMemObjectDestructorCallback, mem))) return real(mem, notify, user); route_target = real; return routed_clSetMemObjectDestructorCallback(mem, notify, user); }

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
static NEVER_INLINE cl_event routed_clCreateUserEvent(cl_context context, cl_int *errcode) { return trace_clCreateUserEvent(route_target, context, errcode); }
static COLD cl_event logged_clCreateUserEvent(cl_context context, cl_int *errcode) { cl_event returned; void *values[] = {&context, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateUserEvent, context, values); returned = routed_clCreateUserEvent(context, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_event indirect_clCreateUserEvent(cl_context context, cl_int *errcode) { route_target = linked_function(FN_clCreateUserEvent); return is_logged(FN_clCreateUserEvent) ? logged_clCreateUserEvent(context, errcode) : routed_clCreateUserEvent(context, errcode); }
EXPORT cl_event clCreateUserEvent(cl_context context, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateUserEvent]); if (UNLIKELY(!direct)) return indirect_clCreateUserEvent(context, errcode); route_target = direct; return routed_clCreateUserEvent(context, errcode); }
static cl_event layered_clCreateUserEvent(cl_context context, cl_int *errcode) { clCreateUserEvent_function real = LOAD(layer_targets[FN_clCreateUserEvent]); if (LIKELY(writer.open_key == call_key(FN_clCreateUserEvent, context))) return real(context, errcode); route_target = real; return routed_clCreateUserEvent(context, errcode); }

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
static NEVER_INLINE cl_int routed_clSetUserEventStatus(cl_event event, cl_int status) { return trace_clSetUserEventStatus(route_target, event, status); }
static COLD cl_int logged_clSetUserEventStatus(cl_event event, cl_int status) { cl_int returned; void *values[] = {&event, &status, &returned}; struct logged_call call = logged_call_begin(FN_clSetUserEventStatus, event, values); returned = routed_clSetUserEventStatus(event, status); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clSetUserEventStatus(cl_event event, cl_int status) { route_target = linked_function(FN_clSetUserEventStatus); return is_logged(FN_clSetUserEventStatus) ? logged_clSetUserEventStatus(event, status) : routed_clSetUserEventStatus(event, status); }
EXPORT cl_int clSetUserEventStatus(cl_event event, cl_int status) { void *direct = LOAD(direct_functions[FN_clSetUserEventStatus]); if (UNLIKELY(!direct)) return indirect_clSetUserEventStatus(event, status); route_target = direct; return routed_clSetUserEventStatus(event, status); }
static cl_int layered_clSetUserEventStatus(cl_event event, cl_int status) { clSetUserEventStatus_function real = LOAD(layer_targets[FN_clSetUserEventStatus]); if (LIKELY(writer.open_key == call_key(FN_clSetUserEventStatus, event))) return real(event, status); route_target = real; return routed_clSetUserEventStatus(event, status); }

static ALWAYS_INLINE cl_int trace_clEnqueueReadBufferRect(clEnqueueReadBufferRect_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReadBufferRect, queue)) return real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_HOST, region_volume(region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_download(host, extent_of(to_origin, region, 1, to_row, to_slice), blocking));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReadBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReadBufferRect(route_target, queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReadBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &mem, &blocking, &from_origin, &to_origin, &region, &from_row, &from_slice, &to_row, &to_slice, &host, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReadBufferRect, queue, values); returned = routed_clEnqueueReadBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueReadBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueReadBufferRect); return is_logged(FN_clEnqueueReadBufferRect) ? logged_clEnqueueReadBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event) : routed_clEnqueueReadBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueReadBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueReadBufferRect]); if (UNLIKELY(!direct)) return indirect_clEnqueueReadBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueReadBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }
static cl_int layered_clEnqueueReadBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReadBufferRect_function real = LOAD(layer_targets[FN_clEnqueueReadBufferRect]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueReadBufferRect, queue))) return real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); route_target = real; return routed_clEnqueueReadBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueWriteBufferRect(clEnqueueWriteBufferRect_function real, cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWriteBufferRect, queue)) return real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_HOST_TO_DEVICE, region_volume(region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(mem));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWriteBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueWriteBufferRect(route_target, queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueWriteBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &mem, &blocking, &from_origin, &to_origin, &region, &from_row, &from_slice, &to_row, &to_slice, &host, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueWriteBufferRect, queue, values); returned = routed_clEnqueueWriteBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueWriteBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueWriteBufferRect); return is_logged(FN_clEnqueueWriteBufferRect) ? logged_clEnqueueWriteBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event) : routed_clEnqueueWriteBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueWriteBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueWriteBufferRect]); if (UNLIKELY(!direct)) return indirect_clEnqueueWriteBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueWriteBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }
static cl_int layered_clEnqueueWriteBufferRect(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueWriteBufferRect_function real = LOAD(layer_targets[FN_clEnqueueWriteBufferRect]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueWriteBufferRect, queue))) return real(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); route_target = real; return routed_clEnqueueWriteBufferRect(queue, mem, blocking, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, host, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueCopyBufferRect(clEnqueueCopyBufferRect_function real, cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueCopyBufferRect, queue)) return real(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_DEVICE, region_volume(region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueCopyBufferRect(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueCopyBufferRect(route_target, queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueCopyBufferRect(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &from, &to, &from_origin, &to_origin, &region, &from_row, &from_slice, &to_row, &to_slice, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueCopyBufferRect, queue, values); returned = routed_clEnqueueCopyBufferRect(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueCopyBufferRect(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueCopyBufferRect); return is_logged(FN_clEnqueueCopyBufferRect) ? logged_clEnqueueCopyBufferRect(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event) : routed_clEnqueueCopyBufferRect(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueCopyBufferRect(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueCopyBufferRect]); if (UNLIKELY(!direct)) return indirect_clEnqueueCopyBufferRect(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueCopyBufferRect(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event); }
static cl_int layered_clEnqueueCopyBufferRect(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueCopyBufferRect_function real = LOAD(layer_targets[FN_clEnqueueCopyBufferRect]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueCopyBufferRect, queue))) return real(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event); route_target = real; return routed_clEnqueueCopyBufferRect(queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, wait_count, wait_list, event); }

static NEVER_INLINE cl_int routed_clCreateSubDevicesEXT(cl_device_id device, const cl_ulong *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { return trace_clCreateSubDevicesEXT(route_target, device, properties, capacity, devices, found); }
static COLD cl_int logged_clCreateSubDevicesEXT(cl_device_id device, const cl_ulong *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { ENSURE_LENGTH(devices, found); cl_int returned; void *values[] = {&device, &properties, &capacity, &devices, &found, &returned}; struct logged_call call = logged_call_begin(FN_clCreateSubDevicesEXT, device, values); returned = routed_clCreateSubDevicesEXT(device, properties, capacity, devices, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clCreateSubDevicesEXT(cl_device_id device, const cl_ulong *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { route_target = linked_function(FN_clCreateSubDevicesEXT); return is_logged(FN_clCreateSubDevicesEXT) ? logged_clCreateSubDevicesEXT(device, properties, capacity, devices, found) : routed_clCreateSubDevicesEXT(device, properties, capacity, devices, found); }
EXPORT cl_int clCreateSubDevicesEXT(cl_device_id device, const cl_ulong *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { void *direct = LOAD(direct_functions[FN_clCreateSubDevicesEXT]); if (UNLIKELY(!direct)) return indirect_clCreateSubDevicesEXT(device, properties, capacity, devices, found); route_target = direct; return routed_clCreateSubDevicesEXT(device, properties, capacity, devices, found); }
static cl_int layered_clCreateSubDevicesEXT(cl_device_id device, const cl_ulong *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { clCreateSubDevicesEXT_function real = LOAD(layer_targets[FN_clCreateSubDevicesEXT]); if (LIKELY(writer.open_key == call_key(FN_clCreateSubDevicesEXT, device))) return real(device, properties, capacity, devices, found); route_target = real; return routed_clCreateSubDevicesEXT(device, properties, capacity, devices, found); }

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
static COLD cl_int logged_clRetainDeviceEXT(cl_device_id device) { cl_int returned; void *values[] = {&device, &returned}; struct logged_call call = logged_call_begin(FN_clRetainDeviceEXT, device, values); returned = routed_clRetainDeviceEXT(device); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clRetainDeviceEXT(cl_device_id device) { route_target = linked_function(FN_clRetainDeviceEXT); return is_logged(FN_clRetainDeviceEXT) ? logged_clRetainDeviceEXT(device) : routed_clRetainDeviceEXT(device); }
EXPORT cl_int clRetainDeviceEXT(cl_device_id device) { void *direct = LOAD(direct_functions[FN_clRetainDeviceEXT]); if (UNLIKELY(!direct)) return indirect_clRetainDeviceEXT(device); route_target = direct; return routed_clRetainDeviceEXT(device); }
static cl_int layered_clRetainDeviceEXT(cl_device_id device) { clRetainDeviceEXT_function real = LOAD(layer_targets[FN_clRetainDeviceEXT]); if (LIKELY(writer.open_key == call_key(FN_clRetainDeviceEXT, device))) return real(device); route_target = real; return routed_clRetainDeviceEXT(device); }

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
static COLD cl_int logged_clReleaseDeviceEXT(cl_device_id device) { cl_int returned; void *values[] = {&device, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseDeviceEXT, device, values); returned = routed_clReleaseDeviceEXT(device); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clReleaseDeviceEXT(cl_device_id device) { route_target = linked_function(FN_clReleaseDeviceEXT); return is_logged(FN_clReleaseDeviceEXT) ? logged_clReleaseDeviceEXT(device) : routed_clReleaseDeviceEXT(device); }
EXPORT cl_int clReleaseDeviceEXT(cl_device_id device) { void *direct = LOAD(direct_functions[FN_clReleaseDeviceEXT]); if (UNLIKELY(!direct)) return indirect_clReleaseDeviceEXT(device); route_target = direct; return routed_clReleaseDeviceEXT(device); }
static cl_int layered_clReleaseDeviceEXT(cl_device_id device) { clReleaseDeviceEXT_function real = LOAD(layer_targets[FN_clReleaseDeviceEXT]); if (LIKELY(writer.open_key == call_key(FN_clReleaseDeviceEXT, device))) return real(device); route_target = real; return routed_clReleaseDeviceEXT(device); }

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
static COLD cl_event logged_clCreateEventFromGLsyncKHR(cl_context context, cl_GLsync sync, cl_int *errcode) { cl_event returned; void *values[] = {&context, &sync, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateEventFromGLsyncKHR, context, values); returned = routed_clCreateEventFromGLsyncKHR(context, sync, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_event indirect_clCreateEventFromGLsyncKHR(cl_context context, cl_GLsync sync, cl_int *errcode) { route_target = linked_function(FN_clCreateEventFromGLsyncKHR); return is_logged(FN_clCreateEventFromGLsyncKHR) ? logged_clCreateEventFromGLsyncKHR(context, sync, errcode) : routed_clCreateEventFromGLsyncKHR(context, sync, errcode); }
EXPORT cl_event clCreateEventFromGLsyncKHR(cl_context context, cl_GLsync sync, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateEventFromGLsyncKHR]); if (UNLIKELY(!direct)) return indirect_clCreateEventFromGLsyncKHR(context, sync, errcode); route_target = direct; return routed_clCreateEventFromGLsyncKHR(context, sync, errcode); }
static cl_event layered_clCreateEventFromGLsyncKHR(cl_context context, cl_GLsync sync, cl_int *errcode) { clCreateEventFromGLsyncKHR_function real = LOAD(layer_targets[FN_clCreateEventFromGLsyncKHR]); if (LIKELY(writer.open_key == call_key(FN_clCreateEventFromGLsyncKHR, context))) return real(context, sync, errcode); route_target = real; return routed_clCreateEventFromGLsyncKHR(context, sync, errcode); }

static NEVER_INLINE cl_int routed_clCreateSubDevices(cl_device_id device, const intptr_t *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { return trace_clCreateSubDevices(route_target, device, properties, capacity, devices, found); }
static COLD cl_int logged_clCreateSubDevices(cl_device_id device, const intptr_t *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { ENSURE_LENGTH(devices, found); cl_int returned; void *values[] = {&device, &properties, &capacity, &devices, &found, &returned}; struct logged_call call = logged_call_begin(FN_clCreateSubDevices, device, values); returned = routed_clCreateSubDevices(device, properties, capacity, devices, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clCreateSubDevices(cl_device_id device, const intptr_t *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { route_target = linked_function(FN_clCreateSubDevices); return is_logged(FN_clCreateSubDevices) ? logged_clCreateSubDevices(device, properties, capacity, devices, found) : routed_clCreateSubDevices(device, properties, capacity, devices, found); }
EXPORT cl_int clCreateSubDevices(cl_device_id device, const intptr_t *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { void *direct = LOAD(direct_functions[FN_clCreateSubDevices]); if (UNLIKELY(!direct)) return indirect_clCreateSubDevices(device, properties, capacity, devices, found); route_target = direct; return routed_clCreateSubDevices(device, properties, capacity, devices, found); }
static cl_int layered_clCreateSubDevices(cl_device_id device, const intptr_t *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) { clCreateSubDevices_function real = LOAD(layer_targets[FN_clCreateSubDevices]); if (LIKELY(writer.open_key == call_key(FN_clCreateSubDevices, device))) return real(device, properties, capacity, devices, found); route_target = real; return routed_clCreateSubDevices(device, properties, capacity, devices, found); }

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
static COLD cl_int logged_clRetainDevice(cl_device_id device) { cl_int returned; void *values[] = {&device, &returned}; struct logged_call call = logged_call_begin(FN_clRetainDevice, device, values); returned = routed_clRetainDevice(device); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clRetainDevice(cl_device_id device) { route_target = linked_function(FN_clRetainDevice); return is_logged(FN_clRetainDevice) ? logged_clRetainDevice(device) : routed_clRetainDevice(device); }
EXPORT cl_int clRetainDevice(cl_device_id device) { void *direct = LOAD(direct_functions[FN_clRetainDevice]); if (UNLIKELY(!direct)) return indirect_clRetainDevice(device); route_target = direct; return routed_clRetainDevice(device); }
static cl_int layered_clRetainDevice(cl_device_id device) { clRetainDevice_function real = LOAD(layer_targets[FN_clRetainDevice]); if (LIKELY(writer.open_key == call_key(FN_clRetainDevice, device))) return real(device); route_target = real; return routed_clRetainDevice(device); }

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
static COLD cl_int logged_clReleaseDevice(cl_device_id device) { cl_int returned; void *values[] = {&device, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseDevice, device, values); returned = routed_clReleaseDevice(device); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clReleaseDevice(cl_device_id device) { route_target = linked_function(FN_clReleaseDevice); return is_logged(FN_clReleaseDevice) ? logged_clReleaseDevice(device) : routed_clReleaseDevice(device); }
EXPORT cl_int clReleaseDevice(cl_device_id device) { void *direct = LOAD(direct_functions[FN_clReleaseDevice]); if (UNLIKELY(!direct)) return indirect_clReleaseDevice(device); route_target = direct; return routed_clReleaseDevice(device); }
static cl_int layered_clReleaseDevice(cl_device_id device) { clReleaseDevice_function real = LOAD(layer_targets[FN_clReleaseDevice]); if (LIKELY(writer.open_key == call_key(FN_clReleaseDevice, device))) return real(device); route_target = real; return routed_clReleaseDevice(device); }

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
static COLD cl_mem logged_clCreateImage(cl_context context, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &flags, &format, &description, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateImage, context, values); returned = routed_clCreateImage(context, flags, format, description, host, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreateImage(cl_context context, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { route_target = linked_function(FN_clCreateImage); return is_logged(FN_clCreateImage) ? logged_clCreateImage(context, flags, format, description, host, errcode) : routed_clCreateImage(context, flags, format, description, host, errcode); }
EXPORT cl_mem clCreateImage(cl_context context, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateImage]); if (UNLIKELY(!direct)) return indirect_clCreateImage(context, flags, format, description, host, errcode); route_target = direct; return routed_clCreateImage(context, flags, format, description, host, errcode); }
static cl_mem layered_clCreateImage(cl_context context, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { clCreateImage_function real = LOAD(layer_targets[FN_clCreateImage]); if (LIKELY(writer.open_key == call_key(FN_clCreateImage, context))) return real(context, flags, format, description, host, errcode); route_target = real; return routed_clCreateImage(context, flags, format, description, host, errcode); }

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
static COLD cl_program logged_clCreateProgramWithBuiltInKernels(cl_context context, cl_uint count, const cl_device_id *devices, const char *names, cl_int *errcode) { cl_program returned; void *values[] = {&context, &count, &devices, &names, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateProgramWithBuiltInKernels, context, values); returned = routed_clCreateProgramWithBuiltInKernels(context, count, devices, names, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_program indirect_clCreateProgramWithBuiltInKernels(cl_context context, cl_uint count, const cl_device_id *devices, const char *names, cl_int *errcode) { route_target = linked_function(FN_clCreateProgramWithBuiltInKernels); return is_logged(FN_clCreateProgramWithBuiltInKernels) ? logged_clCreateProgramWithBuiltInKernels(context, count, devices, names, errcode) : routed_clCreateProgramWithBuiltInKernels(context, count, devices, names, errcode); }
EXPORT cl_program clCreateProgramWithBuiltInKernels(cl_context context, cl_uint count, const cl_device_id *devices, const char *names, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateProgramWithBuiltInKernels]); if (UNLIKELY(!direct)) return indirect_clCreateProgramWithBuiltInKernels(context, count, devices, names, errcode); route_target = direct; return routed_clCreateProgramWithBuiltInKernels(context, count, devices, names, errcode); }
static cl_program layered_clCreateProgramWithBuiltInKernels(cl_context context, cl_uint count, const cl_device_id *devices, const char *names, cl_int *errcode) { clCreateProgramWithBuiltInKernels_function real = LOAD(layer_targets[FN_clCreateProgramWithBuiltInKernels]); if (LIKELY(writer.open_key == call_key(FN_clCreateProgramWithBuiltInKernels, context))) return real(context, count, devices, names, errcode); route_target = real; return routed_clCreateProgramWithBuiltInKernels(context, count, devices, names, errcode); }

static NEVER_INLINE cl_int routed_clCompileProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user) { return trace_clCompileProgram(route_target, program, count, devices, options, header_count, headers, header_names, notify, user); }
static COLD cl_int logged_clCompileProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user) { cl_int returned; void *values[] = {&program, &count, &devices, &options, &header_count, &headers, &header_names, &notify, &user, &returned}; struct logged_call call = logged_call_begin(FN_clCompileProgram, program, values); returned = routed_clCompileProgram(program, count, devices, options, header_count, headers, header_names, notify, user); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clCompileProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user) { route_target = linked_function(FN_clCompileProgram); return is_logged(FN_clCompileProgram) ? logged_clCompileProgram(program, count, devices, options, header_count, headers, header_names, notify, user) : routed_clCompileProgram(program, count, devices, options, header_count, headers, header_names, notify, user); }
EXPORT cl_int clCompileProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user) { void *direct = LOAD(direct_functions[FN_clCompileProgram]); if (UNLIKELY(!direct)) return indirect_clCompileProgram(program, count, devices, options, header_count, headers, header_names, notify, user); route_target = direct; return routed_clCompileProgram(program, count, devices, options, header_count, headers, header_names, notify, user); }
static cl_int layered_clCompileProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user) { clCompileProgram_function real = LOAD(layer_targets[FN_clCompileProgram]); if (LIKELY(writer.open_key == call_key(FN_clCompileProgram, program))) return real(program, count, devices, options, header_count, headers, header_names, notify, user); route_target = real; return routed_clCompileProgram(program, count, devices, options, header_count, headers, header_names, notify, user); }

static NEVER_INLINE cl_program routed_clLinkProgram(cl_context context, cl_uint count, const cl_device_id *devices, const char *options, cl_uint input_count, const cl_program *inputs, program_notify notify, void *user, cl_int *errcode) { return trace_clLinkProgram(route_target, context, count, devices, options, input_count, inputs, notify, user, errcode); }
static COLD cl_program logged_clLinkProgram(cl_context context, cl_uint count, const cl_device_id *devices, const char *options, cl_uint input_count, const cl_program *inputs, program_notify notify, void *user, cl_int *errcode) { cl_program returned; void *values[] = {&context, &count, &devices, &options, &input_count, &inputs, &notify, &user, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clLinkProgram, context, values); returned = routed_clLinkProgram(context, count, devices, options, input_count, inputs, notify, user, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_program indirect_clLinkProgram(cl_context context, cl_uint count, const cl_device_id *devices, const char *options, cl_uint input_count, const cl_program *inputs, program_notify notify, void *user, cl_int *errcode) { route_target = linked_function(FN_clLinkProgram); return is_logged(FN_clLinkProgram) ? logged_clLinkProgram(context, count, devices, options, input_count, inputs, notify, user, errcode) : routed_clLinkProgram(context, count, devices, options, input_count, inputs, notify, user, errcode); }
EXPORT cl_program clLinkProgram(cl_context context, cl_uint count, const cl_device_id *devices, const char *options, cl_uint input_count, const cl_program *inputs, program_notify notify, void *user, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clLinkProgram]); if (UNLIKELY(!direct)) return indirect_clLinkProgram(context, count, devices, options, input_count, inputs, notify, user, errcode); route_target = direct; return routed_clLinkProgram(context, count, devices, options, input_count, inputs, notify, user, errcode); }
static cl_program layered_clLinkProgram(cl_context context, cl_uint count, const cl_device_id *devices, const char *options, cl_uint input_count, const cl_program *inputs, program_notify notify, void *user, cl_int *errcode) { clLinkProgram_function real = LOAD(layer_targets[FN_clLinkProgram]); if (LIKELY(writer.open_key == call_key(FN_clLinkProgram, context))) return real(context, count, devices, options, input_count, inputs, notify, user, errcode); route_target = real; return routed_clLinkProgram(context, count, devices, options, input_count, inputs, notify, user, errcode); }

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
static COLD cl_int logged_clUnloadPlatformCompiler(cl_platform_id platform) { cl_int returned; void *values[] = {&platform, &returned}; struct logged_call call = logged_call_begin(FN_clUnloadPlatformCompiler, NULL, values); returned = routed_clUnloadPlatformCompiler(platform); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clUnloadPlatformCompiler(cl_platform_id platform) { route_target = linked_function(FN_clUnloadPlatformCompiler); return is_logged(FN_clUnloadPlatformCompiler) ? logged_clUnloadPlatformCompiler(platform) : routed_clUnloadPlatformCompiler(platform); }
EXPORT cl_int clUnloadPlatformCompiler(cl_platform_id platform) { void *direct = LOAD(direct_functions[FN_clUnloadPlatformCompiler]); if (UNLIKELY(!direct)) return indirect_clUnloadPlatformCompiler(platform); route_target = direct; return routed_clUnloadPlatformCompiler(platform); }
static cl_int layered_clUnloadPlatformCompiler(cl_platform_id platform) { clUnloadPlatformCompiler_function real = LOAD(layer_targets[FN_clUnloadPlatformCompiler]); if (LIKELY(writer.open_key == call_key(FN_clUnloadPlatformCompiler, NULL))) return real(platform); route_target = real; return routed_clUnloadPlatformCompiler(platform); }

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
static COLD cl_int logged_clGetKernelArgInfo(cl_kernel kernel, cl_uint index, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&kernel, &index, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelArgInfo, kernel, values); returned = routed_clGetKernelArgInfo(kernel, index, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetKernelArgInfo(cl_kernel kernel, cl_uint index, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetKernelArgInfo); return is_logged(FN_clGetKernelArgInfo) ? logged_clGetKernelArgInfo(kernel, index, name, size, value, size_ret) : routed_clGetKernelArgInfo(kernel, index, name, size, value, size_ret); }
EXPORT cl_int clGetKernelArgInfo(cl_kernel kernel, cl_uint index, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetKernelArgInfo]); if (UNLIKELY(!direct)) return indirect_clGetKernelArgInfo(kernel, index, name, size, value, size_ret); route_target = direct; return routed_clGetKernelArgInfo(kernel, index, name, size, value, size_ret); }
static cl_int layered_clGetKernelArgInfo(cl_kernel kernel, cl_uint index, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetKernelArgInfo_function real = LOAD(layer_targets[FN_clGetKernelArgInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetKernelArgInfo, kernel))) return real(kernel, index, name, size, value, size_ret); route_target = real; return routed_clGetKernelArgInfo(kernel, index, name, size, value, size_ret); }

static ALWAYS_INLINE cl_int trace_clEnqueueFillBuffer(clEnqueueFillBuffer_function real, cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueFillBuffer, queue)) return real(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_FILL, bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(mem));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueFillBuffer(cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueFillBuffer(route_target, queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueFillBuffer(cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &mem, &pattern, &pattern_bytes, &offset, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueFillBuffer, queue, values); returned = routed_clEnqueueFillBuffer(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueFillBuffer(cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueFillBuffer); return is_logged(FN_clEnqueueFillBuffer) ? logged_clEnqueueFillBuffer(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event) : routed_clEnqueueFillBuffer(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueFillBuffer(cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueFillBuffer]); if (UNLIKELY(!direct)) return indirect_clEnqueueFillBuffer(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueFillBuffer(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event); }
static cl_int layered_clEnqueueFillBuffer(cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueFillBuffer_function real = LOAD(layer_targets[FN_clEnqueueFillBuffer]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueFillBuffer, queue))) return real(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event); route_target = real; return routed_clEnqueueFillBuffer(queue, mem, pattern, pattern_bytes, offset, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueFillImage(clEnqueueFillImage_function real, cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueFillImage, queue)) return real(queue, image, colour, origin, region, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, image, colour, origin, region, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_FILL, image_bytes(enqueue.queue, image, region)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget(image));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueFillImage(cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueFillImage(route_target, queue, image, colour, origin, region, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueFillImage(cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &image, &colour, &origin, &region, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueFillImage, queue, values); returned = routed_clEnqueueFillImage(queue, image, colour, origin, region, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueFillImage(cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueFillImage); return is_logged(FN_clEnqueueFillImage) ? logged_clEnqueueFillImage(queue, image, colour, origin, region, wait_count, wait_list, event) : routed_clEnqueueFillImage(queue, image, colour, origin, region, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueFillImage(cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueFillImage]); if (UNLIKELY(!direct)) return indirect_clEnqueueFillImage(queue, image, colour, origin, region, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueFillImage(queue, image, colour, origin, region, wait_count, wait_list, event); }
static cl_int layered_clEnqueueFillImage(cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueFillImage_function real = LOAD(layer_targets[FN_clEnqueueFillImage]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueFillImage, queue))) return real(queue, image, colour, origin, region, wait_count, wait_list, event); route_target = real; return routed_clEnqueueFillImage(queue, image, colour, origin, region, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueMigrateMemObjects(clEnqueueMigrateMemObjects_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMigrateMemObjects, queue)) return real(queue, count, mems, flags, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, flags, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_migration(&enqueue, flags, mem_bytes(enqueue.queue, count, mems)));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(if (flags & CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED) uploads_forget_all());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMigrateMemObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMigrateMemObjects(route_target, queue, count, mems, flags, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMigrateMemObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &count, &mems, &flags, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMigrateMemObjects, queue, values); returned = routed_clEnqueueMigrateMemObjects(queue, count, mems, flags, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueMigrateMemObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueMigrateMemObjects); return is_logged(FN_clEnqueueMigrateMemObjects) ? logged_clEnqueueMigrateMemObjects(queue, count, mems, flags, wait_count, wait_list, event) : routed_clEnqueueMigrateMemObjects(queue, count, mems, flags, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueMigrateMemObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueMigrateMemObjects]); if (UNLIKELY(!direct)) return indirect_clEnqueueMigrateMemObjects(queue, count, mems, flags, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueMigrateMemObjects(queue, count, mems, flags, wait_count, wait_list, event); }
static cl_int layered_clEnqueueMigrateMemObjects(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueMigrateMemObjects_function real = LOAD(layer_targets[FN_clEnqueueMigrateMemObjects]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueMigrateMemObjects, queue))) return real(queue, count, mems, flags, wait_count, wait_list, event); route_target = real; return routed_clEnqueueMigrateMemObjects(queue, count, mems, flags, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueMarkerWithWaitList(clEnqueueMarkerWithWaitList_function real, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMarkerWithWaitList, queue)) return real(queue, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMarkerWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMarkerWithWaitList(route_target, queue, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMarkerWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMarkerWithWaitList, queue, values); returned = routed_clEnqueueMarkerWithWaitList(queue, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueMarkerWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueMarkerWithWaitList); return is_logged(FN_clEnqueueMarkerWithWaitList) ? logged_clEnqueueMarkerWithWaitList(queue, wait_count, wait_list, event) : routed_clEnqueueMarkerWithWaitList(queue, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueMarkerWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueMarkerWithWaitList]); if (UNLIKELY(!direct)) return indirect_clEnqueueMarkerWithWaitList(queue, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueMarkerWithWaitList(queue, wait_count, wait_list, event); }
static cl_int layered_clEnqueueMarkerWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueMarkerWithWaitList_function real = LOAD(layer_targets[FN_clEnqueueMarkerWithWaitList]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueMarkerWithWaitList, queue))) return real(queue, wait_count, wait_list, event); route_target = real; return routed_clEnqueueMarkerWithWaitList(queue, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueBarrierWithWaitList(clEnqueueBarrierWithWaitList_function real, cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueBarrierWithWaitList, queue)) return real(queue, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueBarrierWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueBarrierWithWaitList(route_target, queue, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueBarrierWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueBarrierWithWaitList, queue, values); returned = routed_clEnqueueBarrierWithWaitList(queue, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueBarrierWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueBarrierWithWaitList); return is_logged(FN_clEnqueueBarrierWithWaitList) ? logged_clEnqueueBarrierWithWaitList(queue, wait_count, wait_list, event) : routed_clEnqueueBarrierWithWaitList(queue, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueBarrierWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueBarrierWithWaitList]); if (UNLIKELY(!direct)) return indirect_clEnqueueBarrierWithWaitList(queue, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueBarrierWithWaitList(queue, wait_count, wait_list, event); }
static cl_int layered_clEnqueueBarrierWithWaitList(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueBarrierWithWaitList_function real = LOAD(layer_targets[FN_clEnqueueBarrierWithWaitList]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueBarrierWithWaitList, queue))) return real(queue, wait_count, wait_list, event); route_target = real; return routed_clEnqueueBarrierWithWaitList(queue, wait_count, wait_list, event); }

static NEVER_INLINE void *routed_clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) { return trace_clGetExtensionFunctionAddressForPlatform(route_target, platform, name); }
static COLD void *logged_clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) { void *returned; void *values[] = {&platform, &name, &returned}; struct logged_call call = logged_call_begin(FN_clGetExtensionFunctionAddressForPlatform, NULL, values); returned = routed_clGetExtensionFunctionAddressForPlatform(platform, name); logged_call_end(&call, returned); return returned; }
static COLD void *indirect_clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) { route_target = linked_function(FN_clGetExtensionFunctionAddressForPlatform); return is_logged(FN_clGetExtensionFunctionAddressForPlatform) ? logged_clGetExtensionFunctionAddressForPlatform(platform, name) : routed_clGetExtensionFunctionAddressForPlatform(platform, name); }
EXPORT void *clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) { void *direct = LOAD(direct_functions[FN_clGetExtensionFunctionAddressForPlatform]); if (UNLIKELY(!direct)) return indirect_clGetExtensionFunctionAddressForPlatform(platform, name); route_target = direct; return routed_clGetExtensionFunctionAddressForPlatform(platform, name); }
static void *layered_clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) { clGetExtensionFunctionAddressForPlatform_function real = LOAD(layer_targets[FN_clGetExtensionFunctionAddressForPlatform]); if (LIKELY(writer.open_key == call_key(FN_clGetExtensionFunctionAddressForPlatform, NULL))) return real(platform, name); route_target = real; return routed_clGetExtensionFunctionAddressForPlatform(platform, name); }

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
static COLD cl_mem logged_clCreateFromGLTexture(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &flags, &target, &level, &texture, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateFromGLTexture, context, values); returned = routed_clCreateFromGLTexture(context, flags, target, level, texture, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreateFromGLTexture(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { route_target = linked_function(FN_clCreateFromGLTexture); return is_logged(FN_clCreateFromGLTexture) ? logged_clCreateFromGLTexture(context, flags, target, level, texture, errcode) : routed_clCreateFromGLTexture(context, flags, target, level, texture, errcode); }
EXPORT cl_mem clCreateFromGLTexture(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateFromGLTexture]); if (UNLIKELY(!direct)) return indirect_clCreateFromGLTexture(context, flags, target, level, texture, errcode); route_target = direct; return routed_clCreateFromGLTexture(context, flags, target, level, texture, errcode); }
static cl_mem layered_clCreateFromGLTexture(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode) { clCreateFromGLTexture_function real = LOAD(layer_targets[FN_clCreateFromGLTexture]); if (LIKELY(writer.open_key == call_key(FN_clCreateFromGLTexture, context))) return real(context, flags, target, level, texture, errcode); route_target = real; return routed_clCreateFromGLTexture(context, flags, target, level, texture, errcode); }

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
static COLD cl_mem logged_clCreateFromEGLImageKHR(cl_context context, void *display, void *image, cl_ulong flags, const intptr_t *properties, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &display, &image, &flags, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateFromEGLImageKHR, context, values); returned = routed_clCreateFromEGLImageKHR(context, display, image, flags, properties, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreateFromEGLImageKHR(cl_context context, void *display, void *image, cl_ulong flags, const intptr_t *properties, cl_int *errcode) { route_target = linked_function(FN_clCreateFromEGLImageKHR); return is_logged(FN_clCreateFromEGLImageKHR) ? logged_clCreateFromEGLImageKHR(context, display, image, flags, properties, errcode) : routed_clCreateFromEGLImageKHR(context, display, image, flags, properties, errcode); }
EXPORT cl_mem clCreateFromEGLImageKHR(cl_context context, void *display, void *image, cl_ulong flags, const intptr_t *properties, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateFromEGLImageKHR]); if (UNLIKELY(!direct)) return indirect_clCreateFromEGLImageKHR(context, display, image, flags, properties, errcode); route_target = direct; return routed_clCreateFromEGLImageKHR(context, display, image, flags, properties, errcode); }
static cl_mem layered_clCreateFromEGLImageKHR(cl_context context, void *display, void *image, cl_ulong flags, const intptr_t *properties, cl_int *errcode) { clCreateFromEGLImageKHR_function real = LOAD(layer_targets[FN_clCreateFromEGLImageKHR]); if (LIKELY(writer.open_key == call_key(FN_clCreateFromEGLImageKHR, context))) return real(context, display, image, flags, properties, errcode); route_target = real; return routed_clCreateFromEGLImageKHR(context, display, image, flags, properties, errcode); }

static ALWAYS_INLINE cl_int trace_clEnqueueAcquireEGLObjectsKHR(clEnqueueAcquireEGLObjectsKHR_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueAcquireEGLObjectsKHR, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_all());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueAcquireEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueAcquireEGLObjectsKHR(route_target, queue, count, mems, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueAcquireEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &count, &mems, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueAcquireEGLObjectsKHR, queue, values); returned = routed_clEnqueueAcquireEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueAcquireEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueAcquireEGLObjectsKHR); return is_logged(FN_clEnqueueAcquireEGLObjectsKHR) ? logged_clEnqueueAcquireEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event) : routed_clEnqueueAcquireEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueAcquireEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueAcquireEGLObjectsKHR]); if (UNLIKELY(!direct)) return indirect_clEnqueueAcquireEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueAcquireEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event); }
static cl_int layered_clEnqueueAcquireEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueAcquireEGLObjectsKHR_function real = LOAD(layer_targets[FN_clEnqueueAcquireEGLObjectsKHR]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueAcquireEGLObjectsKHR, queue))) return real(queue, count, mems, wait_count, wait_list, event); route_target = real; return routed_clEnqueueAcquireEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueReleaseEGLObjectsKHR(clEnqueueReleaseEGLObjectsKHR_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReleaseEGLObjectsKHR, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReleaseEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReleaseEGLObjectsKHR(route_target, queue, count, mems, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReleaseEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &count, &mems, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReleaseEGLObjectsKHR, queue, values); returned = routed_clEnqueueReleaseEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueReleaseEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueReleaseEGLObjectsKHR); return is_logged(FN_clEnqueueReleaseEGLObjectsKHR) ? logged_clEnqueueReleaseEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event) : routed_clEnqueueReleaseEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueReleaseEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueReleaseEGLObjectsKHR]); if (UNLIKELY(!direct)) return indirect_clEnqueueReleaseEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueReleaseEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event); }
static cl_int layered_clEnqueueReleaseEGLObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueReleaseEGLObjectsKHR_function real = LOAD(layer_targets[FN_clEnqueueReleaseEGLObjectsKHR]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueReleaseEGLObjectsKHR, queue))) return real(queue, count, mems, wait_count, wait_list, event); route_target = real; return routed_clEnqueueReleaseEGLObjectsKHR(queue, count, mems, wait_count, wait_list, event); }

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
static COLD cl_event logged_clCreateEventFromEGLSyncKHR(cl_context context, void *sync, void *display, cl_int *errcode) { cl_event returned; void *values[] = {&context, &sync, &display, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateEventFromEGLSyncKHR, context, values); returned = routed_clCreateEventFromEGLSyncKHR(context, sync, display, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_event indirect_clCreateEventFromEGLSyncKHR(cl_context context, void *sync, void *display, cl_int *errcode) { route_target = linked_function(FN_clCreateEventFromEGLSyncKHR); return is_logged(FN_clCreateEventFromEGLSyncKHR) ? logged_clCreateEventFromEGLSyncKHR(context, sync, display, errcode) : routed_clCreateEventFromEGLSyncKHR(context, sync, display, errcode); }
EXPORT cl_event clCreateEventFromEGLSyncKHR(cl_context context, void *sync, void *display, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateEventFromEGLSyncKHR]); if (UNLIKELY(!direct)) return indirect_clCreateEventFromEGLSyncKHR(context, sync, display, errcode); route_target = direct; return routed_clCreateEventFromEGLSyncKHR(context, sync, display, errcode); }
static cl_event layered_clCreateEventFromEGLSyncKHR(cl_context context, void *sync, void *display, cl_int *errcode) { clCreateEventFromEGLSyncKHR_function real = LOAD(layer_targets[FN_clCreateEventFromEGLSyncKHR]); if (LIKELY(writer.open_key == call_key(FN_clCreateEventFromEGLSyncKHR, context))) return real(context, sync, display, errcode); route_target = real; return routed_clCreateEventFromEGLSyncKHR(context, sync, display, errcode); }

static NEVER_INLINE cl_command_queue routed_clCreateCommandQueueWithProperties(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { return trace_clCreateCommandQueueWithProperties(route_target, context, device, properties, errcode); }
static COLD cl_command_queue logged_clCreateCommandQueueWithProperties(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { cl_command_queue returned; void *values[] = {&context, &device, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateCommandQueueWithProperties, context, values); returned = routed_clCreateCommandQueueWithProperties(context, device, properties, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_command_queue indirect_clCreateCommandQueueWithProperties(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { route_target = linked_function(FN_clCreateCommandQueueWithProperties); return is_logged(FN_clCreateCommandQueueWithProperties) ? logged_clCreateCommandQueueWithProperties(context, device, properties, errcode) : routed_clCreateCommandQueueWithProperties(context, device, properties, errcode); }
EXPORT cl_command_queue clCreateCommandQueueWithProperties(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateCommandQueueWithProperties]); if (UNLIKELY(!direct)) return indirect_clCreateCommandQueueWithProperties(context, device, properties, errcode); route_target = direct; return routed_clCreateCommandQueueWithProperties(context, device, properties, errcode); }
static cl_command_queue layered_clCreateCommandQueueWithProperties(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { clCreateCommandQueueWithProperties_function real = LOAD(layer_targets[FN_clCreateCommandQueueWithProperties]); if (LIKELY(writer.open_key == call_key(FN_clCreateCommandQueueWithProperties, context))) return real(context, device, properties, errcode); route_target = real; return routed_clCreateCommandQueueWithProperties(context, device, properties, errcode); }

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
static COLD cl_mem logged_clCreatePipe(cl_context context, cl_ulong flags, cl_uint packet_bytes, cl_uint packets, const intptr_t *properties, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &flags, &packet_bytes, &packets, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreatePipe, context, values); returned = routed_clCreatePipe(context, flags, packet_bytes, packets, properties, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreatePipe(cl_context context, cl_ulong flags, cl_uint packet_bytes, cl_uint packets, const intptr_t *properties, cl_int *errcode) { route_target = linked_function(FN_clCreatePipe); return is_logged(FN_clCreatePipe) ? logged_clCreatePipe(context, flags, packet_bytes, packets, properties, errcode) : routed_clCreatePipe(context, flags, packet_bytes, packets, properties, errcode); }
EXPORT cl_mem clCreatePipe(cl_context context, cl_ulong flags, cl_uint packet_bytes, cl_uint packets, const intptr_t *properties, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreatePipe]); if (UNLIKELY(!direct)) return indirect_clCreatePipe(context, flags, packet_bytes, packets, properties, errcode); route_target = direct; return routed_clCreatePipe(context, flags, packet_bytes, packets, properties, errcode); }
static cl_mem layered_clCreatePipe(cl_context context, cl_ulong flags, cl_uint packet_bytes, cl_uint packets, const intptr_t *properties, cl_int *errcode) { clCreatePipe_function real = LOAD(layer_targets[FN_clCreatePipe]); if (LIKELY(writer.open_key == call_key(FN_clCreatePipe, context))) return real(context, flags, packet_bytes, packets, properties, errcode); route_target = real; return routed_clCreatePipe(context, flags, packet_bytes, packets, properties, errcode); }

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
static COLD cl_int logged_clGetPipeInfo(cl_mem pipe, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&pipe, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetPipeInfo, pipe, values); returned = routed_clGetPipeInfo(pipe, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetPipeInfo(cl_mem pipe, cl_uint name, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetPipeInfo); return is_logged(FN_clGetPipeInfo) ? logged_clGetPipeInfo(pipe, name, size, value, size_ret) : routed_clGetPipeInfo(pipe, name, size, value, size_ret); }
EXPORT cl_int clGetPipeInfo(cl_mem pipe, cl_uint name, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetPipeInfo]); if (UNLIKELY(!direct)) return indirect_clGetPipeInfo(pipe, name, size, value, size_ret); route_target = direct; return routed_clGetPipeInfo(pipe, name, size, value, size_ret); }
static cl_int layered_clGetPipeInfo(cl_mem pipe, cl_uint name, size_t size, void *value, size_t *size_ret) { clGetPipeInfo_function real = LOAD(layer_targets[FN_clGetPipeInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetPipeInfo, pipe))) return real(pipe, name, size, value, size_ret); route_target = real; return routed_clGetPipeInfo(pipe, name, size, value, size_ret); }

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
static COLD void *logged_clSVMAlloc(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) { void *returned; void *values[] = {&context, &flags, &bytes, &alignment, &returned}; struct logged_call call = logged_call_begin(FN_clSVMAlloc, context, values); returned = routed_clSVMAlloc(context, flags, bytes, alignment); logged_call_end(&call, returned); return returned; }
static COLD void *indirect_clSVMAlloc(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) { route_target = linked_function(FN_clSVMAlloc); return is_logged(FN_clSVMAlloc) ? logged_clSVMAlloc(context, flags, bytes, alignment) : routed_clSVMAlloc(context, flags, bytes, alignment); }
EXPORT void *clSVMAlloc(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) { void *direct = LOAD(direct_functions[FN_clSVMAlloc]); if (UNLIKELY(!direct)) return indirect_clSVMAlloc(context, flags, bytes, alignment); route_target = direct; return routed_clSVMAlloc(context, flags, bytes, alignment); }
static void *layered_clSVMAlloc(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment) { clSVMAlloc_function real = LOAD(layer_targets[FN_clSVMAlloc]); if (LIKELY(writer.open_key == call_key(FN_clSVMAlloc, context))) return real(context, flags, bytes, alignment); route_target = real; return routed_clSVMAlloc(context, flags, bytes, alignment); }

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
static COLD void logged_clSVMFree(cl_context context, void *address) { void *values[] = {&context, &address}; struct logged_call call = logged_call_begin(FN_clSVMFree, context, values); routed_clSVMFree(context, address); logged_call_end(&call, true); }
static COLD void indirect_clSVMFree(cl_context context, void *address) { route_target = linked_function(FN_clSVMFree); is_logged(FN_clSVMFree) ? logged_clSVMFree(context, address) : routed_clSVMFree(context, address); }
EXPORT void clSVMFree(cl_context context, void *address) { void *direct = LOAD(direct_functions[FN_clSVMFree]); if (UNLIKELY(!direct)) return indirect_clSVMFree(context, address); route_target = direct; routed_clSVMFree(context, address); }
static void layered_clSVMFree(cl_context context, void *address) { clSVMFree_function real = LOAD(layer_targets[FN_clSVMFree]); if (LIKELY(writer.open_key == call_key(FN_clSVMFree, context))) return real(context, address); route_target = real; routed_clSVMFree(context, address); }

static NEVER_INLINE cl_int routed_clEnqueueSVMFree(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSVMFree(route_target, queue, count, addresses, notify, user, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMFree(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &count, &addresses, &notify, &user, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMFree, queue, values); returned = routed_clEnqueueSVMFree(queue, count, addresses, notify, user, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueSVMFree(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueSVMFree); return is_logged(FN_clEnqueueSVMFree) ? logged_clEnqueueSVMFree(queue, count, addresses, notify, user, wait_count, wait_list, event) : routed_clEnqueueSVMFree(queue, count, addresses, notify, user, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueSVMFree(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueSVMFree]); if (UNLIKELY(!direct)) return indirect_clEnqueueSVMFree(queue, count, addresses, notify, user, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueSVMFree(queue, count, addresses, notify, user, wait_count, wait_list, event); }
static cl_int layered_clEnqueueSVMFree(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMFree_function real = LOAD(layer_targets[FN_clEnqueueSVMFree]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMFree, queue))) return real(queue, count, addresses, notify, user, wait_count, wait_list, event); route_target = real; return routed_clEnqueueSVMFree(queue, count, addresses, notify, user, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMemcpy(clEnqueueSVMMemcpy_function real, cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMemcpy, queue)) return real(queue, blocking, to, from, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, blocking, to, from, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, allocation_direction(to, from), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_copy(&enqueue.call, to, watched_copy(from, bytes, blocking)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMemcpy(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSVMMemcpy(route_target, queue, blocking, to, from, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMMemcpy(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &blocking, &to, &from, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMMemcpy, queue, values); returned = routed_clEnqueueSVMMemcpy(queue, blocking, to, from, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueSVMMemcpy(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueSVMMemcpy); return is_logged(FN_clEnqueueSVMMemcpy) ? logged_clEnqueueSVMMemcpy(queue, blocking, to, from, bytes, wait_count, wait_list, event) : routed_clEnqueueSVMMemcpy(queue, blocking, to, from, bytes, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueSVMMemcpy(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueSVMMemcpy]); if (UNLIKELY(!direct)) return indirect_clEnqueueSVMMemcpy(queue, blocking, to, from, bytes, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueSVMMemcpy(queue, blocking, to, from, bytes, wait_count, wait_list, event); }
static cl_int layered_clEnqueueSVMMemcpy(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMemcpy_function real = LOAD(layer_targets[FN_clEnqueueSVMMemcpy]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMMemcpy, queue))) return real(queue, blocking, to, from, bytes, wait_count, wait_list, event); route_target = real; return routed_clEnqueueSVMMemcpy(queue, blocking, to, from, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMemFill(clEnqueueSVMMemFill_function real, cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMemFill, queue)) return real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_FILL, bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_address(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMemFill(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSVMMemFill(route_target, queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMMemFill(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &to, &pattern, &pattern_bytes, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMMemFill, queue, values); returned = routed_clEnqueueSVMMemFill(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueSVMMemFill(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueSVMMemFill); return is_logged(FN_clEnqueueSVMMemFill) ? logged_clEnqueueSVMMemFill(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event) : routed_clEnqueueSVMMemFill(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueSVMMemFill(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueSVMMemFill]); if (UNLIKELY(!direct)) return indirect_clEnqueueSVMMemFill(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueSVMMemFill(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); }
static cl_int layered_clEnqueueSVMMemFill(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMemFill_function real = LOAD(layer_targets[FN_clEnqueueSVMMemFill]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMMemFill, queue))) return real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); route_target = real; return routed_clEnqueueSVMMemFill(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMap(clEnqueueSVMMap_function real, cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMap, queue)) return real(queue, blocking, flags, address, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, blocking, flags, address, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_map(&enqueue, address, flags, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMap(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSVMMap(route_target, queue, blocking, flags, address, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMMap(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &blocking, &flags, &address, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMMap, queue, values); returned = routed_clEnqueueSVMMap(queue, blocking, flags, address, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueSVMMap(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueSVMMap); return is_logged(FN_clEnqueueSVMMap) ? logged_clEnqueueSVMMap(queue, blocking, flags, address, bytes, wait_count, wait_list, event) : routed_clEnqueueSVMMap(queue, blocking, flags, address, bytes, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueSVMMap(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueSVMMap]); if (UNLIKELY(!direct)) return indirect_clEnqueueSVMMap(queue, blocking, flags, address, bytes, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueSVMMap(queue, blocking, flags, address, bytes, wait_count, wait_list, event); }
static cl_int layered_clEnqueueSVMMap(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMap_function real = LOAD(layer_targets[FN_clEnqueueSVMMap]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMMap, queue))) return real(queue, blocking, flags, address, bytes, wait_count, wait_list, event); route_target = real; return routed_clEnqueueSVMMap(queue, blocking, flags, address, bytes, wait_count, wait_list, event); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMUnmap(clEnqueueSVMUnmap_function real, cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMUnmap, queue)) return real(queue, address, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, address, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_unmap(&enqueue, address));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMUnmap(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSVMUnmap(route_target, queue, address, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMUnmap(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &address, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMUnmap, queue, values); returned = routed_clEnqueueSVMUnmap(queue, address, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueSVMUnmap(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueSVMUnmap); return is_logged(FN_clEnqueueSVMUnmap) ? logged_clEnqueueSVMUnmap(queue, address, wait_count, wait_list, event) : routed_clEnqueueSVMUnmap(queue, address, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueSVMUnmap(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueSVMUnmap]); if (UNLIKELY(!direct)) return indirect_clEnqueueSVMUnmap(queue, address, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueSVMUnmap(queue, address, wait_count, wait_list, event); }
static cl_int layered_clEnqueueSVMUnmap(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMUnmap_function real = LOAD(layer_targets[FN_clEnqueueSVMUnmap]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMUnmap, queue))) return real(queue, address, wait_count, wait_list, event); route_target = real; return routed_clEnqueueSVMUnmap(queue, address, wait_count, wait_list, event); }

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
static COLD cl_sampler logged_clCreateSamplerWithProperties(cl_context context, const cl_ulong *properties, cl_int *errcode) { cl_sampler returned; void *values[] = {&context, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateSamplerWithProperties, context, values); returned = routed_clCreateSamplerWithProperties(context, properties, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_sampler indirect_clCreateSamplerWithProperties(cl_context context, const cl_ulong *properties, cl_int *errcode) { route_target = linked_function(FN_clCreateSamplerWithProperties); return is_logged(FN_clCreateSamplerWithProperties) ? logged_clCreateSamplerWithProperties(context, properties, errcode) : routed_clCreateSamplerWithProperties(context, properties, errcode); }
EXPORT cl_sampler clCreateSamplerWithProperties(cl_context context, const cl_ulong *properties, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateSamplerWithProperties]); if (UNLIKELY(!direct)) return indirect_clCreateSamplerWithProperties(context, properties, errcode); route_target = direct; return routed_clCreateSamplerWithProperties(context, properties, errcode); }
static cl_sampler layered_clCreateSamplerWithProperties(cl_context context, const cl_ulong *properties, cl_int *errcode) { clCreateSamplerWithProperties_function real = LOAD(layer_targets[FN_clCreateSamplerWithProperties]); if (LIKELY(writer.open_key == call_key(FN_clCreateSamplerWithProperties, context))) return real(context, properties, errcode); route_target = real; return routed_clCreateSamplerWithProperties(context, properties, errcode); }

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
static COLD cl_int logged_clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint index, const void *value) { cl_int returned; void *values[] = {&kernel, &index, &value, &returned}; struct logged_call call = logged_call_begin(FN_clSetKernelArgSVMPointer, kernel, values); returned = routed_clSetKernelArgSVMPointer(kernel, index, value); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint index, const void *value) { route_target = linked_function(FN_clSetKernelArgSVMPointer); return is_logged(FN_clSetKernelArgSVMPointer) ? logged_clSetKernelArgSVMPointer(kernel, index, value) : routed_clSetKernelArgSVMPointer(kernel, index, value); }
EXPORT cl_int clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint index, const void *value) { void *direct = LOAD(direct_functions[FN_clSetKernelArgSVMPointer]); if (UNLIKELY(!direct)) return indirect_clSetKernelArgSVMPointer(kernel, index, value); route_target = direct; return routed_clSetKernelArgSVMPointer(kernel, index, value); }
static cl_int layered_clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint index, const void *value) { clSetKernelArgSVMPointer_function real = LOAD(layer_targets[FN_clSetKernelArgSVMPointer]); if (LIKELY(writer.open_key == call_key(FN_clSetKernelArgSVMPointer, kernel))) return real(kernel, index, value); route_target = real; return routed_clSetKernelArgSVMPointer(kernel, index, value); }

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
static COLD cl_int logged_clSetKernelExecInfo(cl_kernel kernel, cl_uint name, size_t size, const void *value) { cl_int returned; void *values[] = {&kernel, &name, &size, &value, &returned}; struct logged_call call = logged_call_begin(FN_clSetKernelExecInfo, kernel, values); returned = routed_clSetKernelExecInfo(kernel, name, size, value); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clSetKernelExecInfo(cl_kernel kernel, cl_uint name, size_t size, const void *value) { route_target = linked_function(FN_clSetKernelExecInfo); return is_logged(FN_clSetKernelExecInfo) ? logged_clSetKernelExecInfo(kernel, name, size, value) : routed_clSetKernelExecInfo(kernel, name, size, value); }
EXPORT cl_int clSetKernelExecInfo(cl_kernel kernel, cl_uint name, size_t size, const void *value) { void *direct = LOAD(direct_functions[FN_clSetKernelExecInfo]); if (UNLIKELY(!direct)) return indirect_clSetKernelExecInfo(kernel, name, size, value); route_target = direct; return routed_clSetKernelExecInfo(kernel, name, size, value); }
static cl_int layered_clSetKernelExecInfo(cl_kernel kernel, cl_uint name, size_t size, const void *value) { clSetKernelExecInfo_function real = LOAD(layer_targets[FN_clSetKernelExecInfo]); if (LIKELY(writer.open_key == call_key(FN_clSetKernelExecInfo, kernel))) return real(kernel, name, size, value); route_target = real; return routed_clSetKernelExecInfo(kernel, name, size, value); }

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
static COLD cl_int logged_clGetKernelSubGroupInfoKHR(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&kernel, &device, &name, &input_size, &input, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelSubGroupInfoKHR, kernel, values); returned = routed_clGetKernelSubGroupInfoKHR(kernel, device, name, input_size, input, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetKernelSubGroupInfoKHR(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetKernelSubGroupInfoKHR); return is_logged(FN_clGetKernelSubGroupInfoKHR) ? logged_clGetKernelSubGroupInfoKHR(kernel, device, name, input_size, input, size, value, size_ret) : routed_clGetKernelSubGroupInfoKHR(kernel, device, name, input_size, input, size, value, size_ret); }
EXPORT cl_int clGetKernelSubGroupInfoKHR(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetKernelSubGroupInfoKHR]); if (UNLIKELY(!direct)) return indirect_clGetKernelSubGroupInfoKHR(kernel, device, name, input_size, input, size, value, size_ret); route_target = direct; return routed_clGetKernelSubGroupInfoKHR(kernel, device, name, input_size, input, size, value, size_ret); }
static cl_int layered_clGetKernelSubGroupInfoKHR(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { clGetKernelSubGroupInfoKHR_function real = LOAD(layer_targets[FN_clGetKernelSubGroupInfoKHR]); if (LIKELY(writer.open_key == call_key(FN_clGetKernelSubGroupInfoKHR, kernel))) return real(kernel, device, name, input_size, input, size, value, size_ret); route_target = real; return routed_clGetKernelSubGroupInfoKHR(kernel, device, name, input_size, input, size, value, size_ret); }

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
static COLD cl_kernel logged_clCloneKernel(cl_kernel kernel, cl_int *errcode) { cl_kernel returned; void *values[] = {&kernel, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCloneKernel, kernel, values); returned = routed_clCloneKernel(kernel, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_kernel indirect_clCloneKernel(cl_kernel kernel, cl_int *errcode) { route_target = linked_function(FN_clCloneKernel); return is_logged(FN_clCloneKernel) ? logged_clCloneKernel(kernel, errcode) : routed_clCloneKernel(kernel, errcode); }
EXPORT cl_kernel clCloneKernel(cl_kernel kernel, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCloneKernel]); if (UNLIKELY(!direct)) return indirect_clCloneKernel(kernel, errcode); route_target = direct; return routed_clCloneKernel(kernel, errcode); }
static cl_kernel layered_clCloneKernel(cl_kernel kernel, cl_int *errcode) { clCloneKernel_function real = LOAD(layer_targets[FN_clCloneKernel]); if (LIKELY(writer.open_key == call_key(FN_clCloneKernel, kernel))) return real(kernel, errcode); route_target = real; return routed_clCloneKernel(kernel, errcode); }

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
static COLD cl_program logged_clCreateProgramWithIL(cl_context context, const void *code, size_t size, cl_int *errcode) { cl_program returned; void *values[] = {&context, &code, &size, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateProgramWithIL, context, values); returned = routed_clCreateProgramWithIL(context, code, size, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_program indirect_clCreateProgramWithIL(cl_context context, const void *code, size_t size, cl_int *errcode) { route_target = linked_function(FN_clCreateProgramWithIL); return is_logged(FN_clCreateProgramWithIL) ? logged_clCreateProgramWithIL(context, code, size, errcode) : routed_clCreateProgramWithIL(context, code, size, errcode); }
EXPORT cl_program clCreateProgramWithIL(cl_context context, const void *code, size_t size, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateProgramWithIL]); if (UNLIKELY(!direct)) return indirect_clCreateProgramWithIL(context, code, size, errcode); route_target = direct; return routed_clCreateProgramWithIL(context, code, size, errcode); }
static cl_program layered_clCreateProgramWithIL(cl_context context, const void *code, size_t size, cl_int *errcode) { clCreateProgramWithIL_function real = LOAD(layer_targets[FN_clCreateProgramWithIL]); if (LIKELY(writer.open_key == call_key(FN_clCreateProgramWithIL, context))) return real(context, code, size, errcode); route_target = real; return routed_clCreateProgramWithIL(context, code, size, errcode); }

static ALWAYS_INLINE cl_int trace_clEnqueueSVMMigrateMem(clEnqueueSVMMigrateMem_function real, cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSVMMigrateMem, queue)) return real(queue, count, addresses, sizes, flags, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, addresses, sizes, flags, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_migration(&enqueue, flags, svm_bytes(count, addresses, sizes)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSVMMigrateMem(cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSVMMigrateMem(route_target, queue, count, addresses, sizes, flags, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSVMMigrateMem(cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &count, &addresses, &sizes, &flags, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSVMMigrateMem, queue, values); returned = routed_clEnqueueSVMMigrateMem(queue, count, addresses, sizes, flags, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clEnqueueSVMMigrateMem(cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { route_target = linked_function(FN_clEnqueueSVMMigrateMem); return is_logged(FN_clEnqueueSVMMigrateMem) ? logged_clEnqueueSVMMigrateMem(queue, count, addresses, sizes, flags, wait_count, wait_list, event) : routed_clEnqueueSVMMigrateMem(queue, count, addresses, sizes, flags, wait_count, wait_list, event); }
EXPORT cl_int clEnqueueSVMMigrateMem(cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { void *direct = LOAD(direct_functions[FN_clEnqueueSVMMigrateMem]); if (UNLIKELY(!direct)) return indirect_clEnqueueSVMMigrateMem(queue, count, addresses, sizes, flags, wait_count, wait_list, event); route_target = direct; return routed_clEnqueueSVMMigrateMem(queue, count, addresses, sizes, flags, wait_count, wait_list, event); }
static cl_int layered_clEnqueueSVMMigrateMem(cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { clEnqueueSVMMigrateMem_function real = LOAD(layer_targets[FN_clEnqueueSVMMigrateMem]); if (LIKELY(writer.open_key == call_key(FN_clEnqueueSVMMigrateMem, queue))) return real(queue, count, addresses, sizes, flags, wait_count, wait_list, event); route_target = real; return routed_clEnqueueSVMMigrateMem(queue, count, addresses, sizes, flags, wait_count, wait_list, event); }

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
static COLD cl_int logged_clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns) { cl_int returned; void *values[] = {&device, &device_ns, &host_ns, &returned}; struct logged_call call = logged_call_begin(FN_clGetDeviceAndHostTimer, device, values); returned = routed_clGetDeviceAndHostTimer(device, device_ns, host_ns); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns) { route_target = linked_function(FN_clGetDeviceAndHostTimer); return is_logged(FN_clGetDeviceAndHostTimer) ? logged_clGetDeviceAndHostTimer(device, device_ns, host_ns) : routed_clGetDeviceAndHostTimer(device, device_ns, host_ns); }
EXPORT cl_int clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns) { void *direct = LOAD(direct_functions[FN_clGetDeviceAndHostTimer]); if (UNLIKELY(!direct)) return indirect_clGetDeviceAndHostTimer(device, device_ns, host_ns); route_target = direct; return routed_clGetDeviceAndHostTimer(device, device_ns, host_ns); }
static cl_int layered_clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns) { clGetDeviceAndHostTimer_function real = LOAD(layer_targets[FN_clGetDeviceAndHostTimer]); if (LIKELY(writer.open_key == call_key(FN_clGetDeviceAndHostTimer, device))) return real(device, device_ns, host_ns); route_target = real; return routed_clGetDeviceAndHostTimer(device, device_ns, host_ns); }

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
static COLD cl_int logged_clGetHostTimer(cl_device_id device, cl_ulong *host_ns) { cl_int returned; void *values[] = {&device, &host_ns, &returned}; struct logged_call call = logged_call_begin(FN_clGetHostTimer, device, values); returned = routed_clGetHostTimer(device, host_ns); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetHostTimer(cl_device_id device, cl_ulong *host_ns) { route_target = linked_function(FN_clGetHostTimer); return is_logged(FN_clGetHostTimer) ? logged_clGetHostTimer(device, host_ns) : routed_clGetHostTimer(device, host_ns); }
EXPORT cl_int clGetHostTimer(cl_device_id device, cl_ulong *host_ns) { void *direct = LOAD(direct_functions[FN_clGetHostTimer]); if (UNLIKELY(!direct)) return indirect_clGetHostTimer(device, host_ns); route_target = direct; return routed_clGetHostTimer(device, host_ns); }
static cl_int layered_clGetHostTimer(cl_device_id device, cl_ulong *host_ns) { clGetHostTimer_function real = LOAD(layer_targets[FN_clGetHostTimer]); if (LIKELY(writer.open_key == call_key(FN_clGetHostTimer, device))) return real(device, host_ns); route_target = real; return routed_clGetHostTimer(device, host_ns); }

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
static COLD cl_int logged_clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&kernel, &device, &name, &input_size, &input, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelSubGroupInfo, kernel, values); returned = routed_clGetKernelSubGroupInfo(kernel, device, name, input_size, input, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { route_target = linked_function(FN_clGetKernelSubGroupInfo); return is_logged(FN_clGetKernelSubGroupInfo) ? logged_clGetKernelSubGroupInfo(kernel, device, name, input_size, input, size, value, size_ret) : routed_clGetKernelSubGroupInfo(kernel, device, name, input_size, input, size, value, size_ret); }
EXPORT cl_int clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { void *direct = LOAD(direct_functions[FN_clGetKernelSubGroupInfo]); if (UNLIKELY(!direct)) return indirect_clGetKernelSubGroupInfo(kernel, device, name, input_size, input, size, value, size_ret); route_target = direct; return routed_clGetKernelSubGroupInfo(kernel, device, name, input_size, input, size, value, size_ret); }
static cl_int layered_clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret) { clGetKernelSubGroupInfo_function real = LOAD(layer_targets[FN_clGetKernelSubGroupInfo]); if (LIKELY(writer.open_key == call_key(FN_clGetKernelSubGroupInfo, kernel))) return real(kernel, device, name, input_size, input, size, value, size_ret); route_target = real; return routed_clGetKernelSubGroupInfo(kernel, device, name, input_size, input, size, value, size_ret); }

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
static COLD cl_int logged_clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device, cl_command_queue queue) { cl_int returned; void *values[] = {&context, &device, &queue, &returned}; struct logged_call call = logged_call_begin(FN_clSetDefaultDeviceCommandQueue, context, values); returned = routed_clSetDefaultDeviceCommandQueue(context, device, queue); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device, cl_command_queue queue) { route_target = linked_function(FN_clSetDefaultDeviceCommandQueue); return is_logged(FN_clSetDefaultDeviceCommandQueue) ? logged_clSetDefaultDeviceCommandQueue(context, device, queue) : routed_clSetDefaultDeviceCommandQueue(context, device, queue); }
EXPORT cl_int clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device, cl_command_queue queue) { void *direct = LOAD(direct_functions[FN_clSetDefaultDeviceCommandQueue]); if (UNLIKELY(!direct)) return indirect_clSetDefaultDeviceCommandQueue(context, device, queue); route_target = direct; return routed_clSetDefaultDeviceCommandQueue(context, device, queue); }
static cl_int layered_clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device, cl_command_queue queue) { clSetDefaultDeviceCommandQueue_function real = LOAD(layer_targets[FN_clSetDefaultDeviceCommandQueue]); if (LIKELY(writer.open_key == call_key(FN_clSetDefaultDeviceCommandQueue, context))) return real(context, device, queue); route_target = real; return routed_clSetDefaultDeviceCommandQueue(context, device, queue); }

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
static COLD cl_int logged_clSetProgramReleaseCallback(cl_program program, program_notify notify, void *user) { cl_int returned; void *values[] = {&program, &notify, &user, &returned}; struct logged_call call = logged_call_begin(FN_clSetProgramReleaseCallback, program, values); returned = routed_clSetProgramReleaseCallback(program, notify, user); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clSetProgramReleaseCallback(cl_program program, program_notify notify, void *user) { route_target = linked_function(FN_clSetProgramReleaseCallback); return is_logged(FN_clSetProgramReleaseCallback) ? logged_clSetProgramReleaseCallback(program, notify, user) : routed_clSetProgramReleaseCallback(program, notify, user); }
EXPORT cl_int clSetProgramReleaseCallback(cl_program program, program_notify notify, void *user) { void *direct = LOAD(direct_functions[FN_clSetProgramReleaseCallback]); if (UNLIKELY(!direct)) return indirect_clSetProgramReleaseCallback(program, notify, user); route_target = direct; return routed_clSetProgramReleaseCallback(program, notify, user); }
static cl_int layered_clSetProgramReleaseCallback(cl_program program, program_notify notify, void *user) { clSetProgramReleaseCallback_function real = LOAD(layer_targets[FN_clSetProgramReleaseCallback]); if (LIKELY(writer.open_key == call_key(FN_clSetProgramReleaseCallback, program))) return real(program, notify, user); route_target = real; return routed_clSetProgramReleaseCallback(program, notify, user); }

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
static COLD cl_int logged_clSetProgramSpecializationConstant(cl_program program, cl_uint id, size_t size, const void *value) { cl_int returned; void *values[] = {&program, &id, &size, &value, &returned}; struct logged_call call = logged_call_begin(FN_clSetProgramSpecializationConstant, program, values); returned = routed_clSetProgramSpecializationConstant(program, id, size, value); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clSetProgramSpecializationConstant(cl_program program, cl_uint id, size_t size, const void *value) { route_target = linked_function(FN_clSetProgramSpecializationConstant); return is_logged(FN_clSetProgramSpecializationConstant) ? logged_clSetProgramSpecializationConstant(program, id, size, value) : routed_clSetProgramSpecializationConstant(program, id, size, value); }
EXPORT cl_int clSetProgramSpecializationConstant(cl_program program, cl_uint id, size_t size, const void *value) { void *direct = LOAD(direct_functions[FN_clSetProgramSpecializationConstant]); if (UNLIKELY(!direct)) return indirect_clSetProgramSpecializationConstant(program, id, size, value); route_target = direct; return routed_clSetProgramSpecializationConstant(program, id, size, value); }
static cl_int layered_clSetProgramSpecializationConstant(cl_program program, cl_uint id, size_t size, const void *value) { clSetProgramSpecializationConstant_function real = LOAD(layer_targets[FN_clSetProgramSpecializationConstant]); if (LIKELY(writer.open_key == call_key(FN_clSetProgramSpecializationConstant, program))) return real(program, id, size, value); route_target = real; return routed_clSetProgramSpecializationConstant(program, id, size, value); }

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
static COLD cl_mem logged_clCreateBufferWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &properties, &flags, &bytes, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateBufferWithProperties, context, values); returned = routed_clCreateBufferWithProperties(context, properties, flags, bytes, host, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreateBufferWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { route_target = linked_function(FN_clCreateBufferWithProperties); return is_logged(FN_clCreateBufferWithProperties) ? logged_clCreateBufferWithProperties(context, properties, flags, bytes, host, errcode) : routed_clCreateBufferWithProperties(context, properties, flags, bytes, host, errcode); }
EXPORT cl_mem clCreateBufferWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateBufferWithProperties]); if (UNLIKELY(!direct)) return indirect_clCreateBufferWithProperties(context, properties, flags, bytes, host, errcode); route_target = direct; return routed_clCreateBufferWithProperties(context, properties, flags, bytes, host, errcode); }
static cl_mem layered_clCreateBufferWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { clCreateBufferWithProperties_function real = LOAD(layer_targets[FN_clCreateBufferWithProperties]); if (LIKELY(writer.open_key == call_key(FN_clCreateBufferWithProperties, context))) return real(context, properties, flags, bytes, host, errcode); route_target = real; return routed_clCreateBufferWithProperties(context, properties, flags, bytes, host, errcode); }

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
static COLD cl_mem logged_clCreateImageWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &properties, &flags, &format, &description, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateImageWithProperties, context, values); returned = routed_clCreateImageWithProperties(context, properties, flags, format, description, host, errcode); logged_call_end(&call, returned); return returned; }
static COLD cl_mem indirect_clCreateImageWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { route_target = linked_function(FN_clCreateImageWithProperties); return is_logged(FN_clCreateImageWithProperties) ? logged_clCreateImageWithProperties(context, properties, flags, format, description, host, errcode) : routed_clCreateImageWithProperties(context, properties, flags, format, description, host, errcode); }
EXPORT cl_mem clCreateImageWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { void *direct = LOAD(direct_functions[FN_clCreateImageWithProperties]); if (UNLIKELY(!direct)) return indirect_clCreateImageWithProperties(context, properties, flags, format, description, host, errcode); route_target = direct; return routed_clCreateImageWithProperties(context, properties, flags, format, description, host, errcode); }
static cl_mem layered_clCreateImageWithProperties(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode) { clCreateImageWithProperties_function real = LOAD(layer_targets[FN_clCreateImageWithProperties]); if (LIKELY(writer.open_key == call_key(FN_clCreateImageWithProperties, context))) return real(context, properties, flags, format, description, host, errcode); route_target = real; return routed_clCreateImageWithProperties(context, properties, flags, format, description, host, errcode); }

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
static COLD cl_int logged_clSetContextDestructorCallback(cl_context context, context_destructor notify, void *user) { cl_int returned; void *values[] = {&context, &notify, &user, &returned}; struct logged_call call = logged_call_begin(FN_clSetContextDestructorCallback, context, values); returned = routed_clSetContextDestructorCallback(context, notify, user); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clSetContextDestructorCallback(cl_context context, context_destructor notify, void *user) { route_target = linked_function(FN_clSetContextDestructorCallback); return is_logged(FN_clSetContextDestructorCallback) ? logged_clSetContextDestructorCallback(context, notify, user) : routed_clSetContextDestructorCallback(context, notify, user); }
EXPORT cl_int clSetContextDestructorCallback(cl_context context, context_destructor notify, void *user) { void *direct = LOAD(direct_functions[FN_clSetContextDestructorCallback]); if (UNLIKELY(!direct)) return indirect_clSetContextDestructorCallback(context, notify, user); route_target = direct; return routed_clSetContextDestructorCallback(context, notify, user); }
static cl_int layered_clSetContextDestructorCallback(cl_context context, context_destructor notify, void *user) { clSetContextDestructorCallback_function real = LOAD(layer_targets[FN_clSetContextDestructorCallback]); if (LIKELY(writer.open_key == call_key(FN_clSetContextDestructorCallback, context))) return real(context, notify, user); route_target = real; return routed_clSetContextDestructorCallback(context, notify, user); }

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
static COLD cl_int logged_clGetKernelSuggestedLocalWorkSize(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) { cl_int returned; void *values[] = {&queue, &kernel, &dimensions, &offset, &global, &local, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelSuggestedLocalWorkSize, queue, values); returned = routed_clGetKernelSuggestedLocalWorkSize(queue, kernel, dimensions, offset, global, local); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
static COLD cl_int indirect_clGetKernelSuggestedLocalWorkSize(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) { route_target = linked_function(FN_clGetKernelSuggestedLocalWorkSize); return is_logged(FN_clGetKernelSuggestedLocalWorkSize) ? logged_clGetKernelSuggestedLocalWorkSize(queue, kernel, dimensions, offset, global, local) : routed_clGetKernelSuggestedLocalWorkSize(queue, kernel, dimensions, offset, global, local); }
EXPORT cl_int clGetKernelSuggestedLocalWorkSize(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) { void *direct = LOAD(direct_functions[FN_clGetKernelSuggestedLocalWorkSize]); if (UNLIKELY(!direct)) return indirect_clGetKernelSuggestedLocalWorkSize(queue, kernel, dimensions, offset, global, local); route_target = direct; return routed_clGetKernelSuggestedLocalWorkSize(queue, kernel, dimensions, offset, global, local); }
static cl_int layered_clGetKernelSuggestedLocalWorkSize(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) { clGetKernelSuggestedLocalWorkSize_function real = LOAD(layer_targets[FN_clGetKernelSuggestedLocalWorkSize]); if (LIKELY(writer.open_key == call_key(FN_clGetKernelSuggestedLocalWorkSize, queue))) return real(queue, kernel, dimensions, offset, global, local); route_target = real; return routed_clGetKernelSuggestedLocalWorkSize(queue, kernel, dimensions, offset, global, local); }

static NEVER_INLINE cl_command_buffer_khr routed_clCreateCommandBufferKHR(cl_uint count, const cl_command_queue *queues, const cl_ulong *properties, cl_int *errcode) { return trace_clCreateCommandBufferKHR(route_target, count, queues, properties, errcode); }
static COLD cl_command_buffer_khr logged_clCreateCommandBufferKHR(cl_uint count, const cl_command_queue *queues, const cl_ulong *properties, cl_int *errcode) { cl_command_buffer_khr returned; void *values[] = {&count, &queues, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateCommandBufferKHR, NULL, values); returned = routed_clCreateCommandBufferKHR(count, queues, properties, errcode); logged_call_end(&call, returned); return returned; }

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
static COLD cl_int logged_clFinalizeCommandBufferKHR(cl_command_buffer_khr buffer) { cl_int returned; void *values[] = {&buffer, &returned}; struct logged_call call = logged_call_begin(FN_clFinalizeCommandBufferKHR, buffer, values); returned = routed_clFinalizeCommandBufferKHR(buffer); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clRetainCommandBufferKHR(cl_command_buffer_khr buffer) { cl_int returned; void *values[] = {&buffer, &returned}; struct logged_call call = logged_call_begin(FN_clRetainCommandBufferKHR, buffer, values); returned = routed_clRetainCommandBufferKHR(buffer); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clReleaseCommandBufferKHR(cl_command_buffer_khr buffer) { cl_int returned; void *values[] = {&buffer, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseCommandBufferKHR, buffer, values); returned = routed_clReleaseCommandBufferKHR(buffer); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static NEVER_INLINE cl_int routed_clEnqueueCommandBufferKHR(cl_uint count, cl_command_queue *queues, cl_command_buffer_khr buffer, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueCommandBufferKHR(route_target, count, queues, buffer, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueCommandBufferKHR(cl_uint count, cl_command_queue *queues, cl_command_buffer_khr buffer, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&count, &queues, &buffer, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueCommandBufferKHR, buffer, values); returned = routed_clEnqueueCommandBufferKHR(count, queues, buffer, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clGetCommandBufferInfoKHR(cl_command_buffer_khr buffer, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&buffer, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetCommandBufferInfoKHR, buffer, values); returned = routed_clGetCommandBufferInfoKHR(buffer, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clCommandNDRangeKernelKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, &properties, &kernel, &dimensions, &offset, &global, &local, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandNDRangeKernelKHR, buffer, values); returned = routed_clCommandNDRangeKernelKHR(buffer, queue, properties, kernel, dimensions, offset, global, local, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clCommandBarrierWithWaitListKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, &properties, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandBarrierWithWaitListKHR, buffer, values); returned = routed_clCommandBarrierWithWaitListKHR(buffer, queue, properties, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static COLD cl_int logged_legacy_clCommandBarrierWithWaitListKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, NULL, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandBarrierWithWaitListKHR, buffer, values); returned = routed_legacy_clCommandBarrierWithWaitListKHR(buffer, queue, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clCommandCopyBufferKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, &properties, &from, &to, &from_offset, &to_offset, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyBufferKHR, buffer, values); returned = routed_clCommandCopyBufferKHR(buffer, queue, properties, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static COLD cl_int logged_legacy_clCommandCopyBufferKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, NULL, &from, &to, &from_offset, &to_offset, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyBufferKHR, buffer, values); returned = routed_legacy_clCommandCopyBufferKHR(buffer, queue, from, to, from_offset, to_offset, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clCommandCopyBufferRectKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, &properties, &from, &to, &from_origin, &to_origin, &region, &from_row, &from_slice, &to_row, &to_slice, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyBufferRectKHR, buffer, values); returned = routed_clCommandCopyBufferRectKHR(buffer, queue, properties, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static COLD cl_int logged_legacy_clCommandCopyBufferRectKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, NULL, &from, &to, &from_origin, &to_origin, &region, &from_row, &from_slice, &to_row, &to_slice, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyBufferRectKHR, buffer, values); returned = routed_legacy_clCommandCopyBufferRectKHR(buffer, queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clCommandCopyBufferToImageKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, &properties, &from, &image, &offset, &origin, &region, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyBufferToImageKHR, buffer, values); returned = routed_clCommandCopyBufferToImageKHR(buffer, queue, properties, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static COLD cl_int logged_legacy_clCommandCopyBufferToImageKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, NULL, &from, &image, &offset, &origin, &region, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyBufferToImageKHR, buffer, values); returned = routed_legacy_clCommandCopyBufferToImageKHR(buffer, queue, from, image, offset, origin, region, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clCommandCopyImageKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, &properties, &image, &to, &from_origin, &to_origin, &region, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyImageKHR, buffer, values); returned = routed_clCommandCopyImageKHR(buffer, queue, properties, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static COLD cl_int logged_legacy_clCommandCopyImageKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, NULL, &image, &to, &from_origin, &to_origin, &region, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyImageKHR, buffer, values); returned = routed_legacy_clCommandCopyImageKHR(buffer, queue, image, to, from_origin, to_origin, region, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clCommandCopyImageToBufferKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, &properties, &image, &to, &origin, &region, &offset, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyImageToBufferKHR, buffer, values); returned = routed_clCommandCopyImageToBufferKHR(buffer, queue, properties, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static COLD cl_int logged_legacy_clCommandCopyImageToBufferKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, NULL, &image, &to, &origin, &region, &offset, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandCopyImageToBufferKHR, buffer, values); returned = routed_legacy_clCommandCopyImageToBufferKHR(buffer, queue, image, to, origin, region, offset, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clCommandFillBufferKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, &properties, &mem, &pattern, &pattern_bytes, &offset, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandFillBufferKHR, buffer, values); returned = routed_clCommandFillBufferKHR(buffer, queue, properties, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static COLD cl_int logged_legacy_clCommandFillBufferKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, NULL, &mem, &pattern, &pattern_bytes, &offset, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandFillBufferKHR, buffer, values); returned = routed_legacy_clCommandFillBufferKHR(buffer, queue, mem, pattern, pattern_bytes, offset, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clCommandFillImageKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, &properties, &image, &colour, &origin, &region, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandFillImageKHR, buffer, values); returned = routed_clCommandFillImageKHR(buffer, queue, properties, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static COLD cl_int logged_legacy_clCommandFillImageKHR(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, NULL, &image, &colour, &origin, &region, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandFillImageKHR, buffer, values); returned = routed_legacy_clCommandFillImageKHR(buffer, queue, image, colour, origin, region, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clCommandSVMMemcpyKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, void *to, const void *from, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, &properties, &to, &from, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandSVMMemcpyKHR, buffer, values); returned = routed_clCommandSVMMemcpyKHR(buffer, queue, properties, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static COLD cl_int logged_legacy_clCommandSVMMemcpyKHR(cl_command_buffer_khr buffer, cl_command_queue queue, void *to, const void *from, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, NULL, &to, &from, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandSVMMemcpyKHR, buffer, values); returned = routed_legacy_clCommandSVMMemcpyKHR(buffer, queue, to, from, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clCommandSVMMemFillKHR(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, &properties, &to, &pattern, &pattern_bytes, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandSVMMemFillKHR, buffer, values); returned = routed_clCommandSVMMemFillKHR(buffer, queue, properties, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }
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
static COLD cl_int logged_legacy_clCommandSVMMemFillKHR(cl_command_buffer_khr buffer, cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle) { cl_int returned; void *values[] = {&buffer, &queue, NULL, &to, &pattern, &pattern_bytes, &bytes, &sync_count, &sync_list, &sync_point, &mutable_handle, &returned}; struct logged_call call = logged_call_begin(FN_clCommandSVMMemFillKHR, buffer, values); returned = routed_legacy_clCommandSVMMemFillKHR(buffer, queue, to, pattern, pattern_bytes, bytes, sync_count, sync_list, sync_point, mutable_handle); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clUpdateMutableCommandsKHR(cl_command_buffer_khr buffer, uintptr_t second, uintptr_t third, uintptr_t fourth) { cl_int returned; void *values[] = {&buffer, &second, &third, &fourth, &returned}; struct logged_call call = logged_call_begin(FN_clUpdateMutableCommandsKHR, buffer, values); returned = routed_clUpdateMutableCommandsKHR(buffer, second, third, fourth); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clGetMutableCommandInfoKHR(cl_mutable_command_khr command, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&command, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetMutableCommandInfoKHR, NULL, values); returned = routed_clGetMutableCommandInfoKHR(command, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD void *logged_clHostMemAllocINTEL(cl_context context, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) { void *returned; void *values[] = {&context, &properties, &bytes, &alignment, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clHostMemAllocINTEL, context, values); returned = routed_clHostMemAllocINTEL(context, properties, bytes, alignment, errcode); logged_call_end(&call, returned); return returned; }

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
static COLD void *logged_clDeviceMemAllocINTEL(cl_context context, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) { void *returned; void *values[] = {&context, &device, &properties, &bytes, &alignment, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clDeviceMemAllocINTEL, context, values); returned = routed_clDeviceMemAllocINTEL(context, device, properties, bytes, alignment, errcode); logged_call_end(&call, returned); return returned; }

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
static COLD void *logged_clSharedMemAllocINTEL(cl_context context, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode) { void *returned; void *values[] = {&context, &device, &properties, &bytes, &alignment, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clSharedMemAllocINTEL, context, values); returned = routed_clSharedMemAllocINTEL(context, device, properties, bytes, alignment, errcode); logged_call_end(&call, returned); return returned; }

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
static COLD cl_int logged_clMemFreeINTEL(cl_context context, void *address) { cl_int returned; void *values[] = {&context, &address, &returned}; struct logged_call call = logged_call_begin(FN_clMemFreeINTEL, context, values); returned = routed_clMemFreeINTEL(context, address); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clMemBlockingFreeINTEL(cl_context context, void *address) { cl_int returned; void *values[] = {&context, &address, &returned}; struct logged_call call = logged_call_begin(FN_clMemBlockingFreeINTEL, context, values); returned = routed_clMemBlockingFreeINTEL(context, address); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clGetMemAllocInfoINTEL(cl_context context, const void *address, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&context, &address, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetMemAllocInfoINTEL, context, values); returned = routed_clGetMemAllocInfoINTEL(context, address, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clSetKernelArgMemPointerINTEL(cl_kernel kernel, cl_uint index, const void *value) { cl_int returned; void *values[] = {&kernel, &index, &value, &returned}; struct logged_call call = logged_call_begin(FN_clSetKernelArgMemPointerINTEL, kernel, values); returned = routed_clSetKernelArgMemPointerINTEL(kernel, index, value); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueMemFillINTEL(clEnqueueMemFillINTEL_function real, cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMemFillINTEL, queue)) return real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_FILL, bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_address(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMemFillINTEL(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMemFillINTEL(route_target, queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMemFillINTEL(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &to, &pattern, &pattern_bytes, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMemFillINTEL, queue, values); returned = routed_clEnqueueMemFillINTEL(queue, to, pattern, pattern_bytes, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueMemsetINTEL(clEnqueueMemsetINTEL_function real, cl_command_queue queue, void *to, cl_int value, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMemsetINTEL, queue)) return real(queue, to, value, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, to, value, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_FILL, bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_address(to));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMemsetINTEL(cl_command_queue queue, void *to, cl_int value, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMemsetINTEL(route_target, queue, to, value, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMemsetINTEL(cl_command_queue queue, void *to, cl_int value, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &to, &value, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMemsetINTEL, queue, values); returned = routed_clEnqueueMemsetINTEL(queue, to, value, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueMemcpyINTEL(clEnqueueMemcpyINTEL_function real, cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMemcpyINTEL, queue)) return real(queue, blocking, to, from, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, blocking, to, from, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, allocation_direction(to, from), bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_copy(&enqueue.call, to, watched_copy(from, bytes, blocking)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMemcpyINTEL(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMemcpyINTEL(route_target, queue, blocking, to, from, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMemcpyINTEL(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &blocking, &to, &from, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMemcpyINTEL, queue, values); returned = routed_clEnqueueMemcpyINTEL(queue, blocking, to, from, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueMemAdviseINTEL(clEnqueueMemAdviseINTEL_function real, cl_command_queue queue, const void *address, size_t bytes, cl_uint advice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMemAdviseINTEL, queue)) return real(queue, address, bytes, advice, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, address, bytes, advice, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMemAdviseINTEL(cl_command_queue queue, const void *address, size_t bytes, cl_uint advice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMemAdviseINTEL(route_target, queue, address, bytes, advice, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMemAdviseINTEL(cl_command_queue queue, const void *address, size_t bytes, cl_uint advice, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &address, &bytes, &advice, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMemAdviseINTEL, queue, values); returned = routed_clEnqueueMemAdviseINTEL(queue, address, bytes, advice, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueMigrateMemINTEL(clEnqueueMigrateMemINTEL_function real, cl_command_queue queue, const void *address, size_t bytes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMigrateMemINTEL, queue)) return real(queue, address, bytes, flags, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, address, bytes, flags, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_migration(&enqueue, flags, bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(if (flags & CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED) uploads_forget_all());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMigrateMemINTEL(cl_command_queue queue, const void *address, size_t bytes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMigrateMemINTEL(route_target, queue, address, bytes, flags, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMigrateMemINTEL(cl_command_queue queue, const void *address, size_t bytes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &address, &bytes, &flags, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMigrateMemINTEL, queue, values); returned = routed_clEnqueueMigrateMemINTEL(queue, address, bytes, flags, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_mem logged_clCreateBufferWithPropertiesINTEL(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode) { cl_mem returned; void *values[] = {&context, &properties, &flags, &bytes, &host, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateBufferWithPropertiesINTEL, context, values); returned = routed_clCreateBufferWithPropertiesINTEL(context, properties, flags, bytes, host, errcode); logged_call_end(&call, returned); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueReadHostPipeINTEL(clEnqueueReadHostPipeINTEL_function real, cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReadHostPipeINTEL, queue)) return real(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_DEVICE_TO_HOST, bytes));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(watch_download(host, bytes, blocking));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReadHostPipeINTEL(cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReadHostPipeINTEL(route_target, queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReadHostPipeINTEL(cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &program, &pipe, &blocking, &host, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReadHostPipeINTEL, queue, values); returned = routed_clEnqueueReadHostPipeINTEL(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueWriteHostPipeINTEL(clEnqueueWriteHostPipeINTEL_function real, cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, const void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWriteHostPipeINTEL, queue)) return real(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, blocking)) AS_OWN_WORK(submit_transfer(&enqueue, DIRECTION_CODE_HOST_TO_DEVICE, bytes));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWriteHostPipeINTEL(cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, const void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueWriteHostPipeINTEL(route_target, queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueWriteHostPipeINTEL(cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, const void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &program, &pipe, &blocking, &host, &bytes, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueWriteHostPipeINTEL, queue, values); returned = routed_clEnqueueWriteHostPipeINTEL(queue, program, pipe, blocking, host, bytes, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clGetSupportedGLTextureFormatsINTEL(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_uint *formats, cl_uint *found) { ENSURE_LENGTH(formats, found); cl_int returned; void *values[] = {&context, &flags, &type, &capacity, &formats, &found, &returned}; struct logged_call call = logged_call_begin(FN_clGetSupportedGLTextureFormatsINTEL, context, values); returned = routed_clGetSupportedGLTextureFormatsINTEL(context, flags, type, capacity, formats, found); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static NEVER_INLINE cl_command_queue routed_clCreateCommandQueueWithPropertiesKHR(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { return trace_clCreateCommandQueueWithPropertiesKHR(route_target, context, device, properties, errcode); }
static COLD cl_command_queue logged_clCreateCommandQueueWithPropertiesKHR(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode) { cl_command_queue returned; void *values[] = {&context, &device, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateCommandQueueWithPropertiesKHR, context, values); returned = routed_clCreateCommandQueueWithPropertiesKHR(context, device, properties, errcode); logged_call_end(&call, returned); return returned; }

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
static COLD cl_program logged_clCreateProgramWithILKHR(cl_context context, const void *code, size_t size, cl_int *errcode) { cl_program returned; void *values[] = {&context, &code, &size, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateProgramWithILKHR, context, values); returned = routed_clCreateProgramWithILKHR(context, code, size, errcode); logged_call_end(&call, returned); return returned; }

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
static COLD cl_int logged_clTerminateContextKHR(cl_context context) { cl_int returned; void *values[] = {&context, &returned}; struct logged_call call = logged_call_begin(FN_clTerminateContextKHR, context, values); returned = routed_clTerminateContextKHR(context); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clGetKernelSuggestedLocalWorkSizeKHR(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local) { cl_int returned; void *values[] = {&queue, &kernel, &dimensions, &offset, &global, &local, &returned}; struct logged_call call = logged_call_begin(FN_clGetKernelSuggestedLocalWorkSizeKHR, queue, values); returned = routed_clGetKernelSuggestedLocalWorkSizeKHR(queue, kernel, dimensions, offset, global, local); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueMigrateMemObjectEXT(clEnqueueMigrateMemObjectEXT_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueMigrateMemObjectEXT, queue)) return real(queue, count, mems, flags, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, flags, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_migration(&enqueue, flags, mem_bytes(enqueue.queue, count, mems)));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueMigrateMemObjectEXT(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueMigrateMemObjectEXT(route_target, queue, count, mems, flags, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueMigrateMemObjectEXT(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &count, &mems, &flags, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueMigrateMemObjectEXT, queue, values); returned = routed_clEnqueueMigrateMemObjectEXT(queue, count, mems, flags, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueAcquireExternalMemObjectsKHR(clEnqueueAcquireExternalMemObjectsKHR_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueAcquireExternalMemObjectsKHR, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  if (UNLIKELY(hashes_uploads()) && status_code == CL_SUCCESS) AS_OWN_WORK(uploads_forget_all());
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueAcquireExternalMemObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueAcquireExternalMemObjectsKHR(route_target, queue, count, mems, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueAcquireExternalMemObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &count, &mems, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueAcquireExternalMemObjectsKHR, queue, values); returned = routed_clEnqueueAcquireExternalMemObjectsKHR(queue, count, mems, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueReleaseExternalMemObjectsKHR(clEnqueueReleaseExternalMemObjectsKHR_function real, cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueReleaseExternalMemObjectsKHR, queue)) return real(queue, count, mems, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, mems, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueReleaseExternalMemObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueReleaseExternalMemObjectsKHR(route_target, queue, count, mems, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueReleaseExternalMemObjectsKHR(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &count, &mems, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueReleaseExternalMemObjectsKHR, queue, values); returned = routed_clEnqueueReleaseExternalMemObjectsKHR(queue, count, mems, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_semaphore_khr logged_clCreateSemaphoreWithPropertiesKHR(cl_context context, const cl_ulong *properties, cl_int *errcode) { cl_semaphore_khr returned; void *values[] = {&context, &properties, &errcode, &returned}; struct logged_call call = logged_call_begin(FN_clCreateSemaphoreWithPropertiesKHR, context, values); returned = routed_clCreateSemaphoreWithPropertiesKHR(context, properties, errcode); logged_call_end(&call, returned); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueWaitSemaphoresKHR(clEnqueueWaitSemaphoresKHR_function real, cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueWaitSemaphoresKHR, queue)) return real(queue, count, semaphores, payloads, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, semaphores, payloads, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueWaitSemaphoresKHR(cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueWaitSemaphoresKHR(route_target, queue, count, semaphores, payloads, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueWaitSemaphoresKHR(cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &count, &semaphores, &payloads, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueWaitSemaphoresKHR, queue, values); returned = routed_clEnqueueWaitSemaphoresKHR(queue, count, semaphores, payloads, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

static ALWAYS_INLINE cl_int trace_clEnqueueSignalSemaphoresKHR(clEnqueueSignalSemaphoresKHR_function real, cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  struct enqueue enqueue;
  if (!call_enter(&enqueue.call, FN_clEnqueueSignalSemaphoresKHR, queue)) return real(queue, count, semaphores, payloads, wait_count, wait_list, event);
  enqueue_start(&enqueue, queue, wait_count, wait_list, event, true);
  cl_int status_code = real(queue, count, semaphores, payloads, wait_count, wait_list, enqueue.event);
  if (enqueue_finish(&enqueue, status_code, false)) AS_OWN_WORK(submit_plain(&enqueue));
  return status_code;
}
static NEVER_INLINE cl_int routed_clEnqueueSignalSemaphoresKHR(cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { return trace_clEnqueueSignalSemaphoresKHR(route_target, queue, count, semaphores, payloads, wait_count, wait_list, event); }
static COLD cl_int logged_clEnqueueSignalSemaphoresKHR(cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event) { cl_int returned; void *values[] = {&queue, &count, &semaphores, &payloads, &wait_count, &wait_list, &event, &returned}; struct logged_call call = logged_call_begin(FN_clEnqueueSignalSemaphoresKHR, queue, values); returned = routed_clEnqueueSignalSemaphoresKHR(queue, count, semaphores, payloads, wait_count, wait_list, event); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clGetSemaphoreInfoKHR(cl_semaphore_khr semaphore, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&semaphore, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetSemaphoreInfoKHR, semaphore, values); returned = routed_clGetSemaphoreInfoKHR(semaphore, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clGetSemaphoreHandleForTypeKHR(cl_semaphore_khr semaphore, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&semaphore, &device, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetSemaphoreHandleForTypeKHR, semaphore, values); returned = routed_clGetSemaphoreHandleForTypeKHR(semaphore, device, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clRetainSemaphoreKHR(cl_semaphore_khr semaphore) { cl_int returned; void *values[] = {&semaphore, &returned}; struct logged_call call = logged_call_begin(FN_clRetainSemaphoreKHR, semaphore, values); returned = routed_clRetainSemaphoreKHR(semaphore); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clReleaseSemaphoreKHR(cl_semaphore_khr semaphore) { cl_int returned; void *values[] = {&semaphore, &returned}; struct logged_call call = logged_call_begin(FN_clReleaseSemaphoreKHR, semaphore, values); returned = routed_clReleaseSemaphoreKHR(semaphore); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clGetImageRequirementsInfoEXT(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&context, &properties, &flags, &format, &description, &name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetImageRequirementsInfoEXT, context, values); returned = routed_clGetImageRequirementsInfoEXT(context, properties, flags, format, description, name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clSetKernelArgDevicePointerEXT(cl_kernel kernel, cl_uint index, cl_ulong address) { cl_int returned; void *values[] = {&kernel, &index, &address, &returned}; struct logged_call call = logged_call_begin(FN_clSetKernelArgDevicePointerEXT, kernel, values); returned = routed_clSetKernelArgDevicePointerEXT(kernel, index, address); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clSetContentSizeBufferPoCL(cl_mem mem, cl_mem size_buffer) { cl_int returned; void *values[] = {&mem, &size_buffer, &returned}; struct logged_call call = logged_call_begin(FN_clSetContentSizeBufferPoCL, mem, values); returned = routed_clSetContentSizeBufferPoCL(mem, size_buffer); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
static COLD cl_int logged_clGetICDLoaderInfoOCLICD(cl_uint name, size_t size, void *value, size_t *size_ret) { ENSURE_LENGTH(value, size_ret); cl_int returned; void *values[] = {&name, &size, &value, &size_ret, &returned}; struct logged_call call = logged_call_begin(FN_clGetICDLoaderInfoOCLICD, NULL, values); returned = routed_clGetICDLoaderInfoOCLICD(name, size, value, size_ret); logged_call_end(&call, returned == CL_SUCCESS); return returned; }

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
};
