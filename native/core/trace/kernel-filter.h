// --include-kernels and --exclude-kernels. Each name is judged once, and then looked up by its id.
#pragma once
#include "trace-file.h"

enum kernel_verdict { KERNEL_UNJUDGED, KERNEL_TIMED, KERNEL_LEFT_OUT };

static inline bool kernels_are_filtered(void) { return UNLIKELY(capture_options() & CAPTURE_FLAG_KERNEL_FILTER); }
enum kernel_verdict kernel_verdict(uint32_t name);
// Does nothing where there is no filter, or the name has its verdict.
void kernel_judge(uint32_t name, const char *text);

// Keeps the patterns, which are joined by commas; either list may be NULL. True if there are any.
bool kernel_filter_set(const char *included, const char *excluded);
// Notes them in the trace, so that the report can tell which of them matched nothing.
void kernel_filter_describe(void);
