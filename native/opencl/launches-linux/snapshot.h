// Copies of the memory that a launch's arguments point to. They are commands in the launch's own queue, which read
// into a mapped file, so the host never waits and a launch that a user event holds back hangs nothing.
#pragma once
#include "watched-kernels.h"

// A buffer, an image, or a whole SVM or USM allocation.
struct piece {
  // A cl_mem, or the allocation's address.
  void *handle;
  enum setting_kind kind;
  size_t bytes;
  // All zero but for an image.
  size_t region[3];
  bool is_hidden_from_host;
  // Where its bytes before the launch lie in the file. Those after it follow them.
  uint64_t position;
};

struct snapshot {
  const struct launch_call *call;
  struct fields fields;
  // Why the launch cannot be captured, as a word that src/kernel/capture/refusals.ts explains.
  const char *refusal;
  struct piece *pieces;
  size_t count;
  // The file's first byte becomes 1 when all has been read.
  uint64_t file_bytes;
  char *file;
  // Each copy waits for the one before it, and the first for the launch's wait list.
  cl_event latest;
};

// Describes an argument, and adds the piece that it needs.
void snapshot_add_argument(struct snapshot *snapshot, const struct setting *setting);
void snapshot_read(struct snapshot *snapshot, bool is_after);
