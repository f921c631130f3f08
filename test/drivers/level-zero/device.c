// Start-up, the driver, its devices and contexts.
#include "driver.h"
#include <unistd.h>

#define MAX_DEVICES 16
// Clears a properties structure, apart from its type and chain, and sets the given members.
#define ANSWER(out, ...)                                                                                               \
  *(out) = (__typeof__(*(out))) { .stype = (out)->stype, .pNext = (out)->pNext, __VA_ARGS__ }

static Device *devices[MAX_DEVICES];
static unsigned device_count;
static ze_api_version_t api_version;

static Device *add_device(Device *parent, unsigned subdevice_id) {
  if (device_count == MAX_DEVICES) abort();
  Device *device = object_create(DEVICE, sizeof *device, NULL);
  device->index = device_count;
  device->parent = parent;
  device->subdevice_id = subdevice_id;
  return devices[device_count++] = device;
}

Device *first_device(void) { return devices[0]; }

// Intel's NPU driver, intel/linux-npu-driver, reports no valid bits for kernel timestamps and refuses to query them.
bool is_npu(const Device *device) { return device->index == setting("ZE_TEST_NPU", MAX_DEVICES); }

static ze_result_t init(ze_init_flags_t flags) {
  LOCKED;
  if (device_count) return OK;
  clock_start();
  for (unsigned i = 0; i < setting("ZE_TEST_DEVICES", 1); i++) {
    Device *root = add_device(NULL, 0);
    for (unsigned sub = 0; sub < setting("ZE_TEST_SUBDEVICES", 0); sub++) add_device(root, sub);
  }
  return OK;
}

// The API's two-step listing: a count of zero, or no array, asks how many there are.
static ze_result_t list_items(uint32_t *count, void *out, const void *items, uint32_t available, size_t item_bytes) {
  bool counting = !*count || !out;
  if (counting || *count > available) *count = available;
  if (!counting) memcpy(out, items, *count * item_bytes);
  return OK;
}

static ze_result_t driver_get(uint32_t *count, ze_driver_handle_t *drivers) {
  static Object driver;
  return list_items(count, drivers, &(void *){&driver}, 1, sizeof *drivers);
}

static ze_result_t init_drivers(uint32_t *count, ze_driver_handle_t *drivers, FlagsDesc *desc) {
  init(0);
  if (desc->flags & DRIVER_TYPE_GPU) return driver_get(count, drivers);
  *count = 0;
  return OK;
}

static ze_result_t driver_version(ze_driver_handle_t driver, ze_api_version_t *version) {
  *version = api_version;
  return OK;
}

static ze_result_t driver_properties(ze_driver_handle_t driver, ze_driver_properties_t *out) {
  ANSWER(out, .uuid = {{1}}, .driverVersion = 0x01060000 | 35000);
  return OK;
}

static ze_result_t driver_extensions(ze_driver_handle_t driver, uint32_t *count,
                                     ze_driver_extension_properties_t *out) {
  static const ze_driver_extension_properties_t all[] = {
      {"ZE_experimental_event_pool_counter_based", ZE_MAKE_VERSION(1, 0)},
      {"ZE_experimental_immediate_command_list_append", ZE_MAKE_VERSION(1, 0)}};
  return list_items(count, out, all, sizeof all / sizeof *all, sizeof *all);
}

void *extension_named(const Extension *all, const char *name) {
  while (all->name && strcmp(all->name, name) != 0) all++;
  return all->function;
}

static ze_result_t extension_address(ze_driver_handle_t driver, const char *name, void **function) {
  static const Extension all[] = {
      {"zexCounterBasedEventCreate2", counter_event_create}, {"zexTestAppendMystery", append_extension}, {0}};
  *function = extension_named(all, name);
  if (!*function) *function = graph_extension(name);
  return *function ? OK : ZE_RESULT_ERROR_INVALID_ARGUMENT;
}

static ze_result_t list_children(const Device *parent, uint32_t *count, ze_device_handle_t *out) {
  Device *children[MAX_DEVICES];
  uint32_t found = 0;
  for (unsigned i = 0; i < device_count; i++)
    if (devices[i]->parent == parent) children[found++] = devices[i];
  return list_items(count, out, children, found, sizeof *out);
}

static ze_result_t device_get(ze_driver_handle_t driver, uint32_t *count, ze_device_handle_t *out) {
  return list_children(NULL, count, out);
}

static ze_result_t subdevices(ze_device_handle_t handle, uint32_t *count, ze_device_handle_t *out) {
  LIVE(Device, device, handle, DEVICE);
  return list_children(device, count, out);
}

static ze_result_t root_device(ze_device_handle_t handle, ze_device_handle_t *root) {
  LIVE(Device, device, handle, DEVICE);
  *root = (ze_device_handle_t)device->parent;
  return OK;
}

static ze_result_t device_properties(ze_device_handle_t handle, ze_device_properties_t *out) {
  LIVE(Device, device, handle, DEVICE);
  bool in_hz = out->stype == ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2;
  ANSWER(out, .type = is_npu(device) ? DEVICE_TYPE_NPU : ZE_DEVICE_TYPE_GPU, .vendorId = 0x8086, .deviceId = 0xFFFF,
         .flags = device->parent ? ZE_DEVICE_PROPERTY_FLAG_SUBDEVICE : 0, .subdeviceId = device->subdevice_id,
         .coreClockRate = 1000, .maxMemAllocSize = 1u << 30, .maxHardwareContexts = 64, .numThreadsPerEU = 8,
         .physicalEUSimdWidth = 8, .numEUsPerSubslice = 8, .numSubslicesPerSlice = 4, .numSlices = 1,
         .timerResolution = in_hz ? device_clock.hz : 1000000000 / device_clock.hz,
         .timestampValidBits = device_clock.device_bits,
         .kernelTimestampValidBits = is_npu(device) ? 0 : device_clock.kernel_bits, .uuid = {{device->index + 1}},
         .name = "Scripted GPU");
  return OK;
}

static ze_result_t compute_properties(ze_device_handle_t device, ze_device_compute_properties_t *out) {
  ANSWER(out, .maxTotalGroupSize = 256, .maxGroupSizeX = 256, .maxGroupSizeY = 256, .maxGroupSizeZ = 256,
         .maxGroupCountX = UINT32_MAX, .maxGroupCountY = UINT32_MAX, .maxGroupCountZ = UINT32_MAX,
         .maxSharedLocalMemory = 65536, .numSubGroupSizes = 1, .subGroupSizes = {16});
  return OK;
}

static ze_result_t module_properties(ze_device_handle_t device, ze_device_module_properties_t *out) {
  ANSWER(out, .spirvVersionSupported = ZE_MAKE_VERSION(1, 2), .maxArgumentsSize = 2048);
  return OK;
}

// Ordinal 0 computes and copies; ordinal 1 only copies.
static ze_result_t queue_groups(ze_device_handle_t device, uint32_t *count, ze_command_queue_group_properties_t *out) {
  const uint32_t compute =
      ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE | ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COOPERATIVE_KERNELS;
  if (!*count || *count > 2) *count = 2;
  for (uint32_t i = 0; out && i < *count; i++)
    ANSWER(&out[i], .flags = ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY | (i ? 0 : compute),
           .maxMemoryFillPatternSize = MAX_FILL_PATTERN, .numQueues = 1);
  return OK;
}

static ze_result_t memory_properties(ze_device_handle_t device, uint32_t *count, ze_device_memory_properties_t *out) {
  *count = 1;
  if (out) ANSWER(out, .maxClockRate = 1000, .maxBusWidth = 64, .totalSize = 1ull << 32, .name = "DDR");
  return OK;
}

static ze_result_t access_properties(ze_device_handle_t device, ze_device_memory_access_properties_t *out) {
  const uint32_t access = ZE_MEMORY_ACCESS_CAP_FLAG_RW | ZE_MEMORY_ACCESS_CAP_FLAG_ATOMIC;
  ANSWER(out, .hostAllocCapabilities = access, .deviceAllocCapabilities = access,
         .sharedSingleDeviceAllocCapabilities = access);
  return OK;
}

static ze_result_t device_status(ze_device_handle_t handle) {
  LIVE(Device, device, handle, DEVICE);
  return OK;
}

static ze_result_t global_timestamps(ze_device_handle_t handle, uint64_t *host, uint64_t *ticks) {
  static _Atomic uint64_t calls;
  LIVE(Device, device, handle, DEVICE);
  if (setting("ZE_TEST_CLOCK_FAILS", 0)) return ZE_RESULT_ERROR_DEVICE_LOST;
  *host = host_ns();
  *ticks = stamp(ticks_at(device, *host), device_clock.device_bits);
  uint64_t every = setting("ZE_TEST_CLOCK_STALL_EVERY", 0);
  if (every && ++calls % every == 0) {
    usleep(1000);
    *host = host_ns();
  }
  return OK;
}

static ze_result_t context_create(ze_driver_handle_t driver, const ze_context_desc_t *desc, ze_context_handle_t *out) {
  LOCKED;
  *out = object_create(CONTEXT, sizeof(Object), NULL);
  return OK;
}

static ze_result_t context_create_for(ze_driver_handle_t driver, const ze_context_desc_t *desc, uint32_t count,
                                      ze_device_handle_t *chosen, ze_context_handle_t *out) {
  return context_create(driver, desc, out);
}

static ze_result_t context_destroy(ze_context_handle_t handle) {
  LOCKED;
  LIVE(Object, context, handle, CONTEXT);
  REQUIRE(!context->uses, "the context has unfinished work");
  object_destroy(context);
  return OK;
}

static ze_result_t set_residency(ze_context_handle_t context, ze_device_handle_t device, void *address, size_t size) {
  LOCKED;
  REQUIRE(memory_at(address), "not an allocation");
  return OK;
}

ze_result_t zeGetGlobalProcAddrTable(ze_api_version_t version, ze_global_dditable_t *table) {
  api_version = version;
  table->pfnInit = init;
  SET_NEWER(10, 1, init_drivers);
  return OK;
}

ze_result_t zeGetDriverProcAddrTable(ze_api_version_t version, ze_driver_dditable_t *table) {
  table->pfnGet = driver_get;
  table->pfnGetApiVersion = driver_version;
  table->pfnGetProperties = driver_properties;
  table->pfnGetExtensionProperties = driver_extensions;
  table->pfnGetExtensionFunctionAddress = extension_address;
  return OK;
}

ze_result_t zeGetDeviceProcAddrTable(ze_api_version_t version, ze_device_dditable_t *table) {
  table->pfnGet = device_get;
  table->pfnGetSubDevices = subdevices;
  table->pfnGetProperties = device_properties;
  table->pfnGetComputeProperties = compute_properties;
  table->pfnGetModuleProperties = module_properties;
  table->pfnGetCommandQueueGroupProperties = queue_groups;
  table->pfnGetMemoryProperties = memory_properties;
  table->pfnGetMemoryAccessProperties = access_properties;
  table->pfnGetStatus = device_status;
  table->pfnGetGlobalTimestamps = global_timestamps;
  SET_NEWER(7, 18, root_device);
  return OK;
}

ze_result_t zeGetContextProcAddrTable(ze_api_version_t version, ze_context_dditable_t *table) {
  table->pfnCreate = context_create;
  table->pfnCreateEx = context_create_for;
  table->pfnDestroy = context_destroy;
  table->pfnMakeMemoryResident = set_residency;
  table->pfnEvictMemory = set_residency;
  return OK;
}
