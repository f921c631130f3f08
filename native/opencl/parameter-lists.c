#include "parameter-lists.h"
#include "../core/trace/shared-stream.h"
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LIST = 4096 };

static void write_list(struct parameter_list_record record, const char *text) {
  record.text = name_id(text);
  shared_stream_add_once(RECORD_TYPE_PARAMETER_LIST, &record, sizeof record);
}

// Many drivers answer only after a build with -cl-kernel-arg-info.
static bool ask_driver(const struct driver *driver, cl_kernel kernel, struct parameter_list_record record) {
  char list[LONGEST_LIST] = "";
  size_t used = 0;
  for (cl_uint index = 0; index < record.count; index++) {
    if (used + 2 >= sizeof list) return false;
    if (index) list[used++] = ',';
    if (OWN(driver, clGetKernelArgInfo)(kernel, index, CL_KERNEL_ARG_NAME, sizeof list - used - 1, list + used, NULL))
      return false;
    used += strlen(list + used);
  }
  write_list(record, list);
  return true;
}

static const char *after_spaces(const char *text) { return text + strspn(text, " \t\r\n"); }

// The length of the text before the parenthesis that closes an open one; 0 if there is none in reach.
static size_t length_to_close(const char *text) {
  for (size_t length = 0, depth = 1; text[length] && length < LONGEST_LIST; length++) {
    depth += text[length] == '(';
    if (text[length] == ')' && !--depth) return length;
  }
  return 0;
}

// Writes the list of every `void NAME(…)`. The reader tells whether they agree with each other and with the count.
static void search_source(char *source, const char *name, struct parameter_list_record record) {
  for (const char *at = source; (at = strstr(at, "void"));) {
    at = after_spaces(at + strlen("void"));
    if (strncmp(at, name, strlen(name)) != 0) continue;
    char *list = source + (after_spaces(at + strlen(name)) - source);
    size_t length = *list++ == '(' ? length_to_close(list) : 0;
    if (!length) continue;
    list[length] = '\0';
    write_list(record, list);
    list[length] = ')';
  }
}

void describe_parameters(const struct driver *driver, cl_program program, cl_kernel kernel, uint32_t name) {
  cl_uint count = 0;
  OWN(driver, clGetKernelInfo)(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL);
  struct parameter_list_record record = {.name = name, .count = count};
  if (!count || ask_driver(driver, kernel, record)) return;
  size_t bytes;
  char *source = query_whole(OWN(driver, clGetProgramInfo), program, CL_PROGRAM_SOURCE, &bytes);
  char *text = query_whole(OWN(driver, clGetKernelInfo), kernel, CL_KERNEL_FUNCTION_NAME, &bytes);
  if (source && text) search_source(source, text, record);
  free(source);
  free(text);
}
