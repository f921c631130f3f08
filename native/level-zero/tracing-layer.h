#pragma once
#include <stdbool.h>

#define TRACING_LAYER_NAME "ze_tracing_layer"

enum { PROLOGUE, EPILOGUE };

// These two bracket a call that may start the loader, which reads ZE_ENABLE_TRACING_LAYER then.
void force_tracing_layer(void);
void restore_tracing_variable(void);

// The functions by which the program switches the layer and registers its own tracers. NULL to leave `found` alone.
bool tracing_layer_watches(const char *name);
void *tracing_layer_wrapper(const char *name, const void *found);
