// Contexts, queues, buffers and kernels.
#include "driver.h"

typedef void (*ContextNotify)(const char *, const void *, size_t, void *);

static cl_context CreateContext(const cl_context_properties *properties, cl_uint count, const cl_device_id *devices,
                                ContextNotify notify, void *data, cl_int *error) {
  ENTER;
  if (!devices || !count || count > MAX_DEVICES) return refuse(CL_INVALID_VALUE, error);
  cl_context context = create(sizeof *context, devices[0], error);
  memcpy(context->devices, devices, count * sizeof *devices);
  context->device_count = count;
  return context;
}

static cl_context CreateContextFromType(const cl_context_properties *properties, cl_device_type type,
                                        ContextNotify notify, void *data, cl_int *error) {
  bool second = properties && properties[0] == CL_CONTEXT_PLATFORM && properties[1] == (intptr_t)&platforms[1];
  cl_device_id devices[MAX_DEVICES];
  cl_uint count;
  cl_int code = dispatch.clGetDeviceIDs(&platforms[second], type, MAX_DEVICES, devices, &count);
  return code ? refuse(code, error) : CreateContext(properties, count, devices, notify, data, error);
}

static cl_int GetContextInfo(cl_context context, cl_context_info name, INFO_PARAMETERS) {
  ENTER;
  if (name == CL_CONTEXT_REFERENCE_COUNT) ANSWER(cl_uint, context->object.references);
  if (name == CL_CONTEXT_NUM_DEVICES) ANSWER(cl_uint, context->device_count);
  if (name == CL_CONTEXT_DEVICES) ANSWER_BYTES(context->devices, context->device_count * sizeof(cl_device_id));
  return CL_INVALID_VALUE;
}

static cl_command_queue new_queue(cl_context context, cl_device_id device, cl_bitfield flags, cl_int *error) {
  bool known = false;
  for (cl_uint i = 0; i < context->device_count; i++) known |= context->devices[i] == device;
  if (!known) return refuse(CL_INVALID_DEVICE, error);
  if (flags & ~(CL_QUEUE_PROFILING_ENABLE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | RECORDABLE_QUEUE))
    return refuse(CL_INVALID_VALUE, error);
  cl_command_queue queue = create(sizeof *queue, context, error);
  queue->object.dispose = remove_queue;
  queue->context = context;
  queue->device = device;
  queue->flags = flags;
  add_queue(queue);
  return queue;
}

static cl_command_queue CreateCommandQueue(cl_context context, cl_device_id device, cl_bitfield flags, cl_int *error) {
  ENTER;
  return new_queue(context, device, flags, error);
}

static cl_command_queue CreateCommandQueueWithProperties(cl_context context, cl_device_id device,
                                                         const cl_queue_properties *properties, cl_int *error) {
  ENTER;
  // CL_QUEUE_PROPERTIES is the only name known, and no name may come twice.
  bool has_flags = properties && properties[0] == CL_QUEUE_PROPERTIES;
  size_t end = has_flags ? 2 : 0;
  if (properties && properties[end]) return refuse(CL_INVALID_VALUE, error);
  cl_command_queue queue = new_queue(context, device, has_flags ? properties[1] : 0, error);
  if (queue && properties) {
    queue->property_count = end + 1;
    memcpy(queue->properties, properties, queue->property_count * sizeof *properties);
  }
  return queue;
}

static cl_int SetCommandQueueProperty(cl_command_queue queue, cl_command_queue_properties bits, cl_bool enable,
                                      cl_command_queue_properties *old) {
  ENTER;
  if (old) *old = queue->flags;
  queue->flags = enable ? queue->flags | bits : queue->flags & ~bits;
  return CL_SUCCESS;
}

static cl_int GetCommandQueueInfo(cl_command_queue queue, cl_command_queue_info name, INFO_PARAMETERS) {
  ENTER;
  if (name == CL_QUEUE_CONTEXT) ANSWER(cl_context, queue->context);
  if (name == CL_QUEUE_DEVICE) ANSWER(cl_device_id, queue->device);
  if (name == CL_QUEUE_REFERENCE_COUNT) ANSWER(cl_uint, queue->object.references);
  if (name == CL_QUEUE_PROPERTIES) ANSWER(cl_bitfield, queue->flags);
  if (name == CL_QUEUE_PROPERTIES_ARRAY && !setting_is("VERSION", "1.2"))
    ANSWER_BYTES(queue->properties, queue->property_count * sizeof *queue->properties);
  return CL_INVALID_VALUE;
}

static void free_bytes(void *buffer) { free(((cl_mem)buffer)->bytes); }

static cl_mem CreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host, cl_int *error) {
  ENTER;
  if (!size) return refuse(CL_INVALID_BUFFER_SIZE, error);
  if (!host != !(flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR))) return refuse(CL_INVALID_HOST_PTR, error);
  cl_mem buffer = create(sizeof *buffer, context, error);
  buffer->flags = flags;
  buffer->size = size;
  buffer->bytes = host;
  if (flags & CL_MEM_USE_HOST_PTR) return buffer;
  buffer->bytes = calloc(1, size);
  buffer->object.dispose = free_bytes;
  if (host) memcpy(buffer->bytes, host, size);
  return buffer;
}

static cl_int GetMemObjectInfo(cl_mem buffer, cl_mem_info name, INFO_PARAMETERS) {
  ENTER;
  if (name == CL_MEM_TYPE) ANSWER(cl_mem_object_type, CL_MEM_OBJECT_BUFFER);
  if (name == CL_MEM_FLAGS) ANSWER(cl_mem_flags, buffer->flags);
  if (name == CL_MEM_SIZE) ANSWER(size_t, buffer->size);
  if (name == CL_MEM_CONTEXT) ANSWER(void *, buffer->object.owner);
  if (name == CL_MEM_REFERENCE_COUNT) ANSWER(cl_uint, buffer->object.references);
  return CL_INVALID_VALUE;
}

static cl_kernel new_kernel(void *program, const char *name, cl_int *error) {
  size_t size = strlen(name) + 1;
  cl_kernel kernel = create(sizeof *kernel + size, program, error);
  memcpy(kernel->name, name, size);
  return kernel;
}

static cl_kernel CreateKernel(cl_program program, const char *name, cl_int *error) {
  ENTER;
  return name ? new_kernel(program, name, error) : refuse(CL_INVALID_VALUE, error);
}

static cl_kernel CloneKernel(cl_kernel kernel, cl_int *error) {
  ENTER;
  return new_kernel(kernel->object.owner, kernel->name, error);
}

static cl_int SetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
  ENTER;
  return CL_SUCCESS;
}

static cl_int GetKernelInfo(cl_kernel kernel, cl_kernel_info name, INFO_PARAMETERS) {
  ENTER;
  if (name == CL_KERNEL_FUNCTION_NAME) ANSWER_TEXT(kernel->name);
  if (name == CL_KERNEL_NUM_ARGS) ANSWER(cl_uint, 0);
  if (name == CL_KERNEL_REFERENCE_COUNT) ANSWER(cl_uint, kernel->object.references);
  if (name == CL_KERNEL_PROGRAM) ANSWER(void *, kernel->object.owner);
  if (name == CL_KERNEL_CONTEXT) ANSWER(void *, kernel->object.owner->owner);
  return CL_INVALID_VALUE;
}

static cl_int GetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint name, INFO_PARAMETERS) {
  ENTER;
  if (name == CL_KERNEL_WORK_GROUP_SIZE) ANSWER(size_t, 1024);
  if (name == CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE) ANSWER(size_t, 32);
  return CL_INVALID_VALUE;
}

void install_resources(void) {
  INSTALL(CreateContext);
  INSTALL(CreateContextFromType);
  INSTALL(GetContextInfo);
  INSTALL(CreateCommandQueue);
  INSTALL(CreateCommandQueueWithProperties);
  INSTALL(GetCommandQueueInfo);
  if (setting_is("LIKE_NVIDIA", "1")) INSTALL(SetCommandQueueProperty);
  INSTALL(CreateBuffer);
  INSTALL(GetMemObjectInfo);
  INSTALL(CreateKernel);
  INSTALL(CloneKernel);
  INSTALL(SetKernelArg);
  INSTALL(GetKernelInfo);
  INSTALL(GetKernelWorkGroupInfo);
}
