// Works out the name, size and direction of each kind of command.
#include "../core/objects/allocations.h"
#include "enqueue.h"

// Regions mapped for writing, whose unmap carries the bytes back. `state` is the size.
static struct object_table written_mappings = EMPTY_OBJECT_TABLE;

void submit_plain(struct enqueue *enqueue) { submit(enqueue, (struct command){0}); }

static uint32_t kernel_name(const struct queue *queue, cl_kernel kernel) {
  struct object *object = object_find(&programs, kernel);
  uint32_t name = object ? LOAD(object->name) : 0;
  if (LIKELY(name) || !queue) return name;
  name = query_name(OWN(LOAD(queue->device)->driver, clGetKernelInfo), kernel, CL_KERNEL_FUNCTION_NAME);
  if (object) STORE(object->name, name);
  return name;
}

struct command describe_kernel(const struct queue *queue, cl_kernel kernel, cl_uint dimensions, const size_t *global,
                               const size_t *local) {
  struct command command = {.identity.name = kernel_name(queue, kernel), .dimensions = MIN(dimensions, 3)};
  for (size_t axis = 0; axis < command.dimensions; axis++) {
    command.global[axis] = global ? global[axis] : 0;
    command.local[axis] = local ? (uint32_t)local[axis] : 0;
  }
  return command;
}

void submit_kernel(struct enqueue *enqueue, cl_kernel kernel, cl_uint dimensions, const size_t *global,
                   const size_t *local) {
  submit(enqueue, describe_kernel(enqueue->queue, kernel, dimensions, global, local));
}

void submit_task(struct enqueue *enqueue, cl_kernel kernel) {
  const size_t one = 1;
  submit_kernel(enqueue, kernel, 1, &one, &one);
}

void submit_copy(struct enqueue *enqueue, struct place from, struct place to, uint64_t bytes) {
  struct command command = {0};
  describe_transfer(&command, from, to, bytes);
  submit(enqueue, command);
}

void submit_fill(struct enqueue *enqueue, struct place to, uint64_t bytes) {
  struct command command = {0};
  describe_filling(&command, to, bytes);
  submit(enqueue, command);
}

void submit_map(struct enqueue *enqueue, struct place place, const void *mapped, cl_ulong flags, uint64_t bytes) {
  if (flags & (CL_MAP_WRITE | CL_MAP_WRITE_INVALIDATE_REGION))
    object_add(&written_mappings, (struct object){.handle = mapped, .state = (void *)(uintptr_t)bytes});
  submit_copy(enqueue, place, DRIVERS_HOST_MEMORY, flags & CL_MAP_WRITE_INVALIDATE_REGION ? 0 : bytes);
}

// Programs map a buffer in host memory to get a pinned pointer, which they then give to reads and writes.
void submit_mem_map(struct enqueue *enqueue, cl_mem mem, const char *mapped, size_t offset, cl_ulong flags,
                    uint64_t bytes) {
  struct place place = place_of(mem);
  if (place.flags & MEMORY_FLAG_PINNED) memory_note_host_range(mem, mapped - offset, offset + bytes);
  submit_map(enqueue, place, mapped, flags, bytes);
}

void submit_unmap(struct enqueue *enqueue, struct place place, const void *mapped) {
  struct object *mapping = object_find(&written_mappings, mapped);
  uint64_t bytes = 0;
  if (mapping && !object_is_released(mapping)) {
    bytes = (uintptr_t)LOAD(mapping->state);
    object_release(mapping);
  }
  submit_copy(enqueue, DRIVERS_HOST_MEMORY, place, bytes);
}

// Migrating is how memory changes where it lives, so here the flags give the direction.
void submit_migration(struct enqueue *enqueue, struct place moved, cl_ulong flags, uint64_t bytes) {
  struct place on_device = {moved.id};
  bool to_host = flags & CL_MIGRATE_MEM_OBJECT_HOST;
  submit_copy(enqueue, to_host ? on_device : DRIVERS_HOST_MEMORY, to_host ? DRIVERS_HOST_MEMORY : on_device,
              flags & CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED ? 0 : bytes);
}

uint64_t region_volume(const size_t *region) { return region ? region[0] * region[1] * region[2] : 0; }

static size_t query_size(const struct queue *queue, enum opencl_function function, cl_mem mem, cl_uint name) {
  size_t size = 0;
  clGetMemObjectInfo_function query = queue ? LOAD(LOAD(queue->device)->driver->functions[function]) : NULL;
  if (query) query(mem, name, sizeof size, &size, NULL);
  return size;
}

uint64_t image_bytes(const struct queue *queue, cl_mem image, const size_t *region) {
  return region_volume(region) * query_size(queue, FN_clGetImageInfo, image, CL_IMAGE_ELEMENT_SIZE);
}

uint64_t mem_bytes(const struct queue *queue, cl_uint count, const cl_mem *mems) {
  uint64_t bytes = 0;
  for (cl_uint index = 0; index < count; index++)
    bytes += query_size(queue, FN_clGetMemObjectInfo, mems[index], CL_MEM_SIZE);
  return bytes;
}

// A missing size stands for the whole allocation.
uint64_t svm_bytes(cl_uint count, const void *const *addresses, const size_t *sizes) {
  uint64_t bytes = 0;
  for (cl_uint index = 0; index < count; index++)
    bytes += sizes && sizes[index] ? sizes[index] : allocation_bytes(addresses[index]);
  return bytes;
}
