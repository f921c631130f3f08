// Walks the calling thread's stack by the unwind tables, so it needs no frame pointers.
#pragma once
#include "walk.h"

// Both may change errno.
void walk_stack(struct walk *walk);
// Whether a signal lies between this entry into the library and the one before it. Takes no lock.
bool has_interrupted_us(void);
