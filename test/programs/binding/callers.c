// Ways to refer to clGetPlatformIDs. Each form's `work` calls it once if it can, and prints what it got.
//   (none)       by name
//   TABLE        through a pointer that the linker fills in
//   POINTER      through a global pointer with the function's own name
//   WEAK         through a weak reference, beside one to zeInit
//   CONSTRUCTOR  by name, and once more while it is loaded
//   LOADER       it is a loader itself, with 77 platforms
#include <dlfcn.h>
#include <stdio.h>

typedef int listing(unsigned capacity, void *platforms, unsigned *found);

#if defined(POINTER)
listing *clGetPlatformIDs;
#elif defined(WEAK)
__attribute__((weak)) listing clGetPlatformIDs, zeInit;
#else
listing clGetPlatformIDs;
#endif

#ifdef TABLE
listing *table[] = {clGetPlatformIDs};
#endif

#ifdef LOADER
int clGetPlatformIDs(unsigned capacity, void *platforms, unsigned *found) {
  *found = 77;
  return 0;
}
#else
int work(void) {
  unsigned found = 0;
#if defined(POINTER)
  clGetPlatformIDs = dlsym(dlopen("libOpenCL.so.1", RTLD_NOW), "clGetPlatformIDs");
  printf("the variable is found: %d\n", dlsym(dlopen(NULL, RTLD_NOW), "clGetPlatformIDs") == &clGetPlatformIDs);
#elif defined(WEAK)
  printf("OpenCL %d, Level Zero %d\n", clGetPlatformIDs != NULL, zeInit != NULL);
  if (!clGetPlatformIDs) return 0;
#endif
#ifdef TABLE
  int status = table[0](0, NULL, &found);
#else
  int status = clGetPlatformIDs(0, NULL, &found);
#endif
  printf("%u platforms\n", found);
  fflush(stdout);
  return status;
}
#endif

#ifdef CONSTRUCTOR
__attribute__((constructor)) static void work_early(void) { work(); }
#endif
