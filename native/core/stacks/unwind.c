#include "unwind.h"
#include "../os.h"
#include "../processor.h"
#include "eh-frame.h"
#include "modules.h"
#include "python.h"

enum { RULE_BITS = 16, MOST_PROBES = 16 };

// Filled once, and then read without the lock: `frame` releases the rule. A frame holds its module's id, so no rule
// outlives its module.
struct cached_rule {
  uint64_t frame;
  struct unwind_rule rule;
};
static void *rule_cache;

// Where a frame's rule is or would go; NULL when that part of the cache is full.
static ALWAYS_INLINE struct cached_rule *slot_of(uint64_t frame) {
  size_t first = scramble(frame) >> (64 - RULE_BITS);
  for (size_t probe = 0; probe < MOST_PROBES; probe++) {
    struct cached_rule *slot = (struct cached_rule *)LOAD(rule_cache) + (first + probe) % (1 << RULE_BITS);
    uint64_t held = LOAD(slot->frame);
    if (held == frame || !held) return slot;
  }
  return NULL;
}

static COLD void cache_rule(uint64_t frame, const struct unwind_rule *rule) {
  os_lock();
  struct cached_rule *slot = slot_of(frame);
  if (slot && !slot->frame) {
    slot->rule = *rule;
    STORE(slot->frame, frame);
  }
  os_unlock();
}

struct walker {
  // By base; 0 for a value that is not known.
  uintptr_t values[BASE_COUNT];
  // Inside the instruction that the frame is at.
  uintptr_t address;
  // Tables can be wrong, so the stack is read only here, or where the kernel has agreed.
  struct range readable;
  struct unwind_rule uncached;
};

static ALWAYS_INLINE const struct unwind_rule *rule_of(struct walker *walker, const struct module *module,
                                                       uint64_t frame) {
  const struct cached_rule *slot = slot_of(frame);
  if (LIKELY(slot && frame && LOAD(slot->frame) == frame)) return &slot->rule;
  walker->uncached = find_unwind_rule(module->unwind_index, walker->address);
  cache_rule(frame, &walker->uncached);
  return &walker->uncached;
}

static ALWAYS_INLINE uintptr_t address_of(const struct walker *walker, struct place place) {
  uintptr_t base = place.base < BASE_COUNT ? walker->values[place.base] : 0;
  return base ? base + (uintptr_t)place.offset : 0;
}

// 0 where it cannot be read.
__attribute__((no_sanitize("address", "thread"))) static inline uintptr_t load(struct walker *walker,
                                                                               struct place place) {
  uintptr_t address = address_of(walker, place);
  if (!address || address % sizeof address) return 0;
  if (!range_holds(walker->readable, address) && !os_can_read(&walker->readable, address, sizeof address)) return 0;
  return *(const uintptr_t *)at_address(address);
}

static ALWAYS_INLINE uintptr_t restored(struct walker *walker, struct place place, enum base base) {
  return place.base == BASE_UNCHANGED ? walker->values[base] : load(walker, place);
}

static ALWAYS_INLINE bool step_to_caller(struct walker *walker, const struct unwind_rule *rule) {
  uintptr_t *values = walker->values;
  values[BASE_CFA] = rule->cfa_is_stored ? load(walker, rule->cfa) : address_of(walker, rule->cfa);
  bool is_in_register = REGISTER_RETURN == REGISTER_EXTRA && rule->return_address.base == BASE_UNCHANGED;
  // Only a signal handler's caller can be on another stack, and only a function that has saved nothing needs no stack.
  if (values[BASE_CFA] < values[BASE_STACK] + !is_in_register && !rule->is_signal_frame) return false;
  uintptr_t resumes_at =
      processor_plain_address(is_in_register ? values[BASE_EXTRA] : load(walker, rule->return_address));
  uintptr_t frame = restored(walker, rule->frame, BASE_FRAME);
  values[BASE_EXTRA] = restored(walker, rule->extra, BASE_EXTRA);
  values[BASE_FRAME] = frame;
  values[BASE_STACK] = values[BASE_CFA];
  // A return address may already belong to the next line or function; an interrupted instruction is itself meant.
  walker->address = resumes_at - !rule->is_signal_frame;
  return resumes_at && !(resumes_at >> FRAME_OFFSET_BITS);
}

// An interpreter's frames take no room, and before 3.11 each Python call has several of them.
enum { MOST_STEPS = 8 * MOST_FRAMES };

NEVER_INLINE void walk_stack(struct walk *walk) {
  struct walker walker = {0};
  READ_FRAME_REGISTERS(walker.values[BASE_STACK], walker.values[BASE_FRAME], walker.values[BASE_EXTRA], walker.address);
  walker.readable = os_stack_above(walker.values[BASE_STACK]);
  walk->depth = 0;
  walk->is_whole = false;
  if (!lazy_zeros(&rule_cache, sizeof(struct cached_rule) << RULE_BITS)) return;
  const struct module *module = NULL;
  struct python_walk python = {0};
  // A signal may have come while the interpreter was changing its frames.
  bool may_read_python = true;
  for (size_t steps = 0; walk->depth < MOST_FRAMES && steps < MOST_STEPS; steps++) {
    if (!module || !range_holds(module->range, walker.address)) module = module_at(walker.address);
    if (!module) {
      if (steps > 0) walk->frames[walk->depth++] = walker.address;
      // Generated code has no tables here, and guessing at its caller could name a wrong one. But an emulator keeps the
      // end of signal handlers in no module.
      if (!find_signal_rule(walker.address, &walker.uncached) || !step_to_caller(&walker, &walker.uncached)) break;
      may_read_python = false;
      continue;
    }
    if (module->python && may_read_python) {
      python = python_begin(module->python);
      may_read_python = false;
    }
    uint64_t frame = (uint64_t)module->id << FRAME_OFFSET_BITS | (walker.address - module->load_address);
    bool is_python = module->python && module->python == python.interpreter;
    if (!(is_python && python_replaces(&python, walker.address, walk)) && module->id)
      walk->frames[walk->depth++] = frame;
    const struct unwind_rule *rule = rule_of(&walker, module, frame);
    may_read_python &= !rule->is_signal_frame;
    walk->is_whole = rule->return_address.base == BASE_UNDEFINED;
    if (walk->is_whole || !step_to_caller(&walker, rule)) break;
  }
  if (python.interpreter) python_end(&python, walk);
}

NEVER_INLINE bool has_interrupted_us(void) {
  struct walker walker = {0};
  READ_FRAME_REGISTERS(walker.values[BASE_STACK], walker.values[BASE_FRAME], walker.values[BASE_EXTRA], walker.address);
  walker.readable = os_stack_above(walker.values[BASE_STACK]);
  bool has_left_us = false;
  struct loaded_module module;
  for (size_t steps = 0; steps < MOST_FRAMES && os_find_module_unlocked(walker.address, &module); steps++) {
    bool is_ours = range_holds(module.range, (uintptr_t)has_interrupted_us);
    if (is_ours && has_left_us) return false;
    has_left_us |= !is_ours;
    struct unwind_rule rule = find_unwind_rule(module.unwind_index, walker.address);
    if (rule.is_signal_frame) return true;
    if (!step_to_caller(&walker, &rule)) return false;
  }
  return find_signal_rule(walker.address, &walker.uncached);
}
