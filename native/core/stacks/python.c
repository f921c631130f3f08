#define _GNU_SOURCE
#include "python.h"
#include "../linux/elf.h"
#include "../os.h"
#include "../trace/shared-stream.h"
#include "python-code.h"
#include "python-layouts.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_TEXT_BYTES = 4096 };

struct python {
  // NULL unless it is known for certain.
  const struct python_layout *layout;
  struct range evaluation_loop;
  // The module is CPython alone, and not a program that has it linked in.
  bool is_whole_module;
  const char *(*thread_state)(void);
  int (*is_finalizing)(void);
  int (*line_at)(const void *code, int position);
  bool is_noted;
  char version[64];
};

static ALWAYS_INLINE const char *pointer_at(const char *object, size_t offset) {
  return *(const char *const *)(object + offset);
}

static ALWAYS_INLINE int int_at(const char *object, size_t offset) { return *(const int *)(object + offset); }

// Without dlsym, which takes the linker's lock. Empty if the module does not define the name.
static struct range definition(const struct link_map *module, const char *name) {
  struct symbol_table table = elf_symbols(module);
  size_t count = elf_may_define(&table, elf_name_hash(name)) ? elf_symbol_count(&table) : 0;
  for (size_t index = 0; index < count; index++) {
    const ElfW(Sym) *symbol = &table.symbols[index];
    uintptr_t start = module->l_addr + symbol->st_value;
    if (symbol->st_shndx != SHN_UNDEF && strcmp(table.names + symbol->st_name, name) == 0)
      return (struct range){start, start + symbol->st_size};
  }
  return (struct range){0};
}

static void *address_of(const struct link_map *module, const char *name) {
  return (void *)at_address(definition(module, name).start);
}

// `version` is such as "3.12.4". Anything after the digits marks a release that is not final.
static const struct python_layout *layout_of(const char *version) {
  if (strncmp(version, "3.", 2) != 0 || version[strspn(version, "0123456789.+")]) return NULL;
  for (size_t index = 0; index < COUNT_OF(python_layouts); index++)
    if (python_layouts[index].minor_version == strtol(version + 2, NULL, 10)) return &python_layouts[index];
  return NULL;
}

static const char *unusual_build(const struct link_map *module) {
  if (address_of(module, "_Py_DecRefShared")) return ", free-threaded";
  bool is_debug = address_of(module, "_Py_NegativeRefcount") || address_of(module, "PyModule_Create2TraceRefs");
  return is_debug ? ", a debug build" : "";
}

static bool is_named_python(const struct loaded_module *module) {
  const char *path = os_module_file(module).path, *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
  return strcmp(name, "python") == 0 || strncmp(name, "python3", 7) == 0 || strncmp(name, "libpython3", 10) == 0;
}

struct python *python_in(const struct loaded_module *loaded) {
  struct link_map module = {.l_addr = loaded->load_address};
  struct dl_phdr_info segments = elf_segments(loaded);
  for (size_t index = 0; index < segments.dlpi_phnum; index++)
    if (segments.dlpi_phdr[index].p_type == PT_DYNAMIC)
      module.l_ld = (void *)at_address(module.l_addr + segments.dlpi_phdr[index].p_vaddr);
  struct range loop = definition(&module, "_PyEval_EvalFrameDefault");
  const char *(*get_version)(void) = loop.start ? address_of(&module, "Py_GetVersion") : NULL;
  struct python *python = get_version ? os_lasting_memory(sizeof *python) : NULL;
  if (!python) return NULL;

  *python = (struct python){.evaluation_loop = loop,
                            .is_whole_module = is_named_python(loaded),
                            .thread_state = address_of(&module, "PyGILState_GetThisThreadState"),
                            .is_finalizing = address_of(&module, "Py_IsFinalizing"),
                            .line_at = address_of(&module, "PyCode_Addr2Line")};
  if (!python->is_finalizing) python->is_finalizing = address_of(&module, "_Py_IsFinalizing");
  const char *version = get_version();
  snprintf(python->version, sizeof python->version, "%.*s%s", (int)strcspn(version, " "), version,
           unusual_build(&module));
  if (python->thread_state && python->is_finalizing && python->line_at) python->layout = layout_of(python->version);
  return python;
}

struct python_walk python_begin(struct python *python) {
  const struct python_layout *layout = python->layout;
  if (!layout && !EXCHANGE(python->is_noted, true)) notice_add(NOTICE_CODE_UNKNOWN_PYTHON, python->version);
  const char *state = layout && !python->is_finalizing() ? python->thread_state() : NULL;
  const char *top = state ? pointer_at(state, layout->top) : NULL;
  // Finalizing frees the states of daemon threads, though not their frames.
  if (!top || python->is_finalizing()) return (struct python_walk){0};
  if (layout->has_c_frame) top = pointer_at(top, layout->in_c_frame);
  return (struct python_walk){.interpreter = top ? python : NULL, .frame = top};
}

static ALWAYS_INLINE struct python_text string_at(const struct python_layout *layout, const char *code, size_t offset) {
  enum { WIDTH_SHIFT = 2, WIDTH_MASK = 7, COMPACT = 32, ASCII = 64 };
  const char *string = pointer_at(code, offset);
  size_t state = (uint8_t)string[STRING_STATE], width = state >> WIDTH_SHIFT & WIDTH_MASK;
  const char *data = !(state & COMPACT) ? pointer_at(string, layout->wide_data)
                                        : string + (state & ASCII ? layout->ascii_data : layout->wide_data);
  size_t bytes = (size_t)pointer_at(string, OBJECT_LENGTH) * width;
  return (struct python_text){data ? data : "", MIN(bytes, LONGEST_TEXT_BYTES), width};
}

// 0 if the function could not be recorded.
static ALWAYS_INLINE uint64_t place_of(const struct python *python, const char *code, int position) {
  const struct python_layout *layout = python->layout;
  const char *table = pointer_at(code, layout->line_table);
  struct python_code *known =
      python_code_of(code, &(struct python_source){string_at(layout, code, layout->name),
                                                   string_at(layout, code, layout->file),
                                                   {table + BYTES_DATA, (size_t)pointer_at(table, OBJECT_LENGTH), 1},
                                                   int_at(code, layout->first_line)});
  if (!known) return 0;
  uint64_t key = (uint64_t)position + 1, *slot = &known->lines[(scramble(key) >> 32) % COUNT_OF(known->lines)];
  uint64_t entry = LOAD(*slot);
  if (entry >> 32 != key) {
    uint32_t line = (uint32_t)python->line_at(code, position);
    entry = key << 32 | (line >> PYTHON_LINE_BITS ? 0 : line);
    STORE(*slot, entry);
  }
  return (uint64_t)PYTHON_MODULE << FRAME_OFFSET_BITS | (uint64_t)known->id << PYTHON_LINE_BITS | (uint32_t)entry;
}

// In bytes of instructions. Negative for a frame that has not begun, which Python's tracebacks leave out too.
static ALWAYS_INLINE int position_in(const struct python_layout *layout, const char *frame, const char *code) {
  if (layout->position_bytes) return MAX(int_at(frame, layout->position), 0) * layout->position_bytes;
  int position = (int)(pointer_at(frame, layout->position) - (code + layout->instructions));
  bool has_begun = frame[layout->owner] == OWNED_BY_GENERATOR || position >= 2 * int_at(code, layout->first_traceable);
  return has_begun ? position : -1;
}

// The frames of one call of the evaluation loop.
static void add_evaluation(struct python_walk *python, struct walk *walk) {
  const struct python_layout *layout = python->interpreter->layout;
  while (python->frame && walk->depth < MOST_FRAMES) {
    const char *frame = python->frame;
    python->frame = pointer_at(frame, layout->previous);
    if (layout->owner && frame[layout->owner] >= FIRST_OWNER_WITHOUT_CODE) return;
    // From 3.14 the lowest bits are tags.
    const char *code = at_address((uintptr_t)pointer_at(frame, layout->code) & ~(uintptr_t)7);
    int position = position_in(layout, frame, code);
    if (position >= 0) {
      uint64_t place = walk->frames[walk->depth++] = place_of(python->interpreter, code, position);
      python->has_lost_code |= !place;
    }
    if (!layout->owner || (layout->is_entry && frame[layout->is_entry])) return;
  }
}

bool python_replaces(struct python_walk *python, uintptr_t address, struct walk *walk) {
  bool is_loop = range_holds(python->interpreter->evaluation_loop, address);
  if (is_loop) add_evaluation(python, walk);
  if (is_loop || python->interpreter->is_whole_module) python->depth = walk->depth;
  return is_loop || python->interpreter->is_whole_module;
}

// A compiler may put rare parts of the loop outside its symbol, so frames can be left over.
void python_end(struct python_walk *python, struct walk *walk) {
  if (python->frame) {
    uint64_t outer[MOST_FRAMES];
    size_t count = walk->depth - python->depth;
    memcpy(outer, walk->frames + python->depth, count * sizeof *outer);
    walk->depth = python->depth;
    while (python->frame && walk->depth < MOST_FRAMES) add_evaluation(python, walk);
    walk->is_whole &= !python->frame && walk->depth + count <= MOST_FRAMES;
    for (size_t index = 0; index < count && walk->depth < MOST_FRAMES; index++)
      walk->frames[walk->depth++] = outer[index];
  }
  if (python->has_lost_code) walk->depth = 0;
}
