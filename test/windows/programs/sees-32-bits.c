// A 64-bit Wine cannot start a 32-bit program. A launcher that is linked with this takes any program for one.
#include <windows.h>

static BOOL WINAPI answer(HANDLE process, USHORT *emulated, USHORT *native) {
  *emulated = IMAGE_FILE_MACHINE_I386;
  *native = IMAGE_FILE_MACHINE_AMD64;
  return process != NULL;
}

void *__imp_IsWow64Process2 = answer;
