// `kernel capture`: saves one launch in the trace's folder, as launch.fields and launch.data.
#include "../../core/objects/allocations.h"
#include "../../core/os-files.h"
#include "../../core/os.h"
#include "hooks.h"
#include "snapshot.h"
#include <inttypes.h>
#include <unistd.h>

enum { PATH_BYTES = 4096 };

static struct {
  char *name;
  uint64_t number, most_bytes;
} wanted;
static uint64_t launches;
// The program gets the event of our last copy, so that nothing overwrites the memory before it has been read. Both
// events are held for good, so their addresses stay theirs.
static cl_event stand_in, launch_event;
// Every SVM and USM allocation, with its size as the state. The flags are 1 for USM on the host.
static struct object_table allocations = EMPTY_OBJECT_TABLE;
static struct fields *listing;

// The variable holds "NUMBER,MOST_BYTES,NAME".
bool capture_configure(void) {
  char *text = getenv("QUEUESCOPE_CAPTURE");
  if (!text) return false;
  wanted.number = strtoull(text, &text, 10);
  if (*text) wanted.most_bytes = strtoull(text + 1, &text, 10);
  if (*text) wanted.name = strdup(text + 1);
  return wanted.name;
}

bool capture_wants(const char *name) { return wanted.name && strcmp(name, wanted.name) == 0; }

cl_event captured_event_behind(cl_event event) { return event && event == LOAD(stand_in) ? launch_event : event; }

void capture_note_allocation(const void *address, size_t bytes, bool is_on_host) {
  if (wanted.name)
    object_add(&allocations, (struct object){.handle = address, .state = (void *)bytes, .flags = is_on_host});
}

static void list_allocation(const struct object *object, uint32_t stack) {
  (void)stack;
  if (object->flags || allocation_start(object->handle) == object->handle)
    field_print(listing, "allocation", "%" PRIuPTR " %" PRIuPTR, (uintptr_t)object->handle, (uintptr_t)object->state);
}

static void add_answer(struct fields *fields, const char *field, void *query, void *handle, cl_uint name) {
  size_t bytes;
  char *text = query_whole(query, handle, name, &bytes);
  field_print(fields, field, "%s", text ? text : "");
  free(text);
}

static void add_device_binary(struct snapshot *snapshot, cl_program program) {
  clGetProgramInfo_function query = OWN(snapshot->call->driver, clGetProgramInfo);
  size_t bytes, *sizes = query_whole(query, program, CL_PROGRAM_BINARY_SIZES, &bytes), count = bytes / sizeof *sizes;
  cl_device_id *devices = query_whole(query, program, CL_PROGRAM_DEVICES, &bytes);
  char **binaries = devices && count ? calloc(count, sizeof *binaries) : NULL;
  size_t own = 0;
  bool has_room = binaries;
  for (size_t index = 0; has_room && index < count; index++) {
    has_room = (binaries[index] = malloc(sizes[index] + 1));
    if (devices[index] == snapshot->call->device) own = index;
  }
  if (has_room && !query(program, CL_PROGRAM_BINARIES, count * sizeof *binaries, binaries, NULL) && sizes[own])
    field_add(&snapshot->fields, "deviceBinary", binaries[own], sizes[own]);
  for (size_t index = 0; binaries && index < count; index++) free(binaries[index]);
  free(binaries);
  free(devices);
  free(sizes);
}

static void add_sizes(struct fields *fields, const char *name, const size_t *sizes, cl_uint count) {
  if (sizes) field_print(fields, name, "%zu %zu %zu", sizes[0], count > 1 ? sizes[1] : 0, count > 2 ? sizes[2] : 0);
}

static void describe_arguments(struct snapshot *snapshot, const struct kernel *kernel) {
  const struct launch_call *call = snapshot->call;
  size_t count = ASK(call->driver, clGetKernelInfo, call->kernel, CL_KERNEL_NUM_ARGS);
  snapshot->pieces = calloc(count + 1, sizeof *snapshot->pieces);
  if (!snapshot->pieces || kernel->lacks_memory) snapshot->refusal = "no-memory";
  for (cl_uint index = 0; index < count && !snapshot->refusal; index++) {
    field_print(&snapshot->fields, "argument", "%u", index);
    for (int is_type = 0; is_type < 2; is_type++) {
      char text[256] = "";
      cl_uint name = is_type ? CL_KERNEL_ARG_TYPE_NAME : CL_KERNEL_ARG_NAME;
      OWN(call->driver, clGetKernelArgInfo)(call->kernel, index, name, sizeof text - 1, text, NULL);
      if (*text) field_print(&snapshot->fields, is_type ? "type" : "name", "%s", text);
    }
    const struct setting *setting = kernel->settings;
    while (setting && (setting->index != index || setting->kind == SET_EXEC_INFO)) setting = setting->next;
    if (setting)
      snapshot_add_argument(snapshot, setting);
    else
      snapshot->refusal = "unseen-argument";
  }
}

static void describe(struct snapshot *snapshot, const struct kernel *kernel) {
  const struct launch_call *call = snapshot->call;
  const struct driver *driver = call->driver;
  struct fields *fields = &snapshot->fields;
  const struct recipe *recipe = recipe_for(program_of(kernel->program), call->device);
  if (!recipe) {
    snapshot->refusal = "unseen-build";
    return;
  }
  cl_platform_id platform = ASK_HANDLE(driver, clGetDeviceInfo, call->device, CL_DEVICE_PLATFORM);
  add_answer(fields, "platform", OWN(driver, clGetPlatformInfo), platform, CL_PLATFORM_NAME);
  add_answer(fields, "device", OWN(driver, clGetDeviceInfo), call->device, CL_DEVICE_NAME);
  field_print(fields, "identity", "%016" PRIx64, recipe->identity);
  field_print(fields, "pid", "%u", os_pid());
  field_print(fields, "dimensions", "%u", call->dimensions);
  add_sizes(fields, "globalSize", call->global, call->dimensions);
  add_sizes(fields, "localSize", call->local, call->dimensions);
  add_sizes(fields, "globalOffset", call->offset, call->dimensions);
  listing = fields;
  object_visit_held(&allocations, list_allocation);
  if (recipe->is_partial) add_device_binary(snapshot, kernel->program);
  fields_append(fields, recipe->fields.text, recipe->fields.bytes);
  describe_arguments(snapshot, kernel);
  field_print(fields, "bytes", "%" PRIu64, snapshot->file_bytes);
  if (recipe->fields.lacks_memory || fields->lacks_memory) snapshot->refusal = "no-memory";
}

// False if another process has taken the capture.
static bool begin(struct snapshot *snapshot, const struct kernel *kernel, const char *path) {
  if (os_create_file(path) != FILE_CREATED) return false;
  describe(snapshot, kernel);
  if (!snapshot->refusal && snapshot->file_bytes > wanted.most_bytes) snapshot->refusal = "too-large";
  if (snapshot->refusal) return true;
  enum stop_code failure;
  if (!os_would_fill_disk(trace_folder(), snapshot->file_bytes))
    snapshot->file = os_map_range(path, 0, snapshot->file_bytes, &failure);
  if (snapshot->file)
    snapshot_read(snapshot, false);
  else
    snapshot->refusal = "no-room";
  return true;
}

static void finish(struct snapshot *snapshot, cl_event event) {
  const struct launch_call *call = snapshot->call;
  if (event) {
    if (snapshot->latest) OWN(call->driver, clReleaseEvent)(snapshot->latest);
    OWN(call->driver, clRetainEvent)(snapshot->latest = launch_event = event);
    snapshot_read(snapshot, true);
    OWN(call->driver, clRetainEvent)(snapshot->latest);
    // Releases `launch_event`.
    STORE(stand_in, snapshot->latest);
    if (call->event) *call->event = snapshot->latest;
  }
  if (snapshot->refusal) field_print(&snapshot->fields, "refusal", "%s", snapshot->refusal);
  char path[PATH_BYTES];
  snprintf(path, sizeof path, "%s/launch.fields", trace_folder());
  if (snapshot->fields.bytes <= os_file_size_limit())
    os_write_file(path, snapshot->fields.text, snapshot->fields.bytes);
}

static cl_int capture(const struct kernel *kernel, const struct launch_call *call) {
  char path[PATH_BYTES];
  snprintf(path, sizeof path, "%s/launch.data", trace_folder());
  struct snapshot snapshot = {.call = call, .file_bytes = 1};
  bool is_ours;
  AS_OWN_WORK(is_ours = begin(&snapshot, kernel, path));
  struct launch_call behind_copies = *call;
  cl_event event = NULL;
  if (is_ours && !snapshot.refusal) behind_copies.event = &event;
  if (snapshot.latest) {
    behind_copies.wait_count = 1;
    behind_copies.wait_list = &snapshot.latest;
  }
  cl_int status = launch_send(&behind_copies);
  if (is_ours && status == CL_SUCCESS) AS_OWN_WORK(finish(&snapshot, event));
  // The next launch takes the place of one that failed. Copies may be under way, so the file stays mapped.
  if (is_ours && status != CL_SUCCESS) AS_OWN_WORK(unlink(path));
  free(snapshot.fields.text);
  free(snapshot.pieces);
  return status;
}

cl_int capture_launch(const struct kernel *kernel, const struct launch_call *call) {
  if (LOAD(launches) >= wanted.number) return launch_send(call);
  launches_lock();
  cl_int status = launches + 1 == wanted.number ? capture(kernel, call) : launch_send(call);
  if (status == CL_SUCCESS) ADD(launches, 1);
  launches_unlock();
  return status;
}
