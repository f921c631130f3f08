// What the shared code expects of the compiler and the C library, and mingw lacks or does too slowly.
#include "../interpose.h"
#include "../processor.h"
#include "system.h"
#include <string.h>

// In UTF-8, where the C library's own would use the local code page.
char *getenv(const char *name) { return read_variable(name); }

char *stpcpy(char *to, const char *text) {
  size_t bytes = strlen(text);
  return (char *)memcpy(to, text, bytes + 1) + bytes;
}

// GCC turns each use of a __thread variable into a call. The function that it supplies allocates, and frees a thread's
// variables before we hear of its end. Ours keeps them in the block that Windows itself gives each thread.
enum { THREAD_BLOCK_BYTES = 4096 };
__attribute__((section(".tls$"), used)) static char thread_block[THREAD_BLOCK_BYTES];
extern ULONG _tls_index;

struct thread_variable {
  size_t bytes;
  size_t alignment;
  // In the block; 0 until the first use. The byte before a variable says whether it has its first value.
  size_t offset;
  const void *first_value;
};

static char *own_block(void) { return windows_thread_blocks()[_tls_index]; }

static COLD void *first_use(struct thread_variable *variable) {
  enum { ALIGNMENT = 16 };
  static size_t used_bytes;
  size_t offset = LOAD(variable->offset);
  if (!offset) {
    size_t room = (variable->bytes + 2 * ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    size_t claimed = ADD(used_bytes, room) - room + ALIGNMENT;
    if (REPLACE(variable->offset, offset, claimed)) offset = claimed;
  }
  char *value = own_block() + offset;
  if (variable->first_value) memcpy(value, variable->first_value, variable->bytes);
  value[-1] = true;
  return value;
}

USED_BY_ASSEMBLY void *__emutls_get_address(void *described) {
  struct thread_variable *variable = described;
  size_t offset = LOAD(variable->offset);
  char *value = own_block() + offset;
  return LIKELY(offset && value[-1]) ? value : first_use(variable);
}

USED_BY_ASSEMBLY ptrdiff_t route_target_offset;
__attribute__((constructor)) static void place_route_target(void) {
  route_target_offset = (char *)&route_target - own_block();
}
