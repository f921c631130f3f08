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
  [384] = {1038, 1},
  [385] = {1039, 2},
  [386] = {1041, 3},
  [387] = {1044, 2},
  [388] = {1046, 2},
  [389] = {1048, 1},
  [390] = {1049, 3},
  [391] = {1052, 3},
  [392] = {1055, 2},
  [393] = {1057, 1},
  [394] = {1058, 3},
  [395] = {1061, 2},
  [396] = {1063, 3},
  [397] = {1066, 2},
  [398] = {1068, 2},
  [399] = {1070, 1},
  [400] = {1071, 3},
  [401] = {1074, 3},
  [402] = {1077, 1},
  [403] = {1078, 3},
  [404] = {1081, 1},
  [405] = {1082, 1},
  [406] = {1083, 3},
  [407] = {1086, 3},
  [408] = {1089, 1},
  [409] = {1090, 3},
  [410] = {1093, 1},
  [411] = {1094, 1},
  [412] = {1095, 1},
  [413] = {1096, 1},
  [414] = {1097, 1},
  [415] = {1098, 1},
  [416] = {1099, 3},
  [417] = {1102, 5},
  [418] = {1107, 1},
  [419] = {1108, 1},
  [420] = {1109, 4},
  [421] = {1113, 1},
  [422] = {1114, 4},
  [423] = {1118, 2},
  [424] = {1120, 2},
  [425] = {1122, 2},
  [426] = {1124, 2},
  [427] = {1126, 2},
  [428] = {1128, 2},
  [429] = {1130, 4},
  [430] = {1134, 4},
  [431] = {1138, 1},
  [432] = {1139, 1},
  [433] = {1140, 1},
  [434] = {1141, 5},
  [435] = {1146, 2},
  [436] = {1148, 2},
  [437] = {1150, 2},
  [438] = {1152, 2},
  [439] = {1154, 2},
  [440] = {1156, 2},
  [441] = {1158, 2},
  [442] = {1160, 2},
  [443] = {1162, 2},
  [444] = {1164, 2},
  [445] = {1166, 4},
  [446] = {1170, 7},
  [447] = {1177, 2},
  [448] = {1179, 7},
  [449] = {1186, 8},
  [450] = {1194, 8},
  [451] = {1202, 9},
  [452] = {1211, 12},
  [453] = {1223, 8},
  [454] = {1231, 6},
  [455] = {1237, 8},
  [456] = {1245, 7},
  [457] = {1252, 7},
  [458] = {1259, 3},
  [459] = {1262, 5},
  [460] = {1267, 5},
  [461] = {1272, 1},
  [462] = {1273, 3},
  [463] = {1276, 4},
  [464] = {1280, 1},
  [465] = {1281, 1},
  [466] = {1282, 1},
  [467] = {1283, 3},
  [468] = {1286, 1},
  [469] = {1287, 1},
  [470] = {1288, 3},
  [471] = {1291, 1},
  [472] = {1292, 1},
  [473] = {1293, 2},
  [474] = {1295, 3},
  [475] = {1298, 1},
  [476] = {1299, 2},
  [477] = {1301, 1},
  [478] = {1302, 2},
  [479] = {1304, 1},
  [480] = {1305, 2},
  [481] = {1307, 8},
  [482] = {1315, 2},
  [483] = {1317, 2},
  [484] = {1319, 2},
  [485] = {1321, 2},
  [486] = {1323, 2},
  [487] = {1325, 1},
  [488] = {1326, 3},
  [489] = {1329, 1},
  [490] = {1330, 2},
  [491] = {1332, 1},
  [492] = {1333, 1},
  [493] = {1334, 3},
  [494] = {1337, 4},
  [495] = {1341, 1},
  [496] = {1342, 7},
  [497] = {1349, 6},
  [498] = {1355, 5},
  [499] = {1360, 2},
  [500] = {1362, 4},
  [501] = {1366, 4},
  [502] = {1370, 3},
  [503] = {1373, 1},
  [504] = {1374, 1},
  [505] = {1375, 1},
  [506] = {1376, 5},
  [507] = {1381, 2},
  [508] = {1383, 1},
  [509] = {1384, 1},
  [510] = {1385, 5},
  [511] = {1390, 1},
  [512] = {1391, 3},
  [513] = {1394, 1},
  [514] = {1395, 3},
  [515] = {1398, 3},
  [516] = {1401, 4},
  [517] = {1405, 3},
  [518] = {1408, 1},
  [519] = {1409, 3},
  [520] = {1412, 1},
  [521] = {1413, 3},
  [522] = {1416, 4},
  [523] = {1420, 7},
  [524] = {1427, 2},
  [525] = {1429, 4},
  [526] = {1433, 2},
  [527] = {1435, 2},
  [528] = {1437, 1},
  [529] = {1438, 2},
  [530] = {1440, 2},
  [531] = {1442, 3},
  [532] = {1445, 6},
  [533] = {1451, 7},
  [534] = {1458, 9},
  [535] = {1467, 6},
  [536] = {1473, 6},
  [537] = {1479, 8},
  [538] = {1487, 4},
  [539] = {1491, 4},
  [540] = {1495, 3},
  [541] = {1498, 3},
  [542] = {1501, 4},
  [543] = {1505, 1},
  [544] = {1506, 4},
  [545] = {1510, 3},
  [546] = {1513, 4},
  [547] = {1517, 1},
  [548] = {1518, 4},
  [549] = {1522, 2},
  [550] = {1524, 6},
  [551] = {1530, 3},
  [552] = {1533, 4},
  [553] = {1537, 5},
  [554] = {1542, 4},
  [555] = {1546, 1},
  [556] = {1547, 1},
  [557] = {1548, 4},
  [558] = {1552, 1},
  [559] = {1553, 5},
  [560] = {1558, 5},
  [561] = {1563, 1},
  [562] = {1564, 1},
  [563] = {1565, 9},
  [564] = {1574, 9},
  [565] = {1583, 1},
  [566] = {1584, 0},
  [567] = {1584, 3},
  [568] = {1587, 1},
  [569] = {1588, 1},
  [570] = {1589, 1},
  [571] = {1590, 1},
  [572] = {1591, 1},
  [573] = {1592, 1},
  [574] = {1593, 1},
  [575] = {1594, 1},
  [576] = {1595, 1},
  [577] = {1596, 1},
  [578] = {1597, 1},
  [579] = {1598, 1},
  [580] = {1599, 1},
  [581] = {1600, 1},
  [582] = {1601, 1},
  [583] = {1602, 1},
  [584] = {1603, 1},
  [585] = {1604, 1},
  [586] = {1605, 1},
  [587] = {1606, 1},
  [588] = {1607, 2},
  [589] = {1609, 6},
  [590] = {1615, 7},
  [591] = {1622, 1},
  [592] = {1623, 1},
  [593] = {1624, 1},
  [594] = {1625, 1},
  [595] = {1626, 3},
  [596] = {1629, 4},
  [597] = {1633, 1},
  [598] = {1634, 1},
  [599] = {1635, 1},
  [600] = {1636, 1},
  [601] = {1637, 7},
  [602] = {1644, 7},
  [603] = {1651, 1},
  [604] = {1652, 1},
  [605] = {1653, 1},
  [606] = {1654, 1},
  [607] = {1655, 1},
  [608] = {1656, 1},
  [609] = {1657, 1},
  [610] = {1658, 1},
  [611] = {1659, 1},
  [612] = {1660, 1},
  [613] = {1661, 1},
  [614] = {1662, 1},
  [615] = {1663, 1},
  [616] = {1664, 3},
  [617] = {1667, 1},
  [618] = {1668, 1},
  [619] = {1669, 1},
  [620] = {1670, 3},
  [621] = {1673, 1},
  [622] = {1674, 1},
  [623] = {1675, 1},
  [624] = {1676, 3},
  [625] = {1679, 6},
  [626] = {1685, 1},
  [627] = {1686, 1},
  [628] = {1687, 1},
  [629] = {1688, 1},
  [630] = {1689, 1},
  [631] = {1690, 7},
  [632] = {1697, 1},
  [633] = {1698, 1},
  [634] = {1699, 1},
  [635] = {1700, 1},
  [636] = {1701, 1},
  [637] = {1702, 1},
  [638] = {1703, 1},
  [639] = {1704, 1},
  [640] = {1705, 1},
  [641] = {1706, 4},
  [642] = {1710, 1},
  [643] = {1711, 1},
  [644] = {1712, 1},
  [645] = {1713, 1},
  [646] = {1714, 1},
  [647] = {1715, 1},
  [648] = {1716, 1},
  [649] = {1717, 1},
  [650] = {1718, 1},
  [651] = {1719, 1},
  [652] = {1720, 1},
  [653] = {1721, 1},
  [654] = {1722, 1},
};
