// Notes what goes into a command buffer and, for --unroll-command-buffers, issues the same commands singly.
#include "../core/objects/allocations.h"
#include "command-buffers.h"
#include <stdlib.h>
#include <string.h>

void forget_steps(struct command_buffer *buffer) {
  for (size_t index = 0; index < buffer->step_count; index++)
    if (buffer->steps[index].kernel) OWN(buffer->driver, clReleaseKernel)(buffer->steps[index].kernel);
  free(buffer->steps);
  buffer->steps = NULL;
  buffer->step_count = 0;
  buffer->unrolls = false;
  stand_in_release(&buffer->stand_in);
}

static struct command_buffer *buffer_of(const struct recording *recording) {
  return state_of(recording->buffer, IS_COMMAND_BUFFER);
}

static const struct queue *queue_behind(const struct recording *recording) {
  const struct command_buffer *buffer = buffer_of(recording);
  return buffer ? queue_of(object_find(&owners, buffer->queue), buffer->queue) : NULL;
}

static void write_contents(const struct recording *recording, struct command command) {
  const struct command_buffer *buffer = buffer_of(recording);
  command.id = recording->sync_point ? *recording->sync_point : 0;
  command.identity.queue = buffer ? buffer->number : 0;
  command.identity.function = recording->function;
  command.identity.flags = recording->sync_point ? COMMAND_FLAG_HAS_SYNC_POINT : 0;
  uint32_t count = recording->sync_list ? recording->sync_count : 0;
  word *sync_points = buffer ? command_reserve(&command, &count) : NULL;
  if (!sync_points) return;
  for (uint32_t index = 0; recording->sync_list && index < count; index++)
    sync_points[index] = recording->sync_list[index];
  command_commit(RECORD_TYPE_RECORDED_COMMAND, sync_points, count);
}

// `issuer` is the function that issues the command singly, or 0 if none can.
static void record(const struct recording *recording, enum opencl_function issuer, struct step step) {
  write_contents(recording, step.command);
  struct command_buffer *buffer = buffer_of(recording);
  if (!buffer || !buffer->unrolls) return;
  bool may_change = recording->mutable_handle || (recording->properties && recording->properties[0]);
  struct step *steps = realloc(buffer->steps, (buffer->step_count + 1) * sizeof step);
  if (steps) {
    step.command.identity.function = issuer;
    step.command.identity.flags |= COMMAND_FLAG_UNROLLED;
    steps[buffer->step_count++] = step;
    buffer->steps = steps;
  }
  if (!steps || !issuer || may_change) forget_steps(buffer);
}

void record_kernel(const struct recording *recording, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
                   const size_t *global, const size_t *local) {
  struct step step = {.command = describe_kernel(queue_behind(recording), kernel, dimensions, global, local)};
  const struct command_buffer *buffer = buffer_of(recording);
  if (buffer && buffer->unrolls && dimensions <= 3) step.kernel = OWN(buffer->driver, clCloneKernel)(kernel, NULL);
  if (offset) memcpy(step.to_origin, offset, step.command.dimensions * sizeof *offset);
  record(recording, step.kernel ? FN_clEnqueueNDRangeKernel : 0, step);
}

// Steps are issued one after another, so a barrier needs none.
void record_barrier(const struct recording *recording) { write_contents(recording, (struct command){0}); }

static struct command copy_between(struct place from, struct place to, uint64_t bytes) {
  struct command command = {0};
  describe_transfer(&command, from, to, bytes);
  return command;
}

void record_copy(const struct recording *recording, const void *from, void *to, size_t from_offset, size_t to_offset,
                 size_t bytes) {
  bool is_svm = recording->function == FN_clCommandSVMMemcpyKHR;
  struct place (*locate)(const void *) = is_svm ? place_at : place_of;
  struct step step = {copy_between(locate(from), locate(to), bytes), .from = from, .to = to};
  step.from_origin[0] = from_offset;
  step.to_origin[0] = to_offset;
  record(recording, is_svm ? FN_clEnqueueSVMMemcpy : FN_clEnqueueCopyBuffer, step);
}

void record_rect(const struct recording *recording, cl_mem from, cl_mem to, const size_t *from_origin,
                 const size_t *to_origin, const size_t *region, const size_t *pitches) {
  struct step step = {copy_between(place_of(from), place_of(to), region_volume(region)), .from = from, .to = to};
  memcpy(step.from_origin, from_origin, sizeof step.from_origin);
  memcpy(step.to_origin, to_origin, sizeof step.to_origin);
  memcpy(step.region, region, sizeof step.region);
  memcpy(step.pitches, pitches, sizeof step.pitches);
  record(recording, FN_clEnqueueCopyBufferRect, step);
}

void record_fill(const struct recording *recording, void *to, const void *pattern, size_t pattern_bytes, size_t offset,
                 size_t bytes) {
  struct step step = {.to = to, .to_origin = {offset}};
  bool is_svm = recording->function == FN_clCommandSVMMemFillKHR;
  describe_filling(&step.command, is_svm ? place_at(to) : place_of(to), bytes);
  step.pattern_bytes = MIN(pattern_bytes, sizeof step.pattern);
  memcpy(step.pattern, pattern, step.pattern_bytes);
  enum opencl_function issuer = is_svm ? FN_clEnqueueSVMMemFill : FN_clEnqueueFillBuffer;
  record(recording, step.pattern_bytes == pattern_bytes ? issuer : 0, step);
}

void record_image(const struct recording *recording, cl_mem image, const size_t *region) {
  bool fills = recording->function == FN_clCommandFillImageKHR;
  uint64_t bytes = image_bytes(queue_behind(recording), image, region);
  enum direction_code direction = fills ? DIRECTION_CODE_FILL : DIRECTION_CODE_DEVICE_TO_DEVICE;
  record(recording, 0, (struct step){{.identity.direction = direction, .bytes = bytes}});
}

static cl_int issue(const struct driver *driver, cl_command_queue queue, const struct step *step, cl_uint wait_count,
                    const cl_event *wait_list, cl_event *event) {
  const struct command *command = &step->command;
  const size_t global[] = {command->global[0], command->global[1], command->global[2]};
  const size_t local[] = {command->local[0], command->local[1], command->local[2]};
  switch (command->identity.function) {
  case FN_clEnqueueNDRangeKernel:
    return OWN(driver, clEnqueueNDRangeKernel)(queue, step->kernel, command->dimensions, step->to_origin, global,
                                               local[0] ? local : NULL, wait_count, wait_list, event);
  case FN_clEnqueueCopyBuffer:
    return OWN(driver, clEnqueueCopyBuffer)(queue, (cl_mem)step->from, step->to, step->from_origin[0],
                                            step->to_origin[0], command->bytes, wait_count, wait_list, event);
  case FN_clEnqueueCopyBufferRect:
    return OWN(driver, clEnqueueCopyBufferRect)(queue, (cl_mem)step->from, step->to, step->from_origin, step->to_origin,
                                                step->region, step->pitches[0], step->pitches[1], step->pitches[2],
                                                step->pitches[3], wait_count, wait_list, event);
  case FN_clEnqueueFillBuffer:
    return OWN(driver, clEnqueueFillBuffer)(queue, step->to, step->pattern, step->pattern_bytes, step->to_origin[0],
                                            command->bytes, wait_count, wait_list, event);
  case FN_clEnqueueSVMMemcpy:
    return OWN(driver, clEnqueueSVMMemcpy)(queue, false, step->to, step->from, command->bytes, wait_count, wait_list,
                                           event);
  default:
    return OWN(driver, clEnqueueSVMMemFill)(queue, step->to, step->pattern, step->pattern_bytes, command->bytes,
                                            wait_count, wait_list, event);
  }
}

// Sync points only ever point back, so the order of recording satisfies them all.
bool issue_steps(const struct command_buffer *buffer, const struct enqueue *enqueue, cl_event *events, cl_int *status) {
  cl_command_queue queue = LOAD(enqueue->queue->handle);
  *status = issue(buffer->driver, queue, &buffer->steps[0], enqueue->wait_count, enqueue->wait_list, &events[0]);
  if (*status != CL_SUCCESS) return false;
  for (size_t index = 1; index < buffer->step_count && *status == CL_SUCCESS; index++)
    *status = issue(buffer->driver, queue, &buffer->steps[index], 1, &events[index - 1], &events[index]);
  return true;
}
