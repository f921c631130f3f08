// The scripted device clock: an exact linear function of CLOCK_MONOTONIC_RAW.
#include "driver.h"
#include <dlfcn.h>
#include <time.h>

#define NS_PER_SECOND 1000000000ull
#define TICKS_BETWEEN_EPOCHS 0x123456789ull
#define RATE_SCALE ((unsigned __int128)NS_PER_SECOND * 1000000)

Clock device_clock;

uint64_t host_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC_RAW, &now);
  return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

void clock_start(void) {
  device_clock = (Clock){.hz = setting("ZE_TEST_HZ", 19200000),
                         .start_ticks = setting("ZE_TEST_START_TICKS", 1000000),
                         .origin_ns = host_ns(),
                         .context_percent = setting("ZE_TEST_CONTEXT_PERCENT", 75),
                         .command_ticks = setting("ZE_TEST_COMMAND_TICKS", 1),
                         .drift_ppm = (int64_t)setting("ZE_TEST_DRIFT_PPM", 0),
                         .kernel_bits = setting("ZE_TEST_KERNEL_BITS", 32),
                         .device_bits = setting("ZE_TEST_DEVICE_BITS", 36),
                         .junk = setting("ZE_TEST_JUNK", 0)};
}

static unsigned __int128 scaled_rate(void) {
  return (unsigned __int128)device_clock.hz * (1000000 + device_clock.drift_ppm);
}

static uint64_t epoch_ticks(const Device *device) {
  return device_clock.start_ticks + device->index * TICKS_BETWEEN_EPOCHS;
}

uint64_t ticks_at(const Device *device, uint64_t ns) {
  return epoch_ticks(device) + (uint64_t)((ns - device_clock.origin_ns) * scaled_rate() / RATE_SCALE);
}

// The first nanosecond at which the clock has reached that value.
uint64_t host_ns_at(const Device *device, uint64_t ticks) {
  unsigned __int128 scaled = (ticks - epoch_ticks(device)) * RATE_SCALE;
  return device_clock.origin_ns + (uint64_t)((scaled + scaled_rate() - 1) / scaled_rate());
}

static uint64_t mask_of(unsigned bits) { return bits >= 64 ? UINT64_MAX : (1ull << bits) - 1; }

uint64_t stamp(uint64_t ticks, unsigned bits) {
  uint64_t junk = device_clock.junk ? (ticks * 0x9E3779B97F4A7C15ull) | 1ull << 63 : 0;
  return (ticks & mask_of(bits)) | (junk & ~mask_of(bits));
}

uint64_t kernel_start_ticks(const Device *device) {
  static bool first_has_run;
  uint64_t now = ticks_at(device, host_ns());
  if (first_has_run) return now;
  first_has_run = true;
  return now + ((setting("ZE_TEST_FIRST_KERNEL_TICKS", now) - now) & mask_of(device_clock.kernel_bits));
}

void sleep_until_ticks(const Device *device, uint64_t ticks) {
  uint64_t until_ns = host_ns_at(device, ticks);
  for (uint64_t now = host_ns(); now < until_ns; now = host_ns()) {
    uint64_t left_ns = until_ns - now;
    void (*skip)(uint64_t) = left_ns > NS_PER_SECOND ? dlsym(RTLD_DEFAULT, "ze_test_skip_ns") : NULL;
    if (skip)
      skip(left_ns);
    else if (left_ns > 20000) // A sleep would overshoot anything shorter several times over.
      nanosleep(&(struct timespec){(time_t)(left_ns / NS_PER_SECOND), (long)(left_ns % NS_PER_SECOND)}, NULL);
  }
}
