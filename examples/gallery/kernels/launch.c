// Launches the slow or the fixed kernel of one of the files beside it on N x N floats, and prints a sum of the output.
//
//   cc -O2 launch.c -o launch -lOpenCL
//   queuescope kernel capture slow -o slow -- ./launch strided-access.cl slow 2048
#include "../../cl-setup.h"

struct sizes {
  cl_uint dimensions;
  size_t global[2], local[2];
};

static struct sizes sizes_for(const char *file, int is_slow, size_t n) {
  if (strstr(file, "strided-access.cl") && is_slow) return (struct sizes){2, {n, n}, {32, 8}};
  if (strstr(file, "strided-access.cl") || strstr(file, "bank-conflicts.cl"))
    return (struct sizes){2, {n, n / 4}, {32, 8}};
  if (strstr(file, "too-few-groups.cl") && is_slow) return (struct sizes){1, {256}, {256}};
  return (struct sizes){1, {n * n}, {256}};
}

int main(int argc, char **argv) {
  FILE *file = argc == 4 ? fopen(argv[1], "r") : NULL;
  const cl_int n = file ? (cl_int)strtol(argv[3], NULL, 10) : 0;
  if (n < 32 || n > 16384 || n % 32) {
    if (file) fclose(file);
    fprintf(stderr, "usage: launch FILE.cl slow|fixed N, where N is a multiple of 32 up to 16384\n");
    return 2;
  }
  // With #line, compilers and queuescope know the text by its file's name.
  static char text[1 << 16];
  const char *slash = strrchr(argv[1], '/'), *source = text;
  const int used = snprintf(text, 512, "#line 1 \"%.255s\"\n", slash ? slash + 1 : argv[1]);
  CHECK(fread(text + used, 1, sizeof text - used - 1, file) ? CL_SUCCESS : CL_INVALID_VALUE);
  fclose(file);

  const struct setup setup = set_up();
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_program program = CREATE(clCreateProgramWithSource, setup.context, 1, &source, NULL);
  CHECK(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
  cl_kernel kernel = CREATE(clCreateKernel, program, argv[2]);

  const size_t count = (size_t)n * n, bytes = count * sizeof(float);
  float *data = malloc(bytes);
  CHECK(data ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY);
  for (size_t i = 0; i < count; i++) data[i] = (float)(i % 251) / 251;
  cl_mem in = CREATE(clCreateBuffer, setup.context, CL_MEM_COPY_HOST_PTR, bytes, data);
  cl_mem out = CREATE(clCreateBuffer, setup.context, CL_MEM_COPY_HOST_PTR, bytes, data);
  CHECK(clSetKernelArg(kernel, 0, sizeof in, &in));
  CHECK(clSetKernelArg(kernel, 1, sizeof out, &out));
  CHECK(clSetKernelArg(kernel, 2, sizeof n, &n));
  const struct sizes sizes = sizes_for(argv[1], strcmp(argv[2], "slow") == 0, n);
  CHECK(clEnqueueNDRangeKernel(queue, kernel, sizes.dimensions, NULL, sizes.global, sizes.local, 0, NULL, NULL));
  CHECK(clEnqueueReadBuffer(queue, out, CL_TRUE, 0, bytes, data, 0, NULL, NULL));
  double sum = 0;
  for (size_t i = 0; i < count; i++) sum += data[i] * (double)(i % 7);
  printf("%.6g\n", sum);
  free(data);
  return 0;
}
