// How a build ended, as far as its call's result does not tell. All of this belongs inside AS_OWN_WORK.
#pragma once
#include "devices.h"

// -1 where the driver does not say.
cl_int build_status(const struct driver *driver, cl_program program, cl_device_id device);
// That of the first device that failed and has one. The caller frees it.
char *log_of_failure(const struct driver *driver, cl_program program);

// A callback that records the outcome of a build by `function`, and then calls `notify` with the same arguments.
program_notify watch_build(enum opencl_function function, const void *real, program_notify notify);
