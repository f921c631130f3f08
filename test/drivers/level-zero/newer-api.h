// What the test driver and its programs need beyond API 1.4, under names that cannot clash with newer headers.
#pragma once
#include <level_zero/ze_api.h>

#define STYPE_COUNTER_POOL ((ze_structure_type_t)0x20014)
#define STYPE_MUTABLE_LIST ((ze_structure_type_t)0x20016)
#define STYPE_MUTABLE_ID ((ze_structure_type_t)0x20017)
#define STYPE_MUTABLE_COMMANDS ((ze_structure_type_t)0x20018)
#define STYPE_MUTABLE_GROUP_COUNT ((ze_structure_type_t)0x2001A)
#define STYPE_MUTABLE_GROUP_SIZE ((ze_structure_type_t)0x2001B)
#define STYPE_INIT_DRIVERS ((ze_structure_type_t)0x20021)
#define STYPE_COUNTER_EVENT ((ze_structure_type_t)0x2003A)

enum { LIST_IN_ORDER = 8, LIST_CLONEABLE = 16, QUEUE_IN_ORDER = 2, POOL_MAPPED_TIMESTAMP = 8, DRIVER_TYPE_GPU = 1 };
enum { PHYSICAL_ON_HOST = 2, DEVICE_TYPE_NPU = 5 };
enum {
  COUNTER_IMMEDIATE = 1,
  COUNTER_REGULAR = 2,
  COUNTER_HOST_VISIBLE = 4,
  COUNTER_IPC = 8,
  COUNTER_TIMESTAMP = 16,
  COUNTER_MAPPED_TIMESTAMP = 32
};

// Describes a counter-based pool, or the drivers wanted from zeInitDrivers.
typedef struct {
  ze_structure_type_t stype;
  const void *pNext;
  uint32_t flags;
} FlagsDesc;

// For zeEventCounterBasedCreate and zexCounterBasedEventCreate2 alike.
typedef struct {
  ze_structure_type_t stype;
  const void *pNext;
  uint32_t flags, signal_scope, wait_scope;
} CounterEventDesc;

typedef struct {
  uint32_t x, y, z;
} GroupSize;

typedef struct {
  ze_structure_type_t stype;
  const void *pNext;
  uint64_t command;
  const ze_group_count_t *groups;
} MutableGroupCount;

typedef struct {
  ze_structure_type_t stype;
  const void *pNext;
  uint64_t command;
  GroupSize size;
} MutableGroupSize;

typedef ze_result_t InitDrivers(uint32_t *, ze_driver_handle_t *, FlagsDesc *);
typedef ze_result_t ListHostSynchronize(ze_command_list_handle_t, uint64_t);
typedef ze_result_t CounterEventCreate(ze_context_handle_t, ze_device_handle_t, const CounterEventDesc *,
                                       ze_event_handle_t *);
typedef ze_result_t AppendCommandLists(ze_command_list_handle_t, uint32_t, ze_command_list_handle_t *,
                                       ze_event_handle_t, uint32_t, ze_event_handle_t *);
typedef ze_result_t LaunchWithArguments(ze_command_list_handle_t, ze_kernel_handle_t, ze_group_count_t, GroupSize,
                                        void **, const void *, ze_event_handle_t, uint32_t, ze_event_handle_t *);

// zexTestAppendMystery: an extension of the test driver alone, which no profiler knows.
typedef ze_result_t AppendMystery(ze_command_list_handle_t, ze_event_handle_t, uint32_t, ze_event_handle_t *);

// The start of a stamp pair that means nothing; its end is twice this.
#define POISON_TICKS 0x5EADBEEFu
