// Objects that are never released.
#pragma once
#include "objects.h"

// For constructors. Entries that name the function that made them are counted at exit.
void leaks_watch(const struct object_table *table);
