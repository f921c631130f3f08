// The C library's ways of starting a program, so that each child is traced or counted. The exec functions run after
// vfork and in signal handlers, so they allocate nothing, take no lock and use little stack.
#define _GNU_SOURCE
#include "../os.h"
#include "child-environment.h"
#include "libc.h"
#include "program-file.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static struct {
  __typeof__(execve) *execve, *execvpe;
  __typeof__(fexecve) *fexecve;
  __typeof__(posix_spawn) *posix_spawn, *posix_spawnp;
  __typeof__(system) *system;
  __typeof__(popen) *popen;
} next;

// Other libraries' constructors may start programs before this one runs.
__attribute__((constructor)) static void initialise(void) {
  static bool is_done;
  if (LOAD(is_done)) return;
  next.execve = os_next_symbol("execve");
  next.execvpe = os_next_symbol("execvpe");
  next.fexecve = os_next_symbol("fexecve");
  next.posix_spawn = next_spawn_function("posix_spawn");
  next.posix_spawnp = next_spawn_function("posix_spawnp");
  next.system = os_next_symbol("system");
  next.popen = os_next_symbol("popen");
  remember_tracing_variables();
  STORE(is_done, true);
}

struct request {
  int (*start)(char *const *environment, void *request);
  const char *file;
  bool searches_path;
  char *const *arguments;
  // For fexecve and execveat: the file, or the folder that `file` is in.
  bool is_by_descriptor;
  int descriptor, flags;
  pid_t *pid;
  const posix_spawn_file_actions_t *actions;
  const posix_spawnattr_t *attributes;
};

static struct obstacle obstacle_on_path(const char *file) {
  const char *folders = getenv("PATH");
  if (!folders) folders = "/bin:/usr/bin";
  for (size_t length;; folders += length + 1) {
    length = strcspn(folders, ":");
    char path[length + strlen(file) + 2];
    stpcpy(stpcpy(mempcpy(path, folders, length), length ? "/" : ""), file);
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0) return find_obstacle(path);
    if (!folders[length]) return (struct obstacle){0};
  }
}

static struct obstacle obstacle_of(const struct request *asked) {
  const char *file = asked->file;
  if (asked->searches_path && !strchr(file, '/')) return obstacle_on_path(file);
  if (!asked->is_by_descriptor || asked->descriptor == AT_FDCWD || file[0] == '/') return find_obstacle(file);
  char path[strlen(file) + 32];
  snprintf(path, sizeof path, "/proc/self/fd/%d%s%s", asked->descriptor, *file ? "/" : "", file);
  return find_obstacle(path);
}

// Returns whether the child should have the library in LD_PRELOAD, where one out of reach would be a printed error.
static bool count_if_untraceable(const struct request *asked) {
  int error = errno, cancellation;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
  struct obstacle obstacle = obstacle_of(asked);
  bool preloads = can_read_library();
  const char *name = *asked->file || !asked->arguments || !*asked->arguments ? asked->file : *asked->arguments;
  // Without the library, none of its descendants is seen either.
  if (obstacle.is_program && !preloads)
    note_untraced_child(name, "unable to read the capture library");
  else if (obstacle.may_make_calls)
    note_untraced_child(name, obstacle.reason);
  pthread_setcancelstate(cancellation, NULL);
  errno = error;
  return preloads;
}

static int start_child(struct request *asked, char *const *environment) {
  initialise();
  if (!asked->file || strnlen(asked->file, PATH_MAX) == PATH_MAX || !is_child_of_run(environment))
    return asked->start(environment, asked);
  return with_child_environment(environment, count_if_untraceable(asked), asked->start, asked);
}

static int start_by_exec(char *const *environment, void *request) {
  const struct request *asked = request;
  return (asked->searches_path ? next.execvpe : next.execve)(asked->file, asked->arguments, environment);
}

static int exec_file(const char *file, bool searches_path, char *const *arguments, char *const *environment) {
  struct request asked = {start_by_exec, file, searches_path, .arguments = arguments};
  return start_child(&asked, environment);
}

EXPORT int execve(const char *path, char *const arguments[], char *const environment[]) {
  return exec_file(path, false, arguments, environment);
}

EXPORT int execvpe(const char *file, char *const arguments[], char *const environment[]) {
  return exec_file(file, true, arguments, environment);
}

EXPORT int execv(const char *path, char *const arguments[]) { return exec_file(path, false, arguments, environ); }
EXPORT int execvp(const char *file, char *const arguments[]) { return exec_file(file, true, arguments, environ); }

enum list_form { PLAIN, SEARCHING, WITH_ENVIRONMENT };

static int exec_list(const char *file, enum list_form form, const char *first, va_list rest) {
  va_list counting;
  va_copy(counting, rest);
  size_t count = 0;
  for (const char *argument = first; argument; argument = va_arg(counting, const char *)) count++;
  va_end(counting);
  char *arguments[count + 1];
  arguments[0] = (char *)first;
  for (size_t index = 1; index <= count; index++) arguments[index] = va_arg(rest, char *);
  return exec_file(file, form == SEARCHING, arguments, form == WITH_ENVIRONMENT ? va_arg(rest, char **) : environ);
}

#define EXEC_WITH_LIST(name, form)                                                                                     \
  EXPORT int name(const char *file, const char *first, ...) {                                                          \
    va_list rest;                                                                                                      \
    va_start(rest, first);                                                                                             \
    int result = exec_list(file, form, first, rest);                                                                   \
    va_end(rest);                                                                                                      \
    return result;                                                                                                     \
  }
EXEC_WITH_LIST(execl, PLAIN)
EXEC_WITH_LIST(execlp, SEARCHING)
EXEC_WITH_LIST(execle, WITH_ENVIRONMENT)

static int start_by_fexecve(char *const *environment, void *request) {
  const struct request *asked = request;
  return next.fexecve(asked->descriptor, asked->arguments, environment);
}

EXPORT int fexecve(int descriptor, char *const arguments[], char *const environment[]) {
  struct request asked = {start_by_fexecve, "", .arguments = arguments, .is_by_descriptor = true,
                          .descriptor = descriptor};
  return start_child(&asked, environment);
}

// glibc has this function only from 2.34 on, and there it is no more than the system call.
static int start_by_execveat(char *const *environment, void *request) {
  const struct request *asked = request;
  return (int)syscall(SYS_execveat, asked->descriptor, asked->file, asked->arguments, environment, asked->flags);
}

EXPORT int execveat(int folder, const char *path, char *const arguments[], char *const environment[], int flags) {
  struct request asked = {start_by_execveat,    path,          .arguments = arguments, .is_by_descriptor = true,
                          .descriptor = folder, .flags = flags};
  return start_child(&asked, environment);
}

static int start_by_spawn(char *const *environment, void *request) {
  const struct request *asked = request;
  return (asked->searches_path ? next.posix_spawnp : next.posix_spawn)(
      asked->pid, asked->file, asked->actions, asked->attributes, asked->arguments, environment);
}

#define SPAWN(name, searches_path)                                                                                     \
  EXPORT int name(pid_t *pid, const char *file, const posix_spawn_file_actions_t *actions,                             \
                  const posix_spawnattr_t *attributes, char *const arguments[], char *const environment[]) {           \
    struct request asked = {start_by_spawn,          file, searches_path, arguments, .pid = pid, .actions = actions,   \
                            .attributes = attributes};                                                                 \
    return start_child(&asked, environment);                                                                           \
  }
SPAWN(posix_spawn, false)
SPAWN(posix_spawnp, true)

struct shell_command {
  const char *given;
  // Allocated; null if the command can run as it was given.
  char *mended;
};

static void put_quoted(FILE *to, const char *before, const char *text) {
  fprintf(to, "%s '", before);
  for (; *text; text++) *text == '\'' ? fputs("'\\''", to) : fputc(*text, to);
  fputc('\'', to);
}

// Changing `environ` would race with other threads, so the first shell sets the variables and becomes a second one.
static int write_shell_command(char *const *environment, void *request) {
  struct shell_command *command = request;
  size_t size;
  FILE *text = environment == environ ? NULL : open_memstream(&command->mended, &size);
  if (!text) return 0;
  fputs("export", text);
  for (; *environment; environment++) {
    char **own = environ;
    while (own && *own && *own != *environment) own++;
    if (!own || !*own) put_quoted(text, "", *environment);
  }
  put_quoted(text, "; exec /bin/sh -c --", command->given);
  fputs(" sh", text);
  return fclose(text);
}

static char *mend_shell_command(const char *given) {
  initialise();
  struct shell_command command = {given, NULL};
  if (!given || !is_child_of_run(environ)) return NULL;
  int error = errno;
  if (can_read_library())
    with_child_environment(environ, true, write_shell_command, &command);
  else
    note_untraced_child("sh", "unable to read the capture library");
  errno = error;
  return command.mended;
}

EXPORT int system(const char *command) {
  char *mended = mend_shell_command(command);
  int status = next.system(mended ? mended : command);
  free(mended);
  return status;
}

EXPORT FILE *popen(const char *command, const char *mode) {
  char *mended = mend_shell_command(command);
  FILE *stream = next.popen(mended ? mended : command, mode);
  free(mended);
  return stream;
}
