#include "budget.h"
#include "clock.h"

// Credit grows with time, and each timed command spends some. While there is credit, every command is timed. Once it
// has run out, a draw spends part of the income, and the rest is saved for the next stretch in full.
enum {
  INCOME_PERCENT = 3,
  DRAW_PERCENT = 2,
  // These four count commands. The credit is capped, or a long quiet phase would pay for distorting a later one.
  FIRST_CREDIT = 1000,
  MOST_CREDIT = 10000,
  SHORTEST_STRETCH = 128,
  // The odds stay the same for this long, so that they do not depend on a command's place in its iteration.
  WINDOW = 256,
  LONGEST_ODDS = 1000,
};

// One for the process. Threads may lose each other's updates, which only changes which commands are timed.
static struct {
  int64_t credit;
  uint64_t credited_at, window_start;
  uint32_t window_left, one_in;
  // Commands since the latest wait, and between it and the one before.
  uint32_t since_wait, iteration;
  bool is_thinning;
} budget;

static void follow_pace(uint64_t now, uint64_t cost) {
  uint32_t left = LOAD(budget.window_left);
  STORE(budget.window_left, (left ? left : WINDOW) - 1);
  if (left) return;
  uint64_t start = LOAD(budget.window_start);
  uint64_t affordable = (now > start ? now - start : 0) * DRAW_PERCENT / 100;
  STORE(budget.one_in, (uint32_t)MIN(cost * WINDOW / (affordable + 1) + 1, LONGEST_ODDS));
  STORE(budget.window_start, now);
}

static int64_t credit_at(uint64_t now, int64_t cost) {
  uint64_t before = LOAD(budget.credited_at);
  STORE(budget.credited_at, now);
  if (!before) return FIRST_CREDIT * cost;
  int64_t income = now > before ? (int64_t)((now - before) * INCOME_PERCENT / 100) : 0;
  return MIN(LOAD(budget.credit) + income, MOST_CREDIT * cost);
}

// A stretch begins after a wait, with credit for a whole iteration, unless the program hardly ever waits.
static bool can_time_in_full(int64_t credit, int64_t cost, uint32_t since_wait) {
  int64_t iteration = since_wait ? MOST_CREDIT : MIN(MAX(LOAD(budget.iteration), SHORTEST_STRETCH), MOST_CREDIT);
  return credit >= iteration * cost;
}

enum sampling_verdict budget_judge(uint64_t cost_ticks) {
  uint64_t now = clock_ticks();
  int64_t cost = (int64_t)cost_ticks, credit = credit_at(now, cost);
  uint32_t since_wait = LOAD(budget.since_wait);
  STORE(budget.since_wait, since_wait + 1);
  follow_pace(now, cost_ticks);
  bool is_thinning = LOAD(budget.is_thinning) ? !can_time_in_full(credit, cost, since_wait) : credit < cost;
  STORE(budget.is_thinning, is_thinning);
  enum sampling_verdict verdict = is_thinning ? sampling_draw(LOAD(budget.one_in)) : SAMPLING_CERTAIN;
  STORE(budget.credit, verdict == SAMPLING_PASSED_OVER ? credit : credit - cost);
  return verdict;
}

void budget_note_wait(void) {
  uint32_t since_wait = LOAD(budget.since_wait);
  if (!since_wait) return;
  STORE(budget.iteration, since_wait);
  STORE(budget.since_wait, 0);
}
