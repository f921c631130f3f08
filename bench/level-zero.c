// level-zero MODE COUNT: prints the nanoseconds that one operation takes on the test driver.
//   calls     one cheap call
//   empty     the same, under a tracer whose two callbacks do nothing
//   launches  one launch on an immediate list, with a wait after every hundred
#include "../test/programs/ze-common.h"
#include <level_zero/layers/zel_tracing_api.h>
#include <time.h>

static void do_nothing(ze_device_get_status_params_t *arguments, ze_result_t result, void *data, void **call_data) {}

static void add_empty_tracer(void) {
  static zel_core_callbacks_t callbacks = {.Device.pfnGetStatusCb = do_nothing};
  zel_tracer_handle_t tracer;
  ZE(zelTracerCreate(&(zel_tracer_desc_t){ZEL_STRUCTURE_TYPE_TRACER_EXP_DESC, NULL, &callbacks}, &tracer));
  ZE(zelTracerSetPrologues(tracer, &callbacks));
  ZE(zelTracerSetEpilogues(tracer, &callbacks));
  ZE(zelTracerSetEnabled(tracer, 1));
}

static void make_calls(long count) {
  for (long call = 0; call < count; call++) ZE(zeDeviceGetStatus(device));
}

static void make_launches(long count) {
  ze_command_list_handle_t list = new_immediate_list(0);
  ze_kernel_handle_t kernel = new_kernel("tiny", 0);
  ze_event_handle_t done = new_event(PLAIN_POOL);
  for (long launched = 1; launched <= count; launched++) {
    launch(list, kernel, launched % 100 ? NULL : done);
    if (launched % 100) continue;
    ZE(zeEventHostSynchronize(done, FOREVER));
    ZE(zeEventHostReset(done));
  }
}

static double now_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  long count = strtol(argv[2], NULL, 10);
  void (*work)(long) = strcmp(argv[1], "launches") == 0 ? make_launches : make_calls;
  start_level_zero();
  if (strcmp(argv[1], "empty") == 0) add_empty_tracer();
  work(count / 20);
  double start = now_ns();
  work(count);
  printf("%f\n", (now_ns() - start) / (double)count);
  return 0;
}
