// Slow: one queue uploads a piece, then computes it. Fixed: a second queue uploads the next piece meanwhile.
#include "gallery.h"

enum { PIECES = 120 };

int main(int argc, char **argv) {
  int fixed = wants_fixed(argc, argv);
  static char piece[32 << 20];
  memset(piece, 1, sizeof piece);
  cl_command_queue uploads = fixed ? CREATE(clCreateCommandQueue, setup.context, setup.device, 0) : queue;
  cl_mem buffers[] = {make_buffer(sizeof piece), make_buffer(sizeof piece)};
  cl_kernel kernel = kernel_lasting("compute", 8000);
  cl_event computed[PIECES];
  const size_t items = 1;
  uint64_t start = now_ns();
  for (int index = 0; index < PIECES; index++) {
    // A buffer is free again once the piece before last has been computed.
    cl_event uploaded, *buffer_free = index < 2 ? NULL : &computed[index - 2];
    CHECK(clEnqueueWriteBuffer(uploads, buffers[index % 2], CL_FALSE, 0, sizeof piece, piece, buffer_free != NULL,
                               buffer_free, &uploaded));
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 1, &uploaded, &computed[index]));
    CHECK(clFlush(uploads));
    CHECK(clFlush(queue));
  }
  return finish_since(start);
}
