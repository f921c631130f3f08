#include "snapshot.h"
#include "../../core/objects/allocations.h"
#include <inttypes.h>

static void *usm_function(const struct launch_call *call, const char *name) {
  cl_platform_id platform = ASK_HANDLE(call->driver, clGetDeviceInfo, call->device, CL_DEVICE_PLATFORM);
  return OWN(call->driver, clGetExtensionFunctionAddressForPlatform)(platform, name);
}

// `root` and `offset` say where the piece lies, so that overlaps show.
static void add_piece(struct snapshot *snapshot, struct piece piece, const void *root, uint64_t offset) {
  size_t index = 0;
  while (index < snapshot->count && snapshot->pieces[index].handle != piece.handle) index++;
  if (index == snapshot->count) {
    piece.position = snapshot->file_bytes;
    snapshot->file_bytes += 2 * (uint64_t)piece.bytes;
    snapshot->pieces[snapshot->count++] = piece;
  }
  field_print(&snapshot->fields, "piece", "%" PRIu64 " %zu %" PRIuPTR " %" PRIu64, snapshot->pieces[index].position,
              piece.bytes, (uintptr_t)root, offset);
}

static void describe_image(struct snapshot *snapshot, struct piece *piece, uint64_t type) {
  const struct driver *driver = snapshot->call->driver;
  uint64_t format = ASK(driver, clGetImageInfo, piece->handle, CL_IMAGE_FORMAT);
  bool has_rows_as_layers = type == CL_MEM_OBJECT_IMAGE1D_ARRAY;
  size_t layers = ASK(driver, clGetImageInfo, piece->handle, CL_IMAGE_ARRAY_SIZE);
  size_t height = has_rows_as_layers ? layers : ASK(driver, clGetImageInfo, piece->handle, CL_IMAGE_HEIGHT);
  size_t depth = ASK(driver, clGetImageInfo, piece->handle, CL_IMAGE_DEPTH), *region = piece->region;
  region[0] = ASK(driver, clGetImageInfo, piece->handle, CL_IMAGE_WIDTH);
  region[1] = MAX(height, 1);
  region[2] = has_rows_as_layers ? 1 : MAX(MAX(depth, layers), 1);
  piece->bytes = region[0] * region[1] * region[2] * ASK(driver, clGetImageInfo, piece->handle, CL_IMAGE_ELEMENT_SIZE);
  field_print(&snapshot->fields, "image", "%" PRIu64 " %u %u %zu %zu %zu", type, (cl_uint)format,
              (cl_uint)(format >> 32), region[0], region[1], region[2]);
}

static void add_mem(struct snapshot *snapshot, cl_mem mem) {
  const struct driver *driver = snapshot->call->driver;
  uint64_t type = ASK(driver, clGetMemObjectInfo, mem, CL_MEM_TYPE), offset = 0;
  if (type == CL_MEM_OBJECT_PIPE) {
    snapshot->refusal = "pipe";
    return;
  }
  struct piece piece = {.handle = mem, .bytes = ASK(driver, clGetMemObjectInfo, mem, CL_MEM_SIZE)};
  if (type != CL_MEM_OBJECT_BUFFER) describe_image(snapshot, &piece, type);
  cl_mem root = mem;
  for (cl_mem outer = mem; outer; outer = ASK_HANDLE(driver, clGetMemObjectInfo, root, CL_MEM_ASSOCIATED_MEMOBJECT)) {
    root = outer;
    offset += ASK(driver, clGetMemObjectInfo, root, CL_MEM_OFFSET);
    uint64_t flags = ASK(driver, clGetMemObjectInfo, root, CL_MEM_FLAGS);
    piece.is_hidden_from_host |= (flags & (CL_MEM_HOST_WRITE_ONLY | CL_MEM_HOST_NO_ACCESS)) != 0;
  }
  // Buffers that use the program's own memory overlap where that does.
  uint64_t host = ASK(driver, clGetMemObjectInfo, root, CL_MEM_HOST_PTR);
  add_piece(snapshot, piece, host ? NULL : root, host + offset);
}

static void add_pointer(struct snapshot *snapshot, enum setting_kind kind, const char *pointer) {
  const struct launch_call *call = snapshot->call;
  struct piece piece = {.handle = (void *)allocation_start(pointer), .bytes = allocation_bytes(pointer)};
  clGetMemAllocInfoINTEL_function query = usm_function(call, "clGetMemAllocInfoINTEL");
  if (!piece.bytes && query) {
    query(call->context, pointer, CL_MEM_ALLOC_BASE_PTR_INTEL, sizeof piece.handle, &piece.handle, NULL);
    query(call->context, pointer, CL_MEM_ALLOC_SIZE_INTEL, sizeof piece.bytes, &piece.bytes, NULL);
    kind = SET_USM_POINTER;
  }
  piece.kind = kind;
  field_print(&snapshot->fields, "pointer", "%" PRIuPTR, (uintptr_t)pointer - (uintptr_t)piece.handle);
  if (piece.bytes)
    add_piece(snapshot, piece, NULL, (uintptr_t)piece.handle);
  else
    snapshot->refusal = "foreign-pointer";
}

void snapshot_add_argument(struct snapshot *snapshot, const struct setting *setting) {
  const struct driver *driver = snapshot->call->driver;
  struct fields *fields = &snapshot->fields;
  void *handle = NULL;
  if (setting->has_value && setting->bytes == sizeof handle) memcpy(&handle, setting->value, sizeof handle);
  const struct object *object = object_find(&resources, handle);
  const char *maker = object ? opencl_entry_points[LOAD(object->function)].name : NULL;
  // A released object may live on, where a sub-buffer or the driver holds it, but cannot safely be asked.
  bool is_live = maker && !object_is_released(object);
  if (setting->kind != SET_VALUE && handle)
    add_pointer(snapshot, setting->kind, handle);
  else if (setting->kind != SET_VALUE)
    field_add(fields, "null", NULL, 0);
  else if (!setting->has_value)
    field_print(fields, "local", "%zu", setting->bytes);
  else if (object_has(object_find(&owners, handle), IS_QUEUE))
    snapshot->refusal = "device-queue";
  else if (is_live && strstr(maker, "Sampler"))
    field_print(fields, "sampler", "%" PRIu64 " %" PRIu64 " %" PRIu64,
                ASK(driver, clGetSamplerInfo, handle, CL_SAMPLER_NORMALIZED_COORDS),
                ASK(driver, clGetSamplerInfo, handle, CL_SAMPLER_ADDRESSING_MODE),
                ASK(driver, clGetSamplerInfo, handle, CL_SAMPLER_FILTER_MODE));
  else if (is_live && !strstr(maker, "Event") && !strstr(maker, "Enqueue") && !strstr(maker, "Semaphore"))
    add_mem(snapshot, handle);
  else
    field_add(fields, "value", setting->value, setting->bytes);
}

static void follow(struct snapshot *snapshot, cl_int status, const cl_event *event) {
  if (status != CL_SUCCESS) {
    if (!snapshot->refusal) field_print(&snapshot->fields, "status", "%d", status);
    snapshot->refusal = "unreadable";
    return;
  }
  if (snapshot->latest) OWN(snapshot->call->driver, clReleaseEvent)(snapshot->latest);
  snapshot->latest = *event;
}

// Enqueues a command behind the one before it.
#define CHAIN(function, ...)                                                                                           \
  do {                                                                                                                 \
    cl_event event;                                                                                                    \
    const cl_event *waits = snapshot->latest ? &snapshot->latest : call->wait_list;                                    \
    cl_uint wait_count = snapshot->latest ? 1 : call->wait_count;                                                      \
    follow(snapshot, (function)(call->queue, __VA_ARGS__, wait_count, waits, &event), &event);                         \
  } while (0)

static void read_piece(struct snapshot *snapshot, const struct piece *piece, char *to) {
  const struct launch_call *call = snapshot->call;
  const struct driver *driver = call->driver;
  const size_t origin[3] = {0};
  clEnqueueMemcpyINTEL_function copy =
      piece->kind == SET_USM_POINTER ? usm_function(call, "clEnqueueMemcpyINTEL") : NULL;
  if (piece->kind != SET_VALUE) {
    CHAIN(copy ? copy : OWN(driver, clEnqueueSVMMemcpy), false, to, piece->handle, piece->bytes);
  } else if (piece->is_hidden_from_host) {
    cl_mem open = OWN(driver, clCreateBuffer)(call->context, 0, piece->bytes, NULL, NULL);
    if (piece->region[0])
      CHAIN(OWN(driver, clEnqueueCopyImageToBuffer), piece->handle, open, origin, piece->region, 0);
    else
      CHAIN(OWN(driver, clEnqueueCopyBuffer), piece->handle, open, 0, 0, piece->bytes);
    CHAIN(OWN(driver, clEnqueueReadBuffer), open, false, 0, piece->bytes, to);
    if (open) OWN(driver, clReleaseMemObject)(open);
  } else if (piece->region[0]) {
    CHAIN(OWN(driver, clEnqueueReadImage), piece->handle, false, origin, piece->region, 0, 0, to);
  } else {
    CHAIN(OWN(driver, clEnqueueReadBuffer), piece->handle, false, 0, piece->bytes, to);
  }
}

void snapshot_read(struct snapshot *snapshot, bool is_after) {
  for (const struct piece *piece = snapshot->pieces; piece < snapshot->pieces + snapshot->count; piece++)
    if (!snapshot->refusal)
      read_piece(snapshot, piece, snapshot->file + piece->position + (is_after ? piece->bytes : 0));
  if (!is_after || snapshot->refusal) return;
  const struct launch_call *call = snapshot->call;
  char one = 1;
  cl_mem mark = OWN(call->driver, clCreateBuffer)(call->context, CL_MEM_COPY_HOST_PTR, 1, &one, NULL);
  CHAIN(OWN(call->driver, clEnqueueReadBuffer), mark, false, 0, 1, snapshot->file);
  if (mark) OWN(call->driver, clReleaseMemObject)(mark);
}
