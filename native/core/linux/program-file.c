#define _GNU_SOURCE
#include "program-file.h"
#include "../processor.h"
#include <elf.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/xattr.h>
#include <unistd.h>

// The kernel's own limits on #! lines.
enum { LONGEST_INTERPRETER = 255, MOST_INTERPRETERS = 4 };

struct bytes {
  const char *start;
  size_t size;
};

static struct bytes part_of(struct bytes whole, uint64_t offset, uint64_t size) {
  return offset > whole.size || size > whole.size - offset ? (struct bytes){"", 0}
                                                           : (struct bytes){whole.start + offset, size};
}

// Little-endian; zero where it lies outside.
static uint64_t number_at(struct bytes whole, uint64_t offset, size_t size) {
  uint64_t number = 0;
  struct bytes part = part_of(whole, offset, size);
  memcpy(&number, part.start, part.size);
  return number;
}

static bool mentions(struct bytes text, const char *word) { return memmem(text.start, text.size, word, strlen(word)); }

static bool is_32_bit(struct bytes file) { return number_at(file, EI_CLASS, 1) == ELFCLASS32; }

#define MEMBER(whole, type, member) number_at(whole, offsetof(type, member), sizeof(((type *)0)->member))
#define ELF_MEMBER(file, whole, type, member)                                                                          \
  (is_32_bit(file) ? MEMBER(whole, Elf32_##type, member) : MEMBER(whole, Elf64_##type, member))

// Empty if there is none.
static struct bytes segment(struct bytes file, uint32_t type) {
  uint64_t table = ELF_MEMBER(file, file, Ehdr, e_phoff), size = ELF_MEMBER(file, file, Ehdr, e_phentsize);
  for (uint64_t index = 0; index < ELF_MEMBER(file, file, Ehdr, e_phnum); index++) {
    struct bytes entry = part_of(file, table + index * size, size);
    if (ELF_MEMBER(file, entry, Phdr, p_type) == type)
      return part_of(file, ELF_MEMBER(file, entry, Phdr, p_offset), ELF_MEMBER(file, entry, Phdr, p_filesz));
  }
  return (struct bytes){"", 0};
}

static bool may_make_calls(struct bytes file) {
  struct bytes dynamic = segment(file, PT_DYNAMIC);
  size_t libraries = 0, size = is_32_bit(file) ? sizeof(Elf32_Dyn) : sizeof(Elf64_Dyn);
  for (size_t offset = 0; offset < dynamic.size; offset += size)
    libraries += ELF_MEMBER(file, part_of(dynamic, offset, size), Dyn, d_tag) == DT_NEEDED;
  // One is the C library. Static glibc programs all hold the word dlopen, so it tells nothing of them.
  if (libraries > 1 || (libraries == 1 && mentions(file, "dlopen"))) return true;
  return mentions(file, "libOpenCL") || mentions(file, "clGetPlatformIDs") || mentions(file, "libze_loader");
}

// The dynamic loader then ignores LD_PRELOAD, and removes it for all descendants.
static bool gains_privileges(const char *path, const struct stat *status) {
  bool sets_user = status->st_mode & S_ISUID && status->st_uid != getuid();
  bool sets_group = status->st_mode & S_ISGID && status->st_gid != getgid();
  bool has_capabilities = getuid() != 0 && getxattr(path, "security.capability", NULL, 0) > 0;
  if (!sets_user && !sets_group && !has_capabilities) return geteuid() != getuid() || getegid() != getgid();
  struct statvfs mount;
  bool is_forbidden = statvfs(path, &mount) == 0 && mount.f_flag & ST_NOSUID;
  return !is_forbidden && prctl(PR_GET_NO_NEW_PRIVS, 0, 0, 0, 0) != 1;
}

static const char *reason_in_elf(struct bytes file) {
  if (is_32_bit(file)) return "32-bit";
  if (MEMBER(file, Elf64_Ehdr, e_machine) != PROCESSOR_ELF_MACHINE) return "built for another processor";
  struct bytes interpreter = segment(file, PT_INTERP);
  if (!interpreter.size) return "statically linked";
#ifdef __GLIBC__
  return mentions(interpreter, "ld-musl") ? "linked with musl" : NULL;
#else
  return mentions(interpreter, "ld-linux") ? "linked with glibc" : NULL;
#endif
}

static struct bytes map_file(const char *path, size_t size) {
  int file = open(path, O_RDONLY | O_CLOEXEC);
  void *start = file < 0 ? MAP_FAILED : mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
  if (file >= 0) close(file);
  return start == MAP_FAILED ? (struct bytes){"", 0} : (struct bytes){start, size};
}

static void read_interpreter(struct bytes script, char *interpreter) {
  size_t length = 0;
  for (size_t offset = 2; offset < MIN(script.size, LONGEST_INTERPRETER); offset++) {
    char letter = script.start[offset];
    if (letter != ' ' && letter != '\t' && letter != '\n')
      interpreter[length++] = letter;
    else if (length || letter == '\n')
      break;
  }
  interpreter[length] = '\0';
}

struct obstacle find_obstacle(const char *path) {
  char interpreter[LONGEST_INTERPRETER + 1];
  struct obstacle found = {0};
  for (int depth = 0; path && depth <= MOST_INTERPRETERS; depth++) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || access(path, X_OK) != 0) break;
    struct bytes file = map_file(path, status.st_size);
    if (file.size > 2 && memcmp(file.start, "#!", 2) == 0) {
      read_interpreter(file, interpreter);
      path = interpreter;
    } else {
      if (file.size > SELFMAG && memcmp(file.start, ELFMAG, SELFMAG) == 0) found.reason = reason_in_elf(file);
      if (gains_privileges(path, &status)) found.reason = "setuid or privileged";
      found.is_program = true;
      found.may_make_calls = found.reason && (!file.size || may_make_calls(file));
      path = NULL;
    }
    if (file.size) munmap((void *)file.start, file.size);
  }
  return found;
}
