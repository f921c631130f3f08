#define _GNU_SOURCE
#include "proc-linux.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TEXT_BYTES = 4096 };

__attribute__((format(printf, 2, 3))) static char *read_text(char text[TEXT_BYTES], const char *path, ...) {
  va_list arguments;
  va_start(arguments, path);
  vsnprintf(text, TEXT_BYTES, path, arguments);
  va_end(arguments);
  int file = open(text, O_RDONLY | O_CLOEXEC);
  ssize_t bytes = file < 0 ? 0 : read(file, text, TEXT_BYTES - 1);
  text[bytes < 0 ? 0 : bytes] = '\0';
  if (file >= 0) close(file);
  return text;
}

static uint64_t number_after(const char *text, const char *label) {
  const char *found = strstr(text, label);
  return found ? strtoull(found + strlen(label), NULL, 10) : 0;
}

void status_fields(long pid, int first, int count, uint64_t *values) {
  char text[TEXT_BYTES];
  // The name, which is the second field, may hold spaces.
  const char *field = strrchr(read_text(text, "/proc/%ld/stat", pid), ')');
  for (int at = 3; at < first + count; at++) {
    field = field ? strchr(field + 1, ' ') : NULL;
    if (at >= first) values[at - first] = field ? strtoull(field, NULL, 10) : 0;
  }
}

uint64_t status_field(long pid, int number) {
  uint64_t value = 0;
  status_fields(pid, number, 1, &value);
  return value;
}

uint64_t status_ticks_in_ns(uint64_t ticks) { return ticks * (1000000000 / sysconf(_SC_CLK_TCK)); }

uint64_t thread_waiting_ns(long pid, long tid) {
  char text[TEXT_BYTES];
  return number_after(read_text(text, "/proc/%ld/task/%ld/schedstat", pid, tid), " ");
}

// A container sees its own group as the root, under a path that does not exist there. Going upwards finds it too.
static uint64_t throttled_along(const char *root, char *group) {
  uint64_t ns = 0;
  for (char text[TEXT_BYTES], *end = group + (strcmp(group, "/") ? strlen(group) : 0); end; end = strrchr(group, '/')) {
    *end = '\0';
    read_text(text, "%s%s/cpu.stat", root, group);
    ns += number_after(text, "throttled_usec ") * 1000 + number_after(text, "throttled_time ");
  }
  return ns;
}

uint64_t throttled_ns(long pid) {
  char text[TEXT_BYTES], *rest = read_text(text, "/proc/%ld/cgroup", pid);
  uint64_t ns = 0;
  // Lines are ID:CONTROLLERS:PATH, and version 2 names no controller.
  for (char *line; (line = strsep(&rest, "\n"));) {
    strsep(&line, ":");
    char *controllers = strsep(&line, ":");
    if (line && !*controllers) ns += throttled_along("/sys/fs/cgroup", line);
    for (char *name; line && (name = strsep(&controllers, ","));)
      if (strcmp(name, "cpu") == 0) ns += throttled_along("/sys/fs/cgroup/cpu", line);
  }
  return ns;
}

void read_busy_ns(uint64_t *busy_ns, size_t count) {
  FILE *file = fopen("/proc/stat", "re");
  if (!file) return;
  for (char line[512]; fgets(line, sizeof line, file) && strncmp(line, "cpu", 3) == 0;) {
    char *field = line + 3;
    size_t processor = *field == ' ' ? count : strtoul(field, &field, 10);
    uint64_t ticks = 0;
    // User, niced and system time.
    for (int column = 0; column < 3; column++) ticks += strtoull(field, &field, 10);
    if (processor < count) busy_ns[processor] = status_ticks_in_ns(ticks);
  }
  fclose(file);
}
