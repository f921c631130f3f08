// Graph capture, after level_zero/experimental/source/graph in intel/compute-runtime. A graph's commands are kept in
// one regular list, in the order in which they were appended, as under that driver's usual policy for forks.
#include "driver.h"

enum { MOST_CAPTURING_LISTS = 16 };

struct Graph {
  Object object;
  List recorded;
  List *lists[MOST_CAPTURING_LISTS];
  unsigned list_count;
  uint64_t session; // 0 unless it is being captured.
};

static void join(List *list, Graph *graph) {
  if (graph->list_count == MOST_CAPTURING_LISTS) abort();
  graph->lists[graph->list_count++] = list;
  list->capture = graph;
}

static void stop_capture(Graph *graph) {
  while (graph->list_count) graph->lists[--graph->list_count]->capture = NULL;
  graph->session = 0;
}

Graph *graph_that_captured(const Event *event) {
  return event->graph && event->graph->session == event->session ? event->graph : NULL;
}

// graph.h, captureCommand: a list joins a capture in the append that waits for one of its events.
bool capture_command(List *list, const Command *command) {
  for (uint32_t i = 0; !list->capture && list->engine && i < command->wait_count; i++) {
    Graph *graph = graph_that_captured((Event *)command->events[i].event.object);
    if (graph) join(list, graph);
  }
  if (!list->capture) return false;
  keep_command(&list->capture->recorded, command);
  Event *signal = (Event *)command->signal.object;
  if (!signal) return true;
  signal->graph = list->capture;
  signal->session = list->capture->session;
  return true;
}

static ze_result_t create(ze_context_handle_t context, void **out) {
  LOCKED;
  *out = object_create(GRAPH, sizeof(Graph), context);
  return OK;
}

static ze_result_t begin_into(ze_command_list_handle_t handle, void *graph_handle) {
  static uint64_t sessions;
  LOCKED;
  LIVE(List, list, handle, LIST);
  LIVE(Graph, graph, graph_handle, GRAPH);
  REQUIRE(list->engine && !list->synchronous && !list->capture, "the list cannot begin a capture");
  graph->session = ++sessions;
  join(list, graph);
  return OK;
}

static ze_result_t begin(ze_command_list_handle_t handle) {
  LIVE(Object, list, handle, LIST);
  void *graph;
  TRY(create((ze_context_handle_t)list->context, &graph));
  return begin_into(handle, graph);
}

static ze_result_t end(ze_command_list_handle_t handle, void **out) {
  LOCKED;
  LIVE(List, list, handle, LIST);
  REQUIRE(list->capture && list->capture->lists[0] == list, "the list did not begin a capture");
  if (out) *out = list->capture;
  stop_capture(list->capture);
  return OK;
}

// The commands now go into a regular list, with what that means for their events.
static ze_result_t instantiate(void *handle, void **out) {
  LOCKED;
  LIVE(Graph, graph, handle, GRAPH);
  List *list = *out = object_create(LIST, sizeof *list, graph->object.context);
  for (const Command *command = graph->recorded.first; command; command = command->next) {
    convert_events(list, command);
    keep_command(list, command);
  }
  return OK;
}

static ze_result_t replay(ze_command_list_handle_t handle, void *executable, const void *next, EVENT_PARAMETERS) {
  LOCKED;
  LIVE(List, list, handle, LIST);
  LIVE(List, commands, executable, LIST);
  REQUIRE(list->engine && !list->capture, "the list cannot replay a graph");
  for (const Command *command = commands->first; command; command = command->next) TRY(check_references(command));
  return append_executions(list, 1, (ze_command_list_handle_t *)&commands, EVENTS);
}

static ze_result_t destroy(void *handle) {
  LOCKED;
  LIVE(Graph, graph, handle, GRAPH);
  stop_capture(graph);
  drop_commands(&graph->recorded);
  object_destroy(&graph->object);
  return OK;
}

static ze_result_t answer_if_capturing(ze_command_list_handle_t handle, ze_result_t yes) {
  LOCKED;
  LIVE(List, list, handle, LIST);
  return list->capture ? yes : yes + 1;
}

// The two families differ in their answers, and in where the extension pointer goes.
static ze_result_t is_capturing_exp(ze_command_list_handle_t list) { return answer_if_capturing(list, 0x7fff0000); }
static ze_result_t is_capturing_ext(ze_command_list_handle_t list) { return answer_if_capturing(list, 0x78000022); }
static ze_result_t create_ext(ze_context_handle_t context, void *next, void **out) { return create(context, out); }
static ze_result_t end_ext(ze_command_list_handle_t list, void *next, void **out) { return end(list, out); }
static ze_result_t instantiate_ext(void *graph, void *next, void **out) { return instantiate(graph, out); }

// core/source/driver/extension_function_address.cpp hands these out from 25.31 on.
void *graph_extension(const char *name) {
  static const Extension all[] = {{"zeGraphCreateExp", create},
                                  {"zeCommandListBeginGraphCaptureExp", begin},
                                  {"zeCommandListBeginCaptureIntoGraphExp", begin_into},
                                  {"zeCommandListEndGraphCaptureExp", end},
                                  {"zeCommandListInstantiateGraphExp", instantiate},
                                  {"zeCommandListAppendGraphExp", replay},
                                  {"zeCommandListIsGraphCaptureEnabledExp", is_capturing_exp},
                                  {"zeGraphDestroyExp", destroy},
                                  {"zeExecutableGraphDestroyExp", list_destroy},
                                  {0}};
  return release_is_from(2531) ? extension_named(all, name) : NULL;
}

// Releases after 26.22 also have them in the loader's tables.
void set_graph_functions(ze_api_version_t version, ze_command_list_dditable_t *table) {
  if (!release_is_from(2623)) return;
  SET_NEWER(17, 45, begin);
  SET_NEWER(17, 46, begin_into);
  SET_NEWER(17, 47, is_capturing_ext);
  SET_NEWER(17, 48, end_ext);
  SET_NEWER(17, 50, replay);
}

ZE_DLLEXPORT ze_result_t zeGetGraphProcAddrTable(ze_api_version_t version, void *table) {
  if (!release_is_from(2623)) return OK;
  SET_NEWER(17, 0, create_ext);
  SET_NEWER(17, 3, instantiate_ext);
  SET_NEWER(17, 6, destroy);
  return OK;
}

ZE_DLLEXPORT ze_result_t zeGetExecutableGraphProcAddrTable(ze_api_version_t version, void *table) {
  if (release_is_from(2623)) SET_NEWER(17, 1, list_destroy);
  return OK;
}
