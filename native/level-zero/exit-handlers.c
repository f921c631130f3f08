// Keeps the loader's tracing layer from taking itself apart while the program may still call through it.
#include "exit-handlers.h"
#include "../core/os-destructors.h"
#include "../core/os.h"

static const char layer_name[] = "ze_tracing_layer";

// The layer's destructor only frees its list of tracers, but every call uses that list on its way in and out. A thread
// that is in a call during exit would crash on its return, which it does not without the layer.
void keep_tracing_layer(void) { os_keep_libraries_alive(layer_name); }

typedef int (*registration)(void (*destructor)(void *), void *object, void *module);

static registration next;

// Early, because a look-up later would clear the program's dlerror.
__attribute__((constructor)) static void find_next(void) { STORE(next, os_next_symbol("__cxa_thread_atexit_impl")); }

// The layer stops tracing a thread when its thread-local record is destroyed, which on the main thread happens before
// any exit handler runs.
EXPORT int __cxa_thread_atexit_impl(void (*destructor)(void *), void *object, void *module) {
  if (os_tid() == os_pid() && os_file_name_at_contains(destructor, layer_name)) {
    // This may be the only sign of a plug-in that binds past our zeInit.
    keep_tracing_layer();
    return 0;
  }
  if (!LOAD(next)) find_next();
  return LOAD(next)(destructor, object, module);
}
