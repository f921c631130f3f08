// Multiplies two square matrices with a naive kernel and a tiled one, and checks both results.
// It is an ordinary OpenCL program: it asks for no events and no profiling.
//
//   cc -O2 matmul.c -o matmul -lOpenCL && queuescope ./matmul [SIZE [REPEATS]]
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

enum { TILE = 16, MAX_SIZE = 8192, MAX_PLATFORMS = 16 };

static const char *source =
    "#define TILE 16\n"
    "kernel void matmul_naive(global const float *a, global const float *b, global float *c, int n) {\n"
    "  int column = get_global_id(0), row = get_global_id(1);\n"
    "  float sum = 0;\n"
    "  for (int k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + column];\n"
    "  c[row * n + column] = sum;\n"
    "}\n"
    "kernel void matmul_tiled(global const float *a, global const float *b, global float *c, int n) {\n"
    "  local float a_tile[TILE][TILE], b_tile[TILE][TILE];\n"
    "  int column = get_global_id(0), row = get_global_id(1), x = get_local_id(0), y = get_local_id(1);\n"
    "  float sum = 0;\n"
    "  for (int start = 0; start < n; start += TILE) {\n"
    "    a_tile[y][x] = a[row * n + start + x];\n"
    "    b_tile[y][x] = b[(start + y) * n + column];\n"
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
    "    for (int k = 0; k < TILE; k++) sum += a_tile[y][k] * b_tile[k][x];\n"
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  }\n"
    "  c[row * n + column] = sum;\n"
    "}\n";

static void check(cl_int result, const char *what) {
  if (result == CL_SUCCESS) return;
  fprintf(stderr, "matmul: %s failed with OpenCL error %d\n", what, result);
  exit(1);
}

// A GPU if there is one, else any device.
static cl_device_id find_device(void) {
  cl_platform_id platforms[MAX_PLATFORMS];
  cl_uint count = 0;
  check(clGetPlatformIDs(MAX_PLATFORMS, platforms, &count), "finding a platform");
  const cl_device_type types[] = {CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ALL};
  cl_device_id device = NULL;
  for (int type = 0; type < 2; type++)
    for (cl_uint i = 0; i < count && i < MAX_PLATFORMS; i++)
      if (clGetDeviceIDs(platforms[i], types[type], 1, &device, NULL) == CL_SUCCESS) return device;
  check(CL_DEVICE_NOT_FOUND, "finding a device");
  return NULL;
}

// Small whole numbers, so that every sum is exact in whatever order it is taken.
static float *make_matrix(int n, int period) {
  float *matrix = calloc((size_t)n * n, sizeof *matrix);
  if (!matrix) check(CL_OUT_OF_HOST_MEMORY, "allocating a matrix");
  for (int i = 0; i < n * n; i++) matrix[i] = (float)(i % period);
  return matrix;
}

static int diagonal_is_right(const float *a, const float *b, const float *c, int n) {
  for (int i = 0; i < n; i++) {
    float sum = 0;
    for (int k = 0; k < n; k++) sum += a[i * n + k] * b[k * n + i];
    if (c[i * n + i] != sum) return 0;
  }
  return 1;
}

int main(int argc, char **argv) {
  const long size = argc > 1 ? strtol(argv[1], NULL, 10) : 512, repeats = argc > 2 ? strtol(argv[2], NULL, 10) : 5;
  if (size < TILE || size > MAX_SIZE || size % TILE != 0 || repeats < 1) {
    fprintf(stderr, "usage: matmul [SIZE [REPEATS]], where SIZE is a multiple of %d up to %d\n", TILE, MAX_SIZE);
    return 2;
  }
  const int n = (int)size;
  const size_t bytes = sizeof(float) * n * n, global[] = {n, n}, local[] = {TILE, TILE};

  cl_int result;
  cl_device_id device = find_device();
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &result);
  check(result, "creating a context");
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, &result);
  check(result, "creating a queue");
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, &result);
  check(result, "creating the program");
  check(clBuildProgram(program, 1, &device, NULL, NULL, NULL), "building the kernels");

  float *matrices[] = {make_matrix(n, 7), make_matrix(n, 5), make_matrix(n, 1)};
  cl_mem buffers[3];
  for (int i = 0; i < 3; i++) {
    buffers[i] = clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, NULL, &result);
    check(result, "creating a buffer");
  }
  for (int i = 0; i < 2; i++)
    check(clEnqueueWriteBuffer(queue, buffers[i], CL_FALSE, 0, bytes, matrices[i], 0, NULL, NULL), "writing");

  int wrong = 0;
  const char *names[] = {"matmul_naive", "matmul_tiled"};
  for (int variant = 0; variant < 2; variant++) {
    cl_kernel kernel = clCreateKernel(program, names[variant], &result);
    check(result, "creating a kernel");
    for (int i = 0; i < 3; i++) check(clSetKernelArg(kernel, i, sizeof(cl_mem), &buffers[i]), "setting a matrix");
    check(clSetKernelArg(kernel, 3, sizeof n, &n), "setting the size");
    const float zero = 0;
    check(clEnqueueFillBuffer(queue, buffers[2], &zero, sizeof zero, 0, bytes, 0, NULL, NULL), "clearing");
    for (long i = 0; i < repeats; i++)
      check(clEnqueueNDRangeKernel(queue, kernel, 2, NULL, global, local, 0, NULL, NULL), "launching");
    check(clEnqueueReadBuffer(queue, buffers[2], CL_TRUE, 0, bytes, matrices[2], 0, NULL, NULL), "reading");
    const int right = diagonal_is_right(matrices[0], matrices[1], matrices[2], n);
    printf("%s: %d x %d, %ld times: %s\n", names[variant], n, n, repeats, right ? "correct" : "WRONG");
    wrong |= !right;
    clReleaseKernel(kernel);
  }

  for (int i = 0; i < 3; i++) {
    clReleaseMemObject(buffers[i]);
    free(matrices[i]);
  }
  clReleaseProgram(program);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);
  return wrong;
}
