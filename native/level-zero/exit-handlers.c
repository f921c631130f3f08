// Keeps the loader's tracing layer from taking itself apart while the program may still call through it.
#include "exit-handlers.h"
#include "../core/os-destructors.h"
#include "../core/os.h"
#include "tracing-layer.h"
#include <pthread.h>

// The layer's destructor only frees its list of tracers, but every call uses that list on its way in and out. A thread
// that is in a call during exit would crash on its return, which it does not without the layer.
void keep_tracing_layer(void) { os_keep_libraries_alive(TRACING_LAYER_NAME); }

// musl has no such function, and a program that found ours would take it for the real one.
#ifdef __GLIBC__
typedef int (*registration)(void (*destructor)(void *), void *object, void *module);

static registration next;

// Early, because a look-up later would clear the program's dlerror.
__attribute__((constructor)) static void find_next(void) { STORE(next, os_next_symbol("__cxa_thread_atexit_impl")); }

// The layer stops tracing a thread when its thread-local record is destroyed. That comes before any exit handler, and
// before the destructors of the program's older thread-local objects, which may still wait for events and destroy them.
// So it is put off until the thread's keys are destroyed, which exit never does.
static pthread_key_t late_key;
static bool has_late_key;
static __thread struct {
  void (*destructor)(void *);
  int rounds_to_pass;
} postponed;

// The program's own keys go first.
static void destroy_late(void *record) {
  if (postponed.rounds_to_pass--)
    pthread_setspecific(late_key, record);
  else
    postponed.destructor(record);
}

static void prepare_late_key(void) {
  keep_tracing_layer();
  has_late_key = pthread_key_create(&late_key, destroy_late) == 0;
}

static bool postpone(void (*destructor)(void *), void *record) {
  static int done;
  os_once(&done, prepare_late_key);
  if (postponed.destructor || !has_late_key || pthread_setspecific(late_key, record)) return false;
  postponed.destructor = destructor;
  postponed.rounds_to_pass = 1;
  return true;
}

EXPORT int __cxa_thread_atexit_impl(void (*destructor)(void *), void *object, void *module) {
  if (os_file_name_at_contains(destructor, TRACING_LAYER_NAME) && postpone(destructor, object)) return 0;
  if (!LOAD(next)) find_next();
  return LOAD(next)(destructor, object, module);
}
#endif
