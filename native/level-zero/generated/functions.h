// Written by `npm run generate` from api/.
#pragma once

enum role {
  ROLE_NONE,
  ROLE_DRIVER,
  ROLE_DEVICE,
  ROLE_CONTEXT,
  ROLE_QUEUE,
  ROLE_LIST,
  ROLE_FENCE,
  ROLE_POOL,
  ROLE_EVENT,
  ROLE_MODULE,
  ROLE_KERNEL,
  ROLE_IMAGE,
  ROLE_PHYSICAL,
  ROLE_GRAPH,
  ROLE_HANDLE,
  ROLE_CREATED,
  ROLE_DESCRIPTION,
  ROLE_TARGET_IMAGE,
  ROLE_LOG,
  ROLE_SIGNAL,
  ROLE_WAIT_COUNT,
  ROLE_WAIT_LIST,
  ROLE_TIMEOUT,
  ROLE_COUNT,
  ROLE_COUNT_OUT,
  ROLE_ITEMS,
  ROLE_FLAGS_OUT,
  ROLE_NAME,
  ROLE_ADDRESS,
  ROLE_TO,
  ROLE_FROM,
  ROLE_BYTES,
  ROLE_REGION,
  ROLE_GROUPS,
  ROLE_GROUPS_VALUE,
  ROLE_SIZES_VALUE,
  ROLE_STAMPS,
  ROLE_COMMAND_ID,
  ROLE_COMMAND_IDS,
  ROLE_X,
  ROLE_Y,
  ROLE_Z,
  ROLE_LIMIT
};

enum {
  FN_zeInit = 384,
  FN_zeInitDrivers = 386,
  LEVEL_ZERO_FUNCTION_COUNT = 271
};

struct traced;
struct command;
void note_drivers(struct traced *traced);
void note_extension(struct traced *traced);
void note_devices(struct traced *traced);
void finish_wait(struct traced *traced);
void note_context(struct traced *traced);
void leave_context(struct traced *traced);
void note_queue(struct traced *traced);
void leave_list(struct traced *traced);
void forget_list(struct traced *traced);
void begin_execution(struct traced *traced);
void finish_watched_execution(struct traced *traced);
void begin_wait(struct traced *traced);
void note_regular_list(struct traced *traced);
void note_immediate_list(struct traced *traced);
void leave_watched_list(struct traced *traced);
void empty_watched_list(struct traced *traced);
void begin_append(struct traced *traced);
void finish_watched_append(struct traced *traced);
void add_timestamps(struct traced *traced);
void note_pool(struct traced *traced);
void leave_pool(struct traced *traced);
void free_state(struct traced *traced);
void note_pool_event(struct traced *traced);
void note_counter_event(struct traced *traced);
void leave_event(struct traced *traced);
void note_shared_event(struct traced *traced);
void watch_host_signal(struct traced *traced);
void begin_event_wait(struct traced *traced);
void finish_event_wait(struct traced *traced);
void begin_reset(struct traced *traced);
void reset_on_host(struct traced *traced);
void answer_from_twin(struct traced *traced);
void begin_query(struct traced *traced);
void hide_added_flags(struct traced *traced);
void note_image(struct traced *traced);
void note_destroyed_memory(struct traced *traced);
void note_shared_memory(struct traced *traced);
void note_device_memory(struct traced *traced);
void note_host_memory(struct traced *traced);
void forget_memory(struct traced *traced);
void note_freed(struct traced *traced);
void note_opened_memory(struct traced *traced);
void ask_for_log(struct traced *traced);
void note_module(struct traced *traced);
void note_dynamic_link(struct traced *traced);
void note_kernel(struct traced *traced);
void note_group_size(struct traced *traced);
void note_argument(struct traced *traced);
void finish_opaque_append(struct traced *traced);
void note_physical_memory(struct traced *traced);
void note_mapping(struct traced *traced);
void forget_mappings(struct traced *traced);
void ask_twin(struct traced *traced);
void note_image_view(struct traced *traced);
void note_clone(struct traced *traced);
void note_command_id(struct traced *traced);
void change_sizes(struct traced *traced);
void change_signal(struct traced *traced);
void change_waits(struct traced *traced);
void change_kernels(struct traced *traced);
void note_capture(struct traced *traced);
void end_capture(struct traced *traced);
void note_executable_graph(struct traced *traced);
void leave_graph(struct traced *traced);
void forget_graph(struct traced *traced);
void describe_copy(const struct traced *traced, struct command *command);
void describe_fill(const struct traced *traced, struct command *command);
void describe_image_copy(const struct traced *traced, struct command *command);
void describe_launch(const struct traced *traced, struct command *command);
