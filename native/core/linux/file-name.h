#pragma once
#include <string.h>

// musl has only POSIX's basename, which may write to the path.
static inline const char *file_name_in(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}
