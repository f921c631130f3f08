#include "stacks.h"
#include "../generated/stack-functions.h"
#include "../trace/shared-stream.h"
#include "../trace/thread.h"
#include "unwind.h"
#include <string.h>

enum { SLOT_BITS = 17, MOST_STACKS = 1 << (SLOT_BITS - 1), MOST_BYTES = 16 << 20 };

// The shared stream's own copies. At most half full, and read without the lock: a slot releases its record.
static const struct stack_record **slots;
static uint32_t count, used_bytes;

static size_t frame_bytes(const struct walk *walk) { return walk->depth * sizeof *walk->frames; }

// Leaves `slot` at the stack, or where it would go.
static uint32_t find(const struct walk *walk, size_t *slot) {
  for (;; *slot = (*slot + 1) % (1 << SLOT_BITS)) {
    const struct stack_record *stack = LOAD(LOAD(slots)[*slot]);
    if (!stack) return 0;
    if (stack->depth == walk->depth && stack->is_whole == walk->is_whole &&
        memcmp(stack->tail, walk->frames, frame_bytes(walk)) == 0)
      return stack->id;
  }
}

static COLD uint32_t add(const struct walk *walk, size_t slot) {
  size_t bytes = sizeof(struct stack_record) + frame_bytes(walk);
  os_lock();
  bool is_added = !find(walk, &slot) && count < MOST_STACKS && used_bytes + bytes <= MOST_BYTES;
  struct stack_record *stack = is_added ? shared_stream_reserve(RECORD_TYPE_STACK, bytes) : NULL;
  if (stack) {
    *stack = (struct stack_record){.id = ++count, .depth = walk->depth, .is_whole = walk->is_whole};
    memcpy(stack->tail, walk->frames, frame_bytes(walk));
    used_bytes += bytes;
    shared_stream_commit(stack);
    STORE(LOAD(slots)[slot], stack);
  }
  os_unlock();
  return find(walk, &slot);
}

static uint32_t current_stack(void) {
  struct walk walk;
  walk_stack(&walk);
  if (!walk.depth || !lazy_zeros((void **)&slots, sizeof *slots << SLOT_BITS)) return 0;
  uint64_t hash = 0;
  for (size_t index = 0; index < walk.depth; index++) hash = scramble((hash << 31 | hash >> 33) ^ walk.frames[index]);
  size_t slot = hash >> (64 - SLOT_BITS);
  uint32_t id = find(&walk, &slot);
  return id ? id : add(&walk, slot);
}

uint32_t stack_of_call(uint32_t detail, int32_t result) {
  bool is_wanted = function_takes_stack[detail & ((1u << FUNCTION_BITS) - 1)] || result;
  uint32_t id = 0;
  if (is_wanted && !trace_has_stopped()) AS_OWN_WORK(id = current_stack());
  return id;
}
