// Calls each of Arm's and Qualcomm's functions once. With -DVENDOR it is the library that exports them, as a board's
// libOpenCL does, and has PoCL do their work past the loader.
#include "../../examples/cl-setup.h"
#include <CL/cl_icd.h>

cl_int clSetPerfHintQCOM(cl_context context, cl_uint hint);

#ifdef VENDOR
#define DRIVER(handle) (*(const cl_icd_dispatch **)(handle))
#define WAIT cl_uint count, const cl_event *waits, cl_event *event

cl_mem clImportMemoryARM(cl_context context, cl_mem_flags flags, const cl_import_properties_arm *properties,
                         void *memory, size_t bytes, cl_int *error) {
  return DRIVER(context)->clCreateBuffer(context, flags | CL_MEM_USE_HOST_PTR, bytes == SIZE_MAX ? 512 : bytes, memory,
                                         error);
}

void *clSVMAllocARM(cl_context context, cl_svm_mem_flags_arm flags, size_t bytes, cl_uint alignment) {
  return DRIVER(context)->clSVMAlloc(context, flags, bytes, alignment);
}

void clSVMFreeARM(cl_context context, void *address) { DRIVER(context)->clSVMFree(context, address); }

cl_int clEnqueueSVMFreeARM(cl_command_queue queue, cl_uint number, void *addresses[],
                           void (*notify)(cl_command_queue, cl_uint, void *[], void *), void *user, WAIT) {
  return DRIVER(queue)->clEnqueueMarkerWithWaitList(queue, count, waits, event);
}

cl_int clEnqueueSVMMemcpyARM(cl_command_queue queue, cl_bool blocks, void *to, const void *from, size_t bytes, WAIT) {
  return DRIVER(queue)->clEnqueueSVMMemcpy(queue, blocks, to, from, bytes, count, waits, event);
}

cl_int clEnqueueSVMMemFillARM(cl_command_queue queue, void *to, const void *pattern, size_t size, size_t bytes, WAIT) {
  return DRIVER(queue)->clEnqueueSVMMemFill(queue, to, pattern, size, bytes, count, waits, event);
}

cl_int clEnqueueSVMMapARM(cl_command_queue queue, cl_bool blocks, cl_map_flags flags, void *at, size_t bytes, WAIT) {
  return DRIVER(queue)->clEnqueueSVMMap(queue, blocks, flags, at, bytes, count, waits, event);
}

cl_int clEnqueueSVMUnmapARM(cl_command_queue queue, void *at, WAIT) {
  return DRIVER(queue)->clEnqueueSVMUnmap(queue, at, count, waits, event);
}

cl_int clSetKernelArgSVMPointerARM(cl_kernel kernel, cl_uint index, const void *value) { return index != 7; }

cl_int clSetKernelExecInfoARM(cl_kernel kernel, cl_kernel_exec_info_arm name, size_t size, const void *value) {
  return *(const cl_bool *)value != CL_TRUE;
}

cl_int clGetDeviceImageInfoQCOM(cl_device_id device, size_t width, size_t height, const cl_image_format *format,
                                cl_image_pitch_info_qcom name, size_t size, void *value, size_t *size_ret) {
  *(cl_uint *)value = width * height;
  if (size_ret) *size_ret = sizeof(cl_uint);
  return CL_SUCCESS;
}

cl_int clSetPerfHintQCOM(cl_context context, cl_uint hint) { return hint != 0x40c3; }
#else
int main(void) {
  static char host[4096];
  struct setup setup = set_up();
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  CHECK(clSetPerfHintQCOM(setup.context, 0x40c3));
  CHECK(clReleaseMemObject(CREATE(clImportMemoryARM, setup.context, CL_MEM_READ_WRITE, NULL, host, sizeof host)));
  CHECK(clReleaseMemObject(CREATE(clImportMemoryARM, setup.context, CL_MEM_READ_WRITE, NULL, host, SIZE_MAX)));
  void *shared = clSVMAllocARM(setup.context, CL_MEM_READ_WRITE, 1024, 0);
  CHECK(clEnqueueSVMMemFillARM(queue, shared, host, 4, 1024, 0, NULL, NULL));
  CHECK(clEnqueueSVMMemcpyARM(queue, CL_TRUE, shared, host, 100, 0, NULL, NULL));
  CHECK(clEnqueueSVMMapARM(queue, CL_TRUE, CL_MAP_READ, shared, 200, 0, NULL, NULL));
  CHECK(clEnqueueSVMUnmapARM(queue, shared, 0, NULL, NULL));
  CHECK(clEnqueueSVMFreeARM(queue, 1, &shared, NULL, NULL, 0, NULL, NULL));
  CHECK(clFinish(queue));
  clSVMFreeARM(setup.context, clSVMAllocARM(setup.context, CL_MEM_READ_WRITE, 64, 0));
  CHECK(clSetKernelArgSVMPointerARM(NULL, 7, host));
  CHECK(clSetKernelExecInfoARM(NULL, CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM, sizeof(cl_bool),
                               &(cl_bool){CL_TRUE}));
  cl_uint pitch;
  const cl_image_format format = {CL_RGBA, CL_FLOAT};
  CHECK(clGetDeviceImageInfoQCOM(setup.device, 6, 7, &format, CL_IMAGE_ROW_PITCH, sizeof pitch, &pitch, NULL));
  return pitch != 42;
}
#endif
