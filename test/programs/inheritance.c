// Both ends of a test of what a process inherits.
//
//   inheritance give COMMAND...  gives a command unusual signal settings, limits and descriptors
//   inheritance show ARGS...     prints all that it inherited, one fact a line
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void print_bytes(const char *label, const char *text) {
  printf("%s ", label);
  for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
    printf(*byte >= ' ' && *byte <= '~' ? "%c" : "\\x%02x", *byte);
  printf("\n");
}

static void show(char **argv) {
  for (char **argument = argv; *argument; argument++) print_bytes("argument", *argument);
  for (char **variable = environ; *variable; variable++) print_bytes("variable", *variable);

  struct stat file;
  for (int descriptor = 0; descriptor < 1024; descriptor++)
    if (fstat(descriptor, &file) == 0)
      printf("descriptor %d type %o flags %o%s\n", descriptor, file.st_mode & S_IFMT, fcntl(descriptor, F_GETFL),
             fcntl(descriptor, F_GETFL) & O_NONBLOCK ? " non-blocking" : "");

  struct rlimit limit;
  for (int resource = 0; resource < RLIM_NLIMITS; resource++)
    if (getrlimit(resource, &limit) == 0)
      printf("limit %d %ju %ju\n", resource, (uintmax_t)limit.rlim_cur, (uintmax_t)limit.rlim_max);

  sigset_t blocked;
  sigprocmask(SIG_SETMASK, NULL, &blocked);
  for (int number = 1; number < NSIG; number++) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN) printf("ignored %d\n", number);
    if (sigismember(&blocked, number) == 1) printf("blocked %d\n", number);
  }
  printf("umask %o\n", umask(0));
}

static void give(char **command) {
  const int ignored[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGCHLD, SIGTSTP, SIGRTMAX};
  for (size_t i = 0; i < sizeof ignored / sizeof *ignored; i++) signal(ignored[i], SIG_IGN);
  sigset_t blocked;
  sigemptyset(&blocked);
  const int to_block[] = {SIGUSR1, SIGTERM, SIGRTMIN + 1};
  for (size_t i = 0; i < sizeof to_block / sizeof *to_block; i++) sigaddset(&blocked, to_block[i]);
  sigprocmask(SIG_SETMASK, &blocked, NULL);

  int ends[2];
  if (pipe(ends) != 0) return;
  const int copies[] = {9, 10, 63, 255, 499};
  for (size_t i = 0; i < sizeof copies / sizeof *copies; i++) dup2(ends[i % 2], copies[i]);
  for (int descriptor = 0; descriptor < 3; descriptor++)
    fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) | O_NONBLOCK);

  struct rlimit limit;
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = 500;
  setrlimit(RLIMIT_NOFILE, &limit);
  umask(027);
  execvp(command[0], command);
}

int main(int argc, char **argv) {
  if (argc > 2 && strcmp(argv[1], "give") == 0) {
    give(argv + 2);
    return 1;
  }
  show(argv);
  return 0;
}
