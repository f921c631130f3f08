// The start and end of the library, of threads and of processes, and the lock that must outlast them.
#include "../trace/process.h"
#include "child-environment.h"
#include "hooks.h"
#include <stdlib.h>

// True once the system has killed all other threads. It is in ntdll.dll, and in no header.
BOOLEAN NTAPI RtlDllShutdownInProgress(void);

static wchar_t own_path[LONGEST_PATH];
static SRWLOCK rare_work = SRWLOCK_INIT;

// A killed thread may have held the lock, and no other is left to keep out.
void os_lock(void) {
  if (!RtlDllShutdownInProgress()) AcquireSRWLockExclusive(&rare_work);
}

void os_unlock(void) {
  if (!RtlDllShutdownInProgress()) ReleaseSRWLockExclusive(&rare_work);
}

void os_once(int *done, void (*work)(void)) {
  enum { UNBEGUN, BEGUN, DONE };
  if (LOAD(*done) == DONE) return;
  UNNOTICED;
  int state = UNBEGUN;
  if (REPLACE(*done, state, BEGUN)) {
    work();
    STORE(*done, DONE);
  }
  while (LOAD(*done) != DONE && !RtlDllShutdownInProgress()) os_yield();
}

static void (*exit_handlers[8])(int, void *);
static uint32_t exit_handler_count;
static bool has_exited;
static UINT exit_status;

void os_at_exit(void (*handler)(int, void *)) {
  if (!RtlDllShutdownInProgress()) {
    uint32_t index = ADD(exit_handler_count, 1) - 1;
    if (index < COUNT_OF(exit_handlers)) STORE(exit_handlers[index], handler);
  } else if (has_exited && !older_opencl_user) {
    // From our destructor, which asks to run after all of the program's. That can be granted only if it is so already.
    handler((int)exit_status, NULL);
  }
}

// DllMain would be too late for the handlers: by then the driver's threads are dead, with whatever locks they held.
void WINAPI watched_exit_process(UINT status) {
  if (!RtlDllShutdownInProgress() && !EXCHANGE(has_exited, true)) {
    exit_status = status;
    for (size_t index = COUNT_OF(exit_handlers); index-- > 0;)
      if (LOAD(exit_handlers[index])) exit_handlers[index]((int)status, NULL);
  }
  ExitProcess(status);
}

// Windows has no fork.
void os_in_fork_child(void (*handler)(void)) { (void)handler; }

static __thread void (*thread_exit_handler)(void *);
void os_at_thread_exit(void (*handler)(void *)) { thread_exit_handler = handler; }

static DWORD starting_flags(DWORD flags, const wchar_t *mended_environment) {
  return flags | CREATE_SUSPENDED | (mended_environment ? CREATE_UNICODE_ENVIRONMENT : 0);
}

static BOOL follow_child(BOOL is_created, DWORD flags, wchar_t *mended_environment, const PROCESS_INFORMATION *child) {
  UNNOTICED;
  free(mended_environment);
  if (!is_created) return FALSE;
  inject_library(child, own_path, trace_folder());
  if (!(flags & CREATE_SUSPENDED)) ResumeThread(child->hThread);
  return is_created;
}

BOOL WINAPI watched_create_process_a(LPCSTR path, LPSTR line, SECURITY_ATTRIBUTES *process, SECURITY_ATTRIBUTES *thread,
                                     BOOL inherits, DWORD flags, void *environment, LPCSTR folder, STARTUPINFOA *start,
                                     PROCESS_INFORMATION *child) {
  wchar_t *mended = mend_environment(flags, environment);
  BOOL is_created = CreateProcessA(path, line, process, thread, inherits, starting_flags(flags, mended),
                                   mended ? mended : environment, folder, start, child);
  return follow_child(is_created, flags, mended, child);
}

BOOL WINAPI watched_create_process_w(LPCWSTR path, LPWSTR line, SECURITY_ATTRIBUTES *process,
                                     SECURITY_ATTRIBUTES *thread, BOOL inherits, DWORD flags, void *environment,
                                     LPCWSTR folder, STARTUPINFOW *start, PROCESS_INFORMATION *child) {
  wchar_t *mended = mend_environment(flags, environment);
  BOOL is_created = CreateProcessW(path, line, process, thread, inherits, starting_flags(flags, mended),
                                   mended ? mended : environment, folder, start, child);
  return follow_child(is_created, flags, mended, child);
}

// It runs under the loader's lock, so nothing here loads a library or waits for another thread's loading.
BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, void *unused) {
  (void)unused;
  UNNOTICED;
  if (reason == DLL_THREAD_DETACH && thread_exit_handler) thread_exit_handler(NULL);
  if (reason == DLL_PROCESS_ATTACH && capture_is_wanted()) {
    // Other modules will point into this one, which a loader that took it as a layer might otherwise unload.
    os_module_at(own_path);
    GetModuleFileNameW(self, own_path, COUNT_OF(own_path));
    remember_tracing_variables();
    watch_imports();
  }
  return TRUE;
}
