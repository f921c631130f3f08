// The code for x86-64. Include processor.h.
#pragma once
#include "common.h"
#include <cpuid.h>

static ALWAYS_INLINE uint64_t processor_cycles(void) { return __builtin_ia32_rdtsc(); }
// Earlier instructions finish before a later reading of the counter.
static ALWAYS_INLINE void processor_serialize(void) { __builtin_ia32_lfence(); }

static inline bool processor_has_constant_counter(void) {
  unsigned eax, ebx, ecx, features;
  return __get_cpuid(0x80000007, &eax, &ebx, &ecx, &features) && features & 1u << 8;
}

// Linux's name for the counter as a clock source, and the oldest version of glibc's symbols.
#define PROCESSOR_CLOCK_SOURCE "tsc"
#define PROCESSOR_FIRST_GLIBC "GLIBC_2.2.5"

// DWARF's numbers for the registers that the unwinder follows. The extra one is rbx, from which a function that
// realigns the stack may find its frame.
enum { REGISTER_EXTRA = 3, REGISTER_FRAME = 6, REGISTER_STACK = 7, REGISTER_RETURN = 16 };

#define READ_FRAME_REGISTERS(rsp, rbp, rbx, address)                                                                   \
  __asm__ volatile("mov %%rsp, %0\n mov %%rbp, %1\n mov %%rbx, %2\n lea 0(%%rip), %3\n nop"                            \
                   : "=m"(rsp), "=m"(rbp), "=m"(rbx), "=a"(address))

static ALWAYS_INLINE uintptr_t processor_plain_address(uintptr_t address) { return address; }

// The calling thread's block of variables in each module, by the module's TLS index.
static inline char **windows_thread_blocks(void) {
  char **blocks;
  __asm__("mov %%gs:0x58, %0" : "=r"(blocks));
  return blocks;
}

// 1 turns Valgrind's error reports off in this thread, and -1 on again. Outside Valgrind the instructions do nothing.
static inline void valgrind_mute(int change) {
  enum { CHANGE_ERROR_DISABLEMENT = 0x1801 };
  uint64_t request[6] = {CHANGE_ERROR_DISABLEMENT, (uint64_t)change}, answer = 0;
  __asm__ volatile("rol $3, %%rdi\n rol $13, %%rdi\n rol $61, %%rdi\n rol $51, %%rdi\n xchg %%rbx, %%rbx"
                   : "+d"(answer)
                   : "a"(request)
                   : "cc", "memory");
}

// ELF's number for this processor.
enum { PROCESSOR_ELF_MACHINE = 62 };
// ELF's relocations that hold a function's address: for calls, for taking it, in data, and in data that is copied.
enum { RELOCATION_CALL = 7, RELOCATION_ADDRESS = 6, RELOCATION_DATA = 1, RELOCATION_COPY = 5 };

#define ROUTE_BYTES 32

// clang-format off
// One stub for each entry of `routes`. They touch no integer argument and no stack, so they serve every signature.
#define ROUTE_STUBS(count, body) \
  ".set .Lroute, 0\n" \
  ".rept " NUMBER(count) "\n" \
  "  endbr64\n" \
  body \
  "  .balign " NUMBER(ROUTE_BYTES) "\n" \
  "  .set .Lroute, .Lroute+16\n" \
  ".endr\n"

#define ROUTE_LABEL ".balign " NUMBER(ROUTE_BYTES) "\n .globl route_code\n route_code:\n"

#ifdef _WIN32
#define DEFINE_ROUTE_CODE(count) \
  __asm__(".text\n" ROUTE_LABEL \
          ROUTE_STUBS(count, "  lea routes+.Lroute(%rip), %r11\n" \
                             "  jmp .Lfollow_route\n") \
          ".Lfollow_route:\n" \
          "  mov _tls_index(%rip), %eax\n" \
          "  mov %gs:0x58, %r10\n" \
          "  mov (%r10,%rax,8), %r10\n" \
          "  add route_target_offset(%rip), %r10\n" \
          "  mov (%r11), %rax\n" \
          "  mov %rax, (%r10)\n" \
          "  jmp *8(%r11)\n")
#else
// The second set is for short routes.
#define DEFINE_ROUTE_CODE(count) \
  __asm__(".pushsection .text\n" \
          ".hidden route_code\n" ROUTE_LABEL \
          ROUTE_STUBS(count, "  movq routes+.Lroute(%rip), %xmm0\n" \
                             "  mov route_target@gottpoff(%rip), %r11\n" \
                             "  movq %xmm0, %fs:(%r11)\n" \
                             "  jmp *routes+.Lroute+8(%rip)\n") \
          ROUTE_STUBS(count, "  movq routes+.Lroute(%rip), %xmm0\n" \
                             "  jmp *routes+.Lroute+8(%rip)\n") \
          ".popsection")
#endif

// Exports `name`, a function of two arguments. It calls `chooser` with them, and then jumps to the function that
// `chooser` returns, which therefore sees the program as its caller.
#define EXPORT_CHOSEN_FUNCTION(name, chooser) \
  __asm__(".pushsection .text\n" \
          ".globl " #name "\n" \
          ".type " #name ", @function\n" \
          #name ":\n" \
          "  .cfi_startproc\n" \
          "  endbr64\n" \
          "  sub $24, %rsp\n" \
          "  .cfi_adjust_cfa_offset 24\n" \
          "  mov %rdi, (%rsp)\n" \
          "  mov %rsi, 8(%rsp)\n" \
          "  call " #chooser "\n" \
          "  mov (%rsp), %rdi\n" \
          "  mov 8(%rsp), %rsi\n" \
          "  add $24, %rsp\n" \
          "  .cfi_adjust_cfa_offset -24\n" \
          "  jmp *%rax\n" \
          "  .cfi_endproc\n" \
          ".size " #name ", .-" #name "\n" \
          ".popsection")
// clang-format on
