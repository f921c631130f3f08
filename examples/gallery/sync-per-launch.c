// Slow: the host waits after every launch. Fixed: it waits once.
#include "gallery.h"

int main(int argc, char **argv) {
  int fixed = wants_fixed(argc, argv);
  cl_kernel kernel = kernel_lasting("relax", 20);
  uint64_t start = now_ns();
  for (int step = 0; step < 20000; step++) {
    launch(queue, kernel, 1, NULL);
    if (!fixed) CHECK(clFinish(queue));
  }
  return finish_since(start);
}
