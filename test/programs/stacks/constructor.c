// A library for frames.c.
#include <pthread.h>

void *call_from_constructor(void *unused);

__attribute__((constructor)) static void wait_for_thread(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, call_from_constructor, NULL);
  pthread_join(thread, NULL);
}
