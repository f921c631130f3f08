// Stands in for libdl.so.2 and libpthread.so.0 while linking, and never runs. Since glibc 2.34, linking to these
// functions would ask for a version that glibc 2.28 lacks. This way it asks for none, and any glibc gives its own.
// Only functions whose versions all behave alike may be listed.
#define DEFINE(name)                                                                                                   \
  void name(void) {}

DEFINE(__libc_start_main)
DEFINE(_dl_find_object)
DEFINE(dladdr)
DEFINE(dladdr1)
DEFINE(dlclose)
DEFINE(dlerror)
DEFINE(dlinfo)
DEFINE(dlmopen)
DEFINE(dlopen)
DEFINE(dlvsym)
DEFINE(pthread_key_create)
DEFINE(pthread_once)
DEFINE(pthread_setspecific)
