// Slow: a table that never changes is uploaded for every step. Fixed: it is uploaded once. Run with --hash-transfers.
#include "gallery.h"

int main(int argc, char **argv) {
  int fixed = wants_fixed(argc, argv);
  static char table[16 << 20];
  memset(table, 1, sizeof table);
  cl_kernel kernel = kernel_lasting("look_up", 3000);
  cl_mem buffer = CREATE(clCreateBuffer, setup.context, CL_MEM_READ_ONLY, sizeof table, NULL);
  uint64_t start = now_ns();
  for (int step = 0; step < 200; step++) {
    if (!fixed || step == 0) CHECK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, sizeof table, table, 0, NULL, NULL));
    launch(queue, kernel, 1, NULL);
  }
  return finish_since(start);
}
