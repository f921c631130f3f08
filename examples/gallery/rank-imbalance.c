// Run it with mpirun -n 2. Slow: rank 0 has nearly all the tiles. Fixed: each rank has half.
#include "gallery.h"

int main(int argc, char **argv) {
  int fixed = wants_fixed(argc, argv);
  const char *rank = getenv("OMPI_COMM_WORLD_RANK") ? getenv("OMPI_COMM_WORLD_RANK") : getenv("PMI_RANK");
  int tiles = fixed ? 50 : rank && strcmp(rank, "0") == 0 ? 90 : 10;
  cl_kernel kernel = kernel_lasting("tile", 10000);
  uint64_t start = now_ns();
  for (int tile = 0; tile < tiles; tile++) launch(queue, kernel, 1, NULL);
  return finish_since(start);
}
