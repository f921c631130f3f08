// cl_khr_command_buffer: what each buffer holds, and its replays. The functions belong inside AS_OWN_WORK.
#pragma once
#include "enqueue.h"
#include "stand-in.h"

#define REVISION(major, minor, patch) ((uint32_t)(major) << 22 | (minor) << 12 | (patch))

// The revision that a platform's devices offer; 0 for none, or where they disagree.
uint32_t platform_revision(const struct driver *driver, cl_platform_id platform);
static inline bool is_known_revision(uint32_t revision) {
  return (revision >= REVISION(0, 9, 0) && revision <= REVISION(0, 9, 8)) || revision == REVISION(1, 0, 0);
}

// A recorded command with the arguments to issue it singly. `command.identity.function` is the one that does so.
struct step {
  struct command command;
  // A private copy, which keeps the arguments as they were at recording.
  cl_kernel kernel;
  const void *from;
  void *to;
  size_t from_origin[3];
  size_t to_origin[3];
  size_t region[3];
  size_t pitches[4];
  size_t pattern_bytes;
  unsigned char pattern[128];
};

struct command_buffer {
  uint32_t number;
  uint32_t revision;
  cl_command_queue queue;
  const struct driver *driver;
  bool hides_profiling;
  bool finalized;
  // Set only under --unroll-command-buffers, and cleared by the first command that cannot be issued singly.
  bool unrolls;
  struct step *steps;
  size_t step_count;
  struct stand_in stand_in;
};

// The arguments that all clCommand… functions share.
struct recording {
  struct object *buffer;
  enum opencl_function function;
  const cl_ulong *properties;
  cl_uint sync_count;
  const cl_uint *sync_list;
  const cl_uint *sync_point;
  cl_mutable_command_khr *mutable_handle;
};

void record_kernel(const struct recording *recording, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
                   const size_t *global, const size_t *local);
void record_barrier(const struct recording *recording);
void record_copy(const struct recording *recording, const void *from, void *to, size_t from_offset, size_t to_offset,
                 size_t bytes);
void record_rect(const struct recording *recording, cl_mem from, cl_mem to, const size_t *from_origin,
                 const size_t *to_origin, const size_t *region, const size_t *pitches);
void record_fill(const struct recording *recording, void *to, const void *pattern, size_t pattern_bytes, size_t offset,
                 size_t bytes);
void record_image(const struct recording *recording, cl_mem image, const size_t *region);

void note_finalized(const struct object *object);
void amend_answer(const struct object *object, cl_uint name, void *value);
// Called for each release.
void forget_command_buffer(struct object *object);
void forget_steps(struct command_buffer *buffer);

// Issues the steps in place of a replay. False if the driver took none, so that the buffer can be replayed whole.
// `events` receives one event a step.
bool issue_steps(const struct command_buffer *buffer, const struct enqueue *enqueue, cl_event *events, cl_int *status);
