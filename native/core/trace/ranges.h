// The ranges and marks of queuescope.h.
#pragma once

// Writes the starts of this thread's ranges that were opened during a pause, or before a fork.
void ranges_catch_up(void);
void ranges_leave_thread(void);
void ranges_reset_after_fork(void);
