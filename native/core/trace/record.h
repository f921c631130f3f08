// What all records share: a first word, stored last, with the type and a check of the rest.
#pragma once
#include "../common.h"
#include "../generated/layout.h"

typedef uint32_t __attribute__((may_alias)) word;

#define WORDS_OF(record) (sizeof(record) / sizeof(word))

static ALWAYS_INLINE uint32_t check_words(uint32_t seed, const word *words, size_t count) {
  uint32_t check = seed * CHECK_MULTIPLIER;
#pragma GCC unroll 4
  for (size_t index = 0; index < count; index++) check = (check ^ words[index]) * CHECK_MULTIPLIER;
  return check;
}

// `detail` is a call's function and flags, and any other record's length in words.
// The first word is released after the rest, so a thread that dies leaves a whole record or none. A reader of a growing
// file copies it without acquiring, and relies on the check to refuse a first word that has come ahead of its record.
static ALWAYS_INLINE void record_seal(void *record, enum record_type type, uint32_t detail, size_t checked_words) {
  word *words = record;
  if (type >= EXTENDED_TYPE) words[1] = type;
  uint32_t head = (type < EXTENDED_TYPE ? type : EXTENDED_TYPE) | detail << TYPE_BITS;
  STORE(words[0], head | check_words(head, words + 1, checked_words - 1) >> CHECK_SHIFT << CHECK_SHIFT);
}
