// A route is a small stub that calls a wrapper, and tells it which function the program meant: its target.
#pragma once
#include "common.h"

#define ROUTE_COUNT 4096

// Equal arguments give an equal route. NULL when none is left.
void *route_through(void *wrapper, void *target);
// For a wrapper that is declared with ROUTED. It need not set `route_target`, which saves two instructions.
void *short_route_through(void *wrapper, void *target);
// The target, if `pointer` is a route, and otherwise `pointer` itself.
void *route_origin(void *pointer);
// The first route with this target; NULL if there is none.
void *route_to(const void *target);

// The target of the latest route that this thread has taken.
extern __thread void *route_target;

// A signal handler that takes a route can change `route_target` before the interrupted wrapper has read it. So where
// there are signals, a route also passes its target as a floating-point argument, which moves none of the others.
// A wrapper that wants it declares `name ROUTED(parameters)` and reads ROUTE_TARGET.
#ifdef _WIN32
#define ROUTED(...) (__VA_ARGS__)
#define ROUTE_TARGET route_target
#define CALL_ROUTED(wrapper, target, ...) (route_target = (target), wrapper(__VA_ARGS__))
#else
union carried_target {
  double number;
  void *pointer;
};
#define ROUTED(...) (double carried, ##__VA_ARGS__)
#define ROUTE_TARGET ((union carried_target){.number = carried}.pointer)
#define CALL_ROUTED(wrapper, target, ...) wrapper((union carried_target){.pointer = (target)}.number, ##__VA_ARGS__)
#endif
