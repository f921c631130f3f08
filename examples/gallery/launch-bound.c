// Slow: one launch for every tiny step. Fixed: the kernel loops over a thousand steps.
#include "gallery.h"

int main(int argc, char **argv) {
  int fixed = wants_fixed(argc, argv);
  cl_kernel kernel = kernel_lasting("tiny_step", 0);
  cl_int steps_at_once = fixed ? 1000 : 1;
  CHECK(clSetKernelArg(kernel, 1, sizeof steps_at_once, &steps_at_once));
  uint64_t start = now_ns();
  for (int step = 0; step < 200000; step += steps_at_once) {
    launch(queue, kernel, 1, NULL);
    if (step % 1000 == 0) CHECK(clFinish(queue));
  }
  return finish_since(start);
}
