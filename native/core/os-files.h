// Files beside the trace. None of these functions changes errno.
#pragma once
#include "common.h"

bool os_file_exists(const char *path);
// The file appears whole or not at all, however many processes write it. Its folder is made if need be.
bool os_write_file(const char *path, const void *data, size_t bytes);
