// How calls reach this library on Windows: through modules' import tables, and through its own GetProcAddress, which
// is also what delay-loading calls.
#include "../interpose.h"
#include "../trace/trace-file.h"
#include "hooks.h"
#include <string.h>
#include <winternl.h>

enum { EXECUTABLE = PAGE_EXECUTE | PAGE_EXECUTE_READ | PAGE_EXECUTE_READWRITE | PAGE_EXECUTE_WRITECOPY };

const void *older_opencl_user;
static HMODULE kernel32, kernelbase;
static const void *older_libraries[1024];

static HMODULE module_holding(const void *address, DWORD flag) {
  UNNOTICED;
  HMODULE module = NULL;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | flag, address, &module);
  return module;
}

HMODULE module_of(const void *address) { return module_holding(address, GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT); }

void *os_module_at(const void *address) { return module_holding(address, GET_MODULE_HANDLE_EX_FLAG_PIN); }

void *os_symbol(void *module, const char *name) {
  UNNOTICED;
  return GetProcAddress(module, name);
}

// A pinned module cannot be let go, and Windows loads a library once.
void os_release_module(void *module) { (void)module; }
void *os_first_copy(void) { return NULL; }

static bool is_code(const void *address) {
  MEMORY_BASIC_INFORMATION page;
  return VirtualQuery(address, &page, sizeof page) && page.Protect & EXECUTABLE;
}

// Python's wheels add a hash to the name. Drivers have names such as nvopencl64.dll and OpenCLOn12.dll.
bool is_in_opencl_loader(const void *address) {
  UNNOTICED;
  wchar_t path[LONGEST_PATH];
  HMODULE module = module_of(address);
  const wchar_t *name = module && GetModuleFileNameW(module, path, COUNT_OF(path)) ? wcsrchr(path, '\\') : NULL;
  if (!name) return false;
  name += _wcsnicmp(name + 1, L"lib", 3) == 0 ? 4 : 1;
  return _wcsnicmp(name, L"OpenCL.", 7) == 0 || _wcsnicmp(name, L"OpenCL-", 7) == 0;
}

static void *inside(const void *module, DWORD offset) { return (char *)module + offset; }

static const void *directory_of(const IMAGE_DOS_HEADER *module, unsigned kind) {
  const IMAGE_OPTIONAL_HEADER64 *header = &((IMAGE_NT_HEADERS64 *)inside(module, module->e_lfanew))->OptionalHeader;
  // A 64-bit .NET program can have a 32-bit header.
  if (header->Magic != IMAGE_NT_OPTIONAL_HDR64_MAGIC || kind >= header->NumberOfRvaAndSizes) return NULL;
  DWORD offset = header->DataDirectory[kind].VirtualAddress;
  return offset ? inside(module, offset) : NULL;
}

// For a function that was asked for by its number. Empty unless it is the loader's.
static const char *opencl_name_of(const void *function) {
  const void *module = is_in_opencl_loader(function) ? module_of(function) : NULL;
  const IMAGE_EXPORT_DIRECTORY *exports = module ? directory_of(module, IMAGE_DIRECTORY_ENTRY_EXPORT) : NULL;
  if (!exports) return "";
  const DWORD *names = inside(module, exports->AddressOfNames), *places = inside(module, exports->AddressOfFunctions);
  const WORD *numbers = inside(module, exports->AddressOfNameOrdinals);
  for (DWORD index = 0; index < exports->NumberOfNames; index++)
    if (inside(module, places[numbers[index]]) == function) return inside(module, names[index]);
  return "";
}

static void note_opencl_user(const void *caller) {
  const void *module = module_of(caller);
  for (size_t index = 0; index < COUNT_OF(older_libraries) && older_libraries[index]; index++)
    if (older_libraries[index] == module) STORE(older_opencl_user, module);
}

static FARPROC WINAPI watched_get_proc_address(HMODULE module, const char *name);

static const struct {
  const char *name;
  void *function;
} stand_ins[] = {{"GetProcAddress", watched_get_proc_address},
                 {"CreateProcessA", watched_create_process_a},
                 {"CreateProcessW", watched_create_process_w},
                 {"ExitProcess", watched_exit_process}};

// What the module at `caller` gets instead of the function that it asked for.
static void *substitute(const char *name, void *found, const void *caller) {
  if (name[0] == 'c' && name[1] == 'l' && name[2] >= 'A' && name[2] <= 'Z' && opencl_watches(name) && is_code(found)) {
    void *routed = opencl_substitute(name, found, caller);
    if (routed != found) note_opencl_user(caller);
    return routed;
  }
  static bool has_met_level_zero;
  if (strncmp(name, "zeInit", strlen("zeInit")) == 0 && !EXCHANGE(has_met_level_zero, true))
    note_untraced(GetCurrentProcess(), trace_folder(), "its Level Zero calls");
  // Another tool's stand-in, or another library's function of that name, is left alone.
  for (size_t index = 0; index < COUNT_OF(stand_ins); index++)
    if (strcmp(name, stand_ins[index].name) == 0 &&
        (found == os_symbol(kernel32, name) || found == os_symbol(kernelbase, name)))
      return stand_ins[index].function;
  return found;
}

static FARPROC WINAPI watched_get_proc_address(HMODULE module, const char *name) {
  void *found = GetProcAddress(module, name);
  UNNOTICED;
  if (!found) return NULL;
  return substitute(IS_INTRESOURCE(name) ? opencl_name_of(found) : name, found, __builtin_return_address(0));
}

static void overwrite(void **slot, void *function) {
  MEMORY_BASIC_INFORMATION page;
  DWORD before;
  // Some linkers put the table among the code, which another thread may be running.
  if (!VirtualQuery(slot, &page, sizeof page) ||
      !VirtualProtect(slot, sizeof *slot, page.Protect & EXECUTABLE ? PAGE_EXECUTE_READWRITE : PAGE_READWRITE, &before))
    return;
  STORE(*slot, function);
  VirtualProtect(slot, sizeof *slot, before, &before);
}

static void redirect_imports(const void *module) {
  // Our stand-ins call into these, and they into each other.
  if (module == kernel32 || module == kernelbase || module == module_of(stand_ins)) return;
  const IMAGE_IMPORT_DESCRIPTOR *from = directory_of(module, IMAGE_DIRECTORY_ENTRY_IMPORT);
  for (; from && from->Name && from->FirstThunk; from++) {
    const uint64_t *wanted = from->OriginalFirstThunk ? inside(module, from->OriginalFirstThunk) : NULL;
    bool is_loader = _stricmp(inside(module, from->Name), "OpenCL.dll") == 0;
    void **slots = inside(module, from->FirstThunk);
    for (size_t index = 0; slots[index] && (!wanted || wanted[index]); index++) {
      const char *name = "";
      if (wanted && !IMAGE_SNAP_BY_ORDINAL64(wanted[index]))
        name = inside(module, (DWORD)wanted[index] + offsetof(IMAGE_IMPORT_BY_NAME, Name));
      else if (is_loader)
        name = opencl_name_of(slots[index]);
      void *function = substitute(name, slots[index], module);
      if (function != slots[index]) overwrite(&slots[index], function);
    }
  }
}

struct library_event {
  ULONG flags;
  const UNICODE_STRING *path, *name;
  void *module;
};

// Windows tells of a library once its imports are bound, and before its own code runs.
static void CALLBACK on_library_event(ULONG reason, const struct library_event *event, void *unused) {
  enum { LOADED = 1 };
  (void)unused;
  UNNOTICED;
  if (reason == LOADED) redirect_imports(event->module);
}

// The caller holds the loader's lock.
void watch_imports(void) {
  kernel32 = GetModuleHandleW(L"kernel32.dll");
  kernelbase = GetModuleHandleW(L"kernelbase.dll");
  LIST_ENTRY *head = &NtCurrentTeb()->ProcessEnvironmentBlock->Ldr->InMemoryOrderModuleList;
  size_t count = 0;
  for (LIST_ENTRY *link = head->Flink; link != head; link = link->Flink) {
    const void *module = CONTAINING_RECORD(link, LDR_DATA_TABLE_ENTRY, InMemoryOrderLinks)->DllBase;
    if (module != GetModuleHandleW(NULL) && count < COUNT_OF(older_libraries)) older_libraries[count++] = module;
    redirect_imports(module);
  }
  note_early_calls(older_libraries, count, older_opencl_user);
  NTSTATUS(NTAPI * subscribe)
  (ULONG, void *, void *, void **) = os_symbol(GetModuleHandleW(L"ntdll.dll"), "LdrRegisterDllNotification");
  void *subscription;
  if (subscribe) subscribe(0, on_library_event, NULL, &subscription);
}
