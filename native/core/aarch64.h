// The code for aarch64. Include processor.h. Newer instructions are written as hints, which older processors skip.
#pragma once
#include "common.h"

static ALWAYS_INLINE uint64_t processor_cycles(void) {
  uint64_t count;
  __asm__ volatile("mrs %0, cntvct_el0" : "=r"(count));
  return count;
}

// Earlier instructions finish before a later reading of the counter.
static ALWAYS_INLINE void processor_serialize(void) { __asm__ volatile("isb" ::: "memory"); }

// The counter runs at 19.2 or 24 MHz on most boards, and at up to 1 GHz in servers.
#define PROCESSOR_COUNTER_IS_COARSE

// As the firmware states it. No time is worked out from this.
static inline uint32_t processor_counter_hz(void) {
  uint64_t hz;
  __asm__("mrs %0, cntfrq_el0" : "=r"(hz));
  return (uint32_t)hz;
}

// Some firmware leaves the rate unset.
static inline bool processor_has_constant_counter(void) { return processor_counter_hz() >= 1000000; }

// Linux's name for the counter as a clock source, and the oldest version of glibc's symbols.
#define PROCESSOR_CLOCK_SOURCE "arch_sys_counter"
#define PROCESSOR_FIRST_GLIBC "GLIBC_2.17"

// DWARF's numbers for the registers that the unwinder follows. The extra one is the link register, where a function
// that a signal has interrupted may still have its return address.
enum { REGISTER_FRAME = 29, REGISTER_EXTRA = 30, REGISTER_RETURN = 30, REGISTER_STACK = 31 };

// The clobber makes the function save its return address first.
#define READ_FRAME_REGISTERS(stack, frame, extra, address)                                                             \
  __asm__ volatile("mov %0, sp\n mov %1, x29\n mov %2, xzr\n adr %3, ."                                                \
                   : "=&r"(stack), "=r"(frame), "=r"(extra), "=r"(address)                                             \
                   :                                                                                                   \
                   : "x30")

// Takes pointer authentication's signature off a return address, with XPACLRI.
static ALWAYS_INLINE uintptr_t processor_plain_address(uintptr_t address) {
  register uintptr_t link __asm__("x30") = address;
  __asm__("hint #7" : "+r"(link));
  return link;
}

// A signal handler returns to `mov x8, #139; svc #0`, for which Linux has no unwind table. The interrupted registers
// then lie at these offsets from the stack pointer, after a siginfo_t and the start of a ucontext_t.
#define SIGNAL_RETURN_CODE UINT64_C(0xd4000001d2801168)
enum { SIGNAL_SAVED_FRAME = 544, SIGNAL_SAVED_EXTRA = 552, SIGNAL_SAVED_STACK = 560, SIGNAL_SAVED_ADDRESS = 568 };

// 1 turns Valgrind's error reports off in this thread, and -1 on again. Outside Valgrind the instructions do nothing.
static inline void valgrind_mute(int change) {
  enum { CHANGE_ERROR_DISABLEMENT = 0x1801 };
  uint64_t request[6] = {CHANGE_ERROR_DISABLEMENT, (uint64_t)change};
  __asm__ volatile("mov x4, %0\n ror x12, x12, #3\n ror x12, x12, #13\n ror x12, x12, #51\n ror x12, x12, #61\n"
                   "orr x10, x10, x10"
                   :
                   : "r"(request)
                   : "cc", "memory", "x3", "x4");
}

// ELF's number for this processor.
enum { PROCESSOR_ELF_MACHINE = 183 };
// ELF's relocations that hold a function's address: for calls, for taking it, in data, and in data that is copied.
enum { RELOCATION_CALL = 1026, RELOCATION_ADDRESS = 1025, RELOCATION_DATA = 257, RELOCATION_COPY = 1024 };

// If AT_HWCAP2 has this capability and a module's property has bit 0, the linker maps its code with PROT_BTI.
#define BRANCH_GUARD_PROPERTY 0xc0000000u
enum { BRANCH_GUARD_CAPABILITY = 1 << 17, BRANCH_GUARD_PROTECTION = 0x10 };

#define ROUTE_BYTES 16

// clang-format off
// One stub for each entry of `routes`: a landing pad (BTI C), and the address of the entry's wrapper in x16.
#define ROUTE_STUBS(count, follower) \
  ".set .Lroute, 8\n" \
  ".rept " NUMBER(count) "\n" \
  "  hint #34\n" \
  "  adrp x16, routes+.Lroute\n" \
  "  add x16, x16, :lo12:routes+.Lroute\n" \
  "  b " follower "\n" \
  "  .set .Lroute, .Lroute+16\n" \
  ".endr\n"

// The program fetches a route's address with a plain load, and a jump orders no later load. So a new route's entry can
// still look empty, and the stub waits until it has acquired the wrapper.
#define LOAD_ROUTE \
  "1:ldar x17, [x16]\n" \
  "  cbz x17, 1b\n" \
  "  ldur d0, [x16, #-8]\n"

// The second set is for short routes. Stubs touch no integer argument and no stack, and a jump through x17 may land on
// BTI C. They change d0 and x9, as the base calling convention allows: no API function takes vectors and so a variant.
#define DEFINE_ROUTE_CODE(count) \
  __asm__(".pushsection .text\n" \
          ".balign " NUMBER(ROUTE_BYTES) "\n" \
          ".globl route_code\n" \
          ".hidden route_code\n" \
          "route_code:\n" \
          ROUTE_STUBS(count, ".Lfollow_route") \
          ROUTE_STUBS(count, ".Lfollow_short_route") \
          ".Lfollow_route:\n" \
          LOAD_ROUTE \
          "  adrp x16, :gottprel:route_target\n" \
          "  ldr x16, [x16, :gottprel_lo12:route_target]\n" \
          "  mrs x9, tpidr_el0\n" \
          "  str d0, [x9, x16]\n" \
          "  br x17\n" \
          ".Lfollow_short_route:\n" \
          LOAD_ROUTE \
          "  br x17\n" \
          ".popsection")

// Exports `name`, a function of two arguments. It calls `chooser` with them, and then jumps to the function that
// `chooser` returns, which therefore sees the program as its caller.
#define EXPORT_CHOSEN_FUNCTION(name, chooser) \
  __asm__(".pushsection .text\n" \
          ".balign 4\n" \
          ".globl " #name "\n" \
          ".type " #name ", %function\n" \
          #name ":\n" \
          "  .cfi_startproc\n" \
          "  hint #34\n" \
          "  stp x29, x30, [sp, #-32]!\n" \
          "  .cfi_def_cfa_offset 32\n" \
          "  .cfi_offset x29, -32\n" \
          "  .cfi_offset x30, -24\n" \
          "  mov x29, sp\n" \
          "  stp x0, x1, [sp, #16]\n" \
          "  bl " #chooser "\n" \
          "  mov x16, x0\n" \
          "  ldp x0, x1, [sp, #16]\n" \
          "  ldp x29, x30, [sp], #32\n" \
          "  .cfi_restore x29\n" \
          "  .cfi_restore x30\n" \
          "  .cfi_def_cfa_offset 0\n" \
          "  br x16\n" \
          "  .cfi_endproc\n" \
          ".size " #name ", .-" #name "\n" \
          ".popsection")
// clang-format on
