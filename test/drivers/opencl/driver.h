// A scripted OpenCL driver, for what real runtimes cannot show. The real loaders load it as an ICD.
// test/support/scripted-opencl.ts builds it and sets these variables, each with the prefix SCRIPTED_CL_:
//
//   DEVICES         TYPE,EPOCH,PPM,SLOWDOWN per device, joined by ';'. TYPE is gpu, accelerator or cpu. EPOCH is the
//                   device clock's reading when the driver loads: a number, or raw, monotonic or realtime for that
//                   host clock's reading. The clock then runs PPM fast and SLOWDOWN times slow. All share one name.
//   PLATFORMS       1 or 2. Each has its own copy of DEVICES, and its own pointers for the USM functions.
//   SUBDEVICE_SKEW  Nanoseconds by which each further sub-device's clock is ahead of its parent's.
//   RESOLUTION      What CL_DEVICE_PROFILING_TIMER_RESOLUTION claims. It has no effect on stamps.
//   STEP            Stamps are rounded down to a multiple of this.
//   TIMERS          work, unsupported, stall (every third call takes 1 ms) or other-epoch (5 s ahead of the events).
//   CHILDREN        Nanoseconds for which every kernel's children run on: COMPLETE minus END.
//   VERSION         3.0, or 1.2: no COMPLETE and no 3.0 queries, and a timer call aborts.
//   STAMPS          NAME=QUEUED,SUBMIT,START,END,COMPLETE, joined by ';'. NAME is a kernel, an enqueue function or
//                   '*'. A stamp is a number, +N or -N from the true START, or '.' for the true value. Several
//                   entries of one name are used in turn.
//   EARLY_MARKERS   1: markers and barriers are stamped when enqueued, although they complete in order.
//   EVENT_COST      Nanoseconds for which an enqueue spins if it gives an event on a queue that profiles.
//   LIKE_NVIDIA     1: the platform has NVIDIA's name, clSetCommandQueueProperty switches profiling, and while a queue
//                   profiles every command but a kernel has the EVENT_COST, with or without an event.
//   HANG, CRASH     The name of a function that never returns, or that raises SIGSEGV.
//   COMMAND_BUFFER  The revision of cl_khr_command_buffer, such as 0.9.0. Unset, the extension is absent.
//   REPLAY          covers (the replay's event spans its work) or trailing (it is stamped when the work ends).
//   BUILDS          When a build's callback comes: inside (on the calling thread), early (on another, before the call
//                   returns), held (on another, in clUnloadPlatformCompiler) or twice (inside).
//   LOG             A file that gets one record for each command that ran; see write_record in schedule.c.
//
// A build fails if its options hold -DFAIL, though a call with a callback returns success.
// A kernel runs no code. It takes one microsecond of host time per work item. A transfer really moves its bytes and
// takes 1 us plus 1 ns per 10 bytes. Each queue runs one command at a time, and queues overlap.
// clScriptedAddTEST(a, b) is an extension function that no profiler knows: it gives a + b + 1000 * platform index.
// Any function that the driver lacks aborts with a message.
#pragma once

#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_icd.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_DEVICES = 8, COMPUTE_UNITS = 4 };
// Qualcomm's CL_QUEUE_RECORDABLE_QCOM. Here such a queue refuses commands with profiling or an event.
enum { RECORDABLE_QUEUE = 1 << 30 };
enum { QUEUED, SUBMIT, START, END, COMPLETE, STAMP_COUNT };

typedef struct Callback {
  void (*function)(void);
  void *data;
  cl_int status;
  struct Callback *next;
} Callback;

// The start of every handle. An object keeps its owner alive: an event its queue, a queue its context.
typedef struct Object {
  const cl_icd_dispatch *dispatch;
  cl_uint references;
  int platform;
  struct Object *owner;
  Callback *destructors;
  void (*dispose)(void *self);
} Object;

struct _cl_platform_id {
  Object object;
  cl_device_id devices[MAX_DEVICES];
  cl_uint device_count;
};

struct _cl_device_id {
  Object object;
  cl_device_type type;
  cl_device_id parent;
  cl_uint sub_devices_made;
  char position[32];
  uint64_t epoch_ns;
  long double rate;
};

struct _cl_context {
  Object object;
  cl_device_id devices[MAX_DEVICES];
  cl_uint device_count;
};

struct _cl_command_queue {
  Object object;
  cl_context context;
  cl_device_id device;
  cl_command_queue_properties flags;
  cl_queue_properties properties[3];
  size_t property_count;
  cl_event first_pending, last_pending, running;
  cl_command_queue next;
};

struct _cl_mem {
  Object object;
  cl_mem_flags flags;
  size_t size;
  char *bytes;
};

struct _cl_program {
  Object object;
  cl_build_status statuses[MAX_DEVICES];
};

struct _cl_kernel {
  Object object;
  char name[];
};

// What a command does. It keeps the objects in `uses` alive until it ends.
typedef struct Work {
  cl_command_type type;
  const char *name;
  uint64_t duration_ns;
  void *uses[2];
  char *to;
  const char *from;
  size_t size, pattern_size;
  char pattern[128];
  void (*run)(const struct Work *work);
  void (*ended)(const struct Work *work);
} Work;

struct _cl_event {
  Object object;
  cl_context context;
  cl_command_queue queue;
  cl_int status;
  bool is_profiled;
  Work work;
  cl_event *waits;
  cl_uint wait_count;
  uint64_t host_ns[STAMP_COUNT];
  cl_ulong stamps[STAMP_COUNT];
  Callback *callbacks;
  cl_event next;
};

// script.c
const char *setting(const char *name, const char *otherwise);
bool setting_is(const char *name, const char *value);
uint64_t setting_number(const char *name, uint64_t otherwise);
uint64_t host_now_ns(void);
void read_devices(cl_platform_id platform);
cl_ulong device_time_ns(cl_device_id device, uint64_t host_ns);
void stamp(cl_event event);

// object.c. One lock guards the whole driver; it is dropped around the program's callbacks.
extern cl_icd_dispatch dispatch;
extern pthread_mutex_t lock;
int enter(const char *function);
void leave(const int *entered);
#define ENTER __attribute__((cleanup(leave), unused)) const int entered = enter(__func__)
void *create(size_t size, void *owner, cl_int *error);
void *refuse(cl_int code, cl_int *error);
void retain(void *handle);
void release(void *handle);
void add_callback(Callback **list, void (*function)(void), void *data, cl_int status);
cl_int answer(const void *bytes, size_t count, size_t size, void *value, size_t *size_ret);

// For the clGet...Info functions, whose last three parameters have these names.
#define INFO_PARAMETERS size_t size, void *value, size_t *size_ret
#define ANSWER_BYTES(bytes, count) return answer(bytes, count, size, value, size_ret)
#define ANSWER(type, ...) ANSWER_BYTES(((type[]){__VA_ARGS__}), sizeof((type[]){__VA_ARGS__}))
#define ANSWER_TEXT(text) ANSWER_BYTES(text, strlen(text) + 1)

// Entry points are named as in OpenCL, less the "cl", so that they never bind to the loader's symbols.
#define INSTALL(name) dispatch.cl##name = name
#define EVENT_PARAMETERS cl_uint wait_count, const cl_event *waits, cl_event *event
#define EVENT_ARGUMENTS wait_count, waits, event

// schedule.c
void add_queue(cl_command_queue queue);
void remove_queue(void *queue);
cl_int enqueue(cl_command_queue queue, Work work, bool blocking, EVENT_PARAMETERS);
void set_status(cl_event event, cl_int status);
void await_change(void);

// commands.c
Work kernel_work(cl_kernel kernel, cl_uint dimensions, const size_t *global);
Work copy_work(cl_command_type type, const char *name, void *to, const void *from, size_t size);
bool fits(cl_mem buffer, size_t offset, size_t size);

// platform.c, command-buffer.c and usm.c
extern struct _cl_platform_id platforms[2];
cl_version command_buffer_revision(void);
void *command_buffer_function(const char *name);
void *usm_function(int platform, const char *name);

void install_objects(void);
void install_resources(void);
void install_programs(void);
void install_events(void);
void install_commands(void);
