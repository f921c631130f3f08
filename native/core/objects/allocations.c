#include "allocations.h"
#include "../os-stacks.h"
#include "../os.h"
#include "../thread-errors.h"

// A treap: a search tree by address, kept shallow by also being a heap by a hash of the address.
struct node {
  struct range range;
  struct node *lower, *higher;
};

// Readers take no lock. `version` is odd during a change, and they retry; nodes are reused, but never freed.
static struct node *root, *spare_nodes;
static uint32_t version;
static bool overflowed;

static uint64_t priority(const struct node *node) {
  uint64_t hash = scramble(node->range.start);
  return scramble(hash ^ hash >> 32);
}

static struct node **link_towards(struct node *node, uintptr_t address) {
  return address < LOAD(node->range.start) ? &node->lower : &node->higher;
}

static void insert(struct node *node) {
  struct node **link = &root, **lower = &node->lower, **higher = &node->higher;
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

static void erase(uintptr_t start) {
  struct node **link = &root;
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

void allocation_add(const void *start, size_t bytes) {
  struct thread_errors errors = save_errors();
  os_lock();
  ADD(version, 1);
  erase((uintptr_t)start);
  struct node *node = spare_nodes ? spare_nodes : os_lasting_memory(sizeof *node);
  if (node) {
    spare_nodes = node->higher;
    STORE(node->range.start, (uintptr_t)start);
    STORE(node->range.end, (uintptr_t)start + bytes);
    insert(node);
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
  erase((uintptr_t)start);
  ADD(version, 1);
  os_unlock();
}

static struct range range_around(const void *pointer) {
  uintptr_t address = (uintptr_t)pointer;
  for (;; os_yield()) {
    uint32_t before = LOAD(version);
    if (before % 2) continue;
    struct range below = {0};
    for (struct node *node = LOAD(root); node && LOAD(version) == before; node = LOAD(*link_towards(node, address)))
      if (LOAD(node->range.start) <= address) below = (struct range){LOAD(node->range.start), LOAD(node->range.end)};
    if (LOAD(version) == before) return address < below.end ? below : (struct range){0};
  }
}

const void *allocation_start(const void *address) { return (const void *)range_around(address).start; }

size_t allocation_bytes(const void *address) {
  struct range range = range_around(address);
  return range.end - range.start;
}

enum direction_code allocation_direction(const void *to, const void *from) {
  bool to_device = allocation_bytes(to), from_device = allocation_bytes(from);
  if (to_device && from_device) return DIRECTION_CODE_DEVICE_TO_DEVICE;
  if (LOAD(overflowed)) return DIRECTION_CODE_UNKNOWN;
  if (to_device) return DIRECTION_CODE_HOST_TO_DEVICE;
  return from_device ? DIRECTION_CODE_DEVICE_TO_HOST : DIRECTION_CODE_HOST_TO_HOST;
}
