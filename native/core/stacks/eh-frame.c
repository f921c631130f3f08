#include "eh-frame.h"
#include "../processor.h"
#include "dwarf-reader.h"

enum { OPERATION_DEREF = 0x06, OPERATION_BREG0 = 0x70 };
enum { MOST_REMEMBERED = 8 };

// DWARF's DW_CFA_ codes. The last three hold an operand in their low six bits.
enum instruction {
  NOP = 0x00,
  SET_LOC = 0x01,
  ADVANCE_LOC1 = 0x02,
  ADVANCE_LOC2 = 0x03,
  ADVANCE_LOC4 = 0x04,
  OFFSET_EXTENDED = 0x05,
  RESTORE_EXTENDED = 0x06,
  UNDEFINED = 0x07,
  SAME_VALUE = 0x08,
  REGISTER = 0x09,
  REMEMBER_STATE = 0x0a,
  RESTORE_STATE = 0x0b,
  DEF_CFA = 0x0c,
  DEF_CFA_REGISTER = 0x0d,
  DEF_CFA_OFFSET = 0x0e,
  DEF_CFA_EXPRESSION = 0x0f,
  EXPRESSION = 0x10,
  OFFSET_EXTENDED_SF = 0x11,
  DEF_CFA_SF = 0x12,
  DEF_CFA_OFFSET_SF = 0x13,
  VAL_OFFSET = 0x14,
  VAL_OFFSET_SF = 0x15,
  VAL_EXPRESSION = 0x16,
  AARCH64_NEGATE_RA_STATE_WITH_PC = 0x2c,
  AARCH64_NEGATE_RA_STATE = 0x2d,
  GNU_ARGS_SIZE = 0x2e,
  ADVANCE_LOC = 0x40,
  OFFSET = 0x80,
  RESTORE = 0xc0,
};

// Runs a function's call frame instructions up to one address.
struct machine {
  uint64_t code_factor, data_factor, address_encoding;
  bool has_augmentation;
  uintptr_t location;
  struct unwind_rule rule, initial, remembered[MOST_REMEMBERED];
  size_t depth;
  // Receives what is said of the registers that are not followed.
  struct place ignored;
};

static struct place place_at(enum base base, uint64_t offset) {
  return (struct place){(int32_t)offset, (uint64_t)(int32_t)offset == offset ? base : BASE_UNKNOWN};
}

static enum base base_of(uint64_t number) {
  if (number == REGISTER_STACK) return BASE_STACK;
  if (number == REGISTER_FRAME) return BASE_FRAME;
  return number == REGISTER_EXTRA ? BASE_EXTRA : BASE_UNKNOWN;
}

static struct place *saved(struct machine *machine, struct unwind_rule *rule, uint64_t number) {
  if (number == REGISTER_RETURN) return &rule->return_address;
  if (number == REGISTER_FRAME) return &rule->frame;
  return number == REGISTER_EXTRA ? &rule->extra : &machine->ignored;
}

// Only "register + offset" is understood, with a load after it if the caller can use one.
static struct place read_expression(struct reader *reader, bool *loads) {
  struct reader block = read_block(reader, read_unsigned(reader));
  enum base base = base_of(read_fixed(&block, 1) - OPERATION_BREG0);
  uint64_t offset = read_signed(&block);
  if (loads) *loads = reader_has_more(&block);
  if (loads && *loads && read_fixed(&block, 1) != OPERATION_DEREF) base = BASE_UNKNOWN;
  return place_at(block.failed || block.at != block.end ? BASE_UNKNOWN : base, offset);
}

static void describe_register(struct machine *machine, struct reader *reader, uint64_t instruction, uint64_t number) {
  struct place place = {0};
  if (instruction == OFFSET_EXTENDED || instruction == OFFSET_EXTENDED_SF)
    place = place_at(BASE_CFA, read_leb(reader, instruction == OFFSET_EXTENDED_SF) * machine->data_factor);
  if (instruction == RESTORE_EXTENDED) place = *saved(machine, &machine->initial, number);
  if (instruction == UNDEFINED) place.base = BASE_UNDEFINED;
  if (instruction == SAME_VALUE) place.base = BASE_UNCHANGED;
  if (instruction == EXPRESSION) place = read_expression(reader, NULL);
  if (instruction == VAL_EXPRESSION) read_expression(reader, NULL);
  if (instruction == REGISTER || instruction == VAL_OFFSET || instruction == VAL_OFFSET_SF) read_unsigned(reader);
  *saved(machine, &machine->rule, number) = place;
}

static void describe_cfa(struct machine *machine, struct reader *reader, uint64_t instruction) {
  struct unwind_rule *rule = &machine->rule;
  if (instruction != DEF_CFA_OFFSET && instruction != DEF_CFA_OFFSET_SF) {
    rule->cfa.base = base_of(read_unsigned(reader));
    rule->cfa_is_stored = false;
  }
  if (instruction == DEF_CFA || instruction == DEF_CFA_OFFSET)
    rule->cfa = place_at(rule->cfa.base, read_unsigned(reader));
  if (instruction == DEF_CFA_SF || instruction == DEF_CFA_OFFSET_SF)
    rule->cfa = place_at(rule->cfa.base, read_signed(reader) * machine->data_factor);
}

static void step(struct machine *machine, struct reader *reader) {
  uint64_t instruction = read_fixed(reader, 1), operand = instruction & 0x3f;
  switch (instruction == operand ? instruction : instruction - operand) {
  case NOP:
  // Every return address is stripped of its signature, whether or not it has one.
  case AARCH64_NEGATE_RA_STATE_WITH_PC:
  case AARCH64_NEGATE_RA_STATE:
    break;
  case SET_LOC:
    machine->location = read_address(reader, machine->address_encoding);
    break;
  case ADVANCE_LOC:
    machine->location += operand * machine->code_factor;
    break;
  case ADVANCE_LOC1:
  case ADVANCE_LOC2:
  case ADVANCE_LOC4:
    machine->location += read_fixed(reader, 1u << (instruction - ADVANCE_LOC1)) * machine->code_factor;
    break;
  case OFFSET:
    describe_register(machine, reader, OFFSET_EXTENDED, operand);
    break;
  case RESTORE:
    describe_register(machine, reader, RESTORE_EXTENDED, operand);
    break;
  case OFFSET_EXTENDED ... REGISTER:
  case EXPRESSION:
  case OFFSET_EXTENDED_SF:
  case VAL_OFFSET ... VAL_EXPRESSION:
    describe_register(machine, reader, instruction, read_unsigned(reader));
    break;
  case DEF_CFA ... DEF_CFA_OFFSET:
  case DEF_CFA_SF:
  case DEF_CFA_OFFSET_SF:
    describe_cfa(machine, reader, instruction);
    break;
  case DEF_CFA_EXPRESSION:
    machine->rule.cfa = read_expression(reader, &machine->rule.cfa_is_stored);
    break;
  case REMEMBER_STATE:
    reader->failed |= machine->depth == MOST_REMEMBERED;
    if (!reader->failed) machine->remembered[machine->depth++] = machine->rule;
    break;
  case RESTORE_STATE:
    reader->failed |= machine->depth == 0;
    if (!reader->failed) machine->rule = machine->remembered[--machine->depth];
    break;
  case GNU_ARGS_SIZE:
    read_unsigned(reader);
    break;
  default:
    reader->failed = true;
  }
}

static bool run(struct machine *machine, struct reader *reader, uintptr_t address) {
  while (reader_has_more(reader) && machine->location <= address) step(machine, reader);
  return !reader->failed;
}

// An entry, of a function or of what functions have in common, starts with its length.
static struct reader open_entry(uintptr_t entry) {
  enum { MOST_BYTES = 1 << 20 };
  struct reader reader = {.at = entry, .end = entry + MOST_BYTES};
  return read_block(&reader, read_fixed(&reader, 4));
}

static bool run_common_entry(struct machine *machine, uintptr_t entry) {
  struct reader reader = open_entry(entry);
  if (read_fixed(&reader, 4) != 0) return false;
  uint64_t version = read_fixed(&reader, 1);
  struct reader letters = reader;
  while (read_fixed(&reader, 1)) continue;
  machine->code_factor = read_unsigned(&reader);
  machine->data_factor = read_signed(&reader);
  if ((version != 1 && version != 3) || read_fixed(&reader, 1) != REGISTER_RETURN) return false;
  uint64_t letter = read_fixed(&letters, 1);
  machine->has_augmentation = letter == 'z';
  struct reader data = read_block(&reader, machine->has_augmentation ? read_unsigned(&reader) : 0);
  for (; letter; letter = read_fixed(&letters, 1)) {
    // B and G, which name aarch64's signing key and its tagged stacks, have no data.
    if (!machine->has_augmentation || !strchr("zRPLSBG", (int)letter)) return false;
    if (letter == 'R') machine->address_encoding = read_fixed(&data, 1);
    if (letter == 'P') read_number(&data, read_fixed(&data, 1));
    if (letter == 'L') read_fixed(&data, 1);
    if (letter == 'S') machine->rule.is_signal_frame = true;
  }
  return !data.failed && run(machine, &reader, UINTPTR_MAX);
}

// The entry of the last function that starts at or before the address; 0 if there is none.
static uintptr_t search_index(uintptr_t index, uintptr_t address) {
  enum { VERSION = 1, PAIR_BYTES = 8 };
  struct reader reader = {.at = index, .end = UINTPTR_MAX};
  if (read_fixed(&reader, 1) != VERSION) return 0;
  uint64_t pointer_encoding = read_fixed(&reader, 1), count_encoding = read_fixed(&reader, 1);
  if (read_fixed(&reader, 1) != (ENCODING_FROM_INDEX | ENCODING_I32)) return 0;
  read_number(&reader, pointer_encoding);
  uint64_t low = 0, high = read_number(&reader, count_encoding);
  uintptr_t pairs = reader.at, entry = 0;
  while (low < high && !reader.failed) {
    uint64_t middle = low + (high - low) / 2;
    reader.at = pairs + middle * PAIR_BYTES;
    if (index + read_number(&reader, ENCODING_I32) > address) {
      high = middle;
    } else {
      entry = index + read_number(&reader, ENCODING_I32);
      low = middle + 1;
    }
  }
  return reader.failed ? 0 : entry;
}

bool find_signal_rule(uintptr_t address, struct unwind_rule *rule) {
#ifdef SIGNAL_RETURN_CODE
  // The address is one less than the return address, unless a further signal came just there.
  struct reader code = {.at = (address + 1) & ~(uintptr_t)3, .end = UINTPTR_MAX};
  if (read_fixed(&code, 8) != SIGNAL_RETURN_CODE) return false;
  *rule = (struct unwind_rule){.cfa = {SIGNAL_SAVED_STACK, BASE_STACK},
                               .return_address = {SIGNAL_SAVED_ADDRESS, BASE_STACK},
                               .frame = {SIGNAL_SAVED_FRAME, BASE_STACK},
                               .extra = {SIGNAL_SAVED_EXTRA, BASE_STACK},
                               .cfa_is_stored = true,
                               .is_signal_frame = true};
  return true;
#else
  (void)address, (void)rule;
  return false;
#endif
}

COLD struct unwind_rule find_unwind_rule(uintptr_t index, uintptr_t address) {
  const struct unwind_rule unknown = {0};
  struct machine machine = {.rule.frame.base = BASE_UNCHANGED};
  if (find_signal_rule(address, &machine.rule)) return machine.rule;
  // A link register holds the return address until the function saves it. The caller's value is lost by the call.
  saved(&machine, &machine.rule, REGISTER_EXTRA)->base = BASE_UNCHANGED;
  struct reader reader = open_entry(search_index(index, address));
  uintptr_t here = reader.at, back_to_common = read_fixed(&reader, 4);
  if (!back_to_common || !run_common_entry(&machine, here - back_to_common)) return unknown;
  machine.initial = machine.rule;
  machine.location = read_address(&reader, machine.address_encoding);
  if (address - machine.location >= read_number(&reader, machine.address_encoding)) return unknown;
  if (machine.has_augmentation) read_block(&reader, read_unsigned(&reader));
  return run(&machine, &reader, address) ? machine.rule : unknown;
}
