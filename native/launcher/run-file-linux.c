#define _GNU_SOURCE
#include "../core/os.h"
#include "run-file.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static void print_run(FILE *file, const char *host, const run_facts *run) {
  fprintf(file, "{%s,\"pid\":%d,\"host\":\"%s\",\"startNs\":\"%" PRIu64 "\",\"startWallNs\":\"%" PRIu64 "\"",
          run->description, run->pid, host, run->start_ns, run->start_wall_ns);
  if (run->ended) {
    fprintf(file, ",\"endNs\":\"%" PRIu64 "\"", run->end_ns);
    if (WIFSIGNALED(run->wait_status))
      fprintf(file, ",\"exitCode\":null,\"signal\":%d", WTERMSIG(run->wait_status));
    else
      fprintf(file, ",\"exitCode\":%d,\"signal\":null", WEXITSTATUS(run->wait_status));
  }
  if (run->has_left_processes) fputs(",\"hasLeftProcesses\":true", file);
  fputs("}\n", file);
}

void write_run_file(const char *folder, const run_facts *run) {
  char host[64];
  os_host_name(host, sizeof host);

  char path[PATH_MAX], partial[PATH_MAX];
  snprintf(path, sizeof path, "%s/%s-%d.run", folder, host, run->pid);
  if (snprintf(partial, sizeof partial, "%s.partial", path) >= (int)sizeof partial) return;

  int descriptor = open(partial, O_WRONLY | O_CREAT | O_EXCL, 0600);
  FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
  if (!file) return;
  print_run(file, host, run);
  if (fclose(file) != 0 || rename(partial, path) != 0) unlink(partial);
}
