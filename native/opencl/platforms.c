#include "platforms.h"
#include "../core/objects/arguments-guard.h"
#include "../core/os-stacks.h"
#include "devices.h"

static struct object_table platforms = EMPTY_OBJECT_TABLE;
// At first an address that is no platform's.
cl_platform_id usual_platform = (cl_platform_id)&platforms;
uint32_t usual_platform_backend;

void platform_note_backend(cl_platform_id platform, enum backend_code backend) {
  struct object *known = object_find(&platforms, platform);
  if (!known && platform) object_add(&platforms, (struct object){.handle = platform, .backend = backend});
  if (known && LOAD(known->backend) == BACKEND_CODE_HOST) STORE(known->backend, backend);
  static bool has_usual;
  if (!platform || backend == BACKEND_CODE_HOST || EXCHANGE(has_usual, true)) return;
  usual_platform_backend = backend << FUNCTION_BITS;
  // Releases the backend.
  STORE(usual_platform, platform);
}

static enum backend_code ask_for_backend(const struct driver *driver, cl_platform_id platform) {
  cl_device_id first;
  if (!driver || OWN(driver, clGetDeviceIDs)(platform, ALL_DEVICE_TYPES, 1, &first, NULL)) return BACKEND_CODE_HOST;
  const struct device *device = device_of(driver, first);
  return device ? device->backend : BACKEND_CODE_HOST;
}

NEVER_INLINE enum backend_code backend_of_platform(enum opencl_function function, const void *real,
                                                   cl_platform_id platform, bool accepted) {
  const struct object *known = object_find(&platforms, platform);
  if (known && LOAD(known->backend) != BACKEND_CODE_HOST) return LOAD(known->backend);
  // Listing devices starts a driver's threads, after which the program could not fork. So the program must do it first,
  // except under --api-only, which stands in for Intel's tool, and that lists them all when it starts.
  bool may_ask = function == FN_clGetDeviceIDs || function == FN_clCreateContextFromType ||
                 (!known && capture_options() & CAPTURE_FLAG_API_ONLY);
  if (!may_ask || !accepted || !platform) return BACKEND_CODE_HOST;
  struct own_work work = own_work_begin();
  enum backend_code backend = ask_for_backend(driver_behind(function, real), platform);
  platform_note_backend(platform, backend);
  own_work_end(work);
  return backend;
}

cl_platform_id platform_in(const intptr_t *properties) {
  for (; properties && is_readable(properties, 2 * sizeof *properties) && properties[0]; properties += 2)
    if (properties[0] == CL_CONTEXT_PLATFORM) return (cl_platform_id)at_address((uintptr_t)properties[1]);
  return NULL;
}
