// Wine's loader has OpenCL 1.2. These let a program link that is told not to use shared virtual memory.
#include <stdlib.h>

void clSVMAlloc(void) { abort(); }
void clEnqueueSVMMemFill(void) { abort(); }
void clEnqueueSVMMemcpy(void) { abort(); }
void clEnqueueSVMMap(void) { abort(); }
void clEnqueueSVMUnmap(void) { abort(); }
