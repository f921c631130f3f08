// Makes the same calls through whichever way in it is built for.
//   LINKED      a program linked to the loader
//   PLUG_IN     a library linked to the loader, with the function `work`
//   otherwise   a program: `way-in open LOADER`, or `way-in local|deep PLUG-IN`
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#if defined(LINKED) || defined(PLUG_IN)
#define CL(name) name
#else
static void *loader;
#define CL(name) ((__typeof__(name) *)dlsym(loader, #name))
#endif

int work(void) {
  cl_platform_id platform;
  cl_device_id device;
  if (CL(clGetPlatformIDs)(1, &platform, NULL)) return 1;
  if (CL(clGetDeviceIDs)(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL)) return 1;
  cl_context context = CL(clCreateContext)(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = CL(clCreateCommandQueue)(context, device, 0, NULL);
  static char data[8192];
  cl_mem buffer = CL(clCreateBuffer)(context, 0, sizeof data, NULL, NULL);
  for (int index = 0; index < 7; index++)
    if (CL(clEnqueueWriteBuffer)(queue, buffer, CL_FALSE, 0, sizeof data, data, 0, NULL, NULL)) return 1;
  return CL(clFinish)(queue) || CL(clReleaseMemObject)(buffer) || CL(clReleaseCommandQueue)(queue);
}

#if defined(LINKED)
int main(void) { return work(); }
#elif !defined(PLUG_IN)
int main(int argc, char **argv) {
  if (argc != 3) return 2;
  loader = dlopen(argv[2], RTLD_NOW | RTLD_LOCAL | (strcmp(argv[1], "deep") == 0 ? RTLD_DEEPBIND : 0));
  if (!loader) return fprintf(stderr, "%s\n", dlerror()), 1;
  return strcmp(argv[1], "open") == 0 ? work() : ((int (*)(void))dlsym(loader, "work"))();
}
#endif
