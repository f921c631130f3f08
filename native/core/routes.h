// The part of a route's code that is the same on every system. x86-64 only.
#pragma once
#include "interpose.h"

#define ROUTE_COUNT 2048
#define ROUTE_BYTES 16
#define QUOTED(value) #value
#define NUMBER(value) QUOTED(value)

// One stub a route. They touch no argument register and no stack, so they serve every signature. The code that follows
// them finds the route's target at (%r11) and its wrapper at 8(%r11).
// clang-format off
#define ROUTE_STUBS \
  ".balign " NUMBER(ROUTE_BYTES) "\n" \
  ".globl route_code\n" \
  "route_code:\n" \
  ".set .Lroute, 0\n" \
  ".rept " NUMBER(ROUTE_COUNT) "\n" \
  "  endbr64\n" \
  "  lea routes+.Lroute(%rip), %r11\n" \
  "  jmp .Lfollow_route\n" \
  "  .balign " NUMBER(ROUTE_BYTES) "\n" \
  "  .set .Lroute, .Lroute+16\n" \
  ".endr\n" \
  ".Lfollow_route:\n"
// clang-format on
