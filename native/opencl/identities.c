#include "identities.h"
#include "../core/objects/arguments-guard.h"
#include "builds.h"
#include <stdlib.h>

struct constant {
  cl_uint id;
  uint64_t value;
};

struct facts {
  // The id of the program that they are about.
  uint32_t program;
  uint32_t defines, constant_count;
  struct constant *constants;
  uint64_t identity;
};

// They outlive a program's release, as its kernels can hand it out again. The next at that address takes them over.
static struct object_table facts_by_handle = EMPTY_OBJECT_TABLE;

static struct facts *facts_of(const struct object *program) {
  if (!program) return NULL;
  const struct object *entry = object_find(&facts_by_handle, LOAD(program->handle));
  struct facts *facts = entry ? LOAD(entry->state) : calloc(1, sizeof *facts);
  if (!facts) return NULL;
  if (facts->program != LOAD(program->id)) *facts = (struct facts){LOAD(program->id), .constants = facts->constants};
  if (entry || object_add(&facts_by_handle, (struct object){LOAD(program->handle), facts})) return facts;
  free(facts);
  return NULL;
}

void note_defines(const struct object *program, const char *source) {
  struct facts *facts = facts_of(program);
  if (facts) facts->defines = defines_in(source);
}

void note_constant(const struct object *program, cl_uint id, const void *value, size_t bytes) {
  struct facts *facts = facts_of(program);
  if (!facts || !value) return;
  uint32_t place = 0;
  while (place < facts->constant_count && facts->constants[place].id != id) place++;
  if (place == facts->constant_count) {
    struct constant *more = realloc(facts->constants, (place + 1) * sizeof *more);
    if (!more) return;
    facts->constants = more;
    facts->constant_count++;
  }
  facts->constants[place] = (struct constant){id};
  memcpy(&facts->constants[place].value, value, MIN(bytes, sizeof(uint64_t)));
}

uint64_t identity_of_program(const struct object *program) {
  const struct facts *facts = facts_of(program);
  return facts ? LOAD(facts->identity) : 0;
}

void set_identity(const struct object *program, uint64_t identity) {
  struct facts *facts = facts_of(program);
  if (facts) STORE(facts->identity, identity);
}

static struct ingredients ingredients_of(const struct object *program) {
  const struct facts *facts = facts_of(program);
  struct ingredients ingredients = {fingerprint_of(program), facts ? facts->defines : 0};
  for (uint32_t index = 0; facts && index < facts->constant_count; index++)
    ingredients_add_constant(&ingredients, facts->constants[index].id, facts->constants[index].value);
  return ingredients;
}

// A compiled object or a library may be linked straight from its binary.
static uint64_t identity_as_input(const struct object *program) {
  uint64_t identity = identity_of_program(program);
  if (identity || !fingerprint_of(program)) return identity;
  struct ingredients ingredients = ingredients_of(program);
  return identify_program(&ingredients, NULL);
}

uint64_t identity_after(const struct object *program, struct build_inputs inputs) {
  size_t list_bytes = inputs.count * sizeof(void *);
  bool are_lists_readable =
      !inputs.count || (is_readable(inputs.programs, list_bytes) && is_null_or_readable(inputs.names, list_bytes));
  if (!are_lists_readable || !is_null_or_readable(inputs.options, 1)) return 0;
  struct ingredients ingredients = ingredients_of(program);
  for (cl_uint index = 0; index < inputs.count; index++) {
    const struct object *input = object_find(&programs, inputs.programs[index]);
    uint64_t hash = inputs.names ? fingerprint_of(input) : identity_as_input(input);
    if (!hash || (inputs.names && !is_readable(inputs.names[index], 1))) return 0;
    if (inputs.names)
      ingredients_add_header(&ingredients, inputs.names[index], hash);
    else
      ingredients_add_input(&ingredients, hash);
  }
  return ingredients.source_hash || ingredients.input_count ? identify_program(&ingredients, inputs.options) : 0;
}
