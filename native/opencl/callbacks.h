// Stand-ins for the program's callbacks, which record when they run. They take the same arguments and own no memory,
// as a driver may call back twice or never. Each belongs inside AS_OWN_WORK, and returns `notify` itself if it must.
#pragma once
#include "types.h"

event_notify watch_event(event_notify notify);
// For the destructor of a buffer, a program or a context, whose signatures differ only in the handle's type.
void *watch_destructor(void *notify);
