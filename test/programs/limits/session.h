// What the scenarios of this folder share. main.c lists them.
#pragma once
#define _GNU_SOURCE
#include "../../../examples/cl-setup.h"
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <unistd.h>

#define REQUIRE(condition) ((condition) ? (void)0 : (fprintf(stderr, "failed: %s\n", #condition), _exit(99)))

extern cl_device_id device;
extern cl_context context;
extern cl_program program;
extern cl_mem buffer;
// The kernel "work", on `buffer`.
extern cl_kernel kernel;

void open_session(void);
cl_command_queue new_queue(cl_command_queue_properties properties);
cl_kernel new_kernel(const char *name, cl_mem argument);
void launch_after(cl_command_queue queue, cl_kernel launched, cl_event after, cl_event *event);
cl_int status_of(cl_event event);
// A call that needs no session.
void count_platforms(void);
// Starts the threads, passing each its index, and joins them.
void run_threads(long count, void *(*body)(void *));
long number(const char *text);
static inline bool is(const char *text, const char *word) { return strcmp(text, word) == 0; }

// Each takes the arguments that follow its name.
typedef void scenario(char **arguments);
scenario end_after_work, hang, never_block, hold_events, call_from_threads, call_at_exit, fork_children;
scenario poll_status, sum_durations, launch_many, churn, pass_faulty_list;
