// Built with native/core, it records 1,000 polls of 1,000 ticks each, but for one of 10 and one of 50,000.
#include "../../native/core/writer.h"
#include "../../native/opencl/generated/functions.h"

// Nothing here looks a symbol up.
void *os_program_symbol(void *module, const char *name) { return NULL; }

int main(void) {
  for (int index = 0; index < 1000; index++) {
    struct call call;
    if (!call_enter(&call, FN_clGetEventInfo, NULL)) return 1;
    call_start(&call);
    call.end = call.start + (index == 100 ? 10 : index == 200 ? 50000 : 1000);
    call_write_poll(&call, 0);
  }
  return 0;
}
