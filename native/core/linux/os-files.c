#define _GNU_SOURCE
#include "../os-files.h"
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool os_file_exists(const char *path) {
  int error = errno;
  bool exists = access(path, F_OK) == 0;
  errno = error;
  return exists;
}

static bool write_whole(int file, const char *data, size_t bytes) {
  while (bytes) {
    ssize_t written = write(file, data, bytes);
    if (written < 0 && errno == EINTR) continue;
    if (written <= 0) return false;
    data += written;
    bytes -= (size_t)written;
  }
  return true;
}

static bool write_and_rename(const char *path, const void *data, size_t bytes) {
  char partial[4200];
  snprintf(partial, sizeof partial, "%.*s", (int)(strrchr(path, '/') - path), path);
  mkdir(partial, 0700);
  snprintf(partial, sizeof partial, "%s.XXXXXX", path);
  int file = mkostemp(partial, O_CLOEXEC);
  if (file < 0) return false;
  bool is_whole = write_whole(file, data, bytes);
  if (close(file) == 0 && is_whole && rename(partial, path) == 0) return true;
  unlink(partial);
  return false;
}

bool os_write_file(const char *path, const void *data, size_t bytes) {
  int error = errno, cancellation;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
  bool is_written = write_and_rename(path, data, bytes);
  pthread_setcancelstate(cancellation, NULL);
  errno = error;
  return is_written;
}
