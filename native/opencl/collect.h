// Holds commands' events until they finish, then reads and releases them. It never waits for a command.
// All of this makes calls of its own, so it belongs inside AS_OWN_WORK.
#pragma once
#include "queue-lists.h"
#include "stamps.h"

// What a call of the program's has shown to be finished by `ticks`: these events, or with none, the whole queue.
// No such command is newer than `through_id`.
struct proof {
  uint64_t ticks;
  uint32_t through_id;
  const cl_event *events;
  cl_uint count;
};

void collect_prepare(void);
// Room for a command, as a number for collect_later; 0 when too many are pending.
uint32_t collect_reserve(void);
// Takes over one reference to the command's event.
void collect_later(struct queue *queue, uint32_t room, struct pending command);
// Some command waits for another queue's, so a wait on one queue can finish commands on any.
void collect_across_queues(void);

// `proof` may be NULL.
void collect_after_wait(struct queue *queue, const struct proof *proof);
void collect_finished(struct queue *queue);
void collect_everywhere(void);
// Collects what has finished on the queues that the program has released.
void collect_released(void);
// Gives up our references to all that is pending, passing each command to `instead` first.
void collect_no_longer(struct queue *queue, void (*instead)(struct queue *, const struct pending *));
void release_own_event(const struct queue *queue, cl_event event);

// Records that a user event was made or set, since commands may wait for it.
void write_user_event(const struct call *call, cl_int status);

// How many event callbacks this thread is inside.
extern __thread unsigned callback_depth;
