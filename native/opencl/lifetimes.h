// An event keeps its queue and context alive, and on some drivers its buffers. These let go of ours in time for the
// program's destructor callbacks. They belong inside AS_OWN_WORK.
#pragma once
#include "callbacks.h"
#include "memory.h"

void note_destructor(struct object *object);
void settle_released_queues(void);
// Called for each release of a memory object.
void unpin_buffer(const struct object *object);
