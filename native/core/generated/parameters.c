// Written by `npm run generate` from api/.
#include "../objects/arguments.h"

const struct parameter all_parameters[] = {
  {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 0, 3, 1, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // clGetPlatformIDs
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetPlatformInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 0, 5, 3, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // clGetDeviceIDs
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetDeviceInfo
  {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateContext
  {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateContextFromType
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clRetainContext
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clReleaseContext
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetContextInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateCommandQueue
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clRetainCommandQueue
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clReleaseCommandQueue
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetCommandQueueInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clSetCommandQueueProperty
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateBuffer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateImage2D
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateImage3D
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clRetainMemObject
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clReleaseMemObject
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 0, 6, 4, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // clGetSupportedImageFormats
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetMemObjectInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetImageInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateSampler
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clRetainSampler
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clReleaseSampler
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetSamplerInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_TEXTS, 1, 0, 0, 2, 4, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateProgramWithSource
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_ITEMS, 4, 1, 0, 2, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateProgramWithBinary
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clRetainProgram
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clReleaseProgram
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_TEXT, 1, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clBuildProgram
  // clUnloadCompiler
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetProgramInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 6, 4, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetProgramBuildInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_TEXT, 1, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateKernel
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 0, 4, 2, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // clCreateKernelsInProgram
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clRetainKernel
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clReleaseKernel
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 0, 0, 3, 0, 0}, // clSetKernelArg
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetKernelInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 6, 4, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetKernelWorkGroupInfo
  {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 1, 0, 0}, // clWaitForEvents
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetEventInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clRetainEvent
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clReleaseEvent
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetEventProfilingInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clFlush
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clFinish
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueReadBuffer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueWriteBuffer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueCopyBuffer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 9, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueReadImage
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 9, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueWriteImage
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueCopyImage
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueCopyImageToBuffer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueCopyBufferToImage
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 1, 1, 0, 0, 0}, // clEnqueueMapBuffer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 9, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 1, 1, 0, 0, 0}, // clEnqueueMapImage
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 4, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueUnmapMemObject
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 0, 3, 0, 0}, {READ_ITEMS, 8, 0, 0, 3, 0, 0}, {READ_ITEMS, 8, 0, 0, 3, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueNDRangeKernel
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 3, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueTask
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, {READ_ITEMS, 8, 0, 0, 5, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 8, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueNativeKernel
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueMarker
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, // clEnqueueWaitForEvents
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clEnqueueBarrier
  {READ_TEXT, 1, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 1, 1, 0, 0, 0}, // clGetExtensionFunctionAddress
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateFromGLBuffer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateFromGLTexture2D
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateFromGLTexture3D
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateFromGLRenderbuffer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // clGetGLObjectInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetGLTextureInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 4, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueAcquireGLObjects
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 4, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueReleaseGLObjects
  {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetGLContextInfoKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clSetEventCallback
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 16, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateSubBuffer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clSetMemObjectDestructorCallback
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateUserEvent
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, // clSetUserEventStatus
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 12, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueReadBufferRect
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 12, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueWriteBufferRect
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 11, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueCopyBufferRect
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 0, 5, 3, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // clCreateSubDevicesEXT
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clRetainDeviceEXT
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clReleaseDeviceEXT
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateEventFromGLsyncKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 0, 5, 3, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // clCreateSubDevices
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clRetainDevice
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clReleaseDevice
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 72, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateImage
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_TEXT, 1, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateProgramWithBuiltInKernels
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_TEXT, 1, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, {READ_TEXTS, 1, 0, 0, 5, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clCompileProgram
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_TEXT, 1, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clLinkProgram
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clUnloadPlatformCompiler
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 6, 4, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetKernelArgInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 1, 0, 0, 4, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueFillBuffer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 0, 4, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueFillImage
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueMigrateMemObjects
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueMarkerWithWaitList
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueBarrierWithWaitList
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_TEXT, 1, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 1, 1, 0, 0, 0}, // clGetExtensionFunctionAddressForPlatform
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateFromGLTexture
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateFromEGLImageKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 4, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueAcquireEGLObjectsKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 4, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueReleaseEGLObjectsKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateEventFromEGLSyncKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateCommandQueueWithProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreatePipe
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetPipeInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 1, 1, 0, 0, 0}, // clSVMAlloc
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clSVMFree
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueSVMFree
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueSVMMemcpy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 1, 0, 0, 4, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueSVMMemFill
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueSVMMap
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 3, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueSVMUnmap
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateSamplerWithProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clSetKernelArgSVMPointer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 0, 0, 3, 0, 0}, // clSetKernelExecInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 0, 0, 4, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 8, 6, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetKernelSubGroupInfoKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCloneKernel
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateProgramWithIL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueSVMMigrateMem
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetDeviceAndHostTimer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetHostTimer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 0, 0, 4, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 8, 6, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetKernelSubGroupInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clSetDefaultDeviceCommandQueue
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clSetProgramReleaseCallback
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 0, 0, 3, 0, 0}, // clSetProgramSpecializationConstant
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateBufferWithProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 72, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateImageWithProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clSetContextDestructorCallback
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 0, 3, 0, 0}, {READ_ITEMS, 8, 0, 0, 3, 0, 0}, {READ_ITEMS, 8, 1, 0, 3, 0, 0}, // clGetKernelSuggestedLocalWorkSize
  {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 1, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateCommandBufferKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clFinalizeCommandBufferKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clRetainCommandBufferKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clReleaseCommandBufferKHR
  {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 1, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 4, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueCommandBufferKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetCommandBufferInfoKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 0, 5, 0, 0}, {READ_ITEMS, 8, 0, 0, 5, 0, 0}, {READ_ITEMS, 8, 0, 0, 5, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 0, 0, 9, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clCommandNDRangeKernelKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 0, 0, 4, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clCommandBarrierWithWaitListKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 0, 0, 9, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clCommandCopyBufferKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 0, 0, 13, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clCommandCopyBufferRectKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 0, 0, 9, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clCommandCopyBufferToImageKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 0, 0, 9, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clCommandCopyImageKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 0, 0, 9, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clCommandCopyImageToBufferKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 1, 0, 0, 6, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 0, 0, 9, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clCommandFillBufferKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 0, 4, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_ITEMS, 8, 0, 3, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 0, 0, 8, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clCommandFillImageKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 0, 0, 7, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clCommandSVMMemcpyKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 1, 0, 0, 6, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 0, 0, 8, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clCommandSVMMemFillKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clUpdateMutableCommandsKHR
  {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetMutableCommandInfoKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 1, 1, 0, 0, 0}, // clHostMemAllocINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 1, 1, 0, 0, 0}, // clDeviceMemAllocINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 1, 1, 0, 0, 0}, // clSharedMemAllocINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clMemFreeINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clMemBlockingFreeINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 6, 4, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetMemAllocInfoINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clSetKernelArgMemPointerINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 1, 0, 0, 4, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueMemFillINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueMemsetINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueMemcpyINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueMemAdviseINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueMigrateMemINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateBufferWithPropertiesINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_TEXT, 1, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueReadHostPipeINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_TEXT, 1, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueWriteHostPipeINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 0, 6, 4, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // clGetSupportedGLTextureFormatsINTEL
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateCommandQueueWithPropertiesKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateProgramWithILKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clTerminateContextKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 0, 3, 0, 0}, {READ_ITEMS, 8, 0, 0, 3, 0, 0}, {READ_ITEMS, 8, 1, 0, 3, 0, 0}, // clGetKernelSuggestedLocalWorkSizeKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueMigrateMemObjectEXT
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 4, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueAcquireExternalMemObjectsKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 4, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueReleaseExternalMemObjectsKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clCreateSemaphoreWithPropertiesKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueWaitSemaphoresKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueSignalSemaphoresKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 5, 3, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetSemaphoreInfoKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 6, 4, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetSemaphoreHandleForTypeKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clRetainSemaphoreKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clReleaseSemaphoreKHR
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 72, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 9, 7, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetImageRequirementsInfoEXT
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clSetKernelArgDevicePointerEXT
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // clSetContentSizeBufferPoCL
  {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 4, 2, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetICDLoaderInfoOCLICD
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_PROPERTIES, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 1, 1, 0, 0, 0}, // clImportMemoryARM
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 1, 1, 0, 0, 0}, // clSVMAllocARM
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clSVMFreeARM
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueSVMFreeARM
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueSVMMemcpyARM
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 1, 0, 0, 4, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueSVMMemFillARM
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueSVMMapARM
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 3, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // clEnqueueSVMUnmapARM
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // clSetKernelArgSVMPointerARM
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 0, 0, 3, 0, 0}, // clSetKernelExecInfoARM
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 1, 0, 8, 6, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // clGetDeviceImageInfoQCOM
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, // clSetPerfHintQCOM
  {READ_VALUE, 4, 0, 1, 0, 0, 0}, // zeInit
  {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 0, 1, 0, 0}, // zeDriverGet
  {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 0, 1, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, // zeInitDrivers
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeDriverGetApiVersion
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 40, 1, 1, 0, 0, 0}, // zeDriverGetProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDriverGetIpcProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeDriverGetExtensionProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_TEXT, 1, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // zeDriverGetExtensionFunctionAddress
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_TEXTS, 1, 1, 1, 0, 0, 0}, // zeDriverGetLastErrorDescription
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDriverGetDefaultContext
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 0, 2, 0, 0}, // zeDeviceGet
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeDeviceGetRootDevice
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 0, 2, 0, 0}, // zeDeviceGetSubDevices
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 368, 1, 1, 0, 0, 0}, // zeDeviceGetProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 88, 1, 1, 0, 0, 0}, // zeDeviceGetComputeProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetModuleProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 40, 1, 0, 2, 0, 0}, // zeDeviceGetCommandQueueGroupProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 296, 1, 0, 2, 0, 0}, // zeDeviceGetMemoryProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetMemoryAccessProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetCacheProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetImageProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetExternalMemoryProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetP2PProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 1, 1, 1, 0, 0, 0}, // zeDeviceCanAccessPeer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetStatus
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // zeDeviceGetGlobalTimestamps
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceSynchronize
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetAggregatedCopyOffloadIncrementValue
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetCounterBasedEventMaxValue
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetRuntimeRequirements
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetRuntimeRequirementsKey
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceValidateRuntimeRequirements
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeContextCreate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 3, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeContextCreateEx
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeContextDestroy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeContextGetStatus
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 40, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeCommandQueueCreate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandQueueDestroy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandQueueExecuteCommandLists
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeCommandQueueSynchronize
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeCommandQueueGetOrdinal
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeCommandQueueGetIndex
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeCommandQueueGetFlags
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeCommandQueueGetMode
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeCommandQueueGetPriority
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeCommandListCreate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 40, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeCommandListCreateImmediate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListDestroy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListClose
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListReset
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 4, 0, 0}, // zeCommandListAppendWriteGlobalTimestamp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeCommandListHostSynchronize
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeCommandListGetDeviceHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeCommandListGetContextHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeCommandListGetOrdinal
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeCommandListImmediateGetIndex
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 1, 1, 1, 0, 0, 0}, // zeCommandListIsImmediate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeCommandListGetFlags
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeCommandListImmediateGetFlags
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeCommandListImmediateGetMode
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeCommandListImmediateGetPriority
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 3, 0, 0}, // zeCommandListAppendBarrier
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, // zeCommandListAppendMemoryRangesBarrier
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeContextSystemBarrier
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, // zeCommandListAppendMemoryCopy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, // zeCommandListAppendMemoryCopyWithParameters
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 1, 0, 0, 4, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, // zeCommandListAppendMemoryFill
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 1, 0, 0, 4, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 8, 0, 0}, // zeCommandListAppendMemoryFillWithParameters
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 11, 0, 0}, // zeCommandListAppendMemoryCopyRegion
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, // zeCommandListAppendMemoryCopyFromContext
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, // zeCommandListAppendImageCopy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, // zeCommandListAppendImageCopyRegion
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, // zeCommandListAppendImageCopyToMemory
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, // zeCommandListAppendImageCopyFromMemory
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeCommandListAppendMemoryPrefetch
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, // zeCommandListAppendMemAdvise
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 3, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeEventPoolCreate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeEventPoolDestroy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 32, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeEventCreate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 32, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeEventCounterBasedCreate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeEventDestroy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeEventPoolGetIpcHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeEventPoolPutIpcHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeEventPoolOpenIpcHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeEventPoolCloseIpcHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeEventCounterBasedGetIpcHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeEventCounterBasedOpenIpcHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeEventCounterBasedCloseIpcHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeEventCounterBasedGetDeviceAddress
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListAppendSignalEvent
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, // zeCommandListAppendWaitOnEvents
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeEventHostSignal
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeEventHostSynchronize
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeEventQueryStatus
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListAppendEventReset
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeEventHostReset
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 32, 1, 1, 0, 0, 0}, // zeEventQueryKernelTimestamp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, // zeCommandListAppendQueryKernelTimestamps
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeEventGetEventPool
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeEventGetSignalScope
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeEventGetWaitScope
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeEventPoolGetContextHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeEventPoolGetFlags
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeEventGetCounterBasedFlags
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeFenceCreate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeFenceDestroy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeFenceHostSynchronize
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeFenceQueryStatus
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeFenceReset
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 72, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeImageGetProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 72, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeImageCreate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeImageDestroy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // zeMemAllocShared
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // zeMemAllocDevice
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // zeMemAllocHost
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeMemFree
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 40, 1, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeMemGetAllocProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // zeMemGetAddressRange
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, // zeMemGetIpcHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeMemGetIpcHandleFromFileDescriptorExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeMemGetFileDescriptorFromIpcHandleExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeMemPutIpcHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_NOTHING, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // zeMemOpenIpcHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeMemCloseIpcHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeMemSetAtomicAccessAttributeExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeMemGetAtomicAccessAttributeExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 56, 0, 1, 0, 0, 40}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeModuleCreate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeModuleDestroy
  {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 1, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeModuleDynamicLink
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeModuleBuildLogDestroy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, {READ_TEXT, 1, 1, 1, 0, 0, 0}, // zeModuleBuildLogGetString
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeModuleGetNativeBinary
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_TEXT, 1, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // zeModuleGetGlobalPointer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_TEXTS, 1, 1, 0, 2, 0, 0}, // zeModuleGetKernelNames
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeModuleGetProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 32, 0, 1, 0, 0, 24}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeKernelCreate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeKernelDestroy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_TEXT, 1, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // zeModuleGetFunctionPointer
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, // zeKernelSetGroupSize
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeKernelSuggestGroupSize
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeKernelSuggestMaxCooperativeGroupCount
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_BYTES_OR_HANDLES, 1, 0, 0, 3, 0, 0}, // zeKernelSetArgumentValue
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, // zeKernelSetIndirectAccess
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, // zeKernelGetIndirectAccess
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeKernelGetSourceAttributes
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, // zeKernelSetCacheConfig
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 96, 1, 1, 0, 0, 0}, // zeKernelGetProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, {READ_TEXT, 1, 1, 1, 0, 0, 0}, // zeKernelGetName
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 12, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, // zeCommandListAppendLaunchKernel
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 12, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, // zeCommandListAppendLaunchKernelWithParameters
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 12, 0, 1, 0, 0, 0}, {READ_VALUE, 12, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 8, 0, 0}, // zeCommandListAppendLaunchKernelWithArguments
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 12, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, // zeCommandListAppendLaunchCooperativeKernel
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, // zeCommandListAppendLaunchKernelIndirect
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 7, 0, 0}, // zeCommandListAppendLaunchMultipleKernelsIndirect
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeContextMakeMemoryResident
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeContextEvictMemory
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeContextMakeImageResident
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeContextEvictImage
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 32, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeSamplerCreate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeSamplerDestroy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // zeVirtualMemReserve
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeVirtualMemFree
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // zeVirtualMemQueryPageSize
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zePhysicalMemGetProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 32, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zePhysicalMemCreate
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zePhysicalMemDestroy
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, // zeVirtualMemMap
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeVirtualMemUnmap
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, // zeVirtualMemSetAccessAttribute
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 8, 1, 1, 0, 0, 0}, // zeVirtualMemGetAccessAttribute
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, // zeKernelSetGlobalOffsetExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceReserveCacheExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceSetCacheAdviceExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 4, 1, 1, 0, 0, 0}, {READ_ITEMS, 32, 1, 0, 3, 0, 0}, // zeEventQueryTimestampsExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeImageGetMemoryPropertiesExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 72, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeImageViewCreateExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 72, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeImageViewCreateExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeKernelSchedulingHintExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDevicePciGetPropertiesExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 8, 0, 0}, // zeCommandListAppendImageCopyToMemoryExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 8, 0, 0}, // zeCommandListAppendImageCopyFromMemoryExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeImageGetAllocPropertiesExt
  // zeModuleInspectLinkageExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 24, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, // zeMemFreeExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeFabricVertexGetExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeFabricVertexGetSubVerticesExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeFabricVertexGetPropertiesExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeFabricVertexGetDeviceExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetFabricVertexExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeFabricEdgeGetExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeFabricEdgeGetVerticesExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeFabricEdgeGetPropertiesExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeEventQueryKernelTimestampsExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASBuilderCreateExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASBuilderGetBuildPropertiesExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDriverRTASFormatCompatibilityCheckExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASBuilderBuildExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASBuilderDestroyExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASParallelOperationCreateExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASParallelOperationGetPropertiesExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASParallelOperationJoinExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASParallelOperationDestroyExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeMemGetPitchFor2dImage
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeImageGetDeviceOffsetExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeCommandListCreateCloneExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, // zeCommandListImmediateAppendCommandListsExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, // zeCommandListImmediateAppendCommandListsWithParameters
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListGetNextCommandIdExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListGetNextCommandIdWithKernelsExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListUpdateMutableCommandsExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListIsMutableExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListUpdateMutableCommandSignalEventExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 3, 0, 0}, // zeCommandListUpdateMutableCommandWaitEventsExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListUpdateMutableCommandKernelsExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeKernelGetBinaryExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceImportExternalSemaphoreExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceReleaseExternalSemaphoreExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, // zeCommandListAppendSignalExternalSemaphoreExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_ITEMS, 8, 0, 0, 2, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, // zeCommandListAppendWaitExternalSemaphoreExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASBuilderCreateExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASBuilderGetBuildPropertiesExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDriverRTASFormatCompatibilityCheckExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASBuilderBuildExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASBuilderCommandListAppendCopyExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASBuilderDestroyExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASParallelOperationCreateExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASParallelOperationGetPropertiesExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASParallelOperationJoinExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeRTASParallelOperationDestroyExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetVectorWidthPropertiesExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeKernelGetAllocationPropertiesExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeMemGetIpcHandleWithProperties
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeGraphCreateExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListBeginGraphCaptureExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListBeginCaptureIntoGraphExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListIsGraphCaptureEnabledExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeCommandListEndGraphCaptureExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListGetGraphExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeGraphGetPrimaryCommandListExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeGraphSetDestructionCallbackExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zeGraphInstantiateExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 5, 0, 0}, // zeCommandListAppendGraphExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeExecutableGraphGetSourceGraphExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeGraphIsEmptyExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeGraphDumpContentsExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeExecutableGraphDestroyExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeGraphDestroyExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_VALUE, 4, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 0, 0, 6, 0, 0}, // zeCommandListAppendHostFunction
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListAppendSignalEventWithParameters
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListAppendWaitOnEventsWithParameters
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandQueueSetPriorityExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeDeviceGetCompilerInfo
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeGraphGetIdExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeGraphPauseCaptureExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeGraphResumeCaptureExt
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeKernelGetModuleHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeModuleGetDeviceHandle
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_HANDLE, 8, 0, 1, 0, 0, 0}, {READ_ITEMS, 32, 0, 1, 0, 0, 0}, {READ_HANDLES, 8, 1, 1, 0, 0, 0}, // zexCounterBasedEventCreate2
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeGraphCreateExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListBeginGraphCaptureExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListBeginCaptureIntoGraphExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListIsGraphCaptureEnabledExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListEndGraphCaptureExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListInstantiateGraphExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeCommandListAppendGraphExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeExecutableGraphDestroyExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zeGraphDestroyExp
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zexCommandListAppendWaitOnMemory
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zexCommandListAppendWaitOnMemory64
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zexCommandListAppendMemoryCopyWithParameters
  {READ_HANDLE, 8, 0, 1, 0, 0, 0}, // zexCommandListAppendMemoryFillWithParameters
};

const struct signature signatures[] = {
  [1] = {0, 3},
  [2] = {3, 5},
  [3] = {8, 5},
  [4] = {13, 5},
  [5] = {18, 7},
  [6] = {25, 6},
  [7] = {31, 1},
  [8] = {32, 1},
  [9] = {33, 5},
  [10] = {38, 5},
  [11] = {43, 1},
  [12] = {44, 1},
  [13] = {45, 5},
  [14] = {50, 4},
  [15] = {54, 6},
  [16] = {60, 9},
  [17] = {69, 11},
  [18] = {80, 1},
  [19] = {81, 1},
  [20] = {82, 6},
  [21] = {88, 5},
  [22] = {93, 5},
  [23] = {98, 6},
  [24] = {104, 1},
  [25] = {105, 1},
  [26] = {106, 5},
  [27] = {111, 6},
  [28] = {117, 8},
  [29] = {125, 1},
  [30] = {126, 1},
  [31] = {127, 6},
  [32] = {133, 0},
  [33] = {133, 5},
  [34] = {138, 6},
  [35] = {144, 4},
  [36] = {148, 4},
  [37] = {152, 1},
  [38] = {153, 1},
  [39] = {154, 4},
  [40] = {158, 5},
  [41] = {163, 6},
  [42] = {169, 2},
  [43] = {171, 5},
  [44] = {176, 1},
  [45] = {177, 1},
  [46] = {178, 5},
  [47] = {183, 1},
  [48] = {184, 1},
  [49] = {185, 9},
  [50] = {194, 9},
  [51] = {203, 9},
  [52] = {212, 11},
  [53] = {223, 11},
  [54] = {234, 9},
  [55] = {243, 9},
  [56] = {252, 9},
  [57] = {261, 11},
  [58] = {272, 13},
  [59] = {285, 6},
  [60] = {291, 9},
  [61] = {300, 5},
  [62] = {305, 10},
  [63] = {315, 2},
  [64] = {317, 3},
  [65] = {320, 1},
  [66] = {321, 2},
  [67] = {323, 5},
  [68] = {328, 7},
  [69] = {335, 7},
  [70] = {342, 5},
  [71] = {347, 3},
  [72] = {350, 5},
  [73] = {355, 6},
  [74] = {361, 6},
  [75] = {367, 5},
  [82] = {372, 4},
  [83] = {376, 6},
  [84] = {382, 3},
  [85] = {385, 3},
  [86] = {388, 2},
  [87] = {390, 14},
  [88] = {404, 14},
  [89] = {418, 13},
  [90] = {431, 5},
  [91] = {436, 1},
  [92] = {437, 1},
  [93] = {438, 4},
  [94] = {442, 5},
  [95] = {447, 1},
  [96] = {448, 1},
  [97] = {449, 7},
  [98] = {456, 6},
  [99] = {462, 9},
  [100] = {471, 10},
  [101] = {481, 1},
  [102] = {482, 6},
  [103] = {488, 9},
  [104] = {497, 8},
  [105] = {505, 7},
  [106] = {512, 4},
  [107] = {516, 4},
  [108] = {520, 3},
  [109] = {523, 7},
  [120] = {530, 7},
  [121] = {537, 6},
  [122] = {543, 6},
  [123] = {549, 5},
  [124] = {554, 5},
  [125] = {559, 7},
  [126] = {566, 5},
  [127] = {571, 5},
  [128] = {576, 2},
  [129] = {578, 8},
  [130] = {586, 8},
  [131] = {594, 8},
  [132] = {602, 8},
  [133] = {610, 5},
  [134] = {615, 4},
  [135] = {619, 3},
  [136] = {622, 4},
  [137] = {626, 8},
  [138] = {634, 3},
  [139] = {637, 5},
  [140] = {642, 8},
  [141] = {650, 3},
  [142] = {653, 2},
  [143] = {655, 8},
  [144] = {663, 3},
  [145] = {666, 3},
  [146] = {669, 4},
  [147] = {673, 7},
  [148] = {680, 8},
  [149] = {688, 3},
  [150] = {691, 6},
  [151] = {697, 5},
  [152] = {702, 1},
  [153] = {703, 1},
  [154] = {704, 1},
  [155] = {705, 6},
  [156] = {711, 5},
  [157] = {716, 12},
  [158] = {728, 7},
  [159] = {735, 12},
  [160] = {747, 16},
  [161] = {763, 12},
  [162] = {775, 12},
  [163] = {787, 12},
  [164] = {799, 12},
  [165] = {811, 11},
  [166] = {822, 10},
  [167] = {832, 11},
  [168] = {843, 4},
  [169] = {847, 5},
  [170] = {852, 6},
  [171] = {858, 7},
  [172] = {865, 7},
  [173] = {872, 2},
  [174] = {874, 2},
  [175] = {876, 6},
  [176] = {882, 3},
  [177] = {885, 8},
  [178] = {893, 7},
  [179] = {900, 8},
  [180] = {908, 7},
  [181] = {915, 7},
  [182] = {922, 7},
  [183] = {929, 9},
  [184] = {938, 9},
  [185] = {947, 6},
  [186] = {953, 5},
  [187] = {958, 5},
  [188] = {963, 1},
  [189] = {964, 6},
  [190] = {970, 7},
  [191] = {977, 6},
  [192] = {983, 6},
  [193] = {989, 4},
  [194] = {993, 7},
  [195] = {1000, 7},
  [196] = {1007, 5},
  [197] = {1012, 6},
  [198] = {1018, 1},
  [199] = {1019, 1},
  [200] = {1020, 9},
  [201] = {1029, 3},
  [202] = {1032, 2},
  [203] = {1034, 4},
  [204] = {1038, 7},
  [205] = {1045, 5},
  [206] = {1050, 2},
  [207] = {1052, 8},
  [208] = {1060, 8},
  [209] = {1068, 8},
  [210] = {1076, 8},
  [211] = {1084, 5},
  [212] = {1089, 3},
  [213] = {1092, 4},
  [214] = {1096, 8},
  [215] = {1104, 2},
  [384] = {1106, 1},
  [385] = {1107, 2},
  [386] = {1109, 3},
  [387] = {1112, 2},
  [388] = {1114, 2},
  [389] = {1116, 1},
  [390] = {1117, 3},
  [391] = {1120, 3},
  [392] = {1123, 2},
  [393] = {1125, 1},
  [394] = {1126, 3},
  [395] = {1129, 2},
  [396] = {1131, 3},
  [397] = {1134, 2},
  [398] = {1136, 2},
  [399] = {1138, 1},
  [400] = {1139, 3},
  [401] = {1142, 3},
  [402] = {1145, 1},
  [403] = {1146, 3},
  [404] = {1149, 1},
  [405] = {1150, 1},
  [406] = {1151, 3},
  [407] = {1154, 3},
  [408] = {1157, 1},
  [409] = {1158, 3},
  [410] = {1161, 1},
  [411] = {1162, 1},
  [412] = {1163, 1},
  [413] = {1164, 1},
  [414] = {1165, 1},
  [415] = {1166, 1},
  [416] = {1167, 3},
  [417] = {1170, 5},
  [418] = {1175, 1},
  [419] = {1176, 1},
  [420] = {1177, 4},
  [421] = {1181, 1},
  [422] = {1182, 4},
  [423] = {1186, 2},
  [424] = {1188, 2},
  [425] = {1190, 2},
  [426] = {1192, 2},
  [427] = {1194, 2},
  [428] = {1196, 2},
  [429] = {1198, 4},
  [430] = {1202, 4},
  [431] = {1206, 1},
  [432] = {1207, 1},
  [433] = {1208, 1},
  [434] = {1209, 5},
  [435] = {1214, 2},
  [436] = {1216, 2},
  [437] = {1218, 2},
  [438] = {1220, 2},
  [439] = {1222, 2},
  [440] = {1224, 2},
  [441] = {1226, 2},
  [442] = {1228, 2},
  [443] = {1230, 2},
  [444] = {1232, 2},
  [445] = {1234, 4},
  [446] = {1238, 7},
  [447] = {1245, 2},
  [448] = {1247, 7},
  [449] = {1254, 8},
  [450] = {1262, 8},
  [451] = {1270, 9},
  [452] = {1279, 12},
  [453] = {1291, 8},
  [454] = {1299, 6},
  [455] = {1305, 8},
  [456] = {1313, 7},
  [457] = {1320, 7},
  [458] = {1327, 3},
  [459] = {1330, 5},
  [460] = {1335, 5},
  [461] = {1340, 1},
  [462] = {1341, 3},
  [463] = {1344, 4},
  [464] = {1348, 1},
  [465] = {1349, 1},
  [466] = {1350, 1},
  [467] = {1351, 3},
  [468] = {1354, 1},
  [469] = {1355, 1},
  [470] = {1356, 3},
  [471] = {1359, 1},
  [472] = {1360, 1},
  [473] = {1361, 2},
  [474] = {1363, 3},
  [475] = {1366, 1},
  [476] = {1367, 2},
  [477] = {1369, 1},
  [478] = {1370, 2},
  [479] = {1372, 1},
  [480] = {1373, 2},
  [481] = {1375, 8},
  [482] = {1383, 2},
  [483] = {1385, 2},
  [484] = {1387, 2},
  [485] = {1389, 2},
  [486] = {1391, 2},
  [487] = {1393, 1},
  [488] = {1394, 3},
  [489] = {1397, 1},
  [490] = {1398, 2},
  [491] = {1400, 1},
  [492] = {1401, 1},
  [493] = {1402, 3},
  [494] = {1405, 4},
  [495] = {1409, 1},
  [496] = {1410, 7},
  [497] = {1417, 6},
  [498] = {1423, 5},
  [499] = {1428, 2},
  [500] = {1430, 4},
  [501] = {1434, 4},
  [502] = {1438, 3},
  [503] = {1441, 1},
  [504] = {1442, 1},
  [505] = {1443, 1},
  [506] = {1444, 5},
  [507] = {1449, 2},
  [508] = {1451, 1},
  [509] = {1452, 1},
  [510] = {1453, 5},
  [511] = {1458, 1},
  [512] = {1459, 3},
  [513] = {1462, 1},
  [514] = {1463, 3},
  [515] = {1466, 3},
  [516] = {1469, 4},
  [517] = {1473, 3},
  [518] = {1476, 1},
  [519] = {1477, 3},
  [520] = {1480, 1},
  [521] = {1481, 3},
  [522] = {1484, 4},
  [523] = {1488, 7},
  [524] = {1495, 2},
  [525] = {1497, 4},
  [526] = {1501, 2},
  [527] = {1503, 2},
  [528] = {1505, 1},
  [529] = {1506, 2},
  [530] = {1508, 2},
  [531] = {1510, 3},
  [532] = {1513, 6},
  [533] = {1519, 7},
  [534] = {1526, 9},
  [535] = {1535, 6},
  [536] = {1541, 6},
  [537] = {1547, 8},
  [538] = {1555, 4},
  [539] = {1559, 4},
  [540] = {1563, 3},
  [541] = {1566, 3},
  [542] = {1569, 4},
  [543] = {1573, 1},
  [544] = {1574, 4},
  [545] = {1578, 3},
  [546] = {1581, 4},
  [547] = {1585, 1},
  [548] = {1586, 4},
  [549] = {1590, 2},
  [550] = {1592, 6},
  [551] = {1598, 3},
  [552] = {1601, 4},
  [553] = {1605, 5},
  [554] = {1610, 4},
  [555] = {1614, 1},
  [556] = {1615, 1},
  [557] = {1616, 4},
  [558] = {1620, 1},
  [559] = {1621, 5},
  [560] = {1626, 5},
  [561] = {1631, 1},
  [562] = {1632, 1},
  [563] = {1633, 9},
  [564] = {1642, 9},
  [565] = {1651, 1},
  [566] = {1652, 0},
  [567] = {1652, 3},
  [568] = {1655, 1},
  [569] = {1656, 1},
  [570] = {1657, 1},
  [571] = {1658, 1},
  [572] = {1659, 1},
  [573] = {1660, 1},
  [574] = {1661, 1},
  [575] = {1662, 1},
  [576] = {1663, 1},
  [577] = {1664, 1},
  [578] = {1665, 1},
  [579] = {1666, 1},
  [580] = {1667, 1},
  [581] = {1668, 1},
  [582] = {1669, 1},
  [583] = {1670, 1},
  [584] = {1671, 1},
  [585] = {1672, 1},
  [586] = {1673, 1},
  [587] = {1674, 1},
  [588] = {1675, 2},
  [589] = {1677, 6},
  [590] = {1683, 7},
  [591] = {1690, 1},
  [592] = {1691, 1},
  [593] = {1692, 1},
  [594] = {1693, 1},
  [595] = {1694, 3},
  [596] = {1697, 4},
  [597] = {1701, 1},
  [598] = {1702, 1},
  [599] = {1703, 1},
  [600] = {1704, 1},
  [601] = {1705, 7},
  [602] = {1712, 7},
  [603] = {1719, 1},
  [604] = {1720, 1},
  [605] = {1721, 1},
  [606] = {1722, 1},
  [607] = {1723, 1},
  [608] = {1724, 1},
  [609] = {1725, 1},
  [610] = {1726, 1},
  [611] = {1727, 1},
  [612] = {1728, 1},
  [613] = {1729, 1},
  [614] = {1730, 1},
  [615] = {1731, 1},
  [616] = {1732, 3},
  [617] = {1735, 1},
  [618] = {1736, 1},
  [619] = {1737, 1},
  [620] = {1738, 3},
  [621] = {1741, 1},
  [622] = {1742, 1},
  [623] = {1743, 1},
  [624] = {1744, 3},
  [625] = {1747, 6},
  [626] = {1753, 1},
  [627] = {1754, 1},
  [628] = {1755, 1},
  [629] = {1756, 1},
  [630] = {1757, 1},
  [631] = {1758, 7},
  [632] = {1765, 1},
  [633] = {1766, 1},
  [634] = {1767, 1},
  [635] = {1768, 1},
  [636] = {1769, 1},
  [637] = {1770, 1},
  [638] = {1771, 1},
  [639] = {1772, 1},
  [640] = {1773, 1},
  [641] = {1774, 4},
  [642] = {1778, 1},
  [643] = {1779, 1},
  [644] = {1780, 1},
  [645] = {1781, 1},
  [646] = {1782, 1},
  [647] = {1783, 1},
  [648] = {1784, 1},
  [649] = {1785, 1},
  [650] = {1786, 1},
  [651] = {1787, 1},
  [652] = {1788, 1},
  [653] = {1789, 1},
  [654] = {1790, 1},
};
