// opencl-copy.c in Level Zero: times each copy by its event, and works out QUEUED and SUBMIT on the host.
#include "level-zero-setup.h"

typedef struct {
  uint64_t host_ns, device_ticks;
} Sample;

static Sample now(void) {
  Sample sample;
  CHECK(zeDeviceGetGlobalTimestamps(device, &sample.host_ns, &sample.device_ticks));
  return sample;
}

// Right for a stamp within half a wrap of the sample, on either side of it.
static uint64_t to_host_ns(uint64_t ticks, Sample sample) {
  uint32_t bits = properties.kernelTimestampValidBits;
  if (properties.timestampValidBits < bits) bits = properties.timestampValidBits;
  uint64_t after = ticks_between(sample.device_ticks, ticks, bits);
  uint64_t before = ticks_between(ticks, sample.device_ticks, bits);
  return after <= before ? sample.host_ns + ticks_to_ns(after) : sample.host_ns - ticks_to_ns(before);
}

static void report(const char *name, ze_event_handle_t event, Sample queued, Sample submit) {
  ze_kernel_timestamp_result_t stamps;
  CHECK(zeEventHostSynchronize(event, UINT64_MAX));
  CHECK(zeEventQueryKernelTimestamp(event, &stamps));
  uint64_t ticks =
      ticks_between(stamps.global.kernelStart, stamps.global.kernelEnd, properties.kernelTimestampValidBits);
  uint64_t start = to_host_ns(stamps.global.kernelStart, submit);
  printf("%s: ran %" PRIu64 " ns, %" PRId64 " ns after QUEUED, %" PRId64 " ns after SUBMIT\n", name, ticks_to_ns(ticks),
         (int64_t)(start - queued.host_ns), (int64_t)(start - submit.host_ns));
}

static ze_event_handle_t event_at(ze_event_pool_handle_t pool, uint32_t index) {
  ze_event_handle_t event;
  ze_event_desc_t desc = {.stype = ZE_STRUCTURE_TYPE_EVENT_DESC, .index = index, .signal = ZE_EVENT_SCOPE_FLAG_HOST};
  CHECK(zeEventCreate(pool, &desc, &event));
  return event;
}

int main(void) {
  set_up();

  ze_event_pool_handle_t pool;
  ze_event_pool_desc_t profiling = {.stype = ZE_STRUCTURE_TYPE_EVENT_POOL_DESC,
                                    .flags = ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP | ZE_EVENT_POOL_FLAG_HOST_VISIBLE,
                                    .count = 2};
  CHECK(zeEventPoolCreate(context, &profiling, 1, &device, &pool));
  ze_event_handle_t there = event_at(pool, 0), back = event_at(pool, 1);
  Sample there_queued = now();
  CHECK(zeCommandListAppendMemoryCopy(list, buffer, sent, BYTES, there, 0, NULL));
  Sample back_queued = now();
  CHECK(zeCommandListAppendMemoryCopy(list, received, buffer, BYTES, back, 1, &there));
  CHECK(zeCommandListClose(list));
  Sample submit = now();
  CHECK(zeCommandQueueExecuteCommandLists(queue, 1, &list, NULL));
  report("host to device", there, there_queued, submit);
  report("device to host", back, back_queued, submit);
  return memcmp(sent, received, BYTES) != 0;
}
