// The table of distinct call stacks. Each is stored once, in the shared stream, and calls refer to it by id.
#pragma once
#include "../common.h"

// The id of the calling thread's stack; 0 where such a call gets none, or past the limit on their memory.
uint32_t stack_of_call(uint32_t detail, int32_t result);
