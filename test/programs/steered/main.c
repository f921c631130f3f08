// Does what its arguments say, each a word or word=text. `step` prints a line and waits for one, so that a test can
// act.
#define _GNU_SOURCE
#include "../../../include/queuescope.h"
#include "steered.h"
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static char **run_words(char **words);

static void *kernel_named(const char *name) {
  static struct {
    const char *name;
    void *kernel;
  } kernels[32];
  size_t index = 0;
  while (kernels[index].name && strcmp(kernels[index].name, name) != 0) index++;
  if (!kernels[index].name) kernels[index].kernel = new_api_kernel(kernels[index].name = name);
  return kernels[index].kernel;
}

static void step(void) {
  puts("ready");
  fflush(stdout);
  if (getchar() == EOF) exit(3);
}

static double now_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void call_for(double ms) {
  double until = now_ms() + ms;
  do {
    plain_call();
    usleep(200);
  } while (now_ms() < until);
}

static pthread_t caller;
static int is_calling;

// Keeps calling in a thread of its own, on the short path, until the words are done.
static void *keep_calling(void *unused) {
  while (__atomic_load_n(&is_calling, __ATOMIC_RELAXED)) call_for(1);
  return unused;
}

static void *run_in_thread(void *words) { return run_words(words); }

static char **skip_block(char **words) {
  for (int depth = 1; *words && depth; words++)
    depth += (*words)[strlen(*words) - 1] == '{' ? 1 : strcmp(*words, "}") == 0 ? -1 : 0;
  return words;
}

static void run_block(const char *kind, char **words) {
  pthread_t thread;
  if (strcmp(kind, "thread{") == 0) {
    if (pthread_create(&thread, NULL, run_in_thread, words) == 0) pthread_join(thread, NULL);
  } else if (strcmp(kind, "fork{") != 0) {
    for (long turns = strtol(kind, NULL, 10); turns > 0; turns--) run_words(words);
  } else if (fork() == 0) {
    run_words(words);
    _exit(0);
  } else {
    wait(NULL);
  }
}

static void push_numbered(void) {
  static int number;
  char name[32];
  snprintf(name, sizeof name, "turn %d", number++);
  queuescope_push(name);
  memset(name, 'x', sizeof name - 1);
}

// Up to the "}" that ends the block: `thread{`, `fork{`, or a number of turns, as in `10{`.
static char **run_words(char **words) {
  while (*words && strcmp(*words, "}") != 0) {
    const char *word = *words++, *equals = strchr(word, '='), *text = equals ? equals + 1 : NULL;
#define IS(verb) (strcspn(word, "=") == strlen(verb) && strncmp(word, verb, strlen(verb)) == 0)
    if (word[strlen(word) - 1] == '{') {
      run_block(word, words);
      words = skip_block(words);
    }
    if (IS("start")) start_api();
    if (IS("push")) queuescope_push(text);
    if (IS("push-numbered")) push_numbered();
    if (IS("pop")) queuescope_pop();
    if (IS("mark")) queuescope_mark(text);
    if (IS("pause")) queuescope_pause();
    if (IS("resume")) queuescope_resume();
    if (IS("create") && text) kernel_named(text);
    if (IS("launch") && text) launch_kernel(kernel_named(text));
    if (IS("held") && text) launch_held(kernel_named(text));
    if (IS("poll") && text) launch_and_poll(kernel_named(text));
    if (IS("build") && text) build_replay(kernel_named(text));
    if (IS("replay")) replay();
    if (IS("release")) release();
    if (IS("wait")) wait_for_all();
    if (IS("call")) plain_call();
    if (IS("call-for") && text) call_for(strtod(text, NULL));
    if (IS("keep-calling") && !is_calling++) pthread_create(&caller, NULL, keep_calling, NULL);
    if (IS("step")) step();
    if (IS("kill")) raise(SIGKILL);
  }
  return words;
}

int main(int argc, char **argv) {
  (void)argc;
  run_words(argv + 1);
  if (__atomic_exchange_n(&is_calling, 0, __ATOMIC_RELAXED)) pthread_join(caller, NULL);
}
