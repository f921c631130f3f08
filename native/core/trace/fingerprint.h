// A hash that tells whether a build or an upload repeats an earlier one. Nothing can be recovered from it.
#pragma once
#include "writer.h"
#include <string.h>

uint64_t fingerprint_add(uint64_t hash, const void *data, size_t bytes);

static inline uint64_t fingerprint_add_text(uint64_t hash, const char *text) {
  return fingerprint_add(hash, text, text ? strlen(text) : 0);
}

// Follows the record of the call that built it.
static inline void write_build(uint64_t fingerprint) {
  struct build_record record = {.fingerprint = fingerprint};
  if (call_was_recorded()) writer_append(RECORD_TYPE_BUILD, &record, WORDS_OF(record));
}
