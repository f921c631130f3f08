// Programs that meet the habits of Intel's driver. Each prints the same traced as bare.
#include "ze-steps.h"

static void print_polls(ze_event_handle_t event) {
  printf("%x %x\n", zeEventQueryStatus(event), zeEventHostSynchronize(event, 0));
}

// One in-order list is held back, with every kind of event pending, while the program polls and waits for another.
static void held_back(void) {
  ze_event_handle_t early = new_event(PLAIN_POOL);
  ze_command_list_handle_t held = new_immediate_list(QUEUE_IN_ORDER), other = new_immediate_list(QUEUE_IN_ORDER);
  ze_event_handle_t events[] = {early, new_event(PLAIN_POOL), event_in(new_pool(PLAIN_POOL, COUNTER_POOL), 0)};
  ze_kernel_handle_t kernel = new_kernel("held", 10);
  ze_event_handle_t gate = add_gate(held);
  for (int i = 0; i < 300; i++) launch(held, kernel, i < 3 ? events[i] : NULL);
  for (int i = 0; i < 3; i++) {
    print_polls(events[i]);
    launch(other, new_kernel("free", 20), NULL);
    finish(other);
  }
  ZE(zeEventHostSignal(gate));
  finish(held);
}

// The three questions that can spin, of an event that has timestamps by the program's own wish.
static void questions(void) {
  ze_command_list_handle_t list = new_immediate_list(QUEUE_IN_ORDER);
  ze_event_handle_t gate = add_gate(list), event = new_event(TIMESTAMP_POOL);
  launch(list, new_kernel("asked", 10), event);
  print_polls(event);
  printf("%x\n", zeEventQueryKernelTimestamp(event, &(ze_kernel_timestamp_result_t){0}));
  ZE(zeEventHostSignal(gate));
  wait_for(event);
}

// The driver's query of a pending counter-based event lasts until the stamps are there.
static void query_at_once(void) {
  ze_event_handle_t event = event_in(new_pool(TIMESTAMP_POOL, COUNTER_POOL), 0);
  launch(new_immediate_list(QUEUE_IN_ORDER), new_kernel("awaited", 192000), event);
  print_length(event);
}

// A regular list waits for an event that an in-order immediate list has been given to signal.
static void regular_waiter(void) {
  ze_command_list_handle_t producer = new_immediate_list(QUEUE_IN_ORDER), consumer = new_list(0);
  ze_event_handle_t gate = add_gate(producer), event = new_event((uint32_t)number("POOL", PLAIN_POOL));
  ze_command_queue_handle_t queue = new_queue();
  if (getenv("BY_EXTENSION"))
    ZE(((AppendMystery *)extension("zexTestAppendMystery"))(producer, event, NO_WAITS));
  else
    launch(producer, new_kernel("producer", 100), event);
  launch_after(consumer, new_kernel("consumer", 200), NULL, event);
  ZE(zeCommandListClose(consumer));
  execute(queue, consumer);
  ZE(zeEventHostSignal(gate));
  printf("%x\n", zeCommandQueueSynchronize(queue, number("TIMEOUT", 20000000000)));
  finish(producer);
}

// An event is signalled again and again with no reset, which works only where the driver converts it.
static void never_reset(void) {
  ze_command_list_handle_t list = new_immediate_list(QUEUE_IN_ORDER), follower = new_immediate_list(QUEUE_IN_ORDER);
  ze_event_handle_t event = new_event(PLAIN_POOL), followed = new_event(PLAIN_POOL);
  launch(list, new_kernel("first", 10), event);
  wait_for(event);
  for (int round = 0; round < 3; round++) {
    ze_event_handle_t gate = add_gate(list);
    launch(list, new_kernel("again", 20 + round), event);
    launch_after(follower, new_kernel("follower", 30), followed, event);
    print_polls(event);
    printf("%x\n", zeEventHostSynchronize(followed, number("TIMEOUT", 20000000)));
    ZE(zeEventHostSignal(gate));
    wait_for(event);
    wait_for(followed);
    ZE(zeEventHostReset(followed));
    finish(list);
  }
  ZE(zeEventHostReset(event));
  print_polls(event);
  ZE(zeEventDestroy(event));
}

// COUNT times a launch, and a reset of its event by the same list or, with TWO_LISTS, by another. Batches are held
// back, so that no stamps can be read before their reset is appended. With FRESH each batch has new events.
static void resets(void) {
  enum { BATCH = 8 };
  uint32_t flags = (uint32_t)number("FLAGS", 0);
  ze_command_list_handle_t list = new_immediate_list(flags);
  ze_command_list_handle_t resetter = getenv("TWO_LISTS") ? new_immediate_list(flags) : list;
  ze_event_pool_handle_t pool = new_pool((uint32_t)number("POOL", PLAIN_POOL), NULL);
  ze_event_handle_t gate = new_event(PLAIN_POOL), done = new_event(PLAIN_POOL), events[BATCH] = {0};
  ze_kernel_handle_t kernel = new_kernel("reset", 3);
  for (uint64_t count = 0; count < number("COUNT", 400); count += BATCH) {
    ZE(zeCommandListAppendWaitOnEvents(list, 1, &gate));
    for (uint32_t i = 0; i < BATCH; i++) {
      if (count && getenv("FRESH")) ZE(zeEventDestroy(events[i]));
      if (!count || getenv("FRESH")) events[i] = event_in(pool, i);
      launch(list, kernel, events[i]);
      ZE(zeCommandListAppendWaitOnEvents(resetter, 1, &events[i]));
      ZE(zeCommandListAppendEventReset(resetter, events[i]));
    }
    ZE(zeCommandListAppendBarrier(resetter, done, NO_WAITS));
    ZE(zeEventHostSignal(gate));
    wait_for(done);
    ZE(zeEventHostReset(done));
    ZE(zeEventHostReset(gate));
  }
  if (!(number("POOL", PLAIN_POOL) & ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP)) return;
  launch(list, kernel, events[0]);
  wait_for(events[0]);
  print_length(events[0]);
}

// Uploads from malloc memory, which the host performs, on each device: without an event, and with one of no device.
static void host_copies(void) {
  static char source[4096];
  ze_device_handle_t devices[2];
  ZE(zeDeviceGet(driver, &(uint32_t){2}, devices));
  for (int i = 0; i < 2; i++) {
    device = devices[i];
    ze_command_list_handle_t list = new_immediate_list(0);
    void *to = new_memory(ZE_MEMORY_TYPE_DEVICE, sizeof source);
    ZE(zeCommandListAppendMemoryCopy(list, to, source, sizeof source, NULL, NO_WAITS));
    ZE(zeCommandListAppendMemoryCopy(list, to, source, sizeof source, new_event(PLAIN_POOL), NO_WAITS));
    launch(list, new_kernel("after", 100), NULL);
    finish(list);
  }
}

static void printing(void) {
  ze_command_list_handle_t list = new_immediate_list(QUEUE_IN_ORDER), regular = new_list(LIST_IN_ORDER);
  ze_event_handle_t counter = event_in(new_pool(PLAIN_POOL, COUNTER_POOL), 0), plain = new_event(PLAIN_POOL);
  ze_kernel_handle_t quiet = new_kernel("quiet", 10);
  launch(list, new_kernel("printing at the end", 10), NULL);
  finish(list);
  for (int i = 0; i < 3; i++) {
    launch(list, quiet, counter);
    wait_for(counter);
  }
  puts("after other waits");
  launch(list, new_kernel("printing by counter", 10), counter);
  while (zeEventQueryStatus(counter) != ZE_RESULT_SUCCESS) continue;
  puts("after the polls");
  wait_for(counter);
  puts("after the counter");
  launch(list, new_kernel("printing earlier", 10), counter);
  for (int i = 0; i < 5; i++) launch(list, quiet, counter);
  wait_for(counter);
  puts("after the later launches");
  launch(list, new_kernel("printing by event", 10), plain);
  wait_for(plain);
  puts("after the event");
  launch(regular, new_kernel("printing in a list", 10), counter);
  ZE(zeCommandListClose(regular));
  execute(new_queue(), regular);
  wait_for(counter);
  puts("after the list");
}

// A device without kernel timestamps.
static void untimed(void) {
  ze_command_list_handle_t list = new_list(0);
  ze_event_handle_t event = new_event(PLAIN_POOL);
  launch(list, new_kernel("inference", 10), NULL);
  launch(list, new_kernel("inference", 10), event);
  ZE(zeCommandListAppendEventReset(list, event));
  close_and_run(list);
}

int main(int argc, char **argv) {
  const Scenario scenarios[] = {{"held-back", held_back},
                                {"questions", questions},
                                {"query-at-once", query_at_once},
                                {"regular-waiter", regular_waiter},
                                {"never-reset", never_reset},
                                {"resets", resets},
                                {"host-copies", host_copies},
                                {"printing", printing},
                                {"untimed", untimed},
                                {0}};
  return run_scenario(scenarios, argc, argv);
}
