#include "watched-kernels.h"

static struct object_table watched = EMPTY_OBJECT_TABLE;

struct kernel *watched_kernel(cl_kernel handle) {
  const struct object *object = object_find(&watched, handle);
  return object && !object_is_released(object) ? LOAD(object->state) : NULL;
}

void kernel_set(struct kernel *kernel, struct setting setting, const void *value) {
  struct setting **link = &kernel->settings;
  while (*link &&
         ((*link)->index != setting.index || ((*link)->kind == SET_EXEC_INFO) != (setting.kind == SET_EXEC_INFO)))
    link = &(*link)->next;
  setting.next = *link ? (*link)->next : NULL;
  setting.has_value = value;
  struct setting *stored = realloc(*link, sizeof setting + (value ? setting.bytes : 0));
  kernel->lacks_memory |= !stored;
  if (!stored) return;
  *stored = setting;
  if (value) memcpy(stored->value, value, setting.bytes);
  *link = stored;
}

void kernel_begin(const struct driver *driver, cl_kernel handle, cl_kernel original) {
  // An earlier kernel at this address may have been freed in a way that we did not see.
  kernel_end(driver, handle);
  size_t bytes;
  char *name = query_whole(OWN(driver, clGetKernelInfo), handle, CL_KERNEL_FUNCTION_NAME, &bytes);
  struct kernel *kernel = name && (capture_wants(name) || apply_wants(name)) ? calloc(1, sizeof *kernel) : NULL;
  if (!kernel) {
    free(name);
    return;
  }
  *kernel = (struct kernel){.name = name, .program = ASK_HANDLE(driver, clGetKernelInfo, handle, CL_KERNEL_PROGRAM)};
  // Intel's runtime answers nothing about a released program, and its binary will be needed.
  const struct recipe *recipe = recipe_for(program_of(kernel->program), NULL);
  if (capture_wants(name) && recipe && recipe->is_partial) OWN(driver, clRetainProgram)(kernel->program);
  const struct kernel *model = watched_kernel(original);
  for (const struct setting *setting = model ? model->settings : NULL; setting; setting = setting->next)
    kernel_set(kernel, *setting, setting->has_value ? setting->value : NULL);
  object_add(&watched, (struct object){.handle = handle, .state = kernel});
}

void kernel_end(const struct driver *driver, cl_kernel handle) {
  struct kernel *kernel = watched_kernel(handle);
  if (!kernel) return;
  object_release(object_find(&watched, handle));
  release_twins(&kernel->twins, OWN(driver, clReleaseKernel));
  for (struct setting *setting = kernel->settings, *next; setting; setting = next) {
    next = setting->next;
    free(setting);
  }
  free(kernel->name);
  free(kernel);
}
