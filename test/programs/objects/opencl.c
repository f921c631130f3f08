// Scenarios for the reports on errors, builds, memory, leaks and uploads. Tests find lines by their comments.
#include "../../../examples/cl-setup.h"
#include "../../../include/queuescope.h"
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KIB = 1024 };

void release_at_the_end(cl_mem buffer);

static struct setup setup;
static cl_command_queue queue;
static cl_mem released_by_handler;

#define BUFFER(flags, bytes) CREATE(clCreateBuffer, setup.context, flags, bytes, NULL)

static void release_in_handler(void) { CHECK(clReleaseMemObject(released_by_handler)); }

static void memory(void) {
  cl_mem early = BUFFER(0, 500 * KIB), parts[3];
  CHECK(clReleaseMemObject(early));
  for (int index = 0; index < 3; index++) parts[index] = BUFFER(0, 200 * KIB); // parts
  cl_mem parent = BUFFER(0, 1024 * KIB);                                       // parent
  cl_mem part = CREATE(clCreateSubBuffer, parent, 0, CL_BUFFER_CREATE_TYPE_REGION, &(cl_buffer_region){0, 4 * KIB});
  CHECK(clReleaseMemObject(parent));
  cl_image_format format = {CL_RGBA, CL_UNSIGNED_INT8};
  cl_image_desc view = {CL_MEM_OBJECT_IMAGE1D_BUFFER, 256, .buffer = parts[0]},
                plain = {CL_MEM_OBJECT_IMAGE2D, 128, 128};
  cl_mem over = CREATE(clCreateImage, setup.context, 0, &format, &view, NULL);
  cl_mem image = CREATE(clCreateImage, setup.context, 0, &format, &plain, NULL); // image
  cl_mem pinned = BUFFER(CL_MEM_ALLOC_HOST_PTR, 300 * KIB);
  cl_mem all[] = {over, part, image, pinned, parts[0]};
  for (size_t index = 0; index < sizeof all / sizeof *all; index++) CHECK(clReleaseMemObject(all[index]));

  CHECK(clRetainMemObject(parts[1]));
  CHECK(clReleaseMemObject(parts[1]));
  released_by_handler = parts[2];
  atexit(release_in_handler);
  release_at_the_end(BUFFER(0, 8 * KIB));
  for (int index = 0; index < 7; index++) {
    cl_event event;
    CHECK(clEnqueueMarkerWithWaitList(queue, 0, NULL, &event)); // events
    CHECK(clFinish(queue));
    if (index < 2) CHECK(clReleaseEvent(event));
  }
}

static void svm(void) {
  void *freed = clSVMAlloc(setup.context, 0, 64 * KIB, 0), *enqueued = clSVMAlloc(setup.context, 0, 32 * KIB, 0);
  clSVMFree(setup.context, freed);
  CHECK(clEnqueueSVMFree(queue, 1, &enqueued, NULL, NULL, 0, NULL, NULL));
  CHECK(clFinish(queue));
  CHECK(!clSVMAlloc(setup.context, 0, 16 * KIB, 0));
}

static void paused(void) {
  cl_mem before = BUFFER(0, 100 * KIB);
  queuescope_pause();
  CHECK(clReleaseMemObject(before));
  BUFFER(0, 30 * KIB); // in a pause
  queuescope_resume();
  CHECK(clReleaseMemObject(BUFFER(0, 80 * KIB)));
}

static void forks(void) {
  cl_mem inherited = BUFFER(0, KIB);
  if (!fork()) {
    BUFFER(0, 2 * KIB);
    exit(0);
  }
  wait(NULL);
  CHECK(clReleaseMemObject(inherited));
}

static void crashes(void) {
  BUFFER(0, KIB);
  raise(SIGKILL);
}

static cl_program program_of(const char *source) {
  // In two pieces, which must not change its hash or its file.
  const char *pieces[] = {source, source + 5};
  return CREATE(clCreateProgramWithSource, setup.context, 2, pieces, (size_t[]){5, 0});
}

static void builds(void) {
  const char *good = "kernel __attribute__((reqd_work_group_size(4, 2, 1))) void tiled(global int *out) {"
                     " local int tile[256]; tile[get_local_id(0)] = out[0]; barrier(CLK_LOCAL_MEM_FENCE);"
                     " out[1] = tile[out[2]]; }";
  puts(good);
  for (int round = 0; round < 2; round++) {
    cl_program program = program_of(good);
    CHECK(clBuildProgram(program, 0, NULL, "-DTILE=16", NULL, NULL));
    cl_kernel kernel;
    if (round)
      kernel = CREATE(clCreateKernel, program, "tiled");
    else
      CHECK(clCreateKernelsInProgram(program, 1, &kernel, NULL));
    size_t most, multiple;
    cl_ulong local, private;
    CHECK(clGetKernelWorkGroupInfo(kernel, setup.device, CL_KERNEL_WORK_GROUP_SIZE, 8, &most, NULL));
    CHECK(clGetKernelWorkGroupInfo(kernel, setup.device, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, 8, &multiple,
                                   NULL));
    CHECK(clGetKernelWorkGroupInfo(kernel, setup.device, CL_KERNEL_LOCAL_MEM_SIZE, 8, &local, NULL));
    CHECK(clGetKernelWorkGroupInfo(kernel, setup.device, CL_KERNEL_PRIVATE_MEM_SIZE, 8, &private, NULL));
    if (round) printf("%zu %zu %lu %lu\n", most, multiple, local, private);
    CHECK(clReleaseKernel(kernel));
    CHECK(clReleaseProgram(program));
  }
  static char options[6000] = "-DLONG=";
  memset(options + strlen(options), 'x', 5000);
  cl_program bad = program_of("kernel void bad(void) { no_such_name = 1; }");
  CHECK(!clBuildProgram(bad, 0, NULL, options, NULL, NULL)); // failed build
  CHECK(clReleaseProgram(bad));

  void *wild = (void *)8;
  for (int round = 0; round < 3; round++) CHECK(!!clCreateBuffer(setup.context, 0, 0, NULL, NULL));
  CHECK(!!clCreateBuffer(setup.context, CL_MEM_COPY_HOST_PTR, 64, NULL, NULL));
  CHECK(!clBuildProgram(NULL, 1000, wild, wild, NULL, NULL));
  CHECK(!!clCreateProgramWithSource(NULL, 1000, wild, wild, NULL));
  CHECK(!!clCreateImage(NULL, 0, wild, wild, NULL, NULL));
  CHECK(!!clCreateKernel(NULL, wild, NULL));
  CHECK(!clSetKernelArg(NULL, 0, 8, wild));
  CHECK(!clEnqueueWriteBuffer(NULL, NULL, CL_TRUE, 0, SIZE_MAX, wild, 0, NULL, NULL));
}

static void sources(void) {
  static char text[100 * KIB + 1];
  for (int letter = 0; letter < 20; letter++)
    CHECK(clReleaseProgram(program_of(memset(text, 'a' + letter, 100 * KIB))));
}

static char data[1024 * KIB];

static void upload(cl_mem buffer, size_t offset, size_t bytes, cl_bool blocks) {
  CHECK(clEnqueueWriteBuffer(queue, buffer, blocks, offset, bytes, data, 0, NULL, NULL));
}

// Each case has a size of its own, in KiB.
static void uploads(void) {
  cl_mem input = BUFFER(0, sizeof data), output = BUFFER(0, sizeof data), fixed = BUFFER(CL_MEM_READ_ONLY, sizeof data);
  cl_program program = program_of("kernel void add(global const int *in, global int *out, global int *fixed) {"
                                  " out[0] += in[0] + fixed[0]; }");
  CHECK(clBuildProgram(program, 0, NULL, "-cl-kernel-arg-info", NULL, NULL));
  cl_kernel kernel = CREATE(clCreateKernel, program, "add");
  cl_mem arguments[] = {input, output, fixed}, other = BUFFER(0, sizeof data);
  for (cl_uint index = 0; index < 3; index++) CHECK(clSetKernelArg(kernel, index, sizeof(cl_mem), &arguments[index]));
  for (int round = 0; round < 2; round++) {
    upload(input, 0, 1 * KIB, CL_FALSE);
    upload(fixed, 0, 2 * KIB, CL_TRUE);
    upload(output, 0, 3 * KIB, CL_TRUE);
    launch(queue, kernel, 1, NULL);
    CHECK(clFinish(queue));
  }
  // Other bytes, and another place.
  for (int round = 0; round < 2; round++, data[4 * KIB - 1]++) upload(other, 0, 4 * KIB, CL_TRUE);
  for (int round = 0; round < 2; round++) upload(other, round * 8 * KIB, 5 * KIB, CL_TRUE);
  // Written in between: by a fill, through a map, through a sub-buffer, and in a pause.
  cl_mem part = CREATE(clCreateSubBuffer, other, 0, CL_BUFFER_CREATE_TYPE_REGION, &(cl_buffer_region){0, KIB});
  for (int way = 0; way < 4; way++) {
    upload(other, 0, (6 + way) * KIB, CL_TRUE);
    if (way == 3) queuescope_pause();
    if (way % 3 == 0) CHECK(clEnqueueFillBuffer(queue, other, "x", 1, 0, 16, 0, NULL, NULL));
    if (way == 3) queuescope_resume();
    void *mapped = way == 1 ? CREATE(clEnqueueMapBuffer, queue, other, CL_TRUE, CL_MAP_WRITE, 0, 16, 0, NULL, NULL) : 0;
    if (mapped) CHECK(clEnqueueUnmapMemObject(queue, other, mapped, 0, NULL, NULL));
    if (way == 2) CHECK(clEnqueueCopyBuffer(queue, output, part, 0, 0, 16, 0, NULL, NULL));
    upload(other, 0, (6 + way) * KIB, CL_TRUE);
  }
  // Not ready at the enqueue: held by a user event, and still to be downloaded.
  upload(other, 0, 10 * KIB, CL_TRUE);
  cl_event gate = CREATE(clCreateUserEvent, setup.context);
  CHECK(clEnqueueBarrierWithWaitList(queue, 1, &gate, NULL));
  upload(other, 0, 10 * KIB, CL_FALSE);
  data[0]++;
  CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
  upload(other, 0, 11 * KIB, CL_TRUE);
  CHECK(clEnqueueReadBuffer(queue, output, CL_FALSE, 0, 4, data + 100, 0, NULL, NULL));
  upload(other, 0, 11 * KIB, CL_FALSE);
  // Enough to be worth a finding on the fastest machine.
  for (int round = 0; round < 500; round++) upload(fixed, 0, sizeof data, CL_TRUE);
  CHECK(clFinish(queue));
}

int main(int argc, char **argv) {
  setup = set_up();
  queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0); // queue
  const struct {
    const char *name;
    void (*run)(void);
  } scenarios[] = {{"memory", memory},   {"svm", svm},       {"paused", paused},   {"forks", forks},
                   {"crashes", crashes}, {"builds", builds}, {"uploads", uploads}, {"sources", sources}};
  for (int word = 1; word < argc; word++)
    for (size_t index = 0; index < sizeof scenarios / sizeof *scenarios; index++)
      if (strcmp(argv[word], scenarios[index].name) == 0) scenarios[index].run();
  CHECK(clReleaseContext(setup.context));
  return 0;
}
