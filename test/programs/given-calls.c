// given-calls polls|calls: built with native/core, it records calls at times of its own choosing.
#include "../../native/core/linux/redirect.h"
#include "../../native/core/trace/writer.h"
#include "../../native/opencl/generated/functions.h"
#include <stdio.h>
#include <string.h>

// No API is linked in, so there is nothing to redirect.
void redirect_modules(const struct link_map *first) { (void)first; }

// 1,000 polls of 1,000 ticks each, but for one of 10 and one of 50,000.
static int give_polls(void) {
  for (int index = 0; index < 1000; index++) {
    struct call call;
    if (!call_enter(&call, FN_clGetEventInfo, NULL)) return 1;
    call_start(&call);
    call.end = call.start + (index == 100 ? 10 : index == 200 ? 50000 : 1000);
    call_write_poll(&call, 0);
  }
  return 0;
}

// Steps and lengths on both sides of each record's limits, over several chunks. Prints what must be read back.
static int give_calls(void) {
  static const int64_t steps[] = {0, 1, 40, 50, 60, 65535, 70, 65536, -1, 80, 90};
  static const uint64_t lengths[] = {0, 20, 30, 65535, 25, 35, 45, 65536, 55, 15, 10, 5, 1};
  uint64_t first = 0, since_first = 0;
  for (uint32_t index = 0; index < 20000; index++) {
    struct call call;
    if (!call_enter(&call, FN_clSetKernelArg, NULL)) return 1;
    if (!first) first = clock_ticks();
    since_first += steps[index % COUNT_OF(steps)];
    call.object = index / 17 % 3;
    call.start = first + since_first;
    call.end = call.start + lengths[index % COUNT_OF(lengths)];
    call_write(&call, index % 1000 == 999 ? -5 : 0);
    printf("%u %lu %lu\n", call.object, since_first, call.end - call.start);
  }
  return 0;
}

int main(int argc, char **argv) { return argc == 2 && strcmp(argv[1], "calls") == 0 ? give_calls() : give_polls(); }
