#include "devices.h"
#include "../core/trace/commands.h"
#include "../core/trace/shared-stream.h"
#include "builds.h"
#include "memory.h"
#include "platforms.h"
#include <stdlib.h>
#include <string.h>

enum { TIMER_SAMPLE_GAP = 1 << 28 };

static struct device *add_device(const struct driver *driver, cl_device_id handle, struct device *parent) {
  cl_ulong type;
  if (!driver || !handle || OWN(driver, clGetDeviceInfo)(handle, CL_DEVICE_TYPE, sizeof type, &type, NULL)) return NULL;
  struct device *device = calloc(1, sizeof *device);
  if (!device) return NULL;
  *device = (struct device){.handle = handle, .driver = driver, .parent = parent, .next_timer_sample = UINT64_MAX};
  device->index = parent ? ADD(parent->sub_devices, 1) - 1 : 0;
  device->backend = type & CL_DEVICE_TYPE_GPU           ? BACKEND_CODE_GPU
                    : type & CL_DEVICE_TYPE_CPU         ? BACKEND_CODE_CPU
                    : type & CL_DEVICE_TYPE_ACCELERATOR ? BACKEND_CODE_ACCELERATOR
                                                        : BACKEND_CODE_CUSTOM;
  struct object entry = {.handle = handle, .state = device, .id = next_id(), .backend = device->backend};
  entry.flags = IS_DEVICE;
  if (object_add(&owners, entry)) return device;
  free(device);
  return NULL;
}

struct device *device_of(const struct driver *driver, cl_device_id handle) {
  struct device *known = state_of(object_find(&owners, handle), IS_DEVICE);
  return known ? known : add_device(driver, handle, NULL);
}

cl_device_id *devices_of_platform(const struct driver *driver, cl_platform_id platform, cl_uint *count) {
  clGetDeviceIDs_function list = OWN(driver, clGetDeviceIDs);
  cl_device_id *devices = list(platform, ALL_DEVICE_TYPES, 0, NULL, count) ? NULL : calloc(*count, sizeof *devices);
  if (!devices || list(platform, ALL_DEVICE_TYPES, *count, devices, NULL)) *count = 0;
  return devices;
}

static uint32_t position_in(void *const *handles, cl_uint count, const void *handle) {
  uint32_t position = 0;
  while (position < count && handles[position] != handle) position++;
  return position;
}

static void learn_quirks(struct device *device, cl_platform_id platform) {
  clGetPlatformInfo_function query = OWN(device->driver, clGetPlatformInfo);
  size_t bytes;
  char *name = query_whole(query, platform, CL_PLATFORM_NAME, &bytes);
  char *version = query_whole(query, platform, CL_PLATFORM_VERSION, &bytes);
  // Entry points newer than a platform's version may hang or crash. The text starts "OpenCL major.minor".
  bool is_2_0 = version && strcmp(version, "OpenCL 2.0") >= 0, is_2_1 = version && strcmp(version, "OpenCL 2.1") >= 0;
  cl_ulong resolution = 0;
  if (is_2_1) query(platform, CL_PLATFORM_HOST_TIMER_RESOLUTION, sizeof resolution, &resolution, NULL);
  STORE(device->has_complete_stamp, is_2_0);
  STORE(device->has_markers, version && strcmp(version, "OpenCL 1.2") >= 0);
  STORE(device->switches_profiling, name && strcmp(name, "NVIDIA CUDA") == 0);
  STORE(device->has_fragile_events, name && strcmp(name, "rusticl") == 0);
  STORE(device->next_timer_sample, resolution ? 0 : UINT64_MAX);
  free(name);
  free(version);
}

static void describe_traits(const struct device *device, uint32_t id) {
  clGetDeviceInfo_function query = OWN(device->driver, clGetDeviceInfo);
  cl_uint units = 0, is_shared = 0;
  query(device->handle, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, NULL);
  bool is_known = !query(device->handle, CL_DEVICE_HOST_UNIFIED_MEMORY, sizeof is_shared, &is_shared, NULL);
  enum device_memory_code memory = is_shared ? DEVICE_MEMORY_CODE_SHARED : DEVICE_MEMORY_CODE_DISCRETE;
  device_add_traits(id, units, is_known ? memory : DEVICE_MEMORY_CODE_UNKNOWN);
}

void device_describe(struct device *device) {
  if (EXCHANGE(device->is_claimed, true)) {
    // Another thread is at it. The limit is for the child of a fork, where that thread is gone.
    for (uint64_t since = os_monotonic_ns(); !LOAD(device->is_described) && os_monotonic_ns() - since < 1000000000;)
      os_yield();
    return;
  }
  const struct driver *driver = device->driver;
  cl_platform_id platform = NULL, listed[64];
  cl_uint platform_count = 0, device_count;
  OWN(driver, clGetDeviceInfo)(device->handle, CL_DEVICE_PLATFORM, sizeof platform, &platform, NULL);
  if (OWN(driver, clGetPlatformIDs)(COUNT_OF(listed), listed, &platform_count)) platform_count = 0;
  cl_device_id *siblings = devices_of_platform(driver, platform, &device_count);
  platform_note_backend(platform, device->backend);
  learn_quirks(device, platform);
  if (device->parent) device_describe(device->parent);
  uint32_t id = device_add((struct device_record){
      .api = API_CODE_OPENCL,
      .backend = device->backend,
      .name = query_name(OWN(driver, clGetDeviceInfo), device->handle, CL_DEVICE_NAME),
      .platform_name = query_name(OWN(driver, clGetPlatformInfo), platform, CL_PLATFORM_NAME),
      .platform_index = position_in((void **)listed, MIN(platform_count, COUNT_OF(listed)), platform),
      .index = device->parent ? device->index : position_in((void **)siblings, device_count, device->handle),
      .parent = device->parent ? LOAD(device->parent->trace_id) : 0,
  });
  describe_traits(device, id);
  STORE(device->trace_id, id);
  // Releases all of the above to the threads that wait for it.
  STORE(device->is_described, true);
  free(siblings);
}

void device_sample_timer(struct device *device) {
  uint64_t due = LOAD(device->next_timer_sample), now = clock_ticks();
  if (now < due || trace_has_stopped() || !REPLACE(device->next_timer_sample, due, now + TIMER_SAMPLE_GAP)) return;
  cl_ulong device_ns, host_ns;
  struct timer_sample_record sample = {.device = LOAD(device->trace_id), .before = clock_ticks()};
  cl_int status = OWN(device->driver, clGetDeviceAndHostTimer)(device->handle, &device_ns, &host_ns);
  sample.after = clock_ticks();
  if (status != CL_SUCCESS) {
    STORE(device->next_timer_sample, UINT64_MAX);
    return;
  }
  sample.device_time = device_ns;
  writer_append(RECORD_TYPE_TIMER_SAMPLE, &sample, WORDS_OF(sample));
}

// A call that yields devices belongs to the backend of the first.
static void attribute_to_first(struct call *call, const void *real, const cl_device_id *devices, size_t count) {
  const struct driver *driver = driver_behind(call_function(call), real);
  for (size_t index = count; index-- > 0;) {
    const struct device *device = device_of(driver, devices[index]);
    if (device) call_set_backend(call, device->backend);
  }
}

cl_int trace_clGetDeviceIDs(clGetDeviceIDs_function real, cl_platform_id platform, cl_ulong type, cl_uint capacity,
                            cl_device_id *devices, cl_uint *found) {
  struct call call;
  if (!call_enter(&call, FN_clGetDeviceIDs, platform)) return real(platform, type, capacity, devices, found);
  cl_uint own_found = 0;
  if (devices && !found) found = &own_found;
  call_start(&call);
  cl_int status = real(platform, type, capacity, devices, found);
  call_stop(&call);
  struct own_work work = own_work_begin();
  cl_device_id first;
  if (status == CL_SUCCESS && devices)
    attribute_to_first(&call, real, devices, MIN(capacity, *found));
  else if (status == CL_SUCCESS && real(platform, type, 1, &first, NULL) == CL_SUCCESS)
    attribute_to_first(&call, real, &first, 1);
  if (status == CL_SUCCESS) platform_note_backend(platform, call_backend(&call));
  own_work_end(work);
  if (status != CL_SUCCESS) attribute_to_platform(&call, real, platform, status == CL_DEVICE_NOT_FOUND);
  call_write(&call, status);
  return status;
}

static void adopt_context(struct call *call, const void *real, cl_context context) {
  const struct driver *driver = driver_behind(call_function(call), real);
  size_t bytes = 0;
  cl_device_id *devices = driver ? query_whole(OWN(driver, clGetContextInfo), context, CL_CONTEXT_DEVICES, &bytes) : 0;
  attribute_to_first(call, real, devices, bytes / sizeof *devices);
  backend_note_in_use(call_backend(call));
  struct object *object = adopt_created(call, &owners, context);
  if (object) set_fingerprint(object, fingerprint_add(0, devices, bytes));
  struct device *first = object && bytes ? device_of(driver, devices[0]) : NULL;
  if (first) {
    device_describe(first);
    STORE(object->name, LOAD(first->trace_id) | (bytes > sizeof *devices ? HAS_MORE_DEVICES : 0));
  }
  free(devices);
}

static cl_context finish_context(struct call *call, const void *real, const intptr_t *properties, cl_context context,
                                 const cl_int *errcode) {
  call_stop(call);
  if (context) AS_OWN_WORK(adopt_context(call, real, context));
  // Where it finds no device, PoCL still returns a context.
  if (call_backend(call) == BACKEND_CODE_HOST)
    attribute_to_platform(call, real, platform_in(properties), context || *errcode == CL_DEVICE_NOT_FOUND);
  call_write(call, context ? CL_SUCCESS : *errcode);
  return context;
}

cl_context trace_clCreateContext(clCreateContext_function real, const intptr_t *properties, cl_uint count,
                                 const cl_device_id *devices, context_notify notify, void *user, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateContext, NULL)) return real(properties, count, devices, notify, user, errcode);
  ENSURE_ERRCODE(errcode);
  call_start(&call);
  return finish_context(&call, real, properties, real(properties, count, devices, notify, user, errcode), errcode);
}

cl_context trace_clCreateContextFromType(clCreateContextFromType_function real, const intptr_t *properties,
                                         cl_ulong type, context_notify notify, void *user, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clCreateContextFromType, NULL)) return real(properties, type, notify, user, errcode);
  ENSURE_ERRCODE(errcode);
  call_start(&call);
  return finish_context(&call, real, properties, real(properties, type, notify, user, errcode), errcode);
}

// The two forms differ only in the type of their property list.
static cl_int partition(enum opencl_function function, clCreateSubDevices_function real, cl_device_id device,
                        const void *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found) {
  struct call call;
  if (!call_enter(&call, function, device)) return real(device, properties, capacity, devices, found);
  cl_uint own_found = 0;
  if (devices && !found) found = &own_found;
  struct device *parent = state_of(act_on(&call, &owners, device), IS_DEVICE);
  call_start(&call);
  cl_int status = real(device, properties, capacity, devices, found);
  call_stop(&call);
  for (cl_uint index = 0; status == CL_SUCCESS && parent && devices && index < MIN(capacity, *found); index++)
    AS_OWN_WORK(add_device(parent->driver, devices[index], parent));
  call_write(&call, status);
  return status;
}

cl_int trace_clCreateSubDevices(clCreateSubDevices_function real, cl_device_id device, const intptr_t *properties,
                                cl_uint capacity, cl_device_id *devices, cl_uint *found) {
  return partition(FN_clCreateSubDevices, real, device, properties, capacity, devices, found);
}

cl_int trace_clCreateSubDevicesEXT(clCreateSubDevicesEXT_function real, cl_device_id device, const cl_ulong *properties,
                                   cl_uint capacity, cl_device_id *devices, cl_uint *found) {
  return partition(FN_clCreateSubDevicesEXT, (clCreateSubDevices_function)(void *)real, device, properties, capacity,
                   devices, found);
}
