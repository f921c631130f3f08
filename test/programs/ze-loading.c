// Reaches Level Zero without being linked to it. With no argument it only says what is loaded and what can be found.
// With one, it opens that library: the loader itself, or a plug-in whose `main` it runs.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>

int main(int argc, char **argv) {
  if (argc == 1) {
    printf("loaded: %d, found: %d\n", dlopen("libze_loader.so.1", RTLD_LAZY | RTLD_NOLOAD) != NULL,
           dlsym(RTLD_DEFAULT, "zeInit") || dlsym(RTLD_DEFAULT, "zeInitDrivers"));
    return 0;
  }
  void *library = dlopen(argv[1], RTLD_NOW | RTLD_LOCAL);
  if (!library) return 2;
  int (*run)(int, char **) = dlsym(library, "main");
  if (run) return run(argc - 1, argv + 1);
  int (*init)(uint32_t) = dlsym(library, "zeInit");
  int (*list_drivers)(uint32_t *, void **) = dlsym(library, "zeDriverGet");
  uint32_t count = 0;
  if (init(0)) return 1;
  return init(1) || list_drivers(&count, NULL) || count != 1;
}
