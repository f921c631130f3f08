// Puts the calling thread's Python frames among its native ones. A thread that is inside a C call cannot change its own
// frames, and they keep their code alive, so this takes no GIL and writes nothing of the interpreter's.
#pragma once
#include "../os-stacks.h"
#include "walk.h"

struct python;

// NULL unless the module holds CPython, of whatever version. The caller holds the lock.
struct python *python_in(const struct loaded_module *module);

struct python_walk {
  // NULL where the thread has no frames that can be read.
  const struct python *interpreter;
  // The innermost that is yet to be added.
  const char *frame;
  // The walk's depth after the interpreter's latest native frame.
  uint32_t depth;
  bool has_lost_code;
};

struct python_walk python_begin(struct python *interpreter);
// Adds the Python frames that the interpreter's native frame at `address` is running. True if that frame is to be left
// out.
bool python_replaces(struct python_walk *python, uintptr_t address, struct walk *walk);
// Adds the frames whose native frames were not reached or not recognised. Empties a walk that has an unrecorded
// function.
void python_end(struct python_walk *python, struct walk *walk);
