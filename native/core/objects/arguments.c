#include "arguments.h"
#include "../os-stacks.h"

enum { MOST_ITEMS = 64, MOST_TEXTS = 4, LONGEST_TEXT = 1024, MOST_VALUE_BYTES = 128, MOST_RECORD_BYTES = 8192 };

// Stored traces depend on these numbers.
enum phase { PHASE_BEFORE, PHASE_AFTER };
enum form { FORM_BYTES, FORM_HANDLES, FORM_TEXT, FORM_ADDRESS, FORM_IS_CUT = 0x80 };
enum { POSITION_OF_ANSWER = 255 };

struct builder {
  const struct arguments *arguments;
  const struct parameter *parameters;
  word *cursor, *limit;
  struct range stack, readable;
  uint32_t position;
};

static bool can_read(struct builder *builder, const void *start, size_t bytes) {
  uintptr_t address = (uintptr_t)start;
  if (range_holds(builder->stack, address) && bytes <= builder->stack.end - address) return true;
  return os_can_read(&builder->readable, address, bytes);
}

// A rejected call may overstate a size. A sanitizer in the program would take that amiss in memcpy, and `volatile`
// keeps the compiler from calling it.
__attribute__((no_sanitize("address", "thread"))) static void copy(void *to, const void *from, size_t bytes) {
  for (size_t index = 0; index < bytes; index++) ((char *)to)[index] = ((const volatile char *)from)[index];
}

static uint64_t number_at(const void *place, size_t bytes) {
  uint64_t number = 0;
  copy(&number, place, bytes);
  return number;
}

static const void *pointer_at(const void *place) { return at_address(number_at(place, sizeof(void *))); }

// Where the item's bytes go, in room that is all zeros. NULL when the record is full, which no signature comes near.
static void *add_item(struct builder *builder, uint32_t form, size_t bytes) {
  size_t words = 1 + (bytes + sizeof(word) - 1) / sizeof(word);
  if (words > (size_t)(builder->limit - builder->cursor)) return NULL;
  word *item = builder->cursor;
  builder->cursor += words;
  item[0] = builder->position | form << 8 | (uint32_t)bytes << 16;
  return item + 1;
}

static void add_copy(struct builder *builder, uint32_t form, const void *from, size_t bytes) {
  void *room = add_item(builder, form, bytes);
  if (room) copy(room, from, bytes);
}

// For a pointer that is null or cannot be read.
static void add_address(struct builder *builder, const void *pointer) {
  add_copy(builder, FORM_ADDRESS, &pointer, sizeof pointer);
}

static void add_handles(struct builder *builder, const char *handles, size_t count, uint32_t cut) {
  word *room = add_item(builder, FORM_HANDLES | cut, count * 4 * sizeof(word));
  for (size_t index = 0; room && index < count; index++, room += 4) {
    copy(room, handles + index * sizeof(void *), sizeof(void *));
    struct known_handle known = builder->arguments->identify(pointer_at(room));
    room[2] = known.id;
    room[3] = known.name;
  }
}

// Text ends at a zero byte or after `length`. One that runs into unreadable memory counts as cut.
static void add_text(struct builder *builder, const char *text, uint64_t length) {
  if (!can_read(builder, text, 1)) return add_address(builder, text);
  size_t bytes = 0;
  bool is_cut = false;
  for (; bytes < length; bytes++) {
    is_cut = (uintptr_t)(text + bytes) % PAGE_BYTES == 0 && !can_read(builder, text + bytes, 1);
    if (is_cut || !number_at(text + bytes, 1)) break;
    is_cut = bytes == LONGEST_TEXT;
    if (is_cut) break;
  }
  add_copy(builder, FORM_TEXT | (is_cut ? FORM_IS_CUT : 0), text, bytes);
}

// The value of a parameter, or the one that it points to; 0 where there is none.
static uint64_t number_of(struct builder *builder, size_t position) {
  const struct parameter *parameter = &builder->parameters[position - 1];
  const void *place = builder->arguments->values[position - 1];
  if (parameter->reading != READ_VALUE) place = pointer_at(place);
  bool is_there = parameter->reading == READ_VALUE || can_read(builder, place, parameter->bytes);
  return is_there ? number_at(place, parameter->bytes) : 0;
}

static void add_texts(struct builder *builder, const struct parameter *parameter, const char *texts, uint64_t count) {
  size_t shown = MIN(count, MOST_TEXTS);
  if (!can_read(builder, texts, shown * sizeof(char *))) return add_address(builder, texts);
  const char *lengths = parameter->limit_at ? pointer_at(builder->arguments->values[parameter->limit_at - 1]) : NULL;
  bool has_lengths = lengths && can_read(builder, lengths, shown * sizeof(size_t));
  for (size_t index = 0; index < shown; index++) {
    uint64_t length = has_lengths ? number_at(lengths + index * sizeof(size_t), sizeof(size_t)) : 0;
    add_text(builder, pointer_at(texts + index * sizeof(char *)), length ? length : UINT64_MAX);
  }
  if (count > shown) add_item(builder, FORM_TEXT | FORM_IS_CUT, 0);
}

// Pairs, up to and with the key 0.
static void add_properties(struct builder *builder, const char *list) {
  enum { BYTES = sizeof(uint64_t) };
  size_t count = 0;
  bool has_ended = false;
  for (; !has_ended && count < MOST_ITEMS && can_read(builder, list + count * BYTES, BYTES); count++)
    has_ended = count % 2 == 0 && !number_at(list + count * BYTES, BYTES);
  if (!count) return add_address(builder, list);
  add_copy(builder, FORM_BYTES | (has_ended ? 0 : FORM_IS_CUT), list, count * BYTES);
}

static bool holds_handles(const struct builder *builder, const void *start, uint64_t bytes) {
  return bytes && bytes % sizeof(void *) == 0 && builder->arguments->identify(pointer_at(start)).is_alive;
}

static void add_items(struct builder *builder, const struct parameter *parameter, const char *items, uint64_t count) {
  if (parameter->limit_at) count = MIN(count, number_of(builder, parameter->limit_at));
  // A query's answer is often text, and so has the limit of one.
  size_t most = parameter->bytes > 1   ? MIN(MOST_ITEMS, LONGEST_TEXT / parameter->bytes)
                : parameter->is_output ? LONGEST_TEXT
                                       : MOST_VALUE_BYTES;
  size_t shown = MIN(count, most), bytes = shown * parameter->bytes;
  uint32_t cut = count > shown ? FORM_IS_CUT : 0;
  if (bytes && !can_read(builder, items, bytes)) return add_address(builder, items);
  // A kernel's argument may be a structure that only begins with a handle.
  bool may_be_handles =
      parameter->reading == READ_BYTES_OR_HANDLES && (parameter->is_output || bytes == sizeof(void *));
  if (parameter->reading == READ_HANDLES || (may_be_handles && holds_handles(builder, items, bytes)))
    return add_handles(builder, items, bytes / sizeof(void *), cut);
  add_copy(builder, FORM_BYTES | cut, items, bytes);
  if (parameter->text_at) add_text(builder, pointer_at(items + parameter->text_at), UINT64_MAX);
}

static void add_parameter(struct builder *builder, const struct parameter *parameter, const void *value) {
  if (parameter->reading == READ_VALUE) return add_copy(builder, FORM_BYTES, value, parameter->bytes);
  if (parameter->reading == READ_HANDLE) return add_handles(builder, value, 1, 0);
  const char *pointer = pointer_at(value);
  if (!pointer) {
    if (!parameter->is_output) add_address(builder, NULL);
    return;
  }
  uint64_t count = parameter->count_at ? number_of(builder, parameter->count_at) : parameter->count;
  if (parameter->reading == READ_TEXT)
    add_text(builder, pointer, UINT64_MAX);
  else if (parameter->reading == READ_TEXTS)
    add_texts(builder, parameter, pointer, count);
  else if (parameter->reading == READ_PROPERTIES)
    add_properties(builder, pointer);
  else
    add_items(builder, parameter, pointer, count);
}

struct contents {
  enum phase phase;
  bool has_inputs, has_outputs;
  int32_t answer;
};

static void write_record(const struct arguments *arguments, struct contents contents) {
  struct arguments_record *record = writer_reserve(MOST_RECORD_BYTES / sizeof(word));
  if (!record) return;
  struct signature signature = signatures[arguments->function];
  record->function = arguments->function;
  record->tail[0] = contents.phase;
  struct builder builder = {.arguments = arguments,
                            .parameters = &all_parameters[signature.first],
                            .cursor = (word *)record + WORDS_OF(*record) + 1,
                            .limit = (word *)record + MOST_RECORD_BYTES / sizeof(word),
                            .stack = os_stack_above((uintptr_t)__builtin_frame_address(0))};
  for (; builder.position < signature.count; builder.position++) {
    const struct parameter *parameter = &builder.parameters[builder.position];
    const void *value = arguments->values[builder.position];
    bool is_due = parameter->is_output ? contents.has_outputs : contents.has_inputs;
    if (is_due && value && parameter->reading != READ_NOTHING) add_parameter(&builder, parameter, value);
  }
  builder.position = POSITION_OF_ANSWER;
  if (contents.answer) add_copy(&builder, FORM_BYTES, &contents.answer, sizeof contents.answer);
  writer_commit(RECORD_TYPE_ARGUMENTS, (size_t)(builder.cursor - (word *)record));
}

void arguments_write_inputs(const struct arguments *arguments) {
  if (!arguments_are_wanted() || arguments->may_poll || !writer.tid || !writer_is_recording(clock_ticks())) return;
  AS_OWN_WORK(write_record(arguments, (struct contents){.phase = PHASE_BEFORE, .has_inputs = true}));
}

void arguments_write_outputs(const struct arguments *arguments, bool succeeded, int32_t answer) {
  bool is_polling = writer_is_polling();
  if (!writer.tid || !call_was_recorded() || (is_polling && writer.polling)) return;
  AS_OWN_WORK(write_record(arguments, (struct contents){PHASE_AFTER, arguments->may_poll, succeeded, answer}));
  if (is_polling) writer.after_poll = writer.chunk.cursor;
}
