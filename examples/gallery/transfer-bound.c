// Slow: the field goes to the device and back around every step. Fixed: it stays there.
#include "gallery.h"

enum { STEPS = 100 };

int main(int argc, char **argv) {
  int fixed = wants_fixed(argc, argv);
  static char field[64 << 20];
  cl_mem buffer = make_buffer(sizeof field);
  cl_kernel kernel = kernel_lasting("advance", 500);
  uint64_t start = now_ns();
  for (int step = 0; step < STEPS; step++) {
    if (!fixed || step == 0)
      CHECK(clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, sizeof field, field, 0, NULL, NULL));
    launch(queue, kernel, 1, NULL);
    if (!fixed || step == STEPS - 1)
      CHECK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof field, field, 0, NULL, NULL));
  }
  return finish_since(start);
}
