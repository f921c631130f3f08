#include "platforms.h"
#include "../core/objects/arguments-guard.h"
#include "../core/os-stacks.h"
#include "devices.h"

struct object_table platforms = EMPTY_OBJECT_TABLE;

void platform_note_backend(cl_platform_id platform, enum backend_code backend) {
  struct object *known = object_find(&platforms, platform);
  if (!known && platform) object_add(&platforms, (struct object){.handle = platform, .backend = backend});
  if (known && LOAD(known->backend) == BACKEND_CODE_HOST) STORE(known->backend, backend);
}

static enum backend_code ask_for_backend(const struct driver *driver, cl_platform_id platform) {
  cl_device_id first;
  if (!driver || OWN(driver, clGetDeviceIDs)(platform, ALL_DEVICE_TYPES, 1, &first, NULL)) return BACKEND_CODE_HOST;
  const struct device *device = device_of(driver, first);
  return device ? device->backend : BACKEND_CODE_HOST;
}

// Listing devices starts a driver's threads, after which a program could no longer fork. So it is left to the program,
// except under --api-only, which stands in for a tool that lists them all when it starts.
COLD void attribute_to_new_platform(struct call *call, const void *real, cl_platform_id platform) {
  struct own_work work = own_work_begin();
  bool may_ask = capture_options() & CAPTURE_FLAG_API_ONLY || call_function(call) == FN_clGetDeviceIDs ||
                 call_function(call) == FN_clCreateContextFromType;
  enum backend_code backend =
      may_ask ? ask_for_backend(driver_behind(call_function(call), real), platform) : BACKEND_CODE_HOST;
  platform_note_backend(platform, backend);
  call_set_backend(call, backend);
  own_work_end(work);
}

cl_platform_id platform_in(const intptr_t *properties) {
  for (; properties && is_readable(properties, 2 * sizeof *properties) && properties[0]; properties += 2)
    if (properties[0] == CL_CONTEXT_PLATFORM) return (cl_platform_id)at_address((uintptr_t)properties[1]);
  return NULL;
}
