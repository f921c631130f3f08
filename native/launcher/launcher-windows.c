// The traced program's parent on Windows. It does what Node cannot: start a program suspended, and have it load the
// capture library. src/capture/windows/start.ts is the other half.
//
//   launcher LIBRARY PROGRAM COMMAND-LINE DESCRIPTION
//
// It ends with the program's status. On descriptor 3, if that is open, it answers "started PID" or "error NUMBER",
// and in the end "left COUNT" if processes that the program started outlive it.
#include "../core/os-files.h"
#include "../core/windows/system.h"
#include <inttypes.h>
#include <io.h>
#include <stdio.h>

enum { ANSWERS = 3 };

struct run {
  // Members of a JSON object, in ASCII, which name the program and its rank.
  const wchar_t *description;
  DWORD pid, status;
  uint64_t start_ns, start_wall_ns, end_ns;
};

// Replaces the <host>-<pid>.run file whole. A failure, such as a full disk, leaves the earlier version.
static void write_run_file(const char *folder, const struct run *run) {
  const char *owner = read_variable("QUEUESCOPE_OWNER");
  if (owner && !owns_folder(folder, owner)) return;
  char host[64], ending[96] = "", text[2048], path[LONGEST_PATH];
  os_host_name(host, sizeof host);
  if (run->end_ns)
    snprintf(ending, sizeof ending, ",\"endNs\":\"%" PRIu64 "\",\"exitCode\":%ld,\"signal\":null", run->end_ns,
             (LONG)run->status);
  DWORD bytes =
      snprintf(text, sizeof text,
               "{%ls,\"pid\":%lu,\"host\":\"%s\",\"startNs\":\"%" PRIu64 "\",\"startWallNs\":\"%" PRIu64 "\"%s}\n",
               run->description, run->pid, host, run->start_ns, run->start_wall_ns, ending);
  snprintf(path, sizeof path, "%s/%s-%lu.run", folder, host, run->pid);
  // A file cannot be replaced while a report or a virus scanner is reading it.
  for (int attempt = 0; attempt < 20 && !os_write_file(path, text, bytes); attempt++) Sleep(10);
}

static void answer(const char *word, DWORD number) {
  char line[32];
  _write(ANSWERS, line, snprintf(line, sizeof line, "%s %lu\n", word, number));
}

// The job sets no limit, and a process may leave it.
static HANDLE track_descendants(HANDLE program) {
  HANDLE job = CreateJobObjectW(NULL, NULL);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_BREAKAWAY_OK};
  if (job && SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits))
    AssignProcessToJobObject(job, program);
  return job;
}

// A process stays in its job for a moment after it has ended, so each is asked.
static DWORD count_survivors(HANDLE job, DWORD program) {
  union {
    JOBOBJECT_BASIC_PROCESS_ID_LIST list;
    ULONG_PTR room[256];
  } members = {0};
  QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, NULL);
  DWORD count = 0;
  const ULONG_PTR *pids = members.list.ProcessIdList;
  for (DWORD index = 0; index < members.list.NumberOfProcessIdsInList; index++) {
    HANDLE process = pids[index] == program ? NULL : OpenProcess(SYNCHRONIZE, FALSE, (DWORD)pids[index]);
    if (!process) continue;
    count += WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
  }
  return count;
}

// The console gives Ctrl-C to the program too. Unlike ignoring it, a handler is not inherited.
static BOOL WINAPI outlive_program(DWORD event) { return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT; }

int wmain(int argc, wchar_t **argv) {
  const char *folder = read_variable("QUEUESCOPE_DIR");
  if (argc != 5 || !folder) return 2;
  SetConsoleCtrlHandler(outlive_program, TRUE);
  SetHandleInformation((HANDLE)_get_osfhandle(ANSWERS), HANDLE_FLAG_INHERIT, 0); // NOLINT(performance-no-int-to-ptr)

  STARTUPINFOW start = {.cb = sizeof start,
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                        .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION program;
  struct run run = {.description = argv[4], .start_ns = os_monotonic_ns(), .start_wall_ns = os_wall_ns()};
  if (!CreateProcessW(argv[2], argv[3], NULL, NULL, TRUE, CREATE_SUSPENDED | CREATE_DEFAULT_ERROR_MODE, NULL, NULL,
                      &start, &program)) {
    answer("error", GetLastError());
    return 126;
  }
  run.pid = program.dwProcessId;
  HANDLE family = track_descendants(program.hProcess);
  inject_library(&program, argv[1], folder);
  ResumeThread(program.hThread);
  write_run_file(folder, &run);
  answer("started", run.pid);

  WaitForSingleObject(program.hProcess, INFINITE);
  run.end_ns = os_monotonic_ns();
  GetExitCodeProcess(program.hProcess, &run.status);
  write_run_file(folder, &run);
  DWORD left = count_survivors(family, run.pid);
  if (left) answer("left", left);
  return (int)run.status;
}
