#include "entry.h"
#include "../core/objects/arguments.h"
#include "../core/trace/shared-stream.h"
#include "driver.h"
#include "launches-linux/hooks.h"
#include <string.h>

void *layer_targets[OPENCL_FUNCTION_LIMIT];

enum opencl_function function_named(const char *name) {
  for (int function = 1; function < OPENCL_FUNCTION_LIMIT; function++)
    if (opencl_entry_points[function].name && strcmp(opencl_entry_points[function].name, name) == 0) return function;
  return 0;
}

struct wrappers usual_wrappers_of(enum opencl_function function) {
  // The outputs of these give each kernel its name.
  bool makes_kernels =
      function == FN_clCreateKernel || function == FN_clCloneKernel || function == FN_clCreateKernelsInProgram;
  // Another library's constructor may come here before the options have been read.
  bool is_logged = capture_is_wanted() && (arguments_are_wanted() || makes_kernels);
  return is_logged ? opencl_entry_points[function].logged : opencl_entry_points[function].routed;
}

struct wrappers wrappers_of(enum opencl_function function) {
  void *hook = ON_WINDOWS ? NULL : hook_for(function);
  return hook ? (struct wrappers){hook, NULL} : usual_wrappers_of(function);
}

bool opencl_watches(const char *name) { return opencl_entry_points[function_named(name)].exported; }

const char *opencl_next_name(size_t *position) {
  while (++*position < OPENCL_FUNCTION_LIMIT)
    if (opencl_entry_points[*position].exported) return opencl_entry_points[*position].name;
  return NULL;
}

bool is_driver_being_loaded(const void *address) { return writer_is_in_call() && !is_in_opencl_loader(address); }

// A loader must get a driver's own functions. It asks for only these, where a forwarding stub asks for any.
static bool is_loader_probing(enum opencl_function function, const void *found, const void *caller) {
  bool is_probe = function == FN_clGetExtensionFunctionAddress || function == FN_clGetPlatformInfo ||
                  function == FN_clGetExtensionFunctionAddressForPlatform;
  return is_probe && caller && !is_in_opencl_loader(found) && (writer_is_in_call() || is_in_opencl_loader(caller));
}

void *opencl_substitute(const char *name, void *found, const void *caller) {
  enum opencl_function function = function_named(name);
  if (!capture_is_wanted() || is_loader_probing(function, found, caller)) return found;
  void *routed = short_route_through(wrappers_of(function).current, found);
  if (!routed && trace_open()) notice_add(NOTICE_CODE_UNTRACED_EXTENSION, name);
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

// The layer sees the calls that reach a loader by no symbol, as when it is linked statically.
static cl_int start_layer(const void *caller, cl_uint count, void *const *targets, cl_uint *count_ret,
                          void *const **table_ret) {
  // We may hold events until exit, so the loader must outlive the program's dlclose.
  os_module_at(caller);
  void *first_copy = os_first_copy();
  cl_int (*start_first)(cl_uint, void *const *, cl_uint *, void *const **) =
      first_copy ? os_symbol(first_copy, "clInitLayer") : NULL;
  if (start_first) return start_first(count, targets, count_ret, table_ret);
  enum { TABLE_SIZE = FN_clGetKernelSuggestedLocalWorkSize };
  // Each copy of the loader in the process gets a table of its own.
  static void *tables[16][TABLE_SIZE];
  static uint32_t loaders;
  uint32_t loader = ADD(loaders, 1) - 1;
  if (!targets || !count_ret || !table_ret || loader >= COUNT_OF(tables)) return CL_INVALID_VALUE;
  *count_ret = MIN(count, TABLE_SIZE);
  *table_ret = tables[loader];
  if (capture_is_wanted()) driver_add_layer(targets, *count_ret);
  for (cl_uint slot = 0; slot < *count_ret; slot++) {
    void *wrapper = wrappers_of(slot + 1).current;
    bool is_wrapped = wrapper && targets[slot] && capture_is_wanted();
    bool is_plain = !arguments_are_wanted() && wrapper == usual_wrappers_of(slot + 1).current;
    void *routed = is_wrapped && loader == 0 && is_plain ? opencl_entry_points[slot + 1].layered : NULL;
    if (is_wrapped && !routed) routed = short_route_through(wrapper, targets[slot]);
    tables[loader][slot] = routed ? routed : targets[slot];
    if (loader == 0) STORE(layer_targets[slot + 1], targets[slot]);
  }
  return CL_SUCCESS;
}

EXPORT cl_int clInitLayer(cl_uint count, void *const *targets, cl_uint *count_ret, void *const **table_ret) {
  return start_layer(__builtin_return_address(0), count, targets, count_ret, table_ret);
}

EXPORT cl_int clInitLayerWithProperties(cl_uint count, void *const *targets, cl_uint *count_ret,
                                        void *const **table_ret, const void *properties) {
  (void)properties;
  return start_layer(__builtin_return_address(0), count, targets, count_ret, table_ret);
}
