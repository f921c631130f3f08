#include "trace-file.h"
#include "../os-files.h"
#include "clock.h"
#include "kernel-filter.h"
#include "pausing.h"
#include "shared-stream.h"
#include "writer.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(struct preamble) == CHUNKS_OFFSET, "stored size");

enum {
  SHARED_CHUNK_BYTES = 65536,
  // Clock samples start close together, for short runs, and end up about a tenth of a second apart.
  // src/capture/control-file.ts relies on the longest gap.
  SHORTEST_SAMPLE_GAP = 1 << 16,
  LONGEST_SAMPLE_GAP = 1 << 28,
};

struct preamble *trace;

static struct {
  char folder[3900];
  // The file that marks the folder as this run's; empty if it has none.
  char owner[64];
  uint64_t max_bytes;
  uint32_t options;
  uint16_t sample_one_in;
  int32_t rank, job_ranks;
  struct schedule schedule;
} settings;

static struct clock_sample first_sample;
static uint64_t first_wall_ns, first_adjusted_ns;
static char path[4096];
static uint64_t next_offset, bytes_beside;
static bool is_sampling;

static const char *const rank_variables[] = {"OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK", "SLURM_PROCID", NULL};
static const char *const job_size_variables[] = {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS", NULL};

// -1 if none of the variables holds a number.
static int32_t first_number(const char *const *variables) {
  for (; *variables; variables++) {
    const char *value = getenv(*variables);
    if (value && *value >= '0' && *value <= '9') return (int32_t)strtol(value, NULL, 10);
  }
  return -1;
}

static uint32_t option(const char *variable, enum capture_flag flag) {
  const char *value = getenv(variable);
  return value && strcmp(value, "1") == 0 ? flag : 0;
}

static uint64_t number(const char *variable, uint64_t otherwise) {
  const char *value = getenv(variable);
  return value ? strtoull(value, NULL, 10) : otherwise;
}

static void start_clock(void) {
  first_sample = clock_take_sample();
  first_adjusted_ns = os_adjusted_ns();
  first_wall_ns = os_wall_ns();
}

static void name_file(char *name, unsigned image) {
  char host[sizeof trace->header.host];
  os_host_name(host, sizeof host);
  snprintf(name, sizeof path, "%s/%s-%u-%u.qst", settings.folder, host, os_pid(), image);
}

// An unended trace of this very process can only have been left by exec.
static void note_exec(void) {
  for (unsigned image = 0;; image++) {
    char earlier_path[sizeof path];
    name_file(earlier_path, image);
    struct header *earlier = os_map_existing(earlier_path, PAGE_BYTES);
    if (!earlier) return;
    if (earlier->end == END_CODE_UNSEEN && earlier->birth == os_birth()) {
      earlier->end_ticks = first_sample.ticks;
      earlier->end = END_CODE_EXEC;
    }
    os_unmap(earlier, PAGE_BYTES);
  }
}

// The child starts a file of its own if it ever makes a call.
static void leave_parents_trace(void) {
  trace = NULL;
  is_sampling = false;
  start_clock();
  writer_reset_after_fork();
}

static void read_settings(void) {
  const char *folder = getenv("QUEUESCOPE_DIR");
  if (!folder || !*folder || os_first_copy()) return;
  clock_uses_cycles = os_trusts_cycle_counter();
  start_clock();
  snprintf(settings.folder, sizeof settings.folder, "%s", folder);
  const char *owner = getenv("QUEUESCOPE_OWNER");
  snprintf(settings.owner, sizeof settings.owner, "%s", owner ? owner : "");
  settings.max_bytes = number("QUEUESCOPE_MAX_BYTES", 4000000000u);
  settings.schedule = (struct schedule){number("QUEUESCOPE_START_PAUSED", 0), number("QUEUESCOPE_DELAY_NS", 0),
                                        number("QUEUESCOPE_DURATION_NS", 0)};
  settings.rank = first_number(rank_variables);
  settings.job_ranks = first_number(job_size_variables);
  settings.options = option("QUEUESCOPE_SUMMARY", CAPTURE_FLAG_SUMMARY) |
                     option("QUEUESCOPE_API_ONLY", CAPTURE_FLAG_API_ONLY) |
                     option("QUEUESCOPE_UNROLL", CAPTURE_FLAG_UNROLL) | option("QUEUESCOPE_ARGS", CAPTURE_FLAG_ARGS) |
                     option("QUEUESCOPE_SAVE_PROGRAMS", CAPTURE_FLAG_SAVE_PROGRAMS) |
                     option("QUEUESCOPE_HASH_TRANSFERS", CAPTURE_FLAG_HASH_TRANSFERS) |
                     (clock_uses_cycles ? CAPTURE_FLAG_CYCLE_COUNTER : 0) | (ON_WINDOWS ? CAPTURE_FLAG_WINDOWS : 0);
  // Totals have no place for a stack.
  if (!(settings.options & CAPTURE_FLAG_SUMMARY)) settings.options |= option("QUEUESCOPE_STACKS", CAPTURE_FLAG_STACKS);
  settings.sample_one_in = (uint16_t)number("QUEUESCOPE_SAMPLE", 0);
  if (settings.sample_one_in > 1) settings.options |= CAPTURE_FLAG_SAMPLE;
  if (kernel_filter_set(getenv("QUEUESCOPE_INCLUDE_KERNELS"), getenv("QUEUESCOPE_EXCLUDE_KERNELS")))
    settings.options |= CAPTURE_FLAG_KERNEL_FILTER;
  note_exec();
  os_in_fork_child(leave_parents_trace);
}

// Other libraries' constructors may make calls before this one runs.
__attribute__((constructor)) static void initialise(void) {
  static int done;
  os_once(&done, read_settings);
}

bool capture_is_wanted(void) {
  initialise();
  return settings.folder[0];
}

uint32_t capture_options(void) { return settings.options; }

const char *trace_folder(void) { return settings.folder; }

const struct schedule *capture_schedule(void) { return &settings.schedule; }

static struct preamble *create_file(void) {
  enum file_creation creation = owns_folder(settings.folder, settings.owner) ? FILE_EXISTS : FILE_REFUSED;
  for (unsigned image = 0; creation == FILE_EXISTS; image++) {
    name_file(path, image);
    creation = os_create_file(path);
  }
  if (creation == FILE_REFUSED) {
    if (!os_note_untraced(settings.folder, settings.owner, os_program_name(), "unable to write to the trace's folder"))
      os_warn("queuescope: this process is not traced, as it cannot create a file in the output folder\n");
    return NULL;
  }
  // If this fails, the empty file tells the report that a process went untraced.
  enum stop_code failure;
  return os_map_range(path, 0, CHUNKS_OFFSET, &failure);
}

static void write_header(struct header *header) {
  *header = (struct header){.version = FORMAT_VERSION,
                            .pid = os_pid(),
                            .rank = settings.rank,
                            .job_ranks = MAX(settings.job_ranks, 0),
                            .options = settings.options,
                            .sample_one_in = settings.sample_one_in,
                            .clock_reads_ticks = clock_time_reads(),
                            .birth = os_birth(),
                            .start_wall_ns = first_wall_ns,
                            .start_monotonic_ns = first_adjusted_ns,
                            .stop = settings.options & CAPTURE_FLAG_SUMMARY ? STOP_CODE_SUMMARY : STOP_CODE_NONE,
                            .file_bytes = CHUNKS_OFFSET};
  os_host_name(header->host, sizeof header->host);
  snprintf(header->program, sizeof header->program, "%s", os_program_name());
  size_t identity_bytes = offsetof(struct header, samples) - offsetof(struct header, pid);
  header->identity_check = check_words(1, (const word *)&header->pid, identity_bytes / sizeof(word));
  header->samples[0] = first_sample;
  header->samples[1] = clock_take_sample();
  header->samples[2] = clock_take_sample();
  memcpy(header->magic, "QSCOPE\r\n", sizeof header->magic);
}

static void note_ordinary_exit(int status, void *unused) {
  // A process that has made no call since a pause began has yet to learn of it. Inside a call, as when exit is called
  // from a signal handler, the lock may be held.
  if (LOAD(trace) && (!writer.open_key || writer.open_key == KEY_NEW_THREAD)) pausing_look(clock_ticks());
  trace_note_exit(status, unused);
}

bool trace_open(void) {
  if (LOAD(trace)) return true;
  if (!capture_is_wanted()) return false;
  static uint32_t tried_by_pid;
  os_lock();
  bool first_in_family = !tried_by_pid;
  struct preamble *created = tried_by_pid == os_pid() ? NULL : create_file();
  tried_by_pid = os_pid();
  if (created) {
    write_header(&created->header);
    next_offset = CHUNKS_OFFSET;
    shared_stream_start(created);
    pausing_start(created);
    STORE(trace, created);
  }
  os_unlock();
  if (first_in_family) os_at_exit(note_ordinary_exit);
  if (created) kernel_filter_describe();
  return LOAD(trace);
}

static void stop_timeline(struct header *header, enum stop_code reason) {
  uint32_t running = STOP_CODE_NONE;
  if (REPLACE(header->stop, running, reason)) STORE(header->stop_ticks, clock_ticks());
}

void trace_drop_chunk(struct chunk *chunk) {
  // Forgotten first: a signal handler that runs right after the unmapping may make calls.
  struct chunk dropped = *chunk;
  *chunk = (struct chunk){0};
  if (dropped.start) os_unmap(dropped.start, dropped.bytes);
}

// Takes up to `*bytes` of the file, and at least `needed`; returns 0 when that would pass `ceiling`.
static uint64_t claim_range(uint64_t *bytes, uint64_t needed, uint64_t ceiling) {
  uint64_t offset = LOAD(next_offset), wanted = *bytes;
  do {
    if (offset + needed > ceiling) return 0;
    // A chunk of the largest size ends on a multiple of it, so that the next can be one huge page.
    *bytes = wanted == MAX_CHUNK_BYTES ? MAX(wanted - offset % wanted, needed) : wanted;
    *bytes = MIN(*bytes, (ceiling - offset) / PAGE_BYTES * PAGE_BYTES);
  } while (!REPLACE(next_offset, offset, offset + *bytes));
  return offset;
}

bool trace_grow(struct header *header, struct chunk *chunk, size_t words, uint32_t tid) {
  uint64_t needed = (sizeof(struct chunk_record) + words * sizeof(word) + PAGE_BYTES - 1) / PAGE_BYTES * PAGE_BYTES;
  uint64_t usual = tid ? MIN(MAX(chunk->bytes * 2, FIRST_CHUNK_BYTES), MAX_CHUNK_BYTES) : SHARED_CHUNK_BYTES;
  // The last of a full disk may still hold a page of names.
  uint64_t bytes = LOAD(header->stop) == STOP_CODE_DISK_FULL ? needed : MAX(needed, usual);
  if (tid && LOAD(header->stop)) {
    trace_drop_chunk(chunk);
    return false;
  }
  uint64_t allowed = settings.max_bytes - LOAD(bytes_beside);
  // Names of kernels that first run after the timeline has stopped still need room.
  uint64_t ceiling = MIN(allowed, os_file_size_limit());
  uint64_t kept_for_names = tid ? MIN(ceiling / 8, MAX_CHUNK_BYTES) : 0;
  bool fills_disk = tid && os_would_fill_disk(path, bytes);
  uint64_t offset = fills_disk ? 0 : claim_range(&bytes, needed, ceiling - kept_for_names);
  enum stop_code failure = fills_disk || ceiling < allowed ? STOP_CODE_DISK_FULL : STOP_CODE_MAX_SIZE;
  trace_drop_chunk(chunk);
  struct chunk_record *first = offset ? os_map_range(path, offset, bytes, &failure) : NULL;
  if (!first) {
    stop_timeline(header, failure);
    return false;
  }
  if (tid) os_prefault(first, bytes);
  *first = (struct chunk_record){.magic = CHUNK_MAGIC, .bytes = (uint32_t)bytes, .tid = tid, .ticks = clock_ticks()};
  record_seal(first, RECORD_TYPE_CHUNK, WORDS_OF(*first), WORDS_OF(*first));
  raise_to(&header->file_bytes, offset + bytes);
  *chunk = (struct chunk){(word *)(first + 1), (word *)first + bytes / sizeof(word), first, (uint32_t)bytes};
  return true;
}

bool trace_take_room(uint64_t bytes) {
  uint64_t taken = LOAD(bytes_beside);
  // An eighth stays free for names.
  do {
    if (LOAD(next_offset) + taken + bytes > settings.max_bytes - settings.max_bytes / 8) return false;
  } while (!REPLACE(bytes_beside, taken, taken + bytes));
  return true;
}

// The two later samples take turns, so that one is whole whenever the process dies.
static void store_sample(void) {
  if (EXCHANGE(is_sampling, true)) return;
  struct clock_sample *samples = trace->header.samples;
  samples[samples[1].ticks < samples[2].ticks ? 1 : 2] = clock_take_sample();
  STORE(is_sampling, false);
}

uint64_t trace_refresh_clock(uint64_t now) {
  store_sample();
  return now + MIN(MAX(now - first_sample.ticks, SHORTEST_SAMPLE_GAP), LONGEST_SAMPLE_GAP);
}

void trace_note_exit(int status, void *unused) {
  (void)unused;
  struct preamble *open = LOAD(trace);
  if (!open || open->header.pid != os_pid()) return;
  store_sample();
  STORE(open->header.exit_code, ON_WINDOWS ? status : status & 0xff);
  STORE(open->header.end_ticks, clock_ticks());
  STORE(open->header.end, END_CODE_EXIT);
}
