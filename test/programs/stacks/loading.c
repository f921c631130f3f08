// loading FOLDER LIBRARY...: moves each library in turn to plugin.so in the folder, runs it and unloads it.
// Prints where each one's function lay.
#include "../../../examples/cl-setup.h"
#include <dlfcn.h>
#include <unistd.h>

int main(int argc, char **argv) {
  set_up();
  for (int index = 2; index < argc; index++) {
    if (chdir(argv[1]) != 0 || rename(argv[index], "plugin.so") != 0) return 2;
    void *plugin = dlopen("./plugin.so", RTLD_NOW);
    if (!plugin || chdir("/") != 0) return 3;
    int (*run)(int, char **) = dlsym(plugin, "run_plugin");
    printf("%p\n", (void *)run);
    run(0, NULL);
    dlclose(plugin);
  }
  return 0;
}
