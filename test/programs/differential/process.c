// What a program sees of its own process while it uses OpenCL.
#define _GNU_SOURCE
#include "observe.h"
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MARK = 4242 };

// Rust's locks leave EAGAIN behind when, by chance, another thread wakes them before they sleep.
static int errno_seen(void) { return errno == EAGAIN && driver_is("rusticl") ? MARK : errno; }

#define SHOW_ERRNO(function, ...)                                                                                      \
  do {                                                                                                                 \
    errno = MARK;                                                                                                      \
    CL(function, __VA_ARGS__);                                                                                         \
    printf("errno after %s: %d\n", #function, errno_seen());                                                           \
  } while (0)

static void show_signals(void) {
  sigset_t blocked;
  sigprocmask(SIG_BLOCK, NULL, &blocked);
  for (int number = 1; number < NSIG; number++) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) != 0) continue;
    const char *handling = action.sa_handler == SIG_DFL   ? "default"
                           : action.sa_handler == SIG_IGN ? "ignored"
                                                          : "caught";
    printf("signal %d: %s, blocked %d\n", number, handling, sigismember(&blocked, number));
  }
}

static void show_descriptors(void) {
  printf("open descriptors:");
  for (int descriptor = 0; descriptor < 4096; descriptor++)
    if (fcntl(descriptor, F_GETFD) >= 0) printf(" %d (flags %d)", descriptor, fcntl(descriptor, F_GETFD));
  printf("\n");
}

static void show_errno(cl_command_queue queue, cl_kernel kernel, cl_mem buffer) {
  cl_uint values[ITEMS];
  cl_event event;
  cl_ulong stamp;
  SHOW_ERRNO(clEnqueueWriteBuffer, queue, buffer, CL_FALSE, 0, BYTES, memset(values, 1, BYTES), 0, NULL, &event);
  // Intel's runtime changes errno when, by chance, the waiting thread does the work itself.
  if (driver_is("intel")) CL(clFinish, queue);
  SHOW_ERRNO(clWaitForEvents, 1, &event);
  SHOW_ERRNO(clGetEventProfilingInfo, event, CL_PROFILING_COMMAND_END, sizeof stamp, &stamp, NULL);
  SHOW_ERRNO(clReleaseEvent, event);
  SHOW_ERRNO(clFinish, queue);
  SHOW_ERRNO(clFinish, NULL);
  SHOW_ERRNO(clCreateCommandQueue, context, device, 0, NULL);
  SHOW_ERRNO(clGetExtensionFunctionAddressForPlatform, platform, "clNoSuchFunction");

  // Enough calls that the trace has to grow several times.
  long changed = 0;
  for (int call = 0; call < 300000; call++) {
    errno = MARK;
    CL(clSetKernelArg, kernel, 0, sizeof buffer, &buffer);
    changed += errno != MARK;
  }
  printf("errno changed by %ld calls of many\n", changed);
}

// The first call of a thread is where a tracer sets up that thread's records.
static void *first_call_of_a_thread(void *queue) {
  SHOW_ERRNO(clFlush, queue);
  printf("dlerror on a new thread: %d\n", dlerror() != NULL);
  return NULL;
}

static void show_dlerror(cl_command_queue queue, cl_mem buffer) {
  dlerror();
  CL(clRetainContext, context);
  printf("dlerror after a call: %d\n", dlerror() != NULL);
  require(!dlopen("libdifferential-missing.so", RTLD_NOW), "failure");
  CL(clRetainMemObject, buffer);
  show_buffer(queue, buffer);
  printf("an error from before the calls: %s\n", dlerror());

  const char *names[] = {"clFinish", "clSetContextDestructorCallback", "clCreateCommandBufferKHR",
                         "clEnqueueMemcpyINTEL", "zeInit"};
  for (size_t i = 0; i < COUNT(names); i++)
    printf("%s: default %d, next %d\n", names[i], !!dlsym(RTLD_DEFAULT, names[i]), !!dlsym(RTLD_NEXT, names[i]));
  printf("dlsym agrees with the linker: %d\n", dlsym(RTLD_DEFAULT, "clFinish") == (void *)clFinish);
}

void observe_process(void) {
  cl_command_queue queue = new_queue(0);
  cl_mem buffer = new_buffer();
  cl_kernel kernel = new_kernel(buffer);
  show_errno(queue, kernel, buffer);
  pthread_t thread;
  pthread_create(&thread, NULL, first_call_of_a_thread, queue);
  pthread_join(thread, NULL);
  show_dlerror(queue, buffer);
  show_signals();
  show_descriptors();
  printf("children: %d\n", waitpid(-1, NULL, WNOHANG));
}

void observe_extensions(void) {
  const char *names[] = {"clCreateCommandBufferKHR",
                         "clEnqueueCommandBufferKHR",
                         "clCommandCopyBufferKHR",
                         "clCommandSVMMemcpyKHR",
                         "clUpdateMutableCommandsKHR",
                         "clRemapCommandBufferKHR",
                         "clHostMemAllocINTEL",
                         "clEnqueueMemcpyINTEL",
                         "clEnqueueMemsetINTEL",
                         "clGetGLContextInfoKHR",
                         "clEnqueueAcquireGLObjects",
                         "clCreateCommandQueueWithPropertiesKHR",
                         "clCreateProgramWithILKHR",
                         "clRetainDeviceEXT",
                         "clIcdGetPlatformIDsKHR",
                         "clSetContentSizeBufferPoCL",
                         "clFinish",
                         "clNoSuchFunction",
                         ""};
  for (size_t i = 0; i < COUNT(names); i++) {
    void *first = CL(clGetExtensionFunctionAddressForPlatform, platform, names[i]);
    void *again = CL(clGetExtensionFunctionAddressForPlatform, platform, names[i]);
    void *no_platform = CL(clGetExtensionFunctionAddressForPlatform, NULL, names[i]);
    void *old_way = CL(clGetExtensionFunctionAddress, names[i]);
    printf("%s: found %d, the same again %d, with no platform %d, the 1.1 way %d\n", names[i], first != NULL,
           first == again, no_platform != NULL, old_way != NULL);
  }
}
