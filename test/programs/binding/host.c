// host [MODE PLUG-IN]...: opens each plug-in, runs its `work` and closes it. A mode is now, lazy, deep or apart.
// With LINKED it first runs the `work` that it is linked to, and with COPIED also calls through that library's table.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

int work(void);
extern int (*table[1])(unsigned, void *, unsigned *);

int main(int argc, char **argv) {
#ifdef LINKED
  if (work()) return 1;
#endif
#ifdef COPIED
  if (table[0](0, NULL, &(unsigned){0})) return 1;
#endif
  for (int at = 1; at + 1 < argc; at += 2) {
    int flags = (strcmp(argv[at], "now") ? RTLD_LAZY : RTLD_NOW) | (strcmp(argv[at], "deep") ? 0 : RTLD_DEEPBIND);
    void *plug_in = strcmp(argv[at], "apart") ? dlopen(argv[at + 1], flags) : dlmopen(LM_ID_NEWLM, argv[at + 1], flags);
    if (!plug_in) return fprintf(stderr, "%s\n", dlerror()), 1;
    if (((int (*)(void))dlsym(plug_in, "work"))() || dlclose(plug_in)) return 1;
  }
  return 0;
}
