#include "python-code.h"
#include "../os-stacks.h"
#include "../os.h"
#include "../trace/fingerprint.h"
#include "../trace/shared-stream.h"
#include <string.h>

enum { BUCKET_BITS = 14, RECENT_BITS = 12, MOST_BYTES = 32 << 20 };

// Never freed once a bucket has released it, so it is read without the lock.
struct known_code {
  struct known_code *next;
  struct python_source source;
  struct python_code code;
  char line_table[];
};

struct tables {
  // What was last found at an address. It spares hashing, but must still be compared.
  struct known_code *recent[1 << RECENT_BITS];
  struct known_code *buckets[1 << BUCKET_BITS];
};

static void *tables;
static size_t used_bytes;
static uint32_t count;

static ALWAYS_INLINE bool is_same(const struct python_text *one, const struct python_text *other) {
  return one->bytes == other->bytes && one->width == other->width && memcmp(one->data, other->data, one->bytes) == 0;
}

static ALWAYS_INLINE bool is_of(const struct known_code *known, const struct python_source *source) {
  return known->source.first_line == source->first_line && is_same(&known->source.name, &source->name) &&
         is_same(&known->source.file, &source->file) && is_same(&known->source.line_table, &source->line_table);
}

static struct known_code *find(struct known_code *known, const struct python_source *source) {
  while (known && !is_of(known, source)) known = known->next;
  return known;
}

static uint64_t hash_text(uint64_t hash, const struct python_text *text) {
  return fingerprint_add(hash, text->data, text->bytes);
}

static struct python_text copy_to(char *place, struct python_text text) {
  return (struct python_text){memcpy(place, text.data, text.bytes), text.bytes, text.width};
}

// The caller holds the lock.
static COLD struct known_code *add(struct known_code **bucket, const struct python_source *source) {
  size_t record_bytes = sizeof(struct python_code_record) + source->name.bytes + source->file.bytes;
  size_t known_bytes = sizeof(struct known_code) + source->line_table.bytes;
  if (used_bytes + record_bytes + known_bytes > MOST_BYTES) return NULL;
  used_bytes += record_bytes + known_bytes;
  struct known_code *known = os_lasting_memory(known_bytes);
  struct python_code_record *record = known ? shared_stream_reserve(RECORD_TYPE_PYTHON_CODE, record_bytes) : NULL;
  if (!record) return NULL;
  *record = (struct python_code_record){.id = ++count,
                                        .name_bytes = source->name.bytes,
                                        .file_bytes = source->file.bytes,
                                        .name_width = source->name.width,
                                        .file_width = source->file.width};
  known->source = (struct python_source){copy_to((char *)record->tail, source->name),
                                         copy_to((char *)record->tail + source->name.bytes, source->file),
                                         copy_to(known->line_table, source->line_table), source->first_line};
  known->code.id = count;
  shared_stream_commit(record);
  known->next = *bucket;
  STORE(*bucket, known);
  return known;
}

static NEVER_INLINE struct known_code *find_or_add(struct tables *all, struct python_source source) {
  uint64_t hash = hash_text(hash_text(hash_text(source.first_line, &source.name), &source.file), &source.line_table);
  struct known_code **bucket = &all->buckets[hash >> (64 - BUCKET_BITS)], *known = find(LOAD(*bucket), &source);
  if (known) return known;
  os_lock();
  known = find(*bucket, &source);
  if (!known) known = add(bucket, &source);
  os_unlock();
  return known;
}

struct python_code *python_code_of(const void *object, const struct python_source *source) {
  struct tables *all = lazy_zeros(&tables, sizeof *all);
  if (!all) return NULL;
  struct known_code **recent = &all->recent[scramble((uintptr_t)object) >> (64 - RECENT_BITS)], *known = LOAD(*recent);
  if (UNLIKELY(!known || !is_of(known, source))) {
    known = find_or_add(all, *source);
    STORE(*recent, known);
  }
  return known ? &known->code : NULL;
}
