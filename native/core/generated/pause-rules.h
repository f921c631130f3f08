// Written by `npm run generate` from api/.
#pragma once
#include <stdint.h>

enum pause_state {
  PAUSE_STATE_HELD = 1,
  PAUSE_STATE_ASKED = 2,
  PAUSE_STATE_DELAYED = 4,
  PAUSE_STATE_DURATION_WAITS = 8,
  PAUSE_STATE_DURATION_RUNS = 16,
  PAUSE_STATE_ANY_PAUSE = 7,
  PAUSE_STATE_ANY_TIMER = 20,
};

enum pause_event {
  PAUSE_EVENT_START = 0,
  PAUSE_EVENT_TIMER_ENDS = 1,
  PAUSE_EVENT_COMMAND_PAUSE = 2,
  PAUSE_EVENT_COMMAND_RESUME = 3,
  PAUSE_EVENT_PROGRAM_PAUSE = 4,
  PAUSE_EVENT_PROGRAM_RESUME = 5,
};

// By event, then by state.
static const uint8_t next_pause_state[][32] = {
  {0, 1, 2, 3, 4, 5, 6, 7, 16, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 16, 25, 26, 27, 28, 29, 30, 31},
  {1, 1, 3, 3, 0, 1, 2, 3, 9, 9, 11, 11, 16, 9, 10, 11, 1, 1, 3, 3, 16, 17, 18, 19, 9, 9, 11, 11, 16, 25, 26, 27},
  {1, 1, 3, 3, 1, 1, 3, 3, 9, 9, 11, 11, 9, 9, 11, 11, 17, 17, 19, 19, 17, 17, 19, 19, 25, 25, 27, 27, 25, 25, 27, 27},
  {0, 0, 0, 0, 0, 0, 0, 0, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16},
  {2, 3, 2, 3, 6, 7, 6, 7, 10, 11, 10, 11, 14, 15, 14, 15, 18, 19, 18, 19, 22, 23, 22, 23, 26, 27, 26, 27, 30, 31, 30, 31},
  {0, 1, 0, 1, 4, 5, 4, 5, 16, 9, 16, 9, 12, 13, 12, 13, 16, 17, 16, 17, 20, 21, 20, 21, 16, 25, 16, 25, 28, 29, 28, 29},
};
