// The tables, and the wrappers that differ from generated ones only in how they return new objects.
#include "objects.h"
#include "../core/commands.h"
#include "../core/leaks.h"
#include "entry.h"

struct object owner_entries[1 << 14], program_entries[1 << 16], resource_entries[1 << 18];
uint32_t owner_stacks[1 << 14], program_stacks[1 << 16], resource_stacks[1 << 18];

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
  return status;
}

// A failed link may still return a program, to hold the log.
cl_program trace_clLinkProgram(clLinkProgram_function real, cl_context context, cl_uint count,
                               const cl_device_id *devices, const char *options, cl_uint input_count,
                               const cl_program *inputs, program_notify notify, void *user, cl_int *errcode) {
  struct call call;
  if (!call_enter(&call, FN_clLinkProgram, context))
    return real(context, count, devices, options, input_count, inputs, notify, user, errcode);
  ENSURE_ERRCODE(errcode);
  act_on(&call, &owners, context);
  call_start(&call);
  cl_program program = real(context, count, devices, options, input_count, inputs, notify, user, errcode);
  call_stop(&call);
  if (program) adopt_created(&call, &programs, program);
  call_write(&call, *errcode);
  return program;
}
