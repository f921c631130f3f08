// Which addresses are device memory, to give a copy between two pointers its direction, and which host memory is
// the driver's.
#pragma once
#include "../trace/record.h"

// One end of a transfer.
struct place {
  // The id of its allocation; 0 for none that was recorded.
  uint32_t id;
  // Of memory_flag.
  uint16_t flags;
  // False for plain host memory, and for a handle whose making was not seen.
  bool is_known;
};

// Only a range without MEMORY_FLAG_HOST is device memory. The two kinds may overlap.
void allocation_add(const void *start, size_t bytes, struct place place);
// For memory that is freed by its address.
void allocation_remove(const void *start);
// For host memory that may have passed to another allocation since. The caller holds the lock.
void allocation_remove_host(const void *start, uint32_t id);

// The rest takes no lock.
struct place place_at(const void *address);
// True once a range could not be kept, so that an unknown address may be anything.
bool allocations_are_incomplete(void);
// NULL for the host's memory.
const void *allocation_start(const void *address);
// 0 for the host's memory.
size_t allocation_bytes(const void *address);
