// Graphs. What a list captures does not run then, and nothing of ours may go into it. A graph is kept as a regular list
// whose steps say only which of the program's events a replay signals and resets.
#include "tracking.h"
#include <stdlib.h>

static uint32_t open_captures;

static void free_graph(struct list *graph) {
  drop_steps(graph);
  free(graph);
}

void close_capture(struct list *root) {
  struct list *graph = root->capture;
  if (!graph) return;
  root->capture = NULL;
  ADD(open_captures, -1);
  if (!graph->handle) free_graph(graph);
}

static void give_handle(struct list *graph, struct object *object) {
  if (!object) return;
  graph->handle = (handle)LOAD(object->handle);
  set_state(object, ROLE_GRAPH, graph);
}

void note_capture(struct traced *traced) {
  LOCKED;
  struct list *root = state_in(traced->object, ROLE_LIST), *graph = root ? calloc(1, sizeof *graph) : NULL;
  if (!graph) return;
  close_capture(root);
  root->mark = graph->mark = (struct capture_mark){root->handle, next_id()};
  root->capture = graph;
  ADD(open_captures, 1);
  give_handle(graph, object_find(&handles, ARGUMENT_OR_ZERO(traced, handle, GRAPH)));
}

// A capture that the driver finds fault with ends all the same.
void end_capture(struct traced *traced) {
  LOCKED;
  struct list *root = state_in(traced->object, ROLE_LIST);
  if (!root || !root->capture || traced->status == ZE_INVALID_ARGUMENT) return;
  if (traced->status == ZE_OK) give_handle(root->capture, traced->created);
  close_capture(root);
}

void note_executable_graph(struct traced *traced) {
  LOCKED;
  const struct list *source = state_in(traced->object, ROLE_GRAPH);
  struct list *graph = source && traced->created ? calloc(1, sizeof *graph) : NULL;
  if (!graph) return;
  for (const struct step *step = source->first_step; step; step = step->next) keep_step(graph, step);
  give_handle(graph, traced->created);
}

static struct list *graph_of(struct capture_mark mark) {
  const struct list *root = list_behind(mark.root);
  return root && root->capture && root->capture->mark.id == mark.id ? root->capture : NULL;
}

void leave_graph(struct traced *traced) { traced->state = state_in(traced->object, ROLE_GRAPH); }

void forget_graph(struct traced *traced) {
  struct list *graph = traced->state;
  if (!graph) return;
  LOCKED;
  if (graph_of(graph->mark)) close_capture(list_behind(graph->mark.root));
  free_graph(graph);
}

// The drivers that can pause a capture say so through the loader.
static bool is_paused(handle list) {
  return loader.zeCommandListIsGraphCaptureEnabledExt &&
         loader.zeCommandListIsGraphCaptureEnabledExt(list) == ZE_QUERY_FALSE;
}

// A list joins a capture inside the append that waits for one of its events, so the driver cannot be asked beforehand.
static struct list *graph_taking(struct list *list, const struct step *step) {
  struct list *graph = graph_of(list->mark);
  if (graph && !is_paused(list->handle)) return graph;
  for (uint32_t index = 0; index < step->wait_count; index++) {
    const struct event *event = event_behind(step->waits[index]);
    graph = event ? graph_of(event->mark) : NULL;
    if (!graph || is_paused(graph->mark.root)) continue;
    list->mark = graph->mark;
    return graph;
  }
  return NULL;
}

bool goes_into_graph(struct list *list, const struct step *step, const struct list *replayed) {
  if (LIKELY(!LOAD(open_captures)) || !list->is_stream) return false;
  LOCKED;
  struct list *graph = graph_taking(list, step);
  if (!graph) return false;
  for (const struct step *inner = replayed ? replayed->first_step : NULL; inner; inner = inner->next)
    keep_step(graph, inner);
  struct event *event = step->event ? event_for_signal(step->event) : NULL;
  if (!event) return true;
  forbid_counter(event);
  keep_step(graph, &(struct step){.kind = step->kind == STEP_RESET ? STEP_RESET : STEP_SIGNAL, .event = step->event});
  if (step->kind != STEP_RESET) event->mark = graph->mark;
  return true;
}
