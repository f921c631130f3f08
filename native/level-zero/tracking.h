// The state behind device times: lists, events and the runs of commands. One lock guards all of it, and is never held
// across a call that can wait. docs/level-zero.md explains the method.
#pragma once
#include "devices.h"

void tracking_prepare(void);
int tracking_lock(void);
void tracking_unlock(const int *unused);
#define LOCKED __attribute__((cleanup(tracking_unlock), unused)) const int locked = tracking_lock()

// An event of our own: it times a command, or says that a snapshot has been taken.
struct own_event {
  handle handle;
  struct block *block;
  uint32_t references;
  // A command may yet signal it, although nothing waits for that any more.
  bool is_abandoned;
  // The run whose stamps it will give.
  struct run *run;
  // A snapshot is a copy that the device makes of the stamps in one of the program's events, before it loses them.
  struct ze_stamps *snapshot;
  struct event *snapshot_of;
  // The signal that it will hold has not been submitted yet.
  bool is_early;
  struct own_event *next;
};

// NULL when the driver makes no more. The event is unsignalled, and has one reference.
struct own_event *take_own_event(handle context, bool for_snapshot);
void release_own(struct own_event *own);
void destroy_own_events(handle context);

enum event_kind {
  // It keeps its stamps until it is reset, so they are read from it.
  EVENT_READABLE,
  // Counter-based. A twin of ours takes its place in a command, and it is signalled next.
  EVENT_TWINNED,
  EVENT_UNTOUCHABLE,
};

// One of the program's events, as it will be once all that has been submitted has run.
struct event {
  handle handle, pool;
  enum event_kind kind;
  // Its latest signal, while that is unread and no snapshot is due to catch it.
  struct run *run;
  struct own_event *first_snapshot, *last_snapshot, *twin;
  uint32_t early_snapshots;
  // Stamps that it held earlier, and may still hold: they are no later run's.
  struct ze_stamps stale;
  bool has_stale;
  // Signalled since its last reset; and so often, or in such a way, that its stamps could be anyone's.
  bool is_signalled, is_contested;
  // Reset by the host, and unused since.
  bool is_clean;
  // The serials of the lists in which it was last signalled and waited for, unless it was then reset.
  uint32_t signalled_in, awaited_in;
};

// What a wait has shown.
struct sighting {
  uint64_t awaited, seen;
};

static inline struct event *event_behind(handle event) { return state_behind(event, ROLE_EVENT); }
// An event whose creation was not seen comes from an extension, and is taken to be counter-based.
struct event *event_for_signal(handle event);
void set_twin(struct event *event, struct own_event *twin);
// Settles whichever runs the event or its snapshots have stamps for.
void read_event(struct event *event);
void drop_first_snapshot(struct event *event);

// Each takes the next step in the event's life. Without a run, the signal is not a timed command's.
void event_will_signal(struct event *event, struct run *run);
void event_will_reset(struct event *event, struct own_event *snapshot, bool follows_wait);
void event_will_be_copied(struct event *event, struct own_event *snapshot);

// One execution of a command.
struct run {
  struct command_identity identity;
  uint32_t id;
  uint64_t bytes, appended, submitted;
  // Where its stamps are: in the program's event, in a snapshot of that, or in an event of our own.
  struct event *event;
  struct own_event *own;
  // Its outcome, which may be known before the call that submits it has returned.
  bool is_settled, is_recorded, is_in_totals;
  // Submitted during a pause. It is followed only so that its events can time later runs, and leaves no record.
  bool is_silent;
  uint8_t untimed, size_class;
  struct ze_stamps stamps;
  // Valid until it is recorded.
  const struct step *step;
  struct list *stream;
  struct run *previous, *next;
};

enum step_kind { STEP_COMMAND, STEP_SIGNAL, STEP_RESET, STEP_SNAPSHOT, STEP_HOLD };

// Something in a list that matters for timing.
struct step {
  enum step_kind kind;
  // The program's event that it signals, resets or copies, and an event of ours that it uses.
  handle event;
  struct own_event *own;
  bool follows_wait;
  // The time and the stack of the call that appended it.
  uint64_t appended;
  uint32_t stack;
  struct command command;
  uint32_t wait_count;
  handle *waits;
  struct step *next;
};

// A regular list, or a stream: a queue or an immediate list.
struct list {
  handle handle, context;
  struct level_zero_device *device;
  uint32_t id, serial;
  bool is_stream, is_in_order, is_synchronous, can_snapshot, is_changeable;
  struct step *first_step, *last_step;

  // A regular list's latest execution, and whether that began before an earlier one was over.
  handle last_stream;
  uint32_t last_id;
  bool is_overlapped;

  // A stream's unsettled runs, in the order of their ids.
  struct run *first_run, *last_run;
  uint32_t pending, collect_at, submitted_through, finished_through;
  struct list *next_active;
  bool is_active;
};

static inline struct list *list_behind(handle list) { return state_behind(list, ROLE_LIST); }
void drop_step(struct step *step);

// The runs of one call, from its prologue to its epilogue.
struct submission {
  struct list *stream;
  struct run *first, *last;
};

// With a `refusal`, a loss_code, the step's events of ours are not used.
void submit_step(struct submission *submission, const struct step *step, enum loss_code refusal);
// Records the runs after the call that made them, or takes them back if it failed.
void finish_submission(struct submission *submission, const struct traced *traced);

void add_pending(struct run *run);
void detach_run(struct run *run);
void settle_with_stamps(struct run *run, const struct ze_stamps *stamps);
void settle_as_untimed(struct run *run, enum loss_code reason);
void read_own_event(struct own_event *own);
void store_run(const struct run *run, struct sighting sighting);

// Reads a stream's runs from the oldest, until so many have turned out unfinished.
void collect_stream(struct list *stream, uint32_t misses);
// All of its runs up to that id are over, so those without stamps will get none.
void collect_proven(struct list *stream, uint32_t through_id, struct sighting sighting);
void collect_run(struct run *run, struct sighting sighting);
void collect_streams(uint32_t misses);
// Settles every run that `is_doomed` picks, for it cannot be read later.
void collect_doomed(bool (*is_doomed)(const struct run *, handle), handle subject);
void forget_stream(struct list *stream);
void forget_all_streams(void);
void collect_when_thread_ends(void);

enum { USUAL_MISSES = 8, EVERY_RUN = INT32_MAX };
