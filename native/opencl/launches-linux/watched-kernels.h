// The kernels whose name is wanted, with what the program has set on each.
#pragma once
#include "recipes.h"

enum setting_kind { SET_VALUE, SET_SVM_POINTER, SET_USM_POINTER, SET_EXEC_INFO };

// An argument, or under SET_EXEC_INFO the value of the parameter `index`.
struct setting {
  struct setting *next;
  enum setting_kind kind;
  cl_uint index;
  size_t bytes;
  // False for local memory.
  bool has_value;
  // The function that set a pointer, which may be an extension's.
  void *setter;
  _Alignas(8) char value[];
};

struct kernel {
  char *name;
  cl_program program;
  struct setting *settings;
  bool lacks_memory;
  struct twin *twins;
};

// NULL for any other kernel. It needs no lock; the others do.
struct kernel *watched_kernel(cl_kernel handle);
// Watches the kernel if its name is wanted. A clone starts with the settings of `original`.
void kernel_begin(const struct driver *driver, cl_kernel handle, cl_kernel original);
void kernel_end(const struct driver *driver, cl_kernel handle);
void kernel_set(struct kernel *kernel, struct setting setting, const void *value);

// capture.c
bool capture_configure(void);
bool capture_wants(const char *name);
cl_int capture_launch(const struct kernel *kernel, const struct launch_call *call);
// The event that can answer for the launch, where `event` is the one that the program was given in its place.
cl_event captured_event_behind(cl_event event);

// apply.c
bool apply_configure(void);
void apply_open_counts(void);
bool apply_wants(const char *name);
cl_int apply_to_launch(struct kernel *kernel, const struct launch_call *call);
void release_twins(struct twin **twins, void *release_function);
