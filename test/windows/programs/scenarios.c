// scenarios WORD [ARGUMENT...]: what only a Windows program can do. The words are listed at the end.
#define WIN32_LEAN_AND_MEAN
#define CL_TARGET_OPENCL_VERSION 120
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

static cl_platform_id platform;
static cl_device_id device;

static int number(const wchar_t *text) { return (int)wcstoll(text, NULL, 0); }

static cl_context make_context(void) {
  clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
  return clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
}

// Prints each argument on a line, and then all of its input.
static int echo(wchar_t **words) {
  char text[4096];
  for (; *words; words++)
    if (WideCharToMultiByte(CP_UTF8, 0, *words, -1, text, sizeof text, NULL, NULL)) puts(text);
  for (int letter; (letter = getchar()) != EOF;) putchar(letter);
  return 0;
}

static int end_with(wchar_t **words) { return number(words[0]); }

static int crash(wchar_t **words) {
  SetErrorMode(SEM_NOGPFAULTERRORBOX);
  return *(volatile wchar_t *)words[0]; // NOLINT(clang-analyzer-core.NullDereference)
}

static int wait_for(const PROCESS_INFORMATION *child) {
  DWORD status;
  WaitForSingleObject(child->hProcess, INFINITE);
  GetExitCodeProcess(child->hProcess, &status);
  return (int)status;
}

// spawn FLAGS LINE. A child that was asked for suspended must stay so.
static int spawn(wchar_t **words) {
  STARTUPINFOW start = {.cb = sizeof start};
  PROCESS_INFORMATION child;
  if (!CreateProcessW(NULL, words[1], NULL, NULL, TRUE, number(words[0]), NULL, NULL, &start, &child)) return 90;
  if (number(words[0]) & CREATE_SUSPENDED && ResumeThread(child.hThread) != 1) return 91;
  return wait_for(&child);
}

// spawn-bare FLAGS LINE, with an environment of one variable, in the encoding that the flags name.
static int spawn_bare(wchar_t **words) {
  STARTUPINFOW start = {.cb = sizeof start};
  PROCESS_INFORMATION child;
  DWORD flags = number(words[0]);
  void *block = flags & CREATE_UNICODE_ENVIRONMENT ? (void *)L"WORD=1\0" : "WORD=1\0";
  return CreateProcessW(NULL, words[1], NULL, NULL, TRUE, flags, block, NULL, &start, &child) ? wait_for(&child) : 90;
}

// As Go and Python's ctypes do.
static int spawn_by_look_up(wchar_t **words) {
  __typeof__(CreateProcessA) *create = (void *)GetProcAddress(GetModuleHandleA("kernel32.dll"), "CreateProcessA");
  STARTUPINFOA start = {.cb = sizeof start};
  PROCESS_INFORMATION child;
  char line[256];
  snprintf(line, sizeof line, "%ls", words[0]);
  if (create(NULL, "missing.exe", NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) return 92;
  if (GetLastError() != ERROR_FILE_NOT_FOUND) return 93;
  return create(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child) ? wait_for(&child) : 90;
}

static BOOL WINAPI end_slowly(DWORD event) {
  // Long enough for a parent that dies of the same event to be gone.
  Sleep(500);
  ExitProcess(40 + event);
}

static int press_control_c(wchar_t **words) {
  (void)words;
  SetConsoleCtrlHandler(end_slowly, TRUE);
  Sleep(500);
  if (GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0)) Sleep(20000);
  return 94;
}

// Counts the calls, over several chunks, that leave another error behind than they found.
static DWORD WINAPI call_often(void *turns) {
  DWORD changes = 0;
  for (int turn = 0; turn != *(int *)turns; turn++) {
    size_t bytes;
    errno = EDOM;
    SetLastError(1234);
    clGetPlatformInfo(platform, CL_PLATFORM_NAME, 0, NULL, &bytes);
    changes += GetLastError() != 1234 || errno != EDOM;
  }
  return changes;
}

// threads ROUNDS TURNS: each round has four.
static int run_threads(wchar_t **words) {
  int turns = number(words[1]);
  DWORD all_changes = 0, changes;
  for (int round = number(words[0]); round > 0; round--) {
    HANDLE threads[4];
    for (int index = 0; index < 4; index++) threads[index] = CreateThread(NULL, 0, call_often, &turns, 0, NULL);
    WaitForMultipleObjects(4, threads, TRUE, INFINITE);
    for (int index = 0; index < 4; index++) all_changes += GetExitCodeThread(threads[index], &changes) ? changes : 1;
  }
  return all_changes != 0;
}

// Nothing waits for the command through OpenCL, and other threads are inside calls.
static int exit_in_haste(wchar_t **words) {
  (void)words;
  static int for_ever = -1;
  static char data[64];
  cl_context context = make_context();
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  cl_mem buffer = clCreateBuffer(context, 0, sizeof data, NULL, NULL);
  clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, sizeof data, data, 0, NULL, NULL);
  clFlush(queue);
  Sleep(500);
  for (int index = 0; index < 2; index++) CreateThread(NULL, 0, call_often, &for_ever, 0, NULL);
  Sleep(20);
  ExitProcess(7);
}

// Does what a loader with layers does, for a table of one function.
static int load_layer(wchar_t **words) {
  (void)words;
  HMODULE layer = LoadLibraryW(_wgetenv(L"OPENCL_LAYERS"));
  cl_int (*start)(cl_uint, void **, cl_uint *, void ***) = (void *)GetProcAddress(layer, "clInitLayer");
  void *targets[] = {clGetPlatformIDs}, **table;
  cl_uint count;
  if (!start || start(1, targets, &count, &table)) return 95;
  return ((__typeof__(clGetPlatformIDs) *)table[0])(1, &platform, NULL);
}

static int look_for_level_zero(wchar_t **words) { return !GetProcAddress(LoadLibraryW(words[0]), "zeInit"); }

int wmain(int argc, wchar_t **argv) {
  static const struct {
    const wchar_t *word;
    int (*run)(wchar_t **words);
  } scenarios[] = {{L"echo", echo},
                   {L"exit", end_with},
                   {L"crash", crash},
                   {L"spawn", spawn},
                   {L"layer", load_layer},
                   {L"spawn-bare", spawn_bare},
                   {L"spawn-by-look-up", spawn_by_look_up},
                   {L"threads", run_threads},
                   {L"control-c", press_control_c},
                   {L"haste", exit_in_haste},
                   {L"level-zero", look_for_level_zero}};
  _setmode(0, O_BINARY);
  _setmode(1, O_BINARY);
  if (argc < 2 || clGetPlatformIDs(1, &platform, NULL)) return 2;
  for (size_t index = 0; index < ARRAYSIZE(scenarios); index++)
    if (wcscmp(argv[1], scenarios[index].word) == 0) return scenarios[index].run(argv + 2);
  return 2;
}
