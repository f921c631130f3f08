#include "routes.h"
#include "os.h"
#include "processor.h"

struct route {
  void *target;
  void *wrapper;
};

USED_BY_ASSEMBLY struct route routes[ROUTE_COUNT];
USED_BY_ASSEMBLY __thread void *route_target;
static bool is_short[ROUTE_COUNT];
static size_t routes_used;

DEFINE_ROUTE_CODE(ROUTE_COUNT);
extern char route_code[];

static void *code_of(size_t index) { return route_code + (index + (is_short[index] ? ROUTE_COUNT : 0)) * ROUTE_BYTES; }

static void *find_or_add(void *wrapper, void *target, bool as_short) {
  os_lock();
  size_t index = 0;
  while (index < routes_used && (routes[index].wrapper != wrapper || routes[index].target != target)) index++;
  if (index == routes_used && index < ROUTE_COUNT) {
    routes[index].target = target;
    is_short[index] = as_short;
    // A stub acquires the wrapper, and the searches below the count.
    STORE(routes[index].wrapper, wrapper);
    STORE(routes_used, index + 1);
  }
  os_unlock();
  return index < ROUTE_COUNT ? code_of(index) : NULL;
}

void *route_through(void *wrapper, void *target) { return find_or_add(wrapper, target, false); }
void *short_route_through(void *wrapper, void *target) { return find_or_add(wrapper, target, !ON_WINDOWS); }

void *route_origin(void *pointer) {
  size_t index = ((uintptr_t)pointer - (uintptr_t)route_code) / ROUTE_BYTES;
  if (!ON_WINDOWS && index >= ROUTE_COUNT) index -= ROUTE_COUNT;
  return index < LOAD(routes_used) ? routes[index].target : pointer;
}

void *route_to(const void *target) {
  for (size_t index = 0; index < LOAD(routes_used); index++)
    if (routes[index].target == target) return code_of(index);
  return NULL;
}
