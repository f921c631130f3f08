// Sends calls of an API's functions through routes, whichever library defines them and however they are bound.
#pragma once
#include <link.h>

// For modules that have just been loaded and bound: this one and all after it.
void redirect_modules(const struct link_map *first);
