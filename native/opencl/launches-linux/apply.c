// `--apply`: gives matching launches another work-group size, or runs a twin of their kernel in its place. The
// program's own kernel stays as it is, for every other launch and for when the driver refuses the change.
#define _GNU_SOURCE
#include "../../core/os.h"
#include "watched-kernels.h"
#include <fcntl.h>
#include <unistd.h>

// src/format/applied.ts describes the plan, and the file of counts.
struct entry {
  const char *kernel, *device, *options, *source;
  uint64_t identity;
  // The global size, local size and offset that match, and the local size to use. What is absent is 0.
  size_t global[3], local[3], offset[3], use_local[3];
};

struct counts {
  uint64_t applied, refused;
};

static char *plan;
static struct entry *entries;
static size_t entry_count;
static struct counts *counts;

// Cuts the next field off, and undoes its percent-encoding in place.
static char *take_text(char **rest) {
  char *field = strsep(rest, ","), *to = field;
  if (!field) return "";
  for (const char *from = field; *from; from++) {
    bool is_escape = from[0] == '%' && from[1] && from[2];
    *to++ = (char)(is_escape ? strtol((char[]){from[1], from[2], 0}, NULL, 16) : *from);
    if (is_escape) from += 2;
  }
  *to = 0;
  return field;
}

static void take_sizes(char **rest, size_t *sizes) {
  char *text = take_text(rest);
  for (int axis = 0; axis < 3 && *text; axis++) sizes[axis] = strtoull(text, &text, 10);
}

bool apply_configure(void) {
  const char *given = getenv("QUEUESCOPE_APPLY");
  if (!given) return false;
  size_t count = 0;
  for (const char *at = given; *at; at++) count += *at == ';';
  plan = strdup(given);
  entries = calloc(count + 1, sizeof *entries);
  // The entries point into this copy.
  static char *texts;
  char *lines = texts = strdup(given);
  if (!plan || !entries || !lines) return false;
  strsep(&lines, ";");
  for (char *rest; (rest = strsep(&lines, ";"));) {
    struct entry *entry = &entries[entry_count++];
    entry->kernel = take_text(&rest);
    entry->identity = strtoull(take_text(&rest), NULL, 16);
    entry->device = take_text(&rest);
    take_sizes(&rest, entry->global);
    take_sizes(&rest, entry->local);
    take_sizes(&rest, entry->offset);
    take_sizes(&rest, entry->use_local);
    entry->options = take_text(&rest);
    entry->source = take_text(&rest);
  }
  return true;
}

static void create_counts(void) {
  char host[64], path[4096];
  os_host_name(host, sizeof host);
  enum file_creation creation = FILE_EXISTS;
  for (unsigned image = 0; creation == FILE_EXISTS; image++) {
    snprintf(path, sizeof path, "%s/%s-%u-%u.applied", trace_folder(), host, os_pid(), image);
    creation = os_create_file(path);
  }
  enum stop_code failure;
  size_t start = (strlen(plan) + sizeof *counts) / sizeof *counts * sizeof *counts;
  char *file = creation == FILE_CREATED ? os_map_range(path, 0, start + entry_count * sizeof *counts, &failure) : NULL;
  if (file) memcpy(file, plan, strlen(plan) + 1);
  if (file)
    STORE(counts, (struct counts *)(file + start));
  else
    os_warn("queuescope: --apply leaves this process unchanged, as it cannot write to the trace's folder\n");
}

void apply_open_counts(void) {
  static bool has_tried;
  if (LOAD(has_tried)) return;
  launches_lock();
  if (!has_tried) create_counts();
  STORE(has_tried, true);
  launches_unlock();
}

// A change that could not be counted would be hidden from the report, so none is made.
bool apply_wants(const char *name) {
  for (size_t index = 0; LOAD(counts) && index < entry_count; index++)
    if (strcmp(entries[index].kernel, name) == 0) return true;
  return false;
}

static bool are_equal(const size_t *wanted, const size_t *given, cl_uint dimensions) {
  for (cl_uint axis = 0; axis < 3; axis++)
    if (wanted[axis] != (given && axis < dimensions ? given[axis] : 0)) return false;
  return true;
}

static bool is_named(const struct launch_call *call, const char *name) {
  char own[512] = "";
  OWN(call->driver, clGetDeviceInfo)(call->device, CL_DEVICE_NAME, sizeof own - 1, own, NULL);
  const char *start = own + strspn(own, " ");
  size_t bytes = strlen(name);
  return strncmp(start, name, bytes) == 0 && !start[bytes + strspn(start + bytes, " ")];
}

static const struct entry *entry_for(const struct kernel *kernel, const struct launch_call *call) {
  const struct recipe *recipe = recipe_for(program_of(kernel->program), call->device);
  for (const struct entry *entry = entries; recipe && entry < entries + entry_count; entry++) {
    bool has_shape = are_equal(entry->global, call->global, call->dimensions) &&
                     are_equal(entry->local, call->local, call->dimensions) &&
                     are_equal(entry->offset, call->offset, call->dimensions);
    if (has_shape && entry->identity == recipe->identity && strcmp(entry->kernel, kernel->name) == 0 &&
        is_named(call, entry->device))
      return entry;
  }
  return NULL;
}

void release_twins(struct twin **twins, void *release_function) {
  cl_int (*release)(void *) = release_function;
  for (struct twin *twin; (twin = *twins); free(twin)) {
    *twins = twin->next;
    if (twin->handle) release(twin->handle);
  }
}

// Sets `is_new` if the twin has just been added, with no handle.
static struct twin *twin_in(struct twin **twins, const struct entry *entry, cl_device_id device, bool *is_new) {
  while (*twins && ((*twins)->entry != entry || (*twins)->device != device)) twins = &(*twins)->next;
  *is_new = !*twins && (*twins = malloc(sizeof **twins));
  if (*is_new) **twins = (struct twin){.entry = entry, .device = device};
  return *twins;
}

// A twin would not share program-scope variables with the program's other launches. OpenCL C 1.x has none, but
// Intel's runtime counts constants too.
static bool has_variables(const struct launch_call *call, cl_program program, const char *options) {
  if (!strstr(options, "-cl-std=") || strstr(options, "-cl-std=CL1")) return false;
  size_t bytes = 0;
  OWN(call->driver, clGetProgramBuildInfo)
  (program, call->device, CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE, sizeof bytes, &bytes, NULL);
  return bytes;
}

// The edited source's own folder is searched for headers first. Not every driver understands quotes in its options, so
// the folder is named by a descriptor.
static cl_program build_twin(const struct program *own, const struct entry *entry, const struct launch_call *call) {
  const struct driver *driver = call->driver;
  const char *own_options = recipe_for(own, call->device)->options;
  if (!own_options || (!*entry->source && strcmp(own->kind, "source") != 0)) return NULL;
  size_t bytes;
  char *edited = *entry->source ? read_source_file(entry->source, &bytes) : NULL, *options, first[4096] = "";
  const char *text = *entry->source ? edited : own->code.text;
  if (!text) return NULL;
  if (strncmp(text, "\xef\xbb\xbf", 3) == 0) text += 3;
  int folder = -1;
  if (edited && strstr(edited, "include")) {
    snprintf(first, sizeof first, "%.*s/", (int)(strrchr(entry->source, '/') - entry->source), entry->source);
    folder = open(first, O_PATH | O_CLOEXEC);
    snprintf(first, sizeof first, "-I/proc/self/fd/%d", folder);
  }
  cl_program program = NULL;
  if (asprintf(&options, "%s %s", first, *entry->options ? entry->options : own_options) >= 0) {
    program = OWN(driver, clCreateProgramWithSource)(call->context, 1, &text, NULL, NULL);
    if (program && (OWN(driver, clBuildProgram)(program, 1, &call->device, options, NULL, NULL) != CL_SUCCESS ||
                    has_variables(call, program, options))) {
      OWN(driver, clReleaseProgram)(program);
      program = NULL;
    }
    free(options);
  }
  if (folder >= 0) close(folder);
  free(edited);
  return program;
}

static cl_kernel create_twin(const struct kernel *kernel, const struct entry *entry, const struct launch_call *call) {
  struct program *own = program_of(kernel->program);
  bool is_new;
  struct twin *twin = twin_in(&own->twins, entry, call->device, &is_new);
  if (is_new) twin->handle = build_twin(own, entry, call);
  cl_kernel made = twin && twin->handle ? OWN(call->driver, clCreateKernel)(twin->handle, kernel->name, NULL) : NULL;
  const struct object *program = object_find(&programs, kernel->program), *model = object_find(&programs, call->kernel);
  // No later release would free the twin, which holds the context.
  if (!program || object_is_released(program)) release_twins(&own->twins, OWN(call->driver, clReleaseProgram));
  // The trace knows the twin as it knows the program's kernel, but not as something that the program must release.
  if (made && model)
    object_add(&programs, (struct object){made, LOAD(model->state), LOAD(model->id), .name = LOAD(model->name),
                                          .backend = LOAD(model->backend)});
  return made;
}

static cl_int repeat_setting(const struct driver *driver, cl_kernel twin, const struct setting *setting) {
  const void *value = setting->has_value ? setting->value : NULL, *pointer;
  if (setting->kind == SET_VALUE) return OWN(driver, clSetKernelArg)(twin, setting->index, setting->bytes, value);
  if (setting->kind == SET_EXEC_INFO)
    return OWN(driver, clSetKernelExecInfo)(twin, setting->index, setting->bytes, value);
  memcpy(&pointer, setting->value, sizeof pointer);
  return ((clSetKernelArgSVMPointer_function)setting->setter)(twin, setting->index, pointer);
}

// The kernel to launch, with its arguments set; NULL if the driver will not have the twin.
static cl_kernel kernel_for(struct kernel *kernel, const struct entry *entry, const struct launch_call *call) {
  if (!*entry->options && !*entry->source) return call->kernel;
  bool is_new;
  struct twin *twin = twin_in(&kernel->twins, entry, call->device, &is_new);
  if (is_new) twin->handle = create_twin(kernel, entry, call);
  if (!twin || !twin->handle || kernel->lacks_memory) return NULL;
  for (const struct setting *setting = kernel->settings; setting; setting = setting->next)
    if (repeat_setting(call->driver, twin->handle, setting) != CL_SUCCESS) return NULL;
  return twin->handle;
}

cl_int apply_to_launch(struct kernel *kernel, const struct launch_call *call) {
  struct launch_call changed = *call;
  const struct entry *entry;
  launches_lock();
  AS_OWN_WORK(if ((entry = entry_for(kernel, call))) changed.kernel = kernel_for(kernel, entry, call));
  launches_unlock();
  if (!entry) return launch_send(call);
  changed.local = entry->use_local[0] ? entry->use_local : NULL;
  bool is_applied = changed.kernel && launch_send(&changed) == CL_SUCCESS;
  cl_int status = is_applied ? CL_SUCCESS : launch_send(call);
  struct counts *own = &counts[entry - entries];
  if (status == CL_SUCCESS) ADD(*(is_applied ? &own->applied : &own->refused), 1);
  return status;
}
