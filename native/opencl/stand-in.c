#include "stand-in.h"
#include <string.h>

// Constants of the extension's provisional revisions, which headers have since dropped or renamed.
enum {
  BUFFER_FLAGS = 0x1293,
  SIMULTANEOUS_USE = 1,
  BUFFER_REFERENCE_COUNT = 0x1296,
  BUFFER_STATE = 0x1297,
  // Never reported from revision 0.9.8 on.
  STATE_PENDING = 2,
};

struct stand_in stand_in_make(const struct queue *queue, clCreateCommandBufferKHR_function create,
                              const cl_ulong *properties) {
  const struct device *device = LOAD(queue->device);
  cl_platform_id platform = NULL;
  OWN(device->driver, clGetDeviceInfo)(device->handle, CL_DEVICE_PLATFORM, sizeof platform, &platform, NULL);
  clGetExtensionFunctionAddressForPlatform_function find =
      OWN(device->driver, clGetExtensionFunctionAddressForPlatform);
  clCommandBarrierWithWaitListKHR_function record_barrier = find(platform, "clCommandBarrierWithWaitListKHR");
  clFinalizeCommandBufferKHR_function finalize = find(platform, "clFinalizeCommandBufferKHR");
  struct stand_in stand_in = {.query = find(platform, "clGetCommandBufferInfoKHR"),
                              .release = find(platform, "clReleaseCommandBufferKHR")};
  if (!record_barrier || !finalize || !stand_in.query || !stand_in.release) return stand_in;
  for (const cl_ulong *pair = properties; pair && pair[0]; pair += 2)
    stand_in.allows_simultaneous_use |= pair[0] == BUFFER_FLAGS && pair[1] & SIMULTANEOUS_USE;
  cl_command_queue handle = LOAD(queue->handle);
  stand_in.handle = create(1, &handle, properties, NULL);
  // An empty buffer may ignore a wait list. All zeros suit the barrier's signature in every revision.
  if (stand_in.handle &&
      (record_barrier(stand_in.handle, NULL, NULL, 0, NULL, NULL, NULL) || finalize(stand_in.handle)))
    stand_in_release(&stand_in);
  return stand_in;
}

void stand_in_release(struct stand_in *stand_in) {
  if (stand_in->handle) stand_in->release(stand_in->handle);
  stand_in->handle = NULL;
}

static cl_uint ask(const struct stand_in *stand_in, cl_command_buffer_khr buffer, cl_uint name) {
  cl_uint answer = 0;
  stand_in->query(buffer, name, sizeof answer, &answer, NULL);
  return answer;
}

bool stand_in_forbids_replay(const struct stand_in *stand_in, cl_command_buffer_khr buffer) {
  return stand_in->handle && !stand_in->allows_simultaneous_use &&
         (ask(stand_in, stand_in->handle, BUFFER_STATE) == STATE_PENDING ||
          ask(stand_in, buffer, BUFFER_STATE) == STATE_PENDING);
}

void stand_in_amend(const struct stand_in *stand_in, cl_uint name, void *value) {
  if (!stand_in->handle || !value || (name != BUFFER_STATE && name != BUFFER_REFERENCE_COUNT)) return;
  cl_uint answer, own = ask(stand_in, stand_in->handle, name);
  memcpy(&answer, value, sizeof answer);
  if (name == BUFFER_STATE && own == STATE_PENDING) answer = own;
  // Pending replays may hold references.
  if (name == BUFFER_REFERENCE_COUNT && own) answer += own - 1;
  memcpy(value, &answer, sizeof answer);
}
