// frames SCENARIO: calls clFinish from unusual stacks.
#define _GNU_SOURCE
#include "../../../examples/cl-setup.h"
#include <alloca.h>
#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#define NOT_INLINED __attribute__((noinline))
enum { STACK_BYTES = 1 << 16, LARGEST_PAGE = 1 << 16 };

static struct setup setup;
static cl_command_queue queue;
static volatile int interruptions;
// Keeps calls from becoming jumps.
static __thread volatile int kept;

static NOT_INLINED void finish(void) { CHECK(clFinish(queue)); }

// Both need a frame pointer, and together they make gcc describe the frame by expressions.
static NOT_INLINED void realigned(int bytes) {
  _Alignas(128) volatile char fixed[128];
  volatile char *sized = alloca(bytes);
  fixed[0] = sized[0] = 1;
  finish();
  kept = fixed[0] + sized[0];
}

static NOT_INLINED void descend(int depth) {
  volatile unsigned char large[5000];
  large[0] = 1;
  depth ? descend(depth - 1) : realigned(kept + 100);
  kept = large[0];
}

static int compare(const void *a, const void *b) {
  descend(2);
  return *(const int *)a - *(const int *)b;
}

static void *in_thread(void *unused) {
  qsort((int[]){2, 1, 3}, 3, sizeof(int), compare);
  return unused;
}

static void on_signal(int number) {
  finish();
  interruptions += number != 0;
}

static void ordinary(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, in_thread, NULL);
  pthread_join(thread, NULL);
  in_thread(NULL);
  atexit(finish);
}

// A stack with nothing readable on either side.
static stack_t fenced_stack(void) {
  char *range = mmap(NULL, STACK_BYTES + 2 * LARGEST_PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect(range + LARGEST_PAGE, STACK_BYTES, PROT_READ | PROT_WRITE);
  return (stack_t){.ss_sp = range + LARGEST_PAGE, .ss_size = STACK_BYTES};
}

static void signals(void) {
  sigaction(SIGUSR1, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_ONSTACK}, NULL);
  raise(SIGUSR1);
  stack_t stack = fenced_stack();
  sigaltstack(&stack, NULL);
  raise(SIGUSR1);
}

// Stops at any instruction of the C library, prologues and epilogues among them. Nothing here takes a lock.
static void interrupted(void) {
  finish();
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_signal}, NULL);
  while (interruptions < 200) {
    int before = interruptions;
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 200}, NULL);
    for (char text[64]; interruptions == before; kept = (int)strtod(text, NULL))
      snprintf(text, sizeof text, "%g", sin(kept + 1));
  }
}

static void on_fenced_stack(void (*function)(void)) {
  ucontext_t caller, coroutine;
  getcontext(&coroutine);
  coroutine.uc_stack = fenced_stack();
  coroutine.uc_link = &caller;
  makecontext(&coroutine, function, 0);
  swapcontext(&caller, &coroutine);
  munmap(coroutine.uc_stack.ss_sp, STACK_BYTES);
}

static void coroutines(void) {
  for (int turn = 0; turn < 3; turn++) on_fenced_stack(finish);
}

// CALL_ARGUMENT puts nonsense in the frame pointer. `call_code` is the least that calls its argument.
#ifdef __aarch64__
#define SAVE "stp x29, x30, [sp, #-16]!"
#define RETURN_IS_SAVED ".cfi_offset x30, -8"
#define CALL_ARGUMENT "mov x29, #0x1230\n blr x0\n ldp x29, x30, [sp], #16\n ret"
#define FRAME_POINTER "x29"
#define OTHER_REGISTER "x20"
// stp x29, x30, [sp, #-16]!; blr x0; ldp x29, x30, [sp], #16; ret
static const uint32_t call_code[] = {0xa9bf7bfd, 0xd63f0000, 0xa8c17bfd, 0xd65f03c0};
#else
#define SAVE "push %rbp"
#define RETURN_IS_SAVED ""
#define CALL_ARGUMENT "mov $0x1230, %ebp\n call *%rdi\n pop %rbp\n ret"
#define FRAME_POINTER "%rbp"
#define OTHER_REGISTER "%r12"
// push %rax; call *%rdi; pop %rax; ret
static const unsigned char call_code[] = {0x50, 0xff, 0xd7, 0x58, 0xc3};
#endif

// Each calls its argument, and says something else in its unwind table, or has none.
#define CALLER(name, start, table, end)                                                                                \
  void name(void (*)(void));                                                                                           \
  __asm__(".pushsection .text\n.globl " #name "\n.type " #name ", @function\n" #name ":\n" start "\n" SAVE "\n" table  \
          "\n" CALL_ARGUMENT "\n" end "\n.size " #name ", .-" #name "\n.popsection")
#define LIAR(name, table) CALLER(name, ".cfi_startproc\n" RETURN_IS_SAVED, table, ".cfi_endproc")
CALLER(without_table, "", "", "");
LIAR(far_above, ".cfi_def_cfa_offset 0x7ff00000");
LIAR(just_above, ".cfi_def_cfa_offset 0x400");
LIAR(wild_base, ".cfi_def_cfa " FRAME_POINTER ", 16");
LIAR(standing_still, ".cfi_def_cfa_offset 0");
LIAR(other_register, ".cfi_def_cfa " OTHER_REGISTER ", 16");
LIAR(endless, ".cfi_signal_frame\n.cfi_def_cfa_offset 0");

static void odd_tables(void) {
  void (*const callers[])(void (*)(void)) = {without_table,  far_above,      wild_base,
                                             standing_still, other_register, endless};
  for (size_t index = 0; index < sizeof callers / sizeof *callers; index++) callers[index](finish);
}

static void past_the_end(void) {
  just_above(finish);
  kept++;
}

static void lies(void) {
  odd_tables();
  on_fenced_stack(odd_tables);
  on_fenced_stack(past_the_end);
}

static void generated(void) {
  void *page = mmap(NULL, LARGEST_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  memcpy(page, call_code, sizeof call_code);
  mprotect(page, LARGEST_PAGE, PROT_READ | PROT_EXEC);
  ((void (*)(void (*)(void)))page)(finish);
}

static void deep(void) { descend(300); }

static NOT_INLINED void follow(unsigned path, int depth);

static NOT_INLINED void turn_left(unsigned path, int depth) {
  follow(path, depth);
  kept++;
}

// Every path is a stack of its own.
static NOT_INLINED void follow(unsigned path, int depth) {
  depth == 0 ? finish() : path & 1 ? turn_left(path >> 1, depth - 1) : follow(path >> 1, depth - 1);
  kept--;
}

static void countless(void) {
  for (unsigned path = 0; path < 70000; path++) follow(path, 17);
}

static void unnoticed(void) {
  finish();
  dlopen("/no/such/library.so", RTLD_NOW);
  errno = EDOM;
  on_fenced_stack(finish);
  in_thread(NULL);
  if (errno != EDOM || !dlerror()) exit(1);
}

static void *walk_and_load(void *seed) {
  for (unsigned path = 0; path < 500; path++) {
    follow(path * 4 + *(unsigned *)seed, 11);
    // One thread only, as ThreadSanitizer cannot see the linker's own lock.
    if (path % 10 == 0 && *(unsigned *)seed == 1) dlclose(dlopen("libresolv.so.2", RTLD_NOW));
  }
  return NULL;
}

// The children make a call that fails before it reaches the driver, whose locks may be held.
static void contended(void) {
  static unsigned seeds[] = {0, 0, 1, 2};
  pthread_t threads[4];
  for (size_t index = 0; index < 4; index++) pthread_create(&threads[index], NULL, walk_and_load, &seeds[index]);
  for (int child = 0, status; child < 10; child++) {
    if (fork() == 0) _exit(clFinish(NULL) == CL_SUCCESS);
    if (wait(&status) < 0 || status != 0) exit(1);
  }
  for (size_t index = 0; index < 4; index++) pthread_join(threads[index], NULL);
}

static int hold_lock(struct dl_phdr_info *module, size_t size, void *barrier) {
  (void)module, (void)size;
  for (int turn = 0; turn < 2; turn++) pthread_barrier_wait(barrier);
  return 1;
}

static void *list_modules(void *barrier) {
  dl_iterate_phdr(hold_lock, barrier);
  return NULL;
}

// The child inherits the linker's lock from a thread that it does not have.
static NOT_INLINED void linker_locked(void) {
  pthread_t thread;
  pthread_barrier_t barrier;
  pthread_barrier_init(&barrier, NULL, 2);
  pthread_create(&thread, NULL, list_modules, &barrier);
  pthread_barrier_wait(&barrier);
  if (fork() == 0) {
    alarm(20);
    _exit(clFinish(NULL) == CL_SUCCESS);
  }
  wait(NULL);
  pthread_barrier_wait(&barrier);
  pthread_join(thread, NULL);
}

// The library's constructor waits for a thread that makes a call, while dlopen holds its lock.
void *call_from_constructor(void *unused) { return in_thread(unused); }

static void inside_dlopen(void) {
  if (!dlopen(getenv("TEST_LIBRARY"), RTLD_NOW)) exit(1);
}

#define SCENARIO(name)                                                                                                 \
  if (strcmp(argv[1], #name) == 0) name()

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  setup = set_up();
  queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  SCENARIO(ordinary);
  SCENARIO(signals);
  SCENARIO(interrupted);
  SCENARIO(coroutines);
  SCENARIO(lies);
  SCENARIO(generated);
  SCENARIO(deep);
  SCENARIO(countless);
  SCENARIO(unnoticed);
  SCENARIO(contended);
  SCENARIO(linker_locked);
  SCENARIO(inside_dlopen);
  return 0;
}
