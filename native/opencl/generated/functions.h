// Written by `npm run generate` from api/.
#pragma once
#include "../types.h"

enum opencl_function {
  FN_clGetPlatformIDs = 1,
  FN_clGetPlatformInfo = 2,
  FN_clGetDeviceIDs = 3,
  FN_clGetDeviceInfo = 4,
  FN_clCreateContext = 5,
  FN_clCreateContextFromType = 6,
  FN_clRetainContext = 7,
  FN_clReleaseContext = 8,
  FN_clGetContextInfo = 9,
  FN_clCreateCommandQueue = 10,
  FN_clRetainCommandQueue = 11,
  FN_clReleaseCommandQueue = 12,
  FN_clGetCommandQueueInfo = 13,
  FN_clSetCommandQueueProperty = 14,
  FN_clCreateBuffer = 15,
  FN_clCreateImage2D = 16,
  FN_clCreateImage3D = 17,
  FN_clRetainMemObject = 18,
  FN_clReleaseMemObject = 19,
  FN_clGetSupportedImageFormats = 20,
  FN_clGetMemObjectInfo = 21,
  FN_clGetImageInfo = 22,
  FN_clCreateSampler = 23,
  FN_clRetainSampler = 24,
  FN_clReleaseSampler = 25,
  FN_clGetSamplerInfo = 26,
  FN_clCreateProgramWithSource = 27,
  FN_clCreateProgramWithBinary = 28,
  FN_clRetainProgram = 29,
  FN_clReleaseProgram = 30,
  FN_clBuildProgram = 31,
  FN_clUnloadCompiler = 32,
  FN_clGetProgramInfo = 33,
  FN_clGetProgramBuildInfo = 34,
  FN_clCreateKernel = 35,
  FN_clCreateKernelsInProgram = 36,
  FN_clRetainKernel = 37,
  FN_clReleaseKernel = 38,
  FN_clSetKernelArg = 39,
  FN_clGetKernelInfo = 40,
  FN_clGetKernelWorkGroupInfo = 41,
  FN_clWaitForEvents = 42,
  FN_clGetEventInfo = 43,
  FN_clRetainEvent = 44,
  FN_clReleaseEvent = 45,
  FN_clGetEventProfilingInfo = 46,
  FN_clFlush = 47,
  FN_clFinish = 48,
  FN_clEnqueueReadBuffer = 49,
  FN_clEnqueueWriteBuffer = 50,
  FN_clEnqueueCopyBuffer = 51,
  FN_clEnqueueReadImage = 52,
  FN_clEnqueueWriteImage = 53,
  FN_clEnqueueCopyImage = 54,
  FN_clEnqueueCopyImageToBuffer = 55,
  FN_clEnqueueCopyBufferToImage = 56,
  FN_clEnqueueMapBuffer = 57,
  FN_clEnqueueMapImage = 58,
  FN_clEnqueueUnmapMemObject = 59,
  FN_clEnqueueNDRangeKernel = 60,
  FN_clEnqueueTask = 61,
  FN_clEnqueueNativeKernel = 62,
  FN_clEnqueueMarker = 63,
  FN_clEnqueueWaitForEvents = 64,
  FN_clEnqueueBarrier = 65,
  FN_clGetExtensionFunctionAddress = 66,
  FN_clCreateFromGLBuffer = 67,
  FN_clCreateFromGLTexture2D = 68,
  FN_clCreateFromGLTexture3D = 69,
  FN_clCreateFromGLRenderbuffer = 70,
  FN_clGetGLObjectInfo = 71,
  FN_clGetGLTextureInfo = 72,
  FN_clEnqueueAcquireGLObjects = 73,
  FN_clEnqueueReleaseGLObjects = 74,
  FN_clGetGLContextInfoKHR = 75,
  FN_clSetEventCallback = 82,
  FN_clCreateSubBuffer = 83,
  FN_clSetMemObjectDestructorCallback = 84,
  FN_clCreateUserEvent = 85,
  FN_clSetUserEventStatus = 86,
  FN_clEnqueueReadBufferRect = 87,
  FN_clEnqueueWriteBufferRect = 88,
  FN_clEnqueueCopyBufferRect = 89,
  FN_clCreateSubDevicesEXT = 90,
  FN_clRetainDeviceEXT = 91,
  FN_clReleaseDeviceEXT = 92,
  FN_clCreateEventFromGLsyncKHR = 93,
  FN_clCreateSubDevices = 94,
  FN_clRetainDevice = 95,
  FN_clReleaseDevice = 96,
  FN_clCreateImage = 97,
  FN_clCreateProgramWithBuiltInKernels = 98,
  FN_clCompileProgram = 99,
  FN_clLinkProgram = 100,
  FN_clUnloadPlatformCompiler = 101,
  FN_clGetKernelArgInfo = 102,
  FN_clEnqueueFillBuffer = 103,
  FN_clEnqueueFillImage = 104,
  FN_clEnqueueMigrateMemObjects = 105,
  FN_clEnqueueMarkerWithWaitList = 106,
  FN_clEnqueueBarrierWithWaitList = 107,
  FN_clGetExtensionFunctionAddressForPlatform = 108,
  FN_clCreateFromGLTexture = 109,
  FN_clCreateFromEGLImageKHR = 120,
  FN_clEnqueueAcquireEGLObjectsKHR = 121,
  FN_clEnqueueReleaseEGLObjectsKHR = 122,
  FN_clCreateEventFromEGLSyncKHR = 123,
  FN_clCreateCommandQueueWithProperties = 124,
  FN_clCreatePipe = 125,
  FN_clGetPipeInfo = 126,
  FN_clSVMAlloc = 127,
  FN_clSVMFree = 128,
  FN_clEnqueueSVMFree = 129,
  FN_clEnqueueSVMMemcpy = 130,
  FN_clEnqueueSVMMemFill = 131,
  FN_clEnqueueSVMMap = 132,
  FN_clEnqueueSVMUnmap = 133,
  FN_clCreateSamplerWithProperties = 134,
  FN_clSetKernelArgSVMPointer = 135,
  FN_clSetKernelExecInfo = 136,
  FN_clGetKernelSubGroupInfoKHR = 137,
  FN_clCloneKernel = 138,
  FN_clCreateProgramWithIL = 139,
  FN_clEnqueueSVMMigrateMem = 140,
  FN_clGetDeviceAndHostTimer = 141,
  FN_clGetHostTimer = 142,
  FN_clGetKernelSubGroupInfo = 143,
  FN_clSetDefaultDeviceCommandQueue = 144,
  FN_clSetProgramReleaseCallback = 145,
  FN_clSetProgramSpecializationConstant = 146,
  FN_clCreateBufferWithProperties = 147,
  FN_clCreateImageWithProperties = 148,
  FN_clSetContextDestructorCallback = 149,
  FN_clGetKernelSuggestedLocalWorkSize = 150,
  FN_clCreateCommandBufferKHR = 151,
  FN_clFinalizeCommandBufferKHR = 152,
  FN_clRetainCommandBufferKHR = 153,
  FN_clReleaseCommandBufferKHR = 154,
  FN_clEnqueueCommandBufferKHR = 155,
  FN_clGetCommandBufferInfoKHR = 156,
  FN_clCommandNDRangeKernelKHR = 157,
  FN_clCommandBarrierWithWaitListKHR = 158,
  FN_clCommandCopyBufferKHR = 159,
  FN_clCommandCopyBufferRectKHR = 160,
  FN_clCommandCopyBufferToImageKHR = 161,
  FN_clCommandCopyImageKHR = 162,
  FN_clCommandCopyImageToBufferKHR = 163,
  FN_clCommandFillBufferKHR = 164,
  FN_clCommandFillImageKHR = 165,
  FN_clCommandSVMMemcpyKHR = 166,
  FN_clCommandSVMMemFillKHR = 167,
  FN_clUpdateMutableCommandsKHR = 168,
  FN_clGetMutableCommandInfoKHR = 169,
  FN_clHostMemAllocINTEL = 170,
  FN_clDeviceMemAllocINTEL = 171,
  FN_clSharedMemAllocINTEL = 172,
  FN_clMemFreeINTEL = 173,
  FN_clMemBlockingFreeINTEL = 174,
  FN_clGetMemAllocInfoINTEL = 175,
  FN_clSetKernelArgMemPointerINTEL = 176,
  FN_clEnqueueMemFillINTEL = 177,
  FN_clEnqueueMemsetINTEL = 178,
  FN_clEnqueueMemcpyINTEL = 179,
  FN_clEnqueueMemAdviseINTEL = 180,
  FN_clEnqueueMigrateMemINTEL = 181,
  FN_clCreateBufferWithPropertiesINTEL = 182,
  FN_clEnqueueReadHostPipeINTEL = 183,
  FN_clEnqueueWriteHostPipeINTEL = 184,
  FN_clGetSupportedGLTextureFormatsINTEL = 185,
  FN_clCreateCommandQueueWithPropertiesKHR = 186,
  FN_clCreateProgramWithILKHR = 187,
  FN_clTerminateContextKHR = 188,
  FN_clGetKernelSuggestedLocalWorkSizeKHR = 189,
  FN_clEnqueueMigrateMemObjectEXT = 190,
  FN_clEnqueueAcquireExternalMemObjectsKHR = 191,
  FN_clEnqueueReleaseExternalMemObjectsKHR = 192,
  FN_clCreateSemaphoreWithPropertiesKHR = 193,
  FN_clEnqueueWaitSemaphoresKHR = 194,
  FN_clEnqueueSignalSemaphoresKHR = 195,
  FN_clGetSemaphoreInfoKHR = 196,
  FN_clGetSemaphoreHandleForTypeKHR = 197,
  FN_clRetainSemaphoreKHR = 198,
  FN_clReleaseSemaphoreKHR = 199,
  FN_clGetImageRequirementsInfoEXT = 200,
  FN_clSetKernelArgDevicePointerEXT = 201,
  FN_clSetContentSizeBufferPoCL = 202,
  FN_clGetICDLoaderInfoOCLICD = 203,
  FN_clImportMemoryARM = 204,
  FN_clSVMAllocARM = 205,
  FN_clSVMFreeARM = 206,
  FN_clEnqueueSVMFreeARM = 207,
  FN_clEnqueueSVMMemcpyARM = 208,
  FN_clEnqueueSVMMemFillARM = 209,
  FN_clEnqueueSVMMapARM = 210,
  FN_clEnqueueSVMUnmapARM = 211,
  FN_clSetKernelArgSVMPointerARM = 212,
  FN_clSetKernelExecInfoARM = 213,
  FN_clGetDeviceImageInfoQCOM = 214,
  FN_clSetPerfHintQCOM = 215,
  OPENCL_FUNCTION_LIMIT = 216
};

typedef cl_int (*clGetPlatformIDs_function)(cl_uint capacity, cl_platform_id *platforms, cl_uint *found);
typedef cl_int (*clGetPlatformInfo_function)(cl_platform_id platform, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clGetDeviceIDs_function)(cl_platform_id platform, cl_ulong type, cl_uint capacity, cl_device_id *devices, cl_uint *found);
typedef cl_int (*clGetDeviceInfo_function)(cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_context (*clCreateContext_function)(const intptr_t *properties, cl_uint count, const cl_device_id *devices, context_notify notify, void *user, cl_int *errcode);
typedef cl_context (*clCreateContextFromType_function)(const intptr_t *properties, cl_ulong type, context_notify notify, void *user, cl_int *errcode);
typedef cl_int (*clRetainContext_function)(cl_context context);
typedef cl_int (*clReleaseContext_function)(cl_context context);
typedef cl_int (*clGetContextInfo_function)(cl_context context, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_command_queue (*clCreateCommandQueue_function)(cl_context context, cl_device_id device, cl_ulong properties, cl_int *errcode);
typedef cl_int (*clRetainCommandQueue_function)(cl_command_queue queue);
typedef cl_int (*clReleaseCommandQueue_function)(cl_command_queue queue);
typedef cl_int (*clGetCommandQueueInfo_function)(cl_command_queue queue, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clSetCommandQueueProperty_function)(cl_command_queue queue, cl_ulong properties, cl_uint enable, cl_ulong *old_properties);
typedef cl_mem (*clCreateBuffer_function)(cl_context context, cl_ulong flags, size_t bytes, void *host, cl_int *errcode);
typedef cl_mem (*clCreateImage2D_function)(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t row, void *host, cl_int *errcode);
typedef cl_mem (*clCreateImage3D_function)(cl_context context, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t depth, size_t row, size_t slice, void *host, cl_int *errcode);
typedef cl_int (*clRetainMemObject_function)(cl_mem mem);
typedef cl_int (*clReleaseMemObject_function)(cl_mem mem);
typedef cl_int (*clGetSupportedImageFormats_function)(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_image_format *formats, cl_uint *found);
typedef cl_int (*clGetMemObjectInfo_function)(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clGetImageInfo_function)(cl_mem image, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_sampler (*clCreateSampler_function)(cl_context context, cl_uint normalized, cl_uint addressing, cl_uint filter, cl_int *errcode);
typedef cl_int (*clRetainSampler_function)(cl_sampler sampler);
typedef cl_int (*clReleaseSampler_function)(cl_sampler sampler);
typedef cl_int (*clGetSamplerInfo_function)(cl_sampler sampler, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_program (*clCreateProgramWithSource_function)(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *errcode);
typedef cl_program (*clCreateProgramWithBinary_function)(cl_context context, cl_uint count, const cl_device_id *devices, const size_t *lengths, const unsigned char **binaries, cl_int *statuses, cl_int *errcode);
typedef cl_int (*clRetainProgram_function)(cl_program program);
typedef cl_int (*clReleaseProgram_function)(cl_program program);
typedef cl_int (*clBuildProgram_function)(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, program_notify notify, void *user);
typedef cl_int (*clUnloadCompiler_function)(void);
typedef cl_int (*clGetProgramInfo_function)(cl_program program, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clGetProgramBuildInfo_function)(cl_program program, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_kernel (*clCreateKernel_function)(cl_program program, const char *name, cl_int *errcode);
typedef cl_int (*clCreateKernelsInProgram_function)(cl_program program, cl_uint capacity, cl_kernel *kernels, cl_uint *found);
typedef cl_int (*clRetainKernel_function)(cl_kernel kernel);
typedef cl_int (*clReleaseKernel_function)(cl_kernel kernel);
typedef cl_int (*clSetKernelArg_function)(cl_kernel kernel, cl_uint index, size_t size, const void *value);
typedef cl_int (*clGetKernelInfo_function)(cl_kernel kernel, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clGetKernelWorkGroupInfo_function)(cl_kernel kernel, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clWaitForEvents_function)(cl_uint count, const cl_event *events);
typedef cl_int (*clGetEventInfo_function)(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clRetainEvent_function)(cl_event event);
typedef cl_int (*clReleaseEvent_function)(cl_event event);
typedef cl_int (*clGetEventProfilingInfo_function)(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clFlush_function)(cl_command_queue queue);
typedef cl_int (*clFinish_function)(cl_command_queue queue);
typedef cl_int (*clEnqueueReadBuffer_function)(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueWriteBuffer_function)(cl_command_queue queue, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueCopyBuffer_function)(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueReadImage_function)(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueWriteImage_function)(cl_command_queue queue, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueCopyImage_function)(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueCopyImageToBuffer_function)(cl_command_queue queue, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueCopyBufferToImage_function)(cl_command_queue queue, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef void *(*clEnqueueMapBuffer_function)(cl_command_queue queue, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode);
typedef void *(*clEnqueueMapImage_function)(cl_command_queue queue, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event, cl_int *errcode);
typedef cl_int (*clEnqueueUnmapMemObject_function)(cl_command_queue queue, cl_mem mem, void *mapped, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueNDRangeKernel_function)(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueTask_function)(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueNativeKernel_function)(cl_command_queue queue, native_kernel function, void *arguments, size_t size, cl_uint count, const cl_mem *mems, const void **locations, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueMarker_function)(cl_command_queue queue, cl_event *event);
typedef cl_int (*clEnqueueWaitForEvents_function)(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list);
typedef cl_int (*clEnqueueBarrier_function)(cl_command_queue queue);
typedef void *(*clGetExtensionFunctionAddress_function)(const char *name);
typedef cl_mem (*clCreateFromGLBuffer_function)(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode);
typedef cl_mem (*clCreateFromGLTexture2D_function)(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode);
typedef cl_mem (*clCreateFromGLTexture3D_function)(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode);
typedef cl_mem (*clCreateFromGLRenderbuffer_function)(cl_context context, cl_ulong flags, cl_uint buffer, cl_int *errcode);
typedef cl_int (*clGetGLObjectInfo_function)(cl_mem mem, cl_uint *type, cl_uint *name);
typedef cl_int (*clGetGLTextureInfo_function)(cl_mem mem, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clEnqueueAcquireGLObjects_function)(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueReleaseGLObjects_function)(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clGetGLContextInfoKHR_function)(const intptr_t *properties, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clSetEventCallback_function)(cl_event event, cl_int status, event_notify notify, void *user);
typedef cl_mem (*clCreateSubBuffer_function)(cl_mem mem, cl_ulong flags, cl_uint type, const void *region, cl_int *errcode);
typedef cl_int (*clSetMemObjectDestructorCallback_function)(cl_mem mem, mem_notify notify, void *user);
typedef cl_event (*clCreateUserEvent_function)(cl_context context, cl_int *errcode);
typedef cl_int (*clSetUserEventStatus_function)(cl_event event, cl_int status);
typedef cl_int (*clEnqueueReadBufferRect_function)(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueWriteBufferRect_function)(cl_command_queue queue, cl_mem mem, cl_uint blocking, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, const void *host, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueCopyBufferRect_function)(cl_command_queue queue, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clCreateSubDevicesEXT_function)(cl_device_id device, const cl_ulong *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found);
typedef cl_int (*clRetainDeviceEXT_function)(cl_device_id device);
typedef cl_int (*clReleaseDeviceEXT_function)(cl_device_id device);
typedef cl_event (*clCreateEventFromGLsyncKHR_function)(cl_context context, cl_GLsync sync, cl_int *errcode);
typedef cl_int (*clCreateSubDevices_function)(cl_device_id device, const intptr_t *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found);
typedef cl_int (*clRetainDevice_function)(cl_device_id device);
typedef cl_int (*clReleaseDevice_function)(cl_device_id device);
typedef cl_mem (*clCreateImage_function)(cl_context context, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode);
typedef cl_program (*clCreateProgramWithBuiltInKernels_function)(cl_context context, cl_uint count, const cl_device_id *devices, const char *names, cl_int *errcode);
typedef cl_int (*clCompileProgram_function)(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user);
typedef cl_program (*clLinkProgram_function)(cl_context context, cl_uint count, const cl_device_id *devices, const char *options, cl_uint input_count, const cl_program *inputs, program_notify notify, void *user, cl_int *errcode);
typedef cl_int (*clUnloadPlatformCompiler_function)(cl_platform_id platform);
typedef cl_int (*clGetKernelArgInfo_function)(cl_kernel kernel, cl_uint index, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clEnqueueFillBuffer_function)(cl_command_queue queue, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueFillImage_function)(cl_command_queue queue, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueMigrateMemObjects_function)(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueMarkerWithWaitList_function)(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueBarrierWithWaitList_function)(cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef void *(*clGetExtensionFunctionAddressForPlatform_function)(cl_platform_id platform, const char *name);
typedef cl_mem (*clCreateFromGLTexture_function)(cl_context context, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, cl_int *errcode);
typedef cl_mem (*clCreateFromEGLImageKHR_function)(cl_context context, void *display, void *image, cl_ulong flags, const intptr_t *properties, cl_int *errcode);
typedef cl_int (*clEnqueueAcquireEGLObjectsKHR_function)(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueReleaseEGLObjectsKHR_function)(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_event (*clCreateEventFromEGLSyncKHR_function)(cl_context context, void *sync, void *display, cl_int *errcode);
typedef cl_command_queue (*clCreateCommandQueueWithProperties_function)(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode);
typedef cl_mem (*clCreatePipe_function)(cl_context context, cl_ulong flags, cl_uint packet_bytes, cl_uint packets, const intptr_t *properties, cl_int *errcode);
typedef cl_int (*clGetPipeInfo_function)(cl_mem pipe, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef void *(*clSVMAlloc_function)(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment);
typedef void (*clSVMFree_function)(cl_context context, void *address);
typedef cl_int (*clEnqueueSVMFree_function)(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueSVMMemcpy_function)(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueSVMMemFill_function)(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueSVMMap_function)(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueSVMUnmap_function)(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_sampler (*clCreateSamplerWithProperties_function)(cl_context context, const cl_ulong *properties, cl_int *errcode);
typedef cl_int (*clSetKernelArgSVMPointer_function)(cl_kernel kernel, cl_uint index, const void *value);
typedef cl_int (*clSetKernelExecInfo_function)(cl_kernel kernel, cl_uint name, size_t size, const void *value);
typedef cl_int (*clGetKernelSubGroupInfoKHR_function)(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret);
typedef cl_kernel (*clCloneKernel_function)(cl_kernel kernel, cl_int *errcode);
typedef cl_program (*clCreateProgramWithIL_function)(cl_context context, const void *code, size_t size, cl_int *errcode);
typedef cl_int (*clEnqueueSVMMigrateMem_function)(cl_command_queue queue, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clGetDeviceAndHostTimer_function)(cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns);
typedef cl_int (*clGetHostTimer_function)(cl_device_id device, cl_ulong *host_ns);
typedef cl_int (*clGetKernelSubGroupInfo_function)(cl_kernel kernel, cl_device_id device, cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clSetDefaultDeviceCommandQueue_function)(cl_context context, cl_device_id device, cl_command_queue queue);
typedef cl_int (*clSetProgramReleaseCallback_function)(cl_program program, program_notify notify, void *user);
typedef cl_int (*clSetProgramSpecializationConstant_function)(cl_program program, cl_uint id, size_t size, const void *value);
typedef cl_mem (*clCreateBufferWithProperties_function)(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode);
typedef cl_mem (*clCreateImageWithProperties_function)(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, cl_int *errcode);
typedef cl_int (*clSetContextDestructorCallback_function)(cl_context context, context_destructor notify, void *user);
typedef cl_int (*clGetKernelSuggestedLocalWorkSize_function)(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local);
typedef cl_command_buffer_khr (*clCreateCommandBufferKHR_function)(cl_uint count, const cl_command_queue *queues, const cl_ulong *properties, cl_int *errcode);
typedef cl_int (*clFinalizeCommandBufferKHR_function)(cl_command_buffer_khr buffer);
typedef cl_int (*clRetainCommandBufferKHR_function)(cl_command_buffer_khr buffer);
typedef cl_int (*clReleaseCommandBufferKHR_function)(cl_command_buffer_khr buffer);
typedef cl_int (*clEnqueueCommandBufferKHR_function)(cl_uint count, cl_command_queue *queues, cl_command_buffer_khr buffer, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clGetCommandBufferInfoKHR_function)(cl_command_buffer_khr buffer, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clCommandNDRangeKernelKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
typedef cl_int (*clCommandBarrierWithWaitListKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
typedef cl_int (*clCommandCopyBufferKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
typedef cl_int (*clCommandCopyBufferRectKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, size_t from_row, size_t from_slice, size_t to_row, size_t to_slice, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
typedef cl_int (*clCommandCopyBufferToImageKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
typedef cl_int (*clCommandCopyImageKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, cl_mem to, const size_t *from_origin, const size_t *to_origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
typedef cl_int (*clCommandCopyImageToBufferKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
typedef cl_int (*clCommandFillBufferKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem mem, const void *pattern, size_t pattern_bytes, size_t offset, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
typedef cl_int (*clCommandFillImageKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, cl_mem image, const void *colour, const size_t *origin, const size_t *region, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
typedef cl_int (*clCommandSVMMemcpyKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, void *to, const void *from, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
typedef cl_int (*clCommandSVMMemFillKHR_function)(cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle);
typedef cl_int (*clUpdateMutableCommandsKHR_function)(cl_command_buffer_khr buffer, uintptr_t second, uintptr_t third, uintptr_t fourth);
typedef cl_int (*clGetMutableCommandInfoKHR_function)(cl_mutable_command_khr command, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef void *(*clHostMemAllocINTEL_function)(cl_context context, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode);
typedef void *(*clDeviceMemAllocINTEL_function)(cl_context context, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode);
typedef void *(*clSharedMemAllocINTEL_function)(cl_context context, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, cl_int *errcode);
typedef cl_int (*clMemFreeINTEL_function)(cl_context context, void *address);
typedef cl_int (*clMemBlockingFreeINTEL_function)(cl_context context, void *address);
typedef cl_int (*clGetMemAllocInfoINTEL_function)(cl_context context, const void *address, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clSetKernelArgMemPointerINTEL_function)(cl_kernel kernel, cl_uint index, const void *value);
typedef cl_int (*clEnqueueMemFillINTEL_function)(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueMemsetINTEL_function)(cl_command_queue queue, void *to, cl_int value, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueMemcpyINTEL_function)(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueMemAdviseINTEL_function)(cl_command_queue queue, const void *address, size_t bytes, cl_uint advice, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueMigrateMemINTEL_function)(cl_command_queue queue, const void *address, size_t bytes, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_mem (*clCreateBufferWithPropertiesINTEL_function)(cl_context context, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, cl_int *errcode);
typedef cl_int (*clEnqueueReadHostPipeINTEL_function)(cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueWriteHostPipeINTEL_function)(cl_command_queue queue, cl_program program, const char *pipe, cl_uint blocking, const void *host, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clGetSupportedGLTextureFormatsINTEL_function)(cl_context context, cl_ulong flags, cl_uint type, cl_uint capacity, cl_uint *formats, cl_uint *found);
typedef cl_command_queue (*clCreateCommandQueueWithPropertiesKHR_function)(cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode);
typedef cl_program (*clCreateProgramWithILKHR_function)(cl_context context, const void *code, size_t size, cl_int *errcode);
typedef cl_int (*clTerminateContextKHR_function)(cl_context context);
typedef cl_int (*clGetKernelSuggestedLocalWorkSizeKHR_function)(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local);
typedef cl_int (*clEnqueueMigrateMemObjectEXT_function)(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_ulong flags, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueAcquireExternalMemObjectsKHR_function)(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueReleaseExternalMemObjectsKHR_function)(cl_command_queue queue, cl_uint count, const cl_mem *mems, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_semaphore_khr (*clCreateSemaphoreWithPropertiesKHR_function)(cl_context context, const cl_ulong *properties, cl_int *errcode);
typedef cl_int (*clEnqueueWaitSemaphoresKHR_function)(cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueSignalSemaphoresKHR_function)(cl_command_queue queue, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clGetSemaphoreInfoKHR_function)(cl_semaphore_khr semaphore, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clGetSemaphoreHandleForTypeKHR_function)(cl_semaphore_khr semaphore, cl_device_id device, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clRetainSemaphoreKHR_function)(cl_semaphore_khr semaphore);
typedef cl_int (*clReleaseSemaphoreKHR_function)(cl_semaphore_khr semaphore);
typedef cl_int (*clGetImageRequirementsInfoEXT_function)(cl_context context, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clSetKernelArgDevicePointerEXT_function)(cl_kernel kernel, cl_uint index, cl_ulong address);
typedef cl_int (*clSetContentSizeBufferPoCL_function)(cl_mem mem, cl_mem size_buffer);
typedef cl_int (*clGetICDLoaderInfoOCLICD_function)(cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_mem (*clImportMemoryARM_function)(cl_context context, cl_ulong flags, const intptr_t *properties, void *memory, size_t bytes, cl_int *errcode);
typedef void *(*clSVMAllocARM_function)(cl_context context, cl_ulong flags, size_t bytes, cl_uint alignment);
typedef void (*clSVMFreeARM_function)(cl_context context, void *address);
typedef cl_int (*clEnqueueSVMFreeARM_function)(cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueSVMMemcpyARM_function)(cl_command_queue queue, cl_uint blocking, void *to, const void *from, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueSVMMemFillARM_function)(cl_command_queue queue, void *to, const void *pattern, size_t pattern_bytes, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueSVMMapARM_function)(cl_command_queue queue, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clEnqueueSVMUnmapARM_function)(cl_command_queue queue, void *address, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
typedef cl_int (*clSetKernelArgSVMPointerARM_function)(cl_kernel kernel, cl_uint index, const void *value);
typedef cl_int (*clSetKernelExecInfoARM_function)(cl_kernel kernel, cl_uint name, size_t size, const void *value);
typedef cl_int (*clGetDeviceImageInfoQCOM_function)(cl_device_id device, size_t width, size_t height, const cl_image_format *format, cl_uint name, size_t size, void *value, size_t *size_ret);
typedef cl_int (*clSetPerfHintQCOM_function)(cl_context context, cl_uint hint);

cl_int trace_clGetDeviceIDs(clGetDeviceIDs_function real, cl_platform_id platform, cl_ulong type, cl_uint capacity, cl_device_id *devices, cl_uint *found);
cl_context trace_clCreateContext(clCreateContext_function real, const intptr_t *properties, cl_uint count, const cl_device_id *devices, context_notify notify, void *user, cl_int *errcode);
cl_context trace_clCreateContextFromType(clCreateContextFromType_function real, const intptr_t *properties, cl_ulong type, context_notify notify, void *user, cl_int *errcode);
cl_command_queue trace_clCreateCommandQueue(clCreateCommandQueue_function real, cl_context context, cl_device_id device, cl_ulong properties, cl_int *errcode);
cl_int trace_clReleaseCommandQueue(clReleaseCommandQueue_function real, cl_command_queue queue);
cl_int trace_clGetCommandQueueInfo(clGetCommandQueueInfo_function real, cl_command_queue queue, cl_uint name, size_t size, void *value, size_t *size_ret);
cl_int trace_clSetCommandQueueProperty(clSetCommandQueueProperty_function real, cl_command_queue queue, cl_ulong properties, cl_uint enable, cl_ulong *old_properties);
cl_int trace_clBuildProgram(clBuildProgram_function real, cl_program program, cl_uint count, const cl_device_id *devices, const char *options, program_notify notify, void *user);
cl_int trace_clCreateKernelsInProgram(clCreateKernelsInProgram_function real, cl_program program, cl_uint capacity, cl_kernel *kernels, cl_uint *found);
cl_int trace_clWaitForEvents(clWaitForEvents_function real, cl_uint count, const cl_event *events);
cl_int trace_clGetEventInfo(clGetEventInfo_function real, cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret);
cl_int trace_clGetEventProfilingInfo(clGetEventProfilingInfo_function real, cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret);
cl_int trace_clFlush(clFlush_function real, cl_command_queue queue);
cl_int trace_clFinish(clFinish_function real, cl_command_queue queue);
void *trace_clGetExtensionFunctionAddress(clGetExtensionFunctionAddress_function real, const char *name);
cl_int trace_clSetEventCallback(clSetEventCallback_function real, cl_event event, cl_int status, event_notify notify, void *user);
cl_int trace_clCreateSubDevicesEXT(clCreateSubDevicesEXT_function real, cl_device_id device, const cl_ulong *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found);
cl_int trace_clCreateSubDevices(clCreateSubDevices_function real, cl_device_id device, const intptr_t *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found);
cl_int trace_clCompileProgram(clCompileProgram_function real, cl_program program, cl_uint count, const cl_device_id *devices, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user);
cl_program trace_clLinkProgram(clLinkProgram_function real, cl_context context, cl_uint count, const cl_device_id *devices, const char *options, cl_uint input_count, const cl_program *inputs, program_notify notify, void *user, cl_int *errcode);
void *trace_clGetExtensionFunctionAddressForPlatform(clGetExtensionFunctionAddressForPlatform_function real, cl_platform_id platform, const char *name);
cl_command_queue trace_clCreateCommandQueueWithProperties(clCreateCommandQueueWithProperties_function real, cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode);
cl_int trace_clEnqueueSVMFree(clEnqueueSVMFree_function real, cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
cl_command_buffer_khr trace_clCreateCommandBufferKHR(clCreateCommandBufferKHR_function real, cl_uint count, const cl_command_queue *queues, const cl_ulong *properties, cl_int *errcode);
cl_int trace_clEnqueueCommandBufferKHR(clEnqueueCommandBufferKHR_function real, cl_uint count, cl_command_queue *queues, cl_command_buffer_khr buffer, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
cl_command_queue trace_clCreateCommandQueueWithPropertiesKHR(clCreateCommandQueueWithPropertiesKHR_function real, cl_context context, cl_device_id device, const cl_ulong *properties, cl_int *errcode);
cl_int trace_clEnqueueSVMFreeARM(clEnqueueSVMFreeARM_function real, cl_command_queue queue, cl_uint count, void **addresses, svm_free_notify notify, void *user, cl_uint wait_count, const cl_event *wait_list, cl_event *event);
