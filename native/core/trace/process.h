// The start and end of this process's trace.
#pragma once
#include "trace-file.h"

// Reads the settings, if that has not been done.
bool capture_is_wanted(void);
// Creates the file on first use. False when this process is not traced.
bool trace_open(void);
