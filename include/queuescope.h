/* Names the phases of a program for queuescope, and says when to record. MIT licence; copy this file freely.
 *
 *   queuescope_push(name)   Opens a range in the calling thread. Ranges nest. The name is copied.
 *   queuescope_pop()        Closes the thread's innermost range.
 *   queuescope_mark(name)   Notes an instant.
 *   queuescope_pause()      Stops recording, in all threads of this process.
 *   queuescope_resume()     Starts it again.
 *
 * There is nothing to link. In a program that is not traced, each of these is a load and a branch, after its first use.
 * Define QUEUESCOPE_DISABLE to compile them away. */
#ifndef QUEUESCOPE_H
#define QUEUESCOPE_H

#if defined(__linux__) && defined(__GNUC__) && !defined(QUEUESCOPE_DISABLE)

/* Weak, so that no -ldl is needed. Without noplt, linking an executable that is not PIE would settle them as null. */
#ifdef __clang__
#define QUEUESCOPE_WEAK_(name) __attribute__((__weakref__(name)))
#else
#define QUEUESCOPE_WEAK_(name) __attribute__((__weakref__(name), __noplt__))
#endif
#define QUEUESCOPE_FUNCTION_ static __inline__ __attribute__((__unused__))
#if defined(__cplusplus) && __cplusplus >= 201103L
#define QUEUESCOPE_NULL_ nullptr
#else
#define QUEUESCOPE_NULL_ 0
#endif

static void *queuescope_dlsym_(void *, const char *) QUEUESCOPE_WEAK_("dlsym");
static char *queuescope_dlerror_(void) QUEUESCOPE_WEAK_("dlerror");

/* `known` is null at first, and then the function or, in a program that is not traced, its own address. */
static __attribute__((__unused__, __noinline__, __cold__)) void *queuescope_look_up_(void **known, const char *symbol) {
  void *found = queuescope_dlsym_ ? queuescope_dlsym_(QUEUESCOPE_NULL_, symbol) : QUEUESCOPE_NULL_;
  if (!found && queuescope_dlerror_) queuescope_dlerror_();
  if (!found) found = known;
  __atomic_store_n(known, found, __ATOMIC_RELAXED);
  return found;
}

#define QUEUESCOPE_CALL_(symbol, parameters, arguments)                                                                \
  static void *known;                                                                                                  \
  void(*function) parameters;                                                                                          \
  void *found = __atomic_load_n(&known, __ATOMIC_RELAXED);                                                             \
  if (__builtin_expect(found == &known, 1)) return;                                                                    \
  if (!found) found = queuescope_look_up_(&known, symbol);                                                             \
  __builtin_memcpy(&function, &found, sizeof function);                                                                \
  if (found != &known) function arguments

#elif defined(_WIN64) && !defined(QUEUESCOPE_DISABLE)

/* As windows.h has them, without bringing in its macros. */
#ifdef __cplusplus
extern "C" {
#endif
struct HINSTANCE__;
typedef long long (*queuescope_function_)();
__declspec(dllimport) struct HINSTANCE__ *GetModuleHandleA(const char *);
__declspec(dllimport) queuescope_function_ GetProcAddress(struct HINSTANCE__ *, const char *);
__declspec(dllimport) unsigned long GetLastError(void);
__declspec(dllimport) void SetLastError(unsigned long);
#ifdef __cplusplus
}
#endif

#define QUEUESCOPE_FUNCTION_ static __inline
typedef void (*queuescope_found_)(void);
QUEUESCOPE_FUNCTION_ void queuescope_absent_(void) {}

QUEUESCOPE_FUNCTION_ queuescope_found_ queuescope_look_up_(const char *symbol) {
  unsigned long error = GetLastError();
  struct HINSTANCE__ *library = GetModuleHandleA("queuescope.dll");
  queuescope_found_ found = library ? (queuescope_found_)GetProcAddress(library, symbol) : queuescope_absent_;
  SetLastError(error);
  return found ? found : queuescope_absent_;
}

#define QUEUESCOPE_CALL_(symbol, parameters, arguments)                                                                \
  static volatile queuescope_found_ known;                                                                             \
  queuescope_found_ found = known;                                                                                     \
  if (!found) known = found = queuescope_look_up_(symbol);                                                             \
  if (found != queuescope_absent_) ((void(*) parameters)found) arguments

#else

#define QUEUESCOPE_FUNCTION_ static __inline
#define QUEUESCOPE_CALL_(symbol, parameters, arguments) (void)0

#endif

QUEUESCOPE_FUNCTION_ void queuescope_push(const char *name) {
  QUEUESCOPE_CALL_("queuescope_push", (const char *), (name));
  (void)name;
}

QUEUESCOPE_FUNCTION_ void queuescope_mark(const char *name) {
  QUEUESCOPE_CALL_("queuescope_mark", (const char *), (name));
  (void)name;
}

QUEUESCOPE_FUNCTION_ void queuescope_pop(void) { QUEUESCOPE_CALL_("queuescope_pop", (void), ()); }
QUEUESCOPE_FUNCTION_ void queuescope_pause(void) { QUEUESCOPE_CALL_("queuescope_pause", (void), ()); }
QUEUESCOPE_FUNCTION_ void queuescope_resume(void) { QUEUESCOPE_CALL_("queuescope_resume", (void), ()); }

#endif
