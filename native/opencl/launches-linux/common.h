// What the files of this folder share.
#pragma once
#include "../driver.h"
#include "../objects.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A test compares each of these with the real headers.
enum {
  CL_QUEUE_DEVICE = 0x1091,
  CL_MEM_HOST_WRITE_ONLY = 128,
  CL_MEM_HOST_NO_ACCESS = 512,
  CL_MEM_OBJECT_BUFFER = 0x10F0,
  CL_MEM_OBJECT_IMAGE1D_ARRAY = 0x10F5,
  CL_MEM_OBJECT_PIPE = 0x10F7,
  CL_MEM_TYPE = 0x1100,
  CL_MEM_FLAGS = 0x1101,
  CL_MEM_HOST_PTR = 0x1103,
  CL_MEM_ASSOCIATED_MEMOBJECT = 0x1107,
  CL_MEM_OFFSET = 0x1108,
  CL_IMAGE_FORMAT = 0x1110,
  CL_IMAGE_WIDTH = 0x1114,
  CL_IMAGE_HEIGHT = 0x1115,
  CL_IMAGE_DEPTH = 0x1116,
  CL_IMAGE_ARRAY_SIZE = 0x1117,
  CL_SAMPLER_NORMALIZED_COORDS = 0x1152,
  CL_SAMPLER_ADDRESSING_MODE = 0x1153,
  CL_SAMPLER_FILTER_MODE = 0x1154,
  CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE = 0x1185,
  CL_KERNEL_PROGRAM = 0x1194,
  CL_KERNEL_ARG_TYPE_NAME = 0x1198,
  CL_EVENT_COMMAND_TYPE = 0x11D1,
  CL_MEM_ALLOC_BASE_PTR_INTEL = 0x419B,
  CL_MEM_ALLOC_SIZE_INTEL = 0x419C,
};

// Guards all that is kept here. It is recursive, as a driver may call back into the program.
void launches_lock(void);
void launches_unlock(void);

// The answer to a clGet…Info query of up to 8 bytes; 0 if it fails.
static inline uint64_t query_number(void *query_function, void *handle, cl_uint name) {
  cl_int (*query)(void *, cl_uint, size_t, void *, size_t *) = query_function;
  uint64_t value = 0;
  return query(handle, name, sizeof value, &value, NULL) == CL_SUCCESS ? value : 0;
}

#define ASK(driver, function, handle, name) query_number(OWN(driver, function), handle, name)
#define ASK_HANDLE(driver, function, handle, name) ((void *)(uintptr_t)ASK(driver, function, handle, name))

// A growing list of fields, each "NAME LENGTH\n" and that many bytes. src/kernel/capture/fields.ts reads it.
struct fields {
  char *text;
  size_t bytes;
  bool lacks_memory;
};

void fields_append(struct fields *fields, const void *data, size_t bytes);
void field_add(struct fields *fields, const char *name, const void *data, size_t bytes);
__attribute__((format(printf, 3, 4))) void field_print(struct fields *fields, const char *name, const char *format,
                                                       ...);

// A regular file's bytes and an added zero, for the caller to free; NULL if it cannot be read.
char *read_source_file(const char *path, size_t *bytes);

// The arguments of clEnqueueNDRangeKernel or clEnqueueTask.
struct launch_call {
  void *real;
  const struct driver *driver;
  bool is_task;
  cl_command_queue queue;
  cl_kernel kernel;
  cl_uint dimensions;
  const size_t *offset, *global, *local;
  cl_uint wait_count;
  const cl_event *wait_list;
  cl_event *event;
  // Those of the queue.
  cl_context context;
  cl_device_id device;
};

// Makes the call through the usual wrapper.
cl_int launch_send(const struct launch_call *call);
