// What each kernel needs and allows.
#include "../core/trace/shared-stream.h"
#include "build-outcomes.h"
#include "builds.h"
#include "parameter-lists.h"
#include <stdlib.h>

static uint32_t query_figure(const struct device *device, cl_kernel kernel, cl_uint name) {
  uint64_t figure = UNKNOWN_FIGURE;
  cl_int status =
      OWN(device->driver, clGetKernelWorkGroupInfo)(kernel, device->handle, name, sizeof figure, &figure, NULL);
  return status == CL_SUCCESS ? (uint32_t)MIN(figure, UNKNOWN_FIGURE) : UNKNOWN_FIGURE;
}

static void describe_on(struct device *device, cl_kernel kernel, uint32_t name, uint64_t source_hash) {
  size_t required[3] = {0};
  OWN(device->driver, clGetKernelWorkGroupInfo)
  (kernel, device->handle, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof required, required, NULL);
  device_describe(device);
  kernel_write((struct kernel_record){
      .name = name,
      .device = LOAD(device->trace_id),
      .source_hash = source_hash,
      .local_bytes = query_figure(device, kernel, CL_KERNEL_LOCAL_MEM_SIZE),
      .private_bytes = query_figure(device, kernel, CL_KERNEL_PRIVATE_MEM_SIZE),
      .spill_bytes = UNKNOWN_FIGURE,
      .largest_group = query_figure(device, kernel, CL_KERNEL_WORK_GROUP_SIZE),
      .group_multiple = query_figure(device, kernel, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE),
      .required_group = {(uint32_t)required[0], (uint32_t)required[1], (uint32_t)required[2]},
  });
}

// Returns the kernel's name id.
static uint32_t name_kernel(const struct driver *driver, const struct object *program, cl_kernel kernel,
                            const char *name) {
  size_t bytes;
  char *asked = name ? NULL : query_whole(OWN(driver, clGetKernelInfo), kernel, CL_KERNEL_FUNCTION_NAME, &bytes);
  bool is_being_linked = identity_being_linked && (!program || object_is_released(program));
  uint32_t id =
      kernel_name_id(name ? name : asked, is_being_linked ? identity_being_linked : identity_of_program(program));
  free(asked);
  struct object *object = object_find(&programs, kernel);
  if (object) STORE(object->name, id);
  return id;
}

void note_cloned_kernel(const struct object *kernel, cl_kernel clone) {
  struct object *object = object_find(&programs, clone);
  if (object && kernel) STORE(object->name, LOAD(kernel->name));
}

void note_new_kernel(const struct call *call, const void *real, cl_program program, cl_kernel kernel,
                     const char *name) {
  const struct object *owner = object_find(&programs, program);
  const struct driver *driver = writer.tid ? driver_behind(call_function(call), real) : NULL;
  if (!driver) return;
  uint32_t stored_name = name_kernel(driver, owner, kernel, name);
  if (owner && !kernel_is_new(LOAD(owner->id), stored_name)) return;
  if (capture_options() & CAPTURE_FLAG_ARGS) describe_parameters(driver, program, kernel, stored_name);
  size_t bytes;
  cl_device_id *devices = query_whole(OWN(driver, clGetProgramInfo), program, CL_PROGRAM_DEVICES, &bytes);
  size_t count = bytes / sizeof *devices;
  for (size_t index = 0; index < count; index++) {
    struct device *device = device_of(driver, devices[index]);
    if (device && (count == 1 || build_status(driver, program, device->handle) == CL_BUILD_SUCCESS))
      describe_on(device, kernel, stored_name, fingerprint_of(owner));
  }
  free(devices);
}
