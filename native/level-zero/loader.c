// Sees the program start Level Zero, and then registers with the loader's tracing layer.
#include "../core/interpose.h"
#include "../core/os-stacks.h"
#include "../core/trace/shared-stream.h"
#include "arguments.h"
#include "devices.h"
#include "exit-handlers.h"
#include "tracing-layer.h"
#include "tracking.h"
#include <stdio.h>
#include <string.h>

struct own_functions loader;
static void *attached_module;

static bool register_callbacks(void *module) {
  ze_status (*create)(const struct ze_flags *, handle *) = os_symbol(module, "zelTracerCreate");
  ze_status (*enable)(handle, uint8_t) = os_symbol(module, "zelTracerSetEnabled");
  // A tracer's description has a pointer to its user data here, which must not be null.
  struct {
    CHAINED;
    void *data;
  } description = {.stype = 1, .data = &loader};
  handle tracer;
  if (!create || !enable || create((const void *)&description, &tracer)) return false;
  for (const struct function *function = level_zero_functions;
       function < level_zero_functions + LEVEL_ZERO_FUNCTION_COUNT; function++) {
    char name[128];
    snprintf(name, sizeof name, "zelTracer%sRegisterCallback", function->name + strlen("ze"));
    ze_status (*add)(handle, int, void *) = os_symbol(module, name);
    // Callbacks are not told which function they are for, so each gets a route of its own.
    struct callbacks callbacks = callbacks_for(function);
    void *prologue = add ? route_through(callbacks.prologue, (void *)function) : NULL;
    if (prologue && !add(tracer, EPILOGUE, callbacks.epilogue)) add(tracer, PROLOGUE, prologue);
  }
  return !enable(tracer, true);
}

// A loader that was started unseen has the layer off. The newer ones then accept a tracer and never call it.
static bool switch_layer_on(void *module) {
  ze_status (*get_state)(bool *) = os_symbol(module, "zelGetTracingLayerState");
  ze_status (*enable)(void) = os_symbol(module, "zelEnableTracingLayer");
  bool is_on = false;
  return !get_state || (!get_state(&is_on) && is_on) || (enable && !enable());
}

static void attach(void) {
  void *module = LOAD(attached_module);
#define FIND_OWN_FUNCTION(name, ...) loader.name = os_symbol(module, #name);
  EACH_OWN_FUNCTION(FIND_OWN_FUNCTION)
  tracking_prepare();
  if (!switch_layer_on(module) || !register_callbacks(module))
    notice_add(NOTICE_CODE_NO_TRACING_LAYER, "the loader made no tracer (is libze_tracing_layer installed?)");
}

// `real` may be in a static loader, which will call the shared one. Only that one has zeLoaderInit.
static void attach_once(const void *real) {
  static int done;
  void *defining = os_module_at(real);
  void *marker = defining ? os_symbol(defining, "zeLoaderInit") : NULL;
  void *module = marker ? os_module_at(marker) : NULL, *first = NULL;
  if (!module) return;
  if (REPLACE(attached_module, first, module) || first == module)
    os_once(&done, attach);
  else
    notice_add(NOTICE_CODE_NO_TRACING_LAYER, "a second copy of the loader was started");
}

typedef ze_status (*start_function)(uintptr_t, handle *, void *);

static ze_status start_with_layer(start_function real, uintptr_t first, handle *drivers, void *description) {
  bool may_start_loader = !LOAD(attached_module);
  if (may_start_loader) force_tracing_layer();
  ze_status status = real(first, drivers, description);
  if (may_start_loader) restore_tracing_variable();
  return status;
}

// zeInit takes only the first argument.
static ze_status start(uint16_t function, start_function real, uintptr_t first, handle *drivers, void *description) {
  struct call call;
  bool is_recorded = call_enter(&call, function, NULL);
  bool is_logged = is_recorded && arguments_are_wanted();
  struct arguments logged = {function, (void *[]){&first, &drivers, &description}, identify_level_zero_handle, false};
  if (is_logged) arguments_write_inputs(&logged);
  if (is_recorded) call_start(&call);
  ze_status status = start_with_layer(real, first, drivers, description);
  if (is_recorded) {
    call_stop(&call);
    call_write(&call, status);
    expected_echo = status == ZE_OK ? function : 0;
  }
  if (status == ZE_OK) keep_tracing_layer();
  if (status == ZE_OK && LOAD(trace)) AS_OWN_WORK(attach_once(real));
  if (status == ZE_OK && drivers && LOAD(trace)) add_drivers(*(const uint32_t *)at_address(first), drivers);
  if (is_logged) arguments_write_outputs(&logged, status == ZE_OK, 0);
  return status;
}

static ze_status routed_init(uint32_t flags) { return start(FN_zeInit, route_target, flags, NULL, NULL); }

static ze_status routed_init_drivers(uint32_t *count, handle *drivers, void *description) {
  return start(FN_zeInitDrivers, route_target, (uintptr_t)count, drivers, description);
}

// For zesInit, and for zeLoaderInit, by which a static loader starts the shared one. Neither is recorded.
static ze_status routed_other_start(uintptr_t flags) {
  ze_status status = start_with_layer(route_target, flags, NULL, NULL);
  if (status == ZE_OK) keep_tracing_layer();
  return status;
}

static void *wrapper_of_start(const char *name) {
  if (strcmp(name, "zeInit") == 0) return routed_init;
  if (strcmp(name, "zeInitDrivers") == 0) return routed_init_drivers;
  return strcmp(name, "zesInit") == 0 || strcmp(name, "zeLoaderInit") == 0 ? routed_other_start : NULL;
}

bool level_zero_watches(const char *name) { return wrapper_of_start(name) || tracing_layer_watches(name); }

void *level_zero_substitute(const char *name, void *found) {
  if (!capture_is_wanted()) return found;
  void *wrapper = wrapper_of_start(name);
  if (!wrapper) wrapper = tracing_layer_wrapper(name, found);
  void *routed = wrapper ? route_through(wrapper, found) : NULL;
  return routed ? routed : found;
}
