// A program with a tracer of its own, which prints what it finds of the tracing layer. With the argument `sets`, it
// sets the variable itself; with `sysman`, it starts the loader through zesInit.
#include "ze-steps.h"
#include <level_zero/layers/zel_tracing_api.h>
#include <level_zero/layers/zel_tracing_register_cb.h>
#include <pthread.h>
#include <stdbool.h>
#include <unistd.h>

typedef ze_result_t Switch(void);
typedef ze_result_t Start(uint32_t);
typedef ze_result_t GetState(bool *);

static int prologues, epilogues;

static void before(ze_device_get_params_t *arguments, ze_result_t result, void *data, void **call) { prologues++; }
static void after(ze_device_get_params_t *arguments, ze_result_t result, void *data, void **call) { epilogues++; }

static void report(const char *moment) {
  GetState *get_state = dlsym(RTLD_DEFAULT, "zelGetTracingLayerState");
  const char *variable = getenv("ZE_ENABLE_TRACING_LAYER");
  bool is_on = false;
  if (get_state) ZE(get_state(&is_on));
  prologues = epilogues = 0;
  ZE(zeDeviceGet(driver, &(uint32_t){0}, NULL));
  printf("%s: variable %s, state %d, callbacks %d %d\n", moment, variable ? variable : "unset", is_on, prologues,
         epilogues);
}

static void *wait_in_call(void *event) {
  wait_for(event);
  return NULL;
}

// Another thread is inside a call meanwhile.
static void switch_layer(Switch *enable, Switch *disable) {
  ze_event_handle_t event = new_event(PLAIN_POOL);
  pthread_t thread;
  ZE(enable());
  pthread_create(&thread, NULL, wait_in_call, event);
  usleep(20000);
  ZE(enable());
  ZE(disable());
  report("enabled");
  ZE(disable());
  report("disabled");
  ZE(enable());
  report("again");
  ZE(zeEventHostSignal(event));
  pthread_join(thread, NULL);
}

int main(int argc, char **argv) {
  if (argc > 1 && !strcmp(argv[1], "sets")) setenv("ZE_ENABLE_TRACING_LAYER", "1", 0);
  if (argc > 1 && !strcmp(argv[1], "sysman")) NEWER(Start, zesInit)(0);
  start_level_zero();
  zel_tracer_handle_t tracer;
  ze_result_t result = zelTracerCreate(&(zel_tracer_desc_t){.pUserData = &tracer}, &tracer);
  printf("tracer %x\n", result);
  if (result == ZE_RESULT_SUCCESS) {
    ZE(zelTracerSetPrologues(tracer, &(zel_core_callbacks_t){.Device.pfnGetCb = before}));
    ZE(zelTracerDeviceGetRegisterCallback(tracer, ZEL_REGISTER_EPILOGUE, after));
    ZE(zelTracerSetEnabled(tracer, true));
  }
  report("start");
  Switch *enable = dlsym(RTLD_DEFAULT, "zelEnableTracingLayer");
  if (enable) switch_layer(enable, NEWER(Switch, zelDisableTracingLayer));
  ze_command_list_handle_t list = new_immediate_list(0);
  launch(list, new_kernel("traced twice", 100), NULL);
  finish(list);
  return 0;
}
