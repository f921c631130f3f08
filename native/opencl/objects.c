// The tables, and the wrapper that differs from generated ones in how it returns new objects.
#include "objects.h"
#include "../core/objects/leaks.h"
#include "../core/trace/commands.h"
#include "builds.h"

struct object_table owners = EMPTY_OBJECT_TABLE, programs = EMPTY_OBJECT_TABLE, resources = EMPTY_OBJECT_TABLE;

__attribute__((constructor)) static void watch_tables(void) {
  leaks_watch(&owners);
  leaks_watch(&programs);
  leaks_watch(&resources);
}

cl_int trace_clCreateKernelsInProgram(clCreateKernelsInProgram_function real, cl_program program, cl_uint capacity,
                                      cl_kernel *kernels, cl_uint *found) {
  struct call call;
  if (!call_enter(&call, FN_clCreateKernelsInProgram, program)) return real(program, capacity, kernels, found);
  cl_uint own_found = 0;
  if (kernels && !found) found = &own_found;
  act_on(&call, &programs, program);
  call_start(&call);
  cl_int status = real(program, capacity, kernels, found);
  call_stop(&call);
  for (cl_uint index = 0; status == CL_SUCCESS && kernels && index < MIN(capacity, *found); index++)
    object_add(&programs, (struct object){.handle = kernels[index],
                                          .id = next_id(),
                                          .backend = call_backend(&call),
                                          .function = call_function(&call)});
  call_write(&call, status);
  for (cl_uint index = 0; status == CL_SUCCESS && kernels && index < MIN(capacity, *found); index++)
    AS_OWN_WORK(note_new_kernel(&call, real, program, kernels[index], NULL));
  return status;
}
