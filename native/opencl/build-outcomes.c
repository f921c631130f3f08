#include "build-outcomes.h"
#include "../core/interpose.h"
#include "../core/trace/callbacks.h"
#include "builds.h"
#include <stdlib.h>

cl_int build_status(const struct driver *driver, cl_program program, cl_device_id device) {
  cl_int status = -1;
  OWN(driver, clGetProgramBuildInfo)(program, device, CL_PROGRAM_BUILD_STATUS, sizeof status, &status, NULL);
  return status;
}

static char *log_on_device(const struct driver *driver, cl_program program, cl_device_id device) {
  clGetProgramBuildInfo_function query = OWN(driver, clGetProgramBuildInfo);
  size_t bytes = 0;
  char *log = query(program, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &bytes) ? NULL : calloc(1, bytes + 1);
  if (log && query(program, device, CL_PROGRAM_BUILD_LOG, bytes, log, NULL) == CL_SUCCESS && *log) return log;
  free(log);
  return NULL;
}

char *log_of_failure(const struct driver *driver, cl_program program) {
  size_t bytes;
  cl_device_id *devices = query_whole(OWN(driver, clGetProgramInfo), program, CL_PROGRAM_DEVICES, &bytes);
  char *log = NULL;
  for (size_t index = 0; !log && index < bytes / sizeof *devices; index++)
    if (build_status(driver, program, devices[index]) != CL_BUILD_SUCCESS)
      log = log_on_device(driver, program, devices[index]);
  free(devices);
  return log;
}

// Nothing here belongs to one build, as a driver may call back before it returns, later, twice or never.
struct watcher {
  program_notify notify;
  const struct driver *driver;
  enum opencl_function function;
};

// False where it cannot be told. The devices that the build was for are not known here.
static bool has_outcome(const struct driver *driver, cl_program program, bool has_failed_before, bool *has_failed) {
  size_t bytes, built = 0, failed = 0, running = 0;
  cl_device_id *devices = query_whole(OWN(driver, clGetProgramInfo), program, CL_PROGRAM_DEVICES, &bytes);
  for (size_t index = 0; index < bytes / sizeof *devices; index++) {
    cl_int status = build_status(driver, program, devices[index]);
    built += status == CL_BUILD_SUCCESS;
    failed += status == CL_BUILD_ERROR;
    running += status == CL_BUILD_IN_PROGRESS;
  }
  free(devices);
  *has_failed = failed;
  return (built || failed) && !running && !(built && failed && has_failed_before);
}

static cl_int failure_of(enum opencl_function function) {
  if (function == FN_clBuildProgram) return CL_BUILD_PROGRAM_FAILURE;
  return function == FN_clCompileProgram ? CL_COMPILE_PROGRAM_FAILURE : CL_LINK_PROGRAM_FAILURE;
}

static void record_outcome(const struct watcher *watcher, cl_program program) {
  uint64_t now = clock_ticks();
  // A linked program is new, so an entry at its address may be that of an earlier one.
  struct object *object = watcher->function == FN_clLinkProgram ? NULL : object_find(&programs, program);
  bool has_failed;
  if (!has_outcome(watcher->driver, program, object_has(object, HAS_FAILED_BUILD), &has_failed)) return;
  if (has_failed) object_mark(object, HAS_FAILED_BUILD);
  char *log = has_failed ? log_of_failure(watcher->driver, program) : NULL;
  struct compilation compilation = {.program = object ? LOAD(object->id) : 0,
                                    .result = has_failed ? failure_of(watcher->function) : CL_SUCCESS,
                                    .source_hash = fingerprint_of(object),
                                    .flags = COMPILATION_FLAG_FROM_CALLBACK,
                                    .log = log,
                                    .handle = program};
  compilation_write(&(struct call){.start = now, .end = now, .detail = watcher->function}, &compilation);
  free(log);
  writer_refresh_clock(now);
}

// The outcome comes first, as the program's callback may release the program or end the process.
static void on_build_end ROUTED(cl_program program, void *user) {
  const struct watcher *watcher = ROUTE_TARGET;
  if (!writer_is_free()) return watcher->notify(program, user);
  if (program) AS_OWN_WORK(record_outcome(watcher, program));
  const struct object *object = object_find(&programs, program);
  struct callback callback = {CALLBACK_CODE_BUILD, object ? LOAD(object->id) : 0};
  callback_begin(&callback);
  watcher->notify(program, user);
  callback_end(&callback);
}

program_notify watch_build(enum opencl_function function, const void *real, program_notify notify) {
  // Each takes a route, and a program that makes functions as it runs must not use those up.
  static struct watcher watchers[512];
  const struct driver *driver = driver_behind(function, real);
  if (!driver) return notify;
  struct watcher *watcher = watchers, *end = watchers + COUNT_OF(watchers);
  os_lock();
  while (watcher < end && watcher->notify &&
         (watcher->notify != notify || watcher->driver != driver || watcher->function != function))
    watcher++;
  if (watcher < end && !watcher->notify) *watcher = (struct watcher){notify, driver, function};
  os_unlock();
  program_notify routed = watcher < end ? short_route_through(on_build_end, watcher) : NULL;
  if (!routed) trace_count_loss(LOSS_CODE_UNTRACKED_OBJECT);
  return routed ? routed : notify;
}
