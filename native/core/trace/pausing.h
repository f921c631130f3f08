// Whether this process is being recorded. The program, the run's options and `queuescope pause` all have a say.
#pragma once
#include "trace-file.h"

// As of the latest look.
extern bool pausing_is_paused;

// Applies the switches that are due. Returns 0 while paused, and otherwise the tick by which to look again.
uint64_t pausing_look(uint64_t now);
// Whether what began at this tick lies wholly in the present pause.
bool pausing_covers(uint64_t start);
// Whether an object was made before the present pause.
bool pausing_followed(uint32_t id);

// For queuescope_pause and queuescope_resume.
void pausing_ask(bool to_pause);

// Called for each new trace file, with the lock held.
void pausing_start(struct preamble *file);
