// Modules, kernels and launches.
#include "driver.h"
#include <stdio.h>

static Kernel *printing_kernels;

bool is_printing(const Kernel *kernel) { return strstr(kernel->name, "printing"); }

void flush_kernel_output(Kernel *kernel) {
  for (; kernel->unprinted; kernel->unprinted--) puts(kernel->name);
}

// cmdqueue/cmdqueue.cpp, printKernelsPrintfOutput: after a wait for a queue, a fence or an immediate list.
void flush_engine_output(const Engine *engine) {
  for (Kernel *kernel = printing_kernels; kernel; kernel = kernel->next_printing)
    if (kernel->ran_on == engine) flush_kernel_output(kernel);
}

// A log's handle is its text.
static ze_result_t module_create(ze_context_handle_t handle, ze_device_handle_t device, const ze_module_desc_t *desc,
                                 ze_module_handle_t *out, ze_module_build_log_handle_t *log) {
  LOCKED;
  LIVE(Object, context, handle, CONTEXT);
  bool fails = desc->inputSize >= strlen("error") && memcmp(desc->pInputModule, "error", strlen("error")) == 0;
  if (log) *log = (ze_module_build_log_handle_t)strndup((const char *)desc->pInputModule, fails ? desc->inputSize : 0);
  if (fails) return ZE_RESULT_ERROR_MODULE_BUILD_FAILURE;
  *out = object_create(MODULE, sizeof(Object), context);
  return OK;
}

static ze_result_t module_destroy(ze_module_handle_t handle) {
  LOCKED;
  LIVE(Object, module, handle, MODULE);
  object_destroy(module);
  return OK;
}

static ze_result_t module_properties(ze_module_handle_t module, ze_module_properties_t *out) {
  out->flags = 0;
  return OK;
}

static ze_result_t module_kernel_names(ze_module_handle_t module, uint32_t *count, const char **names) {
  *count = 0;
  return OK;
}

// Sizes include the terminator, and a size of zero asks for the size.
static ze_result_t give_text(const char *text, size_t *size, char *out) {
  size_t needed = strlen(text) + 1;
  bool sizing = !*size || !out;
  if (sizing || *size > needed) *size = needed;
  if (sizing) return OK;
  memcpy(out, text, *size);
  out[*size - 1] = 0;
  return OK;
}

static ze_result_t log_text(ze_module_build_log_handle_t log, size_t *size, char *out) {
  return give_text((const char *)log, size, out);
}

static ze_result_t log_destroy(ze_module_build_log_handle_t log) {
  free(log);
  return OK;
}

static ze_result_t module_binary(ze_module_handle_t module, size_t *size, uint8_t *out) {
  return give_text("native", size, (char *)out);
}

static ze_result_t kernel_create(ze_module_handle_t handle, const ze_kernel_desc_t *desc, ze_kernel_handle_t *out) {
  LOCKED;
  LIVE(Object, module, handle, MODULE);
  Kernel *kernel = object_create(KERNEL, sizeof *kernel, module->context);
  kernel->name = strdup(desc->pKernelName);
  if (is_printing(kernel)) {
    kernel->next_printing = printing_kernels;
    printing_kernels = kernel;
  }
  *out = (ze_kernel_handle_t)kernel;
  return OK;
}

static ze_result_t kernel_destroy(ze_kernel_handle_t handle) {
  LOCKED;
  LIVE(Kernel, kernel, handle, KERNEL);
  REQUIRE(!kernel->object.uses, "the kernel is in use");
  flush_kernel_output(kernel);
  Kernel **link = &printing_kernels;
  while (*link && *link != kernel) link = &(*link)->next_printing;
  if (*link) *link = kernel->next_printing;
  free(kernel->name);
  object_destroy(&kernel->object);
  return OK;
}

static ze_result_t kernel_name(ze_kernel_handle_t handle, size_t *size, char *out) {
  LOCKED;
  LIVE(Kernel, kernel, handle, KERNEL);
  return give_text(kernel->name, size, out);
}

static ze_result_t kernel_properties(ze_kernel_handle_t handle, ze_kernel_properties_t *out) {
  LOCKED;
  LIVE(Kernel, kernel, handle, KERNEL);
  *out = (ze_kernel_properties_t){out->stype, out->pNext, .numKernelArgs = 2, .maxSubgroupSize = 16,
                                  .maxNumSubgroups = 16};
  if (strstr(kernel->name, "spilling")) {
    out->localMemSize = 512;
    out->privateMemSize = 64;
    out->spillMemSize = 96;
  }
  return OK;
}

static ze_result_t set_group_size(ze_kernel_handle_t handle, uint32_t x, uint32_t y, uint32_t z) {
  LOCKED;
  LIVE(Kernel, kernel, handle, KERNEL);
  uint64_t total = (uint64_t)x * y * z;
  return total && total <= 256 ? OK : ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION;
}

static ze_result_t suggest_group_size(ze_kernel_handle_t kernel, uint32_t global_x, uint32_t global_y,
                                      uint32_t global_z, uint32_t *x, uint32_t *y, uint32_t *z) {
  *x = global_x % 16 ? 1 : 16;
  *y = *z = 1;
  return OK;
}

static ze_result_t set_indirect_access(ze_kernel_handle_t handle, ze_kernel_indirect_access_flags_t flags) {
  LOCKED;
  LIVE(Kernel, kernel, handle, KERNEL);
  return OK;
}

static ze_result_t set_argument(ze_kernel_handle_t handle, uint32_t index, size_t size, const void *value) {
  LOCKED;
  LIVE(Kernel, kernel, handle, KERNEL);
  if (index > 1) return ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX;
  // A size without a value asks for local memory.
  if (!value && size != 8) return OK;
  if (size != 8) return ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE;
  memcpy(index ? (void *)&kernel->counter : &kernel->duration_ticks, value ? value : &(uint64_t){0}, size);
  return OK;
}

static ze_result_t launch(ze_command_list_handle_t list, ze_kernel_handle_t handle, const ze_group_count_t *groups,
                          EVENT_PARAMETERS) {
  LOCKED;
  LIVE(Kernel, kernel, handle, KERNEL);
  REQUIRE(!kernel->counter || memory_at(kernel->counter), "the kernel's counter is not device-accessible");
  Command command = {"kernel",
                     kernel->name,
                     RUN_KERNEL,
                     .to = {memory_bytes(kernel->counter)},
                     .duration_ticks = kernel->duration_ticks,
                     .needs = {reference_to(kernel), reference_to(memory_at(kernel->counter))}};
  return append(list, command, EVENTS);
}

static bool device_can_read(const void *address) {
  LOCKED;
  return memory_at(address);
}

static ze_result_t launch_indirect(ze_command_list_handle_t list, ze_kernel_handle_t kernel,
                                   const ze_group_count_t *groups, EVENT_PARAMETERS) {
  REQUIRE(device_can_read(groups), "the group count is not device-accessible");
  return launch(list, kernel, groups, EVENTS);
}

static ze_result_t launch_with_parameters(ze_command_list_handle_t list, ze_kernel_handle_t kernel,
                                          const ze_group_count_t *groups, const void *next, EVENT_PARAMETERS) {
  return launch(list, kernel, groups, EVENTS);
}

static ze_result_t launch_with_arguments(ze_command_list_handle_t list, ze_kernel_handle_t kernel,
                                         ze_group_count_t groups, GroupSize size, void **arguments, const void *next,
                                         EVENT_PARAMETERS) {
  TRY(set_group_size(kernel, size.x, size.y, size.z));
  for (uint32_t i = 0; i < 2; i++) TRY(set_argument(kernel, i, 8, arguments[i]));
  return launch(list, kernel, &groups, EVENTS);
}

void set_launch_functions(ze_api_version_t version, ze_command_list_dditable_t *table) {
  table->pfnAppendLaunchKernel = launch;
  table->pfnAppendLaunchCooperativeKernel = launch;
  table->pfnAppendLaunchKernelIndirect = launch_indirect;
  SET_NEWER(14, 36, launch_with_parameters);
  SET_NEWER(14, 37, launch_with_arguments);
}

ze_result_t zeGetModuleProcAddrTable(ze_api_version_t version, ze_module_dditable_t *table) {
  table->pfnCreate = module_create;
  table->pfnDestroy = module_destroy;
  table->pfnGetProperties = module_properties;
  table->pfnGetNativeBinary = module_binary;
  table->pfnGetKernelNames = module_kernel_names;
  return OK;
}

ze_result_t zeGetModuleBuildLogProcAddrTable(ze_api_version_t version, ze_module_build_log_dditable_t *table) {
  table->pfnGetString = log_text;
  table->pfnDestroy = log_destroy;
  return OK;
}

ze_result_t zeGetKernelProcAddrTable(ze_api_version_t version, ze_kernel_dditable_t *table) {
  table->pfnCreate = kernel_create;
  table->pfnDestroy = kernel_destroy;
  table->pfnGetName = kernel_name;
  table->pfnGetProperties = kernel_properties;
  table->pfnSetGroupSize = set_group_size;
  table->pfnSuggestGroupSize = suggest_group_size;
  table->pfnSetIndirectAccess = set_indirect_access;
  table->pfnSetArgumentValue = set_argument;
  return OK;
}
