// Counts programs that cannot be traced, in <host>-<pid>.untraced files. A process that may not write to the trace's
// folder sends its note to the launcher. Safe after vfork and in signal handlers.
#pragma once
#include "../common.h"
#include <sys/socket.h>
#include <sys/un.h>

struct untraced_note {
  // The name of the run's .owner file. Only the run's processes know all of it, so it is also their password.
  char owner[64];
  uint32_t pid;
  char line[320];
};

struct untraced_note make_untraced_note(const char *owner, const char *program, const char *reason);
bool write_untraced_note(const char *folder, const struct untraced_note *note);
// Returns the address's length.
socklen_t launcher_address(const char *owner, struct sockaddr_un *address);
