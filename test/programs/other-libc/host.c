// host LIBRARY END [COMMAND...]: runs the library's `work`, opening the library unless it is linked. Then it ends with
// status 3 by return, exit, errx or _exit. With the END spawn it runs the command, and prints posix_spawn's result.
#include <dlfcn.h>
#include <err.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((weak)) void work(void);
extern char **environ;

int main(int argc, char **argv) {
  if (argc < 3) return 2;
  void (*found)(void) = work ? work : (void (*)(void))dlsym(dlopen(argv[1], RTLD_NOW), "work");
  found();
  if (strcmp(argv[2], "exit") == 0) exit(3);
  if (strcmp(argv[2], "errx") == 0) errx(3, "%s", "failed");
  if (strcmp(argv[2], "_exit") == 0) _exit(3);
  if (strcmp(argv[2], "spawn") == 0) {
    pid_t child;
    int result = posix_spawn(&child, argv[3], NULL, NULL, argv + 3, environ);
    if (result == 0) waitpid(child, NULL, 0);
    printf("spawned: %d\n", result);
  }
  return 3;
}
