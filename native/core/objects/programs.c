#include "programs.h"
#include "../os-files.h"
#include "../trace/shared-stream.h"
#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_LOG = 16384, MOST_LATE_FAILURES = 2, LONGEST_PATH = 4096 };

// Returns the length, and sets `flag` where the text is cut.
static uint32_t add_text(struct compilation_record *record, char **end, const char *text, size_t limit, uint16_t flag) {
  size_t bytes = text ? strnlen(text, limit + 1) : 0;
  if (bytes > limit) record->flags |= flag;
  bytes = MIN(bytes, limit);
  if (bytes) memcpy(*end, text, bytes);
  *end += bytes;
  return (uint32_t)bytes;
}

// Without a timeline the first failures are still worth their room.
static void write_late_failure(const struct compilation_record *record, size_t words) {
  // One failure can have a record of each kind.
  static uint32_t of_calls, of_callbacks;
  uint32_t *failures = record->flags & COMPILATION_FLAG_FROM_CALLBACK ? &of_callbacks : &of_calls;
  os_lock();
  if (*failures < MOST_LATE_FAILURES)
    *failures += shared_stream_write(RECORD_TYPE_COMPILATION, record, words * sizeof(word));
  os_unlock();
}

void compilation_write(const struct call *call, const struct compilation *compilation) {
  uint64_t handle = (uintptr_t)compilation->handle;
  size_t most_tail_bytes = LONGEST_OPTIONS + LONGEST_LOG + sizeof compilation->files + 2 * sizeof handle;
  struct compilation_record *record = writer.tid ? calloc(1, sizeof *record + most_tail_bytes) : NULL;
  if (!record) return;
  bool is_from_callback = compilation->flags & COMPILATION_FLAG_FROM_CALLBACK;
  *record = (struct compilation_record){.program = compilation->program,
                                        .function = call_function(call),
                                        .flags = compilation->flags,
                                        .result = compilation->result,
                                        .stack = is_from_callback ? 0 : stack_of_maker(call_function(call)),
                                        .start = call->start,
                                        .end = call->end,
                                        .source_hash = compilation->source_hash};
  char *end = (char *)(record + 1);
  record->options_bytes = add_text(record, &end, compilation->options, LONGEST_OPTIONS, COMPILATION_FLAG_OPTIONS_CUT);
  record->log_bytes = add_text(record, &end, compilation->log, LONGEST_LOG, COMPILATION_FLAG_LOG_CUT);
  record->files_bytes = add_text(record, &end, compilation->files, sizeof compilation->files - 1, 0);
  size_t words = ((size_t)(end - (char *)record) + sizeof(word) - 1) / sizeof(word);
  if (compilation->identity) {
    record->flags |= COMPILATION_FLAG_HAS_PROGRAM;
    memcpy((word *)record + words, &compilation->identity, sizeof compilation->identity);
    words += sizeof compilation->identity / sizeof(word);
  }
  if (is_from_callback || compilation->flags & COMPILATION_FLAG_HAS_CALLBACK) {
    memcpy((word *)record + words, &handle, sizeof handle);
    words += sizeof handle / sizeof(word);
  }
  bool is_written = !trace_has_stopped() && writer_append(RECORD_TYPE_COMPILATION, record, words);
  if (!is_written && compilation->result && compilation->log) write_late_failure(record, words);
  free(record);
}

// Nothing of the program's own goes into a name.
static const char *name_file(char path[LONGEST_PATH], enum program_file kind, uint64_t hash) {
  static const char *const endings[] = {"cl", "spv", "bin"};
  snprintf(path, LONGEST_PATH, "%s/programs/%016llx.%s", trace_folder(), (unsigned long long)hash, endings[kind]);
  return strrchr(path, '/') + 1;
}

bool program_save(enum program_file kind, const void *data, size_t bytes) {
  char path[LONGEST_PATH];
  name_file(path, kind, fingerprint_add(0, data, bytes));
  bool fits = data && bytes && bytes <= os_file_size_limit() && !os_would_fill_disk(trace_folder(), bytes);
  bool is_saved = os_file_exists(path) || (fits && trace_take_room(bytes) && os_write_file(path, data, bytes));
  if (!is_saved) trace_count_loss(LOSS_CODE_UNSAVED_PROGRAM);
  return is_saved;
}

void compilation_add_file(struct compilation *compilation, enum program_file kind, uint64_t hash) {
  char path[LONGEST_PATH];
  const char *name = name_file(path, kind, hash);
  size_t used = strlen(compilation->files);
  if (used + SAVED_NAME_BYTES < sizeof compilation->files && !strstr(compilation->files, name) && os_file_exists(path))
    snprintf(compilation->files + used, SAVED_NAME_BYTES, "%.20s\n", name);
}

void compilation_save(struct compilation *compilation, enum program_file kind, const void *data, size_t bytes) {
  if (program_save(kind, data, bytes)) compilation_add_file(compilation, kind, fingerprint_add(0, data, bytes));
}

static bool is_new(uint64_t one, uint64_t other) {
  static uint64_t seen[1024];
  uint64_t key = scramble(scramble(one) ^ other), *place = &seen[(key >> 32) % COUNT_OF(seen)];
  return LOAD(*place) != key && EXCHANGE(*place, key) != key;
}

bool kernel_is_new(uint32_t program, uint32_t name) { return is_new(name, program); }

// A null buffer is set in the same way, with the size of a pointer.
void note_local_argument(const struct object *kernel, uint32_t index, size_t bytes) {
  struct local_argument_record record = {
      .name = kernel ? LOAD(kernel->name) : 0, .index = index, .bytes = (uint32_t)MIN(bytes, UINT32_MAX)};
  if (record.name && bytes && bytes != sizeof(void *) && is_new((uint64_t)~index << 32 | record.name, bytes))
    shared_stream_add_once(RECORD_TYPE_LOCAL_ARGUMENT, &record, sizeof record);
}

void kernel_write(struct kernel_record description) {
  if (description.name) shared_stream_add_once(RECORD_TYPE_KERNEL, &description, sizeof description);
}
