// Times the same two copies without events, by having the device write its clock around them.
#include "level-zero-setup.h"

static void write_clock(uint64_t *stamp) {
  CHECK(zeCommandListAppendBarrier(list, NULL, 0, NULL));
  CHECK(zeCommandListAppendWriteGlobalTimestamp(list, stamp, NULL, 0, NULL));
  CHECK(zeCommandListAppendBarrier(list, NULL, 0, NULL));
}

static void report(const char *name, uint64_t start, uint64_t end) {
  printf("%s: %" PRIu64 " ns\n", name, ticks_to_ns(ticks_between(start, end, properties.timestampValidBits)));
}

int main(void) {
  set_up();

  uint64_t *stamps = host_memory(3 * sizeof *stamps);
  write_clock(&stamps[0]);
  CHECK(zeCommandListAppendMemoryCopy(list, buffer, sent, BYTES, NULL, 0, NULL));
  write_clock(&stamps[1]);
  CHECK(zeCommandListAppendMemoryCopy(list, received, buffer, BYTES, NULL, 0, NULL));
  write_clock(&stamps[2]);
  CHECK(zeCommandListClose(list));
  CHECK(zeCommandQueueExecuteCommandLists(queue, 1, &list, NULL));
  CHECK(zeCommandQueueSynchronize(queue, UINT64_MAX));
  report("host to device", stamps[0], stamps[1]);
  report("device to host", stamps[1], stamps[2]);
  return memcmp(sent, received, BYTES) != 0;
}
