// Prints "ready", then each signal that it gets, and ends on SIGALRM. With an argument it leaves its process group.
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv) {
  (void)argv;
  if (argc > 1) setpgid(0, 0);
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, NULL);
  setvbuf(stdout, NULL, _IOLBF, 0);
  puts("ready");
  for (int number = 0; sigwait(&all, &number) == 0 && number != SIGALRM;) printf("%d\n", number);
  return 0;
}
