// The loader's tracing layer must be on for us, while the program finds it on or off as it would without us.
#include "tracing-layer.h"
#include "../core/interpose.h"
#include "../core/os.h"
#include "../core/trace/writer.h"
#include "types.h"
#include <stdlib.h>
#include <string.h>

extern char **environ;

#define VARIABLE "ZE_ENABLE_TRACING_LAYER="
static char forcing_entry[] = VARIABLE "1";

// What the program has asked for: by the variable, and by calls, which the loader counts.
static bool is_on_by_variable, is_on_by_call, loader_has_switch;
static uint32_t enablings;

static char **find_entry(void) {
  char **entry = environ;
  while (entry && *entry && strncmp(*entry, VARIABLE, strlen(VARIABLE)) != 0) entry++;
  return entry && *entry ? entry : NULL;
}

// Not setenv, which may free the array while another thread reads it. Arrays of ours are never freed.
static void append_entry(void) {
  static char **own;
  static size_t capacity;
  size_t count = 0;
  while (environ && environ[count]) count++;
  if (environ != own || count + 2 > capacity) {
    char **copy = calloc(count + 2, sizeof *copy);
    if (!copy) return;
    if (count) memcpy(copy, environ, count * sizeof *copy);
    own = copy;
    capacity = count + 2;
  }
  own[count + 1] = NULL;
  own[count] = forcing_entry;
  STORE(environ, own);
}

static uint32_t starting_calls;
static char *programs_entry;

void force_tracing_layer(void) {
  os_lock();
  char **entry = starting_calls++ ? NULL : find_entry();
  if (starting_calls == 1) programs_entry = entry ? *entry : NULL;
  if (entry && strcmp(*entry, forcing_entry) == 0) STORE(is_on_by_variable, true);
  if (entry)
    *entry = forcing_entry;
  else if (starting_calls == 1)
    append_entry();
  os_unlock();
}

void restore_tracing_variable(void) {
  os_lock();
  char **entry = --starting_calls ? NULL : find_entry();
  if (entry && *entry == forcing_entry && programs_entry)
    *entry = programs_entry;
  else if (entry && *entry == forcing_entry)
    for (; *entry; entry++) entry[0] = entry[1];
  os_unlock();
}

static bool is_own_work(void) { return writer.open_key == KEY_OWN_WORK; }

static ze_status enable_layer(void) {
  ze_status status = ((ze_status(*)(void))route_target)();
  if (status == ZE_OK && ADD(enablings, 1) == 1) STORE(is_on_by_call, true);
  return status;
}

// As in the loader, one call too many wraps the count.
static ze_status disable_layer(void) {
  ze_status status = ((ze_status(*)(void))route_target)();
  if (status == ZE_OK && ADD(enablings, -1) + 1 <= 1) STORE(is_on_by_call, false);
  return status;
}

static ze_status tell_layers_state(bool *is_on) {
  ze_status status = ((ze_status(*)(bool *))route_target)(is_on);
  if (status == ZE_OK) *is_on = LOAD(is_on_by_variable) || LOAD(enablings);
  return status;
}

// The program's tracers stay enabled in the layer, which cannot enable one again if it was disabled while another
// thread was in a call. Their callbacks are held back instead.
typedef void (*callback)(void *arguments, uintptr_t result, void *tracer_data, void **call_data);
static char prologue_was_skipped;

static bool program_is_tracing(void) { return (LOAD(is_on_by_variable) || LOAD(is_on_by_call)) && !is_own_work(); }

static void gate_prologue(void *arguments, uintptr_t result, void *tracer_data, void **call_data) {
  if (program_is_tracing())
    ((callback)route_target)(arguments, result, tracer_data, call_data);
  else
    *call_data = &prologue_was_skipped;
}

// If the layer is switched during a call, the epilogue follows the prologue.
static void gate_epilogue(void *arguments, uintptr_t result, void *tracer_data, void **call_data) {
  if (*call_data ? *call_data != &prologue_was_skipped : program_is_tracing())
    ((callback)route_target)(arguments, result, tracer_data, call_data);
}

static void *gated(void *programs, int moment) {
  void *route =
      programs && !is_own_work() ? route_through(moment == PROLOGUE ? gate_prologue : gate_epilogue, programs) : NULL;
  return route ? route : programs;
}

static ze_status register_callback(handle tracer, int moment, void *programs) {
  ze_status (*real)(handle, int, void *) = route_target;
  return real(tracer, moment, gated(programs, moment));
}

static ze_status set_callbacks(handle tracer, void *const *programs, int moment) {
  ze_status (*real)(handle, void *const *) = route_target;
  void *callbacks[CORE_CALLBACKS];
  for (size_t index = 0; programs && index < CORE_CALLBACKS; index++) callbacks[index] = gated(programs[index], moment);
  return real(tracer, programs ? callbacks : NULL);
}

static ze_status set_prologues(handle tracer, void *const *table) { return set_callbacks(tracer, table, PROLOGUE); }
static ze_status set_epilogues(handle tracer, void *const *table) { return set_callbacks(tracer, table, EPILOGUE); }

// A loader that cannot switch the layer does not even load it without the variable.
static ze_status create_tracer(const void *description, handle *tracer) {
  if (!is_own_work() && !LOAD(is_on_by_variable) && !LOAD(loader_has_switch)) return ZE_UNINITIALIZED;
  return ((ze_status(*)(const void *, handle *))route_target)(description, tracer);
}

static void route_member(void **member, void *wrapper) {
  void *route = *member ? route_through(wrapper, route_origin(*member)) : NULL;
  if (route) *member = route;
}

static ze_status get_tracer_functions(uint32_t version, void **table) {
  enum { CREATE = 0, SET_PROLOGUES = 2, SET_EPILOGUES = 3 };
  ze_status status = ((ze_status(*)(uint32_t, void **))route_target)(version, table);
  if (status != ZE_OK) return status;
  route_member(&table[CREATE], create_tracer);
  route_member(&table[SET_PROLOGUES], set_prologues);
  route_member(&table[SET_EPILOGUES], set_epilogues);
  return status;
}

static void *wrapper_in_loader(const char *name) {
  if (strcmp(name, "zelEnableTracingLayer") == 0) return enable_layer;
  if (strcmp(name, "zelDisableTracingLayer") == 0) return disable_layer;
  return strcmp(name, "zelGetTracingLayerState") == 0 ? tell_layers_state : NULL;
}

// The loader has functions of these names too, which look up the layer's.
static void *wrapper_in_layer(const char *name) {
  if (strcmp(name, "zelGetTracerApiProcAddrTable") == 0) return get_tracer_functions;
  return strncmp(name, "zelTracer", strlen("zelTracer")) == 0 && strstr(name, "RegisterCallback") ? register_callback
                                                                                                  : NULL;
}

bool tracing_layer_watches(const char *name) {
  return name[2] == 'l' && (wrapper_in_loader(name) || wrapper_in_layer(name));
}

// Finding a function's file is slow, and the loader has hundreds of these functions side by side.
static bool is_in_layer(const void *function) {
  enum { PAGE_BITS = 12 };
  static uintptr_t foreign_page;
  if ((uintptr_t)function >> PAGE_BITS == LOAD(foreign_page)) return false;
  if (os_file_name_at_contains(function, TRACING_LAYER_NAME)) return true;
  STORE(foreign_page, (uintptr_t)function >> PAGE_BITS);
  return false;
}

void *tracing_layer_wrapper(const char *name, const void *found) {
  void *wrapper = wrapper_in_loader(name);
  if (wrapper == enable_layer) STORE(loader_has_switch, true);
  if (wrapper) return wrapper;
  return !is_own_work() && is_in_layer(found) ? wrapper_in_layer(name) : NULL;
}
