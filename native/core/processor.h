// All the code that is written for one processor is in one of these files, which define the same names. One that only
// a single processor needs is tested with #ifdef.
#pragma once

#define QUOTED(value) #value
#define NUMBER(value) QUOTED(value)

#if defined(__x86_64__)
#include "x86-64.h"
#elif defined(__AARCH64EL__)
#include "aarch64.h"
#else
#error "queuescope captures only on x86-64 and little-endian aarch64"
#endif
