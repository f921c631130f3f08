#include "shared-stream.h"
#include "../os-stacks.h"
#include "../os.h"
#include "fingerprint.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { BUCKET_BITS = 12, LONGEST_NAME = 65000, MOST_KEPT_BYTES = 4 << 20 };

// Records are also kept in memory, to find names again and to repeat them in the file of a forked child.
struct kept {
  struct kept *next;
  struct kept *next_in_bucket;
  // Of a name; see name_id_within.
  uint64_t scope;
  enum record_type type;
  uint32_t words;
  word record[];
};

static struct kept *buckets[1 << BUCKET_BITS];
static struct kept *all_kept;
static size_t kept_bytes;
static struct chunk chunk;
static uint32_t names, devices;

static bool store_words(struct header *header, enum record_type type, const word *record, uint32_t words) {
  if ((size_t)(chunk.limit - chunk.cursor) < words && !trace_grow(header, &chunk, words, 0)) return false;
  memcpy(chunk.cursor + 1, record + 1, (words - 1) * sizeof(word));
  record_seal(chunk.cursor, type, words, words);
  chunk.cursor += words;
  ADD(header->shared_records, 1);
  return true;
}

static bool store(struct header *header, const struct kept *kept) {
  return store_words(header, kept->type, kept->record, kept->words);
}

bool shared_stream_write(enum record_type type, const void *record, size_t bytes) {
  return store_words(&trace->header, type, record, (uint32_t)(bytes / sizeof(word)));
}

void shared_stream_start(struct preamble *file) {
  trace_drop_chunk(&chunk);
  // Taken now, while there may still be room on the disk.
  trace_grow(&file->header, &chunk, 0, 0);
  for (const struct kept *kept = all_kept; kept; kept = kept->next) store(&file->header, kept);
}

static struct kept *allocate(enum record_type type, size_t bytes) {
  size_t words = (bytes + sizeof(word) - 1) / sizeof(word);
  int error = errno;
  struct kept *kept = calloc(1, sizeof *kept + words * sizeof(word));
  errno = error;
  if (kept) *kept = (struct kept){.type = type, .words = (uint32_t)words};
  return kept;
}

// Takes over `kept`; true if its id can be used. Past the memory limit a name is only stored, and so stored again when
// next seen. One that finds no room in the file is still kept, so that it has one id and counts as lost once.
static bool publish(struct kept *kept, struct kept **bucket) {
  bool stored = kept && store(&trace->header, kept);
  if (!stored) trace_count_loss(LOSS_CODE_NAMES_FULL);
  if (!kept || (bucket && kept_bytes > MOST_KEPT_BYTES)) {
    free(kept);
    return stored;
  }
  kept_bytes += sizeof *kept + kept->words * sizeof(word);
  kept->next = all_kept;
  all_kept = kept;
  if (bucket) {
    kept->next_in_bucket = *bucket;
    *bucket = kept;
  }
  return true;
}

void *shared_stream_reserve(enum record_type type, size_t bytes) {
  size_t words = (bytes + sizeof(word) - 1) / sizeof(word);
  struct kept *kept = os_lasting_memory(sizeof *kept + words * sizeof(word));
  if (kept) *kept = (struct kept){.type = type, .words = (uint32_t)words};
  return kept ? kept->record : NULL;
}

// The reader notices a record that found no room, by the calls that refer to it.
void shared_stream_commit(void *record) {
  struct kept *kept = (void *)((char *)record - offsetof(struct kept, record));
  store(&trace->header, kept);
  kept->next = all_kept;
  all_kept = kept;
}

static struct kept **bucket_of(uint64_t scope, const void *data, size_t bytes) {
  return &buckets[fingerprint_add(scope, data, bytes) >> (64 - BUCKET_BITS)];
}

static uint32_t find_or_add_name(uint64_t scope, const char *text, uint32_t bytes) {
  struct kept **bucket = bucket_of(scope, text, bytes);
  for (struct kept *kept = *bucket; kept; kept = kept->next_in_bucket) {
    const struct name_record *name = (void *)kept->record;
    if (kept->type == RECORD_TYPE_NAME && kept->scope == scope && name->bytes == bytes &&
        memcmp(name->tail, text, bytes) == 0)
      return name->id;
  }
  struct kept *kept = allocate(RECORD_TYPE_NAME, sizeof(struct name_record) + bytes);
  if (kept) {
    struct name_record *name = (void *)kept->record;
    kept->scope = scope;
    *name = (struct name_record){.id = ++names, .bytes = bytes};
    memcpy(name->tail, text, bytes);
  }
  return publish(kept, bucket) ? names : 0;
}

uint32_t name_id(const char *text) { return name_id_within(0, text, &(bool){false}); }

uint32_t name_id_within(uint64_t scope, const char *text, bool *is_new) {
  *is_new = false;
  if (!text) return 0;
  static const char mark[] = "…";
  static char cut[LONGEST_NAME];
  size_t bytes = strnlen(text, LONGEST_NAME + 1);
  os_lock();
  if (bytes > LONGEST_NAME) {
    bytes = LONGEST_NAME;
    text = memcpy(cut, text, bytes);
    memcpy(cut + bytes - (sizeof mark - 1), mark, sizeof mark - 1);
  }
  uint32_t latest = names, id = find_or_add_name(scope, text, (uint32_t)bytes);
  *is_new = id > latest;
  os_unlock();
  return id;
}

static bool add_copy(enum record_type type, const void *record, size_t bytes, struct kept **bucket) {
  struct kept *kept = allocate(type, bytes);
  if (kept) memcpy(kept->record, record, bytes);
  return publish(kept, bucket);
}

void shared_stream_add_once(enum record_type type, const void *record, size_t bytes) {
  struct kept **bucket = bucket_of(0, record, bytes);
  os_lock();
  const struct kept *kept = *bucket;
  while (kept &&
         (kept->type != type || kept->words * sizeof(word) != bytes || memcmp(kept->record, record, bytes) != 0))
    kept = kept->next_in_bucket;
  if (!kept) add_copy(type, record, bytes, bucket);
  os_unlock();
}

uint32_t device_add(struct device_record description) {
  os_lock();
  description.id = devices + 1 < MAX_DEVICES ? ++devices : 0;
  bool added = description.id && add_copy(RECORD_TYPE_DEVICE, &description, sizeof description, NULL);
  os_unlock();
  return added ? description.id : 0;
}

void device_add_traits(uint32_t device, uint32_t compute_units, enum device_memory_code memory) {
  struct device_traits_record traits = {.device = device, .compute_units = compute_units, .memory = memory};
  if (device) shared_stream_add_once(RECORD_TYPE_DEVICE_TRAITS, &traits, sizeof traits);
}

void notice_add(enum notice_code code, const char *text) {
  struct notice_record notice = {.code = code, .name = name_id(text)};
  shared_stream_add_once(RECORD_TYPE_NOTICE, &notice, sizeof notice);
}
