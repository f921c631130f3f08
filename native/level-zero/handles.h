// The tables of the program's handles.
#pragma once
#include "calls.h"

// Events are apart, so that a great many of them cannot crowd out lists and kernels.
extern struct object_table handles, events;

static ALWAYS_INLINE struct object_table *table_for(enum role role) { return role == ROLE_EVENT ? &events : &handles; }

// An entry's flags hold the role of its handle once it has a state. Immediate lists and queues share ROLE_LIST.
void set_state(struct object *object, enum role role, void *state);
// Kernels, modules and images need so little state that it is kept in the pointer itself.
static inline void set_number(struct object *object, enum role role, uint64_t number) {
  if (object) set_state(object, role, (void *)(uintptr_t)number);
}
// NULL for a destroyed object, and for one from before a fork.
void *state_in(const struct object *object, enum role role);
static inline void *state_behind(handle subject, enum role role) {
  return state_in(object_find(table_for(role), subject), role);
}

// Enters an object whose creation was not seen.
struct object *add_unseen(handle subject, enum role role, enum backend_code backend);
void forget_parents_handles(void);
// Lets an extension function find a list or an event by the driver's own handle, where the loader wraps that.
void add_alias(handle subject, enum role role);
void drop_alias(handle subject, enum role role);
void set_launch_shape(struct command *command, const uint32_t groups[3], const uint32_t group_size[3]);
// The trace id of the device that a call names, which is then described; 0 for none.
uint16_t device_of_call(const struct traced *traced);

// The layer hides calls inside Level Zero calls, so an outer call is OpenCL's: its driver runs on Level Zero.
static inline bool is_inside_opencl(const struct traced *traced) { return traced->call.detail & CALL_FLAG_NESTED; }

static inline bool is_in_chain(const struct ze_flags *link, uint32_t stype) {
  while (link && link->stype != stype) link = link->next;
  return link;
}
