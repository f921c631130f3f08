// For --hash-transfers: what was last uploaded to each place in device memory, and what may have changed it since.
// All of this belongs inside AS_OWN_WORK, after the call has succeeded.
#pragma once
#include "memory.h"

static ALWAYS_INLINE bool hashes_uploads(void) {
  return (capture_options() & (CAPTURE_FLAG_HASH_TRANSFERS | CAPTURE_FLAG_API_ONLY)) == CAPTURE_FLAG_HASH_TRANSFERS;
}

// Whether the call has waited for the copy and, if not, whether the copy waits for something the host has yet to do.
enum readiness { SOURCE_WAS_READ, SOURCE_IS_PENDING, SOURCE_IS_HELD };

struct copy {
  const void *from;
  size_t bytes;
  enum readiness readiness;
  // Its command's position among those of its call.
  uint32_t position;
  bool is_at_creation;
};

// A `key` is a memory object's handle, or the start of an allocation.
void uploads_write(const struct call *call, const void *key, size_t offset, struct copy copy);
// For a copy between addresses, in any direction.
void uploads_copy(const struct call *call, const void *to, struct copy copy);
// Something has written there that is not hashed.
void uploads_forget(const void *key);
void uploads_forget_address(const void *address);
void uploads_forget_all(void);
// A command will write to this host memory, at some time after its call has returned.
void uploads_expect_download(const void *to, size_t bytes);

// From now on kernels may write to this memory object, unless it is read-only. They may always write to an address.
void uploads_expose(const void *key);
void uploads_count_kernel(void);
