// starts WAY PROGRAM ARGUMENT: starts the program by that function, with an environment of only WORD and the
// drivers' folder, and ends with its status.
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char *environment[] = {"WORD=it's", "OCL_ICD_VENDORS=/nonexistent", NULL};
static char **arguments;

static void exec_in_handler(int number) {
  (void)number;
  execve(arguments[0], arguments, environment);
}

// On the smallest stack that is usual for a handler.
static void exec_from_signal(void) {
  static char stack[8192 + 4096];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  sigaction(SIGUSR1, &(struct sigaction){.sa_handler = exec_in_handler, .sa_flags = SA_ONSTACK}, NULL);
  raise(SIGUSR1);
}

static pid_t exec_after_vfork(void) {
  pid_t pid = vfork(); // NOLINT(clang-analyzer-security.insecureAPI.vfork)
  if (pid != 0) return pid;
  execve(arguments[0], arguments, environment);
  _exit(127);
}

#define WAY(name) (strcmp(argv[1], name) == 0)

int main(int argc, char **argv) {
  if (argc != 4) return 2;
  arguments = argv + 2;
  char *path = argv[2], *argument = argv[3], command[4096];
  snprintf(command, sizeof command, "test \"$0 $WORD\" = \"sh it's\" && '%s' %s", path, argument);
  clearenv();
  for (char **entry = environment; *entry; entry++) putenv(*entry);

  if (WAY("execve")) execve(path, arguments, environment);
  if (WAY("execve-null")) execve(path, arguments, getenv("UNSET") ? environment : NULL);
  if (WAY("execv")) execv(path, arguments);
  if (WAY("execvp")) execvp(path, arguments);
  if (WAY("execvpe")) execvpe(path, arguments, environment);
  if (WAY("execl")) execl(path, path, argument, NULL);
  if (WAY("execlp")) execlp(path, path, argument, NULL);
  if (WAY("execle")) execle(path, path, argument, NULL, environment);
  if (WAY("fexecve")) fexecve(open(path, O_RDONLY), arguments, environment);
  if (WAY("execveat")) execveat(open("/", O_PATH), path + 1, arguments, environment, 0);
  if (WAY("handler")) exec_from_signal();

  pid_t pid = 0;
  int status = 127 << 8;
  if (WAY("vfork")) pid = exec_after_vfork();
  if (WAY("posix_spawn")) posix_spawn(&pid, path, NULL, NULL, arguments, environment);
  if (WAY("posix_spawnp")) posix_spawnp(&pid, path, NULL, NULL, arguments, environment);
  if (WAY("system")) status = system(command);
  if (WAY("popen")) status = pclose(popen(command, "w"));
  if (pid > 0) waitpid(pid, &status, 0);
  return getenv("QUEUESCOPE_DIR") ? 3 : WEXITSTATUS(status);
}
