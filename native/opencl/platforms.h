// A call on a platform counts under the backend of the platform's first device.
#pragma once
#include "driver.h"
#include "objects.h"

extern struct object_table platforms;

// Belongs inside AS_OWN_WORK.
void platform_note_backend(cl_platform_id platform, enum backend_code backend);

void attribute_to_new_platform(struct call *call, const void *real, cl_platform_id platform);

// After the driver's function has returned. Only an `accepted` handle may be asked about.
static ALWAYS_INLINE void attribute_to_platform(struct call *call, const void *real, cl_platform_id platform,
                                                bool accepted) {
  const struct object *known = object_find(&platforms, platform);
  if (LIKELY(known))
    call->detail |= LOAD(known->backend) << FUNCTION_BITS;
  else if (accepted && platform)
    attribute_to_new_platform(call, real, platform);
}

// The platform that a context's properties name; NULL if there is none. Safe for any pointer.
cl_platform_id platform_in(const intptr_t *properties);
