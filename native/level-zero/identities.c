#include "identities.h"
#include "../core/objects/arguments-guard.h"
#include "../core/objects/identity.h"

// An entry has a module's id, and its identity as its state. It lasts until the next module at that address.
static struct object_table identities = EMPTY_OBJECT_TABLE;

void set_module_identity(const struct object *module, uint64_t identity) {
  object_add(&identities, (struct object){LOAD(module->handle), (void *)(uintptr_t)identity, LOAD(module->id)});
}

uint64_t identity_of_module(const struct object *module) {
  const struct object *entry = module ? object_find(&identities, LOAD(module->handle)) : NULL;
  return entry && LOAD(entry->id) == LOAD(module->id) ? (uintptr_t)LOAD(entry->state) : 0;
}

enum { SPIRV_MAGIC = 0x07230203, HEADER_WORDS = 5, SPEC_ID = 1 };
enum { OP_TYPE_INT = 21, OP_TYPE_FLOAT = 22, OP_SPEC_CONSTANT = 50, OP_FUNCTION = 54, OP_DECORATE = 71 };

struct code {
  const char *start;
  size_t bytes;
};

// 0 past the end. The code need not be aligned.
static uint32_t word_at(struct code code, size_t position) {
  uint32_t value = 0;
  if (position < code.bytes / sizeof value) memcpy(&value, code.start + position * sizeof value, sizeof value);
  return value;
}

// The position of the next declaration with this opcode, and `value` as its operand number `operand`; 0 for none.
static size_t find(struct code code, size_t after, uint32_t opcode, size_t operand, uint32_t value) {
  for (size_t at = after ? after + (word_at(code, after) >> 16) : HEADER_WORDS;; at += word_at(code, at) >> 16) {
    uint32_t head = word_at(code, at);
    if (!(head >> 16) || (uint16_t)head == OP_FUNCTION) return 0;
    if ((uint16_t)head == opcode && operand < head >> 16 && word_at(code, at + operand) == value) return at;
  }
}

// The API gives a constant no size, so that comes from its type in the code. 0 where the code has no such constant.
static size_t bytes_of_constant(struct code code, uint32_t id) {
  if (word_at(code, 0) != SPIRV_MAGIC) return sizeof(uint32_t);
  size_t decoration = 0;
  do decoration = find(code, decoration, OP_DECORATE, 3, id);
  while (decoration && word_at(code, decoration + 2) != SPEC_ID);
  if (!decoration) return 0;
  size_t constant = find(code, 0, OP_SPEC_CONSTANT, 2, word_at(code, decoration + 1));
  // A boolean has an opcode of its own.
  if (!constant) return 1;
  uint32_t type_id = word_at(code, constant + 1);
  size_t type = MAX(find(code, 0, OP_TYPE_INT, 1, type_id), find(code, 0, OP_TYPE_FLOAT, 1, type_id));
  return type ? MIN(word_at(code, type + 2) / 8, sizeof(uint64_t)) : 0;
}

// A driver ignores the constants of native code, and so may not have checked these pointers.
static void add_constants(struct ingredients *ingredients, struct code code, const struct ze_constants *constants) {
  if (!is_readable(constants, sizeof *constants) || !constants->count) return;
  if (!is_readable(constants->ids, constants->count * sizeof *constants->ids)) return;
  if (!is_readable(constants->values, constants->count * sizeof *constants->values)) return;
  for (uint32_t index = 0; index < constants->count; index++) {
    uint64_t value = 0;
    size_t bytes = bytes_of_constant(code, constants->ids[index]);
    if (!bytes || !is_readable(constants->values[index], bytes)) continue;
    memcpy(&value, constants->values[index], bytes);
    ingredients_add_constant(ingredients, constants->ids[index], value);
  }
}

static uint64_t identify_code(struct code code, uint64_t hash, const char *options,
                              const struct ze_constants *constants) {
  struct ingredients ingredients = {hash};
  if (constants) add_constants(&ingredients, code, constants);
  return identify_program(&ingredients, options);
}

uint64_t identify_module(const struct ze_module *module, uint64_t source_hash) {
  if (source_hash)
    return identify_code((struct code){module->code, module->bytes}, source_hash, module->options, module->constants);
  const struct ze_module_program *program = module->next;
  while (program->stype != STYPE_MODULE_PROGRAM) program = program->next;
  struct ingredients ingredients = {0};
  for (uint32_t index = 0; program->codes && program->sizes && index < program->count; index++) {
    struct code code = {program->codes[index], program->sizes[index]};
    ingredients_add_input(&ingredients, identify_code(code, fingerprint_add(0, code.start, code.bytes),
                                                      program->options ? program->options[index] : NULL,
                                                      program->constants ? program->constants[index] : NULL));
  }
  return ingredients.input_count ? identify_program(&ingredients, NULL) : 0;
}

// From now on each module's kernels may call into all the others.
void note_dynamic_link(struct traced *traced) {
  const handle *modules = ARGUMENT(traced, handle *, ITEMS);
  uint32_t count = modules ? ARGUMENT(traced, uint32_t, COUNT) : 0;
  struct ingredients all = {0};
  for (uint32_t index = 0; index < count; index++)
    ingredients_add_input(&all, identity_of_module(object_find(&handles, modules[index])));
  for (uint32_t index = 0; count > 1 && index < count; index++) {
    const struct object *module = object_find(&handles, modules[index]);
    struct ingredients ingredients = all;
    ingredients.source_hash = (uintptr_t)state_in(module, ROLE_MODULE);
    if (module) set_module_identity(module, identify_program(&ingredients, NULL));
  }
}
