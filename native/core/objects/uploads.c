#include "uploads.h"
#include "../os-stacks.h"
#include "../trace/fingerprint.h"
#include "allocations.h"
#include <stdlib.h>

enum { MOST_PIECES = 64, MOST_DOWNLOADS = 256 };

struct piece {
  // Of the handle that it was written through: an offset means nothing to another view.
  uint32_t view;
  size_t offset, bytes;
  uint64_t hash;
  // The two counts below, when it was written.
  uint64_t era, kernels;
};

struct contents {
  uint32_t count;
  struct piece pieces[MOST_PIECES];
};

static uint64_t era, kernels;
static struct range downloads[MOST_DOWNLOADS];
static uint32_t download_count;

void uploads_forget_all(void) { ADD(era, 1); }
void uploads_count_kernel(void) { ADD(kernels, 1); }

void uploads_forget(const void *key) {
  os_lock();
  const struct allocation *allocation = memory_find(key);
  if (allocation && allocation->owner->contents) allocation->owner->contents->count = 0;
  os_unlock();
}

void uploads_forget_address(const void *address) { uploads_forget(allocation_start(address)); }

void uploads_expose(const void *key) {
  if (!object_find(&memory_keys, key)) return;
  os_lock();
  const struct allocation *allocation = memory_find(key);
  if (allocation && !allocation->is_read_only) allocation->owner->is_exposed = true;
  os_unlock();
}

static bool overlap(size_t start, size_t bytes, size_t other_start, size_t other_bytes) {
  return start < other_start + other_bytes && other_start < start + bytes;
}

void uploads_expect_download(const void *to, size_t bytes) {
  struct range range = {(uintptr_t)to, (uintptr_t)to + bytes};
  os_lock();
  bool is_known = false;
  for (size_t index = 0; index < MOST_DOWNLOADS; index++)
    is_known |= downloads[index].start == range.start && downloads[index].end >= range.end;
  if (!is_known) downloads[download_count++ % MOST_DOWNLOADS] = range;
  os_unlock();
}

// Whether the bytes that are there now are those that the copy takes.
static bool is_ready(struct copy copy) {
  bool is_awaited = false;
  os_lock();
  for (const struct range *range = downloads; range < downloads + MOST_DOWNLOADS; range++)
    is_awaited |= overlap((uintptr_t)copy.from, copy.bytes, range->start, range->end - range->start);
  os_unlock();
  return copy.readiness == SOURCE_WAS_READ || (copy.readiness == SOURCE_IS_PENDING && !is_awaited);
}

// A driver may accept a copy without reading its source. Asking about every page would cost more than the hash.
static bool seems_readable(struct copy copy) {
  struct range known = {0};
  return copy.bytes && os_can_read(&known, (uintptr_t)copy.from, 1) &&
         os_can_read(&known, (uintptr_t)copy.from + copy.bytes - 1, 1);
}

// Compares the piece with what it covers, and puts it in its place. The caller holds the lock.
static enum upload_code replace_piece(struct allocation *owner, struct piece piece, bool is_hashed) {
  if (!owner->contents) owner->contents = calloc(1, sizeof *owner->contents);
  struct contents *contents = owner->contents;
  if (!contents) return UPLOAD_CODE_UNKNOWN;
  bool is_exposed = owner->is_exposed || owner->flags & MEMORY_FLAG_ADDRESS;
  enum upload_code verdict = UPLOAD_CODE_CHANGED;
  uint32_t kept = 0;
  for (const struct piece *old = contents->pieces; old < contents->pieces + contents->count; old++) {
    if (old->view != piece.view || old->era != piece.era) continue;
    if (old->offset == piece.offset && old->bytes == piece.bytes && old->hash == piece.hash)
      verdict = is_exposed && old->kernels != piece.kernels ? UPLOAD_CODE_REPEATED_AFTER_KERNEL : UPLOAD_CODE_REPEATED;
    if (!overlap(old->offset, old->bytes, piece.offset, piece.bytes)) contents->pieces[kept++] = *old;
  }
  if (is_hashed && kept < MOST_PIECES) contents->pieces[kept++] = piece;
  contents->count = kept;
  return is_hashed ? verdict : UPLOAD_CODE_UNKNOWN;
}

// The host can write to shared memory and to its own without any call.
static struct allocation *find_device_memory(const void *key) {
  struct allocation *allocation = memory_find(key);
  return allocation && !(allocation->owner->flags & (MEMORY_FLAG_HOST | MEMORY_FLAG_SHARED)) ? allocation : NULL;
}

// New memory has no past, so its bytes repeat those of an earlier such upload whose memory has since been freed.
// The caller holds the lock.
static bool repeats_creation(const void *key, const struct piece *piece) {
  static struct creation {
    uint64_t hash;
    const void *key;
    uint32_t id;
  } creations[1024];
  struct creation *earlier = &creations[(piece->hash >> 32) % COUNT_OF(creations)];
  if (earlier->hash != piece->hash) *earlier = (struct creation){piece->hash, key, piece->view};
  const struct allocation *holder = memory_find(earlier->key);
  return !holder || holder->id != earlier->id;
}

void uploads_write(const struct call *call, const void *key, size_t offset, struct copy copy) {
  if (trace_has_stopped() || !writer.tid) return;
  os_lock();
  bool is_wanted = find_device_memory(key);
  os_unlock();
  if (!is_wanted) return;
  struct piece piece = {.offset = offset, .bytes = copy.bytes, .era = LOAD(era), .kernels = LOAD(kernels)};
  bool is_hashed = is_ready(copy) && seems_readable(copy);
  if (is_hashed) piece.hash = fingerprint_add(0, copy.from, copy.bytes);
  struct upload_record record = {.position = copy.position, .start = call->start};
  os_lock();
  const struct allocation *allocation = find_device_memory(key);
  if (allocation) {
    piece.view = allocation->id;
    record.verdict = replace_piece(allocation->owner, piece, is_hashed);
    if (is_hashed && copy.is_at_creation && repeats_creation(key, &piece)) record.verdict = UPLOAD_CODE_REPEATED;
  }
  os_unlock();
  if (record.verdict && call_was_recorded()) writer_append(RECORD_TYPE_UPLOAD, &record, WORDS_OF(record));
}

void uploads_copy(const struct call *call, const void *to, struct copy copy) {
  const char *start = allocation_start(to);
  if (start && !allocation_start(copy.from) && !allocations_are_incomplete())
    uploads_write(call, start, (size_t)((const char *)to - start), copy);
  else if (start)
    uploads_forget(start);
  else if (copy.readiness != SOURCE_WAS_READ)
    uploads_expect_download(to, copy.bytes);
}
