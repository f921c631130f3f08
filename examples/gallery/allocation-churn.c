// Slow: a buffer is made and released for every frame. Fixed: one is kept, and written to.
#include "gallery.h"

int main(int argc, char **argv) {
  int fixed = wants_fixed(argc, argv);
  static char frame[40 << 20];
  cl_kernel kernel = kernel_lasting("apply", 300);
  cl_mem buffer = NULL;
  uint64_t start = now_ns();
  for (int step = 0; step < 60; step++) {
    if (!fixed && buffer) CHECK(clReleaseMemObject(buffer));
    if (!fixed || !buffer)
      buffer = CREATE(clCreateBuffer, setup.context, CL_MEM_COPY_HOST_PTR, sizeof frame, frame);
    else
      CHECK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, sizeof frame, frame, 0, NULL, NULL));
    CHECK(clSetKernelArg(kernel, 0, sizeof buffer, &buffer));
    launch(queue, kernel, 1, NULL);
    CHECK(clFinish(queue));
  }
  return finish_since(start);
}
