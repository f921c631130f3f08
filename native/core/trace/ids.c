#include "ids.h"

static uint32_t ids;

uint32_t next_id(void) {
  uint32_t id = ADD(ids, 1);
  return id ? id : ADD(ids, 1);
}

uint32_t latest_id(void) { return LOAD(ids); }
