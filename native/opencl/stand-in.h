// An unrolled replay ends by replaying a stand-in: a buffer with the same queue and properties that holds one barrier.
// So the driver itself says what state the buffer is in, and what type the replay's event has.
// All of this belongs inside AS_OWN_WORK.
#pragma once
#include "queues.h"

struct stand_in {
  // NULL where there is none.
  cl_command_buffer_khr handle;
  bool allows_simultaneous_use;
  clGetCommandBufferInfoKHR_function query;
  clReleaseCommandBufferKHR_function release;
};

// `create` and `properties` are those that made the program's buffer.
struct stand_in stand_in_make(const struct queue *queue, clCreateCommandBufferKHR_function create,
                              const cl_ulong *properties);
void stand_in_release(struct stand_in *stand_in);
// Whether the driver would refuse to replay `buffer` now, had all its replays been whole.
bool stand_in_forbids_replay(const struct stand_in *stand_in, cl_command_buffer_khr buffer);
// Adds what the stand-in knows to the driver's answer to a query of the program's buffer.
void stand_in_amend(const struct stand_in *stand_in, cl_uint name, void *value);
