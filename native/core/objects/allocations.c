#include "allocations.h"
#include "../os.h"

enum { CAPACITY = 65536 };

struct range {
  uintptr_t start;
  uintptr_t end;
};

// Highest address first, as allocators mostly work downwards. `version` is odd during a change, and readers retry.
static struct range ranges[CAPACITY];
static size_t count;
static uint32_t version;
static bool overflowed;

// The first range that starts at or below the address.
static size_t position_of(uintptr_t address) {
  size_t low = 0, high = LOAD(count);
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (LOAD(ranges[middle].start) > address)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void put(size_t position, struct range range) {
  STORE(ranges[position].start, range.start);
  STORE(ranges[position].end, range.end);
}

void allocation_add(const void *start, size_t bytes) {
  struct range range = {(uintptr_t)start, (uintptr_t)start + bytes};
  os_lock();
  ADD(version, 1);
  size_t position = position_of(range.start);
  if (position < count && ranges[position].start == range.start) {
    put(position, range);
  } else if (count == CAPACITY) {
    STORE(overflowed, true);
  } else {
    for (size_t index = count; index > position; index--) put(index, ranges[index - 1]);
    put(position, range);
    ADD(count, 1);
  }
  ADD(version, 1);
  os_unlock();
}

void allocation_remove(const void *start) {
  os_lock();
  size_t position = position_of((uintptr_t)start);
  if (position < count && ranges[position].start == (uintptr_t)start) {
    ADD(version, 1);
    for (size_t index = position + 1; index < count; index++) put(index - 1, ranges[index]);
    STORE(count, count - 1);
    ADD(version, 1);
  }
  os_unlock();
}

static struct range range_around(const void *address) {
  for (;; os_yield()) {
    uint32_t before = LOAD(version);
    size_t position = position_of((uintptr_t)address);
    struct range range = {0};
    if (position < LOAD(count)) range = (struct range){LOAD(ranges[position].start), LOAD(ranges[position].end)};
    if (before % 2 == 0 && LOAD(version) == before) return (uintptr_t)address < range.end ? range : (struct range){0};
  }
}

const void *allocation_start(const void *address) { return (const void *)range_around(address).start; }

size_t allocation_bytes(const void *address) {
  struct range range = range_around(address);
  return range.end - range.start;
}

enum direction_code allocation_direction(const void *to, const void *from) {
  bool to_device = allocation_bytes(to), from_device = allocation_bytes(from);
  if (to_device && from_device) return DIRECTION_CODE_DEVICE_TO_DEVICE;
  if (LOAD(overflowed)) return DIRECTION_CODE_UNKNOWN;
  if (to_device) return DIRECTION_CODE_HOST_TO_DEVICE;
  return from_device ? DIRECTION_CODE_DEVICE_TO_HOST : DIRECTION_CODE_HOST_TO_HOST;
}
