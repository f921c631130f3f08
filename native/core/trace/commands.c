#include "commands.h"

word *command_reserve(const struct command *command, uint32_t *wait_count) {
  if (trace_has_stopped()) return NULL;
  if (*wait_count > LONGEST_WAIT_LIST) {
    trace_count_loss(LOSS_CODE_LONG_WAIT_LIST);
    *wait_count = LONGEST_WAIT_LIST;
  }
  bool wide = (command->global[0] | command->global[1] | command->global[2]) > UINT32_MAX;
  bool has_buffers = command->source | command->target;
  size_t size_words = (command->bytes ? 2 : 0) + (has_buffers ? 2 : 0) + command->dimensions * (wide ? 3 : 2);
  struct command_record *record = writer_reserve(WORDS_OF(*record) + size_words + *wait_count);
  if (!record) return NULL;
  const struct command_identity *identity = &command->identity;
  *record = (struct command_record){
      .id = command->id,
      .queue = identity->queue,
      .name = identity->name,
      .function = identity->function,
      .device = identity->device,
      .flags = identity->flags | (command->bytes ? COMMAND_FLAG_HAS_BYTES : 0) | (wide ? COMMAND_FLAG_WIDE_SIZES : 0),
      .untimed = command->untimed,
      .form = identity->direction | command->dimensions << DIRECTION_BITS,
  };
  word *tail = (word *)(record + 1);
  if (command->bytes) {
    *tail++ = (uint32_t)command->bytes;
    *tail++ = (uint32_t)(command->bytes >> 32);
  }
  if (has_buffers) {
    record->flags |= COMMAND_FLAG_HAS_BUFFERS;
    *tail++ = command->source;
    *tail++ = command->target;
  }
  for (size_t axis = 0; axis < command->dimensions; axis++) {
    *tail++ = command->local[axis];
    *tail++ = (uint32_t)command->global[axis];
    if (wide) *tail++ = (uint32_t)(command->global[axis] >> 32);
  }
  return tail;
}

void command_commit(enum record_type type, const word *waits, uint32_t wait_count) {
  writer_commit(type, (size_t)(waits + wait_count - writer.chunk.cursor));
}

void command_count(const struct command *command) {
  if (command->identity.flags & COMMAND_FLAG_HIDDEN) return;
  totals_add_command(&command->identity, command->bytes);
  if (command->untimed) totals_add_untimed(&command->identity, command->untimed);
}
