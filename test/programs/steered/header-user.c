/* Valid from C89 to C++. As a library its function is `use`, which the program built with LOAD_FROM calls. */
#include "../../../include/queuescope.h"
#include <stdio.h>

#ifdef LOAD_FROM
#include <dlfcn.h>
int main(void) {
  void *library = dlopen(LOAD_FROM, RTLD_NOW | RTLD_LOCAL);
  return library ? ((int (*)(void))dlsym(library, "use"))() || dlerror() : 1;
}
#else
#ifndef ENTRY
#define ENTRY main
#endif
int ENTRY(void) {
  queuescope_push("outer");
  queuescope_mark("here");
  queuescope_pause();
  queuescope_mark("unseen");
  queuescope_resume();
  queuescope_pop();
  return puts("done") < 0;
}
#endif
