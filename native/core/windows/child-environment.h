// Puts the variables that tracing needs back into an environment that a program gives to its child.
#pragma once
#include "system.h"

// Call it before the program can change its environment.
void remember_tracing_variables(void);

// Takes CreateProcess's flags and environment. Returns an allocated Unicode block, or null if theirs will do.
wchar_t *mend_environment(DWORD flags, const void *environment);
