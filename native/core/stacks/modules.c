#include "modules.h"
#include "../os.h"
#include "../trace/shared-stream.h"
#include "python.h"
#include <string.h>

enum { BUCKET_BITS = 8, MOST_MODULES = 4096 };

// Never changed or freed once a bucket has released it, so it is read without the lock.
struct known_module {
  struct module module;
  struct known_module *next;
  uintptr_t build_id_address;
  // NULL for this library.
  const struct module_record *record;
  char name[];
};

static struct known_module *buckets[1 << BUCKET_BITS];
static uint32_t count;

// A library that is rebuilt and opened again often has its predecessor's name, address and layout.
static bool is_still_loaded(const struct known_module *known, const struct loaded_module *loaded) {
  const struct module *module = &known->module;
  if (module->range.start != loaded->range.start || module->range.end != loaded->range.end ||
      module->unwind_index != loaded->unwind_index || strcmp(known->name, loaded->name) != 0)
    return false;
  size_t bytes = known->record ? known->record->build_id_bytes : 0;
  struct range readable = {loaded->range.start, loaded->range.start + PAGE_BYTES};
  // The executable, which has no name, is never unloaded.
  return !bytes || !loaded->name[0] ||
         (os_can_read(&readable, known->build_id_address, bytes) &&
          memcmp(at_address(known->build_id_address), known->record->build_id, bytes) == 0);
}

static const struct module *find(const struct known_module *known, const struct loaded_module *loaded) {
  while (known && !is_still_loaded(known, loaded)) known = known->next;
  return known ? &known->module : NULL;
}

static bool store(struct known_module *known, const struct loaded_module *loaded) {
  struct module_file file = os_module_file(loaded);
  size_t path_bytes = strlen(file.path);
  struct module_record *record = shared_stream_reserve(RECORD_TYPE_MODULE, sizeof *record + path_bytes);
  if (!record) return false;
  struct range id = os_build_id(loaded);
  *record = (struct module_record){.id = ++count,
                                   .load_address = loaded->load_address,
                                   .file_bytes = file.bytes,
                                   .modified_ns = file.modified_ns,
                                   .build_id_bytes = MIN(id.end - id.start, sizeof record->build_id)};
  if (id.start) memcpy(record->build_id, at_address(id.start), record->build_id_bytes);
  memcpy(record->tail, file.path, path_bytes); // NOLINT(bugprone-not-null-terminated-result)
  shared_stream_commit(record);
  known->module.id = record->id;
  known->build_id_address = id.start;
  known->record = record;
  return true;
}

// The caller holds the lock.
static COLD const struct module *add(struct known_module **bucket, const struct loaded_module *loaded) {
  size_t name_bytes = strlen(loaded->name) + 1;
  struct known_module *known = count < MOST_MODULES ? os_lasting_memory(sizeof *known + name_bytes) : NULL;
  if (!known) return NULL;
  memcpy(known->name, loaded->name, name_bytes);
  known->module = (struct module){0, loaded->range, loaded->load_address, loaded->unwind_index, python_in(loaded)};
  if (!range_holds(loaded->range, (uintptr_t)module_at) && !store(known, loaded)) return NULL;
  known->next = *bucket;
  STORE(*bucket, known);
  return &known->module;
}

const struct module *module_at(uintptr_t address) {
  struct loaded_module loaded;
  if (!os_find_module(address, &loaded)) return NULL;
  struct known_module **bucket = &buckets[scramble(loaded.range.start) >> (64 - BUCKET_BITS)];
  const struct module *module = find(LOAD(*bucket), &loaded);
  if (LIKELY(module)) return module;
  os_lock();
  module = find(*bucket, &loaded);
  if (!module) module = add(bucket, &loaded);
  os_unlock();
  return module;
}
