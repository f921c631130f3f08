// What the files that stand in for Windows' functions share.
#pragma once
#include "system.h"

// Redirects the imports of every module, those that are loaded later too.
void watch_imports(void);
// A module that was loaded before this library, and so ends after it, and has been given an OpenCL function; or NULL.
extern const void *older_opencl_user;
// NULL for an address in no module.
HMODULE module_of(const void *address);

// Takes the libraries that started before this one, and one of them that imports OpenCL's functions, or NULL.
void note_early_calls(const void *const *libraries, size_t count, const void *importer);

void WINAPI watched_exit_process(UINT status);
extern __typeof__(CreateProcessA) watched_create_process_a;
extern __typeof__(CreateProcessW) watched_create_process_w;
