// Part of cl_intel_unified_shared_memory. Each platform has its own functions, which refuse the other's objects.
#include "driver.h"

typedef struct Allocation {
  struct Allocation *next;
  cl_uint type;
  size_t size;
  _Alignas(16) char bytes[];
} Allocation;

static Allocation *allocations;

static void *allocate(int platform, cl_context context, cl_uint type, size_t size, cl_int *error) {
  if (context->object.platform != platform) return refuse(CL_INVALID_CONTEXT, error);
  Allocation *allocation = calloc(1, sizeof *allocation + size);
  *allocation = (Allocation){allocations, type, size};
  allocations = allocation;
  if (error) *error = CL_SUCCESS;
  return allocation->bytes;
}

// The link to the allocation that holds this address, or the list's last link.
static Allocation **find(const char *address) {
  Allocation **link = &allocations;
  while (*link && (uintptr_t)address - (uintptr_t)(*link)->bytes >= (*link)->size) link = &(*link)->next;
  return link;
}

static cl_int MemFreeINTEL(int platform, cl_context context, void *address) {
  ENTER;
  if (context->object.platform != platform) return CL_INVALID_CONTEXT;
  Allocation **link = find(address), *allocation = *link;
  if (!allocation) return CL_INVALID_VALUE;
  *link = allocation->next;
  free(allocation);
  return CL_SUCCESS;
}

static cl_int GetMemAllocInfoINTEL(int platform, cl_context context, const void *address, cl_uint name,
                                   INFO_PARAMETERS) {
  ENTER;
  if (context->object.platform != platform) return CL_INVALID_CONTEXT;
  const Allocation *allocation = *find(address);
  if (name == CL_MEM_ALLOC_TYPE_INTEL) ANSWER(cl_uint, allocation ? allocation->type : CL_MEM_TYPE_UNKNOWN_INTEL);
  return CL_INVALID_VALUE;
}

static cl_int EnqueueMemcpyINTEL(int platform, cl_command_queue queue, cl_bool blocking, void *to, const void *from,
                                 size_t size, EVENT_PARAMETERS) {
  ENTER;
  if (queue->object.platform != platform) return CL_INVALID_COMMAND_QUEUE;
  if (!to || !from) return CL_INVALID_VALUE;
  Work work = copy_work(CL_COMMAND_MEMCPY_INTEL, "clEnqueueMemcpyINTEL", to, from, size);
  return enqueue(queue, work, blocking, EVENT_ARGUMENTS);
}

#define ALLOCATION_PARAMETERS const cl_properties *properties, size_t size, cl_uint alignment, cl_int *error
#define DEFINE_PLATFORM(P)                                                                                             \
  static void *host_alloc_##P(cl_context context, ALLOCATION_PARAMETERS) {                                             \
    ENTER;                                                                                                             \
    return allocate(P, context, CL_MEM_TYPE_HOST_INTEL, size, error);                                                  \
  }                                                                                                                    \
  static void *device_alloc_##P(cl_context context, cl_device_id device, ALLOCATION_PARAMETERS) {                      \
    ENTER;                                                                                                             \
    return allocate(P, context, CL_MEM_TYPE_DEVICE_INTEL, size, error);                                                \
  }                                                                                                                    \
  static cl_int free_##P(cl_context context, void *address) { return MemFreeINTEL(P, context, address); }              \
  static cl_int info_##P(cl_context context, const void *address, cl_uint name, INFO_PARAMETERS) {                     \
    return GetMemAllocInfoINTEL(P, context, address, name, size, value, size_ret);                                     \
  }                                                                                                                    \
  static cl_int copy_##P(cl_command_queue queue, cl_bool blocking, void *to, const void *from, size_t size,            \
                         EVENT_PARAMETERS) {                                                                           \
    return EnqueueMemcpyINTEL(P, queue, blocking, to, from, size, EVENT_ARGUMENTS);                                    \
  }
DEFINE_PLATFORM(0)
DEFINE_PLATFORM(1)

void *usm_function(int platform, const char *name) {
  if (!strcmp(name, "clHostMemAllocINTEL")) return platform ? host_alloc_1 : host_alloc_0;
  if (!strcmp(name, "clDeviceMemAllocINTEL")) return platform ? device_alloc_1 : device_alloc_0;
  if (!strcmp(name, "clMemFreeINTEL")) return platform ? free_1 : free_0;
  if (!strcmp(name, "clGetMemAllocInfoINTEL")) return platform ? info_1 : info_0;
  if (!strcmp(name, "clEnqueueMemcpyINTEL")) return platform ? copy_1 : copy_0;
  return NULL;
}
