#include "fingerprint.h"

static uint64_t mix(uint64_t hash, const char *data, size_t bytes) {
  uint64_t piece = 0;
  memcpy(&piece, data, bytes);
  hash = scramble(hash ^ piece);
  return hash ^ hash >> 32;
}

uint64_t fingerprint_add(uint64_t hash, const void *data, size_t bytes) {
  const char *text = data;
  size_t offset = 0;
  // Independent lanes keep the multiplier busy.
  uint64_t lanes[4] = {1, 2, 3, 4};
  for (; text && bytes - offset >= sizeof lanes; offset += sizeof lanes) {
    lanes[0] = mix(lanes[0], text + offset, sizeof hash);
    lanes[1] = mix(lanes[1], text + offset + 8, sizeof hash);
    lanes[2] = mix(lanes[2], text + offset + 16, sizeof hash);
    lanes[3] = mix(lanes[3], text + offset + 24, sizeof hash);
  }
  for (size_t lane = 0; lane < COUNT_OF(lanes); lane++) hash = mix(hash, (const char *)&lanes[lane], sizeof hash);
  for (; text && offset < bytes; offset += sizeof hash)
    hash = mix(hash, text + offset, MIN(bytes - offset, sizeof hash));
  return scramble(hash + bytes + 1);
}
