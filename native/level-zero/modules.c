// Builds and kernels. A module's entry has the hash of its code as its state, and its device's trace id as its name.
#include "../core/objects/identity.h"
#include "../core/objects/programs.h"
#include "../core/trace/kernel-filter.h"
#include "identities.h"
#include "tracking.h"
#include <stdlib.h>

static __thread handle own_log;

// A loader that wraps handles, as it does for several drivers, leaves that of a failed build's log unwrapped, and then
// crashes on it.
static bool can_read_logs(const struct traced *traced) {
  enum { DEVICE_HANDLE = 1 };
  handle device = ARGUMENT(traced, handle, DEVICE), unwrapped = NULL;
  return state_behind(device, ROLE_DEVICE) && loader.zelLoaderTranslateHandle &&
         !loader.zelLoaderTranslateHandle(DEVICE_HANDLE, device, &unwrapped) && unwrapped == device;
}

void ask_for_log(struct traced *traced) {
  own_log = NULL;
  if (!ARGUMENT(traced, handle *, LOG) && can_read_logs(traced)) ARGUMENT(traced, handle *, LOG) = &own_log;
}

// Reads a text or a binary of unknown length. The caller frees the result, which ends in an added zero byte.
static char *read_whole(ze_status (*read)(handle, size_t *, char *), handle subject, size_t *bytes) {
  *bytes = 0;
  char *whole = !subject || read(subject, bytes, NULL) ? NULL : calloc(1, *bytes + 1);
  if (whole && read(subject, bytes, whole) == ZE_OK) return whole;
  free(whole);
  return NULL;
}

static void save_module(const struct traced *traced, struct compilation *compilation, bool has_code) {
  const struct ze_module *module = ARGUMENT(traced, struct ze_module *, DESCRIPTION);
  if (has_code)
    compilation_save(compilation, module->format == MODULE_SPIRV ? SPIRV_FILE : BINARY_FILE, module->code,
                     module->bytes);
  else
    trace_count_loss(LOSS_CODE_UNSAVED_PROGRAM);
  if (traced->status != ZE_OK) return;
  size_t bytes;
  char *binary = read_whole(loader.zeModuleGetNativeBinary, *ARGUMENT(traced, handle *, CREATED), &bytes);
  compilation_save(compilation, BINARY_FILE, binary, binary ? bytes : 0);
  free(binary);
}

static void adopt_module(const struct traced *traced, const struct compilation *compilation) {
  handle device = ARGUMENT(traced, handle, DEVICE);
  if (compilation->identity) write_build(fingerprint_add(compilation->identity, &device, sizeof device));
  if (!traced->created) return;
  set_number(traced->created, ROLE_MODULE, compilation->source_hash);
  set_module_identity(traced->created, compilation->identity);
  STORE(traced->created->name, device_of_call(traced));
}

static void record_module(const struct traced *traced) {
  const struct ze_module *module = ARGUMENT(traced, struct ze_module *, DESCRIPTION);
  // Where a chain gives the inputs, the driver has not read these fields.
  bool has_code = !is_in_chain(module->next, STYPE_MODULE_PROGRAM);
  struct compilation compilation = {traced->call.object, traced->status};
  if (has_code) compilation.source_hash = fingerprint_add(0, module->code, module->bytes);
  compilation.options = module->options;
  compilation.identity = identify_module(module, compilation.source_hash);
  if (traced->status == ZE_OK) adopt_module(traced, &compilation);
  const handle *log = ARGUMENT(traced, handle *, LOG);
  size_t bytes;
  char *text = traced->status != ZE_OK && log && can_read_logs(traced)
                   ? read_whole(loader.zeModuleBuildLogGetString, *log, &bytes)
                   : NULL;
  compilation.log = text;
  if (saves_programs()) save_module(traced, &compilation, has_code);
  compilation_write(&traced->call, &compilation);
  free(text);
}

void note_module(struct traced *traced) {
  // After any other failure, the description may be anything.
  if (traced->status == ZE_OK || traced->status == ZE_BUILD_FAILURE || traced->status == ZE_LINK_FAILURE)
    record_module(traced);
  if (ARGUMENT(traced, handle *, LOG) != &own_log) return;
  ARGUMENT(traced, handle *, LOG) = NULL;
  if (own_log) loader.zeModuleBuildLogDestroy(own_log);
}

void note_kernel(struct traced *traced) {
  if (!traced->created) return;
  const char *name = ARGUMENT(traced, struct ze_kernel *, DESCRIPTION)->name;
  STORE(traced->created->name, kernel_name_id(name, identity_of_module(traced->object)));
  kernel_judge(LOAD(traced->created->name), name);
  const struct object *module = traced->object;
  struct ze_kernel_properties found = {.stype = STYPE_KERNEL_PROPERTIES};
  if (!module || !kernel_is_new(LOAD(module->id), LOAD(traced->created->name))) return;
  if (loader.zeKernelGetProperties(*ARGUMENT(traced, handle *, CREATED), &found)) return;
  uint32_t largest_group = found.subgroup_size * found.most_subgroups;
  kernel_write((struct kernel_record){
      .name = LOAD(traced->created->name),
      .device = LOAD(module->name),
      .source_hash = (uintptr_t)state_in(module, ROLE_MODULE),
      .local_bytes = found.local_bytes,
      .private_bytes = found.private_bytes,
      .spill_bytes = found.spill_bytes,
      .largest_group = largest_group ? largest_group : UNKNOWN_FIGURE,
      .group_multiple = found.subgroup_size ? found.subgroup_size : UNKNOWN_FIGURE,
      .required_group = {found.required_group[0], found.required_group[1], found.required_group[2]},
  });
}
