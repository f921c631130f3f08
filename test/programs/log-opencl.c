// Scenarios for the call log. The first argument names one.
#define _GNU_SOURCE
#include "../../examples/cl-setup.h"
#include "../../include/queuescope.h"
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static struct setup setup;
static cl_command_queue queue;
static cl_mem buffer;
static cl_kernel kernel;

static void start(void) {
  setup = set_up();
  queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  buffer = CREATE(clCreateBuffer, setup.context, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, 4096, NULL);
  kernel = make_kernel(setup.context, "gemm", buffer, 7);
}

// The first byte that cannot be read, after a page that can.
static char *edge(void) {
  char *pages = mmap(NULL, 2 * 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(pages + 4096, 4096, PROT_NONE);
  return pages + 4096;
}

static void ask(int times) {
  cl_uint count;
  while (times--) CHECK(clGetContextInfo(setup.context, CL_CONTEXT_NUM_DEVICES, sizeof count, &count, NULL));
}

static void pass_texts(void) {
  char source[3000];
  memset(source, ' ', sizeof source);
  source[sprintf(source, "/*\x1b[31m*/")] = ' ';
  // The second has no end but its length.
  char *last = memcpy(edge() - 4, "/**/", 4);
  const char *strings[] = {source, last};
  CHECK(clReleaseProgram(CREATE(clCreateProgramWithSource, setup.context, 2, strings, ((size_t[]){sizeof source, 4}))));
}

static void poll_for(cl_event event, int times) {
  cl_int status;
  while (times--) CHECK(clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
}

static void tour(void) {
  char text[256];
  memset(text, 'x', sizeof text);
  CHECK(clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, sizeof text, text, NULL));
  CHECK(clGetContextInfo(setup.context, CL_CONTEXT_DEVICES, sizeof text, text, NULL));
  CHECK(clGetMemObjectInfo(buffer, CL_MEM_FLAGS, sizeof(cl_mem_flags), text, NULL));
  cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, (cl_context_properties)setup.platform, 0};
  CHECK(clReleaseContext(CREATE(clCreateContext, properties, 1, &setup.device, NULL, NULL)));
  pass_texts();

  cl_event event, events[70];
  CHECK(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, 16, "secret contents", 0, NULL, &event));
  for (int index = 0; index < 70; index++) events[index] = event;
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 2, NULL, (size_t[]){8, 2}, (size_t[]){4, 1}, 1, events, &event));
  CHECK(clWaitForEvents(70, events));
  void *mapped = CREATE(clEnqueueMapBuffer, queue, buffer, CL_TRUE, CL_MAP_READ, 0, 64, 0, NULL, NULL);
  printf("%p\n", mapped);
  CHECK(clEnqueueUnmapMemObject(queue, buffer, mapped, 0, NULL, NULL));
  CHECK(clFinish(queue));
  CHECK(clSetKernelArg(kernel, 1, sizeof(float), &(float){1.5f}));
  clEnqueueReadBuffer(queue, buffer, CL_TRUE, 4096, 1, text, 0, NULL, &event);

  for (int round = 0; round < 3; round++) CHECK(clReleaseMemObject(CREATE(clCreateBuffer, setup.context, 0, 64, NULL)));
  cl_event gate = CREATE(clCreateUserEvent, setup.context);
  poll_for(gate, 1000);
  CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
}

#define SHOW(call)                                                                                                     \
  do {                                                                                                                 \
    errno = EDOM;                                                                                                      \
    cl_int status = call;                                                                                              \
    printf("%s: %d, errno %d\n", #call, status, errno);                                                                \
  } while (0)

// Each name is followed by the position of its errcode. The loader rejects a null first argument.
static void sweep(char **words, void *wild) {
  for (; *words; words += 2) {
    void *a[14] = {NULL};
    for (int index = 1; index < 14; index++) a[index] = wild;
    cl_int status = 0;
    long position = strtol(words[1], NULL, 10);
    if (position > 0) a[position] = &status;
    cl_int (*function)() = dlsym(RTLD_DEFAULT, words[0]);
    cl_int returned = function(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11], a[12], a[13]);
    printf("%s: %d\n", words[0], position > 0 ? status : returned);
  }
}

static void be_wild(char **functions) {
  void *wild = edge();
  char *unended = memset((char *)wild - 5, 'u', 5);
  SHOW(clSetKernelArg(kernel, 99, 8, wild));
  SHOW(clSetKernelArg(kernel, 99, SIZE_MAX, (char *)wild - 4096));
  SHOW(clSetKernelArg(kernel, 99, 64, unended));
  SHOW(clEnqueueNDRangeKernel(NULL, kernel, UINT32_MAX, (void *)8, wild, (void *)UINTPTR_MAX, 0, NULL, NULL));
  SHOW(clEnqueueMarkerWithWaitList(NULL, UINT32_MAX, wild, wild));
  SHOW(clEnqueueReadImage(queue, NULL, CL_TRUE, wild, wild, 0, 0, wild, 0, NULL, NULL));
  SHOW(clBuildProgram(NULL, 0, NULL, unended, NULL, NULL));
  SHOW(clGetDeviceInfo(setup.device, 0x7777, SIZE_MAX, wild, NULL));
  sweep(functions, wild);
}

static void *work(void *rounds) {
  for (size_t round = 0; round < *(size_t *)rounds; round++) {
    cl_mem mem = CREATE(clCreateBuffer, setup.context, 0, 64, NULL);
    ask(20);
    CHECK(clReleaseMemObject(mem));
  }
  return NULL;
}

static void run_threads(int count, size_t rounds) {
  pthread_t threads[4];
  for (int index = 0; index < count; index++) pthread_create(&threads[index], NULL, work, &rounds);
  for (int index = 0; index < count; index++) pthread_join(threads[index], NULL);
}

static void call_back(cl_mem mem, void *unused) {
  (void)mem;
  (void)unused;
  ask(2000);
}

static void crowd(void) {
  // Short threads take over each other's chunks.
  for (int wave = 0; wave < 10; wave++) run_threads(2, 5);
  run_threads(4, 150);
  cl_mem mem = CREATE(clCreateBuffer, setup.context, 0, 64, NULL);
  CHECK(clSetMemObjectDestructorCallback(mem, call_back, NULL));
  CHECK(clReleaseMemObject(mem));
  for (int round = 0; round < 20; round++) launch(queue, kernel, 64, NULL);
  CHECK(clFinish(queue));
  if (fork() == 0) {
    ask(10);
    _exit(3);
  }
  wait(NULL);
}

static void *open_on_input(void *gate) {
  getchar();
  CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
  return NULL;
}

// It hangs in a call until there is input, and goes on at each further line.
static void converse(void) {
  cl_event gate = CREATE(clCreateUserEvent, setup.context);
  pthread_t opener;
  pthread_create(&opener, NULL, open_on_input, gate);
  CHECK(clWaitForEvents(1, &gate));
  pthread_join(opener, NULL);
  crowd();
  poll_for(gate, 1000);
  getchar();
  poll_for(gate, 1000);
  crowd();
}

static void steer(void) {
  queuescope_push("step");
  CHECK(clFinish(queue));
  queuescope_mark("half");
  queuescope_pause();
  CHECK(clFlush(queue));
  queuescope_resume();
  CHECK(clFinish(queue));
  queuescope_pop();
}

static void go_on_and_on(void) {
  for (int round = 0; round < 2; round++) {
    launch(queue, kernel, 64, NULL);
    CHECK(clFinish(queue));
    ask(4500000);
  }
}

int main(int count, char **words) {
  if (count < 2) return 2;
  start();
  if (strcmp(words[1], "tour") == 0) tour();
  if (strcmp(words[1], "wild") == 0) be_wild(words + 2);
  if (strcmp(words[1], "crowd") == 0) crowd();
  if (strcmp(words[1], "converse") == 0) converse();
  if (strcmp(words[1], "ranges") == 0) steer();
  if (strcmp(words[1], "many") == 0) go_on_and_on();
  if (strcmp(words[1], "crash") == 0) clSetKernelArg(kernel, 1, 4, edge());
  return 0;
}
