// Uses only the entry points whose signatures are the same in every revision of cl_khr_command_buffer.
#include "observe.h"

// PoCL leaves the pending state a moment after the wait returns, and rejects a replay until then.
static void wait_until_not_pending(clGetCommandBufferInfoKHR_fn clGetCommandBufferInfoKHR,
                                   cl_command_buffer_khr commands) {
  cl_command_buffer_state_khr state = CL_COMMAND_BUFFER_STATE_PENDING_KHR;
  while (state == CL_COMMAND_BUFFER_STATE_PENDING_KHR)
    require(CL(clGetCommandBufferInfoKHR, commands, CL_COMMAND_BUFFER_STATE_KHR, 4, &state, NULL) == 0, "state");
}

void observe_command_buffers(void) {
  EXTENSION(clCreateCommandBufferKHR);
  EXTENSION(clCommandNDRangeKernelKHR);
  EXTENSION(clFinalizeCommandBufferKHR);
  EXTENSION(clEnqueueCommandBufferKHR);
  EXTENSION(clGetCommandBufferInfoKHR);
  EXTENSION(clReleaseCommandBufferKHR);
  require(clCreateCommandBufferKHR, "command buffers");
  cl_mem buffer = new_buffer();
  cl_kernel kernel = new_kernel(buffer);
  const size_t global = ITEMS;
  cl_command_queue queues[] = {new_queue(0), new_queue(CL_QUEUE_PROFILING_ENABLE), new_queue(0),
                               new_queue(CL_QUEUE_PROFILING_ENABLE), new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)};

  cl_int error = 99;
  printf("created with no queue: %d\n", CL(clCreateCommandBufferKHR, 0, queues, NULL, &error) != NULL);
  printf("  error %d\n", error);

  for (size_t recorded_on = 0; recorded_on < 2; recorded_on++) {
    cl_command_buffer_khr commands = CL(clCreateCommandBufferKHR, 1, &queues[recorded_on], NULL, NULL);
    require(commands, "command buffer");
    cl_sync_point_khr first = 999, second = 999, rejected = 999;
    SHOW(clCommandNDRangeKernelKHR, commands, NULL, NULL, kernel, 1, NULL, &global, NULL, 0, NULL, &first, NULL);
    SHOW(clCommandNDRangeKernelKHR, commands, NULL, NULL, kernel, 1, NULL, &global, NULL, 1, &first, &second, NULL);
    SHOW(clCommandNDRangeKernelKHR, commands, NULL, NULL, kernel, 1, NULL, &global, NULL, 1, &second, NULL, NULL);
    if (!driver_is("pocl")) // PoCL 3.1 crashes where it should reject this.
      SHOW(clCommandNDRangeKernelKHR, commands, NULL, NULL, kernel, 0, NULL, &global, NULL, 0, NULL, &rejected, NULL);
    printf("sync points written: %d %d %d\n", first != 999, second != 999, rejected != 999);

    cl_event event = UNTOUCHED_EVENT;
    SHOW(clEnqueueCommandBufferKHR, 0, NULL, commands, 0, NULL, &event);
    printf("  before finalizing, event written %d\n", event != UNTOUCHED_EVENT);
    SHOW(clFinalizeCommandBufferKHR, commands);
    cl_uint queue_count = 99;
    SHOW(clGetCommandBufferInfoKHR, commands, CL_COMMAND_BUFFER_NUM_QUEUES_KHR, 4, &queue_count, NULL);
    printf("  %u queues\n", queue_count);
    SHOW(clEnqueueCommandBufferKHR, 0, NULL, commands, 1, NULL, &event);
    SHOW(clEnqueueCommandBufferKHR, 1, NULL, commands, 0, NULL, &event);
    SHOW(clEnqueueCommandBufferKHR, 0, NULL, NULL, 0, NULL, &event);
    printf("  after bad arguments, event written %d\n", event != UNTOUCHED_EVENT);

    for (size_t replayed_on = 0; replayed_on <= COUNT(queues); replayed_on++) {
      bool substitute = replayed_on < COUNT(queues);
      cl_command_queue queue = queues[substitute ? replayed_on : recorded_on];
      event = UNTOUCHED_EVENT;
      error = CL(clEnqueueCommandBufferKHR, substitute, substitute ? &queue : NULL, commands, 0, NULL, &event);
      printf("recorded on %zu, replayed on %zu: %d, event written %d\n", recorded_on, replayed_on, error,
             event != UNTOUCHED_EVENT);
      if (error != CL_SUCCESS) continue;
      SHOW(clWaitForEvents, 1, &event);
      CL(clFinish, queue);
      show_event(event, queue);
      show_profiling_query(event, CL_PROFILING_COMMAND_END, 8, true);
      CL(clReleaseEvent, event);
      show_buffer(queue, buffer);
      wait_until_not_pending(clGetCommandBufferInfoKHR, commands);
    }

    cl_event gate = CL(clCreateUserEvent, context, NULL);
    SHOW(clEnqueueCommandBufferKHR, 0, NULL, commands, 1, &gate, NULL);
    SHOW(clEnqueueCommandBufferKHR, 0, NULL, commands, 1, &gate, NULL);
    SHOW(clSetUserEventStatus, gate, CL_COMPLETE);
    SHOW(clFinish, queues[recorded_on]);
    show_buffer(queues[recorded_on], buffer);
    SHOW(clReleaseCommandBufferKHR, commands);
  }
}
