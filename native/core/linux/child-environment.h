// Puts the variables that tracing needs back into an environment that a program gives to its child.
#pragma once
#include <stdbool.h>

// Call it before the program can change its environment, and before the functions below.
void remember_tracing_variables(void);

// False if this process is not traced, or if the child has another QUEUESCOPE_DIR: that of an inner run, or an empty
// one, which opts out.
bool is_child_of_run(char *const *environment);
// False where a change of user or of root folder has put the capture library out of reach.
bool can_read_library(void);
void note_untraced_child(const char *program, const char *reason);

// Calls `start` with the mended environment, which lives on the stack: nothing may be allocated after vfork.
int with_child_environment(char *const *environment, bool preloads, int (*start)(char *const *mended, void *request),
                           void *request);
