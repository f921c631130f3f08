#include "../core/trace/shared-stream.h"
#include "tracking.h"
#include <stdlib.h>

// In host ticks: about a tenth of a second.
enum { TIMER_SAMPLE_GAP = 1 << 28 };

// A driver's entry has its position as its name.
void add_drivers(uint32_t count, const handle *drivers) {
  for (uint32_t index = 0; drivers && index < count; index++)
    if (!object_find(&handles, drivers[index]))
      object_add(&handles, (struct object){.handle = drivers[index], .id = next_id(), .name = index});
}

void note_drivers(struct traced *traced) {
  add_drivers(*ARGUMENT(traced, uint32_t *, COUNT_OUT), ARGUMENT(traced, handle *, ITEMS));
}

static struct level_zero_device *find_device(struct level_zero_device place) {
  struct level_zero_device *device = state_behind(place.handle, ROLE_DEVICE);
  struct ze_device properties = {.stype = STYPE_DEVICE_IN_HZ};
  if (device || loader.zeDeviceGetProperties(place.handle, &properties)) return device;
  properties.name[sizeof properties.name - 1] = '\0';
  place.name = name_id(properties.name);
  place.timer = (struct ze_timer){properties.timer_resolution, properties.kernel_bits, properties.clock_bits};
  place.compute_units = properties.units_per_subslice * properties.subslices_per_slice * properties.slices;
  place.shares_memory = properties.flags & DEVICE_IS_INTEGRATED || properties.type == ZE_CPU;
  place.backend = properties.type == ZE_GPU   ? BACKEND_CODE_GPU
                  : properties.type == ZE_CPU ? BACKEND_CODE_CPU
                                              : BACKEND_CODE_ACCELERATOR;
  struct object *object = add_unseen(place.handle, ROLE_DEVICE, place.backend);
  device = object ? malloc(sizeof *device) : NULL;
  if (!device) return NULL;
  *device = place;
  set_state(object, ROLE_DEVICE, device);
  return device;
}

void note_devices(struct traced *traced) {
  const handle *listed = ARGUMENT(traced, handle *, ITEMS);
  struct level_zero_device place = {.parent = state_in(traced->object, ROLE_DEVICE)};
  place.driver_index = place.parent ? place.parent->driver_index : traced->object ? LOAD(traced->object->name) : 0;
  for (; listed && place.index < *ARGUMENT(traced, uint32_t *, COUNT_OUT); place.index++) {
    place.handle = listed[place.index];
    find_device(place);
  }
}

// A context holds its driver's devices, and belongs to the backend of the first.
void note_context(struct traced *traced) {
  struct level_zero_device place = {.driver_index = traced->object ? LOAD(traced->object->name) : 0};
  uint32_t count = 1;
  if (!traced->created || loader.zeDeviceGet(traced->subject, &count, &place.handle) || !count) return;
  const struct level_zero_device *first = find_device(place);
  if (!first) return;
  STORE(traced->created->backend, first->backend);
  backend_note_in_use(first->backend);
  if (capture_options() & CAPTURE_FLAG_API_ONLY) return;
  LOCKED;
  struct context *context = context_behind(*ARGUMENT(traced, handle *, CREATED));
  if (context) context->first_device = first;
}

static uint32_t find_computing_groups(handle device) {
  struct ze_queue_group groups[32];
  uint32_t count = COUNT_OF(groups), mask = 0;
  for (size_t index = 0; index < count; index++) groups[index] = (struct ze_queue_group){.stype = STYPE_QUEUE_GROUP};
  if (loader.zeDeviceGetCommandQueueGroupProperties(device, &count, groups)) return 0;
  for (uint32_t index = 0; index < MIN(count, COUNT_OF(groups)); index++)
    if (groups[index].flags & GROUP_COMPUTES) mask |= 1u << index;
  return mask;
}

struct level_zero_device *device_in_use(handle subject) {
  struct level_zero_device *device = find_device((struct level_zero_device){.handle = subject});
  if (!device || device->trace_id) return device;
  if (device->parent) device_in_use(device->parent->handle);
  device->computing_groups = find_computing_groups(subject);
  device->trace_id = (uint16_t)device_add((struct device_record){
      .api = API_CODE_LEVEL_ZERO,
      .backend = device->backend,
      .name = device->name,
      .platform_name = name_id("Level Zero"),
      .platform_index = device->driver_index,
      .index = device->index,
      .parent = device->parent ? device->parent->trace_id : 0,
      .hz = device->timer.hz,
      .kernel_bits = device->timer.kernel_bits,
      .clock_bits = device->timer.clock_bits,
  });
  device_add_traits(device->trace_id, device->compute_units,
                    device->shares_memory ? DEVICE_MEMORY_CODE_SHARED : DEVICE_MEMORY_CODE_DISCRETE);
  return device;
}

void sample_timer(struct level_zero_device *device) {
  uint64_t now = clock_ticks(), host_ns, device_ticks;
  if (now < device->next_timer_sample || trace_has_stopped()) return;
  ze_status status = loader.zeDeviceGetGlobalTimestamps(device->handle, &host_ns, &device_ticks);
  struct timer_sample_record sample = {.device = device->trace_id, .before = now, .after = clock_ticks()};
  device->next_timer_sample = status == ZE_OK ? now + TIMER_SAMPLE_GAP : UINT64_MAX;
  if (status != ZE_OK) return;
  sample.device_time = device_ticks;
  writer_append(RECORD_TYPE_TIMER_SAMPLE, &sample, WORDS_OF(sample));
}
