#define _GNU_SOURCE
#include "../core/os.h"
#include "load.h"
#include "proc-linux.h"

#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Samples are a tenth of the run so far apart, within these bounds, and take at most 1/200 of one processor.
enum { SHORTEST_GAP_NS = 20000000, LONGEST_GAP_NS = 250000000, GAP_PER_COST = 200 };
// A file is written at its process's end, and this often for those who read it meanwhile.
enum { STORING_GAP_NS = 2000000000 };

// The processes or threads of a folder in /proc, sorted by id.
struct listing {
  struct task {
    long id;
    uint64_t waiting_ns;
    // NULL for a thread, and for a process that is not of the run.
    struct watch *watch;
  } * tasks;
  size_t count;
};

struct watch {
  uint64_t birth;
  // The files with its pid that have been seen, and one more than the number of its own; 0 while it has none.
  unsigned files, own_file;
  struct listing threads;
  // At the latest sample. The time is 0 before the first. `used_ns` takes in the children that it has waited for.
  uint64_t sampled_ns, used_ns, throttled_ns;
  uint64_t stored_ns;
  // Both of its terms are counted in steps, so it can dip below zero.
  int64_t others_ns;
  struct load load;
};

static const char *folder;
static struct listing processes;
static uint64_t start_ns, due_ns;
static uint64_t busy_ns[CPU_SETSIZE], earlier_busy_ns[CPU_SETSIZE];

static int by_id(const void *one, const void *other) {
  return (int)(((const struct task *)one)->id - ((const struct task *)other)->id);
}

static struct task *find(struct listing listing, const struct task *task) {
  return listing.count ? bsearch(task, listing.tasks, listing.count, sizeof *task, by_id) : NULL;
}

static struct listing list(const char *path) {
  struct listing listing = {0};
  DIR *entries = opendir(path);
  for (struct dirent *entry; entries && (entry = readdir(entries));) {
    long id = strtol(entry->d_name, NULL, 10);
    struct task *grown = id > 0 ? reallocarray(listing.tasks, (listing.count | 255) + 1, sizeof *grown) : NULL;
    if (grown) (listing.tasks = grown)[listing.count++] = (struct task){id};
  }
  if (entries) closedir(entries);
  if (listing.count) qsort(listing.tasks, listing.count, sizeof *listing.tasks, by_id);
  return listing;
}

static bool is_descendant(long pid) {
  while (pid > 1 && pid != getpid()) pid = (long)status_field(pid, PARENT);
  return pid == getpid();
}

// Negative unless the file has a header, whose birth is then given.
static int open_trace(long pid, unsigned number, uint64_t *birth) {
  struct header header;
  char path[4096];
  os_host_name(header.host, sizeof header.host);
  snprintf(path, sizeof path, "%s/%s-%ld-%u.qst", folder, header.host, pid, number);
  int file = open(path, O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
  if (file >= 0 && pread(file, &header, sizeof header, 0) == sizeof header && header.magic[0]) {
    *birth = header.birth;
    return file;
  }
  if (file >= 0) close(file);
  return -1;
}

static void store(long pid, struct watch *watch) {
  uint64_t birth;
  int file = watch->load.watched_ns ? open_trace(pid, watch->own_file - 1, &birth) : -1;
  watch->stored_ns = watch->sampled_ns;
  if (file < 0) return;
  watch->load.others_ns = MAX(watch->others_ns, 0);
  if (birth == watch->birth) (void)!pwrite(file, &watch->load, sizeof watch->load, offsetof(struct header, load));
  close(file);
}

// A process has no file until its first call, and gets another after an exec.
static void find_new_files(long pid, struct watch *watch) {
  uint64_t birth;
  for (int file; (file = open_trace(pid, watch->files, &birth)) >= 0; close(file)) {
    watch->files++;
    if (birth != watch->birth) continue;
    store(pid, watch);
    *watch = (struct watch){birth, watch->files, watch->files, watch->threads};
  }
}

// Returns how long they have waited since the last sample. What a thread waited before it ended stays counted.
static uint64_t sample_threads(long pid, struct watch *watch, cpu_set_t *usable) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%ld/task", pid);
  struct listing threads = list(path);
  uint64_t waited_ns = 0;
  for (struct task *thread = threads.tasks; thread < threads.tasks + threads.count; thread++) {
    const struct task *earlier = find(watch->threads, thread);
    uint64_t before_ns = earlier ? earlier->waiting_ns : 0, now_ns = thread_waiting_ns(pid, thread->id);
    thread->waiting_ns = MAX(now_ns, before_ns);
    waited_ns += thread->waiting_ns - before_ns;
    cpu_set_t own;
    if (sched_getaffinity((pid_t)thread->id, sizeof own, &own) == 0) CPU_OR(usable, usable, &own);
  }
  free(watch->threads.tasks);
  watch->threads = threads;
  return waited_ns;
}

static void sample_process(long pid, struct watch *watch, uint64_t now_ns) {
  cpu_set_t usable = {0};
  uint64_t waited_ns = sample_threads(pid, watch, &usable), throttled = throttled_ns(pid), times[4];
  status_fields(pid, USER_TIME, COUNT_OF(times), times);
  uint64_t used_ns = status_ticks_in_ns(times[0] + times[1] + times[2] + times[3]);
  // It has just gone.
  if (used_ns < watch->used_ns || !CPU_COUNT(&usable)) return;
  if (watch->sampled_ns) {
    watch->load.watched_ns += now_ns - watch->sampled_ns;
    watch->load.waiting_ns += waited_ns;
    watch->load.throttled_ns += MAX(throttled, watch->throttled_ns) - watch->throttled_ns;
    watch->load.processor_ns = status_ticks_in_ns(times[0] + times[1]);
    watch->others_ns -= (int64_t)(used_ns - watch->used_ns);
    for (size_t processor = 0; processor < CPU_SETSIZE; processor++) {
      if (!CPU_ISSET(processor, &usable)) continue;
      watch->others_ns += (int64_t)(busy_ns[processor] - earlier_busy_ns[processor]);
      watch->load.processors |= UINT64_C(1) << processor % 64;
    }
  }
  watch->sampled_ns = now_ns;
  watch->used_ns = used_ns;
  watch->throttled_ns = throttled;
  if (now_ns - watch->stored_ns > STORING_GAP_NS) store(pid, watch);
}

// Those that are not in `present` have ended.
static void replace_processes(struct listing present) {
  for (struct task *process = processes.tasks; process < processes.tasks + processes.count; process++) {
    if (!process->watch || find(present, process)) continue;
    store(process->id, process->watch);
    free(process->watch->threads.tasks);
    free(process->watch);
  }
  free(processes.tasks);
  processes = present;
}

static void sample_all(uint64_t now_ns) {
  struct listing present = list("/proc");
  __builtin_memcpy(earlier_busy_ns, busy_ns, sizeof busy_ns);
  read_busy_ns(busy_ns, COUNT_OF(busy_ns));
  for (struct task *process = present.tasks; process < present.tasks + present.count; process++) {
    const struct task *earlier = find(processes, process);
    if (earlier)
      process->watch = earlier->watch;
    else if (is_descendant(process->id) && (process->watch = calloc(1, sizeof *process->watch)))
      process->watch->birth = status_field(process->id, START_TIME);
    if (process->watch) find_new_files(process->id, process->watch);
    if (process->watch && process->watch->own_file) sample_process(process->id, process->watch, now_ns);
  }
  replace_processes(present);
}

void load_begin(const char *trace_folder) {
  folder = trace_folder;
  processes = list("/proc");
  start_ns = os_monotonic_ns();
  due_ns = start_ns + SHORTEST_GAP_NS;
}

int load_sample(void) {
  uint64_t now_ns = os_monotonic_ns();
  if (now_ns >= due_ns) {
    uint64_t before_ns = os_thread_processor_ns();
    sample_all(now_ns);
    uint64_t usual_ns = MIN(MAX((now_ns - start_ns) / 10, SHORTEST_GAP_NS), LONGEST_GAP_NS);
    uint64_t affordable_ns = (os_thread_processor_ns() - before_ns) * GAP_PER_COST;
    due_ns = now_ns + MAX(usual_ns, affordable_ns);
  }
  return (int)((due_ns - now_ns) / 1000000) + 1;
}

void load_end(void) { replace_processes((struct listing){0}); }
