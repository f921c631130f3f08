// Kernels that share a name, and transfers whose ends differ. The argument names a scenario.
#include "../../examples/cl-setup.h"

enum { KIB = 1024, MIB = 1024 * KIB };

static cl_context context;
static cl_device_id device;
static cl_command_queue queue;
static cl_mem data;

#define WORK "kernel void work(global int *out) { out[0] = N; }\n"

static cl_program program_of(const char *source) {
  return CREATE(clCreateProgramWithSource, context, 1, &source, NULL);
}

static cl_program built(const char *source, const char *options) {
  cl_program program = program_of(source);
  CHECK(clBuildProgram(program, 0, NULL, options, NULL, NULL));
  return program;
}

static cl_mem new_buffer(cl_mem_flags flags, size_t bytes, void *host) {
  return CREATE(clCreateBuffer, context, flags, bytes, host);
}

// Each variant is launched a different number of times, which is how a test knows it.
static void run(cl_kernel kernel, int launches, size_t items) {
  CHECK(clSetKernelArg(kernel, 0, sizeof data, &data));
  for (; launches--; CHECK(clFinish(queue))) launch(queue, kernel, items, NULL);
  CHECK(clReleaseKernel(kernel));
}

static void run_work(cl_program program, int launches) { run(CREATE(clCreateKernel, program, "work"), launches, 1); }

static void run_in_callback(cl_program program, void *launches) { run_work(program, *(int *)launches); }

static void options(void) {
  run_work(built(WORK, "-w -D N=1"), 1);
  cl_program again = built(WORK, "-w -DN=2");
  cl_kernel kernel = CREATE(clCreateKernel, again, "work");
  run(CREATE(clCloneKernel, kernel), 1, 1);
  run(kernel, 1, 1);
  CHECK(clBuildProgram(again, 0, NULL, "-w -DN=3", run_in_callback, &(int){3}));
  run_work(built(WORK, "-w -D N=1"), 3);
  run_work(built("#define TILE 8\n#define KEY 0x5ec2e7\n#ifndef TILE\n#define TILE 1\n#endif\n" WORK, "-w -DN=2"), 5);
}

static cl_program linked(const char *header_text) {
  cl_program header = program_of(header_text), part = program_of("#include \"n.h\"\n" WORK);
  CHECK(clCompileProgram(part, 0, NULL, NULL, 1, &header, &(const char *){"n.h"}, NULL, NULL));
  return CREATE(clLinkProgram, context, 0, NULL, NULL, 1, &part, NULL, NULL);
}

static void headers(void) {
  run_work(linked("#define N 1\n"), 1);
  run_work(linked("#define N 2\n"), 2);
  run_work(linked("#define N 1\n"), 2);
}

// The second variant is rare.
static void uneven(void) {
  run(CREATE(clCreateKernel, built(WORK, "-DN=1"), "work"), 200, 1);
  run(CREATE(clCreateKernel, built(WORK, "-DN=2"), "work"), 3, 1);
}

static void arguments(void) {
  const char *source = "kernel void\nwork (global int *out, // the (only) result, if any\n"
                       "  local int *tile, const int scale) { tile[0] = scale; out[0] = tile[0]; }";
  cl_kernel kernel = CREATE(clCreateKernel, built(source, ""), "work");
  CHECK(clSetKernelArg(kernel, 0, sizeof data, &data));
  for (cl_int scale = 2; scale > 0; scale--) {
    CHECK(clSetKernelArg(kernel, 1, (size_t)scale * 8 * KIB, NULL));
    CHECK(clSetKernelArg(kernel, 2, sizeof scale, &scale));
    launch(queue, kernel, 1, NULL);
    cl_ulong bytes;
    CHECK(clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_LOCAL_MEM_SIZE, sizeof bytes, &bytes, NULL));
    printf("%lu\n", bytes);
  }
}

static char *mapped(cl_mem buffer, size_t bytes) {
  return CREATE(clEnqueueMapBuffer, queue, buffer, CL_TRUE, CL_MAP_WRITE, 0, bytes, 0, NULL, NULL);
}

static void upload(cl_mem buffer, const void *from, size_t bytes) {
  CHECK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, bytes, from, 0, NULL, NULL));
}

// Each transfer has a size of its own.
static void ends(void) {
  char *plain = calloc(1, MIB);
  cl_mem staging = new_buffer(CL_MEM_ALLOC_HOST_PTR, 64 * KIB, NULL), other = new_buffer(0, 32 * KIB, NULL);
  upload(data, plain, 1);
  upload(staging, plain, 2);
  CHECK(clEnqueueCopyBuffer(queue, staging, data, 0, 0, 3, 0, NULL, NULL));
  CHECK(clEnqueueCopyBuffer(queue, other, staging, 0, 0, 4, 0, NULL, NULL));
  CHECK(clEnqueueCopyBuffer(queue, data, other, 0, 0, 5, 0, NULL, NULL));
  char *pinned = mapped(staging, 64 * KIB);
  CHECK(clEnqueueReadBuffer(queue, other, CL_TRUE, 0, 6, pinned + KIB, 0, NULL, NULL));
  upload(CREATE(clCreateSubBuffer, other, 0, CL_BUFFER_CREATE_TYPE_REGION, &(cl_buffer_region){0, KIB}), plain, 7);
  cl_mem lent = new_buffer(CL_MEM_USE_HOST_PTR, KIB, plain);
  upload(data, plain, 8);
  CHECK(clReleaseMemObject(lent));
  upload(data, plain, 9);
  CHECK(clEnqueueFillBuffer(queue, other, plain, 1, 0, 10, 0, NULL, NULL));
}

static void creation(void) {
  char *plain = memset(malloc(MIB), 1, MIB);
  cl_mem twins[2];
  for (int turn = 0; turn < 5; turn++) CHECK(clReleaseMemObject(new_buffer(CL_MEM_COPY_HOST_PTR, MIB, plain)));
  for (int twin = 0; twin < 2; twin++) twins[twin] = new_buffer(CL_MEM_COPY_HOST_PTR, KIB, plain);
  for (int pooled = 0; pooled < 5; pooled++) upload(new_buffer(0, 2 * KIB, NULL), plain, 4);
  upload(twins[0], plain + 1, 4);
}

static void large_copies(int pageable, int pinned) {
  enum { BYTES = 16 * MIB };
  cl_mem target = new_buffer(0, BYTES, NULL);
  char *plain = calloc(1, BYTES), *staged = mapped(new_buffer(CL_MEM_ALLOC_HOST_PTR, BYTES, NULL), BYTES);
  while (pageable--) upload(target, plain, BYTES);
  while (pinned--) upload(target, staged, BYTES);
  free(plain);
}

int main(int argc, char **argv) {
  struct setup setup = set_up();
  context = setup.context;
  device = setup.device;
  queue = CREATE(clCreateCommandQueue, context, device, 0);
  data = new_buffer(0, 8 * KIB, NULL);
  if (!strcmp(argv[1], "options")) options();
  if (!strcmp(argv[1], "headers")) headers();
  if (!strcmp(argv[1], "uneven")) uneven();
  if (!strcmp(argv[1], "arguments")) arguments();
  if (!strcmp(argv[1], "ends")) ends();
  if (!strcmp(argv[1], "creation")) creation();
  if (argc == 4) large_copies(atoi(argv[2]), atoi(argv[3]));
  return clFinish(queue);
}
