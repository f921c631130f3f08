#define _GNU_SOURCE
#include "../os.h"
#include "../processor.h"
#include "unnoticed.h"
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

#ifndef MADV_POPULATE_WRITE
#define MADV_POPULATE_WRITE 23
#endif

static uint64_t read_clock(clockid_t clock) {
  struct timespec now = {0};
  clock_gettime(clock, &now);
  return (uint64_t)now.tv_sec * 1000000000u + (uint64_t)now.tv_nsec;
}

uint64_t os_monotonic_ns(void) { return read_clock(CLOCK_MONOTONIC_RAW); }
uint64_t os_adjusted_ns(void) { return read_clock(CLOCK_MONOTONIC); }
uint64_t os_wall_ns(void) { return read_clock(CLOCK_REALTIME); }

// These clocks take a system call, which a sandbox may refuse.
static uint64_t read_processor_clock(clockid_t clock) {
  int error = errno;
  uint64_t ns = read_clock(clock);
  errno = error;
  return ns;
}

uint64_t os_thread_processor_ns(void) { return read_processor_clock(CLOCK_THREAD_CPUTIME_ID); }
uint64_t os_processor_ns(void) { return read_processor_clock(CLOCK_PROCESS_CPUTIME_ID); }

static void read_small_file(const char *path, char *text, size_t capacity) {
  UNNOTICED;
  int file = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t bytes = file < 0 ? 0 : read(file, text, capacity - 1);
  text[MAX(bytes, 0)] = '\0';
  if (file >= 0) close(file);
}

bool os_trusts_cycle_counter(void) {
  if (!processor_has_constant_counter()) return false;
  // The kernel takes the counter off this list when it finds that cores disagree. Some sandboxes have no list.
  char sources[256];
  read_small_file("/sys/devices/system/clocksource/clocksource0/available_clocksource", sources, sizeof sources);
  return !sources[0] || strstr(sources, PROCESSOR_CLOCK_SOURCE);
}

uint32_t os_pid(void) { return (uint32_t)getpid(); }
uint32_t os_tid(void) { return (uint32_t)syscall(SYS_gettid); }

uint64_t os_birth(void) {
  UNNOTICED;
  char status[1024];
  read_small_file("/proc/self/stat", status, sizeof status);
  // The start time is the twentieth field after the name, which may itself hold spaces.
  const char *field = strrchr(status, ')');
  for (int skipped = 0; field && skipped < 20; skipped++) field = strchr(field + 1, ' ');
  return field ? strtoull(field, NULL, 10) : 0;
}

void os_host_name(char *name, size_t capacity) {
  UNNOTICED;
  memset(name, 0, capacity);
  gethostname(name, capacity - 1);
  static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
  for (; *name; name++)
    if (!strchr(allowed, *name)) *name = '_';
}

const char *os_program_name(void) { return program_invocation_short_name; }

void os_warn(const char *message) {
  UNNOTICED;
  (void)!write(STDERR_FILENO, message, strlen(message));
}

void os_yield(void) { sched_yield(); }

bool os_glob_matches(const char *pattern, const char *text) {
  UNNOTICED;
  return fnmatch(pattern, text, 0) == 0;
}

enum file_creation os_create_file(const char *path) {
  UNNOTICED;
  int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (file < 0) return errno == EEXIST ? FILE_EXISTS : FILE_REFUSED;
  close(file);
  return FILE_CREATED;
}

uint64_t os_file_size_limit(void) {
  UNNOTICED;
  struct rlimit limit;
  return getrlimit(RLIMIT_FSIZE, &limit) == 0 ? limit.rlim_cur : UINT64_MAX;
}

bool os_would_fill_disk(const char *path, uint64_t bytes) {
  enum { MOST_LEFT_BYTES = 32 << 20 };
  UNNOTICED;
  struct statvfs disk;
  // Some file systems state no size.
  if (statvfs(path, &disk) != 0 || !disk.f_blocks) return false;
  return disk.f_bavail * disk.f_frsize < bytes + MIN(disk.f_blocks * disk.f_frsize / 16, MOST_LEFT_BYTES);
}

size_t os_page_bytes(void) { return (size_t)getpagesize(); }

// After mlockall, a new mapping would use up some of what the program may lock.
static void *map_unlocked(int kind, int file, uint64_t offset, size_t bytes) {
  void *range = mmap(NULL, bytes, PROT_READ | PROT_WRITE, kind, file, (off_t)offset);
  if (range == MAP_FAILED) return NULL;
  munlock(range, bytes);
  return range;
}

static void *map_shared(int file, uint64_t offset, size_t bytes) {
  return map_unlocked(MAP_SHARED, file, offset, bytes);
}

void __lsan_register_root_region(const void *range, size_t bytes) __attribute__((weak));

void *os_map_zeros(size_t bytes) {
  UNNOTICED;
  void *range = map_unlocked(MAP_PRIVATE | MAP_ANONYMOUS, -1, 0, bytes);
  // LeakSanitizer does not search mappings, and would blame the program for what only our tables point to.
  if (range && __lsan_register_root_region) __lsan_register_root_region(range, bytes);
  return range;
}

void os_unmap_zeros(void *range, size_t bytes) { munmap(range, bytes); }

// Writing brings a range into the page cache in large pages, at a third of the cost of faulting it in.
static void write_zeros(int file, uint64_t offset, size_t bytes) {
  enum { PIECE_BYTES = 1 << 16 };
  static void *zeros;
  struct iovec pieces[MAX_CHUNK_BYTES / PIECE_BYTES];
  size_t count = 0;
  for (size_t done = 0; done < MIN(bytes, MAX_CHUNK_BYTES); done += PIECE_BYTES)
    pieces[count++] = (struct iovec){lazy_zeros(&zeros, PIECE_BYTES), MIN(bytes - done, PIECE_BYTES)};
  (void)!pwritev(file, pieces, (int)count, (off_t)offset);
}

// No descriptor stays open: programs close, count and inherit descriptors.
void *os_map_range(const char *path, uint64_t offset, size_t bytes, enum stop_code *failure) {
  UNNOTICED;
  *failure = STOP_CODE_DISK_FULL;
  if (offset + bytes > os_file_size_limit()) return NULL;
  *failure = STOP_CODE_FILE_ERROR;
  int file = open(path, O_RDWR | O_CLOEXEC);
  if (file < 0) return NULL;
  int error;
  do error = posix_fallocate(file, (off_t)offset, (off_t)bytes);
  while (error == EINTR);
  if (error == ENOSPC || error == EDQUOT || error == EFBIG) *failure = STOP_CODE_DISK_FULL;
  if (!error && bytes > MAX_CHUNK_BYTES / 4) write_zeros(file, offset, bytes);
  void *range = error ? NULL : map_shared(file, offset, bytes);
  close(file);
  return range;
}

void *os_map_existing(const char *path, size_t bytes) {
  UNNOTICED;
  int file = open(path, O_RDWR | O_CLOEXEC);
  if (file < 0) return NULL;
  void *range = lseek(file, 0, SEEK_END) < (off_t)bytes ? NULL : map_shared(file, 0, bytes);
  close(file);
  return range;
}

void os_prefault(void *range, size_t bytes) {
  UNNOTICED;
  madvise(range, bytes, MADV_POPULATE_WRITE);
}

void os_give_back_pages(void *range, size_t bytes) {
  UNNOTICED;
  madvise(range, bytes, MADV_DONTNEED);
}

void os_unmap(void *range, size_t bytes) { munmap(range, bytes); }

static pthread_mutex_t rare_work = PTHREAD_MUTEX_INITIALIZER;
static pthread_key_t thread_exit_key;

static void lock_for_fork(void) { pthread_mutex_lock(&rare_work); }
static void guard_forks(void) { pthread_atfork(lock_for_fork, os_unlock, os_unlock); }

void os_lock(void) {
  static int guarded;
  os_once(&guarded, guard_forks);
  pthread_mutex_lock(&rare_work);
}

void os_unlock(void) { pthread_mutex_unlock(&rare_work); }

void os_once(int *done, void (*work)(void)) {
  UNNOTICED;
  pthread_once(done, work);
}

void os_in_fork_child(void (*handler)(void)) { pthread_atfork(NULL, NULL, handler); }

void os_at_thread_exit(void (*handler)(void *)) {
  UNNOTICED;
  static bool has_key;
  os_lock();
  if (!has_key) has_key = pthread_key_create(&thread_exit_key, handler) == 0;
  if (has_key) pthread_setspecific(thread_exit_key, &has_key);
  os_unlock();
}
