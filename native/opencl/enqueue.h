// What the wrapper of every clEnqueue function does around the driver's call.
#pragma once
#include "../core/objects/transfers.h"
#include "collect.h"

struct enqueue {
  struct call call;
  // NULL for a queue that we do not know.
  struct queue *queue;
  bool hides_profiling;
  // Its command is to be recorded: the call did not begin in a pause.
  bool is_recorded;
  // The command_flags about its timing.
  uint16_t timing_flags;
  // A loss_code, where we chose not to time the command.
  uint8_t left_out;
  // What the driver is given: the program's own pointer, else `&own_event` where the command can be timed.
  cl_event *event;
  cl_event own_event;
  cl_uint wait_count;
  const cl_event *wait_list;
  // A program may receive the new event into its own wait list; this is the event that stood there.
  cl_event overwritten;
  // A command of ours that this one is measured from. It heads the recorded wait list.
  uint32_t anchor;
};

// As the program gave them, and not yet checked. A launch has the first three, and a plain transfer the last.
struct work {
  cl_kernel kernel;
  cl_uint dimensions;
  const size_t *global;
  uint64_t bytes;
};

void enqueue_start_work(struct enqueue *enqueue, cl_command_queue queue, struct work work, cl_uint wait_count,
                        const cl_event *wait_list, cl_event *event, bool may_add_event);
static inline void enqueue_start(struct enqueue *enqueue, cl_command_queue queue, cl_uint wait_count,
                                 const cl_event *wait_list, cl_event *event, bool may_add_event) {
  enqueue_start_work(enqueue, queue, (struct work){0}, wait_count, wait_list, event, may_add_event);
}
// Writes the call. True when a command was made, which must then go to one of the submit functions: during a
// pause too, when they only keep track of its event and memory.
bool enqueue_finish(struct enqueue *enqueue, cl_int status, bool blocks);

// The rest belongs inside AS_OWN_WORK. `command` needs only what is particular to it. Returns the command's id.
uint32_t submit(struct enqueue *enqueue, struct command command);
// For a command that we enqueued ourselves during the same call.
uint32_t submit_own(const struct enqueue *enqueue, cl_event event, struct command command);

void submit_plain(struct enqueue *enqueue);
void submit_kernel(struct enqueue *enqueue, cl_kernel kernel, cl_uint dimensions, const size_t *global,
                   const size_t *local);
void submit_task(struct enqueue *enqueue, cl_kernel kernel);
void submit_copy(struct enqueue *enqueue, struct place from, struct place to, uint64_t bytes);
void submit_fill(struct enqueue *enqueue, struct place to, uint64_t bytes);
void submit_map(struct enqueue *enqueue, struct place place, const void *mapped, cl_ulong flags, uint64_t bytes);
void submit_mem_map(struct enqueue *enqueue, cl_mem mem, const char *mapped, size_t offset, cl_ulong flags,
                    uint64_t bytes);
void submit_unmap(struct enqueue *enqueue, struct place place, const void *mapped);
void submit_migration(struct enqueue *enqueue, struct place moved, cl_ulong flags, uint64_t bytes);

struct command describe_kernel(const struct queue *queue, cl_kernel kernel, cl_uint dimensions, const size_t *global,
                               const size_t *local);
uint64_t region_volume(const size_t *region);
uint64_t image_bytes(const struct queue *queue, cl_mem image, const size_t *region);
uint64_t mem_bytes(const struct queue *queue, cl_uint count, const cl_mem *mems);
uint64_t svm_bytes(cl_uint count, const void *const *addresses, const size_t *sizes);
