// Under --args: a record of a call's inputs before it, and one of its outputs after it.
// docs/reference/records.md has their form.
#pragma once
#include "../trace/commands.h"
#include "objects.h"

enum reading {
  READ_NOTHING,
  // The argument itself.
  READ_VALUE,
  READ_HANDLE,
  // What it points to.
  READ_ITEMS,
  READ_HANDLES,
  READ_BYTES_OR_HANDLES,
  READ_PROPERTIES,
  READ_TEXT,
  READ_TEXTS,
};

// api/parameters.ts is the source of these.
struct parameter {
  uint16_t reading;
  // Of the value, or of one item.
  uint16_t bytes;
  bool is_output;
  // The number of items is `count`, or else is in the parameter at `count_at`, and at most that at `limit_at`.
  // Positions count from 1. For texts, `limit_at` is a list of their lengths.
  uint8_t count, count_at, limit_at;
  // The offset of a structure's pointer to text; 0 for none.
  uint8_t text_at;
};

struct signature {
  uint16_t first, count;
};

extern const struct parameter all_parameters[];
// By function.
extern const struct signature signatures[];

struct known_handle {
  uint32_t id;
  // A kernel's name id.
  uint32_t name;
  bool is_alive;
};

struct arguments {
  uint32_t function;
  // The address of each argument; NULL for one that this form of the function lacks.
  void *const *values;
  struct known_handle (*identify)(const void *handle);
  // It may be folded into a polling loop, which a record before it would end. Its inputs are then stored after it.
  bool may_poll;
};

static inline bool arguments_are_wanted(void) { return capture_options() & CAPTURE_FLAG_ARGS; }

// Of two entries for one address, that of the later object.
static inline const struct object *later_object(const struct object *one, const struct object *other) {
  return !one || (other && id_is_after(LOAD(other->id), LOAD(one->id))) ? other : one;
}

// Both are safe for any pointer and size, and keep errno. `answer` is a status that is neither success nor an error.
void arguments_write_inputs(const struct arguments *arguments);
void arguments_write_outputs(const struct arguments *arguments, bool succeeded, int32_t answer);
