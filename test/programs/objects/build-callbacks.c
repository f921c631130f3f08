// Builds with callbacks. It prints all that it can see of them, which tracing must not change.
#include "../../../examples/cl-setup.h"
#include <pthread.h>

static const char *const good = "kernel void k(void) {}",
                         *const bad = "#ifndef mended\n#error no_such_name\n#endif\nkernel void k(void) {}";
static struct setup setup;
static pthread_t main_thread;
static cl_program building;
static int is_scripted;

static void on_end(cl_program program, void *word) {
  cl_uint references = 0;
  clGetProgramInfo(program, CL_PROGRAM_REFERENCE_COUNT, sizeof references, &references, NULL);
  printf("callback: %s, main thread %d, same program %d, references %u\n", (char *)word,
         pthread_equal(pthread_self(), main_thread), program == building, references);
  if (strcmp(word, "release") == 0) CHECK(clReleaseProgram(program));
  if (strcmp(word, "exit") == 0) {
    fflush(stdout);
    _Exit(0);
  }
}

static cl_program program_of(const char *source) {
  return building = CREATE(clCreateProgramWithSource, setup.context, 1, &source, NULL);
}

static void await_callback(cl_int status) {
  printf("returned %d\n", status);
  if (is_scripted) CHECK(clUnloadPlatformCompiler(setup.platform));
}

static void link_badly(char *word) {
  cl_program part = program_of("int no_such_name(void); kernel void k(global int *out) { *out = no_such_name(); }");
  CHECK(clCompileProgram(part, 0, NULL, "", 0, NULL, NULL, NULL, NULL));
  cl_int status;
  clLinkProgram(setup.context, 0, NULL, is_scripted ? "-DFAIL" : "", 1, &part, on_end, word, &status);
  await_callback(status);
}

// The first device's failure stays in view while the second is built for.
static void build_for_each_device(char *word) {
  cl_device_id devices[2];
  CHECK(clGetDeviceIDs(setup.platform, CL_DEVICE_TYPE_ALL, 2, devices, NULL));
  setup.context = CREATE(clCreateContext, NULL, 2, devices, NULL, NULL);
  await_callback(clBuildProgram(program_of(good), 1, &devices[0], "-DFAIL", on_end, word));
  await_callback(clBuildProgram(building, 1, &devices[1], "", on_end, word));
}

int main(int argc, char **argv) {
  setup = set_up();
  main_thread = pthread_self();
  is_scripted = getenv("SCRIPTED_CL_BUILDS") != NULL;
  for (char **at = argv + 1; at < argv + argc; at++) {
    char *word = *at, options[64];
    snprintf(options, sizeof options, "-DFAIL -D%s", word);
    if (strcmp(word, "good") == 0)
      await_callback(clBuildProgram(program_of(good), 0, NULL, "-Dgood", on_end, word));
    else if (strcmp(word, "mended") == 0)
      await_callback(clBuildProgram(building, 0, NULL, "-Dmended", on_end, word));
    else if (strcmp(word, "rejected") == 0)
      await_callback(clBuildProgram(building, 1, NULL, options, on_end, word));
    else if (strcmp(word, "compile") == 0)
      await_callback(clCompileProgram(program_of(bad), 0, NULL, options, 0, NULL, NULL, on_end, word));
    else if (strcmp(word, "link") == 0)
      link_badly(word);
    else if (strcmp(word, "devices") == 0)
      build_for_each_device(word);
    else
      await_callback(clBuildProgram(program_of(bad), 0, NULL, options, on_end, word));
  }
}
