// A hash that tells whether a build or an upload repeats an earlier one. Nothing can be recovered from it.
#pragma once
#include "../common.h"
#include <string.h>

uint64_t fingerprint_add(uint64_t hash, const void *data, size_t bytes);

static inline uint64_t fingerprint_add_text(uint64_t hash, const char *text) {
  return fingerprint_add(hash, text, text ? strlen(text) : 0);
}
