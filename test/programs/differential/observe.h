// A program that prints all that it can observe of OpenCL, so that a bare and a traced run can be compared.
// It prints no address, time or reference count, and nothing else that depends on a race.
#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_0_APIS
#define CL_USE_DEPRECATED_OPENCL_1_1_APIS
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// Every OpenCL call goes through this, so that the program knows its own counts.
#define CL(function, ...) (count_call(#function), function(__VA_ARGS__))
// Makes a call that returns an error code, and prints the code.
#define SHOW(function, ...) printf("%s(%s) = %d\n", #function, #__VA_ARGS__, CL(function, __VA_ARGS__))
// Declares a variable of an extension function's name, which is NULL if the platform lacks it.
#define EXTENSION(name) name##_fn name = (name##_fn)CL(clGetExtensionFunctionAddressForPlatform, platform, #name)

// What an output holds before a call, which shows whether the call wrote it.
#define UNTOUCHED_EVENT ((cl_event)&platform)
#define UNTOUCHED_BYTE 0xa5

enum { ITEMS = 64, BYTES = ITEMS * sizeof(cl_uint) };

extern cl_platform_id platform;
extern cl_device_id device;
extern cl_context context;

void count_call(const char *function);
bool driver_is(const char *name);
// Oclgrind hangs in every entry point newer than OpenCL 1.2.
bool has_opencl_3(void);
void require(bool condition, const char *what);

cl_context new_context(void);
cl_command_queue new_queue(cl_command_queue_properties properties);
// Holds 0, 1, 2 and so on.
cl_mem new_buffer(void);
// Its one argument is a buffer, in which it replaces x with 3x + 1.
cl_kernel new_kernel(cl_mem buffer);
cl_int launch(cl_command_queue queue, cl_kernel kernel, const cl_event *after, cl_event *event);

uint32_t checksum(const void *bytes, size_t size);
void show_buffer(cl_command_queue queue, cl_mem buffer);
void show_queue(cl_command_queue queue);
void show_event(cl_event event, cl_command_queue queue);
void show_profiling_query(cl_event event, cl_profiling_info name, size_t size, bool with_value);
void show_profiling(const char *label, cl_event event);
// Gives another thread time to raise a flag, and makes no OpenCL call meanwhile.
bool becomes_set(atomic_int *flag);
void poll_until_complete(cl_event event);

void observe_queues(void);
void observe_set_queue_property(void);
void observe_profiling(void);
void observe_failed_events(void);
void observe_commands(void);
void observe_command_buffers(void);
void observe_event_callbacks(void);
void observe_destructors(void);
void observe_destructors_without_wait(void);
void observe_process(void);
void observe_extensions(void);
void observe_random_calls(void);
