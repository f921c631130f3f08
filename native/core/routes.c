#include "routes.h"
#include "os.h"
#include "x86-64.h"

struct route {
  void *target;
  void *wrapper;
};

USED_BY_ASSEMBLY struct route routes[ROUTE_COUNT];
USED_BY_ASSEMBLY __thread void *route_target;
static size_t routes_used;

DEFINE_ROUTE_CODE(ROUTE_COUNT);
extern char route_code[];

void *route_through(void *wrapper, void *target) {
  os_lock();
  size_t index = 0;
  while (index < routes_used && (routes[index].wrapper != wrapper || routes[index].target != target)) index++;
  if (index == routes_used && index < ROUTE_COUNT) {
    routes[index] = (struct route){target, wrapper};
    STORE(routes_used, index + 1);
  }
  os_unlock();
  return index < ROUTE_COUNT ? route_code + index * ROUTE_BYTES : NULL;
}

void *route_origin(void *pointer) {
  size_t index = ((uintptr_t)pointer - (uintptr_t)route_code) / ROUTE_BYTES;
  return index < LOAD(routes_used) ? routes[index].target : pointer;
}

void *route_to(const void *target) {
  for (size_t index = 0; index < LOAD(routes_used); index++)
    if (routes[index].target == target) return route_code + index * ROUTE_BYTES;
  return NULL;
}
