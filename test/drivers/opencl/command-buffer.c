// A minimal cl_khr_command_buffer: kernels and buffer copies, replayed in the order they were recorded.
#include "driver.h"

struct _cl_command_buffer_khr {
  Object object;
  bool finalized, simultaneous;
  unsigned pending_replays;
  Work *steps;
  cl_uint step_count;
};

#define SYNC_PARAMETERS cl_uint wait_count, const cl_uint *waits, cl_uint *sync_point, void *mutable_handle

cl_version command_buffer_revision(void) {
  unsigned major = 0, minor = 0, patch = 0;
  sscanf(setting("COMMAND_BUFFER", ""), "%u.%u.%u", &major, &minor, &patch);
  return CL_MAKE_VERSION(major, minor, patch);
}

static void free_steps(void *self) {
  cl_command_buffer_khr buffer = self;
  for (cl_uint i = 0; i < buffer->step_count; i++) {
    release(buffer->steps[i].uses[0]);
    release(buffer->steps[i].uses[1]);
  }
  free(buffer->steps);
}

static cl_command_buffer_khr CreateCommandBufferKHR(cl_uint count, const cl_command_queue *queues,
                                                    const cl_properties *properties, cl_int *error) {
  ENTER;
  if (count != 1 || !queues) return refuse(CL_INVALID_VALUE, error);
  cl_command_buffer_khr buffer = create(sizeof *buffer, queues[0], error);
  buffer->object.dispose = free_steps;
  buffer->simultaneous = properties && properties[0] == CL_COMMAND_BUFFER_FLAGS_KHR &&
                         properties[1] & CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR;
  return buffer;
}

static cl_int add_step(cl_command_buffer_khr buffer, Work step, SYNC_PARAMETERS) {
  if (buffer->finalized) return CL_INVALID_OPERATION;
  if (!waits != !wait_count) return CL_INVALID_SYNC_POINT_WAIT_LIST_KHR;
  for (cl_uint i = 0; i < wait_count; i++)
    if (waits[i] < 1 || waits[i] > buffer->step_count) return CL_INVALID_SYNC_POINT_WAIT_LIST_KHR;
  Work *steps = realloc(buffer->steps, (buffer->step_count + 1) * sizeof step);
  if (!steps) return CL_OUT_OF_HOST_MEMORY;
  buffer->steps = steps;
  steps[buffer->step_count++] = step;
  retain(step.uses[0]);
  retain(step.uses[1]);
  if (sync_point) *sync_point = buffer->step_count;
  return CL_SUCCESS;
}

static cl_int CommandNDRangeKernelKHR(cl_command_buffer_khr buffer, cl_command_queue queue,
                                      const cl_properties *properties, cl_kernel kernel, cl_uint dimensions,
                                      const size_t *offset, const size_t *global, const size_t *local,
                                      SYNC_PARAMETERS) {
  ENTER;
  if (!kernel || !global || dimensions < 1 || dimensions > 3) return CL_INVALID_VALUE;
  return add_step(buffer, kernel_work(kernel, dimensions, global), wait_count, waits, sync_point, mutable_handle);
}

static cl_int CommandCopyBufferKHR(cl_command_buffer_khr buffer, cl_command_queue queue,
                                   const cl_properties *properties, cl_mem from, cl_mem to, size_t from_offset,
                                   size_t to_offset, size_t size, SYNC_PARAMETERS) {
  ENTER;
  if ((properties && *properties) || !fits(from, from_offset, size) || !fits(to, to_offset, size))
    return CL_INVALID_VALUE;
  Work step = copy_work(CL_COMMAND_COPY_BUFFER, "", to->bytes + to_offset, from->bytes + from_offset, size);
  step.uses[0] = from;
  step.uses[1] = to;
  return add_step(buffer, step, wait_count, waits, sync_point, mutable_handle);
}

static cl_int copy_before_0_9_5(cl_command_buffer_khr buffer, cl_command_queue queue, cl_mem from, cl_mem to,
                                size_t from_offset, size_t to_offset, size_t size, SYNC_PARAMETERS) {
  return CommandCopyBufferKHR(buffer, queue, NULL, from, to, from_offset, to_offset, size, wait_count, waits,
                              sync_point, mutable_handle);
}

static cl_int FinalizeCommandBufferKHR(cl_command_buffer_khr buffer) {
  ENTER;
  if (buffer->finalized) return CL_INVALID_OPERATION;
  buffer->finalized = true;
  return CL_SUCCESS;
}

static void run_steps(const Work *replay) {
  cl_command_buffer_khr buffer = replay->uses[0];
  for (cl_uint i = 0; i < buffer->step_count; i++)
    if (buffer->steps[i].run) buffer->steps[i].run(&buffer->steps[i]);
}

static void end_replay(const Work *replay) { ((cl_command_buffer_khr)replay->uses[0])->pending_replays--; }

static cl_int EnqueueCommandBufferKHR(cl_uint count, cl_command_queue *queues, cl_command_buffer_khr buffer,
                                      EVENT_PARAMETERS) {
  ENTER;
  if (count > 1 || !queues != !count) return CL_INVALID_VALUE;
  bool busy = buffer->pending_replays && !buffer->simultaneous && command_buffer_revision() < CL_MAKE_VERSION(0, 9, 8);
  if (!buffer->finalized || busy) return CL_INVALID_OPERATION;
  Work replay = {CL_COMMAND_COMMAND_BUFFER_KHR, "clEnqueueCommandBufferKHR", 0, {buffer}};
  replay.run = run_steps;
  replay.ended = end_replay;
  for (cl_uint i = 0; i < buffer->step_count; i++) replay.duration_ns += buffer->steps[i].duration_ns;
  cl_int code = enqueue(count ? queues[0] : (cl_command_queue)buffer->object.owner, replay, false, EVENT_ARGUMENTS);
  if (!code) buffer->pending_replays++;
  return code;
}

static cl_int RetainCommandBufferKHR(cl_command_buffer_khr buffer) {
  ENTER;
  retain(buffer);
  return CL_SUCCESS;
}

static cl_int ReleaseCommandBufferKHR(cl_command_buffer_khr buffer) {
  ENTER;
  release(buffer);
  return CL_SUCCESS;
}

#define OFFER(function)                                                                                                \
  if (!strcmp(name, "cl" #function)) return function

void *command_buffer_function(const char *name) {
  cl_version revision = command_buffer_revision();
  if (!revision) return NULL;
  if (!strcmp(name, "clCommandCopyBufferKHR") && revision < CL_MAKE_VERSION(0, 9, 5)) return copy_before_0_9_5;
  OFFER(CreateCommandBufferKHR);
  OFFER(CommandNDRangeKernelKHR);
  OFFER(CommandCopyBufferKHR);
  OFFER(FinalizeCommandBufferKHR);
  OFFER(EnqueueCommandBufferKHR);
  OFFER(RetainCommandBufferKHR);
  OFFER(ReleaseCommandBufferKHR);
  return NULL;
}
