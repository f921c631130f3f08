// Extension functions, which programs reach through pointers that differ by platform.
#include "../core/trace/shared-stream.h"
#include "command-buffers.h"
#include "platforms.h"
#include <stdio.h>
#include <string.h>

static bool is_for_command_buffers(enum opencl_function function) {
  return function >= FN_clCreateCommandBufferKHR && function <= FN_clGetMutableCommandInfoKHR;
}

// NULL where the function's signature on this platform is not known.
static void *wrapper_for(const struct driver *driver, cl_platform_id platform, enum opencl_function function) {
  struct wrappers wrappers = wrappers_of(function);
  if (!is_for_command_buffers(function)) return wrappers.current;
  uint32_t revision = driver && platform ? platform_revision(driver, platform) : 0;
  if (is_known_revision(revision))
    return wrappers.legacy && revision < REVISION(0, 9, 5) ? wrappers.legacy : wrappers.current;
  char text[32];
  snprintf(text, sizeof text, "%u.%u.%u", revision >> 22, revision >> 12 & 0x3ff, revision & 0xfff);
  if (revision) notice_add(NOTICE_CODE_UNKNOWN_REVISION, text);
  return NULL;
}

static void *substitute(const struct call *call, const void *real, cl_platform_id platform, const char *name,
                        void *found) {
  // These are for loaders, not programs.
  if (strncmp(name, "clIcd", strlen("clIcd")) == 0) return found;
  void *wrapper = wrapper_for(driver_behind(call_function(call), real), platform, function_named(name));
  void *routed = wrapper ? short_route_through(wrapper, route_origin(found)) : NULL;
  if (!routed) notice_add(NOTICE_CODE_UNTRACED_EXTENSION, name);
  return routed ? routed : found;
}

static void *finish_look_up(struct call *call, const void *real, cl_platform_id platform, const char *name,
                            void *found) {
  call_stop(call);
  attribute_to_platform(call, real, platform, found);
  call_write(call, CL_SUCCESS);
  if (found && name) AS_OWN_WORK(found = substitute(call, real, platform, name, found));
  return found;
}

void *trace_clGetExtensionFunctionAddress(clGetExtensionFunctionAddress_function real, const char *name) {
  struct call call;
  if (!call_enter(&call, FN_clGetExtensionFunctionAddress, NULL)) return real(name);
  call_start(&call);
  return finish_look_up(&call, real, NULL, name, real(name));
}

void *trace_clGetExtensionFunctionAddressForPlatform(clGetExtensionFunctionAddressForPlatform_function real,
                                                     cl_platform_id platform, const char *name) {
  struct call call;
  if (!call_enter(&call, FN_clGetExtensionFunctionAddressForPlatform, platform)) return real(platform, name);
  call_start(&call);
  return finish_look_up(&call, real, platform, name, real(platform, name));
}
