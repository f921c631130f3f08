#include "../ze-common.h"
#include "steered.h"

static ze_command_list_handle_t immediate, regular;
static ze_command_queue_handle_t queue;
static ze_event_handle_t gate, done;

void start_api(void) {
  start_level_zero();
  immediate = new_immediate_list(0);
  queue = new_queue();
  gate = new_event(PLAIN_POOL);
  done = new_event(PLAIN_POOL);
}

void *new_api_kernel(const char *name) { return new_kernel(name, 192); }
void launch_kernel(void *kernel) { launch(immediate, kernel, NULL); }

void build_replay(void *kernel) {
  regular = new_list(0);
  launch(regular, kernel, NULL);
  ZE(zeCommandListClose(regular));
}

void replay(void) {
  ZE(zeCommandQueueExecuteCommandLists(queue, 1, &regular, NULL));
  ZE(zeCommandQueueSynchronize(queue, FOREVER));
}

void launch_held(void *kernel) { ZE(zeCommandListAppendLaunchKernel(immediate, kernel, &one_group, NULL, 1, &gate)); }
void release(void) { ZE(zeEventHostSignal(gate)); }

void launch_and_poll(void *kernel) {
  launch(immediate, kernel, done);
  for (int more = 20; zeEventQueryStatus(done) != ZE_RESULT_SUCCESS || more-- > 0;) continue;
  ZE(zeEventHostReset(done));
}

void wait_for_all(void) {
  ZE(zeCommandListAppendBarrier(immediate, done, NO_WAITS));
  ZE(zeEventHostSynchronize(done, FOREVER));
  ZE(zeEventHostReset(done));
}

void plain_call(void) { ZE(zeDeviceGetStatus(device)); }
