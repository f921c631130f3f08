// Tells from a program's file whether the capture library will load into it. Safe after vfork and in signal handlers.
#pragma once
#include <stdbool.h>

struct obstacle {
  // False if executing the file will fail.
  bool is_program;
  // Null if nothing is in the way. It reads as "the program is ...".
  const char *reason;
  // The program names a traced API, or loads libraries that may use one.
  bool may_make_calls;
};

struct obstacle find_obstacle(const char *path);
