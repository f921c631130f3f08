#include "interpose.h"
#include "os.h"
#include "x86-64.h"

struct route {
  void *target;
  void *wrapper;
};

USED_BY_ASSEMBLY struct route routes[ROUTE_COUNT];
USED_BY_ASSEMBLY __thread void *route_target;
extern char route_code[];

void *route_through(void *wrapper, void *target) {
  os_lock();
  size_t index = 0;
  while (index < ROUTE_COUNT && routes[index].wrapper &&
         (routes[index].wrapper != wrapper || routes[index].target != target))
    index++;
  if (index < ROUTE_COUNT && !routes[index].wrapper) routes[index] = (struct route){target, wrapper};
  os_unlock();
  return index < ROUTE_COUNT ? route_code + index * ROUTE_BYTES : NULL;
}
