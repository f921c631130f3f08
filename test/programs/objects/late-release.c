// A library that releases a buffer in its destructor, after all of the program's exit handlers.
#include "../../../examples/cl-setup.h"

static cl_mem kept;

void release_at_the_end(cl_mem buffer) { kept = buffer; }

__attribute__((destructor)) static void release(void) {
  if (kept) CHECK(clReleaseMemObject(kept));
}
