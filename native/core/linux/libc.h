// What glibc and musl do differently. glibc.c and the musl files each define all of it.
#pragma once
#include <link.h>

// Sanitizers look symbols up before they can run instrumented code.
#define UNINSTRUMENTED __attribute__((no_sanitize("address", "thread", "undefined")))

typedef void *(*dlsym_function)(void *, const char *);
// The C library's, which this library's own hides.
dlsym_function system_dlsym(void);
// What a program that is built today would reach by the name posix_spawn or posix_spawnp without this library.
void *next_spawn_function(const char *name);

// The program, and then the modules in the order of their loading; NULL after the last.
const struct link_map *first_module(void);
const struct link_map *next_module(const struct link_map *module);

// For a handle from dlmopen, whose libraries cannot announce themselves to this one. Other handles are left alone.
void redirect_other_namespace(void *handle);
