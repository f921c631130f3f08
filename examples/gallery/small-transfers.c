// Slow: each 64-byte record is uploaded alone. Fixed: they go up together.
#include "gallery.h"

enum { RECORDS = 50000, RECORD_BYTES = 64 };

int main(int argc, char **argv) {
  int fixed = wants_fixed(argc, argv);
  static char records[RECORDS * RECORD_BYTES];
  cl_mem buffer = make_buffer(sizeof records);
  size_t piece = fixed ? sizeof records : RECORD_BYTES;
  uint64_t start = now_ns();
  for (size_t offset = 0; offset < sizeof records; offset += piece)
    CHECK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, offset, piece, records + offset, 0, NULL, NULL));
  return finish_since(start);
}
