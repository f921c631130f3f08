#include "child-environment.h"
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

// A block is a series of NAME=value strings, which an empty one ends.
#define FOR_EACH_ENTRY(entry, block) for (const wchar_t *entry = (block); *entry; entry += wcslen(entry) + 1)

static const wchar_t *first_block;

void remember_tracing_variables(void) { first_block = GetEnvironmentStringsW(); }

static size_t length_of(const wchar_t *block) {
  size_t length = 0;
  FOR_EACH_ENTRY(entry, block) length += wcslen(entry) + 1;
  return length;
}

static bool has_variable(const wchar_t *block, const wchar_t *like) {
  FOR_EACH_ENTRY(entry, block) if (_wcsnicmp(entry, like, wcscspn(like, L"=") + 1) == 0) return true;
  return false;
}

static wchar_t *with_tracing_variables(const wchar_t *block) {
  if (has_variable(block, L"QUEUESCOPE_DIR=")) return NULL;
  size_t length = length_of(block);
  wchar_t *mended = calloc(length + length_of(first_block) + 2, sizeof *mended);
  if (!mended) return NULL;
  wmemcpy(mended, block, length);
  FOR_EACH_ENTRY(entry, first_block) {
    bool is_ours = _wcsnicmp(entry, L"QUEUESCOPE_", 11) == 0 || _wcsnicmp(entry, L"OPENCL_LAYERS=", 14) == 0;
    if (!is_ours || has_variable(block, entry)) continue;
    wmemcpy(mended + length, entry, wcslen(entry) + 1);
    length += wcslen(entry) + 1;
  }
  return mended;
}

static wchar_t *widen(const char *block) {
  int bytes = 0;
  while (block[bytes]) bytes += (int)strlen(block + bytes) + 1;
  wchar_t *wide = calloc(bytes + 1, sizeof *wide);
  if (wide) MultiByteToWideChar(CP_ACP, 0, block, bytes, wide, bytes);
  return wide;
}

wchar_t *mend_environment(DWORD flags, const void *environment) {
  UNNOTICED;
  if (!first_block) return NULL;
  if (environment && flags & CREATE_UNICODE_ENVIRONMENT) return with_tracing_variables(environment);
  wchar_t *block = environment ? widen(environment) : GetEnvironmentStringsW();
  if (!block) return NULL;
  wchar_t *mended = with_tracing_variables(block);
  if (environment)
    free(block);
  else
    FreeEnvironmentStringsW(block);
  return mended;
}
