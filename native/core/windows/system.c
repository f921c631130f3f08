#include "system.h"
#include "../os-files.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct thread_errors save_errors(void) {
  DWORD last = GetLastError();
  return (struct thread_errors){errno, last};
}

void restore_errors(const struct thread_errors *errors) {
  errno = errors->number;
  SetLastError(errors->last);
}

uint64_t os_monotonic_ns(void) {
  LARGE_INTEGER count, hz;
  QueryPerformanceCounter(&count);
  QueryPerformanceFrequency(&hz);
  return count.QuadPart / hz.QuadPart * 1000000000 + count.QuadPart % hz.QuadPart * 1000000000 / hz.QuadPart;
}

// Windows steers only its wall clock.
uint64_t os_adjusted_ns(void) { return os_monotonic_ns(); }

// Windows counts processor time in steps of 16 ms.
uint64_t os_thread_processor_ns(void) { return 0; }
uint64_t os_processor_ns(void) { return 0; }

uint64_t os_wall_ns(void) {
  static const uint64_t from_1601_to_1970 = 116444736000000000;
  FILETIME now;
  GetSystemTimePreciseAsFileTime(&now);
  return (((uint64_t)now.dwHighDateTime << 32 | now.dwLowDateTime) - from_1601_to_1970) * 100;
}

void os_host_name(char *name, size_t capacity) {
  UNNOTICED;
  wchar_t wide[256];
  DWORD length = COUNT_OF(wide);
  if (!GetComputerNameExW(ComputerNameDnsHostname, wide, &length)) length = 0;
  memset(name, 0, capacity);
  static const wchar_t allowed[] = L"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
  for (size_t index = 0; index < MIN(length, capacity - 1); index++)
    name[index] = (char)(wcschr(allowed, wide[index]) ? wide[index] : '_');
}

bool to_wide_path(const char *path, wchar_t wide[LONGEST_PATH]) {
  if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH)) return false;
  // Windows does not do this itself after the \\?\ that lifts its limit on a path's length.
  for (wchar_t *slash = wide; (slash = wcschr(slash, '/'));) *slash = '\\';
  return true;
}

HANDLE open_file(const char *path, DWORD disposition) {
  wchar_t wide[LONGEST_PATH];
  if (!to_wide_path(path, wide)) return NULL;
  HANDLE file = CreateFileW(wide, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                            NULL, disposition, FILE_ATTRIBUTE_NORMAL, NULL);
  return file == INVALID_HANDLE_VALUE ? NULL : file; // NOLINT(performance-no-int-to-ptr)
}

bool os_file_exists(const char *path) {
  UNNOTICED;
  wchar_t wide[LONGEST_PATH];
  return to_wide_path(path, wide) && GetFileAttributesW(wide) != INVALID_FILE_ATTRIBUTES;
}

bool os_write_file(const char *path, const void *data, size_t bytes) {
  UNNOTICED;
  char partial[LONGEST_PATH];
  wchar_t from[LONGEST_PATH], to[LONGEST_PATH];
  snprintf(partial, sizeof partial, "%.*s", (int)(strrchr(path, '/') - path), path);
  if (to_wide_path(partial, to)) CreateDirectoryW(to, NULL);
  snprintf(partial, sizeof partial, "%s.%lu", path, GetCurrentThreadId());
  HANDLE file = to_wide_path(partial, from) && to_wide_path(path, to) ? open_file(partial, CREATE_ALWAYS) : NULL;
  if (!file) return false;
  DWORD written = 0;
  WriteFile(file, data, (DWORD)bytes, &written, NULL);
  CloseHandle(file);
  if (written == bytes && MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING)) return true;
  DeleteFileW(from);
  return false;
}

char *to_utf8(const wchar_t *text) {
  int bytes = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
  char *converted = calloc(bytes + 1, 1);
  if (converted) WideCharToMultiByte(CP_UTF8, 0, text, -1, converted, bytes, NULL, NULL);
  return converted;
}

char *read_variable(const char *name) {
  UNNOTICED;
  wchar_t wide_name[64];
  if (!MultiByteToWideChar(CP_UTF8, 0, name, -1, wide_name, COUNT_OF(wide_name))) return NULL;
  DWORD capacity = GetEnvironmentVariableW(wide_name, NULL, 0);
  wchar_t *wide = capacity ? calloc(capacity, sizeof *wide) : NULL;
  char *value = wide && GetEnvironmentVariableW(wide_name, wide, capacity) < capacity ? to_utf8(wide) : NULL;
  free(wide);
  return value;
}

void name_program(HANDLE process, char *name, size_t capacity) {
  wchar_t path[LONGEST_PATH];
  DWORD length = COUNT_OF(path);
  const wchar_t *slash = QueryFullProcessImageNameW(process, 0, path, &length) ? wcsrchr(path, '\\') : NULL;
  char *converted = slash ? to_utf8(slash + 1) : NULL;
  snprintf(name, capacity, "%s", converted ? converted : "unnamed");
  free(converted);
}

static bool write_untraced(const char *folder, DWORD pid, const char *program, const char *reason) {
  char host[64], text[LONGEST_PATH];
  os_host_name(host, sizeof host);
  snprintf(text, sizeof text, "%s/%s-%lu.untraced", folder, host, pid);
  HANDLE file = open_file(text, OPEN_ALWAYS);
  if (!file) return false;
  // Windows soon gives a pid to another process.
  SetFilePointer(file, 0, NULL, FILE_END);
  DWORD bytes = snprintf(text, sizeof text, "%s (%s)\n", program, reason);
  WriteFile(file, text, bytes, &bytes, NULL);
  return CloseHandle(file);
}

bool os_note_untraced(const char *folder, const char *owner, const char *program, const char *reason) {
  UNNOTICED;
  return owns_folder(folder, owner) && write_untraced(folder, GetCurrentProcessId(), program, reason);
}

void note_untraced(HANDLE process, const char *folder, const char *reason) {
  char program[256];
  name_program(process, program, sizeof program);
  write_untraced(folder, GetProcessId(process), program, reason);
}

// The new process's first thread makes the call, once the system has set up the program's own libraries. If loading
// fails, the program runs on. kernel32.dll has one address in all processes of a kind.
static bool queue_loading(const PROCESS_INFORMATION *child, const wchar_t *library) {
  size_t bytes = (wcslen(library) + 1) * sizeof *library;
  void *copy = VirtualAllocEx(child->hProcess, NULL, bytes, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
  void *load = GetProcAddress(GetModuleHandleW(L"kernel32.dll"), "LoadLibraryW");
  return copy && WriteProcessMemory(child->hProcess, copy, library, bytes, NULL) &&
         QueueUserAPC(load, child->hThread, (ULONG_PTR)copy);
}

void inject_library(const PROCESS_INFORMATION *child, const wchar_t *library, const char *folder) {
  USHORT emulated = 0, native = 0;
  IsWow64Process2(child->hProcess, &emulated, &native);
  if (emulated)
    note_untraced(child->hProcess, folder, "32-bit");
  else if (native != IMAGE_FILE_MACHINE_AMD64)
    note_untraced(child->hProcess, folder, "not on an x86-64 processor");
  else if (!queue_loading(child, library))
    note_untraced(child->hProcess, folder, "protected");
}
