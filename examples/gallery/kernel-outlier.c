// Slow: one input makes the solver run on and on. Fixed: its iterations are limited.
#include "gallery.h"

int main(int argc, char **argv) {
  int fixed = wants_fixed(argc, argv);
  cl_kernel kernel = kernel_lasting("solve", 0);
  uint64_t start = now_ns();
  for (int input = 0; input < 100; input++) {
    set_microseconds(kernel, input == 37 && !fixed ? 500000 : 3000);
    launch(queue, kernel, 1, NULL);
  }
  return finish_since(start);
}
