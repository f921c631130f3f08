#include "driver.h"
#include "../core/os.h"
#include "../core/trace/shared-stream.h"
#include "../core/trace/writer.h"
#include <stdlib.h>

// Never freed. Replacing the head releases a driver, whose `entries` and `next` then stay as they are.
static struct driver *drivers;

static cl_int no_platform(void) { return CL_PLATFORM_NOT_FOUND_KHR; }
static void *no_handle(void) { return NULL; }

static bool has_function(const struct driver *driver, enum opencl_function function) {
  void *own = LOAD(driver->functions[function]);
  return own != no_platform && own != no_handle;
}

bool driver_can_time(const struct driver *driver) {
  return has_function(driver, FN_clRetainEvent) && has_function(driver, FN_clReleaseEvent) &&
         has_function(driver, FN_clGetEventInfo) && has_function(driver, FN_clGetEventProfilingInfo);
}

static struct driver *publish(struct driver *driver) {
  for (int function = 1; function < OPENCL_FUNCTION_LIMIT; function++) {
    void *failing = opencl_entry_points[function].returns_status ? (void *)no_platform : (void *)no_handle;
    driver->functions[function] = driver->entries[function] ? driver->entries[function] : failing;
  }
  driver->next = LOAD(drivers);
  while (!REPLACE(drivers, driver->next, driver)) continue;
  return driver;
}

void driver_add_layer(void *const *targets, size_t count) {
  struct driver *driver = count ? calloc(1, sizeof *driver) : NULL;
  if (!driver) return;
  driver->is_layer = true;
  for (size_t slot = 0; slot < count; slot++) driver->entries[slot + 1] = targets[slot];
  publish(driver);
}

static struct driver *known_driver(enum opencl_function function, const void *real) {
  struct driver *driver = LOAD(drivers);
  while (driver && driver->entries[function] != real) driver = driver->next;
  return driver;
}

bool is_layer_target(enum opencl_function function, const void *real) {
  const struct driver *driver = known_driver(function, real);
  return driver && driver->is_layer;
}

static struct driver *find_driver(enum opencl_function function, const void *real) {
  struct driver *driver = known_driver(function, real);
  if (driver) return driver;
  void *module = os_module_at(real);
  for (driver = LOAD(drivers); module && driver; driver = driver->next)
    if (LOAD(driver->module) == module) return driver;
  driver = calloc(1, sizeof *driver);
  if (!driver) return NULL;
  driver->module = module;
  for (int each = 1; module && each < OPENCL_FUNCTION_LIMIT; each++)
    if (opencl_entry_points[each].exported) driver->entries[each] = os_symbol(module, opencl_entry_points[each].name);
  driver->entries[function] = (void *)real;
  return publish(driver);
}

const struct driver *driver_behind(enum opencl_function function, const void *real) {
  return find_driver(function, real);
}

static size_t count_functions(const struct driver *driver) {
  size_t count = 0;
  for (int function = 1; function < OPENCL_FUNCTION_LIMIT; function++) count += has_function(driver, function);
  return count;
}

static COLD void see_through(enum opencl_function function, const void *subject, const void *outer, const void *inner) {
  struct driver *stub = find_driver(function, outer);
  const struct driver *behind = find_driver(function, inner);
  // Without a handle in common, a full library may be one that has objects of its own.
  if (!stub || !behind || stub == behind || (!subject && driver_can_time(stub))) return;
  if (!driver_can_time(behind) && count_functions(behind) <= count_functions(stub)) return;
  for (int each = 1; each < OPENCL_FUNCTION_LIMIT; each++) STORE(stub->functions[each], LOAD(behind->functions[each]));
  // The stub may be part of a plug-in that the program means to unload.
  void *module = EXCHANGE(stub->module, NULL);
  if (module) os_release_module(module);
}

void driver_note_forwarding(enum opencl_function function, const void *subject, const void *outer, const void *inner) {
  // The latest pairs, so that a stub's later calls cost little. A chain of stubs gives several for one call.
  static uint64_t seen[512];
  uint64_t pair = scramble((uintptr_t)outer) ^ (uintptr_t)inner, *place = &seen[scramble(pair) >> 55];
  if (LIKELY(LOAD(*place) == pair) || !outer || !opencl_entry_points[function].exported) return;
  STORE(*place, pair);
  AS_OWN_WORK(see_through(function, subject, outer, inner));
}

void *query_whole(void *query_function, void *handle, cl_uint name, size_t *bytes) {
  cl_int (*query)(void *, cl_uint, size_t, void *, size_t *) = query_function;
  *bytes = 0;
  char *value = query(handle, name, 0, NULL, bytes) == CL_SUCCESS ? calloc(1, *bytes + 1) : NULL;
  if (value && query(handle, name, *bytes, value, NULL) == CL_SUCCESS) return value;
  free(value);
  *bytes = 0;
  return NULL;
}

uint32_t query_name(void *query_function, void *handle, cl_uint name) {
  size_t bytes;
  char *text = query_whole(query_function, handle, name, &bytes);
  uint32_t id = name_id(text);
  free(text);
  return id;
}
