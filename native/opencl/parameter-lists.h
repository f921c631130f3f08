// Under --args: what a kernel's parameters are called.
#pragma once
#include "driver.h"

// `name` is the kernel's name id. This belongs inside AS_OWN_WORK.
void describe_parameters(const struct driver *driver, cl_program program, cl_kernel kernel, uint32_t name);
