// Notes in each traced process's file how long it waited for a processor, and who had them. It is done from here, as
// the program may be killed, may sit in one long call, or may have shut itself off from /proc.
#pragma once

// Call it before the program starts: no process that exists by then is of the run.
void load_begin(const char *folder);
// Takes a sample if one is due, and returns the milliseconds until the next.
int load_sample(void);
void load_end(void);
