// The little of POSIX that the known-answer programs use and mingw lacks. It is included before their first line.
#pragma once
#define WIN32_LEAN_AND_MEAN
#include <signal.h>
#include <windows.h>

#define CLOCK_MONOTONIC_RAW CLOCK_MONOTONIC
#define raise(signal) TerminateProcess(GetCurrentProcess(), 9)
