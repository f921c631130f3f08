// The state behind device times: lists, events and the runs of commands. One lock guards all of it, and is never held
// across a call that can wait. docs/level-zero.md explains the method.
#pragma once
#include "devices.h"

void tracking_prepare(void);
int tracking_lock(void);
void tracking_unlock(const int *unused);
#define LOCKED __attribute__((cleanup(tracking_unlock), unused)) const int locked = tracking_lock()

struct context {
  // Its pools belong to the first unless they name another. Either may be unknown.
  const struct level_zero_device *first_device, *latest_lists_device;
  struct store *stores;
};

struct context *context_behind(handle context);

// An event of our own: it times a command, or says that a snapshot has been taken. Without a block it is a row of a
// harvest: a snapshot that has no event, and is taken once its gate is signalled.
struct own_event {
  handle handle;
  struct block *block;
  uint32_t references;
  // A command may yet signal it, although nothing waits for that any more.
  bool is_abandoned, is_pinned;
  // A kernel has signalled it since it was last waited for; and that was as a twin of the event that now holds it.
  bool may_print, owes_output;
  // As a twin: it belongs to a regular list, or is among an event's retired twins.
  bool is_in_list, is_retired;
  // As a snapshot: the signal that it will hold has not been submitted yet; it is a row that copies the event itself.
  bool is_early, is_of_event;
  // As a gate: the id that its harvest had among the submitted runs.
  uint32_t submitted_at;
  // The run whose stamps it will give.
  struct run *run;
  // A snapshot is a copy that the device makes of the stamps in an event, before it loses them.
  struct ze_stamps *snapshot;
  struct event *snapshot_of;
  // The end of a harvest. Until that is signalled, what this holds is from an earlier execution.
  struct own_event *gate;
  struct own_event *next;
};

struct list;
enum purpose { FOR_COMMAND, FOR_KERNELS_TWIN, FOR_SNAPSHOT };

// NULL when the driver makes no more. The event is unsignalled, and has one reference.
struct own_event *take_own_event(const struct list *list, enum purpose purpose);
// Makes it as good as new for that list, if it can.
bool reuse_own(struct own_event *own, const struct list *list);
void release_own(struct own_event *own);
handle device_of_own(const struct own_event *own);
void destroy_own_events(handle context);
struct ze_stamps *allocate_stamps(handle context, size_t count);
// Keeps the driver from making the event counter-based. The device must be one of its pool's.
bool pin_event(handle context, handle device, handle event);

// Names a graph's capture, for as long as that lasts: the list that began it, and an id.
struct capture_mark {
  handle root;
  uint32_t id;
};

enum event_kind {
  // It keeps its stamps until it is reset, so they are read from it.
  EVENT_READABLE,
  // Counter-based, so always timed through a twin; see twins.c.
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
  // Earlier twins whose kernels' output has not been flushed.
  struct own_event *first_retired, *last_retired;
  // The device by whose clock the driver stamps what the host does; NULL for the driver's first.
  handle device;
  // See signal_counter. It is in use until the event is next reset.
  handle counter, counter_pool, counter_in_use;
  bool is_never_converted;
  struct capture_mark mark;
  uint32_t early_snapshots;
  // Stamps that it held earlier, and may still hold: they are no later run's.
  struct ze_stamps stale;
  bool has_stale;
  // Signalled since its last reset; and so often, or in such a way, that its stamps could be anyone's.
  bool is_signalled, is_contested;
  // Reset by the host, and unused since.
  bool is_clean, is_pinned;
  // A twin would serve it better than snapshots; or could not answer the program's queries of it.
  bool wants_twin, refuses_twin;
  // A regular list signals it without a twin.
  bool is_read_after_lists;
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

void pin_early(handle context, struct event *event);
// Pins the event if the list would convert it; one that cannot be pinned is never read again. True if the event has
// not been reset, so that signal_counter must follow the list's signal.
bool prepare_signal(const struct list *list, struct event *event);
void signal_counter(const struct list *list, struct event *event);
// For a use after which the driver would never convert the event.
void forbid_counter(struct event *event);
void destroy_counter(struct event *event);
// What a wait for the event must wait for instead, or NULL. These take no lock.
handle counter_of(handle event);
void redirect_waits(struct traced *traced);
void free_redirected_waits(void);

struct own_event *take_twin(const struct list *list, struct event *event, bool is_for_kernel);
void set_twin(struct event *event, struct own_event *twin);
void drop_twins(struct event *event);
// Settles whichever runs the event or its snapshots have stamps for.
void read_event(struct event *event);
void drop_first_snapshot(struct event *event);
void replace_snapshot(struct own_event *snapshot, struct own_event *row);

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
  bool follows_wait, is_mutable;
  uint64_t mutable_id;
  // The time and the stack of the call that appended it.
  uint64_t appended;
  uint32_t stack;
  struct command command;
  uint32_t wait_count;
  handle *waits;
  struct step *next;
};

// A regular list, a graph, or a stream: a queue or an immediate list.
struct list {
  handle handle, context;
  struct level_zero_device *device;
  uint32_t id, serial, ordinal;
  bool is_stream, is_in_order, is_synchronous, can_snapshot, is_changeable;
  // An OpenCL driver made it, so its commands have been counted as OpenCL's.
  bool is_opencls;
  struct step *first_step, *last_step;

  // Of a mutable list.
  bool has_next_mutable_id;
  uint64_t next_mutable_id;
  struct step *last_changed;

  // The capture that it last took part in, and the graph of one that it began.
  struct capture_mark mark;
  struct list *capture;

  // The snapshots that an immediate list has taken, and those that its own commands have needed.
  uint32_t snapshots_taken, snapshots_needed;

  // A regular list's latest execution, and whether that began, with no harvest, before an earlier one was over; and
  // on another stream.
  handle last_stream;
  uint32_t last_id;
  bool is_overlapped, has_left_stream;

  // A stream's unsettled runs, in the order of their ids.
  struct run *first_run, *last_run;
  uint32_t pending, collect_at, submitted_through, finished_through;
  struct list *next_active;
  bool is_active;
};

static inline struct list *list_behind(handle list) { return state_behind(list, ROLE_LIST); }
// See pin_event.
static inline bool converts_events(const struct list *list) { return list->is_stream && list->is_in_order; }
// Adds a copy, which takes over the step's event of ours.
void keep_step(struct list *list, const struct step *step);
void drop_step(struct step *step);
void drop_steps(struct list *list);

// If the list is capturing, or joins a capture by this step, notes the step and those of a graph that it replays.
bool goes_into_graph(struct list *list, const struct step *step, const struct list *replayed);
void close_capture(struct list *root);

// Returns the harvest that must run before the list's next execution; NULL if there can be none.
struct harvest *submit_harvest(const struct list *list);
handle list_of_harvest(const struct harvest *harvest);
void cancel_harvest(struct harvest *harvest, struct list *list);
// Whether the run's stamps come with a harvest that was submitted later than that id.
bool is_harvested_after(const struct run *run, uint32_t id);
void set_gate(struct own_event *own, struct own_event *gate);
bool is_behind_gate(const struct own_event *own);
void trim_harvests(void);
void destroy_harvests(handle context);
void forget_all_harvests(void);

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
// Collects after a wait. True if that was for an event whose twins may hold a kernel's output.
bool finish_any_wait(const struct traced *traced);

enum { USUAL_MISSES = 8, EVERY_RUN = INT32_MAX };
