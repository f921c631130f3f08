// Macros that every file of the capture library uses.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define ON_WINDOWS true
// windows/exports.def has the list.
#define EXPORT
#define USED_BY_ASSEMBLY __attribute__((used))
char *stpcpy(char *to, const char *text);
#else
#define ON_WINDOWS false
#define EXPORT __attribute__((visibility("default")))
#define USED_BY_ASSEMBLY __attribute__((used, retain))
#endif

#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define COLD __attribute__((cold, noinline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

// Keeps the compiler from moving memory accesses past this point, for the sake of a signal handler in the same thread.
#define SIGNAL_FENCE() __atomic_signal_fence(__ATOMIC_SEQ_CST)

// Built-ins rather than _Atomic, because most shared fields belong to the stored format's plain structs.
// LOAD acquires, STORE releases, and the rest do both. A LOAD can pass the thread's earlier STORE to another field, but
// not its ADD, EXCHANGE or REPLACE: two threads that each set a field and then read the other's must use one of those.
#define LOAD(field) __atomic_load_n(&(field), __ATOMIC_SEQ_CST)
#define STORE(field, value) __atomic_store_n(&(field), value, __ATOMIC_RELEASE)
#define ADD(field, amount) __atomic_add_fetch(&(field), amount, __ATOMIC_SEQ_CST)
#define EXCHANGE(field, value) __atomic_exchange_n(&(field), value, __ATOMIC_SEQ_CST)
// On failure, `expected` receives the current value.
#define REPLACE(field, expected, value)                                                                                \
  __atomic_compare_exchange_n(&(field), &(expected), value, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST)

static inline void raise_to(uint64_t *field, uint64_t value) {
  uint64_t seen = LOAD(*field);
  while (seen < value && !REPLACE(*field, seen, value)) continue;
}

// The top bits of the result are well mixed.
static inline uint64_t scramble(uint64_t key) { return key * 0x9e3779b97f4a7c15u; }
