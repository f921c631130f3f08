#include "builds.h"
#include "build-outcomes.h"
#include <stdlib.h>

__thread uint64_t identity_being_linked;

static enum program_file input_kind(const struct object *program) {
  enum opencl_function maker = LOAD(program->function);
  if (maker == FN_clCreateProgramWithSource) return SOURCE_FILE;
  return maker == FN_clCreateProgramWithBinary ? BINARY_FILE : SPIRV_FILE;
}

void note_code(const struct object *context, cl_program program, const void *code, size_t bytes) {
  struct object *object = object_find(&programs, program);
  if (!object || !code || !bytes) return;
  set_fingerprint(object, fingerprint_add(0, code, bytes));
  STORE(object->name, (uint32_t)(fingerprint_of(context) >> 32));
  if (saves_programs()) program_save(input_kind(object), code, bytes);
}

static size_t length_of(const char **strings, const size_t *lengths, cl_uint index) {
  if (!strings[index]) return 0;
  return lengths && lengths[index] ? lengths[index] : strlen(strings[index]);
}

// The pieces are joined, so that the hash is that of the text however it was split.
void note_source(const struct object *context, cl_program program, cl_uint count, const char **strings,
                 const size_t *lengths) {
  size_t bytes = 0;
  for (cl_uint index = 0; strings && index < count; index++) bytes += length_of(strings, lengths, index);
  char *joined = bytes ? calloc(1, bytes + 1) : NULL, *end = joined;
  for (cl_uint index = 0; joined && index < count; index++) {
    size_t length = length_of(strings, lengths, index);
    if (length) memcpy(end, strings[index], length);
    end += length;
  }
  note_code(context, program, joined, bytes);
  if (joined) note_defines(object_find(&programs, program), joined);
  free(joined);
}

static void save_binaries(const struct driver *driver, cl_program program, struct compilation *compilation) {
  clGetProgramInfo_function query = OWN(driver, clGetProgramInfo);
  size_t bytes, *sizes = query_whole(query, program, CL_PROGRAM_BINARY_SIZES, &bytes), count = bytes / sizeof *sizes;
  void **binaries = count ? calloc(count, sizeof *binaries) : NULL;
  bool has_room = binaries;
  for (size_t index = 0; has_room && index < count; index++) has_room = (binaries[index] = malloc(sizes[index] + 1));
  bool is_read = has_room && !query(program, CL_PROGRAM_BINARIES, count * sizeof *binaries, binaries, NULL);
  if (!is_read) trace_count_loss(LOSS_CODE_UNSAVED_PROGRAM);
  for (size_t index = 0; binaries && index < count; index++) {
    if (is_read && sizes[index]) compilation_save(compilation, BINARY_FILE, binaries[index], sizes[index]);
    free(binaries[index]);
  }
  free(binaries);
  free(sizes);
}

// The call's arguments and its program's entry, as they were before it: a callback may release the program.
struct build {
  struct call call;
  const void *real;
  cl_program program;
  struct object entry;
  cl_uint device_count;
  const cl_device_id *devices;
  const char *options;
  // What the driver gets in place of the program's callback.
  program_notify notify;
  // What it will make, and what its program was before.
  uint64_t identity, earlier_identity;
};

// Only after these has the driver surely read the options and the list of devices.
static bool reached_compiler(cl_int status) {
  return status == CL_SUCCESS || status == CL_BUILD_PROGRAM_FAILURE || status == CL_COMPILE_PROGRAM_FAILURE ||
         status == CL_LINK_PROGRAM_FAILURE || status == CL_INVALID_BUILD_OPTIONS ||
         status == CL_INVALID_COMPILER_OPTIONS || status == CL_INVALID_LINKER_OPTIONS;
}

static void record_build(const struct build *build, cl_int status) {
  uint64_t hash = fingerprint_of(&build->entry);
  if (build->identity && status == CL_SUCCESS) {
    // A compilation and a build of one source make different things.
    uint64_t made = build->identity + build->entry.name + call_function(&build->call);
    write_build(fingerprint_add(made, build->devices, build->device_count * sizeof(void *)));
  }
  bool may_go_on = build->notify && status == CL_SUCCESS;
  struct compilation compilation = {.program = build->call.object,
                                    .result = status,
                                    .source_hash = hash,
                                    .identity = build->identity,
                                    .flags = (may_go_on ? COMPILATION_FLAG_ASYNCHRONOUS : 0) |
                                             (build->notify ? COMPILATION_FLAG_HAS_CALLBACK : 0),
                                    .options = build->options,
                                    .handle = build->program};
  const struct driver *driver = driver_behind(call_function(&build->call), build->real);
  struct object *now = object_find(&programs, build->program);
  bool is_held = now ? !object_is_released(now) && LOAD(now->id) == build->call.object : !build->notify;
  if (is_held && status != CL_SUCCESS) object_mark(now, HAS_FAILED_BUILD);
  // A link's callback may have released its program before we knew of it.
  if (build->notify && call_function(&build->call) == FN_clLinkProgram) is_held = false;
  // A query could wait for a build that is still going on.
  bool may_ask = driver && build->program && is_held && !may_go_on;
  char *log = may_ask && status != CL_SUCCESS ? log_of_failure(driver, build->program) : NULL;
  compilation.log = log;
  if (saves_programs() && hash) compilation_add_file(&compilation, input_kind(&build->entry), hash);
  if (saves_programs() && status == CL_SUCCESS) {
    if (may_ask)
      save_binaries(driver, build->program, &compilation);
    else
      trace_count_loss(LOSS_CODE_UNSAVED_PROGRAM);
  }
  compilation_write(&build->call, &compilation);
  free(log);
}

static void start_call(struct build *build) {
  if (build->notify) AS_OWN_WORK(build->notify = watch_build(call_function(&build->call), build->real, build->notify));
  call_start(&build->call);
}

// The identity is set before the call, since a callback may make kernels.
static void identify_build(struct build *build, const struct object *program, struct build_inputs inputs) {
  build->earlier_identity = identity_of_program(program);
  build->identity = identity_after(program, inputs);
  set_identity(program, build->identity);
}

static void start_build(struct build *build, struct build_inputs inputs) {
  const struct object *object = act_on(&build->call, &programs, build->program);
  if (object)
    build->entry =
        (struct object){.state = LOAD(object->state), .name = LOAD(object->name), .function = LOAD(object->function)};
  if (object) AS_OWN_WORK(identify_build(build, object, inputs));
  start_call(build);
}

static cl_int finish_build(struct build *build, cl_int status) {
  call_write(&build->call, status);
  if (reached_compiler(status) && writer.tid) AS_OWN_WORK(record_build(build, status));
  if (!reached_compiler(status))
    AS_OWN_WORK(set_identity(object_find(&programs, build->program), build->earlier_identity));
  return status;
}

cl_int trace_clBuildProgram(clBuildProgram_function real, cl_program program, cl_uint count,
                            const cl_device_id *devices, const char *options, program_notify notify, void *user) {
  struct build build = {.real = real, program, .device_count = count, devices, options, notify};
  if (!call_enter(&build.call, FN_clBuildProgram, program)) return real(program, count, devices, options, notify, user);
  start_build(&build, (struct build_inputs){options});
  cl_int status = real(program, count, devices, options, build.notify, user);
  call_stop(&build.call);
  return finish_build(&build, status);
}

cl_int trace_clCompileProgram(clCompileProgram_function real, cl_program program, cl_uint count,
                              const cl_device_id *devices, const char *options, cl_uint header_count,
                              const cl_program *headers, const char **header_names, program_notify notify, void *user) {
  struct build build = {.real = real, program, .device_count = count, devices, options, notify};
  if (!call_enter(&build.call, FN_clCompileProgram, program))
    return real(program, count, devices, options, header_count, headers, header_names, notify, user);
  start_build(&build, (struct build_inputs){options, header_names ? header_count : 0, headers, header_names});
  cl_int status = real(program, count, devices, options, header_count, headers, header_names, build.notify, user);
  call_stop(&build.call);
  return finish_build(&build, status);
}

// A failed link may still return a program, to hold the log.
cl_program trace_clLinkProgram(clLinkProgram_function real, cl_context context, cl_uint count,
                               const cl_device_id *devices, const char *options, cl_uint input_count,
                               const cl_program *inputs, program_notify notify, void *user, cl_int *errcode) {
  struct build build = {.real = real, .device_count = count, devices, options, notify};
  if (!call_enter(&build.call, FN_clLinkProgram, context))
    return real(context, count, devices, options, input_count, inputs, notify, user, errcode);
  ENSURE_ERRCODE(errcode);
  build.entry.name = (uint32_t)(fingerprint_of(act_on(&build.call, &owners, context)) >> 32);
  AS_OWN_WORK(build.identity = identity_after(NULL, (struct build_inputs){options, input_count, inputs}));
  identity_being_linked = build.identity;
  start_call(&build);
  cl_program program = real(context, count, devices, options, input_count, inputs, build.notify, user, errcode);
  call_stop(&build.call);
  identity_being_linked = 0;
  const struct object *linked = program ? adopt_created(&build.call, &programs, program) : NULL;
  AS_OWN_WORK(set_identity(linked, build.identity));
  build.program = program;
  finish_build(&build, *errcode);
  return program;
}
