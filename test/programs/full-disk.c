// Preloaded, it makes trace files run out of room: after FULL_DISK_BYTES, and with the error FULL_DISK_ERROR.
// With FULL_DISK_STATED set, statvfs tells of a disk of that size as well, as it would on a real one but not for a
// quota.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

static long setting(const char *name) {
  const char *text = getenv(name);
  return text ? strtol(text, NULL, 10) : 0;
}

int posix_fallocate(int file, off_t offset, off_t bytes) {
  if (offset + bytes > setting("FULL_DISK_BYTES")) return (int)setting("FULL_DISK_ERROR");
  return ((int (*)(int, off_t, off_t))dlsym(RTLD_NEXT, "posix_fallocate"))(file, offset, bytes);
}

int statvfs(const char *path, struct statvfs *disk) {
  struct stat file;
  if (!setting("FULL_DISK_STATED") || stat(path, &file) != 0) return -1;
  long bytes = setting("FULL_DISK_BYTES");
  *disk = (struct statvfs){.f_frsize = 1, .f_blocks = bytes, .f_bavail = bytes - file.st_size};
  return 0;
}
