#include "thread.h"

__thread struct writer writer = {.open_key = KEY_NEW_THREAD};
