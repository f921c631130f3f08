// A loader of one function, which starts its layer in the first call as Khronos's does.
#include <windows.h>

typedef int list_function(unsigned capacity, void **platforms, unsigned *count);

static int list_platforms(unsigned capacity, void **platforms, unsigned *count) {
  *count = 0;
  return 0;
}

int clGetPlatformIDs(unsigned capacity, void **platforms, unsigned *count) {
  static void *targets[] = {list_platforms}, **table;
  if (!table) {
    const wchar_t *path = _wgetenv(L"OPENCL_LAYERS");
    int (*start)(unsigned, void **, unsigned *, void ***) =
        path ? (void *)GetProcAddress(LoadLibraryW(path), "clInitLayer") : NULL;
    unsigned entries;
    if (!start || start(1, targets, &entries, &table)) table = targets;
  }
  return ((list_function *)table[0])(capacity, platforms, count);
}
