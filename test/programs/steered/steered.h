// What each API does for the words of main.c.
#pragma once

void start_api(void);
// Kernels are made at their first use, and kept by name.
void *new_api_kernel(const char *name);
void launch_kernel(void *kernel);
// Records a launch for `replay`: into a Level Zero list, or an OpenCL command buffer.
void build_replay(void *kernel);
void replay(void);
// A launch that cannot start before `release`.
void launch_held(void *kernel);
void release(void);
// A launch with an event of the program's own, which is then polled until it has finished.
void launch_and_poll(void *kernel);
void wait_for_all(void);
// A call that makes no command.
void plain_call(void);
