#include "python-code.h"
#include "../os-stacks.h"
#include "../os.h"
#include "../trace/shared-stream.h"
#include <string.h>

enum { BUCKET_BITS = 14, MOST_BYTES = 32 << 20 };

// Never freed once it is in a bucket, so it is read without the lock.
struct known_code {
  struct known_code *next;
  struct python_source source;
  struct python_code code;
  char line_table[];
};

static struct known_code **buckets;
static size_t used_bytes;
static uint32_t count;

static ALWAYS_INLINE bool is_same(const struct python_text *one, const struct python_text *other) {
  return one->bytes == other->bytes && one->width == other->width && memcmp(one->data, other->data, one->bytes) == 0;
}

static ALWAYS_INLINE struct python_code *find(struct known_code *known, const struct python_source *source) {
  for (; known; known = known->next)
    if (known->source.first_line == source->first_line && is_same(&known->source.name, &source->name) &&
        is_same(&known->source.file, &source->file) && is_same(&known->source.line_table, &source->line_table))
      return &known->code;
  return NULL;
}

// Generated names differ at their ends, and hashing whole texts would be most of a frame's cost.
static ALWAYS_INLINE uint64_t hash_end(uint64_t hash, const struct python_text *text) {
  uint64_t end = text->bytes ? (uint8_t)text->data[text->bytes - 1] : 0;
  if (text->bytes >= sizeof end) memcpy(&end, text->data + text->bytes - sizeof end, sizeof end);
  return scramble((hash << 31 | hash >> 33) ^ (end + text->bytes));
}

static struct python_text copy_to(char *place, struct python_text text) {
  return (struct python_text){memcpy(place, text.data, text.bytes), text.bytes, text.width};
}

// The caller holds the lock.
static COLD struct python_code *add(struct known_code **bucket, const struct python_source *source) {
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
  return &known->code;
}

struct python_code *python_code_of(const struct python_source *source) {
  struct known_code **all = lazy_zeros((void **)&buckets, sizeof(void *) << BUCKET_BITS);
  if (!all) return NULL;
  uint64_t hash = hash_end(hash_end(hash_end(source->first_line, &source->name), &source->file), &source->line_table);
  struct known_code **bucket = &all[hash >> (64 - BUCKET_BITS)];
  struct python_code *code = find(LOAD(*bucket), source);
  if (LIKELY(code)) return code;
  os_lock();
  code = find(*bucket, source);
  if (!code) code = add(bucket, source);
  os_unlock();
  return code;
}
