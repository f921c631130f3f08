// Kernels that share a name, and transfers whose ends differ, on the test driver.
#include "ze-common.h"

// SPIR-V's header, and a constant of 64 bits with SpecId 7: OpDecorate, OpTypeInt and OpSpecConstant.
static const uint32_t code[] = {0x07230203,   0x10000, 0, 9, 0, 4 << 16 | 71, 2, 1, 7, 4 << 16 | 21, 1, 64, 0,
                                5 << 16 | 50, 1,       2, 0, 0};

static ze_module_handle_t module_of(const char *options, uint64_t constant) {
  ze_module_constants_t constants = {1, &(uint32_t){7}, &(const void *){&constant}};
  ze_module_desc_t desc = {ZE_STRUCTURE_TYPE_MODULE_DESC,
                           NULL,
                           ZE_MODULE_FORMAT_IL_SPIRV,
                           sizeof code,
                           (const uint8_t *)code,
                           options,
                           &constants};
  ze_module_handle_t module;
  ZE(zeModuleCreate(context, device, &desc, &module, NULL));
  return module;
}

static void run_work(ze_module_handle_t module, int launches, size_t local_bytes) {
  ze_kernel_handle_t kernel;
  ZE(zeKernelCreate(module, &(ze_kernel_desc_t){ZE_STRUCTURE_TYPE_KERNEL_DESC, .pKernelName = "work"}, &kernel));
  ZE(zeKernelSetGroupSize(kernel, 16, 1, 1));
  ZE(zeKernelSetArgumentValue(kernel, 0, sizeof(uint64_t), &(uint64_t){100 * launches}));
  if (local_bytes) ZE(zeKernelSetArgumentValue(kernel, 1, local_bytes, NULL));
  ze_command_list_handle_t list = new_list(0);
  while (launches--) launch(list, kernel, NULL);
  close_and_run(list);
}

static void variants(void) {
  run_work(module_of("-O2", 5), 1, 0);
  run_work(module_of("-O2", 5 + (1ull << 32)), 2, 4096);
  run_work(module_of("-O0", 5), 3, 0);
  run_work(module_of("-O2", 5), 3, 0);
}

static void ends(void) {
  static char plain[64];
  char *pinned = new_memory(ZE_MEMORY_TYPE_HOST, 1024), *memory = new_memory(ZE_MEMORY_TYPE_DEVICE, 2048);
  ze_command_list_handle_t list = new_list(0);
  ZE(zeCommandListAppendMemoryCopy(list, memory + 8, plain, 1, NULL, NO_WAITS));
  ZE(zeCommandListAppendMemoryCopy(list, pinned + 8, memory, 2, NULL, NO_WAITS));
  ZE(zeCommandListAppendMemoryCopy(list, pinned, plain, 3, NULL, NO_WAITS));
  close_and_run(list);
}

static void both(void) {
  variants();
  ends();
}

int main(int argc, char **argv) {
  return run_scenario((Scenario[]){{"variants", variants}, {"ends", ends}, {"both", both}, {0}}, argc, argv);
}
