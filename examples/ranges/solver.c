// Names a program's phases, and keeps its warm-up out of the trace.
//   cc examples/ranges/solver.c -o solver -lOpenCL && queuescope ./solver
#include "../../include/queuescope.h"
#include "../cl-setup.h"

enum { ITEMS = 4096, STEPS = 20 };

int main(void) {
  static cl_int values[ITEMS];
  queuescope_push("set up");
  struct setup setup = set_up();
  cl_command_queue queue = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  cl_mem buffer = CREATE(clCreateBuffer, setup.context, CL_MEM_COPY_HOST_PTR, sizeof values, values);
  cl_kernel smooth = make_kernel(setup.context, "smooth", buffer, 400);
  cl_kernel residual = make_kernel(setup.context, "residual", buffer, 100);
  queuescope_pop();

  queuescope_pause();
  launch(queue, smooth, ITEMS, NULL);
  launch(queue, residual, ITEMS, NULL);
  CHECK(clFinish(queue));
  queuescope_resume();

  queuescope_push("solve");
  for (int step = 0; step < STEPS; step++) {
    // The range ends long before its kernel has run, and gets the kernel's time all the same.
    queuescope_push("relax");
    launch(queue, smooth, ITEMS, NULL);
    queuescope_pop();
    if (step % 5 < 4) continue;
    queuescope_push("check");
    launch(queue, residual, ITEMS, NULL);
    CHECK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL));
    queuescope_pop();
  }
  queuescope_mark("converged");
  queuescope_pop();
  printf("%d\n", values[0]);
}
