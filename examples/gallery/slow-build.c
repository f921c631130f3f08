// Slow: a large source is compiled on every run. Fixed: the first run saves the binary in the working folder.
#include "gallery.h"

enum { STATEMENTS = 12000 };
static const char *const saved = "slow-build.bin";
static unsigned char binary[64 << 20];

static cl_program compile_source(void) {
  static char source[STATEMENTS * 64];
  char *end = source + sprintf(source, "kernel void generated(global int *v) {\n");
  for (int line = 0; line < STATEMENTS; line++)
    end += sprintf(end, "v[%d] ^= v[%d] * %d;\n", line % 61, line % 53, line);
  // The time in the source keeps the driver's own cache from hiding the cost.
  sprintf(end, "v[0] += %d; }", (int)(now_ns() % 1000000007));
  cl_program program = CREATE(clCreateProgramWithSource, setup.context, 1, &(const char *){source}, NULL);
  CHECK(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
  return program;
}

static void save(cl_program program) {
  size_t bytes;
  CHECK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof bytes, &bytes, NULL));
  CHECK(bytes > sizeof binary);
  CHECK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof(void *), &(unsigned char *){binary}, NULL));
  FILE *file = fopen(saved, "wb");
  CHECK(!file || fwrite(binary, 1, bytes, file) != bytes || fclose(file));
}

static void load(FILE *file) {
  size_t bytes = fread(binary, 1, sizeof binary, file);
  fclose(file);
  cl_program program = CREATE(clCreateProgramWithBinary, setup.context, 1, &setup.device, &bytes,
                              &(const unsigned char *){binary}, NULL);
  CHECK(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
}

int main(int argc, char **argv) {
  int fixed = wants_fixed(argc, argv);
  uint64_t start = now_ns();
  FILE *file = fixed ? fopen(saved, "rb") : NULL;
  if (file)
    load(file);
  else if (fixed)
    save(compile_source());
  else
    compile_source();
  return finish_since(start);
}
