// Exit handlers under musl, which does not tell them the status.
#define _GNU_SOURCE
#include "libc.h"
#ifndef __GLIBC__
#include "../os.h"
#include <err.h>
#include <pthread.h>
#include <stdlib.h>

static struct handler {
  void (*run)(int, void *);
  bool is_late;
} handlers[8];
static uint32_t handler_count;
static int exit_status;
static bool has_run_handlers;

int __cxa_atexit(void (*run)(void *), void *argument, void *module);

static void run_handler(void *data) {
  struct handler *handler = data;
  handler->run(LOAD(exit_status), NULL);
}

// Once destructors run, musl's atexit does nothing or never returns.
void os_at_exit(void (*run)(int, void *)) {
  uint32_t index = ADD(handler_count, 1) - 1;
  if (index >= COUNT_OF(handlers)) return;
  handlers[index] = (struct handler){run, LOAD(has_run_handlers)};
  if (!handlers[index].is_late) __cxa_atexit(run_handler, &handlers[index], NULL);
}

static void note_last_handler(void) { STORE(has_run_handlers, true); }
__attribute__((constructor(101))) static void add_last_handler(void) { atexit(note_last_handler); }

// The last destructor of the library that started first.
__attribute__((destructor(101))) static void run_late_handlers(void) {
  for (uint32_t index = MIN(LOAD(handler_count), COUNT_OF(handlers)); index--;)
    if (handlers[index].is_late) run_handler(&handlers[index]);
}

static pthread_key_t thread_end_key;
static bool has_thread_end_key;
static __thread void (*at_thread_end)(void *);

static void end_thread(void *unused) {
  void (*run)(void *) = EXCHANGE(at_thread_end, NULL);
  if (run) run(unused);
}

static void make_thread_end_key(void) { has_thread_end_key = pthread_key_create(&thread_end_key, end_thread) == 0; }

// As much of glibc's function as this library itself uses: one destructor a thread, with no object.
int __cxa_thread_atexit_impl(void (*destructor)(void *), void *object, void *module) {
  (void)object;
  (void)module;
  static int done;
  os_once(&done, make_thread_end_key);
  at_thread_end = destructor;
  return has_thread_end_key ? pthread_setspecific(thread_end_key, &thread_end_key) : -1;
}

static void (*next_exit)(int);
__attribute__((constructor)) static void find_next_exit(void) { next_exit = os_next_symbol("exit"); }

EXPORT void exit(int status) {
  STORE(exit_status, status);
  end_thread(NULL);
  if (!next_exit) find_next_exit();
  for (;;) next_exit(status);
}

// musl's own calls of exit cannot be interposed, so their callers are.
EXPORT void verr(int status, const char *format, va_list arguments) {
  vwarn(format, arguments);
  exit(status);
}

EXPORT void verrx(int status, const char *format, va_list arguments) {
  vwarnx(format, arguments);
  exit(status);
}

#define WITH_LIST(name)                                                                                                \
  EXPORT void name(int status, const char *format, ...) {                                                              \
    va_list arguments;                                                                                                 \
    va_start(arguments, format);                                                                                       \
    v##name(status, format, arguments);                                                                                \
  }
WITH_LIST(err)
WITH_LIST(errx)

typedef int main_function(int, char **, char **);
static main_function *program_main;

static int run_main(int count, char **arguments, char **environment) {
  exit(program_main(count, arguments, environment));
}

EXPORT int __libc_start_main(main_function *given, int count, char **arguments, void *init, void *fini,
                             void *linker_fini) {
  program_main = given;
  __typeof__(__libc_start_main) *next = os_next_symbol("__libc_start_main");
  return next(run_main, count, arguments, init, fini, linker_fini);
}

#endif
