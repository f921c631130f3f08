#include "driver.h"
#include "../core/os.h"
#include "../core/trace/shared-stream.h"
#include <stdlib.h>

static struct driver *drivers;

// With no module, the functions are the layer's targets.
static struct driver *driver_of_module(void *module) {
  for (struct driver *driver = LOAD(drivers); driver; driver = driver->next)
    if (driver->module == module) return driver;
  struct driver *driver = calloc(1, sizeof *driver);
  if (!driver) return NULL;
  driver->module = module;
  for (int function = 1; function < OPENCL_FUNCTION_LIMIT; function++) {
    const struct entry_point *entry = &opencl_entry_points[function];
    if (!entry->exported) continue;
    void *found = module ? os_symbol(module, entry->name) : LOAD(layer_targets[function]);
    // A preloaded tool defines only some functions, and leaves the rest to the loader.
    if (!found) found = LOAD(linked_functions[function]);
    driver->functions[function] = found ? found : failing_function(function);
  }
  driver->next = LOAD(drivers);
  while (!REPLACE(drivers, driver->next, driver)) continue;
  return driver;
}

const struct driver *driver_behind(enum opencl_function function, const void *real) {
  for (const struct driver *driver = LOAD(drivers); driver; driver = driver->next)
    if (driver->functions[function] == real) return driver;
  return driver_of_module(real == LOAD(layer_targets[function]) ? NULL : os_module_at(real));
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
