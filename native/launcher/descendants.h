// Finds processes of the run that outlive the program, such as a daemon.
#pragma once
#include <stdbool.h>

// `owner` is the value of the run's QUEUESCOPE_OWNER.
bool has_live_descendants(const char *owner);
// Waits a moment for those that are about to end, such as the far end of a pipe.
bool has_lasting_descendants(const char *owner);
