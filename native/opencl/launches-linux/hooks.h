// `kernel capture` and `--apply` see calls through hooks, which stand in front of the usual wrappers. Other runs are
// never routed through them.
#pragma once
#include "../entry.h"

// NULL if the function has none, or this run needs none.
void *hook_for(enum opencl_function function);

// For SVM and USM. A capture must know them all, to tell whether memory holds pointers.
void capture_note_allocation(const void *address, size_t bytes, bool is_on_host);
