// Which addresses are device memory, to give a copy between two pointers its direction.
#pragma once
#include "../trace/record.h"

// For device and shared memory. Any other address counts as the host's.
void allocation_add(const void *start, size_t bytes);
void allocation_remove(const void *start);
// Takes no lock.
enum direction_code allocation_direction(const void *to, const void *from);
// NULL for the host's memory.
const void *allocation_start(const void *address);
// 0 for the host's memory.
size_t allocation_bytes(const void *address);
