// viewer-pipeline [FRAMES]: uploads, filters and downloads frames on an out-of-order queue, joined by wait lists.
#include "../../examples/cl-setup.h"
#include "../../include/queuescope.h"

enum { FRAME_BYTES = 4 << 20, TURNS = 250000 };

static cl_command_queue compute, copies;
static char pixels[FRAME_BYTES];

static cl_event run_after(cl_kernel kernel, cl_uint count, const cl_event *after) {
  const size_t items = 1;
  cl_event done;
  CHECK(clEnqueueNDRangeKernel(compute, kernel, 1, NULL, &items, &items, count, after, &done));
  return done;
}

static cl_event enqueue_frame(const cl_kernel *kernels, cl_mem image, char *host) {
  cl_event uploaded, downloaded;
  CHECK(clEnqueueWriteBuffer(copies, image, CL_FALSE, 0, FRAME_BYTES, host, 0, NULL, &uploaded));
  cl_event filtered[] = {run_after(kernels[0], 1, &uploaded), run_after(kernels[1], 1, &uploaded)};
  cl_event blended = run_after(kernels[2], 2, filtered);
  CHECK(clEnqueueReadBuffer(copies, image, CL_FALSE, 0, FRAME_BYTES, host, 1, &blended, &downloaded));
  const cl_event spent[] = {uploaded, filtered[0], filtered[1], blended};
  for (int index = 0; index < 4; index++) CHECK(clReleaseEvent(spent[index]));
  return downloaded;
}

int main(int argc, char **argv) {
  long frames = argc > 1 ? strtol(argv[1], NULL, 10) : 10;
  struct setup setup = set_up();
  compute = CREATE(clCreateCommandQueue, setup.context, setup.device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  copies = CREATE(clCreateCommandQueue, setup.context, setup.device, 0);
  const char *names[] = {"blur", "edges", "blend"};
  const int turns[] = {3 * TURNS, 2 * TURNS, TURNS};
  cl_kernel kernels[3];
  for (int index = 0; index < 3; index++)
    kernels[index] =
        make_kernel(setup.context, names[index], CREATE(clCreateBuffer, setup.context, 0, 4, NULL), turns[index]);

  for (long frame = 0; frame < frames; frame++) {
    queuescope_push("frame");
    cl_mem image = CREATE(clCreateBuffer, setup.context, 0, FRAME_BYTES, NULL);
    cl_event downloaded = enqueue_frame(kernels, image, pixels);
    CHECK(clWaitForEvents(1, &downloaded));
    CHECK(clReleaseEvent(downloaded));
    CHECK(clReleaseMemObject(image));
    queuescope_push("encode");
    for (uint64_t start = now_ns(); now_ns() - start < 1200000;) {
    }
    queuescope_pop();
    queuescope_pop();
  }
  return 0;
}
