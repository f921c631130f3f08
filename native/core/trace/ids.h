#pragma once
#include "../common.h"

// Objects and commands share one series of ids, so an event's id is its command's. Never 0.
uint32_t next_id(void);
uint32_t latest_id(void);
static inline bool id_is_after(uint32_t id, uint32_t other) { return (int32_t)(id - other) > 0; }
