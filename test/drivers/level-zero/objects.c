// Settings, the driver's one lock, the life of handles, and the answer to misuse.
#include "driver.h"
#include <pthread.h>
#include <stdio.h>
#include <time.h>

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static Object *destroyed[KINDS];
static uint64_t created[KINDS];

uint64_t setting(const char *name, uint64_t otherwise) {
  const char *text = getenv(name);
  if (!text) return otherwise;
  char *end;
  uint64_t value = strtoull(text, &end, 0);
  if (end == text || *end) {
    fprintf(stderr, "ze-test-driver: %s is not a whole number: '%s'\n", name, text);
    abort();
  }
  return value;
}

ze_result_t misuse(const char *function, const char *reason) {
  fprintf(stderr, "ze-test-driver: %s: %s\n", function, reason);
  if (!setting("ZE_TEST_SURVIVE_MISUSE", 0)) abort();
  return ZE_RESULT_ERROR_INVALID_ARGUMENT;
}

void *allocate(size_t bytes) {
  void *memory = calloc(1, bytes ? bytes : 1);
  if (!memory) abort();
  return memory;
}

void *object_create(Kind kind, size_t bytes, void *context) {
  Object *object = destroyed[kind];
  if (object && setting("ZE_TEST_REUSE_ADDRESSES", 0)) {
    destroyed[kind] = object->next_free;
    memset(object, 0, bytes);
  } else {
    object = allocate(bytes);
  }
  *object = (Object){.kind = kind, .serial = ++created[kind], .context = context};
  return object;
}

// Objects are never freed, so that a stale handle can always be recognised.
void object_destroy(Object *object) {
  object->serial = 0;
  object->next_free = destroyed[object->kind];
  destroyed[object->kind] = object;
}

bool object_is(const void *handle, Kind kind) {
  const Object *object = handle;
  return object && object->kind == kind && object->serial;
}

Reference reference_to(void *object) { return (Reference){object, object ? ((Object *)object)->serial : 0}; }

int lock(void) { return pthread_mutex_lock(&mutex); }

void unlock(const int *unused) { pthread_mutex_unlock(&mutex); }

void announce_change(void) { pthread_cond_broadcast(&changed); }

// Deadlines use the wall clock, which host-clock.c leaves alone. 0 has passed and UINT64_MAX never comes.
uint64_t deadline_after(uint64_t timeout_ns) {
  if (!timeout_ns) return 0;
  if (timeout_ns > INT64_MAX) return UINT64_MAX;
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return now.tv_sec * 1000000000ull + now.tv_nsec + timeout_ns;
}

bool await_change(uint64_t deadline) {
  if (!deadline) return false;
  if (deadline == UINT64_MAX) return !pthread_cond_wait(&changed, &mutex);
  struct timespec until = {(time_t)(deadline / 1000000000), (long)(deadline % 1000000000)};
  return !pthread_cond_timedwait(&changed, &mutex, &until);
}
