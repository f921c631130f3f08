// Files beside the trace. None of these functions changes errno.
#pragma once
#include "common.h"
#include <stdio.h>
#include <string.h>

bool os_file_exists(const char *path);
// Counts a program that cannot be traced, for the run that `owner` names. False if that could not be done.
bool os_note_untraced(const char *folder, const char *owner, const char *program, const char *reason);
// False once the folder has been removed, or has passed to another run. A run with no owner has any folder.
static inline bool owns_folder(const char *folder, const char *owner) {
  char path[strlen(folder) + strlen(owner) + 2];
  snprintf(path, sizeof path, "%s/%s", folder, owner);
  return !*owner || os_file_exists(path);
}
// The file appears whole or not at all, however many processes write it. Its folder is made if need be.
bool os_write_file(const char *path, const void *data, size_t bytes);
