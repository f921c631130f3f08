// The lock, and what happens to the tracked state at a fork and at the end.
#include "tracking.h"

// Taking it acquires, and freeing it releases, all the state of lists, events and runs, which is otherwise plain.
static bool is_locked;

int tracking_lock(void) {
  while (EXCHANGE(is_locked, true)) os_yield();
  return 0;
}

void tracking_unlock(const int *unused) {
  (void)unused;
  STORE(is_locked, false);
}

static void collect_last(void) {
  LOCKED;
  collect_streams(EVERY_RUN);
}

static void collect_at_thread_end(void *unused) {
  (void)unused;
  // Inside a call, as when exit is called from a signal handler, the driver may hold its own locks.
  if (!LOAD(trace) || (writer.open_key == KEY_NEW_THREAD && !writer_attach()) || writer.open_key) return;
  AS_OWN_WORK(collect_last());
}

// A thread that has made calls has collected already, as exit first destroys its thread-local objects. By now the
// loader or the driver may have begun to shut down.
static void collect_at_exit(int status, void *unused) {
  (void)status;
  if (!writer.has_called) collect_at_thread_end(unused);
}

extern int __cxa_thread_atexit_impl(void (*destructor)(void *), void *object, void *module);
extern __attribute__((visibility("hidden"))) void *__dso_handle;

void collect_when_thread_ends(void) {
  static __thread bool is_registered;
  if (!is_registered) __cxa_thread_atexit_impl(collect_at_thread_end, NULL, &__dso_handle);
  is_registered = true;
}

// The parent's lists and events mean nothing to the driver in the child.
static void leave_parents_work(void) {
  is_locked = false;
  forget_parents_handles();
  forget_all_streams();
  forget_all_harvests();
}

void tracking_prepare(void) {
  os_at_exit(collect_at_exit);
  os_in_fork_child(leave_parents_work);
}
