// Stands in for the capture library and captures nothing. With DEAF_CAPTURE_HANGS set, it hangs the traced program.
#include <stdlib.h>
#include <unistd.h>

__attribute__((constructor)) static void hang_if_asked(void) {
  while (getenv("DEAF_CAPTURE_HANGS")) pause();
}
