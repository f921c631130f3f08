// What the capture needs of Level Zero's declarations, so that it builds without the headers.
#pragma once
#include <stddef.h>
#include <stdint.h>

typedef void *handle;
typedef int32_t ze_status;

enum { ZE_OK = 0, ZE_NOT_READY = 1, ZE_UNINITIALIZED = 0x78000001, ZE_INVALID_ARGUMENT = 0x78000004 };
enum { ZE_QUERY_FALSE = 0x78000023 };
enum { ZE_BUILD_FAILURE = 0x70000004, ZE_LINK_FAILURE = 0x70000005, MODULE_SPIRV = 0 };
enum {
  STYPE_QUEUE_GROUP = 0x6,
  STYPE_LIST = 0xf,
  STYPE_POOL = 0x10,
  STYPE_EVENT = 0x11,
  STYPE_HOST_MEMORY = 0x16,
  STYPE_KERNEL_PROPERTIES = 0x1e,
  STYPE_MODULE_PROGRAM = 0x20002,
  STYPE_DEVICE_IN_HZ = 0x20006,
  STYPE_COUNTER_BASED_POOL = 0x20014,
  STYPE_MUTABLE_LIST = 0x20016,
  STYPE_CHANGED_GROUP_COUNT = 0x2001a,
  STYPE_CHANGED_GROUP_SIZE = 0x2001b,
};
enum { POOL_HOST_VISIBLE = 1, POOL_IPC = 2, POOL_TIMESTAMPS = 4, POOL_MAPPED_TIMESTAMPS = 8 };
enum { COUNTER_EVENT_MAPPED_TIMESTAMPS = 32 };
enum { SCOPE_HOST = 4, GROUP_COMPUTES = 1, QUEUE_IS_IN_ORDER = 2, QUEUE_SYNCHRONOUS = 1 };
enum { LIST_IS_IN_ORDER = 8, LIST_CLONEABLE = 16 };
// The members of ze_callbacks_t.
enum { CORE_CALLBACKS = 120 };
enum { ZE_GPU = 1, ZE_CPU = 2, DEVICE_IS_INTEGRATED = 1 };
enum { IMAGE_1D_ARRAY = 1, IMAGE_2D = 2, IMAGE_2D_ARRAY = 3, IMAGE_3D = 4 };

#define CHAINED                                                                                                        \
  uint32_t stype;                                                                                                      \
  const void *next

// Most descriptions begin like this.
struct ze_flags {
  CHAINED;
  uint32_t flags;
};

struct ze_pool {
  CHAINED;
  uint32_t flags, count;
};

struct ze_event {
  CHAINED;
  uint32_t index, signal_scope, wait_scope;
};

struct ze_queue {
  CHAINED;
  uint32_t ordinal, index, flags, mode, priority;
};

struct ze_list {
  CHAINED;
  uint32_t ordinal, flags;
};

// A change to the sizes of a launch in a mutable list.
struct ze_change {
  CHAINED;
  uint64_t command;
  union {
    const uint32_t *groups;
    uint32_t group_size[3];
  };
};

struct ze_module {
  CHAINED;
  uint32_t format;
  size_t bytes;
  const void *code;
  const char *options;
  const struct ze_constants *constants;
};

struct ze_constants {
  uint32_t count;
  const uint32_t *ids;
  const void *const *values;
};

// The inputs of a module that is linked from several. The last two may be NULL, and so may their items.
struct ze_module_program {
  CHAINED;
  uint32_t count;
  const size_t *sizes;
  const void *const *codes;
  const char *const *options;
  const struct ze_constants *const *constants;
};

struct ze_kernel {
  CHAINED;
  uint32_t flags;
  const char *name;
};

struct ze_kernel_properties {
  CHAINED;
  uint32_t arguments, required_group[3], required_subgroups[2], subgroup_size, most_subgroups;
  uint32_t local_bytes, private_bytes, spill_bytes;
  uint8_t uuid[32];
};

struct ze_physical {
  CHAINED;
  uint32_t flags;
  size_t bytes;
};

struct ze_image {
  CHAINED;
  uint32_t flags, type, layout, format[5];
  uint64_t width;
  uint32_t height, depth, array_levels, mip_levels;
};

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the layout is the API's.
struct ze_queue_group {
  CHAINED;
  uint32_t flags;
  size_t longest_pattern;
  uint32_t queues;
};

struct ze_device {
  CHAINED;
  uint32_t type, identity[2], flags, more_identity[2];
  uint64_t largest_allocation;
  uint32_t limits[4], units_per_subslice, subslices_per_slice, slices;
  uint64_t timer_resolution;
  uint32_t clock_bits, kernel_bits;
  uint8_t uuid[16];
  char name[256];
};

// Of memory in bytes, or of an image in pixels.
struct ze_region {
  uint32_t origin[3], width, height, depth;
};

struct ze_stamps {
  uint64_t global[2], context[2];
};

// The loader's functions that the capture itself calls. The last two may be missing.
#define EACH_OWN_FUNCTION(X)                                                                                           \
  X(zeDeviceGet, handle, uint32_t *, handle *)                                                                         \
  X(zeDeviceGetProperties, handle, struct ze_device *)                                                                 \
  X(zeDeviceGetCommandQueueGroupProperties, handle, uint32_t *, struct ze_queue_group *)                               \
  X(zeDeviceGetGlobalTimestamps, handle, uint64_t *, uint64_t *)                                                       \
  X(zeEventPoolCreate, handle, const struct ze_pool *, uint32_t, handle *, handle *)                                   \
  X(zeEventPoolDestroy, handle)                                                                                        \
  X(zeEventCreate, handle, const struct ze_event *, handle *)                                                          \
  X(zeEventDestroy, handle)                                                                                            \
  X(zeEventHostSignal, handle)                                                                                         \
  X(zeEventHostSynchronize, handle, uint64_t)                                                                          \
  X(zeEventHostReset, handle)                                                                                          \
  X(zeEventQueryStatus, handle)                                                                                        \
  X(zeEventQueryKernelTimestamp, handle, struct ze_stamps *)                                                           \
  X(zeMemAllocHost, handle, const struct ze_flags *, size_t, size_t, void **)                                          \
  X(zeMemFree, handle, void *)                                                                                         \
  X(zeMemGetAddressRange, handle, const void *, void **, size_t *)                                                     \
  X(zeCommandListCreate, handle, handle, const struct ze_list *, handle *)                                             \
  X(zeCommandListClose, handle)                                                                                        \
  X(zeCommandListReset, handle)                                                                                        \
  X(zeCommandListDestroy, handle)                                                                                      \
  X(zeCommandListAppendWaitOnEvents, handle, uint32_t, handle *)                                                       \
  X(zeCommandListAppendEventReset, handle, handle)                                                                     \
  X(zeCommandListAppendMemoryCopy, handle, void *, const void *, size_t, handle, uint32_t, handle *)                   \
  X(zeCommandListAppendBarrier, handle, handle, uint32_t, handle *)                                                    \
  X(zeCommandListAppendSignalEvent, handle, handle)                                                                    \
  X(zeCommandListAppendQueryKernelTimestamps, handle, uint32_t, handle *, void *, const size_t *, handle, uint32_t,    \
    handle *)                                                                                                          \
  X(zeModuleGetNativeBinary, handle, size_t *, char *)                                                                 \
  X(zeModuleBuildLogGetString, handle, size_t *, char *)                                                               \
  X(zeModuleBuildLogDestroy, handle)                                                                                   \
  X(zeKernelGetProperties, handle, struct ze_kernel_properties *)                                                      \
  X(zelLoaderTranslateHandle, uint32_t, handle, handle *)                                                              \
  X(zeCommandListIsGraphCaptureEnabledExt, handle)

#define DECLARE_OWN_FUNCTION(name, ...) ze_status (*name)(__VA_ARGS__);
struct own_functions {
  EACH_OWN_FUNCTION(DECLARE_OWN_FUNCTION)
};
extern struct own_functions loader;
