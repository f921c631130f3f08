// Slow: the program is built for every step. Fixed: it is built once.
#include "gallery.h"

int main(int argc, char **argv) {
  int fixed = wants_fixed(argc, argv);
  cl_kernel kernel = kernel_lasting("filter", 0);
  uint64_t start = now_ns();
  for (int step = 0; step < 40; step++) {
    if (!fixed) kernel = make_kernel(setup.context, "filter", counter, 0);
    set_microseconds(kernel, 2000);
    launch(queue, kernel, 1, NULL);
    CHECK(clFinish(queue));
  }
  return finish_since(start);
}
