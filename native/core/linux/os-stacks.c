#define _GNU_SOURCE
#include "../os-stacks.h"
#include "../os.h"
#include "../processor.h"
#include "elf.h"
#include "libc.h"
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// The kernel compares a word of the page, and then wakes no thread. Unlike process_vm_readv, no sandbox forbids this.
static bool can_read_page(uintptr_t page) {
  enum { FUTEX_CMP_REQUEUE_PRIVATE = 132 };
  // Memcheck would report the word if it is undefined or freed.
  valgrind_mute(1);
  bool faults = syscall(SYS_futex, page, FUTEX_CMP_REQUEUE_PRIVATE, 0, 0, page, 0) < 0 && errno != EAGAIN;
  valgrind_mute(-1);
  return page && !faults;
}

bool os_can_read(struct range *known, uintptr_t address, size_t bytes) {
  uintptr_t end = address + bytes;
  if (end < address) return false;
  if (address >= known->start && end <= known->end) return true;
  struct range pages = {address / PAGE_BYTES * PAGE_BYTES, address / PAGE_BYTES * PAGE_BYTES};
  for (; pages.end < end; pages.end += PAGE_BYTES)
    if (!can_read_page(pages.end)) return false;
  *known = pages;
  return true;
}

// Learnt a page at a time, down from something that lies at the stack's top, until the guard below it.
struct range os_stack_above(uintptr_t pointer) {
  // The kernel keeps other mappings further than this from the first thread's stack, which has no guard.
  enum { MOST_BYTES = 64 << 20 };
  static __thread struct range stack;
  static __thread bool has_met_guard;
  if (!stack.end) {
    uintptr_t top = os_tid() == os_pid() ? getauxval(AT_RANDOM) : (uintptr_t)pthread_self();
    stack.start = stack.end = (top / PAGE_BYTES + 1) * PAGE_BYTES;
  }
  while (pointer < stack.start && stack.end - pointer < MOST_BYTES && !has_met_guard) {
    has_met_guard = !can_read_page(stack.start - PAGE_BYTES);
    if (!has_met_guard) stack.start -= PAGE_BYTES;
  }
  return range_holds(stack, pointer) ? (struct range){pointer, stack.end} : (struct range){0};
}

// A library's segments are found from its header; the executable's header need not be where its range starts.
static struct dl_phdr_info segments_of(const char *name, uintptr_t header_address, uintptr_t load_address) {
  struct dl_phdr_info info = {.dlpi_addr = load_address, .dlpi_name = name};
  struct range readable = {0};
  uintptr_t table = getauxval(AT_PHDR), count = getauxval(AT_PHNUM);
  if (name[0]) {
    const Elf64_Ehdr *header = at_address(header_address);
    if (!os_can_read(&readable, header_address, sizeof *header) || memcmp(header, ELFMAG, SELFMAG) != 0) return info;
    table = header_address + header->e_phoff;
    count = header->e_phnum;
  }
  info.dlpi_phdr = at_address(table);
  info.dlpi_phnum = os_can_read(&readable, table, count * sizeof(Elf64_Phdr)) ? count : 0;
  return info;
}

struct dl_phdr_info elf_segments(const struct loaded_module *module) {
  return segments_of(module->name, module->range.start, module->load_address);
}

#if defined(DLFO_STRUCT_HAS_EH_DBASE) && !defined(WITHOUT_DL_FIND_OBJECT)

// It takes no lock, but came only with glibc 2.35.
#pragma weak _dl_find_object
#define HAS_FIND_OBJECT (_dl_find_object != NULL)

static bool find_object(uintptr_t address, struct loaded_module *found) {
  struct dl_find_object object;
  if (_dl_find_object((void *)at_address(address), &object) != 0 || !object.dlfo_link_map) return false;
  *found = (struct loaded_module){.range = {(uintptr_t)object.dlfo_map_start, (uintptr_t)object.dlfo_map_end},
                                  .load_address = object.dlfo_link_map->l_addr,
                                  .unwind_index = (uintptr_t)object.dlfo_eh_frame,
                                  .name = object.dlfo_link_map->l_name};
  return true;
}

#else
#define HAS_FIND_OBJECT false
#define find_object(address, found) false
#endif

struct address_search {
  uintptr_t address;
  struct loaded_module *found;
};

static int try_module(struct dl_phdr_info *info, size_t size, void *data) {
  (void)size;
  struct address_search *search = data;
  struct loaded_module module = {{UINTPTR_MAX, 0}, info->dlpi_addr, 0, info->dlpi_name};
  bool holds = false;
  for (size_t index = 0; index < info->dlpi_phnum; index++) {
    const Elf64_Phdr *segment = &info->dlpi_phdr[index];
    struct range range = {info->dlpi_addr + segment->p_vaddr, info->dlpi_addr + segment->p_vaddr + segment->p_memsz};
    if (segment->p_type == PT_GNU_EH_FRAME) module.unwind_index = range.start;
    if (segment->p_type != PT_LOAD) continue;
    holds |= range_holds(range, search->address);
    module.range = (struct range){MIN(module.range.start, range.start), MAX(module.range.end, range.end)};
  }
  if (holds) *search->found = module;
  return holds;
}

// Without the linker's lock, so any link may be stale.
static bool search_unlocked(struct address_search *search) {
  enum { MOST_LINKS = 1 << 14 };
  struct range readable = {0};
  struct link_map nearest = {0};
  const struct link_map *link = first_module();
  for (int links = 0; links < MOST_LINKS && os_can_read(&readable, (uintptr_t)link, sizeof *link); links++) {
    struct link_map copy = *link;
    // Only glibc leaves the program nameless.
    if (!links) copy.l_name = "";
    if (copy.l_addr <= search->address && (!nearest.l_name || copy.l_addr > nearest.l_addr)) nearest = copy;
    link = copy.l_next;
  }
  if (!nearest.l_name || !os_can_read(&readable, (uintptr_t)nearest.l_name, 1)) return false;
  struct dl_phdr_info info = segments_of(nearest.l_name, nearest.l_addr, nearest.l_addr);
  return try_module(&info, sizeof info, search);
}

bool os_find_module_unlocked(uintptr_t address, struct loaded_module *found) {
  return HAS_FIND_OBJECT ? find_object(address, found) : search_unlocked(&(struct address_search){address, found});
}

static bool is_forked;
static void note_fork(void) { is_forked = true; }
__attribute__((constructor)) static void watch_forks(void) { os_in_fork_child(note_fork); }

// The linker holds this walk's lock only while it changes its list, never while constructors run.
// Ours keeps a fork from copying that lock while we hold it, but it may have been copied from another thread's dlopen.
bool os_find_module(uintptr_t address, struct loaded_module *found) {
  if (HAS_FIND_OBJECT || is_forked) return os_find_module_unlocked(address, found);
  struct address_search search = {address, found};
  os_lock();
  bool is_found = dl_iterate_phdr(try_module, &search);
  os_unlock();
  return is_found;
}

static struct range find_build_id_note(struct range notes, size_t alignment) {
  struct range readable = {0};
  if (!os_can_read(&readable, notes.start, notes.end - notes.start)) return (struct range){0};
  for (uintptr_t at = notes.start; at + sizeof(Elf64_Nhdr) <= notes.end;) {
    Elf64_Nhdr note;
    memcpy(&note, at_address(at), sizeof note);
    uintptr_t name = at + sizeof note, content = (name + note.n_namesz + alignment - 1) / alignment * alignment;
    if (content + note.n_descsz > notes.end) break;
    if (note.n_type == NT_GNU_BUILD_ID && note.n_namesz == 4 && memcmp(at_address(name), "GNU", 4) == 0)
      return (struct range){content, content + note.n_descsz};
    at = (content + note.n_descsz + alignment - 1) / alignment * alignment;
  }
  return (struct range){0};
}

struct range os_build_id(const struct loaded_module *module) {
  struct dl_phdr_info info = elf_segments(module);
  for (size_t index = 0; index < info.dlpi_phnum; index++) {
    const Elf64_Phdr *segment = &info.dlpi_phdr[index];
    if (segment->p_type != PT_NOTE) continue;
    uintptr_t start = module->load_address + segment->p_vaddr;
    struct range id =
        find_build_id_note((struct range){start, start + segment->p_filesz}, segment->p_align == 8 ? 8 : 4);
    if (id.start) return id;
  }
  return (struct range){0};
}

static char *path_in_line(char *line, uintptr_t address) {
  char *rest;
  uintptr_t start = strtoull(line, &rest, 16), end = *rest ? strtoull(rest + 1, &rest, 16) : 0;
  return address >= start && address < end ? strchr(rest, '/') : NULL;
}

// The kernel's name for the file is absolute, whatever folder the program has moved to.
static char *mapped_path(uintptr_t address) {
  static char block[PAGE_BYTES], line[2 * PAGE_BYTES];
  char *path = NULL;
  size_t length = 0;
  long maps = syscall(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY | O_CLOEXEC);
  if (maps < 0) return NULL;
  for (long bytes; !path && (bytes = syscall(SYS_read, maps, block, sizeof block)) > 0;) {
    for (long at = 0; at < bytes && !path; at++) {
      line[length] = block[at];
      if (block[at] != '\n') {
        length = MIN(length + 1, sizeof line - 1);
        continue;
      }
      line[length] = '\0';
      length = 0;
      path = path_in_line(line, address);
    }
  }
  syscall(SYS_close, maps);
  return path;
}

struct module_file os_module_file(const struct loaded_module *module) {
  static const char mark[] = " (deleted)";
  char *path = mapped_path(module->range.start);
  if (!path) return (struct module_file){.path = module->name[0] ? module->name : os_program_name()};
  struct module_file file = {.path = path};
  size_t length = strlen(path);
  struct stat status;
  if (length >= sizeof mark && strcmp(path + length - strlen(mark), mark) == 0) {
    path[length - strlen(mark)] = '\0';
  } else if (stat(path, &status) == 0) {
    file.bytes = (uint64_t)status.st_size;
    file.modified_ns = (uint64_t)status.st_mtim.tv_sec * 1000000000u + (uint64_t)status.st_mtim.tv_nsec;
  }
  return file;
}

void *os_lasting_memory(size_t bytes) {
  enum { BLOCK_BYTES = 1 << 16, ALIGNMENT = 8 };
  static char *block;
  static size_t used;
  bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  if (!block || used + bytes > BLOCK_BYTES) {
    void *fresh = os_map_zeros(MAX(bytes, BLOCK_BYTES));
    if (!fresh) return NULL;
    block = fresh;
    used = 0;
  }
  used += bytes;
  return block + used - bytes;
}
