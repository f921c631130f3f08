// A call on a platform counts under the backend of the platform's first device.
#pragma once
#include "driver.h"
#include "objects.h"

// Of the first platform whose backend was learned, which so needs no look-up. The backend is a call's bits for it.
extern cl_platform_id usual_platform;
extern uint32_t usual_platform_backend;

// Belongs inside AS_OWN_WORK.
void platform_note_backend(cl_platform_id platform, enum backend_code backend);
enum backend_code backend_of_platform(enum opencl_function function, const void *real, cl_platform_id platform,
                                      bool accepted);

// After the driver's function has returned. Only an `accepted` handle may be asked about.
static ALWAYS_INLINE void attribute_to_platform(struct call *call, const void *real, cl_platform_id platform,
                                                bool accepted) {
  call->detail |= LIKELY(platform == LOAD(usual_platform))
                      ? usual_platform_backend
                      : backend_of_platform(call_function(call), real, platform, accepted) << FUNCTION_BITS;
}

// The platform that a context's properties name; NULL if there is none. Safe for any pointer.
cl_platform_id platform_in(const intptr_t *properties);
