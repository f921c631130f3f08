// What the files that stand in for Windows' functions share.
#pragma once
#include "system-windows.h"

// Redirects the imports of every module, those that are loaded later too.
void watch_imports(void);
// A module that was loaded before this library, and so ends after it, has been given an OpenCL function.
extern bool older_library_calls_opencl;

void WINAPI watched_exit_process(UINT status);
extern __typeof__(CreateProcessA) watched_create_process_a;
extern __typeof__(CreateProcessW) watched_create_process_w;
