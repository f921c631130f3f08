// What the capture library and the launcher both ask of Windows, besides os-files.h and a little of os.h.
#pragma once
#define WIN32_LEAN_AND_MEAN
#include "../os.h"
#include "../thread-errors.h"
#include <windows.h>

// Until the function returns, it cannot leave errno or the last error changed.
#define UNNOTICED __attribute__((cleanup(restore_errors), unused)) const struct thread_errors errors = save_errors()

enum { LONGEST_PATH = 4096 };

// Paths are UTF-8 everywhere else. Others may read, write and delete the file while it is open.
HANDLE open_file(const char *path, DWORD disposition);
// False if it does not fit.
bool to_wide_path(const char *path, wchar_t wide[LONGEST_PATH]);
// Never freed; NULL without memory.
char *to_utf8(const wchar_t *text);
// NULL if it is not set.
char *read_variable(const char *name);
// The file name of a process's executable.
void name_program(HANDLE process, char *name, size_t capacity);

// Has a suspended process load the library before its entry point runs. One that cannot is left as it is, and noted.
void inject_library(const PROCESS_INFORMATION *child, const wchar_t *library, const char *folder);
// Leaves a file that tells the report of a program whose calls are missing.
void note_untraced(HANDLE process, const char *folder, const char *reason);
