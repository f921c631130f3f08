#include "entry.h"
#include "../core/objects/arguments.h"
#include <string.h>

void *linked_functions[OPENCL_FUNCTION_LIMIT];
void *direct_functions[OPENCL_FUNCTION_LIMIT];
void *layer_targets[OPENCL_FUNCTION_LIMIT];

static cl_int no_platform(void) { return CL_PLATFORM_NOT_FOUND_KHR; }
static void *no_handle(void) { return NULL; }

enum opencl_function function_named(const char *name) {
  for (int function = 1; function < OPENCL_FUNCTION_LIMIT; function++)
    if (opencl_entry_points[function].name && strcmp(opencl_entry_points[function].name, name) == 0) return function;
  return 0;
}

// All at once, since every look-up clears the program's dlerror. Some drivers export a few of the loader's names, so
// the loader is known by the function that lists platforms.
static void link_functions(void) {
  void *global = os_next_symbol("clGetPlatformIDs");
  // A plug-in loaded with RTLD_LOCAL brings the loader in outside the global scope.
  void *loader = global ? os_module_at(global) : os_module_defining("clGetPlatformIDs", "OpenCL");
  for (int function = 1; function < OPENCL_FUNCTION_LIMIT; function++) {
    const struct entry_point *entry = &opencl_entry_points[function];
    if (!entry->exported) continue;
    void *definition = loader && !global ? os_symbol(loader, entry->name) : NULL;
    if (!definition) definition = os_next_symbol(entry->name);
    if (definition && !LOAD(linked_functions[function])) STORE(linked_functions[function], definition);
  }
}

void *failing_function(enum opencl_function function) {
  return opencl_entry_points[function].returns_status ? (void *)no_platform : (void *)no_handle;
}

// Another library's constructor may come here before the options have been read.
bool is_logged(enum opencl_function function) {
  bool makes_kernels =
      function == FN_clCreateKernel || function == FN_clCloneKernel || function == FN_clCreateKernelsInProgram;
  return capture_is_wanted() && (arguments_are_wanted() || makes_kernels);
}

struct wrappers wrappers_of(enum opencl_function function) {
  return is_logged(function) ? opencl_entry_points[function].logged : opencl_entry_points[function].routed;
}

COLD void *linked_function(enum opencl_function function) {
  if (!LOAD(linked_functions[function])) link_functions();
  void *definition = LOAD(linked_functions[function]);
  if (!is_logged(function)) STORE(direct_functions[function], definition);
  return definition ? definition : failing_function(function);
}

bool opencl_watches(const char *name) { return opencl_entry_points[function_named(name)].exported; }

void *opencl_substitute(const char *name, void *found, const void *caller) {
  // A loader that looks into a driver must get the driver's own functions.
  bool inside_call = writer.open_key != 0 && writer.open_key != KEY_NEW_THREAD;
  bool into_driver = !is_in_opencl_loader(found) && (inside_call || is_in_opencl_loader(caller));
  if (into_driver || !capture_is_wanted()) return found;
  // We may hold its events until exit, so the module must outlive the program's dlclose.
  os_module_at(found);
  void *routed = route_through(wrappers_of(function_named(name)).current, found);
  return routed ? routed : found;
}

EXPORT cl_int clGetLayerInfo(cl_uint name, size_t size, void *value, size_t *size_ret) {
  static const cl_uint version = CL_LAYER_API_VERSION_100;
  static const char title[] = "queuescope";
  size_t needed = name == CL_LAYER_NAME ? sizeof title : sizeof version;
  if ((name != CL_LAYER_API_VERSION && name != CL_LAYER_NAME) || (value && size < needed)) return CL_INVALID_VALUE;
  if (value) memcpy(value, name == CL_LAYER_NAME ? (const void *)title : &version, needed);
  if (size_ret) *size_ret = needed;
  return CL_SUCCESS;
}

// The layer sees the calls that bypass both our symbols and our dlsym, as from a plug-in loaded with RTLD_DEEPBIND.
EXPORT cl_int clInitLayer(cl_uint count, void *const *targets, cl_uint *count_ret, void *const **table_ret) {
  enum { TABLE_SIZE = FN_clGetKernelSuggestedLocalWorkSize };
  // Each copy of the loader in the process gets a table of its own.
  static void *tables[8][TABLE_SIZE];
  static uint32_t loaders;
  uint32_t loader = ADD(loaders, 1) - 1;
  if (!targets || !count_ret || !table_ret || loader >= COUNT_OF(tables)) return CL_INVALID_VALUE;
  *count_ret = MIN(count, TABLE_SIZE);
  *table_ret = tables[loader];
  for (cl_uint slot = 0; slot < *count_ret; slot++) {
    void *wrapper = wrappers_of(slot + 1).current;
    bool is_wrapped = wrapper && targets[slot] && capture_is_wanted();
    void *routed = is_wrapped && loader == 0 && !arguments_are_wanted() ? opencl_entry_points[slot + 1].layered : NULL;
    if (is_wrapped && !routed) routed = route_through(wrapper, targets[slot]);
    tables[loader][slot] = routed ? routed : targets[slot];
    if (loader == 0) STORE(layer_targets[slot + 1], targets[slot]);
  }
  return CL_SUCCESS;
}

EXPORT cl_int clInitLayerWithProperties(cl_uint count, void *const *targets, cl_uint *count_ret,
                                        void *const **table_ret, const void *properties) {
  (void)properties;
  return clInitLayer(count, targets, count_ret, table_ret);
}
