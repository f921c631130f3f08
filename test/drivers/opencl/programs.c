// Programs, and builds that can end after their calls.
#include "driver.h"

typedef void (*Notify)(cl_program, void *);

typedef struct Build {
  cl_program program;
  cl_build_status outcomes[MAX_DEVICES];
  Notify notify;
  void *data;
} Build;

static Build *held;

static cl_program CreateProgramWithSource(cl_context context, cl_uint count, const char **sources,
                                          const size_t *lengths, cl_int *error) {
  ENTER;
  return create(sizeof(struct _cl_program), context, error);
}

static void *end_build(void *started) {
  Build *build = started;
  {
    ENTER;
    memcpy(build->program->statuses, build->outcomes, sizeof build->outcomes);
  }
  if (build->notify) build->notify(build->program, build->data);
  if (build->notify && setting_is("BUILDS", "twice")) build->notify(build->program, build->data);
  ENTER;
  release(build->program);
  free(build);
  return NULL;
}

static void end_on_another_thread(Build *build) {
  pthread_t thread;
  if (pthread_create(&thread, NULL, end_build, build) == 0) pthread_join(thread, NULL);
}

// Returns whether the call itself fails.
static bool start_build(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                        Notify notify, void *data) {
  bool fails = options && strstr(options, "-DFAIL");
  Build *build = malloc(sizeof *build);
  *build = (Build){.program = program, .notify = notify, .data = data};
  {
    ENTER;
    retain(program);
    cl_context context = (cl_context)program->object.owner;
    for (cl_uint i = 0; i < context->device_count; i++) {
      bool is_wanted = !count;
      for (cl_uint listed = 0; listed < count; listed++) is_wanted |= devices[listed] == context->devices[i];
      build->outcomes[i] = !is_wanted ? program->statuses[i] : fails ? CL_BUILD_ERROR : CL_BUILD_SUCCESS;
      if (is_wanted) program->statuses[i] = CL_BUILD_IN_PROGRESS;
    }
  }
  if (notify && setting_is("BUILDS", "held"))
    held = build;
  else if (notify && setting_is("BUILDS", "early"))
    end_on_another_thread(build);
  else
    end_build(build);
  return fails && !notify;
}

static cl_int UnloadPlatformCompiler(cl_platform_id platform) {
  if (held) end_on_another_thread(held);
  held = NULL;
  return CL_SUCCESS;
}

static cl_int BuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                           Notify notify, void *data) {
  { ENTER; }
  if (count && !devices) return CL_INVALID_VALUE;
  return start_build(program, count, devices, options, notify, data) ? CL_BUILD_PROGRAM_FAILURE : CL_SUCCESS;
}

static cl_int CompileProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                             cl_uint header_count, const cl_program *headers, const char **names, Notify notify,
                             void *data) {
  return start_build(program, count, devices, options, notify, data) ? CL_COMPILE_PROGRAM_FAILURE : CL_SUCCESS;
}

static cl_program LinkProgram(cl_context context, cl_uint count, const cl_device_id *devices, const char *options,
                              cl_uint input_count, const cl_program *inputs, Notify notify, void *data, cl_int *error) {
  cl_program program = CreateProgramWithSource(context, 0, NULL, NULL, error);
  if (start_build(program, count, devices, options, notify, data) && error) *error = CL_LINK_PROGRAM_FAILURE;
  return program;
}

static cl_int GetProgramInfo(cl_program program, cl_program_info name, INFO_PARAMETERS) {
  ENTER;
  cl_context context = (cl_context)program->object.owner;
  if (name == CL_PROGRAM_CONTEXT) ANSWER(cl_context, context);
  if (name == CL_PROGRAM_REFERENCE_COUNT) ANSWER(cl_uint, program->object.references);
  if (name == CL_PROGRAM_NUM_DEVICES) ANSWER(cl_uint, context->device_count);
  if (name == CL_PROGRAM_DEVICES) ANSWER_BYTES(context->devices, context->device_count * sizeof(cl_device_id));
  return CL_INVALID_VALUE;
}

static cl_int GetProgramBuildInfo(cl_program program, cl_device_id device, cl_uint name, INFO_PARAMETERS) {
  ENTER;
  cl_context context = (cl_context)program->object.owner;
  cl_build_status status = CL_BUILD_SUCCESS;
  for (cl_uint i = 0; i < context->device_count; i++)
    if (context->devices[i] == device) status = program->statuses[i];
  if (name == CL_PROGRAM_BUILD_STATUS) ANSWER(cl_build_status, status);
  if (name == CL_PROGRAM_BUILD_LOG && status == CL_BUILD_ERROR) ANSWER_TEXT("no_such_name is not defined");
  if (name == CL_PROGRAM_BUILD_LOG || name == CL_PROGRAM_BUILD_OPTIONS) ANSWER_TEXT("");
  return CL_INVALID_VALUE;
}

void install_programs(void) {
  INSTALL(CreateProgramWithSource);
  INSTALL(BuildProgram);
  INSTALL(CompileProgram);
  INSTALL(LinkProgram);
  INSTALL(UnloadPlatformCompiler);
  INSTALL(GetProgramInfo);
  INSTALL(GetProgramBuildInfo);
}
