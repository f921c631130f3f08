// The traced program's parent. It does what Node cannot: start a program with exact bytes, descriptors, limits and
// signal settings, and outlive a killed Node to record the end. src/capture/launcher.ts is the other half.
//
//   launcher FD             runs the program that the request on descriptor FD describes
//   launcher --check LIB    succeeds if the library loads on this machine
//   launcher --forbid-core  keeps the calling process from dumping core
#define _GNU_SOURCE
#include "../core/linux/program-file.h"
#include "../core/linux/untraced.h"
#include "../core/os-files.h"
#include "../core/os.h"
#include "descendants.h"
#include "load.h"
#include "run-file.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

// Slurm and systemd signal a job's processes one by one, so our copy of a signal can come a little after Node's.
enum { GROUP_SIGNAL_GRACE_MS = 50 };
enum { DESCENDANT_POLL_MS = 500 };
// Added to a signal's number by Node: our copy of it was the only one.
enum { WAS_FOR_PARENT = 128 };

typedef struct {
  // The socket that the request came on. We answer in lines: "started", with any reason why the program cannot be
  // traced; "sent N" for each signal that it sends us; "left" if descendants outlive it; and "exit N" or "signal N".
  // Meanwhile Node sends a byte for each signal that it got.
  int control;
  // The descriptors that become 0, 1 and 2; negative to leave one closed.
  int stdio[3];
  // Negative to keep our own.
  long long open_files_limit;
  uint64_t ignored_signals, blocked_signals;
  char *folder, *owner, *description, *path, **arguments, **environment;
} request;

static _Noreturn void fail(const char *what) {
  perror(what);
  _exit(125);
}

static char *read_text(FILE *input) {
  char *text = NULL;
  size_t capacity = 0;
  if (getdelim(&text, &capacity, '\0', input) < 0) fail("launcher: incomplete request");
  return text;
}

static long long read_number(FILE *input) {
  char *text = read_text(input);
  long long number = strtoll(text, NULL, 10);
  free(text);
  return number;
}

static char **read_list(FILE *input) {
  long long count = read_number(input);
  char **list = calloc(count + 1, sizeof *list);
  if (!list) fail("launcher");
  for (long long i = 0; i < count; i++) list[i] = read_text(input);
  return list;
}

static void read_request(int descriptor, request *asked) {
  FILE *input = fdopen(dup(descriptor), "r");
  if (!input) fail("launcher: no request");
  asked->control = descriptor;
  for (int i = 0; i < 3; i++) asked->stdio[i] = (int)read_number(input);
  asked->open_files_limit = read_number(input);
  asked->ignored_signals = read_number(input);
  asked->blocked_signals = read_number(input);
  asked->folder = read_text(input);
  asked->owner = read_text(input);
  asked->description = read_text(input);
  asked->path = read_text(input);
  asked->arguments = read_list(input);
  asked->environment = read_list(input);
  fclose(input);
}

// Returns only if the program cannot be executed.
static void become_program(const request *asked) {
  close(asked->control);
  for (int i = 0; i < 3; i++) {
    if (asked->stdio[i] < 0) {
      close(i);
    } else {
      dup2(asked->stdio[i], i);
      close(asked->stdio[i]);
    }
  }

  struct rlimit limit;
  if (asked->open_files_limit >= 0 && getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    limit.rlim_cur = asked->open_files_limit;
    setrlimit(RLIMIT_NOFILE, &limit);
  }

  sigset_t blocked;
  sigemptyset(&blocked);
  for (int number = 1; number <= 64; number++) {
    signal(number, asked->ignored_signals >> (number - 1) & 1 ? SIG_IGN : SIG_DFL);
    if (asked->blocked_signals >> (number - 1) & 1) sigaddset(&blocked, number);
  }
  sigprocmask(SIG_SETMASK, &blocked, NULL);
  execve(asked->path, asked->arguments, asked->environment);
}

// Returns 0, or the reason why the program did not start.
static int start_program(const request *asked, pid_t *pid) {
  int failure[2], error = 0;
  if (pipe2(failure, O_CLOEXEC) != 0) return errno;
  *pid = fork();
  if (*pid < 0) return errno;
  if (*pid == 0) {
    become_program(asked);
    error = errno;
    _exit(write(failure[1], &error, sizeof error) < 0 ? 125 : 126);
  }
  close(failure[1]);
  if (read(failure[0], &error, sizeof error) > 0) waitpid(*pid, NULL, 0);
  close(failure[0]);
  return error;
}

// A copy held here would keep the other end of a pipe from seeing that the program closed it.
static void close_descriptors_except(int control, int notes) {
  DIR *folder = opendir("/proc/self/fd");
  if (!folder) return;
  for (struct dirent *entry; (entry = readdir(folder));) {
    int descriptor = (int)strtol(entry->d_name, NULL, 10);
    if (descriptor > STDERR_FILENO && descriptor != control && descriptor != notes && descriptor != dirfd(folder))
      close(descriptor);
  }
  closedir(folder);
}

// We share Node's process group, so a signal that came to us as well has reached the program by itself, unless the
// program has left the group.
static void pass_on(int number, pid_t program, unsigned *heard) {
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, number);
  const struct timespec grace = {.tv_nsec = GROUP_SIGNAL_GRACE_MS * 1000000L};
  bool group_wide = heard[number] > 0 || sigtimedwait(&only, NULL, &grace) == number;
  if (heard[number] > 0) heard[number]--;
  if (!group_wide || getpgid(program) != getpgrp()) kill(program, number);
}

static int listen_for_notes(const char *owner) {
  struct sockaddr_un address;
  socklen_t length = launcher_address(owner, &address);
  int notes = *owner ? socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0) : -1;
  return notes >= 0 && bind(notes, (struct sockaddr *)&address, length) == 0 ? notes : -1;
}

static void take_notes(int notes, const request *asked) {
  struct untraced_note note;
  for (ssize_t bytes; (bytes = recv(notes, &note, sizeof note, 0)) >= 0;)
    if (bytes == sizeof note && strncmp(note.owner, asked->owner, sizeof note.owner) == 0)
      write_untraced_note(asked->folder, &note);
}

static void hear_signals(int signals, pid_t program, int control, unsigned *heard) {
  for (struct signalfd_siginfo received; read(signals, &received, sizeof received) > 0;) {
    heard[received.ssi_signo]++;
    bool is_sent = received.ssi_code == SI_USER || received.ssi_code == SI_QUEUE;
    if (is_sent && received.ssi_pid == (uint32_t)program) dprintf(control, "sent %u\n", received.ssi_signo);
  }
}

static int wait_for_program(pid_t program, const request *asked, int notes, const sigset_t *all_signals) {
  unsigned heard[NSIG] = {0};
  int signals = signalfd(-1, all_signals, SFD_NONBLOCK), status = 0;
  struct pollfd sources[] = {{signals, POLLIN, 0}, {asked->control, POLLIN, 0}, {notes, POLLIN, 0}};
  while (waitpid(program, &status, signals < 0 ? 0 : WNOHANG) == 0) {
    if (poll(sources, COUNT_OF(sources), load_sample()) <= 0) continue;
    hear_signals(signals, program, asked->control, heard);
    take_notes(notes, asked);
    if (!sources[1].revents) continue;
    unsigned char number;
    if (read(asked->control, &number, 1) != 1)
      sources[1].fd = -1; // Node is gone.
    else if (number < NSIG)
      pass_on(number, program, heard);
    else if (number > WAS_FOR_PARENT && number < WAS_FOR_PARENT + NSIG && heard[number - WAS_FOR_PARENT])
      heard[number - WAS_FOR_PARENT]--;
  }
  hear_signals(signals, program, asked->control, heard);
  take_notes(notes, asked);
  return status;
}

// Node closes first. A signal that it passed on to a closed socket would make it drop the answers that it has not read.
static void hang_up(int control) {
  shutdown(control, SHUT_WR);
  for (char late; read(control, &late, 1) > 0;) continue;
  close(control);
}

// A daemon may yet change its user, and then needs us to count it.
static void serve_descendants(const request *asked, int notes) {
  sigset_t no_signals;
  sigemptyset(&no_signals);
  // Those that came for the program are still pending, and are dropped.
  for (int number = 1; number < NSIG; number++) signal(number, SIG_IGN);
  signal(SIGTERM, SIG_DFL);
  sigprocmask(SIG_SETMASK, &no_signals, NULL);
  (void)!chdir("/");
  for (bool is_needed = true; is_needed; take_notes(notes, asked)) {
    poll(&(struct pollfd){notes, POLLIN, 0}, 1, DESCENDANT_POLL_MS);
    is_needed = owns_folder(asked->folder, asked->owner) && has_live_descendants(asked->owner);
  }
}

static void record_run(const request *asked, const run_facts *run) {
  if (owns_folder(asked->folder, asked->owner)) write_run_file(asked->folder, run);
}

static int run_program(const request *asked) {
  // No signal meant for the program may end us first.
  sigset_t all_signals;
  sigfillset(&all_signals);
  sigprocmask(SIG_SETMASK, &all_signals, NULL);

  struct obstacle obstacle = find_obstacle(asked->path);
  int notes = listen_for_notes(asked->owner);
  load_begin(asked->folder);
  run_facts run = {.description = asked->description, .start_ns = os_monotonic_ns(), .start_wall_ns = os_wall_ns()};
  int error = start_program(asked, &run.pid);
  if (error) return dprintf(asked->control, "error %d\n", error) < 0;
  close_descriptors_except(asked->control, notes);
  record_run(asked, &run);
  if (obstacle.may_make_calls) os_note_untraced(asked->folder, asked->owner, asked->path, obstacle.reason);
  dprintf(asked->control, "started %s\n", obstacle.reason ? obstacle.reason : "");

  run.wait_status = wait_for_program(run.pid, asked, notes, &all_signals);
  run.end_ns = os_monotonic_ns();
  run.ended = true;
  load_end();
  record_run(asked, &run);
  run.has_left_processes = *asked->owner && has_lasting_descendants(asked->owner);
  if (run.has_left_processes) {
    record_run(asked, &run);
    dprintf(asked->control, "left\n");
  }
  if (WIFSIGNALED(run.wait_status))
    dprintf(asked->control, "signal %d\n", WTERMSIG(run.wait_status));
  else
    dprintf(asked->control, "exit %d\n", WEXITSTATUS(run.wait_status));
  hang_up(asked->control);
  if (!run.has_left_processes) return 0;
  serve_descendants(asked, notes);
  run.has_left_processes = false;
  record_run(asked, &run);
  return 0;
}

// One byte is too small for a core file, and is also the only limit at which the kernel skips a core-handling program.
static int forbid_core(pid_t process) {
  const struct rlimit one_byte = {1, 1};
  return prlimit(process, RLIMIT_CORE, &one_byte, NULL) != 0;
}

int main(int argc, char **argv) {
  if (argc == 3 && strcmp(argv[1], "--check") == 0) return dlopen(argv[2], RTLD_NOW) == NULL;
  if (argc != 2) return 2;
  if (strcmp(argv[1], "--forbid-core") == 0) return forbid_core(getppid());
  static request asked;
  read_request((int)strtol(argv[1], NULL, 10), &asked);
  return run_program(&asked);
}
