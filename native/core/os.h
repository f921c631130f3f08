// All that the capture library asks of the operating system. None of these functions changes errno.
#pragma once
#include "common.h"
#include "generated/layout.h"

uint64_t os_monotonic_ns(void);
// The monotonic clock that time daemons speed up and slow down.
uint64_t os_adjusted_ns(void);
uint64_t os_wall_ns(void);
// Processor time, of the calling thread and of all that the process has had. 0 where it is not to be had.
uint64_t os_thread_processor_ns(void);
uint64_t os_processor_ns(void);
// True where the cycle counter has a constant rate and agrees between cores.
bool os_trusts_cycle_counter(void);

uint32_t os_pid(void);
uint32_t os_tid(void);
// Tells this process from an earlier one with the same pid. It does not change on exec.
uint64_t os_birth(void);
void os_host_name(char *name, size_t capacity);
const char *os_program_name(void);
void os_warn(const char *message);
void os_yield(void);
// With the shell's *, ? and [...].
bool os_glob_matches(const char *pattern, const char *text);

enum file_creation { FILE_CREATED, FILE_EXISTS, FILE_REFUSED };
enum file_creation os_create_file(const char *path);
// Growing a file past this would kill the program with SIGXFSZ.
uint64_t os_file_size_limit(void);
// True when the bytes would cut into the last of the disk, which is left for the program's own files.
bool os_would_fill_disk(const char *path, uint64_t bytes);
// Mappings start at a multiple of this. PAGE_BYTES, the format's unit and the smallest page, divides it.
size_t os_page_bytes(void);
// Reserves a range of the file before mapping it, so that a store can never fault on a full disk.
void *os_map_range(const char *path, uint64_t offset, size_t bytes, enum stop_code *failure);
// Maps the start of an existing file; NULL if it is shorter.
void *os_map_existing(const char *path, size_t bytes);
void os_prefault(void *range, size_t bytes);
// The range stays mapped and the file keeps its data, but it no longer counts as the program's memory.
void os_give_back_pages(void *range, size_t bytes);
void os_unmap(void *range, size_t bytes);
// Private memory, apart from the program's heap; NULL if there is none. Safe in a signal handler.
void *os_map_zeros(size_t bytes);
void os_unmap_zeros(void *range, size_t bytes);

// What `*place` points to, mapped on first use; NULL without memory. A large static array would count against the
// memory limits of every process of a run, whether or not it is used. The kernel's zeros need no ordering.
static inline void *lazy_zeros(void **place, size_t bytes) {
  void *known = LOAD(*place);
  if (LIKELY(known)) return known;
  void *fresh = os_map_zeros(bytes);
  if (!fresh || REPLACE(*place, known, fresh)) return fresh;
  os_unmap_zeros(fresh, bytes);
  return known;
}

// The lock for rare work. It is free in the child of a fork.
void os_lock(void);
void os_unlock(void);
void os_once(int *done, void (*work)(void));

void os_at_exit(void (*handler)(int status, void *unused));
void os_in_fork_child(void (*handler)(void));
// Runs the handler when the calling thread ends. All threads must name the same handler.
void os_at_thread_exit(void (*handler)(void *unused));

// A module is a loaded executable or library, as a handle for os_symbol. One that is returned stays loaded.
void *os_module_at(const void *address);
void os_release_module(void *module);
bool os_file_name_at_contains(const void *address, const char *text);
// The definition itself, and never a route to it. A failure does not reach the program's dlerror.
void *os_symbol(void *module, const char *name);
// The definition that one of this library's exports hides.
void *os_next_symbol(const char *name);
// Under dlmopen, a loader loads this library again as its layer. That copy gets the first, which does the recording.
void *os_first_copy(void);
