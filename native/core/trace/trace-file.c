#include "trace-file.h"
#include "../os-files.h"
#include "clock.h"
#include <stdio.h>
#include <string.h>

_Static_assert(sizeof(struct preamble) == CHUNKS_OFFSET, "stored size");

enum {
  SHARED_CHUNK_BYTES = 65536,
  // Clock samples start close together, for short runs, and end up about a tenth of a second apart.
  // src/capture/control-file.ts relies on the longest gap.
  SHORTEST_SAMPLE_GAP = 1 << 16,
  LONGEST_SAMPLE_GAP = 1 << 28,
  // The kernel visits every thread to tell the process's processor time.
  PROCESSOR_TIME_GAP_NS = 10000000,
};

struct preamble *trace;

static struct clock_sample first_sample;
static uint64_t first_wall_ns, first_adjusted_ns, first_processor_ns, processor_read_ns;
static char path[4096];
static uint64_t next_offset, bytes_beside;
static bool is_sampling;

void trace_begin(void) {
  trace = NULL;
  is_sampling = false;
  first_sample = clock_take_sample();
  first_adjusted_ns = os_adjusted_ns();
  first_wall_ns = os_wall_ns();
  first_processor_ns = os_processor_ns();
}

static void name_file(char *name, unsigned image) {
  char host[sizeof trace->header.host];
  os_host_name(host, sizeof host);
  snprintf(name, sizeof path, "%s/%s-%u-%u.qst", capture_settings.folder, host, os_pid(), image);
}

// An unended trace of this very process can only have been left by exec.
void trace_note_exec(void) {
  for (unsigned image = 0;; image++) {
    char earlier_path[sizeof path];
    name_file(earlier_path, image);
    struct header *earlier = os_map_existing(earlier_path, PAGE_BYTES);
    if (!earlier) return;
    if (earlier->end == END_CODE_UNSEEN && earlier->birth == os_birth()) {
      earlier->end_ticks = first_sample.ticks;
      STORE(earlier->end, END_CODE_EXEC);
    }
    os_unmap(earlier, PAGE_BYTES);
  }
}

static struct preamble *create_file(void) {
  enum file_creation creation =
      owns_folder(capture_settings.folder, capture_settings.owner) ? FILE_EXISTS : FILE_REFUSED;
  for (unsigned image = 0; creation == FILE_EXISTS; image++) {
    name_file(path, image);
    creation = os_create_file(path);
  }
  if (creation == FILE_REFUSED) {
    if (!os_note_untraced(capture_settings.folder, capture_settings.owner, os_program_name(),
                          "unable to write to the trace's folder"))
      os_warn("queuescope: this process is not traced, as it cannot create a file in the output folder\n");
    return NULL;
  }
  // If this fails, the empty file tells the report that a process went untraced.
  enum stop_code failure;
  return os_map_range(path, 0, CHUNKS_OFFSET, &failure);
}

static void write_header(struct header *header) {
  *header =
      (struct header){.version = FORMAT_VERSION,
                      .pid = os_pid(),
                      .rank = capture_settings.rank,
                      .job_ranks = MAX(capture_settings.job_ranks, 0),
                      .options = capture_settings.options,
                      .sample_one_in = capture_settings.sample_one_in,
                      .clock_reads_ticks = clock_time_reads(),
                      .birth = os_birth(),
                      .processor_ns_at_origin = first_processor_ns,
                      .start_wall_ns = first_wall_ns,
                      .start_monotonic_ns = first_adjusted_ns,
                      .stop = capture_settings.options & CAPTURE_FLAG_SUMMARY ? STOP_CODE_SUMMARY : STOP_CODE_NONE,
                      .file_bytes = CHUNKS_OFFSET};
  os_host_name(header->host, sizeof header->host);
  snprintf(header->program, sizeof header->program, "%s", os_program_name());
  size_t identity_bytes = offsetof(struct header, samples) - offsetof(struct header, pid);
  header->identity_check = check_words(1, (const word *)&header->pid, identity_bytes / sizeof(word));
  header->samples[0] = first_sample;
  header->samples[1] = clock_take_sample();
  header->samples[2] = clock_take_sample();
  // Released last and in one piece, as the launcher and readers take it to mean that the header is whole.
  uint64_t __attribute__((may_alias)) magic, *place = (void *)header->magic;
  memcpy(&magic, "QSCOPE\r\n", sizeof magic);
  STORE(*place, magic);
}

struct preamble *trace_create(void) {
  struct preamble *created = create_file();
  if (created) write_header(&created->header);
  next_offset = CHUNKS_OFFSET;
  return created;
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
    *bytes = MIN(*bytes, (ceiling - offset) & -os_page_bytes());
  } while (!REPLACE(next_offset, offset, offset + *bytes));
  return offset;
}

bool trace_grow(struct header *header, struct chunk *chunk, size_t words, uint32_t tid) {
  // Chunks are whole pages, of up to 64 KiB. In a shared page, a store could fault on a part that is not yet reserved.
  uint64_t needed = (sizeof(struct chunk_record) + words * sizeof(word) + os_page_bytes() - 1) & -os_page_bytes();
  uint64_t usual = tid ? MIN(MAX(chunk->bytes * 2, FIRST_CHUNK_BYTES), MAX_CHUNK_BYTES) : SHARED_CHUNK_BYTES;
  // The last of a full disk may still hold a page of names.
  uint64_t bytes = LOAD(header->stop) == STOP_CODE_DISK_FULL ? needed : MAX(needed, usual);
  if (tid && LOAD(header->stop)) {
    trace_drop_chunk(chunk);
    return false;
  }
  uint64_t allowed = capture_settings.max_bytes - LOAD(bytes_beside);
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
    if (LOAD(next_offset) + taken + bytes > capture_settings.max_bytes - capture_settings.max_bytes / 8) return false;
  } while (!REPLACE(bytes_beside, taken, taken + bytes));
  return true;
}

// The two later samples take turns, so that one is whole whenever the process dies. A reader knows a torn one by
// its check. `is_sampling` is their lock.
static void store_sample(void) {
  if (EXCHANGE(is_sampling, true)) return;
  struct clock_sample *samples = trace->header.samples;
  struct clock_sample now = samples[samples[1].ticks < samples[2].ticks ? 1 : 2] = clock_take_sample();
  if (now.ns - processor_read_ns >= PROCESSOR_TIME_GAP_NS) {
    processor_read_ns = now.ns;
    STORE(trace->header.processor_ns, os_processor_ns());
  }
  STORE(is_sampling, false);
}

uint64_t trace_refresh_clock(uint64_t now) {
  store_sample();
  return now + MIN(MAX(now - first_sample.ticks, SHORTEST_SAMPLE_GAP), LONGEST_SAMPLE_GAP);
}

uint64_t trace_ticks_in(uint64_t ns) {
  struct clock_sample now = clock_take_sample();
  return (uint64_t)((double)ns * (double)(now.ticks - first_sample.ticks) / (double)MAX(now.ns - first_sample.ns, 1));
}

void trace_note_exit(int status, void *unused) {
  (void)unused;
  struct preamble *open = LOAD(trace);
  if (!open || open->header.pid != os_pid()) return;
  store_sample();
  STORE(open->header.processor_ns, os_processor_ns());
  STORE(open->header.exit_code, ON_WINDOWS ? status : status & 0xff);
  STORE(open->header.end_ticks, clock_ticks());
  // Released after the facts that it vouches for.
  STORE(open->header.end, END_CODE_EXIT);
}
