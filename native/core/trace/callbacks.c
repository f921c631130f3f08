#include "callbacks.h"

void callback_begin(struct callback *callback) {
  struct thread_errors errors = save_errors();
  bool is_traced = writer.open_key != KEY_NEW_THREAD || writer_attach();
  callback->outer_key = is_traced ? writer.open_key : KEY_NEW_THREAD;
  if (is_traced && writer.tid) {
    call_begin_writing();
    begin_gap(clock_ticks());
    struct callback_record record = {.kind = callback->kind,
                                     .object = callback->object,
                                     .set_by = callback->set_by,
                                     .set_at = callback->set_at,
                                     .ticks = clock_ticks()};
    callback->is_recorded =
        writer_is_recording(record.ticks) && writer_append(RECORD_TYPE_CALLBACK, &record, WORDS_OF(record));
    SIGNAL_FENCE();
    // No call has this key.
    writer.open_key = callback->outer_key ? call_key(0, callback) : 0;
  }
  restore_errors(&errors);
}

void callback_end(const struct callback *callback) {
  // In the child of a fork, the thread has a new state or none.
  if (!writer.tid || callback->outer_key == KEY_NEW_THREAD) return;
  struct thread_errors errors = save_errors();
  call_begin_writing();
  struct callback_end_record record = {.ticks = note_gap(clock_ticks())};
  if (callback->is_recorded) writer_append(RECORD_TYPE_CALLBACK_END, &record, WORDS_OF(record));
  writer_refresh_clock(record.ticks);
  SIGNAL_FENCE();
  writer.open_key = callback->outer_key;
  restore_errors(&errors);
}
