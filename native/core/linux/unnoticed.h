#pragma once
#include <errno.h>
#include <pthread.h>

struct program_state {
  int error;
  int cancellation;
};

static inline struct program_state save_state(void) {
  struct program_state state = {.error = errno};
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &state.cancellation);
  return state;
}

static inline void restore_state(const struct program_state *state) {
  pthread_setcancelstate(state->cancellation, NULL);
  errno = state->error;
}

// Until the function returns, it can neither be cancelled nor leave errno changed.
#define UNNOTICED __attribute__((cleanup(restore_state), unused)) const struct program_state state = save_state()
