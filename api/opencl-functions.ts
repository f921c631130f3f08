// Every traced OpenCL function. A function's position is its id in stored traces, so add only at the end.
// The first 150 are in the order of the loader's dispatch table; a bare name is a slot that Linux does not use.

export interface Annotations {
  /** The wrapper is written by hand, as `trace_NAME`. */
  custom?: true;
  /** A C expression: does this call wait for the device? */
  blocks?: string;
  /** Calls to hand-written code: before the driver's function, and after it has succeeded. */
  before?: string;
  after?: string;
  /** A C expression that `after` also depends on, for a call too common to pay for it every time. */
  onlyIf?: string;
  /** Runs after success, and only under --hash-transfers, whether or not the call is recorded. */
  watch?: string;
  /** What it enqueues, or records in a command buffer. `mapping` is a transfer that need not move its bytes. */
  command?: "kernel" | "transfer" | "mapping" | "command-buffer" | "sync" | "other";
  /** Reached only through a pointer: loaders do not export it. */
  extension?: true;
}

export type Entry = string | [signature: string, annotations: Annotations];

/** Runs of parameters that many functions share. */
export const parameterGroups: Record<string, string> = {
  QUEUE: "cl_command_queue queue",
  CONTEXT: "cl_context context",
  QUERY: "cl_uint name, size_t size, void *value, size_t *size_ret",
  ERRCODE: "cl_int *errcode",
  WAIT: "cl_uint wait_count, const cl_event *wait_list, cl_event *event",
  MEMS: "cl_uint count, const cl_mem *mems",
  DEVICES: "cl_uint count, const cl_device_id *devices",
  REGIONS: "const size_t *from_origin, const size_t *to_origin, const size_t *region",
  PITCHES: "size_t from_row, size_t from_slice, size_t to_row, size_t to_slice",
  RANGE: "cl_uint dimensions, const size_t *offset, const size_t *global, const size_t *local",
  FILL: "const void *pattern, size_t pattern_bytes",
  SUBGROUP: "cl_uint name, size_t input_size, const void *input, size_t size, void *value, size_t *size_ret",
  RECORD: "cl_command_buffer_khr buffer, cl_command_queue queue, const cl_ulong *properties",
  SYNC: "cl_uint sync_count, const cl_uint *sync_list, cl_uint *sync_point, cl_mutable_command_khr *mutable_handle",
};

const custom = { custom: true } as const;
const extension = { extension: true } as const;
/** The ends of a transfer are handles or addresses. */
const handle = (name: string): string => `place_of(${name})`;
const address = (name: string): string => `place_at(${name})`;
const transfer = (ends: string[], bytes: string, more: Annotations = {}): Annotations => ({
  command: "transfer",
  after: `submit_${ends.length > 1 ? "copy" : "fill"}(&enqueue, ${ends.join(", ")}, ${bytes})`,
  ...more,
});
const plainCommand = (command: "sync" | "other" | "kernel", more: Annotations = {}): Annotations => ({
  command,
  after: "submit_plain(&enqueue)",
  ...more,
});
const mapping = (after: string, more: Annotations = {}): Annotations => ({ command: "mapping", after, ...more });
const allocates = (device: string, flags: string, more: Annotations = {}): Annotations => ({
  after: `note_address(object, &call, ${device}, returned, ${flags}, bytes)`,
  ...more,
});
const frees = { before: "allocation_remove(address)", after: "memory_remove(address, call.start)" };
const setsDestructor = { before: "notify = watch_destructor(notify)", after: "note_destructor(object)" };
const makesBuffer = (bytes = "bytes", host = "host") => ({
  after: `note_buffer(object, &call, returned, flags, ${bytes}, ${host})`,
});
const makesImage = (description = "description") => ({
  after: `note_image_memory(object, &call, real, returned, flags, ${description}, host)`,
});
const watched = (watch: string, more: Annotations = {}): Annotations => ({ watch, ...more });
const recorded = (command: Annotations["command"], after: string): Annotations => ({ command, after, ...extension });

const mayBlock = { blocks: "blocking" };
const upload = (mem: string): string[] => [address("host"), handle(mem)];
const download = (mem: string): string[] => upload(mem).reverse();
const between = (from: string, to: string): string[] => [handle(from), handle(to)];
const byAddress = [address("from"), address("to")];
/** A migration of several objects names none of them. */
const migrates = (place: string, bytes: string): string => `submit_migration(&enqueue, ${place}, flags, ${bytes})`;
const migratesMems = migrates("place_of(count == 1 ? *mems : NULL)", "mem_bytes(enqueue.queue, count, mems)");
const copiesByAddress = "uploads_copy(&enqueue.call, to, watched_copy(from, bytes, blocking))";
/** 16 bytes is the largest pixel. */
const imageExtent = (row: string, slice: string) => `extent_of(NULL, region, 16, ${row}, ${slice})`;
const rectBytes = "region_volume(region)";
const imageBytes = "image_bytes(enqueue.queue, image, region)";

// biome-ignore format: one function a line
export const openclFunctions: Entry[] = [
  "cl_int clGetPlatformIDs(cl_uint capacity, cl_platform_id *platforms, cl_uint *found)",
  "cl_int clGetPlatformInfo(cl_platform_id platform, QUERY)",
  ["cl_int clGetDeviceIDs(cl_platform_id platform, cl_ulong type, cl_uint capacity, cl_device_id *devices, cl_uint *found)", custom],
  "cl_int clGetDeviceInfo(cl_device_id device, QUERY)",
  ["cl_context clCreateContext(const intptr_t *properties, DEVICES, context_notify notify, void *user, ERRCODE)", custom],
  ["cl_context clCreateContextFromType(const intptr_t *properties, cl_ulong type, context_notify notify, void *user, ERRCODE)", custom],
  "cl_int clRetainContext(CONTEXT)",
  ["cl_int clReleaseContext(CONTEXT)", { before: "settle_released_queues()" }],
  "cl_int clGetContextInfo(CONTEXT, QUERY)",
  ["cl_command_queue clCreateCommandQueue(CONTEXT, cl_device_id device, cl_ulong properties, ERRCODE)", custom],
  "cl_int clRetainCommandQueue(QUEUE)",
  ["cl_int clReleaseCommandQueue(QUEUE)", custom],
  ["cl_int clGetCommandQueueInfo(QUEUE, QUERY)", custom],
  ["cl_int clSetCommandQueueProperty(QUEUE, cl_ulong properties, cl_uint enable, cl_ulong *old_properties)", custom],
  ["cl_mem clCreateBuffer(CONTEXT, cl_ulong flags, size_t bytes, void *host, ERRCODE)", makesBuffer()],
  ["cl_mem clCreateImage2D(CONTEXT, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t row, void *host, ERRCODE)", makesImage("NULL")],
  ["cl_mem clCreateImage3D(CONTEXT, cl_ulong flags, const cl_image_format *format, size_t width, size_t height, size_t depth, size_t row, size_t slice, void *host, ERRCODE)", makesImage("NULL")],
  "cl_int clRetainMemObject(cl_mem mem)",
  ["cl_int clReleaseMemObject(cl_mem mem)", { before: "note_release(object, mem)" }],
  "cl_int clGetSupportedImageFormats(CONTEXT, cl_ulong flags, cl_uint type, cl_uint capacity, cl_image_format *formats, cl_uint *found)",
  "cl_int clGetMemObjectInfo(cl_mem mem, QUERY)",
  "cl_int clGetImageInfo(cl_mem image, QUERY)",
  "cl_sampler clCreateSampler(CONTEXT, cl_uint normalized, cl_uint addressing, cl_uint filter, ERRCODE)",
  "cl_int clRetainSampler(cl_sampler sampler)",
  "cl_int clReleaseSampler(cl_sampler sampler)",
  "cl_int clGetSamplerInfo(cl_sampler sampler, QUERY)",
  ["cl_program clCreateProgramWithSource(CONTEXT, cl_uint count, const char **strings, const size_t *lengths, ERRCODE)", { after: "note_source(object, returned, count, strings, lengths)" }],
  ["cl_program clCreateProgramWithBinary(CONTEXT, DEVICES, const size_t *lengths, const unsigned char **binaries, cl_int *statuses, ERRCODE)", { after: "note_code(object, returned, binaries[0], lengths[0])" }],
  "cl_int clRetainProgram(cl_program program)",
  "cl_int clReleaseProgram(cl_program program)",
  ["cl_int clBuildProgram(cl_program program, DEVICES, const char *options, program_notify notify, void *user)", custom],
  "cl_int clUnloadCompiler()",
  "cl_int clGetProgramInfo(cl_program program, QUERY)",
  "cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device, QUERY)",
  ["cl_kernel clCreateKernel(cl_program program, const char *name, ERRCODE)", { after: "note_new_kernel(&call, real, program, returned, name)" }],
  ["cl_int clCreateKernelsInProgram(cl_program program, cl_uint capacity, cl_kernel *kernels, cl_uint *found)", custom],
  "cl_int clRetainKernel(cl_kernel kernel)",
  "cl_int clReleaseKernel(cl_kernel kernel)",
  ["cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void *value)", watched("watch_argument(real, kernel, index, size, value)", { after: "note_local_argument(object, index, size)", onlyIf: "!value" })],
  "cl_int clGetKernelInfo(cl_kernel kernel, QUERY)",
  "cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, QUERY)",
  ["cl_int clWaitForEvents(cl_uint count, const cl_event *events)", custom],
  ["cl_int clGetEventInfo(cl_event event, QUERY)", custom],
  "cl_int clRetainEvent(cl_event event)",
  "cl_int clReleaseEvent(cl_event event)",
  ["cl_int clGetEventProfilingInfo(cl_event event, QUERY)", custom],
  ["cl_int clFlush(QUEUE)", custom],
  ["cl_int clFinish(QUEUE)", custom],
  ["cl_int clEnqueueReadBuffer(QUEUE, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, void *host, WAIT)", watched("watch_download(host, bytes, blocking)", transfer(download("mem"), "bytes", mayBlock))],
  ["cl_int clEnqueueWriteBuffer(QUEUE, cl_mem mem, cl_uint blocking, size_t offset, size_t bytes, const void *host, WAIT)", watched("uploads_write(&enqueue.call, mem, offset, watched_copy(host, bytes, blocking))", transfer(upload("mem"), "bytes", mayBlock))],
  ["cl_int clEnqueueCopyBuffer(QUEUE, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, WAIT)", watched("uploads_forget(to)", transfer(between("from", "to"), "bytes"))],
  ["cl_int clEnqueueReadImage(QUEUE, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, void *host, WAIT)", watched(`watch_download(host, ${imageExtent("row", "slice")}, blocking)`, transfer(download("image"), imageBytes, mayBlock))],
  ["cl_int clEnqueueWriteImage(QUEUE, cl_mem image, cl_uint blocking, const size_t *origin, const size_t *region, size_t row, size_t slice, const void *host, WAIT)", watched("uploads_forget(image)", transfer(upload("image"), imageBytes, mayBlock))],
  ["cl_int clEnqueueCopyImage(QUEUE, cl_mem image, cl_mem to, REGIONS, WAIT)", watched("uploads_forget(to)", transfer(between("image", "to"), imageBytes))],
  ["cl_int clEnqueueCopyImageToBuffer(QUEUE, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, WAIT)", watched("uploads_forget(to)", transfer(between("image", "to"), imageBytes))],
  ["cl_int clEnqueueCopyBufferToImage(QUEUE, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, WAIT)", watched("uploads_forget(image)", transfer(between("from", "image"), imageBytes))],
  ["void *clEnqueueMapBuffer(QUEUE, cl_mem mem, cl_uint blocking, cl_ulong flags, size_t offset, size_t bytes, WAIT, ERRCODE)", watched("watch_map(mem, flags, returned, bytes, blocking)", mapping("submit_mem_map(&enqueue, mem, returned, offset, flags, bytes)", mayBlock))],
  ["void *clEnqueueMapImage(QUEUE, cl_mem image, cl_uint blocking, cl_ulong flags, const size_t *origin, const size_t *region, size_t *row, size_t *slice, WAIT, ERRCODE)", watched(`watch_map(image, flags, returned, ${imageExtent("row ? *row : 0", "slice ? *slice : 0")}, blocking)`, mapping(`submit_map(&enqueue, place_of(image), returned, flags, ${imageBytes})`, mayBlock))],
  ["cl_int clEnqueueUnmapMemObject(QUEUE, cl_mem mem, void *mapped, WAIT)", mapping("submit_unmap(&enqueue, place_of(mem), mapped)")],
  ["cl_int clEnqueueNDRangeKernel(QUEUE, cl_kernel kernel, RANGE, WAIT)", watched("uploads_count_kernel()", { command: "kernel", after: "submit_kernel(&enqueue, kernel, dimensions, global, local)" })],
  ["cl_int clEnqueueTask(QUEUE, cl_kernel kernel, WAIT)", watched("uploads_count_kernel()", { command: "kernel", after: "submit_task(&enqueue, kernel)" })],
  ["cl_int clEnqueueNativeKernel(QUEUE, native_kernel function, void *arguments, size_t size, MEMS, const void **locations, WAIT)", watched("uploads_forget_all()", plainCommand("kernel"))],
  ["cl_int clEnqueueMarker(QUEUE, cl_event *event)", plainCommand("sync")],
  ["cl_int clEnqueueWaitForEvents(QUEUE, cl_uint wait_count, const cl_event *wait_list)", plainCommand("sync")],
  ["cl_int clEnqueueBarrier(QUEUE)", plainCommand("sync")],
  ["void *clGetExtensionFunctionAddress(const char *name)", custom],
  "cl_mem clCreateFromGLBuffer(CONTEXT, cl_ulong flags, cl_uint buffer, ERRCODE)",
  "cl_mem clCreateFromGLTexture2D(CONTEXT, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, ERRCODE)",
  "cl_mem clCreateFromGLTexture3D(CONTEXT, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, ERRCODE)",
  "cl_mem clCreateFromGLRenderbuffer(CONTEXT, cl_ulong flags, cl_uint buffer, ERRCODE)",
  "cl_int clGetGLObjectInfo(cl_mem mem, cl_uint *type, cl_uint *name)",
  "cl_int clGetGLTextureInfo(cl_mem mem, QUERY)",
  ["cl_int clEnqueueAcquireGLObjects(QUEUE, MEMS, WAIT)", watched("uploads_forget_all()", plainCommand("other"))],
  ["cl_int clEnqueueReleaseGLObjects(QUEUE, MEMS, WAIT)", plainCommand("other")],
  "cl_int clGetGLContextInfoKHR(const intptr_t *properties, QUERY)",
  "clGetDeviceIDsFromD3D10KHR",
  "clCreateFromD3D10BufferKHR",
  "clCreateFromD3D10Texture2DKHR",
  "clCreateFromD3D10Texture3DKHR",
  "clEnqueueAcquireD3D10ObjectsKHR",
  "clEnqueueReleaseD3D10ObjectsKHR",
  ["cl_int clSetEventCallback(cl_event event, cl_int status, event_notify notify, void *user)", custom],
  ["cl_mem clCreateSubBuffer(cl_mem mem, cl_ulong flags, cl_uint type, const void *region, ERRCODE)", { after: "note_sub_buffer(&call, mem, returned, flags)" }],
  ["cl_int clSetMemObjectDestructorCallback(cl_mem mem, mem_notify notify, void *user)", setsDestructor],
  ["cl_event clCreateUserEvent(CONTEXT, ERRCODE)", watched("watch_user_event(1)", { after: "write_user_event(&call, CL_SUBMITTED)" })],
  ["cl_int clSetUserEventStatus(cl_event event, cl_int status)", watched("watch_user_event(-1)", { after: "write_user_event(&call, status)" })],
  ["cl_int clEnqueueReadBufferRect(QUEUE, cl_mem mem, cl_uint blocking, REGIONS, PITCHES, void *host, WAIT)", watched("watch_download(host, extent_of(to_origin, region, 1, to_row, to_slice), blocking)", transfer(download("mem"), rectBytes, mayBlock))],
  ["cl_int clEnqueueWriteBufferRect(QUEUE, cl_mem mem, cl_uint blocking, REGIONS, PITCHES, const void *host, WAIT)", watched("uploads_forget(mem)", transfer(upload("mem"), rectBytes, mayBlock))],
  ["cl_int clEnqueueCopyBufferRect(QUEUE, cl_mem from, cl_mem to, REGIONS, PITCHES, WAIT)", watched("uploads_forget(to)", transfer(between("from", "to"), rectBytes))],
  ["cl_int clCreateSubDevicesEXT(cl_device_id device, const cl_ulong *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found)", custom],
  "cl_int clRetainDeviceEXT(cl_device_id device)",
  "cl_int clReleaseDeviceEXT(cl_device_id device)",
  "cl_event clCreateEventFromGLsyncKHR(CONTEXT, cl_GLsync sync, ERRCODE)",
  ["cl_int clCreateSubDevices(cl_device_id device, const intptr_t *properties, cl_uint capacity, cl_device_id *devices, cl_uint *found)", custom],
  "cl_int clRetainDevice(cl_device_id device)",
  "cl_int clReleaseDevice(cl_device_id device)",
  ["cl_mem clCreateImage(CONTEXT, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, ERRCODE)", makesImage()],
  "cl_program clCreateProgramWithBuiltInKernels(CONTEXT, DEVICES, const char *names, ERRCODE)",
  ["cl_int clCompileProgram(cl_program program, DEVICES, const char *options, cl_uint header_count, const cl_program *headers, const char **header_names, program_notify notify, void *user)", custom],
  ["cl_program clLinkProgram(CONTEXT, DEVICES, const char *options, cl_uint input_count, const cl_program *inputs, program_notify notify, void *user, ERRCODE)", custom],
  "cl_int clUnloadPlatformCompiler(cl_platform_id platform)",
  "cl_int clGetKernelArgInfo(cl_kernel kernel, cl_uint index, QUERY)",
  ["cl_int clEnqueueFillBuffer(QUEUE, cl_mem mem, FILL, size_t offset, size_t bytes, WAIT)", watched("uploads_forget(mem)", transfer([handle("mem")], "bytes"))],
  ["cl_int clEnqueueFillImage(QUEUE, cl_mem image, const void *colour, const size_t *origin, const size_t *region, WAIT)", watched("uploads_forget(image)", transfer([handle("image")], imageBytes))],
  ["cl_int clEnqueueMigrateMemObjects(QUEUE, MEMS, cl_ulong flags, WAIT)", watched("if (flags & CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED) uploads_forget_all()", mapping(migratesMems))],
  ["cl_int clEnqueueMarkerWithWaitList(QUEUE, WAIT)", plainCommand("sync")],
  ["cl_int clEnqueueBarrierWithWaitList(QUEUE, WAIT)", plainCommand("sync")],
  ["void *clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *name)", custom],
  "cl_mem clCreateFromGLTexture(CONTEXT, cl_ulong flags, cl_uint target, cl_int level, cl_uint texture, ERRCODE)",
  "clGetDeviceIDsFromD3D11KHR",
  "clCreateFromD3D11BufferKHR",
  "clCreateFromD3D11Texture2DKHR",
  "clCreateFromD3D11Texture3DKHR",
  "clCreateFromDX9MediaSurfaceKHR",
  "clEnqueueAcquireD3D11ObjectsKHR",
  "clEnqueueReleaseD3D11ObjectsKHR",
  "clGetDeviceIDsFromDX9MediaAdapterKHR",
  "clEnqueueAcquireDX9MediaSurfacesKHR",
  "clEnqueueReleaseDX9MediaSurfacesKHR",
  "cl_mem clCreateFromEGLImageKHR(CONTEXT, void *display, void *image, cl_ulong flags, const intptr_t *properties, ERRCODE)",
  ["cl_int clEnqueueAcquireEGLObjectsKHR(QUEUE, MEMS, WAIT)", watched("uploads_forget_all()", plainCommand("other"))],
  ["cl_int clEnqueueReleaseEGLObjectsKHR(QUEUE, MEMS, WAIT)", plainCommand("other")],
  "cl_event clCreateEventFromEGLSyncKHR(CONTEXT, void *sync, void *display, ERRCODE)",
  ["cl_command_queue clCreateCommandQueueWithProperties(CONTEXT, cl_device_id device, const cl_ulong *properties, ERRCODE)", custom],
  ["cl_mem clCreatePipe(CONTEXT, cl_ulong flags, cl_uint packet_bytes, cl_uint packets, const intptr_t *properties, ERRCODE)", makesBuffer("(uint64_t)packet_bytes * packets", "NULL")],
  "cl_int clGetPipeInfo(cl_mem pipe, QUERY)",
  ["void *clSVMAlloc(CONTEXT, cl_ulong flags, size_t bytes, cl_uint alignment)", allocates("NULL", "MEMORY_FLAG_SHARED")],
  ["void clSVMFree(CONTEXT, void *address)", frees],
  ["cl_int clEnqueueSVMFree(QUEUE, cl_uint count, void **addresses, svm_free_notify notify, void *user, WAIT)", { command: "other", ...custom }],
  ["cl_int clEnqueueSVMMemcpy(QUEUE, cl_uint blocking, void *to, const void *from, size_t bytes, WAIT)", watched(copiesByAddress, transfer(byAddress, "bytes", mayBlock))],
  ["cl_int clEnqueueSVMMemFill(QUEUE, void *to, FILL, size_t bytes, WAIT)", watched("uploads_forget_address(to)", transfer([address("to")], "bytes"))],
  ["cl_int clEnqueueSVMMap(QUEUE, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, WAIT)", mapping("submit_map(&enqueue, place_at(address), address, flags, bytes)", mayBlock)],
  ["cl_int clEnqueueSVMUnmap(QUEUE, void *address, WAIT)", mapping("submit_unmap(&enqueue, place_at(address), address)")],
  "cl_sampler clCreateSamplerWithProperties(CONTEXT, const cl_ulong *properties, ERRCODE)",
  "cl_int clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint index, const void *value)",
  "cl_int clSetKernelExecInfo(cl_kernel kernel, cl_uint name, size_t size, const void *value)",
  "cl_int clGetKernelSubGroupInfoKHR(cl_kernel kernel, cl_device_id device, SUBGROUP)",
  ["cl_kernel clCloneKernel(cl_kernel kernel, ERRCODE)", { after: "note_cloned_kernel(object, returned)" }],
  ["cl_program clCreateProgramWithIL(CONTEXT, const void *code, size_t size, ERRCODE)", { after: "note_code(object, returned, code, size)" }],
  ["cl_int clEnqueueSVMMigrateMem(QUEUE, cl_uint count, const void **addresses, const size_t *sizes, cl_ulong flags, WAIT)", mapping(migrates("place_at(count == 1 ? *addresses : NULL)", "svm_bytes(count, addresses, sizes)"))],
  "cl_int clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_ns, cl_ulong *host_ns)",
  "cl_int clGetHostTimer(cl_device_id device, cl_ulong *host_ns)",
  "cl_int clGetKernelSubGroupInfo(cl_kernel kernel, cl_device_id device, SUBGROUP)",
  "cl_int clSetDefaultDeviceCommandQueue(CONTEXT, cl_device_id device, QUEUE)",
  ["cl_int clSetProgramReleaseCallback(cl_program program, program_notify notify, void *user)", setsDestructor],
  ["cl_int clSetProgramSpecializationConstant(cl_program program, cl_uint id, size_t size, const void *value)", { after: "note_constant(object, id, value, size)" }],
  ["cl_mem clCreateBufferWithProperties(CONTEXT, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, ERRCODE)", makesBuffer()],
  ["cl_mem clCreateImageWithProperties(CONTEXT, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, void *host, ERRCODE)", makesImage()],
  ["cl_int clSetContextDestructorCallback(CONTEXT, context_destructor notify, void *user)", setsDestructor],
  "cl_int clGetKernelSuggestedLocalWorkSize(QUEUE, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local)",

  ["cl_command_buffer_khr clCreateCommandBufferKHR(cl_uint count, const cl_command_queue *queues, const cl_ulong *properties, ERRCODE)", { ...custom, ...extension }],
  ["cl_int clFinalizeCommandBufferKHR(cl_command_buffer_khr buffer)", { after: "note_finalized(object)", ...extension }],
  ["cl_int clRetainCommandBufferKHR(cl_command_buffer_khr buffer)", extension],
  ["cl_int clReleaseCommandBufferKHR(cl_command_buffer_khr buffer)", { before: "forget_command_buffer(object)", ...extension }],
  ["cl_int clEnqueueCommandBufferKHR(cl_uint count, cl_command_queue *queues, cl_command_buffer_khr buffer, WAIT)", { command: "command-buffer", ...custom, ...extension }],
  ["cl_int clGetCommandBufferInfoKHR(cl_command_buffer_khr buffer, QUERY)", { after: "amend_answer(object, name, value)", ...extension }],
  ["cl_int clCommandNDRangeKernelKHR(RECORD, cl_kernel kernel, RANGE, SYNC)", recorded("kernel", "record_kernel(&recording, kernel, dimensions, offset, global, local)")],
  ["cl_int clCommandBarrierWithWaitListKHR(RECORD, SYNC)", recorded("sync", "record_barrier(&recording)")],
  ["cl_int clCommandCopyBufferKHR(RECORD, cl_mem from, cl_mem to, size_t from_offset, size_t to_offset, size_t bytes, SYNC)", recorded("transfer", "record_copy(&recording, from, to, from_offset, to_offset, bytes)")],
  ["cl_int clCommandCopyBufferRectKHR(RECORD, cl_mem from, cl_mem to, REGIONS, PITCHES, SYNC)", recorded("transfer", "record_rect(&recording, from, to, from_origin, to_origin, region, (size_t[]){from_row, from_slice, to_row, to_slice})")],
  ["cl_int clCommandCopyBufferToImageKHR(RECORD, cl_mem from, cl_mem image, size_t offset, const size_t *origin, const size_t *region, SYNC)", recorded("transfer", "record_image(&recording, image, region)")],
  ["cl_int clCommandCopyImageKHR(RECORD, cl_mem image, cl_mem to, REGIONS, SYNC)", recorded("transfer", "record_image(&recording, image, region)")],
  ["cl_int clCommandCopyImageToBufferKHR(RECORD, cl_mem image, cl_mem to, const size_t *origin, const size_t *region, size_t offset, SYNC)", recorded("transfer", "record_image(&recording, image, region)")],
  ["cl_int clCommandFillBufferKHR(RECORD, cl_mem mem, FILL, size_t offset, size_t bytes, SYNC)", recorded("transfer", "record_fill(&recording, mem, pattern, pattern_bytes, offset, bytes)")],
  ["cl_int clCommandFillImageKHR(RECORD, cl_mem image, const void *colour, const size_t *origin, const size_t *region, SYNC)", recorded("transfer", "record_image(&recording, image, region)")],
  ["cl_int clCommandSVMMemcpyKHR(RECORD, void *to, const void *from, size_t bytes, SYNC)", recorded("transfer", "record_copy(&recording, from, to, 0, 0, bytes)")],
  ["cl_int clCommandSVMMemFillKHR(RECORD, void *to, FILL, size_t bytes, SYNC)", recorded("transfer", "record_fill(&recording, to, pattern, pattern_bytes, 0, bytes)")],
  // Its arguments changed between revisions, but all fit in four registers, which pass through unread.
  ["cl_int clUpdateMutableCommandsKHR(cl_command_buffer_khr buffer, uintptr_t second, uintptr_t third, uintptr_t fourth)", extension],
  ["cl_int clGetMutableCommandInfoKHR(cl_mutable_command_khr command, QUERY)", extension],

  ["void *clHostMemAllocINTEL(CONTEXT, const cl_ulong *properties, size_t bytes, cl_uint alignment, ERRCODE)", allocates("NULL", "MEMORY_FLAG_HOST | MEMORY_FLAG_PINNED", extension)],
  ["void *clDeviceMemAllocINTEL(CONTEXT, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, ERRCODE)", allocates("device", "0", extension)],
  ["void *clSharedMemAllocINTEL(CONTEXT, cl_device_id device, const cl_ulong *properties, size_t bytes, cl_uint alignment, ERRCODE)", allocates("device", "MEMORY_FLAG_SHARED", extension)],
  ["cl_int clMemFreeINTEL(CONTEXT, void *address)", { ...frees, ...extension }],
  ["cl_int clMemBlockingFreeINTEL(CONTEXT, void *address)", { blocks: "true", ...frees, after: `${frees.after}; collect_everywhere()`, ...extension }],
  ["cl_int clGetMemAllocInfoINTEL(CONTEXT, const void *address, QUERY)", extension],
  ["cl_int clSetKernelArgMemPointerINTEL(cl_kernel kernel, cl_uint index, const void *value)", extension],
  ["cl_int clEnqueueMemFillINTEL(QUEUE, void *to, FILL, size_t bytes, WAIT)", watched("uploads_forget_address(to)", transfer([address("to")], "bytes", extension))],
  ["cl_int clEnqueueMemsetINTEL(QUEUE, void *to, cl_int value, size_t bytes, WAIT)", watched("uploads_forget_address(to)", transfer([address("to")], "bytes", extension))],
  ["cl_int clEnqueueMemcpyINTEL(QUEUE, cl_uint blocking, void *to, const void *from, size_t bytes, WAIT)", watched(copiesByAddress, transfer(byAddress, "bytes", { ...mayBlock, ...extension }))],
  ["cl_int clEnqueueMemAdviseINTEL(QUEUE, const void *address, size_t bytes, cl_uint advice, WAIT)", plainCommand("other", extension)],
  ["cl_int clEnqueueMigrateMemINTEL(QUEUE, const void *address, size_t bytes, cl_ulong flags, WAIT)", watched("if (flags & CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED) uploads_forget_all()", mapping(migrates("place_at(address)", "bytes"), extension))],
  ["cl_mem clCreateBufferWithPropertiesINTEL(CONTEXT, const cl_ulong *properties, cl_ulong flags, size_t bytes, void *host, ERRCODE)", { ...makesBuffer(), ...extension }],
  ["cl_int clEnqueueReadHostPipeINTEL(QUEUE, cl_program program, const char *pipe, cl_uint blocking, void *host, size_t bytes, WAIT)", watched("watch_download(host, bytes, blocking)", transfer(download("NULL"), "bytes", { ...mayBlock, ...extension }))],
  ["cl_int clEnqueueWriteHostPipeINTEL(QUEUE, cl_program program, const char *pipe, cl_uint blocking, const void *host, size_t bytes, WAIT)", transfer(upload("NULL"), "bytes", { ...mayBlock, ...extension })],
  ["cl_int clGetSupportedGLTextureFormatsINTEL(CONTEXT, cl_ulong flags, cl_uint type, cl_uint capacity, cl_uint *formats, cl_uint *found)", extension],

  ["cl_command_queue clCreateCommandQueueWithPropertiesKHR(CONTEXT, cl_device_id device, const cl_ulong *properties, ERRCODE)", { ...custom, ...extension }],
  ["cl_program clCreateProgramWithILKHR(CONTEXT, const void *code, size_t size, ERRCODE)", { after: "note_code(object, returned, code, size)", ...extension }],
  ["cl_int clTerminateContextKHR(CONTEXT)", extension],
  ["cl_int clGetKernelSuggestedLocalWorkSizeKHR(QUEUE, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global, size_t *local)", extension],
  ["cl_int clEnqueueMigrateMemObjectEXT(QUEUE, MEMS, cl_ulong flags, WAIT)", mapping(migratesMems, extension)],
  ["cl_int clEnqueueAcquireExternalMemObjectsKHR(QUEUE, MEMS, WAIT)", watched("uploads_forget_all()", plainCommand("other", extension))],
  ["cl_int clEnqueueReleaseExternalMemObjectsKHR(QUEUE, MEMS, WAIT)", plainCommand("other", extension)],
  ["cl_semaphore_khr clCreateSemaphoreWithPropertiesKHR(CONTEXT, const cl_ulong *properties, ERRCODE)", extension],
  ["cl_int clEnqueueWaitSemaphoresKHR(QUEUE, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, WAIT)", plainCommand("sync", extension)],
  ["cl_int clEnqueueSignalSemaphoresKHR(QUEUE, cl_uint count, const cl_semaphore_khr *semaphores, const cl_ulong *payloads, WAIT)", plainCommand("sync", extension)],
  ["cl_int clGetSemaphoreInfoKHR(cl_semaphore_khr semaphore, QUERY)", extension],
  ["cl_int clGetSemaphoreHandleForTypeKHR(cl_semaphore_khr semaphore, cl_device_id device, QUERY)", extension],
  ["cl_int clRetainSemaphoreKHR(cl_semaphore_khr semaphore)", extension],
  ["cl_int clReleaseSemaphoreKHR(cl_semaphore_khr semaphore)", extension],
  ["cl_int clGetImageRequirementsInfoEXT(CONTEXT, const cl_ulong *properties, cl_ulong flags, const cl_image_format *format, const cl_image_desc *description, QUERY)", extension],
  ["cl_int clSetKernelArgDevicePointerEXT(cl_kernel kernel, cl_uint index, cl_ulong address)", extension],
  ["cl_int clSetContentSizeBufferPoCL(cl_mem mem, cl_mem size_buffer)", extension],
  ["cl_int clGetICDLoaderInfoOCLICD(QUERY)", extension],

  // On boards, libOpenCL is often the driver itself, which exports these.
  ["cl_mem clImportMemoryARM(CONTEXT, cl_ulong flags, const intptr_t *properties, void *memory, size_t bytes, ERRCODE)", { after: "note_import(object, &call, real, returned, flags, bytes)" }],
  ["void *clSVMAllocARM(CONTEXT, cl_ulong flags, size_t bytes, cl_uint alignment)", allocates("NULL", "MEMORY_FLAG_SHARED")],
  ["void clSVMFreeARM(CONTEXT, void *address)", frees],
  ["cl_int clEnqueueSVMFreeARM(QUEUE, cl_uint count, void **addresses, svm_free_notify notify, void *user, WAIT)", { command: "other", ...custom }],
  ["cl_int clEnqueueSVMMemcpyARM(QUEUE, cl_uint blocking, void *to, const void *from, size_t bytes, WAIT)", watched(copiesByAddress, transfer(byAddress, "bytes", mayBlock))],
  ["cl_int clEnqueueSVMMemFillARM(QUEUE, void *to, FILL, size_t bytes, WAIT)", watched("uploads_forget_address(to)", transfer([address("to")], "bytes"))],
  ["cl_int clEnqueueSVMMapARM(QUEUE, cl_uint blocking, cl_ulong flags, void *address, size_t bytes, WAIT)", mapping("submit_map(&enqueue, place_at(address), address, flags, bytes)", mayBlock)],
  ["cl_int clEnqueueSVMUnmapARM(QUEUE, void *address, WAIT)", mapping("submit_unmap(&enqueue, place_at(address), address)")],
  "cl_int clSetKernelArgSVMPointerARM(cl_kernel kernel, cl_uint index, const void *value)",
  "cl_int clSetKernelExecInfoARM(cl_kernel kernel, cl_uint name, size_t size, const void *value)",
  "cl_int clGetDeviceImageInfoQCOM(cl_device_id device, size_t width, size_t height, const cl_image_format *format, QUERY)",
  "cl_int clSetPerfHintQCOM(CONTEXT, cl_uint hint)",
];
