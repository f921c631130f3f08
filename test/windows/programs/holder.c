// A library that holds a context until it is unloaded, as a static C++ object would. It also passes for Level Zero's.
#include "../posix/posix.h"

#include "../../../examples/cl-setup.h"

static cl_context context;

int work(void) { return !(context = set_up().context); }
int zeInit(void) { return 0; }

__attribute__((destructor)) static void let_go(void) {
  if (context) clReleaseContext(context);
}
