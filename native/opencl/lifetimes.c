#include "lifetimes.h"
#include "collect.h"
#include <stdlib.h>

static bool program_has_destructors;

void note_destructor(struct object *object) {
  object_mark(object, HAS_DESTRUCTOR);
  STORE(program_has_destructors, true);
}

// A copy of the queue's state, as the original may serve another queue by the time the command ends.
struct orphan {
  struct queue queue;
  struct pending command;
};

static void read_orphan(cl_event event, cl_int status, void *data) {
  struct orphan *orphan = data;
  if (writer.open_key != KEY_NEW_THREAD || writer_attach())
    AS_OWN_WORK(store_outcome(&orphan->queue, &orphan->command, status, clock_ticks()));
  release_own_event(&orphan->queue, event);
  free(orphan);
}

// The callback has a reference of its own, as Intel refuses queries of a released event even there.
static void read_by_callback(struct queue *queue, const struct pending *command) {
  struct device *device = LOAD(queue->device);
  struct orphan *orphan = LOAD(device->has_fragile_events) ? NULL : malloc(sizeof *orphan);
  if (orphan) {
    *orphan =
        (struct orphan){{.device = device, .id = LOAD(queue->id), .created_ns = LOAD(queue->created_ns)}, *command};
    OWN(device->driver, clRetainEvent)(command->event);
    if (OWN(device->driver, clSetEventCallback)(command->event, CL_COMPLETE, read_orphan, orphan) == CL_SUCCESS) return;
    release_own_event(queue, command->event);
  }
  free(orphan);
  store_abandoned(queue, command);
}

static void let_go(struct queue *queue) {
  collect_finished(queue);
  collect_no_longer(queue, read_by_callback);
}

static void let_go_if_released(struct queue *queue) {
  if (LOAD(queue->released)) let_go(queue);
}

void settle_released_queues(void) {
  if (!LOAD(program_has_destructors))
    collect_released();
  else if (LOAD(lingering_queues))
    visit_pending_queues(let_go_if_released, UINT32_MAX);
}

void unpin_buffer(const struct object *object) {
  if (object_has(object, HAS_DESTRUCTOR) && object_is_released(object)) visit_pending_queues(let_go, UINT32_MAX);
}

static void settle_after_release(struct queue *queue) {
  (LOAD(program_has_destructors) ? let_go : collect_finished)(queue);
  // Not before: from here on, another thread may use the state for a new queue.
  queue_note_released(queue);
  queue_retire(queue);
  settle_released_queues();
}

cl_int trace_clReleaseCommandQueue(clReleaseCommandQueue_function real, cl_command_queue handle) {
  struct call call;
  if (!call_enter(&call, FN_clReleaseCommandQueue, handle)) return real(handle);
  struct object *object = act_on(&call, &owners, handle);
  struct queue *queue = queue_of(object, handle);
  bool is_last = queue && ADD(object->references, -1) == 0;
  if (!queue) object_release(object);
  call_start(&call);
  // A driver may flush only when its last reference goes, which our events would put off.
  if (is_last && LOAD(queue->pending)) AS_OWN_WORK(OWN(LOAD(queue->device)->driver, clFlush)(handle));
  cl_int status = real(handle);
  call_stop(&call);
  if (status != CL_SUCCESS) object_retain(object);
  call_write(&call, status);
  if (is_last && status == CL_SUCCESS) AS_OWN_WORK(settle_after_release(queue));
  return status;
}
