#include "allocations.h"
#include "../os-stacks.h"
#include "../os.h"
#include "../thread-errors.h"

// A treap: a search tree by address, kept shallow by also being a heap by a hash of the address.
struct node {
  struct range range;
  uint32_t id;
  uint16_t flags;
  struct node *lower, *higher;
};

// Readers take no lock. `version` is odd during a change, and they retry; nodes are reused, but never freed.
// Every field is stored with release and loaded with acquire, so a reader that sees part of a change sees `version`
// move.
static struct node *device_root, *host_root, *spare_nodes;
static uint32_t version;
static bool overflowed;

static uint64_t priority(const struct node *node) {
  uint64_t hash = scramble(node->range.start);
  return scramble(hash ^ hash >> 32);
}

static struct node **link_towards(struct node *node, uintptr_t address) {
  return address < LOAD(node->range.start) ? &node->lower : &node->higher;
}

static void insert(struct node **link, struct node *node) {
  struct node **lower = &node->lower, **higher = &node->higher;
  while (*link && priority(*link) > priority(node)) link = link_towards(*link, node->range.start);
  // The subtree that was here is split in two, which become the new node's children.
  for (struct node *rest = *link; rest; rest = *link_towards(rest, node->range.start)) {
    struct node ***side = rest->range.start < node->range.start ? &lower : &higher;
    STORE(**side, rest);
    *side = link_towards(rest, node->range.start);
  }
  STORE(*lower, NULL);
  STORE(*higher, NULL);
  STORE(*link, node);
}

static void erase(struct node **link, uintptr_t start) {
  while (*link && (*link)->range.start != start) link = link_towards(*link, start);
  struct node *node = *link;
  if (!node) return;
  // Its two children are merged in its place.
  struct node *lower = node->lower, *higher = node->higher;
  while (lower && higher) {
    struct node **side = priority(lower) > priority(higher) ? &lower : &higher;
    STORE(*link, *side);
    link = link_towards(*side, start);
    *side = *link;
  }
  STORE(*link, lower ? lower : higher);
  STORE(node->higher, spare_nodes);
  spare_nodes = node;
}

void allocation_add(const void *start, size_t bytes, struct place place) {
  struct node **root = place.flags & MEMORY_FLAG_HOST ? &host_root : &device_root;
  struct thread_errors errors = save_errors();
  os_lock();
  ADD(version, 1);
  erase(root, (uintptr_t)start);
  struct node *node = spare_nodes ? spare_nodes : os_lasting_memory(sizeof *node);
  if (node) {
    spare_nodes = node->higher;
    STORE(node->range.start, (uintptr_t)start);
    STORE(node->range.end, (uintptr_t)start + bytes);
    STORE(node->id, place.id);
    STORE(node->flags, place.flags);
    insert(root, node);
  } else {
    STORE(overflowed, true);
  }
  ADD(version, 1);
  os_unlock();
  restore_errors(&errors);
}

void allocation_remove(const void *start) {
  os_lock();
  ADD(version, 1);
  erase(&device_root, (uintptr_t)start);
  erase(&host_root, (uintptr_t)start);
  ADD(version, 1);
  os_unlock();
}

struct found {
  struct range range;
  struct place place;
};

static ALWAYS_INLINE struct found search(struct node *const *root, const void *pointer) {
  uintptr_t address = (uintptr_t)pointer;
  for (; LOAD(*root); os_yield()) {
    uint32_t before = LOAD(version);
    if (before % 2) continue;
    const struct node *below = NULL;
    for (struct node *node = LOAD(*root); node && LOAD(version) == before; node = LOAD(*link_towards(node, address)))
      if (LOAD(node->range.start) <= address) below = node;
    struct found found = {0};
    if (below && address < LOAD(below->range.end))
      found = (struct found){{LOAD(below->range.start), LOAD(below->range.end)},
                             {LOAD(below->id), LOAD(below->flags), true}};
    if (LOAD(version) == before) return found;
  }
  return (struct found){0};
}

void allocation_remove_host(const void *start, uint32_t id) {
  if (search(&host_root, start).place.id != id) return;
  ADD(version, 1);
  erase(&host_root, (uintptr_t)start);
  ADD(version, 1);
}

const void *allocation_start(const void *address) { return (const void *)search(&device_root, address).range.start; }

size_t allocation_bytes(const void *address) {
  struct range range = search(&device_root, address).range;
  return range.end - range.start;
}

struct place place_at(const void *address) {
  struct place place = search(&device_root, address).place;
  if (!place.is_known) place = search(&host_root, address).place;
  return place.is_known ? place : (struct place){.flags = MEMORY_FLAG_HOST};
}

bool allocations_are_incomplete(void) { return LOAD(overflowed); }
