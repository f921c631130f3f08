// Files, memory and facts about the process. lifetime.c and imports.c have the rest of os.h.
#include "../os-stacks.h"
#include "../processor.h"
#include "../stacks/unwind.h"
#include "system.h"
#include <stdlib.h>
#include <string.h>

bool os_trusts_cycle_counter(void) { return processor_has_constant_counter(); }

uint32_t os_pid(void) { return GetCurrentProcessId(); }
uint32_t os_tid(void) { return GetCurrentThreadId(); }

uint64_t os_birth(void) {
  FILETIME created = {0}, unused;
  GetProcessTimes(GetCurrentProcess(), &created, &unused, &unused, &unused);
  return (uint64_t)created.dwHighDateTime << 32 | created.dwLowDateTime;
}

const char *os_program_name(void) {
  UNNOTICED;
  static char name[256];
  if (!name[0]) name_program(GetCurrentProcess(), name, sizeof name);
  return name;
}

void os_warn(const char *message) {
  UNNOTICED;
  DWORD written;
  WriteFile(GetStdHandle(STD_ERROR_HANDLE), message, (DWORD)strlen(message), &written, NULL);
}

void os_yield(void) { SwitchToThread(); }

// Gives what follows the pattern's first item, or NULL unless that item stands for the letter.
static const char *after_match(const char *pattern, char letter) {
  if (*pattern == '?') return pattern + 1;
  bool is_negated = *pattern == '[' && (pattern[1] == '!' || pattern[1] == '^');
  const char *first = pattern + 1 + is_negated;
  const char *end = *pattern == '[' && *first ? strchr(first + 1, ']') : NULL;
  if (!end) {
    if (*pattern == '\\') pattern++;
    return *pattern == letter ? pattern + 1 : NULL;
  }
  bool is_listed = false;
  for (const char *at = first; at < end; at++) {
    char low = *at;
    if (at[1] == '-' && at + 2 < end) at += 2;
    is_listed |= low <= letter && letter <= *at;
  }
  return is_listed != is_negated ? end + 1 : NULL;
}

bool os_glob_matches(const char *pattern, const char *text) {
  const char *after_star = NULL, *star_reach = NULL;
  while (*text) {
    if (*pattern == '*') {
      after_star = ++pattern;
      star_reach = text;
    } else if ((pattern = after_match(pattern, *text))) {
      text++;
    } else if (after_star) {
      pattern = after_star;
      text = ++star_reach;
    } else {
      return false;
    }
  }
  return !pattern[strspn(pattern, "*")];
}

enum file_creation os_create_file(const char *path) {
  UNNOTICED;
  HANDLE file = open_file(path, CREATE_NEW);
  if (!file) return GetLastError() == ERROR_FILE_EXISTS ? FILE_EXISTS : FILE_REFUSED;
  // A trace stays open, which is how a reader tells that its process is alive. No child inherits the handle.
  const char *extension = strrchr(path, '.');
  if (!extension || strcmp(extension, ".qst") != 0) CloseHandle(file);
  return FILE_CREATED;
}

uint64_t os_file_size_limit(void) { return UINT64_MAX; }

bool os_would_fill_disk(const char *path, uint64_t bytes) {
  enum { MOST_LEFT_BYTES = 32 << 20 };
  UNNOTICED;
  wchar_t folder[LONGEST_PATH];
  wchar_t *slash = to_wide_path(path, folder) ? wcsrchr(folder, '\\') : NULL;
  if (slash) slash[1] = '\0';
  ULARGE_INTEGER available, size;
  if (!slash || !GetDiskFreeSpaceExW(folder, &available, &size, NULL) || !size.QuadPart) return false;
  return available.QuadPart < bytes + MIN(size.QuadPart / 16, MOST_LEFT_BYTES);
}

// A view starts at a multiple of this, in the file and in memory, so it may take in the end of the chunk before.
enum { VIEW_ALIGNMENT = 65536 };

// A mapping that passes the file's end extends the file and reserves the space. It never shortens it.
static void *map_shared(HANDLE file, uint64_t offset, size_t bytes) {
  uint64_t end = offset + bytes, start = offset - offset % VIEW_ALIGNMENT;
  HANDLE mapping = CreateFileMappingW(file, NULL, PAGE_READWRITE, end >> 32, (DWORD)end, NULL);
  if (!mapping) return NULL;
  char *view = MapViewOfFile(mapping, FILE_MAP_WRITE, start >> 32, (DWORD)start, end - start);
  CloseHandle(mapping);
  return view ? view + (offset - start) : NULL;
}

size_t os_page_bytes(void) { return PAGE_BYTES; }

void *os_map_range(const char *path, uint64_t offset, size_t bytes, enum stop_code *failure) {
  enum { QUOTA_EXCEEDED = 1295 };
  UNNOTICED;
  HANDLE file = open_file(path, OPEN_EXISTING);
  void *range = file ? map_shared(file, offset, bytes) : NULL;
  DWORD error = GetLastError();
  bool is_full = error == ERROR_DISK_FULL || error == QUOTA_EXCEEDED || error == ERROR_FILE_TOO_LARGE;
  *failure = is_full ? STOP_CODE_DISK_FULL : STOP_CODE_FILE_ERROR;
  if (file) CloseHandle(file);
  return range;
}

void *os_map_existing(const char *path, size_t bytes) {
  UNNOTICED;
  HANDLE file = open_file(path, OPEN_EXISTING);
  if (!file) return NULL;
  LARGE_INTEGER size;
  void *range = GetFileSizeEx(file, &size) && (uint64_t)size.QuadPart >= bytes ? map_shared(file, 0, bytes) : NULL;
  CloseHandle(file);
  return range;
}

// The faults then come between calls, and not inside the times of some.
void os_prefault(void *range, size_t bytes) {
  for (size_t offset = 0; offset < bytes; offset += PAGE_BYTES) ((volatile char *)range)[offset] = 0;
}

// Unlocking pages that were never locked takes them out of the working set.
void os_give_back_pages(void *range, size_t bytes) {
  UNNOTICED;
  VirtualUnlock(range, bytes);
}

void os_unmap(void *range, size_t bytes) {
  (void)bytes;
  UNNOTICED;
  UnmapViewOfFile((char *)range - (uintptr_t)range % VIEW_ALIGNMENT);
}

void *os_map_zeros(size_t bytes) {
  UNNOTICED;
  return VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void os_unmap_zeros(void *range, size_t bytes) {
  (void)bytes;
  UNNOTICED;
  VirtualFree(range, 0, MEM_RELEASE);
}

struct range os_stack_above(uintptr_t pointer) {
  const NT_TIB *thread = (const NT_TIB *)NtCurrentTeb();
  struct range stack = {(uintptr_t)thread->StackLimit, (uintptr_t)thread->StackBase};
  return range_holds(stack, pointer) ? (struct range){pointer, stack.end} : (struct range){0};
}

bool os_can_read(struct range *known, uintptr_t address, size_t bytes) {
  if (range_holds(*known, address) && bytes <= known->end - address) return true;
  UNNOTICED;
  if (address + bytes < address) return false;
  uintptr_t end = address;
  do {
    MEMORY_BASIC_INFORMATION region;
    if (!VirtualQuery(at_address(end), &region, sizeof region) || region.State != MEM_COMMIT ||
        region.Protect & (PAGE_NOACCESS | PAGE_EXECUTE | PAGE_GUARD))
      return false;
    end = (uintptr_t)region.BaseAddress + region.RegionSize;
  } while (end < address + bytes);
  *known = (struct range){address, end};
  return true;
}

void *os_lasting_memory(size_t bytes) { return calloc(bytes, 1); }

// `run` refuses --stacks. Where it is asked for by hand, the report counts the calls as having no stack.
void walk_stack(struct walk *walk) { walk->depth = 0; }

bool has_interrupted_us(void) { return false; }
