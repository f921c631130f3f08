// One worker thread for each queue and immediate list. It runs commands in the order of submission.
#include "driver.h"
#include <pthread.h>

// A submitted command, or (without a kind) the end of a list's execution.
typedef struct Job {
  Command command;
  Run run;
  Object *context;
  Signal *signal, *in_pool;
  const Device *stamped_by;
  bool must_be_unsignalled, begins_executions;
  Fence *fence;
  struct Job *next;
  struct {
    Signal *signal;
    size_t offset;
  } events[];
} Job;

struct Engine {
  Device *device;
  Job *first, *last;
  uint64_t submitted, finished, executions_start_ticks;
  bool stopping;
};

static Signal *hold(Signal *signal) {
  signal->references++;
  signal->uses++;
  return signal;
}

static void let_go(Signal *signal) {
  signal->uses--;
  signal_release(signal);
}

static void count_uses(Job *job, int change) {
  job->context->uses += change;
  for (int i = 0; i < 2; i++)
    if (job->command.needs[i].object) job->command.needs[i].object->uses += change;
}

static void copy(const Command *command) {
  const Area to = command->to, from = command->from;
  for (size_t slice = 0; slice < command->slices; slice++)
    for (size_t row = 0; row < command->rows; row++)
      memmove(to.start + slice * to.slice_pitch + row * to.row_pitch,
              from.start + slice * from.slice_pitch + row * from.row_pitch, command->row_bytes);
}

// The part of a command that takes time. The lock is not held, so the host sees it under way.
static void work(const Device *device, const Command *command, Run *run) {
  if (command->action == COPY) copy(command);
  if (command->action == FILL)
    for (size_t i = 0; i < command->row_bytes; i++) command->to.start[i] = command->pattern[i % command->pattern_bytes];
  if (command->action == RUN_KERNEL) {
    if (command->to.start) __atomic_fetch_add((uint32_t *)command->to.start, 1, __ATOMIC_RELAXED);
    run->end_ticks = run->start_ticks + command->duration_ticks;
  } else {
    run->end_ticks = ticks_at(device, host_ns()) + device_clock.command_ticks;
  }
  run->context_ticks = (run->end_ticks - run->start_ticks) * device_clock.context_percent / 100;
  sleep_until_ticks(device, run->end_ticks);
}

static void apply_effects(Job *job) {
  const Command *command = &job->command;
  if (command->action == WRITE_STAMP)
    *(uint64_t *)command->to.start = stamp(job->run.start_ticks, device_clock.device_bits);
  for (uint32_t i = command->wait_count; i < command->wait_count + command->target_count; i++) {
    Signal *target = job->events[i].signal;
    if (command->action == RESET_EVENT) signal_set_untimed(target, false);
    if (command->action == QUERY_STAMPS)
      memcpy(command->to.start + job->events[i].offset, &target->stamps, sizeof target->stamps);
    let_go(target);
  }
}

static void signal_completion(const Device *device, Job *job) {
  // The clocks run at one rate, so another device's is a shift of this one's.
  const uint64_t shift = ticks_at(job->stamped_by, device_clock.origin_ns) - ticks_at(device, device_clock.origin_ns);
  job->run.start_ticks += shift;
  job->run.end_ticks += shift;
  const Run *run = &job->run;
  const unsigned bits = device_clock.kernel_bits;
  const uint64_t context_start = run->start_ticks + 0x40000000;
  Signal *signal = job->signal;
  if (signal->done && job->must_be_unsignalled) misuse(job->command.kind, "the event is already signalled");
  signal_set_untimed(signal, true);
  if (job->command.action != SIGNAL_ONLY)
    signal->stamps = (ze_kernel_timestamp_result_t){
        .global = {stamp(run->start_ticks, bits), stamp(run->end_ticks, bits)},
        .context = {stamp(context_start, bits), stamp(context_start + run->context_ticks, bits)}};
  signal->pending_signals--;
  let_go(signal);
  if (!job->in_pool) return;
  job->in_pool->done = true;
  let_go(job->in_pool);
}

static void run_kernel(Engine *engine, Job *job) {
  Kernel *kernel = (Kernel *)job->command.needs[0].object;
  kernel->unprinted += is_printing(kernel);
  kernel->ran_on = engine;
  job->run.start_ticks = kernel_start_ticks(engine->device);
  // The start is written at the start, so an event that was not reset holds halves of two pairs for a while.
  if (job->signal) job->signal->stamps.global.kernelStart = stamp(job->run.start_ticks, device_clock.kernel_bits);
}

static void run_command(Engine *engine, Job *job) {
  const Device *device = engine->device;
  for (uint32_t i = 0; i < job->command.wait_count; i++) {
    while (!job->events[i].signal->done) await_change(UINT64_MAX);
    let_go(job->events[i].signal);
  }
  job->run.start_ticks = job->command.ends_executions ? engine->executions_start_ticks : ticks_at(device, host_ns());
  if (job->command.action == RUN_KERNEL) run_kernel(engine, job);
  unlock(NULL);
  work(device, &job->command, &job->run);
  lock();
  apply_effects(job);
  record_command(&job->command, device, &job->run);
  if (job->signal) signal_completion(device, job);
}

// The lock is kept from a list's last signal to the end of its execution: who sees the one may rely on the other.
static void *worker(void *argument) {
  Engine *engine = argument;
  LOCKED;
  while (!engine->stopping) {
    Job *job = engine->first;
    if (!job) {
      await_change(UINT64_MAX);
      continue;
    }
    if (job->begins_executions) engine->executions_start_ticks = ticks_at(engine->device, host_ns());
    if (job->command.kind) run_command(engine, job);
    if (job->fence) job->fence->done = true;
    count_uses(job, -1);
    engine->first = job->next;
    engine->finished++;
    free(job);
    announce_change();
  }
  free(engine);
  return NULL;
}

Engine *engine_start(Device *device) {
  Engine *engine = allocate(sizeof *engine);
  engine->device = device;
  pthread_t thread;
  if (pthread_create(&thread, NULL, worker, engine)) abort();
  pthread_detach(thread);
  return engine;
}

void engine_stop(Engine *engine) {
  engine->stopping = true;
  announce_change();
}

bool engine_idle(const Engine *engine) { return !engine->first; }

ze_result_t engine_wait(Engine *engine, uint64_t timeout_ns) {
  const uint64_t submitted = engine->submitted;
  AWAIT(engine->finished >= submitted, timeout_ns);
  flush_engine_output(engine);
  return OK;
}

static Job *add_job(Engine *engine, const Command *command, Object *context) {
  Job *job = allocate(sizeof *job + (command->wait_count + command->target_count) * sizeof *job->events);
  job->command = *command;
  job->context = context;
  count_uses(job, 1);
  *(engine->first ? &engine->last->next : &engine->first) = job;
  engine->last = job;
  engine->submitted++;
  announce_change();
  return job;
}

void engine_submit(Engine *engine, const Command *command, const List *list) {
  Job *job = add_job(engine, command, list->object.context);
  job->run = (Run){.list = list->object.serial, .execution = list->executions};
  for (uint32_t i = 0; i < command->wait_count + command->target_count; i++) {
    job->events[i].signal = hold(((Event *)command->events[i].event.object)->signal);
    job->events[i].offset = command->events[i].offset;
  }
  Event *event = (Event *)command->signal.object;
  if (!event) return;
  if (follows_counter(event)) {
    signal_release(event->signal);
    event->signal = signal_create(false);
    event->signal->is_from_kernel = command->action == RUN_KERNEL;
  }
  // event/event.cpp, getGpuAddress: a converted event with timestamps is written elsewhere than in its pool.
  if (event->conversion == CONVERTED && !event->timestamps) job->in_pool = hold(event->in_pool);
  // event/event.cpp, setGpuStartTimestamp: what the processor does is stamped by the clock of the event's device.
  job->stamped_by = command->is_done_by_host && list->engine ? event->device : engine->device;
  job->run.is_stamped = event->timestamps;
  job->signal = hold(event->signal);
  job->signal->pending_signals++;
  job->must_be_unsignalled = setting("ZE_TEST_STRICT_SIGNALS", 0);
}

void engine_execute(Engine *engine, uint32_t count, ze_command_list_handle_t *lists, Fence *fence) {
  if (count) add_job(engine, &(Command){0}, ((Object *)lists[0])->context)->begins_executions = true;
  for (uint32_t i = 0; i < count; i++) {
    List *list = (List *)lists[i];
    list->executions++;
    for (const Command *command = list->first; command; command = command->next) engine_submit(engine, command, list);
    add_job(engine, &(Command){.needs = {reference_to(list)}}, list->object.context);
  }
  if (fence) add_job(engine, &(Command){.needs = {reference_to(fence)}}, fence->object.context)->fence = fence;
}
