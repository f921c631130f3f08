// Slow: the host works a table out again before every launch. Fixed: it does so once.
#include "gallery.h"

static volatile float table[1024];

static void work_out_table(void) {
  for (int turn = 0; turn < 3000; turn++)
    for (int index = 1; index < 1024; index++) table[index] = table[index - 1] * 0.5f + 1;
}

int main(int argc, char **argv) {
  int fixed = wants_fixed(argc, argv);
  cl_kernel kernel = kernel_lasting("simulate", 5000);
  uint64_t start = now_ns();
  for (int step = 0; step < 60; step++) {
    if (!fixed || step == 0) work_out_table();
    launch(queue, kernel, 1, NULL);
    CHECK(clFinish(queue));
  }
  return finish_since(start);
}
