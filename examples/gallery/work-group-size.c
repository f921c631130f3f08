// Slow: work-groups of one item, which leave the device's other lanes idle. Fixed: groups of 64.
#include "gallery.h"

int main(int argc, char **argv) {
  size_t local = wants_fixed(argc, argv) ? 64 : 1, global = 1 << 20;
  const char *source = "#define TWICE(step) step step\n"
                       "kernel void smooth(global float *data) { float x = data[get_global_id(0)];"
                       " TWICE(TWICE(TWICE(TWICE(TWICE(TWICE(x = x * 0.5f + 1.0f;)))))) data[get_global_id(0)] = x; }";
  cl_program program = CREATE(clCreateProgramWithSource, setup.context, 1, &source, NULL);
  CHECK(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
  cl_kernel kernel = CREATE(clCreateKernel, program, "smooth");
  cl_mem data = make_buffer(global * sizeof(float));
  CHECK(clEnqueueFillBuffer(queue, data, &(float){0}, sizeof(float), 0, global * sizeof(float), 0, NULL, NULL));
  CHECK(clSetKernelArg(kernel, 0, sizeof data, &data));
  CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL));
  CHECK(clFinish(queue));
  uint64_t start = now_ns();
  for (int step = 0; step < 30; step++)
    CHECK(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global, &local, 0, NULL, NULL));
  return finish_since(start);
}
