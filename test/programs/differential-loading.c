// What a program that is not linked to OpenCL can see of the dynamic loader.
// Usage: differential-loading LOADER PLUGIN, where PLUGIN is this file built with -DPLUGIN -shared.
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

static void show_lookup(const char *where, void *handle, const char *name) {
  errno = 4242;
  void *found = dlsym(handle, name);
  int error_number = errno;
  const char *error = dlerror();
  printf("%s in %s: found %d, errno %d, error %s\n", name, where, found != NULL, error_number, error ? error : "none");
}

// The answers depend on which object makes the call, so the program and the plug-in each have a copy.
static void show_scope(const char *when) {
  printf("%s\n", when);
  const char *names[] = {"puts", "no_such_symbol", "plugin_marker", "clGetPlatformIDs", "clFinish", "zeInit"};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    show_lookup("RTLD_DEFAULT", RTLD_DEFAULT, names[i]);
    show_lookup("RTLD_NEXT", RTLD_NEXT, names[i]);
  }
  printf("the next puts is libc's: %d\n", dlsym(RTLD_NEXT, "puts") == dlsym(dlopen("libc.so.6", RTLD_NOW), "puts"));
}

#ifdef PLUGIN

int plugin_marker;

void plugin_main(void) { show_scope("from a plug-in"); }

#else

static void use_loader(void *loader) {
  const char *names[] = {"clFinish", "clNoSuchFunction", "clCreateCommandBufferKHR", "clEnqueueMemcpyINTEL", "puts"};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) show_lookup("the loader", loader, names[i]);
  void *first = dlsym(loader, "clFinish");
  printf("the same pointer twice: %d\n", first == dlsym(loader, "clFinish"));

  cl_int (*get_platforms)(cl_uint, cl_platform_id *, cl_uint *) = dlsym(loader, "clGetPlatformIDs");
  cl_uint platforms = 99;
  cl_int error = get_platforms(0, NULL, &platforms);
  printf("clGetPlatformIDs = %d, %u platforms\n#calls clGetPlatformIDs 1\n", error, platforms);
}

int main(int argc, char **argv) {
  if (argc != 3) return 1;
  printf("dlerror at the start of main: %d\n", dlerror() != NULL);
  show_scope("before OpenCL is loaded");
  printf("already loaded: OpenCL %d, Level Zero %d\n", dlopen("libOpenCL.so.1", RTLD_NOW | RTLD_NOLOAD) != NULL,
         dlopen("libze_loader.so.1", RTLD_NOW | RTLD_NOLOAD) != NULL);
  show_lookup("the program", dlopen(NULL, RTLD_NOW), "clFinish");
  show_lookup("libm", dlopen("libm.so.6", RTLD_NOW), "clFinish");

  void *missing = dlopen("/nonexistent/libOpenCL.so.1", RTLD_NOW);
  printf("a missing loader: %d, %s\n", missing != NULL, dlerror());
  printf("the error is cleared: %d\n", dlerror() == NULL);

  void (*plugin_main)(void) = dlsym(dlopen(argv[2], RTLD_NOW | RTLD_LOCAL), "plugin_main");
  plugin_main();

  void *loader = dlopen(argv[1], RTLD_NOW | RTLD_LOCAL);
  if (!loader) return 1;
  printf("an error after loading: %d\n", dlerror() != NULL);
  show_scope("after a local load");
  use_loader(loader);
  dlopen(argv[1], RTLD_NOW | RTLD_GLOBAL);
  show_scope("after a global load");
  return 23;
}

#endif
