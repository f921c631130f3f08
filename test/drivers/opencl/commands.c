// The core enqueue functions.
#include "driver.h"

Work kernel_work(cl_kernel kernel, cl_uint dimensions, const size_t *global) {
  Work work = {CL_COMMAND_NDRANGE_KERNEL, kernel->name, 1000, {kernel}};
  for (cl_uint i = 0; i < dimensions; i++) work.duration_ns *= global[i];
  return work;
}

static void move_bytes(const Work *work) { memmove(work->to, work->from, work->size); }

static void fill_bytes(const Work *work) {
  for (size_t at = 0; at < work->size; at += work->pattern_size)
    memcpy(work->to + at, work->pattern, work->pattern_size);
}

Work copy_work(cl_command_type type, const char *name, void *to, const void *from, size_t size) {
  return (Work){type, name, 1000 + size / 10, .to = to, .from = from, .size = size, .run = move_bytes};
}

bool fits(cl_mem buffer, size_t offset, size_t size) {
  return buffer && offset <= buffer->size && size <= buffer->size - offset;
}

static cl_int EnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset,
                                   const size_t *global, const size_t *local, EVENT_PARAMETERS) {
  ENTER;
  if (!kernel) return CL_INVALID_KERNEL;
  if (dimensions < 1 || dimensions > 3) return CL_INVALID_WORK_DIMENSION;
  if (!global) return CL_INVALID_GLOBAL_WORK_SIZE;
  return enqueue(queue, kernel_work(kernel, dimensions, global), false, EVENT_ARGUMENTS);
}

static cl_int EnqueueTask(cl_command_queue queue, cl_kernel kernel, EVENT_PARAMETERS) {
  return EnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){1}, NULL, EVENT_ARGUMENTS);
}

static cl_int EnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset, size_t size,
                                void *host, EVENT_PARAMETERS) {
  ENTER;
  if (!host || !fits(buffer, offset, size)) return CL_INVALID_VALUE;
  Work work = copy_work(CL_COMMAND_READ_BUFFER, "clEnqueueReadBuffer", host, buffer->bytes + offset, size);
  work.uses[0] = buffer;
  return enqueue(queue, work, blocking, EVENT_ARGUMENTS);
}

static cl_int EnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset, size_t size,
                                 const void *host, EVENT_PARAMETERS) {
  ENTER;
  if (!host || !fits(buffer, offset, size)) return CL_INVALID_VALUE;
  Work work = copy_work(CL_COMMAND_WRITE_BUFFER, "clEnqueueWriteBuffer", buffer->bytes + offset, host, size);
  work.uses[0] = buffer;
  return enqueue(queue, work, blocking, EVENT_ARGUMENTS);
}

static cl_int EnqueueCopyBuffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset,
                                size_t size, EVENT_PARAMETERS) {
  ENTER;
  if (!fits(from, from_offset, size) || !fits(to, to_offset, size)) return CL_INVALID_VALUE;
  Work work =
      copy_work(CL_COMMAND_COPY_BUFFER, "clEnqueueCopyBuffer", to->bytes + to_offset, from->bytes + from_offset, size);
  work.uses[0] = from;
  work.uses[1] = to;
  return enqueue(queue, work, false, EVENT_ARGUMENTS);
}

static cl_int EnqueueFillBuffer(cl_command_queue queue, cl_mem buffer, const void *pattern, size_t pattern_size,
                                size_t offset, size_t size, EVENT_PARAMETERS) {
  ENTER;
  if (!fits(buffer, offset, size)) return CL_INVALID_VALUE;
  Work work = copy_work(CL_COMMAND_FILL_BUFFER, "clEnqueueFillBuffer", buffer->bytes + offset, NULL, size);
  if (!pattern || !pattern_size || pattern_size > sizeof work.pattern || size % pattern_size) return CL_INVALID_VALUE;
  memcpy(work.pattern, pattern, work.pattern_size = pattern_size);
  work.run = fill_bytes;
  work.uses[0] = buffer;
  return enqueue(queue, work, false, EVENT_ARGUMENTS);
}

static void *EnqueueMapBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, cl_map_flags flags,
                              size_t offset, size_t size, EVENT_PARAMETERS, cl_int *error) {
  ENTER;
  if (!fits(buffer, offset, size)) return refuse(CL_INVALID_VALUE, error);
  Work work = {CL_COMMAND_MAP_BUFFER, "clEnqueueMapBuffer", 1000, {buffer}};
  cl_int code = enqueue(queue, work, blocking, EVENT_ARGUMENTS);
  if (error) *error = code;
  return code ? NULL : buffer->bytes + offset;
}

static cl_int EnqueueUnmapMemObject(cl_command_queue queue, cl_mem buffer, void *mapped, EVENT_PARAMETERS) {
  ENTER;
  Work work = {CL_COMMAND_UNMAP_MEM_OBJECT, "clEnqueueUnmapMemObject", 1000, {buffer}};
  return enqueue(queue, work, false, EVENT_ARGUMENTS);
}

static cl_int EnqueueMigrateMemObjects(cl_command_queue queue, cl_uint count, const cl_mem *buffers,
                                       cl_mem_migration_flags flags, EVENT_PARAMETERS) {
  ENTER;
  Work work = {CL_COMMAND_MIGRATE_MEM_OBJECTS, "clEnqueueMigrateMemObjects", 1000};
  return enqueue(queue, work, false, EVENT_ARGUMENTS);
}

static cl_int EnqueueMarkerWithWaitList(cl_command_queue queue, EVENT_PARAMETERS) {
  ENTER;
  return enqueue(queue, (Work){CL_COMMAND_MARKER, "clEnqueueMarkerWithWaitList"}, false, EVENT_ARGUMENTS);
}

static cl_int EnqueueBarrierWithWaitList(cl_command_queue queue, EVENT_PARAMETERS) {
  ENTER;
  return enqueue(queue, (Work){CL_COMMAND_BARRIER, "clEnqueueBarrierWithWaitList"}, false, EVENT_ARGUMENTS);
}

static cl_int EnqueueMarker(cl_command_queue queue, cl_event *event) {
  ENTER;
  return enqueue(queue, (Work){CL_COMMAND_MARKER, "clEnqueueMarker"}, false, 0, NULL, event);
}

static cl_int EnqueueBarrier(cl_command_queue queue) {
  ENTER;
  return enqueue(queue, (Work){CL_COMMAND_BARRIER, "clEnqueueBarrier"}, false, 0, NULL, NULL);
}

void install_commands(void) {
  INSTALL(EnqueueNDRangeKernel);
  INSTALL(EnqueueTask);
  INSTALL(EnqueueReadBuffer);
  INSTALL(EnqueueWriteBuffer);
  INSTALL(EnqueueCopyBuffer);
  INSTALL(EnqueueFillBuffer);
  INSTALL(EnqueueMapBuffer);
  INSTALL(EnqueueUnmapMemObject);
  INSTALL(EnqueueMigrateMemObjects);
  INSTALL(EnqueueMarkerWithWaitList);
  INSTALL(EnqueueBarrierWithWaitList);
  INSTALL(EnqueueMarker);
  INSTALL(EnqueueBarrier);
}
