#define _GNU_SOURCE
#include "untraced.h"
#include "../os-files.h"
#include "../os.h"
#include "file-name.h"
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

struct untraced_note make_untraced_note(const char *owner, const char *program, const char *reason) {
  struct untraced_note note = {.pid = os_pid()};
  snprintf(note.owner, sizeof note.owner, "%s", owner);
  snprintf(note.line, sizeof note.line, "%.255s (%s)\n", file_name_in(program), reason);
  for (char *letter = note.line; letter[1]; letter++)
    if ((unsigned char)*letter < ' ') *letter = '?';
  return note;
}

bool write_untraced_note(const char *folder, const struct untraced_note *note) {
  char host[64], path[strlen(folder) + 128];
  os_host_name(host, sizeof host);
  snprintf(path, sizeof path, "%s/%s-%u.untraced", folder, host, note->pid);
  int file = owns_folder(folder, note->owner) ? open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600) : -1;
  if (file < 0) return false;
  // Where there is no room, the empty file still counts as one program.
  size_t bytes = strnlen(note->line, sizeof note->line);
  if (lseek(file, 0, SEEK_END) + bytes <= os_file_size_limit()) (void)!write(file, note->line, bytes);
  close(file);
  return true;
}

// An abstract address, which needs no folder that every user can enter.
socklen_t launcher_address(const char *owner, struct sockaddr_un *address) {
  *address = (struct sockaddr_un){.sun_family = AF_UNIX};
  int length = snprintf(address->sun_path + 1, sizeof address->sun_path - 1, "queuescope-%.12s", owner);
  return offsetof(struct sockaddr_un, sun_path) + 1 + length;
}

static bool send_to_launcher(const struct untraced_note *note) {
  int channel = note->owner[0] ? socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0) : -1;
  if (channel < 0) return false;
  // The queue is short, so a burst must wait for the launcher; a stopped launcher must not hang the program.
  const struct timeval patience = {.tv_sec = 1};
  setsockopt(channel, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
  struct sockaddr_un address;
  socklen_t length = launcher_address(note->owner, &address);
  bool is_sent = sendto(channel, note, sizeof *note, MSG_NOSIGNAL, (struct sockaddr *)&address, length) > 0;
  close(channel);
  return is_sent;
}

bool os_note_untraced(const char *folder, const char *owner, const char *program, const char *reason) {
  int error = errno, cancellation;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
  struct untraced_note note = make_untraced_note(owner, program, reason);
  bool is_noted = write_untraced_note(folder, &note) || send_to_launcher(&note);
  pthread_setcancelstate(cancellation, NULL);
  errno = error;
  return is_noted;
}
