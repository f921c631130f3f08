#include "kernel-filter.h"
#include "../os.h"
#include "shared-stream.h"
#include <stdlib.h>
#include <string.h>

// Each pattern ends in a zero byte, and an empty one ends the list.
static const char *include_patterns = "", *exclude_patterns = "";
#define FOR_EACH_PATTERN(each, list) for (const char *each = list; *each; each += strlen(each) + 1)

// By name id, in blocks that are mapped as they are needed. A kernel with a later id is timed.
enum { BLOCK_NAMES = 1 << 16 };
static void *verdict_blocks[256];

static uint8_t *verdict_of(uint32_t name) {
  bool has_place = name && name / BLOCK_NAMES < COUNT_OF(verdict_blocks);
  uint8_t *block = has_place ? lazy_zeros(&verdict_blocks[name / BLOCK_NAMES], BLOCK_NAMES) : NULL;
  return block ? block + name % BLOCK_NAMES : NULL;
}

static const char *split(const char *list) {
  char *patterns = list ? calloc(strlen(list) + 2, 1) : NULL;
  for (size_t index = 0; patterns && list[index]; index++)
    if (list[index] != ',') patterns[index] = list[index];
  return patterns ? patterns : "";
}

bool kernel_filter_set(const char *included, const char *excluded) {
  include_patterns = split(included);
  exclude_patterns = split(excluded);
  return *include_patterns || *exclude_patterns;
}

void kernel_filter_describe(void) {
  FOR_EACH_PATTERN(pattern, include_patterns) notice_add(NOTICE_CODE_INCLUDE_PATTERN, pattern);
  FOR_EACH_PATTERN(pattern, exclude_patterns) notice_add(NOTICE_CODE_EXCLUDE_PATTERN, pattern);
}

static bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

// In a mangled name an identifier follows its length. Gives that length and moves `*at` past the digits. It is 0 for
// other numbers: those of a substitution (S1_), a template parameter (T1_), an array (A4_), a vector (Dv4_) or a
// literal (Li16E).
static size_t identifier_length(const char **at) {
  const char *digits = *at;
  size_t length = 0;
  for (; is_digit(**at); ++*at) length = MIN(length * 10 + (size_t)(**at - '0'), UINT32_MAX);
  bool is_index = **at == '_' && strchr("STAv", digits[-1]) && strncmp(digits - 2, "TS", 2) != 0;
  bool is_literal = **at == 'E' && digits[-2] == 'L';
  return is_index || is_literal || strnlen(*at, length) < length ? 0 : length;
}

// Tries each identifier alone, and with those directly before it: `gemm`, `blas::gemm` and so on.
static bool matches_inside(const char *pattern, const char *mangled) {
  char *path = malloc(strlen(mangled) * 2), *end = path;
  bool matches = false;
  for (const char *at = mangled + 2; path && *at && !matches;) {
    size_t length = is_digit(*at) ? identifier_length(&at) : 0;
    if (!length) {
      end = path;
      at += *at != '\0';
      continue;
    }
    if (end > path) end = stpcpy(end, "::");
    memcpy(end, at, length);
    *(end += length) = '\0';
    at += length;
    for (const char *from = path; from && !matches; from = strstr(from, "::")) {
      if (*from == ':') from += 1 + (from[1] == ':');
      matches = os_glob_matches(pattern, from);
    }
  }
  free(path);
  return matches;
}

static bool any_matches(const char *patterns, const char *text) {
  bool any = false;
  FOR_EACH_PATTERN(pattern, patterns) {
    if (!os_glob_matches(pattern, text) && !(strncmp(text, "_Z", 2) == 0 && matches_inside(pattern, text))) continue;
    notice_add(NOTICE_CODE_MATCHED_PATTERN, pattern);
    any = true;
  }
  return any;
}

enum kernel_verdict kernel_verdict(uint32_t name) {
  const uint8_t *verdict = verdict_of(name);
  return verdict ? LOAD(*verdict) : KERNEL_TIMED;
}

void kernel_judge(uint32_t name, const char *text) {
  if (!kernels_are_filtered() || !text || kernel_verdict(name) != KERNEL_UNJUDGED) return;
  bool is_included = !*include_patterns || any_matches(include_patterns, text);
  bool is_excluded = any_matches(exclude_patterns, text);
  STORE(*verdict_of(name), is_included && !is_excluded ? KERNEL_TIMED : KERNEL_LEFT_OUT);
}
