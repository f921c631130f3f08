// What the kernel tells of processes and processors. Whatever cannot be read is zero.
#pragma once
#include <stddef.h>
#include <stdint.h>

// Fields of /proc/PID/stat, as proc(5) numbers them. Four times start at USER_TIME: its own two, then its children's.
enum { PARENT = 4, USER_TIME = 14, START_TIME = 22, MEMORY_BYTES = 23, ENVIRONMENT_START = 50, ENVIRONMENT_END = 51 };

void status_fields(long pid, int first, int count, uint64_t *values);
uint64_t status_field(long pid, int number);
uint64_t status_ticks_in_ns(uint64_t ticks);

// How long a thread has been ready to run without a processor.
uint64_t thread_waiting_ns(long pid, long tid);
// How long the process's cgroup, and those above it, have been stopped for using up their quota.
uint64_t throttled_ns(long pid);
// By processor: how long it has run any process.
void read_busy_ns(uint64_t *busy_ns, size_t count);
