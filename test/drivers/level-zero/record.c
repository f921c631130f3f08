// The driver's own account of what it ran. Each line is one write, so it survives a crash and processes can share a
// file.
#include "driver.h"
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

static void print_escaped(FILE *line, const char *text) {
  for (const unsigned char *c = (const unsigned char *)text; *c; c++)
    fprintf(line, *c < ' ' || *c == '"' || *c == '\\' ? "\\u%04x" : "%c", *c);
}

void record_command(const Command *command, const Device *device, const Run *run) {
  static int file = -1;
  const char *path = getenv("ZE_TEST_RECORD");
  if (!path) return;
  if (file < 0) file = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644);

  char *text;
  size_t length;
  FILE *line = open_memstream(&text, &length);
  fprintf(line, "{\"kind\":\"%s\",\"name\":\"", command->kind);
  print_escaped(line, command->name ? command->name : command->direction);
  fprintf(line, "\",\"bytes\":%zu,\"pid\":%d,\"device\":%u,\"list\":%" PRIu64 ",\"execution\":%" PRIu64,
          command->row_bytes * command->rows * command->slices, getpid(), device->index, run->list, run->execution);
  fprintf(line, ",\"isStamped\":%s", run->is_stamped ? "true" : "false");
  fprintf(line, ",\"startTicks\":\"%" PRIu64 "\",\"endTicks\":\"%" PRIu64 "\",\"contextTicks\":\"%" PRIu64 "\"",
          run->start_ticks, run->end_ticks, run->context_ticks);
  fprintf(line, ",\"startNs\":\"%" PRIu64 "\",\"endNs\":\"%" PRIu64 "\"}\n", host_ns_at(device, run->start_ticks),
          host_ns_at(device, run->end_ticks));
  fclose(line);
  if (file < 0 || write(file, text, length) != (ssize_t)length) {
    fprintf(stderr, "ze-test-driver: cannot write the record to %s\n", path);
    abort();
  }
  free(text);
}
