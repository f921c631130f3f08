// What OpenCL's commands mean for --hash-transfers.
#include "memory.h"

// Any command may be behind one of these, and the host may fill its source before it lets it go.
static int32_t unset_user_events;

void watch_user_event(int32_t change) { ADD(unset_user_events, change); }

struct copy watched_copy(const void *from, size_t bytes, bool blocks) {
  enum readiness otherwise = LOAD(unset_user_events) > 0 ? SOURCE_IS_HELD : SOURCE_IS_PENDING;
  return (struct copy){from, bytes, blocks ? SOURCE_WAS_READ : otherwise};
}

void watch_download(const void *to, size_t bytes, bool blocks) {
  if (!blocks) uploads_expect_download(to, bytes);
}

// A pitch of 0 stands for rows or slices without gaps.
size_t extent_of(const size_t *origin, const size_t *region, size_t pixel_bytes, size_t row, size_t slice) {
  if (!row) row = region[0] * pixel_bytes;
  if (!slice) slice = region[1] * row;
  size_t first = origin ? origin[0] + origin[1] * row + origin[2] * slice : 0;
  return first + (region[2] - 1) * slice + region[1] * row;
}

void watch_map(cl_mem mem, cl_ulong flags, const void *mapped, size_t bytes, bool blocks) {
  if (flags != CL_MAP_READ) uploads_forget(mem);
  watch_download(mapped, bytes, blocks);
}

// Many drivers tell an argument's qualifiers only after a build with -cl-kernel-arg-info.
static bool is_constant(const struct driver *driver, cl_kernel kernel, cl_uint index) {
  clGetKernelArgInfo_function query = OWN(driver, clGetKernelArgInfo);
  cl_ulong qualifiers = 0;
  return !query(kernel, index, CL_KERNEL_ARG_TYPE_QUALIFIER, sizeof qualifiers, &qualifiers, NULL) &&
         qualifiers & CL_KERNEL_ARG_TYPE_CONST;
}

void watch_argument(const void *real, cl_kernel kernel, cl_uint index, size_t size, const void *value) {
  cl_mem mem = NULL;
  if (value && size == sizeof mem) __builtin_memcpy(&mem, value, sizeof mem);
  const struct driver *driver = object_find(&memory_keys, mem) ? driver_behind(FN_clSetKernelArg, real) : NULL;
  if (!driver || !is_constant(driver, kernel, index)) uploads_expose(mem);
}
