// Puts the word SECRET in every kind of text that a trace holds and that a shared file must not.
#include "../../examples/cl-setup.h"
#include "../../include/queuescope.h"

#line 1 "/home/my SECRET/build.c"
static cl_int build(cl_context context, const char *source, const char *options) {
  cl_program program = CREATE(clCreateProgramWithSource, context, 1, &source, NULL);
  return clBuildProgram(program, 0, NULL, options, NULL, NULL);
}

int main(void) {
  struct setup setup = set_up();
  queuescope_push("load /srv/SECRET/a-folder-with-a-name-so-long-that-a-label-is-cut/input.bin");
  for (int round = 0; round < 3; round++)
    CHECK(build(setup.context, "kernel void good(global int *a) { *a = KEY; }", "-DKEY=1 -DW=SECRET -I/opt/SECRET"));
  CHECK(!build(setup.context, "kernel void bad(void) { SECRET_IN_SOURCE = 1; }", "-DPASSWORD=SECRET"));
  queuescope_pop();
  // The report tells two files of one name apart by their folders.
#line 1 "/home/a SECRET/twin.c"
  (void)CREATE(clCreateBuffer, setup.context, 0, 4, NULL);
#line 1 "SECRET, too/twin.c"
  (void)CREATE(clCreateBuffer, setup.context, 0, 4, NULL);
}
