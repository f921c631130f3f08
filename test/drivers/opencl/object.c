// What all handles share: the lock, reference counts and answers to queries.
#include "driver.h"
#include <signal.h>
#include <unistd.h>

cl_icd_dispatch dispatch;
pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static bool is_named_by(const char *name, const char *function) {
  const char *value = setting(name, "");
  return !strncmp(value, "cl", 2) && !strcmp(value + 2, function);
}

int enter(const char *function) {
  while (is_named_by("HANG", function)) pause();
  if (is_named_by("CRASH", function)) {
    signal(SIGSEGV, SIG_DFL);
    raise(SIGSEGV);
  }
  return pthread_mutex_lock(&lock);
}

void leave(const int *entered) { pthread_mutex_unlock(&lock); }

void *create(size_t size, void *owner, cl_int *error) {
  Object *object = calloc(1, size);
  *object = (Object){.dispatch = &dispatch, .references = 1, .platform = ((Object *)owner)->platform, .owner = owner};
  retain(owner);
  if (error) *error = CL_SUCCESS;
  return object;
}

void *refuse(cl_int code, cl_int *error) {
  if (error) *error = code;
  return NULL;
}

void retain(void *handle) {
  if (handle) ((Object *)handle)->references++;
}

void release(void *handle) {
  Object *object = handle;
  if (!object || --object->references) return;
  for (Callback *callback; (callback = object->destructors); free(callback)) {
    object->destructors = callback->next;
    pthread_mutex_unlock(&lock);
    ((void (*)(void *, void *))callback->function)(object, callback->data);
    pthread_mutex_lock(&lock);
  }
  if (object->dispose) object->dispose(object);
  Object *owner = object->owner;
  // A later call with this handle then faults in the loader. The store is volatile so that free() does not drop it.
  *(const cl_icd_dispatch *volatile *)&object->dispatch = NULL;
  free(object);
  release(owner);
}

void add_callback(Callback **list, void (*function)(void), void *data, cl_int status) {
  Callback *callback = malloc(sizeof *callback);
  *callback = (Callback){function, data, status, *list};
  *list = callback;
}

cl_int answer(const void *bytes, size_t count, size_t size, void *value, size_t *size_ret) {
  if (value && size < count) return CL_INVALID_VALUE;
  if (value) memcpy(value, bytes, count);
  if (size_ret) *size_ret = count;
  return CL_SUCCESS;
}

#define COUNTED_TYPES(X)                                                                                               \
  X(Context, cl_context)                                                                                               \
  X(CommandQueue, cl_command_queue) X(MemObject, cl_mem) X(Program, cl_program) X(Kernel, cl_kernel) X(Event, cl_event)

#define DEFINE_COUNTING(Name, type)                                                                                    \
  static cl_int Retain##Name(type handle) {                                                                            \
    ENTER;                                                                                                             \
    retain(handle);                                                                                                    \
    return CL_SUCCESS;                                                                                                 \
  }                                                                                                                    \
  static cl_int Release##Name(type handle) {                                                                           \
    ENTER;                                                                                                             \
    release(handle);                                                                                                   \
    return CL_SUCCESS;                                                                                                 \
  }
COUNTED_TYPES(DEFINE_COUNTING)

static cl_int SetMemObjectDestructorCallback(cl_mem buffer, void (*function)(cl_mem, void *), void *data) {
  ENTER;
  add_callback(&buffer->object.destructors, (void (*)(void))function, data, 0);
  return CL_SUCCESS;
}

static cl_int SetContextDestructorCallback(cl_context context, void (*function)(cl_context, void *), void *data) {
  ENTER;
  add_callback(&context->object.destructors, (void (*)(void))function, data, 0);
  return CL_SUCCESS;
}

static void missing_function(void) {
  fputs("scripted OpenCL: the program called a function that this driver lacks\n", stderr);
  abort();
}

void install_objects(void) {
  void (*missing)(void) = missing_function;
  for (size_t at = 0; at < sizeof dispatch; at += sizeof missing)
    memcpy((char *)&dispatch + at, &missing, sizeof missing);
#define INSTALL_COUNTING(Name, type) INSTALL(Retain##Name), INSTALL(Release##Name);
  COUNTED_TYPES(INSTALL_COUNTING)
  INSTALL(SetMemObjectDestructorCallback);
  INSTALL(SetContextDestructorCallback);
}
