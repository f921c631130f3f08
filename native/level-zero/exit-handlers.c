// The tracing layer stops tracing a thread when its thread-local record is destroyed, which on the main thread happens
// before any exit handler runs. Left alive, the record is cleared when the layer goes, like that of any running thread.
#include "../core/os.h"

typedef int (*registration)(void (*destructor)(void *), void *object, void *module);

static registration next;

// Early, because a look-up later would clear the program's dlerror.
__attribute__((constructor)) static void find_next(void) { STORE(next, os_next_symbol("__cxa_thread_atexit_impl")); }

EXPORT int __cxa_thread_atexit_impl(void (*destructor)(void *), void *object, void *module) {
  if (os_tid() == os_pid() && os_file_name_at_contains(destructor, "ze_tracing_layer")) return 0;
  if (!LOAD(next)) find_next();
  return LOAD(next)(destructor, object, module);
}
