// Works out a program's identity from all that decides its code, and tells kernels of one name apart by it.
// All of this belongs inside AS_OWN_WORK.
#pragma once
#include "../trace/fingerprint.h"

// Further inputs and constants count in the identity, but are not listed.
enum { MOST_LISTED_INPUTS = 32, LONGEST_CONSTANTS = 1024 };

struct ingredients {
  // 0 where the program has no code of its own.
  uint64_t source_hash;
  // From defines_in.
  uint32_t defines;

  // The rest starts as zeros.
  uint64_t ordered_hash, unordered_hash;
  uint32_t input_count;
  uint64_t inputs[MOST_LISTED_INPUTS];
  char constants[LONGEST_CONSTANTS];
};

void ingredients_add_header(struct ingredients *ingredients, const char *name, uint64_t source_hash);
void ingredients_add_input(struct ingredients *ingredients, uint64_t program);
// Each constant is added once, in any order. `value` holds its bytes.
void ingredients_add_constant(struct ingredients *ingredients, uint32_t id, uint64_t value);
// Describes the program in the trace, and returns its identity. `options` may be NULL.
uint64_t identify_program(const struct ingredients *ingredients, const char *options);

// The name id of a source's `#define NAME 16` lines, which is how generated variants of a kernel differ. 0 for none.
uint32_t defines_in(const char *source);

// The name id of one program's kernel. `program` is 0 where unknown.
uint32_t kernel_name_id(const char *name, uint64_t program);
