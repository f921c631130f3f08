// ze-graphs pointers|loader: captures a graph over two lists, and replays it among ordinary launches.
#include "ze-steps.h"

typedef ze_result_t OnOne(void *, void *);
typedef ze_result_t OnThree(void *, void *, void *);
typedef ze_result_t Replay(void *, void *, void *, ze_event_handle_t, uint32_t, ze_event_handle_t *);
typedef ze_result_t Translate(int, void *, void **);

static int by_pointer;

static void *function(const char *experimental, const char *stable) {
  return by_pointer ? extension(experimental) : found(dlsym(RTLD_DEFAULT, stable));
}

// An extension pointer goes past the loader, so it takes the driver's own handles.
static void *passed(int type, void *handle) {
  if (by_pointer && handle) ZE(NEWER(Translate, zelLoaderTranslateHandle)(type, handle, &handle));
  return handle;
}

enum { CONTEXT = 2, LIST = 4, EVENT = 7 };

// The two families have the result and the extension pointer in opposite order.
static void *made_by(const char *experimental, const char *stable, void *subject) {
  void *result = NULL;
  OnThree *make = function(experimental, stable);
  ZE(by_pointer ? make(subject, &result, NULL) : make(subject, NULL, &result));
  return result;
}

static void begin_capture(void *list) {
  if (!getenv("INTO_GRAPH"))
    return ZE(
        ((OnOne *)function("zeCommandListBeginGraphCaptureExp", "zeCommandListBeginGraphCaptureExt"))(list, NULL));
  OnThree *begin = function("zeCommandListBeginCaptureIntoGraphExp", "zeCommandListBeginCaptureIntoGraphExt");
  ZE(begin(list, made_by("zeGraphCreateExp", "zeGraphCreateExt", passed(CONTEXT, context)), NULL));
}

int main(int argc, char **argv) {
  EXPECT(argc == 2);
  by_pointer = strcmp(argv[1], "pointers") == 0;
  start_level_zero();
  ze_command_list_handle_t root = new_immediate_list(QUEUE_IN_ORDER), side = new_immediate_list(QUEUE_IN_ORDER);
  ze_event_handle_t fork = new_event(PLAIN_POOL), join = event_in(new_pool(TIMESTAMP_POOL, COUNTER_POOL), 0);
  ze_event_handle_t replayed = new_event(PLAIN_POOL), gate = add_gate(root);
  launch(root, new_kernel("before", 100), fork);
  launch(root, new_kernel("before too", 150), join);

  begin_capture(passed(LIST, root));
  ZE(zeCommandListAppendEventReset(root, fork));
  launch(root, new_kernel("captured", 1000), fork);
  launch_after(side, new_kernel("captured", 2000), NULL, fork);
  launch(side, new_kernel("captured", 3000), join);
  launch_after(root, new_kernel("captured", 4000), NULL, join);
  void *graph = made_by("zeCommandListEndGraphCaptureExp", "zeCommandListEndGraphCaptureExt", passed(LIST, root));
  void *executable = made_by("zeCommandListInstantiateGraphExp", "zeGraphInstantiateExt", graph);
  ZE(((OnOne *)function("zeGraphDestroyExp", "zeGraphDestroyExt"))(graph, NULL));

  Replay *replay = function("zeCommandListAppendGraphExp", "zeCommandListAppendGraphExt");
  for (int i = 0; i < 3; i++) {
    ZE(zeCommandListAppendEventReset(root, replayed));
    ZE(replay(passed(LIST, root), executable, NULL, passed(EVENT, i == 1 ? replayed : NULL), NO_WAITS));
    ZE(zeCommandListAppendEventReset(root, fork));
    launch(root, new_kernel("between", 200 + i), fork);
  }
  ZE(zeEventHostSignal(gate));
  finish(root);
  print_length(join);
  // The capture is over, so this wait joins nothing.
  launch_after(side, new_kernel("after", 300), NULL, fork);
  finish(side);
  ZE(((OnOne *)function("zeExecutableGraphDestroyExp", "zeExecutableGraphDestroyExt"))(executable, NULL));
  return 0;
}
