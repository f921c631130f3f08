#include "identity.h"
#include "../trace/shared-stream.h"
#include "programs.h"
#include <stdio.h>

void ingredients_add_header(struct ingredients *ingredients, const char *name, uint64_t source_hash) {
  ingredients->ordered_hash = fingerprint_add_text(scramble(ingredients->ordered_hash) + source_hash, name);
}

void ingredients_add_input(struct ingredients *ingredients, uint64_t program) {
  ingredients->ordered_hash = fingerprint_add(ingredients->ordered_hash, &program, sizeof program);
  if (ingredients->input_count < MOST_LISTED_INPUTS) ingredients->inputs[ingredients->input_count++] = program;
}

void ingredients_add_constant(struct ingredients *ingredients, uint32_t id, uint64_t value) {
  ingredients->unordered_hash += fingerprint_add(id, &value, sizeof value);
  char line[48];
  size_t bytes = (size_t)snprintf(line, sizeof line, "%u=%llu\n", id, (unsigned long long)value);
  size_t used = strlen(ingredients->constants);
  if (used + bytes < sizeof ingredients->constants) memcpy(ingredients->constants + used, line, bytes + 1);
}

uint64_t identify_program(const struct ingredients *ingredients, const char *options) {
  const uint64_t parts[] = {ingredients->source_hash, ingredients->ordered_hash, ingredients->unordered_hash};
  uint64_t id = fingerprint_add_text(fingerprint_add(0, parts, sizeof parts), options);
  word words[WORDS_OF(struct program_record) + MOST_LISTED_INPUTS * WORDS_OF(uint64_t)];
  struct program_record *record = (void *)words;
  char cut_options[LONGEST_OPTIONS + 1];
  snprintf(cut_options, sizeof cut_options, "%s", options ? options : "");
  *record = (struct program_record){.id = id,
                                    .source_hash = ingredients->source_hash,
                                    .options = *cut_options ? name_id(cut_options) : 0,
                                    .defines = ingredients->defines,
                                    .constants = *ingredients->constants ? name_id(ingredients->constants) : 0};
  size_t input_bytes = ingredients->input_count * sizeof *ingredients->inputs;
  memcpy(record + 1, ingredients->inputs, input_bytes);
  shared_stream_add_once(RECORD_TYPE_PROGRAM, record, sizeof *record + input_bytes);
  return id;
}

static const char *after_blanks(const char *text) { return text + strspn(text, " \t\r"); }

// Only short decimal numbers are taken: they are sizes and switches, where anything else may be the source's secret.
uint32_t defines_in(const char *source) {
  enum { LONGEST_NAME = 40, MOST_DIGITS = 7 };
  static const char directive[] = "#define ";
  char lines[4096];
  size_t used = 0;
  for (const char *at = source; (at = strstr(at, directive)) && sizeof lines - used > LONGEST_NAME + MOST_DIGITS + 2;) {
    const char *name = at = after_blanks(at + strlen(directive));
    size_t letters = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    const char *value = after_blanks(name + letters);
    size_t digits = strspn(value, "0123456789");
    const char *rest = after_blanks(value + digits);
    bool ends_line = !*rest || *rest == '\n' || (rest[0] == '/' && (rest[1] == '/' || rest[1] == '*'));
    if (letters && letters <= LONGEST_NAME && digits && digits <= MOST_DIGITS && ends_line)
      used +=
          (size_t)snprintf(lines + used, sizeof lines - used, "%.*s=%.*s\n", (int)letters, name, (int)digits, value);
  }
  return used ? name_id(lines) : 0;
}

uint32_t kernel_name_id(const char *name, uint64_t program) {
  bool is_new;
  struct kernel_name_record record = {.name = name_id_within(program, name, &is_new), .program = program};
  if (is_new && program) shared_stream_add_once(RECORD_TYPE_KERNEL_NAME, &record, sizeof record);
  return record.name;
}
