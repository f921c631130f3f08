// The least that any profiler can add to a call: two counter reads and a 16-byte record in a mapped file.
// Each thread reuses one megabyte, so the floor pays for no new pages.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { RECORDS = 65536 };

struct record {
  uint64_t start;
  uint32_t ticks;
  int32_t result;
};

static __thread struct record *records;
static __thread uint32_t written;
static int32_t (*real)(void *, uint32_t, size_t, void *, size_t *);

__attribute__((constructor)) static void find_real(void) { real = dlsym(RTLD_NEXT, "clGetKernelInfo"); }

static struct record *map_records(void) {
  FILE *file = tmpfile();
  size_t bytes = RECORDS * sizeof(struct record);
  if (!file || ftruncate(fileno(file), (off_t)bytes)) abort();
  return mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
}

int32_t clGetKernelInfo(void *kernel, uint32_t name, size_t size, void *value, size_t *size_ret) {
  if (!records) records = map_records();
  uint64_t start = __builtin_ia32_rdtsc();
  int32_t result = real(kernel, name, size, value, size_ret);
  uint64_t end = __builtin_ia32_rdtsc();
  records[written++ % RECORDS] = (struct record){start, (uint32_t)(end - start), result};
  return result;
}
