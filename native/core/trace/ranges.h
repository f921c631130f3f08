// The functions of queuescope.h.
#pragma once

// Writes the starts of this thread's ranges that were opened during a pause, or before a fork.
void ranges_catch_up(void);
