// Platforms, devices, timer calls, and the symbols by which a loader finds the driver.
#include "driver.h"
#include <unistd.h>

#define EXPORTED __attribute__((visibility("default")))
#define EXTENSIONS "cl_khr_icd cl_intel_unified_shared_memory"

struct _cl_platform_id platforms[2];

static const char *version_text(void) {
  return setting_is("VERSION", "1.2") ? "OpenCL 1.2 scripted" : "OpenCL 3.0 scripted";
}

static cl_int GetPlatformIDs(cl_uint capacity, cl_platform_id *found, cl_uint *count) {
  ENTER;
  cl_uint total = setting_is("PLATFORMS", "2") ? 2 : 1;
  for (cl_uint i = 0; found && i < total && i < capacity; i++) found[i] = &platforms[i];
  if (count) *count = total;
  return CL_SUCCESS;
}

static cl_int GetPlatformInfo(cl_platform_id platform, cl_platform_info name, INFO_PARAMETERS) {
  ENTER;
  if (name == CL_PLATFORM_NAME && setting_is("LIKE_NVIDIA", "1")) ANSWER_TEXT("NVIDIA CUDA");
  if (name == CL_PLATFORM_NAME) ANSWER_TEXT(platform->object.platform ? "Scripted B" : "Scripted A");
  if (name == CL_PLATFORM_VENDOR) ANSWER_TEXT("queuescope tests");
  if (name == CL_PLATFORM_PROFILE) ANSWER_TEXT("FULL_PROFILE");
  if (name == CL_PLATFORM_VERSION) ANSWER_TEXT(version_text());
  if (name == CL_PLATFORM_EXTENSIONS) ANSWER_TEXT(EXTENSIONS);
  if (name == CL_PLATFORM_ICD_SUFFIX_KHR) ANSWER_TEXT("TEST");
  if (setting_is("VERSION", "1.2")) return CL_INVALID_VALUE;
  if (name == CL_PLATFORM_NUMERIC_VERSION) ANSWER(cl_version, CL_MAKE_VERSION(3, 0, 0));
  if (name == CL_PLATFORM_HOST_TIMER_RESOLUTION) ANSWER(cl_ulong, !setting_is("TIMERS", "unsupported"));
  return CL_INVALID_VALUE;
}

static cl_int GetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint capacity, cl_device_id *found,
                           cl_uint *count) {
  ENTER;
  cl_uint total = 0;
  for (cl_uint i = 0; i < platform->device_count; i++) {
    if (!(type & (platform->devices[i]->type | (i == 0 ? CL_DEVICE_TYPE_DEFAULT : 0)))) continue;
    if (found && total < capacity) found[total] = platform->devices[i];
    total++;
  }
  if (count) *count = total;
  return total ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

static cl_int extension_info(cl_device_info name, INFO_PARAMETERS) {
  cl_version revision = command_buffer_revision();
  if (name == CL_DEVICE_EXTENSIONS) ANSWER_TEXT(revision ? EXTENSIONS " cl_khr_command_buffer" : EXTENSIONS);
  if (setting_is("VERSION", "1.2")) return CL_INVALID_VALUE;
  if (name == CL_DEVICE_NUMERIC_VERSION) ANSWER(cl_version, CL_MAKE_VERSION(3, 0, 0));
  const cl_name_version versions[] = {{CL_MAKE_VERSION(1, 0, 0), "cl_khr_icd"},
                                      {CL_MAKE_VERSION(1, 0, 0), "cl_intel_unified_shared_memory"},
                                      {revision, "cl_khr_command_buffer"}};
  if (name == CL_DEVICE_EXTENSIONS_WITH_VERSION) ANSWER_BYTES(versions, (revision ? 3 : 2) * sizeof *versions);
  if (!revision) return CL_INVALID_VALUE;
  enum { SUPPORTED_QUEUE_PROPERTIES = 0x129A }; // Newer than Debian's headers.
  if (name == SUPPORTED_QUEUE_PROPERTIES && revision >= CL_MAKE_VERSION(0, 9, 6))
    ANSWER(cl_bitfield, CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  if (name == CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR) ANSWER(cl_bitfield, 0);
  if (name == CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR)
    ANSWER(cl_bitfield, CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR);
  return CL_INVALID_VALUE;
}

static cl_int GetDeviceInfo(cl_device_id device, cl_device_info name, INFO_PARAMETERS) {
  ENTER;
  if (name == CL_DEVICE_NAME) ANSWER_TEXT("Scripted device");
  if (name == CL_DEVICE_VENDOR) ANSWER_TEXT("queuescope tests");
  if (name == CL_DEVICE_PROFILE) ANSWER_TEXT("FULL_PROFILE");
  if (name == CL_DEVICE_VERSION) ANSWER_TEXT(version_text());
  if (name == CL_DEVICE_OPENCL_C_VERSION) ANSWER_TEXT("OpenCL C 1.2 scripted");
  if (name == CL_DRIVER_VERSION) ANSWER_TEXT("1.0");
  if (name == CL_DEVICE_TYPE) ANSWER(cl_device_type, device->type);
  if (name == CL_DEVICE_PLATFORM) ANSWER(cl_platform_id, &platforms[device->object.platform]);
  if (name == CL_DEVICE_PARENT_DEVICE) ANSWER(cl_device_id, device->parent);
  if (name == CL_DEVICE_AVAILABLE || name == CL_DEVICE_COMPILER_AVAILABLE) ANSWER(cl_bool, CL_TRUE);
  if (name == CL_DEVICE_HOST_UNIFIED_MEMORY) ANSWER(cl_bool, device->type == CL_DEVICE_TYPE_CPU);
  if (name == CL_DEVICE_IMAGE_SUPPORT) ANSWER(cl_bool, CL_FALSE);
  if (name == CL_DEVICE_MAX_COMPUTE_UNITS || name == CL_DEVICE_PARTITION_MAX_SUB_DEVICES)
    ANSWER(cl_uint, COMPUTE_UNITS);
  if (name == CL_DEVICE_PARTITION_PROPERTIES) ANSWER(cl_device_partition_property, CL_DEVICE_PARTITION_EQUALLY);
  if (name == CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS) ANSWER(cl_uint, 3);
  if (name == CL_DEVICE_MAX_WORK_ITEM_SIZES) ANSWER(size_t, 1024, 1024, 1024);
  if (name == CL_DEVICE_MAX_WORK_GROUP_SIZE) ANSWER(size_t, 1024);
  if (name == CL_DEVICE_GLOBAL_MEM_SIZE || name == CL_DEVICE_MAX_MEM_ALLOC_SIZE) ANSWER(cl_ulong, 1 << 30);
  if (name == CL_DEVICE_PROFILING_TIMER_RESOLUTION) ANSWER(size_t, setting_number("RESOLUTION", 1));
  if (name == CL_DEVICE_QUEUE_ON_HOST_PROPERTIES)
    ANSWER(cl_bitfield, CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  return extension_info(name, size, value, size_ret);
}

static cl_int CreateSubDevices(cl_device_id parent, const cl_device_partition_property *properties, cl_uint capacity,
                               cl_device_id *made, cl_uint *count) {
  ENTER;
  if (!properties || properties[0] != CL_DEVICE_PARTITION_EQUALLY || properties[1] < 1) return CL_INVALID_VALUE;
  cl_uint total = COMPUTE_UNITS / properties[1];
  if (made && capacity < total) return CL_INVALID_VALUE;
  for (cl_uint i = 0; made && i < total; i++) {
    cl_device_id device = made[i] = create(sizeof *device, parent, NULL);
    device->parent = parent;
    device->type = parent->type;
    device->rate = parent->rate;
    snprintf(device->position, sizeof device->position, "%.20s.%u", parent->position, parent->sub_devices_made++);
    device->epoch_ns = parent->epoch_ns + parent->sub_devices_made * setting_number("SUBDEVICE_SKEW", 0);
  }
  if (count) *count = total;
  return CL_SUCCESS;
}

// Devices last as long as the process.
static cl_int keep_device(cl_device_id device) { return CL_SUCCESS; }

static cl_int read_timers(cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns) {
  static unsigned calls;
  if (setting_is("TIMERS", "unsupported")) return CL_INVALID_OPERATION;
  if (!device_ns || !host_ns) return CL_INVALID_VALUE;
  bool stalls = setting_is("TIMERS", "stall");
  unsigned turn = calls++ % 6; // Stalls fall on either side of the reading.
  if (stalls && turn == 0) usleep(1000);
  *host_ns = host_now_ns();
  *device_ns = device_time_ns(device, *host_ns) + (setting_is("TIMERS", "other-epoch") ? 5000000000 : 0);
  if (stalls && turn == 3) usleep(1000);
  return CL_SUCCESS;
}

static cl_int GetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns) {
  ENTER;
  return read_timers(device, device_ns, host_ns);
}

static cl_int GetHostTimer(cl_device_id device, cl_ulong *host_ns) {
  ENTER;
  return read_timers(device, &(cl_ulong){0}, host_ns);
}

static cl_int add_on_first(cl_int a, cl_int b) { return a + b; }
static cl_int add_on_second(cl_int a, cl_int b) { return a + b + 1000; }

static void *GetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name) {
  ENTER;
  if (!strcmp(name, "clIcdGetPlatformIDsKHR")) return GetPlatformIDs;
  if (!strcmp(name, "clScriptedAddTEST")) return platform->object.platform ? add_on_second : add_on_first;
  void *function = usm_function(platform->object.platform, name);
  return function ? function : command_buffer_function(name);
}

EXPORTED void *clGetExtensionFunctionAddress(const char *name) {
  if (!strcmp(name, "clGetPlatformInfo")) return GetPlatformInfo;
  return GetExtensionFunctionAddressForPlatform(&platforms[0], name);
}

__attribute__((constructor)) static void load(void) {
  install_objects();
  install_resources();
  install_programs();
  install_events();
  install_commands();
  INSTALL(GetPlatformIDs);
  INSTALL(GetPlatformInfo);
  INSTALL(GetDeviceIDs);
  INSTALL(GetDeviceInfo);
  INSTALL(CreateSubDevices);
  INSTALL(GetExtensionFunctionAddressForPlatform);
  dispatch.clRetainDevice = dispatch.clReleaseDevice = keep_device;
  if (!setting_is("VERSION", "1.2")) INSTALL(GetDeviceAndHostTimer), INSTALL(GetHostTimer);
  for (int i = 0; i < 2; i++) {
    platforms[i].object = (Object){.dispatch = &dispatch, .references = 1, .platform = i};
    read_devices(&platforms[i]);
  }
}
