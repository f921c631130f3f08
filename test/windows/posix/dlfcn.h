#pragma once

enum { RTLD_NOW, RTLD_LOCAL, RTLD_DEEPBIND };
#define dlopen(path, flags) LoadLibraryA(path)
#define dlsym(module, name) ((void *)GetProcAddress(module, name))
#define dlerror() "the library did not load"
