// The part of OpenCL's declarations that the capture needs, so that it builds without OpenCL's headers.
#pragma once
#include <stddef.h>
#include <stdint.h>

typedef int32_t cl_int;
typedef uint32_t cl_uint;
typedef uint64_t cl_ulong;

typedef struct _cl_platform_id *cl_platform_id;
typedef struct _cl_device_id *cl_device_id;
typedef struct _cl_context *cl_context;
typedef struct _cl_command_queue *cl_command_queue;
typedef struct _cl_mem *cl_mem;
typedef struct _cl_program *cl_program;
typedef struct _cl_kernel *cl_kernel;
typedef struct _cl_event *cl_event;
typedef struct _cl_sampler *cl_sampler;
typedef struct _cl_semaphore_khr *cl_semaphore_khr;
typedef struct _cl_command_buffer_khr *cl_command_buffer_khr;
typedef struct _cl_mutable_command_khr *cl_mutable_command_khr;
typedef struct _cl_image_format cl_image_format;
typedef struct _cl_image_desc cl_image_desc;
typedef struct __GLsync *cl_GLsync;

typedef void (*context_notify)(const char *, const void *, size_t, void *);
typedef void (*context_destructor)(cl_context, void *);
typedef void (*program_notify)(cl_program, void *);
typedef void (*mem_notify)(cl_mem, void *);
typedef void (*event_notify)(cl_event, cl_int, void *);
typedef void (*svm_free_notify)(cl_command_queue, cl_uint, void **, void *);
typedef void (*native_kernel)(void *);

// The layout of cl_image_desc.
struct image_description {
  cl_uint type;
  size_t sizes[6];
  cl_uint levels, samples;
  cl_mem viewed;
};

// A test compares each of these with the real headers.
enum {
  CL_SUCCESS = 0,
  CL_DEVICE_NOT_FOUND = -1,
  CL_PROFILING_INFO_NOT_AVAILABLE = -7,
  CL_BUILD_PROGRAM_FAILURE = -11,
  CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST = -14,
  CL_COMPILE_PROGRAM_FAILURE = -15,
  CL_LINK_PROGRAM_FAILURE = -17,
  CL_INVALID_VALUE = -30,
  CL_INVALID_BUILD_OPTIONS = -43,
  CL_INVALID_OPERATION = -59,
  CL_INVALID_COMPILER_OPTIONS = -66,
  CL_INVALID_LINKER_OPTIONS = -67,
  CL_PLATFORM_NOT_FOUND_KHR = -1001,
  CL_INCOMPATIBLE_COMMAND_QUEUE_KHR = -1140,

  CL_COMPLETE = 0,
  CL_SUBMITTED = 2,

  CL_PLATFORM_VERSION = 0x0901,
  CL_PLATFORM_NAME = 0x0902,
  CL_PLATFORM_HOST_TIMER_RESOLUTION = 0x0905,

  CL_DEVICE_TYPE_CPU = 2,
  CL_DEVICE_TYPE_GPU = 4,
  CL_DEVICE_TYPE_ACCELERATOR = 8,
  CL_DEVICE_TYPE = 0x1000,
  CL_DEVICE_MAX_COMPUTE_UNITS = 0x1002,
  CL_DEVICE_NAME = 0x102B,
  CL_DEVICE_HOST_UNIFIED_MEMORY = 0x1035,
  CL_DEVICE_PLATFORM = 0x1031,
  CL_DEVICE_EXTENSIONS_WITH_VERSION = 0x1060,
  CL_CONTEXT_DEVICES = 0x1081,
  CL_CONTEXT_PLATFORM = 0x1084,

  CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE = 1,
  CL_QUEUE_PROFILING_ENABLE = 2,
  CL_QUEUE_ON_DEVICE = 4,
  CL_QUEUE_CONTEXT = 0x1090,
  CL_QUEUE_REFERENCE_COUNT = 0x1092,
  CL_QUEUE_PROPERTIES = 0x1093,
  CL_QUEUE_PROPERTIES_ARRAY = 0x1098,

  CL_MEM_READ_ONLY = 4,
  CL_MEM_USE_HOST_PTR = 8,
  CL_MEM_ALLOC_HOST_PTR = 16,
  CL_MEM_COPY_HOST_PTR = 32,
  CL_MAP_READ = 1,
  CL_MAP_WRITE = 2,
  CL_MAP_WRITE_INVALIDATE_REGION = 4,
  CL_MIGRATE_MEM_OBJECT_HOST = 1,
  CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED = 2,
  CL_MEM_SIZE = 0x1102,
  CL_IMAGE_ELEMENT_SIZE = 0x1111,

  CL_BUILD_SUCCESS = 0,
  CL_BUILD_ERROR = -2,
  CL_BUILD_IN_PROGRESS = -3,
  CL_PROGRAM_DEVICES = 0x1163,
  CL_PROGRAM_SOURCE = 0x1164,
  CL_PROGRAM_BINARY_SIZES = 0x1165,
  CL_PROGRAM_BINARIES = 0x1166,
  CL_PROGRAM_BUILD_STATUS = 0x1181,
  CL_PROGRAM_BUILD_LOG = 0x1183,
  CL_KERNEL_FUNCTION_NAME = 0x1190,
  CL_KERNEL_NUM_ARGS = 0x1191,
  CL_KERNEL_ARG_TYPE_CONST = 1,
  CL_KERNEL_ARG_TYPE_QUALIFIER = 0x1199,
  CL_KERNEL_ARG_NAME = 0x119A,
  CL_KERNEL_WORK_GROUP_SIZE = 0x11B0,
  CL_KERNEL_COMPILE_WORK_GROUP_SIZE = 0x11B1,
  CL_KERNEL_LOCAL_MEM_SIZE = 0x11B2,
  CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = 0x11B3,
  CL_KERNEL_PRIVATE_MEM_SIZE = 0x11B4,

  CL_EVENT_COMMAND_QUEUE = 0x11D0,
  CL_EVENT_REFERENCE_COUNT = 0x11D2,
  CL_EVENT_COMMAND_EXECUTION_STATUS = 0x11D3,
  CL_EVENT_CONTEXT = 0x11D4,
  CL_PROFILING_COMMAND_QUEUED = 0x1280,
  CL_PROFILING_COMMAND_END = 0x1283,
  CL_PROFILING_COMMAND_COMPLETE = 0x1284,

  CL_LAYER_API_VERSION = 0x4240,
  CL_LAYER_NAME = 0x4241,
  CL_LAYER_API_VERSION_100 = 100,
};

#define ALL_DEVICE_TYPES 0xFFFFFFFFu
// Recorded for a function that fails by returning NULL and has no error code.
#define FAILED_WITHOUT_CODE INT32_MIN
