// Reads DWARF's encodings from memory that may be neither well formed nor mapped.
#pragma once
#include "../os-stacks.h"
#include <string.h>

// Once it has failed, it gives zeros.
struct reader {
  uintptr_t at;
  uintptr_t end;
  bool failed;
  struct range readable;
};

enum encoding {
  ENCODING_NATIVE = 0x00,
  ENCODING_ULEB = 0x01,
  ENCODING_U16 = 0x02,
  ENCODING_U32 = 0x03,
  ENCODING_U64 = 0x04,
  ENCODING_SLEB = 0x09,
  ENCODING_I16 = 0x0a,
  ENCODING_I32 = 0x0b,
  ENCODING_I64 = 0x0c,
  ENCODING_SIZE_MASK = 0x0f,
  ENCODING_FROM_HERE = 0x10,
  ENCODING_FROM_INDEX = 0x30,
};

static inline bool reader_has_more(const struct reader *reader) { return !reader->failed && reader->at < reader->end; }

// Passes over some bytes, and returns a reader of those alone.
static inline struct reader read_block(struct reader *reader, uint64_t bytes) {
  reader->failed |= reader->at > reader->end || bytes > reader->end - reader->at;
  struct reader block = *reader;
  if (!reader->failed) reader->at += bytes;
  block.end = reader->at;
  return block;
}

static inline uint64_t read_fixed(struct reader *reader, size_t bytes) {
  uint64_t value = 0;
  uintptr_t at = read_block(reader, bytes).at;
  reader->failed = reader->failed || !os_can_read(&reader->readable, at, bytes);
  if (!reader->failed) memcpy(&value, at_address(at), bytes);
  return value;
}

// A signed number comes back in two's complement, so that no arithmetic on it can overflow.
static inline uint64_t read_leb(struct reader *reader, bool is_signed) {
  uint64_t value = 0;
  for (unsigned bits = 7; bits <= 70; bits += 7) {
    uint64_t byte = read_fixed(reader, 1);
    value |= (byte & 0x7f) << (bits - 7);
    if (!(byte & 0x80)) return is_signed && byte & 0x40 && bits < 64 ? value | UINT64_MAX << bits : value;
  }
  reader->failed = true;
  return 0;
}

static inline uint64_t read_unsigned(struct reader *reader) { return read_leb(reader, false); }
static inline uint64_t read_signed(struct reader *reader) { return read_leb(reader, true); }

static inline uint64_t read_number(struct reader *reader, uint64_t encoding) {
  switch (encoding & ENCODING_SIZE_MASK) {
  case ENCODING_NATIVE:
  case ENCODING_U64:
  case ENCODING_I64:
    return read_fixed(reader, 8);
  case ENCODING_ULEB:
    return read_unsigned(reader);
  case ENCODING_SLEB:
    return read_signed(reader);
  case ENCODING_U16:
    return read_fixed(reader, 2);
  case ENCODING_I16:
    return (uint64_t)(int16_t)read_fixed(reader, 2);
  case ENCODING_U32:
    return read_fixed(reader, 4);
  case ENCODING_I32:
    return (uint64_t)(int32_t)read_fixed(reader, 4);
  default:
    reader->failed = true;
    return 0;
  }
}

static inline uintptr_t read_address(struct reader *reader, uint64_t encoding) {
  uint64_t relation = encoding & ~(uint64_t)ENCODING_SIZE_MASK;
  reader->failed |= relation && relation != ENCODING_FROM_HERE;
  uintptr_t origin = relation ? reader->at : 0;
  return origin + read_number(reader, encoding);
}
