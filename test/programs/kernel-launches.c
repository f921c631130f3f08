// Launches of a kernel `k` with each kind of argument and program. It prints a checksum of the results.
//   kernel-launches SCENARIO
//   kernel-launches file SOURCE OPTIONS [GLOBAL_X GLOBAL_Y LOCAL_X LOCAL_Y]...    for k(int *out, const int *in)
#include "../../examples/cl-setup.h"
#include <CL/cl_ext.h>

enum { ITEMS = 4096, BYTES = ITEMS * sizeof(int) };

static struct setup cl;
static cl_command_queue queue;
static int numbers[ITEMS];

#define SET(kernel, index, value) CHECK(clSetKernelArg(kernel, index, sizeof(value), &(value)))
#define EXTENSION(name) ((name##_fn)clGetExtensionFunctionAddressForPlatform(cl.platform, #name))

static cl_program from_source(const char *source) {
  return CREATE(clCreateProgramWithSource, cl.context, 1, &source, NULL);
}

static cl_kernel built(cl_program program, const char *options) {
  CHECK(clBuildProgram(program, 0, NULL, options, NULL, NULL));
  cl_kernel kernel = CREATE(clCreateKernel, program, "k");
  CHECK(clReleaseProgram(program));
  return kernel;
}

static cl_mem filled(cl_mem_flags flags) {
  return CREATE(clCreateBuffer, cl.context, flags | CL_MEM_COPY_HOST_PTR, BYTES, numbers);
}

static void print_sum(const int *values) {
  unsigned sum = 0;
  for (int index = 0; index < ITEMS; index++) sum = sum * 31 + (unsigned)values[index];
  printf("%u\n", sum);
}

static void print_buffer(cl_mem buffer) {
  int values[ITEMS];
  CHECK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, BYTES, values, 0, NULL, NULL));
  print_sum(values);
}

static const char *const adding = "kernel void k(global int *a) { a[get_global_id(0)] += 7; }";

static void run_on_buffer(cl_kernel kernel, size_t items) {
  cl_mem buffer = filled(0);
  SET(kernel, 0, buffer);
  launch(queue, kernel, items, NULL);
  print_buffer(buffer);
}

// A failed launch, a clone and a second kernel of the name, each with a scalar that tells which launch it was.
static void values(void) {
  cl_kernel kernel =
      built(from_source("typedef struct { char c; long l; } pair;"
                        "kernel void k(global int *a, int nth, pair p, float4 v, local int *t, global int *none) {"
                        "  t[get_local_id(0)] = a[get_global_id(0)]; barrier(CLK_LOCAL_MEM_FENCE);"
                        "  a[get_global_id(0)] = t[15 - get_local_id(0)] + nth + p.c + p.l + v.w + !none; }"),
            NULL);
  cl_mem buffer = filled(0);
  struct {
    cl_char c;
    cl_long l;
  } pair = {3, 100};
  cl_float4 vector = {{1, 2, 3, 4}};
  SET(kernel, 0, buffer);
  SET(kernel, 2, pair);
  SET(kernel, 3, vector);
  CHECK(clSetKernelArg(kernel, 4, 16 * sizeof(int), NULL));
  CHECK(clSetKernelArg(kernel, 5, sizeof buffer, NULL));
  size_t offset = 32, global = 1024, local = 16, too_large = (size_t)1 << 30;
  for (cl_int nth = 1; nth <= 3; nth++) {
    SET(kernel, 1, nth);
    cl_kernel clone = nth == 3 && getenv("CLONES") ? CREATE(clCloneKernel, kernel) : kernel;
    printf("%d\n", !clEnqueueNDRangeKernel(queue, clone, 1, NULL, &too_large, &too_large, 0, NULL, NULL));
    CHECK(clEnqueueNDRangeKernel(queue, clone, 1, &offset, &global, &local, 0, NULL, NULL));
  }
  print_buffer(buffer);
}

static void aliases(void) {
  cl_kernel kernel = built(from_source("kernel void k(global int *a, global int *b, global int *low, global int *high,"
                                       "  global int *hidden) { a[0] = 5; a[1] = b[0] + hidden[9]; low[300] = 6;"
                                       "  high[0] = high[300 - 256] + 1; hidden[0] = 8; }"),
                           NULL);
  cl_mem same = filled(0), parent = filled(0), hidden = filled(CL_MEM_HOST_NO_ACCESS);
  SET(kernel, 0, same);
  SET(kernel, 1, same);
  for (cl_uint part = 0; part < 2; part++) {
    cl_buffer_region region = {1024 + 1024 * part, 2048};
    cl_mem sub = CREATE(clCreateSubBuffer, parent, 0, CL_BUFFER_CREATE_TYPE_REGION, &region);
    SET(kernel, 2 + part, sub);
  }
  SET(kernel, 4, hidden);
  CHECK(clEnqueueTask(queue, kernel, 0, NULL, NULL));
  print_buffer(same);
}

static void images(void) {
  cl_kernel kernel = built(from_source("kernel void k(read_only image2d_t in, sampler_t s, write_only image2d_t out) {"
                                       "  int2 at = (int2)(get_global_id(0), get_global_id(1));"
                                       "  write_imagef(out, at, read_imagef(in, s, convert_float2(at) / 20.f)); }"),
                           NULL);
  cl_image_format format = {CL_RGBA, CL_UNORM_INT8};
  cl_image_desc shape = {CL_MEM_OBJECT_IMAGE2D, 128, 32};
  cl_mem in = CREATE(clCreateImage, cl.context, CL_MEM_COPY_HOST_PTR | CL_MEM_HOST_NO_ACCESS, &format, &shape, numbers);
  cl_mem out = CREATE(clCreateImage, cl.context, CL_MEM_WRITE_ONLY, &format, &shape, NULL);
  cl_sampler sampler = CREATE(clCreateSampler, cl.context, CL_TRUE, CL_ADDRESS_REPEAT, CL_FILTER_NEAREST);
  SET(kernel, 0, in);
  SET(kernel, 1, sampler);
  SET(kernel, 2, out);
  size_t origin[3] = {0}, region[] = {128, 32, 1};
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 2, NULL, region, NULL, 0, NULL, NULL));
  CHECK(clEnqueueReadImage(queue, out, CL_TRUE, origin, region, 0, 0, numbers, 0, NULL, NULL));
  print_sum(numbers);
}

static const char *const reaching_back =
    "kernel void k(global int *a, global int *b) { a[get_global_id(0)] = a[-3] + b[get_global_id(0) + 2000]; }";

static void svm(int holds_pointer) {
  cl_kernel kernel = built(from_source(reaching_back), NULL);
  int *memory = clSVMAlloc(cl.context, CL_MEM_READ_WRITE, BYTES, 0);
  if (holds_pointer) memcpy(numbers + 4000, &memory, sizeof memory);
  CHECK(clEnqueueSVMMemcpy(queue, CL_TRUE, memory, numbers, BYTES, 0, NULL, NULL));
  CHECK(clSetKernelArgSVMPointer(kernel, 0, memory + 5));
  CHECK(clSetKernelArgSVMPointer(kernel, 1, memory));
  launch(queue, kernel, 1024, NULL);
  CHECK(clEnqueueSVMMemcpy(queue, CL_TRUE, numbers, memory, BYTES, 0, NULL, NULL));
  numbers[4000] = numbers[4001] = 0;
  print_sum(numbers);
}

static void usm(void) {
  cl_kernel kernel = built(from_source(reaching_back), NULL);
  int *device = CREATE(EXTENSION(clDeviceMemAllocINTEL), cl.context, cl.device, NULL, BYTES, 0);
  int *host = CREATE(EXTENSION(clHostMemAllocINTEL), cl.context, NULL, BYTES, 0);
  memcpy(host, numbers, BYTES);
  CHECK(EXTENSION(clEnqueueMemcpyINTEL)(queue, CL_TRUE, device, numbers, BYTES, 0, NULL, NULL));
  CHECK(EXTENSION(clSetKernelArgMemPointerINTEL)(kernel, 0, host + 5));
  CHECK(EXTENSION(clSetKernelArgMemPointerINTEL)(kernel, 1, device));
  launch(queue, kernel, 1024, NULL);
  CHECK(clFinish(queue));
  print_sum(host);
}

static void linked(void) {
  cl_program header = from_source("int twice(int);\n#define STEP 9\n"), parts[2];
  const char *name = "lib/twice.h";
  parts[0] = from_source("int twice(int x) { return FACTOR * x; }");
  parts[1] =
      from_source("#include \"lib/twice.h\"\nkernel void k(global int *a) { a[get_global_id(0)] += twice(STEP); }");
  CHECK(clCompileProgram(parts[0], 0, NULL, "-DFACTOR=2", 0, NULL, NULL, NULL, NULL));
  CHECK(clCompileProgram(parts[1], 0, NULL, NULL, 1, &header, &name, NULL, NULL));
  cl_program program = CREATE(clLinkProgram, cl.context, 0, NULL, NULL, 2, parts, NULL, NULL);
  cl_kernel kernel;
  CHECK(clCreateKernelsInProgram(program, 1, &kernel, NULL));
  run_on_buffer(kernel, ITEMS);
}

static void binary(void) {
  cl_program program = from_source(adding);
  CHECK(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
  size_t bytes;
  CHECK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof bytes, &bytes, NULL));
  const unsigned char *code = malloc(bytes);
  CHECK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof code, &code, NULL));
  run_on_buffer(built(CREATE(clCreateProgramWithBinary, cl.context, 1, &cl.device, &bytes, &code, NULL), NULL), ITEMS);
}

static char *read_file(const char *path, size_t *bytes) {
  static char text[1 << 16];
  FILE *file = fopen(path, "rb");
  CHECK(file ? CL_SUCCESS : CL_INVALID_VALUE);
  *bytes = fread(text, 1, sizeof text - 1, file);
  fclose(file);
  return text;
}

static void il(const char *path) {
  size_t bytes;
  const char *code = read_file(path, &bytes);
  cl_program program = CREATE(clCreateProgramWithIL, cl.context, code, bytes);
  CHECK(clSetProgramSpecializationConstant(program, 1, sizeof(cl_int), &(cl_int){1234}));
  run_on_buffer(built(program, NULL), 1);
}

// The launch waits for a user event, and another queue overwrites its memory as soon as it has ended.
static void held_back(void) {
  cl_kernel kernel = built(from_source(adding), NULL);
  cl_command_queue other = CREATE(clCreateCommandQueue, cl.context, cl.device, 0);
  cl_mem buffer = filled(0), result = filled(0);
  cl_event gate = CREATE(clCreateUserEvent, cl.context), ran;
  size_t global = ITEMS;
  SET(kernel, 0, buffer);
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, NULL, 1, &gate, &ran));
  CHECK(clEnqueueCopyBuffer(other, buffer, result, 0, 0, BYTES, 1, &ran, NULL));
  CHECK(clEnqueueFillBuffer(other, buffer, &(cl_int){0}, sizeof(cl_int), 0, BYTES, 0, NULL, NULL));
  CHECK(clFlush(queue));
  CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
  CHECK(clFinish(other));
  cl_command_type type;
  CHECK(clGetEventInfo(ran, CL_EVENT_COMMAND_TYPE, sizeof type, &type, NULL));
  printf("%x %d\n", type, clGetEventProfilingInfo(ran, CL_PROFILING_COMMAND_END, 8, &(cl_ulong){0}, NULL));
  print_buffer(result);
}

static void large(void) {
  cl_kernel kernel = built(from_source(adding), NULL);
  cl_mem buffer = CREATE(clCreateBuffer, cl.context, 0, 16 << 20, NULL);
  CHECK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, BYTES, numbers, 0, NULL, NULL));
  SET(kernel, 0, buffer);
  launch(queue, kernel, ITEMS, NULL);
  print_buffer(buffer);
}

static void pipe_argument(void) {
  cl_kernel kernel =
      built(from_source("kernel void k(write_only pipe int p) { int x = 1; write_pipe(p, &x); }"), "-cl-std=CL2.0");
  cl_mem pipe = CREATE(clCreatePipe, cl.context, 0, sizeof(int), 16, NULL);
  SET(kernel, 0, pipe);
  launch(queue, kernel, 1, NULL);
  CHECK(clFinish(queue));
}

static void from_file(int count, char **words) {
  size_t bytes;
  cl_kernel kernel = built(from_source(read_file(words[0], &bytes)), words[1]);
  cl_mem out = filled(0), in = filled(0);
  SET(kernel, 0, out);
  SET(kernel, 1, in);
  for (char **sizes = words + 2; sizes + 4 <= words + count; sizes += 4) {
    size_t global[] = {atol(sizes[0]), atol(sizes[1])}, local[] = {atol(sizes[2]), atol(sizes[3])};
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 2, NULL, global, local[0] ? local : NULL, 0, NULL, NULL));
    print_buffer(out);
  }
  CHECK(clReleaseKernel(kernel));
  CHECK(clReleaseMemObject(out));
  CHECK(clReleaseMemObject(in));
}

int main(int count, char **words) {
  cl = set_up();
  queue = CREATE(clCreateCommandQueue, cl.context, cl.device, 0);
  for (int index = 0; index < ITEMS; index++) numbers[index] = index * 7919 % 1000;
  const char *scenario = count > 1 ? words[1] : "";
  if (!strcmp(scenario, "values")) values();
  if (!strcmp(scenario, "aliases")) aliases();
  if (!strcmp(scenario, "images")) images();
  if (!strcmp(scenario, "svm")) svm(0);
  if (!strcmp(scenario, "pointers")) svm(1);
  if (!strcmp(scenario, "usm")) usm();
  if (!strcmp(scenario, "linked")) linked();
  if (!strcmp(scenario, "binary")) binary();
  if (!strcmp(scenario, "il")) il(words[2]);
  if (!strcmp(scenario, "held-back")) held_back();
  if (!strcmp(scenario, "large")) large();
  if (!strcmp(scenario, "pipe")) pipe_argument();
  if (!strcmp(scenario, "file")) from_file(count - 2, words + 2);
  CHECK(clReleaseCommandQueue(queue));
  CHECK(clReleaseContext(cl.context));
}
