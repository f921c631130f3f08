#include "calls.h"
#include "../core/interpose.h"
#include "../core/objects/programs.h"
#include "arguments.h"
#include "handles.h"

static __thread struct traced current;
__thread uint16_t expected_echo;

static ALWAYS_INLINE bool runs_handlers(const struct function *function) {
  return function->is_for_calls || !(capture_options() & CAPTURE_FLAG_API_ONLY);
}

static NEVER_INLINE void run_handler(void (*handler)(struct traced *), struct traced *traced) {
  if (runs_handlers(traced->function)) AS_OWN_WORK(handler(traced));
}

static ALWAYS_INLINE bool is_poll(const struct traced *traced) {
  return traced->function->polls || (HAS_ARGUMENT(traced, TIMEOUT) && ARGUMENT(traced, uint64_t, TIMEOUT) == 0);
}

static struct arguments arguments_of(const struct traced *traced) {
  return (struct arguments){traced->function->id, traced->arguments, identify_level_zero_handle, is_poll(traced)};
}

static ALWAYS_INLINE void begin_call(struct traced *traced, const struct function *function, void **arguments,
                                     void **call_data, bool logs_arguments) {
  handle subject = function->subject ? *(handle *)arguments[function->positions[function->subject] - 1] : NULL;
  if (UNLIKELY(function->id == expected_echo) && !writer.open_key) {
    expected_echo = 0;
    return;
  }
  if (!call_enter(&traced->call, function->id, subject)) return;
  *call_data = traced;
  traced->function = function;
  traced->arguments = arguments;
  traced->subject = subject;
  traced->object = act_on(&traced->call, table_for(function->subject), subject);
  if (function->subject == ROLE_CONTEXT && HAS_ARGUMENT(traced, DEVICE)) {
    const struct object *device = object_find(&handles, ARGUMENT(traced, handle, DEVICE));
    if (device) call_set_backend(&traced->call, LOAD(device->backend));
  }
  if (logs_arguments) {
    struct arguments logged = arguments_of(traced);
    arguments_write_inputs(&logged);
  }
  traced->is_unreadable = function->reads_early && !are_arguments_readable(traced);
  if (function->before && !traced->is_unreadable) run_handler(function->before, traced);
  if (function->destroys) object_release(traced->object);
  call_start(&traced->call);
}

static void full_prologue(void **arguments, ze_status status, void *tracer_data, void **call_data) {
  (void)status;
  (void)tracer_data;
  begin_call(&current, route_target, arguments, call_data, false);
}

static NEVER_INLINE void adopt(struct traced *traced) {
  // Events come from a pool, or from the two functions for counter-based ones.
  void (*after)(struct traced *) = traced->function->after;
  bool is_event = after == note_pool_event || after == note_counter_event || after == note_shared_event;
  handle *created = ARGUMENT(traced, handle *, CREATED);
  traced->created = created && *created ? adopt_created(&traced->call, is_event ? &events : &handles, *created) : NULL;
}

static void full_epilogue(void **arguments, ze_status status, void *tracer_data, void **call_data) {
  (void)arguments;
  (void)tracer_data;
  struct traced *traced = *call_data;
  if (!traced) return;
  call_stop(&traced->call);
  const struct function *function = traced->function;
  if (function->has_no_status) status = ZE_OK;
  traced->status = status;
  if (status == ZE_OK && HAS_ARGUMENT(traced, CREATED)) adopt(traced);
  if (status != ZE_OK && function->destroys) object_retain(traced->object);

  bool polls = is_poll(traced);
  if (function->waits && !polls) traced->call.detail |= CALL_FLAG_BLOCKING;
  int32_t error = status == ZE_NOT_READY ? ZE_OK : status;
  // Without a thread id, the process has forked inside this call, which is then the parent's.
  bool is_followed = function->after && (status == ZE_OK || function->follows_failure) && writer.tid;
  if (polls)
    call_write_poll(&traced->call, error);
  else
    call_write(&traced->call, error);
  if (UNLIKELY(traced->is_unreadable)) {
    if (is_followed && status == ZE_OK) trace_count_loss(LOSS_CODE_UNTRACKED_OBJECT);
  } else if (is_followed) {
    run_handler(function->after, traced);
  }
}

static void logged_prologue(void **arguments, ze_status status, void *tracer_data, void **call_data) {
  (void)status;
  (void)tracer_data;
  begin_call(&current, route_target, arguments, call_data, true);
}

static void logged_epilogue(void **arguments, ze_status status, void *tracer_data, void **call_data) {
  full_epilogue(arguments, status, tracer_data, call_data);
  const struct traced *traced = *call_data;
  if (!traced) return;
  if (traced->status == ZE_OK && HAS_ARGUMENT(traced, CREATED) && traced->created)
    keep_first_id(LOAD(traced->created->handle));
  struct arguments logged = arguments_of(traced);
  arguments_write_outputs(&logged, traced->status == ZE_OK, traced->status == ZE_NOT_READY ? ZE_NOT_READY : 0);
}

bool begin_direct_call(struct traced *traced, const struct function *function, void **arguments) {
  void *call_data = NULL;
  begin_call(traced, function, arguments, &call_data, arguments_are_wanted());
  return call_data;
}

void finish_direct_call(struct traced *traced, ze_status status) {
  (arguments_are_wanted() ? logged_epilogue : full_epilogue)(traced->arguments, status, NULL, &(void *){traced});
}

// Most functions need only be recorded against their first argument, which these two do with the least work.
static void plain_prologue(handle **arguments, ze_status status, void *tracer_data, struct call **call_data) {
  (void)status;
  (void)tracer_data;
  const struct function *function = route_target;
  handle subject = *arguments[0];
  if (!call_enter(&current.call, function->id, subject)) return;
  *call_data = &current.call;
  act_on(&current.call, &handles, subject);
  call_start(&current.call);
}

static void plain_epilogue(void *arguments, ze_status status, void *tracer_data, struct call **call_data) {
  (void)arguments;
  (void)tracer_data;
  if (!*call_data) return;
  call_stop(&current.call);
  call_write(&current.call, status == ZE_NOT_READY ? ZE_OK : status);
}

void note_argument(struct traced *traced) {
  if (!ARGUMENT(traced, void *, FROM))
    note_local_argument(object_find(&handles, ARGUMENT(traced, handle, KERNEL)), ARGUMENT(traced, uint32_t, X),
                        ARGUMENT(traced, size_t, BYTES));
}

// zeKernelSetArgumentValue is the commonest call, so it takes the plain way unless it gives a size without a value.
static void argument_epilogue(void **arguments, ze_status status, void *tracer_data, struct call **call_data) {
  enum { KERNEL, INDEX, BYTES, VALUE };
  plain_epilogue(arguments, status, tracer_data, call_data);
  if (LIKELY(*(void **)arguments[VALUE]) || status != ZE_OK || !*call_data) return;
  const struct object *kernel = object_find(&handles, *(handle *)arguments[KERNEL]);
  AS_OWN_WORK(note_local_argument(kernel, *(uint32_t *)arguments[INDEX], *(size_t *)arguments[BYTES]));
}

struct callbacks callbacks_for(const struct function *function) {
  // A new kernel's output gives it its name in the log.
  if (arguments_are_wanted() || function->after == note_kernel)
    return (struct callbacks){logged_prologue, logged_epilogue};
  if (function->after == note_argument) return (struct callbacks){plain_prologue, argument_epilogue};
  return function->is_plain ? (struct callbacks){plain_prologue, plain_epilogue}
                            : (struct callbacks){full_prologue, full_epilogue};
}
