// They are looked for in /proc. Adopting them, as a subreaper, would hang programs that wait for their parent to be 1.
#define _GNU_SOURCE
#include "descendants.h"
#include "proc-linux.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_WAIT_FOR_EXEC_MS = 1000, MOST_WAIT_FOR_END_MS = 100 };

static FILE *open_fact(long pid, const char *name) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%ld/%s", pid, name);
  return fopen(path, "r");
}

enum search { UNREADABLE, EMPTY, ABSENT, FOUND };

static enum search search(long pid, const char *fact, int separator, const char *text) {
  FILE *file = open_fact(pid, fact);
  if (!file) return UNREADABLE;
  enum search result = EMPTY;
  char *entry = NULL;
  for (size_t capacity = 0; result != FOUND && getdelim(&entry, &capacity, separator, file) > 0;)
    result = strstr(entry, text) ? FOUND : ABSENT;
  free(entry);
  fclose(file);
  return result;
}

static bool is_of_run(long pid, const char *owner) {
  enum search result = search(pid, "environ", '\0', owner);
  // In the middle of an exec, a process has no environment yet.
  for (int waited_ms = 0; result == EMPTY && waited_ms < MOST_WAIT_FOR_EXEC_MS; waited_ms++) {
    unsigned long long end = status_field(pid, ENVIRONMENT_END);
    if (!status_field(pid, MEMORY_BYTES) || (waited_ms && end && end == status_field(pid, ENVIRONMENT_START))) break;
    usleep(1000);
    result = search(pid, "environ", '\0', owner);
  }
  // Servers that set their title overwrite their environment.
  if (result == ABSENT && search(pid, "environ", '\0', "QUEUESCOPE_") == ABSENT)
    return search(pid, "maps", '\n', "/libqueuescope") == FOUND;
  return result == FOUND;
}

bool has_live_descendants(const char *owner) {
  static long found;
  if (found && is_of_run(found, owner)) return true;
  found = 0;
  unsigned long long run_start = status_field(getpid(), START_TIME);
  DIR *processes = opendir("/proc");
  if (!processes) return false;
  for (struct dirent *entry; !found && (entry = readdir(processes));) {
    long pid = strtol(entry->d_name, NULL, 10);
    if (pid > 0 && pid != getpid() && status_field(pid, START_TIME) >= run_start && is_of_run(pid, owner)) found = pid;
  }
  closedir(processes);
  return found;
}

bool has_lasting_descendants(const char *owner) {
  for (int waited_ms = 0; has_live_descendants(owner); waited_ms += 5) {
    if (waited_ms >= MOST_WAIT_FOR_END_MS) return true;
    usleep(5000);
  }
  return false;
}
