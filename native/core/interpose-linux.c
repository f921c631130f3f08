// Routes, and this library's own dlsym and _exit. x86-64 only.
#define _GNU_SOURCE
#include "os.h"
#include "routes.h"
#include "trace-file.h"
#include <dlfcn.h>
#include <sys/syscall.h>
#include <unistd.h>

// Sanitizers look symbols up before they can run instrumented code.
#define UNINSTRUMENTED __attribute__((no_sanitize("address", "thread", "undefined")))

// clang-format off
__asm__(".pushsection .text\n"
        ".hidden route_code\n"
        ROUTE_STUBS
        "  mov route_target@gottpoff(%rip), %r10\n"
        "  mov (%r11), %rax\n"
        "  mov %rax, %fs:(%r10)\n"
        "  jmp *8(%r11)\n"
        ".popsection");
// clang-format on

bool is_in_opencl_loader(const void *address) { return os_file_name_at_contains(address, "libOpenCL"); }

typedef void *(*dlsym_function)(void *, const char *);

UNINSTRUMENTED static dlsym_function system_dlsym(void) {
  static dlsym_function found;
  if (!LOAD(found)) STORE(found, (dlsym_function)dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.2.5"));
  return LOAD(found);
}

void *os_program_symbol(void *module, const char *name) {
  // Not a tail call: RTLD_NEXT must count from this library.
  void *volatile definition = system_dlsym()(module, name);
  return definition;
}

// A search of the global scope finds our own export, even where the program has neither API at all.
static bool exists_without_us(void *module, const char *name, const void *caller) {
  void *callers_module = module == RTLD_DEFAULT ? os_module_at(caller) : NULL;
  void *local = callers_module ? os_symbol(callers_module, name) : NULL;
  if (callers_module) dlclose(callers_module);
  return (local && !os_is_own_address(local)) || os_program_symbol(RTLD_NEXT, name);
}

static void *watched_dlsym(void *module, const char *name) {
  const void *caller = __builtin_return_address(0);
  void *found = os_program_symbol(module, name);
  if (!found) return NULL;
  if (os_is_own_address(found)) return exists_without_us(module, name, caller) ? found : NULL;
  return name[0] == 'z' ? level_zero_substitute(name, found) : opencl_substitute(name, found, caller);
}

USED_BY_ASSEMBLY UNINSTRUMENTED dlsym_function choose_dlsym(void *module, const char *name, const void *caller) {
  bool may_be_ours = (name[0] == 'c' && name[1] == 'l') || (name[0] == 'z' && name[1] == 'e');
  if (!may_be_ours || name[2] < 'A' || name[2] > 'Z') return system_dlsym();
  if (!(name[0] == 'z' ? level_zero_watches(name) : opencl_watches(name))) return system_dlsym();
  if (module != RTLD_NEXT) return watched_dlsym;
  // A search that can find nothing but our export goes on from behind it, and so fails.
  bool finds_only_us =
      os_is_own_address(os_symbol(RTLD_DEFAULT, name)) && !exists_without_us(RTLD_DEFAULT, name, caller);
  return finds_only_us ? os_program_symbol : system_dlsym();
}

// The system's dlsym takes its scope from the return address, so it must be jumped to, not called.
__asm__(".pushsection .text\n"
        ".globl dlsym\n"
        ".type dlsym, @function\n"
        "dlsym:\n"
        "  .cfi_startproc\n"
        "  endbr64\n"
        "  sub $24, %rsp\n"
        "  .cfi_adjust_cfa_offset 24\n"
        "  mov %rdi, (%rsp)\n"
        "  mov %rsi, 8(%rsp)\n"
        "  mov 24(%rsp), %rdx\n"
        "  call choose_dlsym\n"
        "  mov (%rsp), %rdi\n"
        "  mov 8(%rsp), %rsi\n"
        "  add $24, %rsp\n"
        "  .cfi_adjust_cfa_offset -24\n"
        "  jmp *%rax\n"
        "  .cfi_endproc\n"
        ".size dlsym, .-dlsym\n"
        ".popsection");

// Found at load time, because _exit is called from signal handlers, where dlsym is not safe.
static void (*next_exit)(int);
__attribute__((constructor)) static void find_next_exit(void) { next_exit = os_next_symbol("_exit"); }

EXPORT void _exit(int status) {
  trace_note_exit(status, NULL);
  if (next_exit) next_exit(status);
  for (;;) syscall(SYS_exit_group, status);
}

EXPORT void _Exit(int status) { _exit(status); }
