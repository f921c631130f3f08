// Records that belong to no thread: names, devices and notices. Writing one takes the lock.
#pragma once
#include "trace-file.h"

// The id of a text, the same every time; 0 for none.
uint32_t name_id(const char *text);
// The same text has another id in each `scope`. `*is_new` says that this call gave it.
uint32_t name_id_within(uint64_t scope, const char *text, bool *is_new);
// Stores the description and returns the device's id; 0 past the limit.
uint32_t device_add(struct device_record description);
void device_add_traits(uint32_t device, uint32_t compute_units, enum device_memory_code memory);
// Stored once for each code and text.
void notice_add(enum notice_code code, const char *text);

// Stored once, however often it is given. Its first word must be zero.
void shared_stream_add_once(enum record_type type, const void *record, size_t bytes);

// For a record that stays in memory for good: room for it without malloc, or NULL; then, once it is filled, storing it.
// The caller holds the lock, and keeps to a limit of its own.
void *shared_stream_reserve(enum record_type type, size_t bytes);
void shared_stream_commit(void *record);

// For a record that a forked child does not inherit. The caller holds the lock. False if there was no room.
bool shared_stream_write(enum record_type type, const void *record, size_t bytes);

// Starts the stream in a new file, with all that was written before a fork. The caller holds the lock.
void shared_stream_start(struct preamble *file);
