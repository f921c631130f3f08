// Written by `npm run generate` from api/.
#pragma once
#include <stdint.h>

#define FORMAT_VERSION 3u
#define PAGE_BYTES 4096u
#define SLOTS_OFFSET 4096u
#define SLOT_COUNT 448u
#define CALL_TOTALS_OFFSET 32768u
#define CALL_TOTALS_COUNT 1024u
#define COMMAND_TOTALS_OFFSET 98304u
#define COMMAND_TOTALS_COUNT 1024u
#define CHUNKS_OFFSET 262144u
#define MAX_CHUNK_BYTES 2097152u
#define CHUNK_MAGIC 1263421507u
#define CHECK_MULTIPLIER 2654435761u
#define TYPE_BITS 5u
#define CHECK_SHIFT 20u
#define EXTENDED_TYPE 31u
#define DIRECTION_BITS 4u
#define FUNCTION_BITS 10u
#define FIRST_LEVEL_ZERO_FUNCTION 384u
#define TIMED_CLOCK_READS 32u
#define MAX_DEVICES 1024u
#define CREATION_QUEUE 4294967295u
#define FRAME_OFFSET_BITS 48u
#define PYTHON_MODULE 65535u
#define PYTHON_LINE_BITS 24u

enum record_type {
  RECORD_TYPE_NONE = 0,
  RECORD_TYPE_CALL = 1,
  RECORD_TYPE_LONG_CALL = 2,
  RECORD_TYPE_CHUNK = 3,
  RECORD_TYPE_THREAD = 4,
  RECORD_TYPE_NAME = 5,
  RECORD_TYPE_DEVICE = 6,
  RECORD_TYPE_NOTICE = 7,
  RECORD_TYPE_COMMAND = 8,
  RECORD_TYPE_STAMPS = 9,
  RECORD_TYPE_OUTCOME = 10,
  RECORD_TYPE_TIMER_SAMPLE = 11,
  RECORD_TYPE_USER_EVENT = 12,
  RECORD_TYPE_POLLING = 13,
  RECORD_TYPE_COMMAND_BUFFER = 14,
  RECORD_TYPE_RECORDED_COMMAND = 15,
  RECORD_TYPE_LEVEL_ZERO_STAMPS = 16,
  RECORD_TYPE_BUILD = 17,
  RECORD_TYPE_MODULE = 18,
  RECORD_TYPE_STACK = 19,
  RECORD_TYPE_COMMAND_STACK = 20,
  RECORD_TYPE_ARGUMENTS = 21,
  RECORD_TYPE_RANGE = 22,
  RECORD_TYPE_PAUSE = 23,
  RECORD_TYPE_ALLOCATION = 24,
  RECORD_TYPE_DEALLOCATION = 25,
  RECORD_TYPE_LEAK = 26,
  RECORD_TYPE_COMPILATION = 27,
  RECORD_TYPE_KERNEL = 28,
  RECORD_TYPE_UPLOAD = 29,
  RECORD_TYPE_BRIEF_CALL = 30,
  RECORD_TYPE_DEVICE_TRAITS = 31,
  RECORD_TYPE_PROGRAM = 32,
  RECORD_TYPE_KERNEL_NAME = 33,
  RECORD_TYPE_LOCAL_ARGUMENT = 34,
  RECORD_TYPE_PARAMETER_LIST = 35,
  RECORD_TYPE_OWN_TIME = 36,
  RECORD_TYPE_PYTHON_CODE = 37,
  RECORD_TYPE_CALLBACK = 38,
  RECORD_TYPE_CALLBACK_END = 39,
  RECORD_TYPE_BLOCKED = 40,
  RECORD_TYPE_EVENT_COST = 41,
};

enum backend_code {
  BACKEND_CODE_HOST = 0,
  BACKEND_CODE_CPU = 1,
  BACKEND_CODE_GPU = 2,
  BACKEND_CODE_ACCELERATOR = 3,
  BACKEND_CODE_CUSTOM = 4,
};

enum api_code {
  API_CODE_OPENCL = 0,
  API_CODE_LEVEL_ZERO = 1,
};

enum direction_code {
  DIRECTION_CODE_NONE = 0,
  DIRECTION_CODE_HOST_TO_DEVICE = 1,
  DIRECTION_CODE_DEVICE_TO_HOST = 2,
  DIRECTION_CODE_DEVICE_TO_DEVICE = 3,
  DIRECTION_CODE_HOST_TO_HOST = 4,
  DIRECTION_CODE_FILL = 5,
  DIRECTION_CODE_UNKNOWN = 6,
};

enum stamp {
  STAMP_QUEUED = 0,
  STAMP_SUBMIT = 1,
  STAMP_START = 2,
  STAMP_END = 3,
  STAMP_COMPLETE = 4,
};

enum stage_code {
  STAGE_CODE_QUEUED = 0,
  STAGE_CODE_SUBMITTED = 1,
  STAGE_CODE_RUNNING = 2,
  STAGE_CODE_CHILDREN = 3,
  STAGE_CODE_UNTIL_START = 4,
};

enum end_code {
  END_CODE_UNSEEN = 0,
  END_CODE_EXIT = 1,
  END_CODE_EXEC = 2,
};

enum stop_code {
  STOP_CODE_NONE = 0,
  STOP_CODE_SUMMARY = 1,
  STOP_CODE_MAX_SIZE = 2,
  STOP_CODE_DISK_FULL = 3,
  STOP_CODE_FILE_ERROR = 4,
};

enum range_action {
  RANGE_ACTION_PUSH = 0,
  RANGE_ACTION_POP = 1,
  RANGE_ACTION_MARK = 2,
};

enum callback_code {
  CALLBACK_CODE_EVENT = 0,
  CALLBACK_CODE_BUILD = 1,
  CALLBACK_CODE_DESTRUCTOR = 2,
};

enum upload_code {
  UPLOAD_CODE_UNKNOWN = 0,
  UPLOAD_CODE_CHANGED = 1,
  UPLOAD_CODE_REPEATED = 2,
  UPLOAD_CODE_REPEATED_AFTER_KERNEL = 3,
};

enum device_memory_code {
  DEVICE_MEMORY_CODE_UNKNOWN = 0,
  DEVICE_MEMORY_CODE_SHARED = 1,
  DEVICE_MEMORY_CODE_DISCRETE = 2,
};

enum notice_code {
  NOTICE_CODE_UNTRACED_EXTENSION = 0,
  NOTICE_CODE_UNKNOWN_REVISION = 1,
  NOTICE_CODE_NO_TRACING_LAYER = 2,
  NOTICE_CODE_INCLUDE_PATTERN = 3,
  NOTICE_CODE_EXCLUDE_PATTERN = 4,
  NOTICE_CODE_MATCHED_PATTERN = 5,
  NOTICE_CODE_UNKNOWN_PYTHON = 6,
};

enum loss_code {
  LOSS_CODE_NONE = 0,
  LOSS_CODE_NO_EVENT = 1,
  LOSS_CODE_UNPROFILED_QUEUE = 2,
  LOSS_CODE_BACKLOG = 3,
  LOSS_CODE_ABANDONED = 4,
  LOSS_CODE_BAD_STAMPS = 5,
  LOSS_CODE_REPLAY_IN_TOTALS = 6,
  LOSS_CODE_TOTALS_FULL = 7,
  LOSS_CODE_QUEUE_TOTALS_FULL = 8,
  LOSS_CODE_NAMES_FULL = 9,
  LOSS_CODE_UNTRACKED_OBJECT = 10,
  LOSS_CODE_LONG_WAIT_LIST = 11,
  LOSS_CODE_SHARED_EVENT = 12,
  LOSS_CODE_REUSED_EVENT = 13,
  LOSS_CODE_OVERLAPPING_EXECUTION = 14,
  LOSS_CODE_CHANGEABLE_LIST = 15,
  LOSS_CODE_UNKNOWN_LIST = 16,
  LOSS_CODE_NO_STAMPS = 17,
  LOSS_CODE_NO_OWN_EVENT = 18,
  LOSS_CODE_WRAP_IN_TOTALS = 19,
  LOSS_CODE_FILTERED = 20,
  LOSS_CODE_UNSAMPLED = 21,
  LOSS_CODE_UNSAVED_PROGRAM = 22,
};

enum call_flag {
  CALL_FLAG_BLOCKING = 8192,
  CALL_FLAG_NESTED = 16384,
};

enum capture_flag {
  CAPTURE_FLAG_SUMMARY = 1,
  CAPTURE_FLAG_API_ONLY = 2,
  CAPTURE_FLAG_UNROLL = 4,
  CAPTURE_FLAG_CYCLE_COUNTER = 8,
  CAPTURE_FLAG_STACKS = 16,
  CAPTURE_FLAG_ARGS = 32,
  CAPTURE_FLAG_SAVE_PROGRAMS = 64,
  CAPTURE_FLAG_HASH_TRANSFERS = 128,
  CAPTURE_FLAG_KERNEL_FILTER = 256,
  CAPTURE_FLAG_SAMPLE = 512,
  CAPTURE_FLAG_WINDOWS = 1024,
  CAPTURE_FLAG_BLOCKED_TIME = 2048,
};

enum memory_flag {
  MEMORY_FLAG_HOST = 1,
  MEMORY_FLAG_SHARED = 2,
  MEMORY_FLAG_ADDRESS = 4,
  MEMORY_FLAG_ANY_DEVICE = 8,
  MEMORY_FLAG_PINNED = 16,
};

enum compilation_flag {
  COMPILATION_FLAG_ASYNCHRONOUS = 1,
  COMPILATION_FLAG_OPTIONS_CUT = 2,
  COMPILATION_FLAG_LOG_CUT = 4,
  COMPILATION_FLAG_HAS_CALLBACK = 8,
  COMPILATION_FLAG_FROM_CALLBACK = 16,
  COMPILATION_FLAG_HAS_PROGRAM = 32,
};

enum command_flag {
  COMMAND_FLAG_HAS_BYTES = 1,
  COMMAND_FLAG_WIDE_SIZES = 2,
  COMMAND_FLAG_OUT_OF_ORDER = 4,
  COMMAND_FLAG_HIDDEN = 8,
  COMMAND_FLAG_REPLAY = 16,
  COMMAND_FLAG_AFTER_MARKER = 32,
  COMMAND_FLAG_UNROLLED = 64,
  COMMAND_FLAG_HAS_SYNC_POINT = 128,
  COMMAND_FLAG_DRAWN = 256,
  COMMAND_FLAG_HAS_BUFFERS = 512,
  COMMAND_FLAG_PINNED = 1024,
  COMMAND_FLAG_PAGEABLE = 2048,
  COMMAND_FLAG_ADDS_STAMPS = 4096,
  COMMAND_FLAG_ADDS_PROFILING = 8192,
};

struct clock_sample {
  uint64_t ticks;
  uint64_t ns;
  uint32_t check;
  uint32_t unused;
};
_Static_assert(sizeof(struct clock_sample) == 24, "stored size");

struct load {
  uint64_t watched_ns;
  uint64_t processor_ns;
  uint64_t waiting_ns;
  uint64_t others_ns;
  uint64_t throttled_ns;
  uint64_t processors;
};
_Static_assert(sizeof(struct load) == 48, "stored size");

struct header {
  char magic[8];
  uint32_t version;
  uint32_t identity_check;
  uint32_t pid;
  int32_t rank;
  uint32_t options;
  uint16_t sample_one_in;
  uint16_t clock_reads_ticks;
  uint64_t birth;
  uint64_t start_wall_ns;
  uint64_t start_monotonic_ns;
  char host[64];
  char program[256];
  struct clock_sample samples[3];
  uint32_t end;
  int32_t exit_code;
  uint64_t end_ticks;
  uint32_t stop;
  uint32_t threads;
  uint64_t stop_ticks;
  uint64_t file_bytes;
  uint64_t shared_records;
  uint64_t totals_entries;
  uint64_t losses[128];
  uint64_t job_ranks;
  uint64_t processor_ns_at_origin;
  uint64_t processor_ns;
  struct load load;
};
_Static_assert(sizeof(struct header) == 1600, "stored size");

struct thread_slot {
  uint32_t tid;
  uint32_t taken;
  uint64_t open_call;
  uint64_t records;
  uint64_t short_until;
  uint64_t own_ticks;
  uint64_t unused[3];
};
_Static_assert(sizeof(struct thread_slot) == 64, "stored size");

struct call_totals {
  uint64_t key;
  uint64_t calls;
  uint64_t errors;
  uint64_t ticks;
  uint64_t inverted_min;
  uint64_t max;
  uint64_t check;
  uint64_t unused;
};
_Static_assert(sizeof(struct call_totals) == 64, "stored size");

struct command_totals {
  uint64_t key;
  uint64_t count;
  uint64_t bytes;
  uint64_t timed_bytes;
  uint64_t failed;
  uint64_t untimed;
  uint64_t derived;
  uint64_t inverted_min;
  uint64_t max;
  uint64_t stage_counts[5];
  uint64_t stage_totals[5];
  uint64_t check;
};
_Static_assert(sizeof(struct command_totals) == 160, "stored size");

struct control {
  uint64_t origin_ns;
  uint64_t switches[8191];
  uint64_t starts_paused;
  uint64_t delay_ns;
  uint64_t duration_ns;
};
_Static_assert(sizeof(struct control) == 65560, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) call_record {
  uint32_t head;
  uint32_t object;
  uint32_t start_low;
  uint32_t ticks;
};
_Static_assert(sizeof(struct call_record) == 16, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) brief_call_record {
  uint32_t head;
  uint16_t since_start;
  uint16_t ticks;
};
_Static_assert(sizeof(struct brief_call_record) == 8, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) long_call_record {
  uint32_t head;
  uint32_t detail;
  uint32_t object;
  int32_t result;
  uint64_t start;
  uint64_t ticks;
  uint32_t tail[];
};
_Static_assert(sizeof(struct long_call_record) == 32, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) chunk_record {
  uint32_t head;
  uint32_t magic;
  uint32_t bytes;
  uint32_t tid;
  uint64_t ticks;
};
_Static_assert(sizeof(struct chunk_record) == 24, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) thread_record {
  uint32_t head;
  uint32_t tid;
};
_Static_assert(sizeof(struct thread_record) == 8, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) name_record {
  uint32_t head;
  uint32_t id;
  uint32_t bytes;
  uint32_t tail[];
};
_Static_assert(sizeof(struct name_record) == 12, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) device_record {
  uint32_t head;
  uint32_t id;
  uint32_t api;
  uint32_t backend;
  uint32_t name;
  uint32_t platform_name;
  uint32_t platform_index;
  uint32_t index;
  uint32_t parent;
  uint64_t hz;
  uint32_t kernel_bits;
  uint32_t clock_bits;
};
_Static_assert(sizeof(struct device_record) == 52, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) notice_record {
  uint32_t head;
  uint32_t code;
  uint32_t name;
};
_Static_assert(sizeof(struct notice_record) == 12, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) command_record {
  uint32_t head;
  uint32_t id;
  uint32_t queue;
  uint32_t name;
  uint16_t function;
  uint16_t device;
  uint16_t flags;
  uint8_t untimed;
  uint8_t form;
  uint32_t tail[];
};
_Static_assert(sizeof(struct command_record) == 24, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) stamps_record {
  uint32_t head;
  uint32_t id;
  uint64_t seen;
  uint64_t queued;
  uint32_t steps[4];
};
_Static_assert(sizeof(struct stamps_record) == 40, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) outcome_record {
  uint32_t head;
  uint32_t id;
  uint64_t seen;
  int32_t status;
  uint16_t refused;
  uint16_t untimed;
  uint64_t stamps[5];
};
_Static_assert(sizeof(struct outcome_record) == 64, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) timer_sample_record {
  uint32_t head;
  uint32_t device;
  uint64_t device_time;
  uint64_t before;
  uint64_t after;
};
_Static_assert(sizeof(struct timer_sample_record) == 32, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) user_event_record {
  uint32_t head;
  uint32_t id;
  int32_t status;
  uint64_t ticks;
};
_Static_assert(sizeof(struct user_event_record) == 20, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) polling_record {
  uint32_t head;
  uint32_t detail;
  uint32_t object;
  uint64_t start;
  uint64_t end;
  uint64_t calls;
};
_Static_assert(sizeof(struct polling_record) == 36, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) command_buffer_record {
  uint32_t head;
  uint32_t number;
  uint32_t revision;
};
_Static_assert(sizeof(struct command_buffer_record) == 12, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) level_zero_stamps_record {
  uint32_t head;
  uint32_t id;
  uint64_t seen;
  uint64_t awaited;
  uint64_t appended;
  uint64_t global[2];
  uint64_t context[2];
};
_Static_assert(sizeof(struct level_zero_stamps_record) == 64, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) recorded_command_record {
  uint32_t head;
  uint32_t id;
  uint32_t queue;
  uint32_t name;
  uint16_t function;
  uint16_t device;
  uint16_t flags;
  uint8_t untimed;
  uint8_t form;
  uint32_t tail[];
};
_Static_assert(sizeof(struct recorded_command_record) == 24, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) module_record {
  uint32_t head;
  uint32_t id;
  uint64_t load_address;
  uint64_t file_bytes;
  uint64_t modified_ns;
  uint32_t build_id_bytes;
  uint8_t build_id[32];
  uint32_t tail[];
};
_Static_assert(sizeof(struct module_record) == 68, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) stack_record {
  uint32_t head;
  uint32_t id;
  uint16_t depth;
  uint16_t is_whole;
  uint32_t tail[];
};
_Static_assert(sizeof(struct stack_record) == 12, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) command_stack_record {
  uint32_t head;
  uint32_t id;
  uint32_t stack;
};
_Static_assert(sizeof(struct command_stack_record) == 12, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) build_record {
  uint32_t head;
  uint64_t fingerprint;
};
_Static_assert(sizeof(struct build_record) == 12, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) arguments_record {
  uint32_t head;
  uint32_t function;
  uint32_t tail[];
};
_Static_assert(sizeof(struct arguments_record) == 8, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) range_record {
  uint32_t head;
  uint32_t action;
  uint32_t name;
  uint64_t ticks;
};
_Static_assert(sizeof(struct range_record) == 20, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) pause_record {
  uint32_t head;
  uint32_t is_paused;
  uint64_t ticks;
};
_Static_assert(sizeof(struct pause_record) == 16, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) allocation_record {
  uint32_t head;
  uint32_t id;
  uint16_t function;
  uint16_t device;
  uint32_t flags;
  uint32_t stack;
  uint64_t bytes;
  uint64_t ticks;
};
_Static_assert(sizeof(struct allocation_record) == 36, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) deallocation_record {
  uint32_t head;
  uint32_t id;
  uint64_t ticks;
};
_Static_assert(sizeof(struct deallocation_record) == 16, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) leak_record {
  uint32_t head;
  uint32_t function;
  uint32_t stack;
  uint64_t count;
  uint64_t bytes;
};
_Static_assert(sizeof(struct leak_record) == 28, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) compilation_record {
  uint32_t head;
  uint32_t program;
  uint16_t function;
  uint16_t flags;
  int32_t result;
  uint32_t stack;
  uint64_t start;
  uint64_t end;
  uint64_t source_hash;
  uint32_t options_bytes;
  uint32_t log_bytes;
  uint32_t files_bytes;
  uint32_t tail[];
};
_Static_assert(sizeof(struct compilation_record) == 56, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) kernel_record {
  uint32_t head;
  uint32_t name;
  uint32_t device;
  uint64_t source_hash;
  uint32_t local_bytes;
  uint32_t private_bytes;
  uint32_t spill_bytes;
  uint32_t largest_group;
  uint32_t group_multiple;
  uint32_t required_group[3];
};
_Static_assert(sizeof(struct kernel_record) == 52, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) upload_record {
  uint32_t head;
  uint32_t verdict;
  uint32_t position;
  uint64_t start;
};
_Static_assert(sizeof(struct upload_record) == 20, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) device_traits_record {
  uint32_t head;
  uint32_t type;
  uint32_t device;
  uint32_t compute_units;
  uint32_t memory;
};
_Static_assert(sizeof(struct device_traits_record) == 20, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) program_record {
  uint32_t head;
  uint32_t type;
  uint64_t id;
  uint64_t source_hash;
  uint32_t options;
  uint32_t defines;
  uint32_t constants;
  uint32_t tail[];
};
_Static_assert(sizeof(struct program_record) == 36, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) kernel_name_record {
  uint32_t head;
  uint32_t type;
  uint32_t name;
  uint64_t program;
};
_Static_assert(sizeof(struct kernel_name_record) == 20, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) local_argument_record {
  uint32_t head;
  uint32_t type;
  uint32_t name;
  uint32_t index;
  uint32_t bytes;
};
_Static_assert(sizeof(struct local_argument_record) == 20, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) parameter_list_record {
  uint32_t head;
  uint32_t type;
  uint32_t name;
  uint32_t count;
  uint32_t text;
};
_Static_assert(sizeof(struct parameter_list_record) == 20, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) own_time_record {
  uint32_t head;
  uint32_t type;
  uint64_t start;
  uint64_t end;
};
_Static_assert(sizeof(struct own_time_record) == 24, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) python_code_record {
  uint32_t head;
  uint32_t type;
  uint32_t id;
  uint16_t name_bytes;
  uint16_t file_bytes;
  uint16_t name_width;
  uint16_t file_width;
  uint32_t tail[];
};
_Static_assert(sizeof(struct python_code_record) == 20, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) callback_record {
  uint32_t head;
  uint32_t type;
  uint32_t kind;
  uint32_t object;
  uint32_t set_by;
  uint64_t set_at;
  uint64_t ticks;
};
_Static_assert(sizeof(struct callback_record) == 36, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) callback_end_record {
  uint32_t head;
  uint32_t type;
  uint64_t ticks;
};
_Static_assert(sizeof(struct callback_end_record) == 16, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) blocked_record {
  uint32_t head;
  uint32_t type;
  uint64_t start;
  uint64_t end;
  uint64_t ns;
};
_Static_assert(sizeof(struct blocked_record) == 32, "stored size");

struct __attribute__((packed, aligned(4), may_alias)) event_cost_record {
  uint32_t head;
  uint32_t type;
  uint32_t device;
  uint64_t event_ticks;
  uint64_t profiling_ticks;
};
_Static_assert(sizeof(struct event_cost_record) == 28, "stored size");
