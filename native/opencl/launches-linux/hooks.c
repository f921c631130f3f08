#define _GNU_SOURCE
#include "hooks.h"
#include "../../core/objects/arguments-guard.h"
#include "../../core/os.h"
#include "watched-kernels.h"
#include <pthread.h>

// musl lacks this. Its mutexes start with their type.
#ifndef PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP
#define PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP                                                                         \
  {                                                                                                                    \
    {                                                                                                                  \
      { PTHREAD_MUTEX_RECURSIVE }                                                                                      \
    }                                                                                                                  \
  }
#endif

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static bool captures, applies;

void launches_lock(void) { pthread_mutex_lock(&lock); }
void launches_unlock(void) { pthread_mutex_unlock(&lock); }
static void reset_lock(void) { lock = (pthread_mutex_t)PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP; }

// The function whose hook this thread is in. A call can arrive a second time, by another way in.
static __thread enum opencl_function open_hook;

struct visit {
  enum opencl_function function, outer;
  bool is_first;
  void *real;
};

static struct visit enter(enum opencl_function function, void *real) {
  struct visit visit = {function, open_hook, open_hook != function && writer.open_key != KEY_OWN_WORK, real};
  open_hook = function;
  if (applies && visit.is_first && trace_open()) AS_OWN_WORK(apply_open_counts());
  return visit;
}

static void leave(const struct visit *visit) { open_hook = visit->outer; }
static const struct driver *driver_of(const struct visit *visit) { return driver_behind(visit->function, visit->real); }

// Opens a hook. NEXT then calls the usual wrapper, and NOTE runs a statement once for each of the program's calls.
#define VISIT(name)                                                                                                    \
  __typeof__(hook_##name) *next = usual_wrappers_of(FN_##name).current;                                                \
  __attribute__((cleanup(leave))) struct visit visit = enter(FN_##name, ROUTE_TARGET)
#define NEXT(...) CALL_ROUTED(next, visit.real, __VA_ARGS__)
#define NOTE(condition, ...)                                                                                           \
  if (visit.is_first && (condition)) AS_OWN_WORK(launches_lock(); __VA_ARGS__; launches_unlock())

static void note_pieces(cl_program handle, const char *kind, cl_uint count, const char **pieces,
                        const size_t *lengths) {
  struct program *program = program_begin(handle, kind);
  for (cl_uint index = 0; program && index < count; index++)
    fields_append(&program->code, pieces[index], lengths && lengths[index] ? lengths[index] : strlen(pieces[index]));
}

static cl_program hook_clCreateProgramWithSource ROUTED(cl_context context, cl_uint count, const char **strings,
                                                        const size_t *lengths, cl_int *errcode) {
  VISIT(clCreateProgramWithSource);
  cl_program program = NEXT(context, count, strings, lengths, errcode);
  NOTE(program, note_pieces(program, "source", count, strings, lengths));
  return program;
}

static cl_program hook_clCreateProgramWithBinary ROUTED(cl_context context, cl_uint count, const cl_device_id *devices,
                                                        const size_t *lengths, const char **binaries, cl_int *statuses,
                                                        cl_int *errcode) {
  VISIT(clCreateProgramWithBinary);
  cl_program program = NEXT(context, count, devices, lengths, binaries, statuses, errcode);
  NOTE(program, note_pieces(program, "binary", 1, binaries, lengths));
  return program;
}

static cl_program hook_clCreateProgramWithBuiltInKernels ROUTED(cl_context context, cl_uint count,
                                                                const cl_device_id *devices, const char *names,
                                                                cl_int *errcode) {
  VISIT(clCreateProgramWithBuiltInKernels);
  cl_program program = NEXT(context, count, devices, names, errcode);
  NOTE(program, program_begin(program, NULL));
  return program;
}

#define IL_HOOK(name)                                                                                                  \
  static cl_program hook_##name ROUTED(cl_context context, const char *code, size_t bytes, cl_int *errcode) {          \
    VISIT(name);                                                                                                       \
    cl_program program = NEXT(context, code, bytes, errcode);                                                          \
    NOTE(program, note_pieces(program, "il", 1, &code, &bytes));                                                       \
    return program;                                                                                                    \
  }
IL_HOOK(clCreateProgramWithIL)
IL_HOOK(clCreateProgramWithILKHR)

static cl_int hook_clSetProgramSpecializationConstant ROUTED(cl_program program, cl_uint id, size_t bytes,
                                                             const void *value) {
  VISIT(clSetProgramSpecializationConstant);
  cl_int status = NEXT(program, id, bytes, value);
  char name[16];
  snprintf(name, sizeof name, "%u", id);
  NOTE(!status && program_of(program), field_add(&program_of(program)->constants, name, value, bytes));
  return status;
}

static cl_int hook_clBuildProgram ROUTED(cl_program program, cl_uint count, const cl_device_id *devices,
                                         const char *options, program_notify notify, void *user) {
  VISIT(clBuildProgram);
  cl_int status = NEXT(program, count, devices, options, notify, user);
  NOTE(!status, program_note_build(program, &(struct build_call){count, devices, .options = options}));
  return status;
}

static cl_int hook_clCompileProgram ROUTED(cl_program program, cl_uint count, const cl_device_id *devices,
                                           const char *options, cl_uint header_count, const cl_program *headers,
                                           const char **names, program_notify notify, void *user) {
  VISIT(clCompileProgram);
  cl_int status = NEXT(program, count, devices, options, header_count, headers, names, notify, user);
  NOTE(!status,
       program_note_build(program, &(struct build_call){count, devices, options, header_count, headers, names}));
  return status;
}

static cl_program hook_clLinkProgram ROUTED(cl_context context, cl_uint count, const cl_device_id *devices,
                                            const char *options, cl_uint input_count, const cl_program *inputs,
                                            program_notify notify, void *user, cl_int *errcode) {
  VISIT(clLinkProgram);
  cl_program program = NEXT(context, count, devices, options, input_count, inputs, notify, user, errcode);
  struct build_call link = {count, devices, options, input_count, inputs, NULL};
  NOTE(program, program_begin(program, NULL); program_note_build(program, &link));
  return program;
}

static bool is_last_reference(const void *handle) {
  const struct object *object = object_find(&programs, handle);
  return object && LOAD(object->references) == 1;
}

static cl_int hook_clReleaseProgram ROUTED(cl_program program) {
  VISIT(clReleaseProgram);
  NOTE(is_last_reference(program) && program_of(program) && driver_of(&visit),
       release_twins(&program_of(program)->twins, OWN(driver_of(&visit), clReleaseProgram)));
  return NEXT(program);
}

static cl_kernel hook_clCreateKernel ROUTED(cl_program program, const char *name, cl_int *errcode) {
  VISIT(clCreateKernel);
  cl_kernel kernel = NEXT(program, name, errcode);
  NOTE(kernel && driver_of(&visit), kernel_begin(driver_of(&visit), kernel, NULL));
  return kernel;
}

static cl_kernel hook_clCloneKernel ROUTED(cl_kernel original, cl_int *errcode) {
  VISIT(clCloneKernel);
  cl_kernel kernel = NEXT(original, errcode);
  NOTE(kernel && driver_of(&visit), kernel_begin(driver_of(&visit), kernel, original));
  return kernel;
}

static cl_int hook_clCreateKernelsInProgram ROUTED(cl_program program, cl_uint capacity, cl_kernel *kernels,
                                                   cl_uint *found) {
  VISIT(clCreateKernelsInProgram);
  cl_uint own_found = 0;
  if (kernels && !found) found = &own_found;
  cl_int status = NEXT(program, capacity, kernels, found);
  for (cl_uint index = 0; !status && kernels && index < MIN(capacity, *found); index++)
    NOTE(driver_of(&visit), kernel_begin(driver_of(&visit), kernels[index], NULL));
  return status;
}

static cl_int hook_clReleaseKernel ROUTED(cl_kernel kernel) {
  VISIT(clReleaseKernel);
  NOTE(watched_kernel(kernel) && is_last_reference(kernel) && driver_of(&visit), kernel_end(driver_of(&visit), kernel));
  return NEXT(kernel);
}

#define VALUE_HOOK(name, setting_kind)                                                                                 \
  static cl_int hook_##name ROUTED(cl_kernel kernel, cl_uint index, size_t bytes, const void *value) {                 \
    VISIT(name);                                                                                                       \
    cl_int status = NEXT(kernel, index, bytes, value);                                                                 \
    struct setting setting = {.kind = (setting_kind), index, bytes};                                                   \
    NOTE(!status && watched_kernel(kernel), kernel_set(watched_kernel(kernel), setting, value));                       \
    return status;                                                                                                     \
  }
VALUE_HOOK(clSetKernelArg, SET_VALUE)
VALUE_HOOK(clSetKernelExecInfo, SET_EXEC_INFO)

#define POINTER_HOOK(name, setting_kind)                                                                               \
  static cl_int hook_##name ROUTED(cl_kernel kernel, cl_uint index, const void *pointer) {                             \
    VISIT(name);                                                                                                       \
    cl_int status = NEXT(kernel, index, pointer);                                                                      \
    struct setting setting = {.kind = (setting_kind), index, sizeof pointer, .setter = visit.real};                    \
    NOTE(!status && watched_kernel(kernel), kernel_set(watched_kernel(kernel), setting, &pointer));                    \
    return status;                                                                                                     \
  }
POINTER_HOOK(clSetKernelArgSVMPointer, SET_SVM_POINTER)
POINTER_HOOK(clSetKernelArgDevicePointerEXT, SET_SVM_POINTER)
POINTER_HOOK(clSetKernelArgMemPointerINTEL, SET_USM_POINTER)

cl_int launch_send(const struct launch_call *call) {
  if (call->is_task) {
    cl_int(*task) ROUTED(cl_command_queue, cl_kernel, cl_uint, const cl_event *, cl_event *) =
        usual_wrappers_of(FN_clEnqueueTask).current;
    return CALL_ROUTED(task, call->real, call->queue, call->kernel, call->wait_count, call->wait_list, call->event);
  }
  cl_int(*range) ROUTED(cl_command_queue, cl_kernel, cl_uint, const size_t *, const size_t *, const size_t *, cl_uint,
                        const cl_event *, cl_event *) = usual_wrappers_of(FN_clEnqueueNDRangeKernel).current;
  return CALL_ROUTED(range, call->real, call->queue, call->kernel, call->dimensions, call->offset, call->global,
                     call->local, call->wait_count, call->wait_list, call->event);
}

// A call that the driver must refuse goes to it untouched.
static bool is_well_formed(const struct launch_call *call) {
  size_t bytes = call->dimensions * sizeof(size_t);
  const struct object *queue = object_find(&owners, call->queue);
  return call->dimensions - 1 < 3 && call->global && is_readable(call->global, bytes) &&
         is_null_or_readable(call->local, bytes) && is_null_or_readable(call->offset, bytes) &&
         !call->wait_count == !call->wait_list && object_has(queue, IS_QUEUE) && !object_is_released(queue);
}

static cl_int launch(enum opencl_function function, struct launch_call *call) {
  __attribute__((cleanup(leave))) struct visit visit = enter(function, call->real);
  struct kernel *kernel = visit.is_first ? watched_kernel(call->kernel) : NULL;
  if (kernel && is_well_formed(call)) AS_OWN_WORK(call->driver = driver_of(&visit));
  if (!kernel || !call->driver) return launch_send(call);
  AS_OWN_WORK(call->context = ASK_HANDLE(call->driver, clGetCommandQueueInfo, call->queue, CL_QUEUE_CONTEXT);
              call->device = ASK_HANDLE(call->driver, clGetCommandQueueInfo, call->queue, CL_QUEUE_DEVICE));
  return captures ? capture_launch(kernel, call) : apply_to_launch(kernel, call);
}

static cl_int hook_clEnqueueNDRangeKernel ROUTED(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                                                 const size_t *offset, const size_t *global, const size_t *local,
                                                 cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  return launch(FN_clEnqueueNDRangeKernel, &(struct launch_call){ROUTE_TARGET, .queue = queue, kernel, dimensions,
                                                                 offset, global, local, wait_count, wait_list, event});
}

static cl_int hook_clEnqueueTask ROUTED(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count,
                                        const cl_event *wait_list, cl_event *event) {
  static const size_t one = 1;
  return launch(FN_clEnqueueTask, &(struct launch_call){ROUTE_TARGET, .is_task = true, queue, kernel, 1, NULL, &one,
                                                        &one, wait_count, wait_list, event});
}

static cl_int hook_clGetEventInfo ROUTED(cl_event event, cl_uint name, size_t size, void *value, size_t *size_ret) {
  VISIT(clGetEventInfo);
  return NEXT(name == CL_EVENT_COMMAND_TYPE ? captured_event_behind(event) : event, name, size, value, size_ret);
}

static cl_int hook_clGetEventProfilingInfo ROUTED(cl_event event, cl_uint name, size_t size, void *value,
                                                  size_t *size_ret) {
  VISIT(clGetEventProfilingInfo);
  return NEXT(captured_event_behind(event), name, size, value, size_ret);
}

static void configure(void) {
  captures = capture_configure();
  applies = !captures && apply_configure();
}

__attribute__((constructor)) static void prepare_for_fork(void) {
  if (getenv("QUEUESCOPE_CAPTURE") || getenv("QUEUESCOPE_APPLY")) os_in_fork_child(reset_lock);
}

#define HOOK(name)                                                                                                     \
  case FN_##name:                                                                                                      \
    return hook_##name

void *hook_for(enum opencl_function function) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  if (!capture_is_wanted()) return NULL;
  pthread_once(&once, configure);
  if (!captures && !applies) return NULL;
  switch (function) {
    HOOK(clCreateProgramWithSource);
    HOOK(clCreateProgramWithBinary);
    HOOK(clCreateProgramWithBuiltInKernels);
    HOOK(clCreateProgramWithIL);
    HOOK(clCreateProgramWithILKHR);
    HOOK(clSetProgramSpecializationConstant);
    HOOK(clBuildProgram);
    HOOK(clCompileProgram);
    HOOK(clLinkProgram);
    HOOK(clReleaseProgram);
    HOOK(clCreateKernel);
    HOOK(clCloneKernel);
    HOOK(clCreateKernelsInProgram);
    HOOK(clReleaseKernel);
    HOOK(clSetKernelArg);
    HOOK(clSetKernelExecInfo);
    HOOK(clSetKernelArgSVMPointer);
    HOOK(clSetKernelArgDevicePointerEXT);
    HOOK(clSetKernelArgMemPointerINTEL);
    HOOK(clEnqueueNDRangeKernel);
    HOOK(clEnqueueTask);
    HOOK(clGetEventInfo);
    HOOK(clGetEventProfilingInfo);
  default:
    return NULL;
  }
}
