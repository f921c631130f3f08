// The DLLs that a program links to start before this library is loaded. Where one of them may have used OpenCL by then,
// the report must say that calls can be missing.
#include "../interpose.h"
#include "../os-files.h"
#include "../os-stacks.h"
#include "../trace/trace-file.h"
#include "hooks.h"
#include <stdio.h>
#include <string.h>

// NULL where there are several.
static const void *early_loader;
static char note_path[LONGEST_PATH];

static bool holds_opencl_name(const char *text, const char *end) {
  for (; (text = memchr(text, 'c', end - text)) && end - text > 3; text++)
    if (text[1] == 'l' && text[2] >= 'A' && text[2] <= 'Z' && memchr(text, 0, end - text) && opencl_watches(text))
      return true;
  return false;
}

// A library that looks functions up, or loads them late, has their names among its constants.
static bool names_opencl(const IMAGE_DOS_HEADER *module) {
  const IMAGE_NT_HEADERS64 *header = (const void *)((const char *)module + module->e_lfanew);
  const IMAGE_SECTION_HEADER *section =
      (const void *)((const char *)&header->OptionalHeader + header->FileHeader.SizeOfOptionalHeader);
  for (WORD left = header->FileHeader.NumberOfSections; left > 0; left--, section++) {
    const char *name = (const char *)section->Name, *start = (const char *)module + section->VirtualAddress;
    // GNU's linker keeps the names for late loading with the imports.
    if (strncmp(name, ".rdata", sizeof section->Name) != 0 && strncmp(name, ".idata", sizeof section->Name) != 0)
      continue;
    size_t bytes = section->Misc.VirtualSize;
    if (os_can_read(&(struct range){0}, (uintptr_t)start, bytes) && holds_opencl_name(start, start + bytes))
      return true;
  }
  return false;
}

// In a file of its own, so that it can be taken back.
static void write_note(const void *library) {
  wchar_t path[LONGEST_PATH];
  const wchar_t *slash = GetModuleFileNameW((HMODULE)library, path, COUNT_OF(path)) ? wcsrchr(path, '\\') : NULL;
  const char *name = slash ? to_utf8(slash + 1) : NULL;
  char host[64], program[256], text[1024];
  os_host_name(host, sizeof host);
  name_program(GetCurrentProcess(), program, sizeof program);
  snprintf(note_path, sizeof note_path, "%s/%s-%u-%llu.early.untraced", trace_folder(), host, os_pid(),
           (unsigned long long)os_birth());
  snprintf(text, sizeof text, "%.256s in %s\n", name ? name : "a DLL", program);
  os_write_file(note_path, text, strlen(text));
}

void note_early_calls(const void *const *libraries, size_t count, const void *importer) {
  size_t loaders = 0;
  for (size_t index = 0; index < count; index++)
    if (is_in_opencl_loader(libraries[index])) early_loader = loaders++ ? NULL : libraries[index];
  const void *user = importer;
  for (size_t index = 0; loaders && !user && index < count; index++) {
    const void *library = libraries[index];
    if (library != module_of(note_path) && !is_in_opencl_loader(library) && names_opencl(library)) user = library;
  }
  if (user) write_note(user);
}

// A loader starts its layers in its first call, so it has had none that we missed.
static void withdraw_note(const void *caller) {
  UNNOTICED;
  wchar_t path[LONGEST_PATH];
  if (early_loader && module_of(caller) == early_loader && note_path[0] && to_wide_path(note_path, path))
    DeleteFileW(path);
}

int32_t clInitLayer(uint32_t count, void *const *targets, uint32_t *count_ret, void *const **table_ret);

// exports.def gives it the names of both functions that start a layer. Their first parameters are the same.
int32_t watched_init_layer(uint32_t count, void *const *targets, uint32_t *count_ret, void *const **table_ret) {
  os_module_at(__builtin_return_address(0));
  int32_t status = clInitLayer(count, targets, count_ret, table_ret);
  if (status == 0) withdraw_note(__builtin_return_address(0));
  return status;
}
