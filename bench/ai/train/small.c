// Solves 3×3 at 9:1 exactly, for each target from 8 to 512, fits an n-tuple network to each
// solution, and writes the networks to the file named. It is seeded, and takes no other argument.
//
// The chance of a board before its spawn is a ceiling, the best chance of any board with its sum of
// tiles, times the logistic function of its weights. Most boards lie at their ceiling, which weights
// alone would fit badly.
//
// The text holds the networks, smallest target first, with a space between them. Each has one weight
// for every sum, then one table for every tuple, then the ceilings. A weight is one character: its code
// less ZERO, times SUM_STEP or TUPLE_STEP. A ceiling runs from 0 to 1 over the same codes.
// src/ai/packed/small-network.ts reads it.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CELLS = 9, VIEWS = 8, TUPLES = 4, TUPLE_CELLS = 5, FIRST_GOAL = 3, LAST_GOAL = 9 };
enum { ZERO = 83, LARGEST = 43, SLOT_BITS = 25, MAX_WEIGHTS = 1 << 18, FEATURES = 1 + TUPLES * VIEWS };
static const float SUM_STEP = 1 / 4.f, TUPLE_STEP = 1 / 32.f;
static const int TUPLE[TUPLES][TUPLE_CELLS] = {
    {0, 1, 2, 3, 6}, {0, 1, 2, 3, 5}, {0, 1, 3, 4, 5}, {0, 1, 2, 3, 4}};

// A nibble for each cell, row by row, which holds the tile's exponent.
typedef uint64_t Board;

static int goal;  // The exponent of the target.
static int view_cell[VIEWS][CELLS];
static Board view_of_row[VIEWS][3][4096];
static uint16_t slid_left[4096];

static int cell_of(Board board, int cell) { return board >> 4 * cell & 15; }

static double draw(void) {
  static uint64_t state = 2048;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (state >> 11) * 0x1p-53;
}

// The first four views are the rotations, so sliding each to the left gives the four moves.
static void tabulate(void) {
  for (int view = 0; view < VIEWS; view++)
    for (int cell = 0; cell < CELLS; cell++) {
      int y = cell / 3, x = view < 4 ? cell % 3 : 2 - cell % 3;
      for (int turn = 0; turn < view % 4; turn++) {
        int old_y = y;
        y = x;
        x = 2 - old_y;
      }
      view_cell[view][cell] = 3 * y + x;
      for (int row = 0; row < 4096; row++)
        view_of_row[view][y][row] |= (Board)cell_of(row, x) << 4 * cell;
    }
  for (int row = 0; row < 4096; row++)
    for (int x = 0, filled = 0, mergeable = 0; x < 3; x++) {
      int tile = cell_of(row, x);
      if (!tile) continue;
      slid_left[row] += tile == mergeable ? 1 << 4 * (filled - 1) : tile << 4 * filled++;
      mergeable = tile == mergeable ? 0 : tile;
    }
}

static Board view_of(Board board, int view) {
  return view_of_row[view][0][board & 4095] | view_of_row[view][1][board >> 12 & 4095] |
         view_of_row[view][2][board >> 24];
}

// The board after the move, turned, or 0 if the move is blocked.
static Board slide(Board board, int move) {
  Board turned = view_of(board, move), after = 0;
  for (int shift = 0; shift < 36; shift += 12) after |= (Board)slid_left[turned >> shift & 4095] << shift;
  return after == turned ? 0 : after;
}

static int has_won(Board board) {
  for (int cell = 0; cell < CELLS; cell++)
    if (cell_of(board, cell) >= goal) return 1;
  return 0;
}

static int half_sum(Board board) {
  int sum = 0;
  for (int cell = 0; cell < CELLS; cell++) sum += (1 << cell_of(board, cell)) / 2;
  return sum;
}

// An open hash table. A slot holds a board above its chance, which has CHANCE_BITS.
enum { CHANCE_BITS = 28, CERTAIN = (1 << CHANCE_BITS) - 1 };
static uint64_t *solved;

// The exact chance to win from a board before its spawn.
static double chance(Board after) {
  if (has_won(after)) return 1;
  Board key = after;
  for (int view = 1; view < VIEWS; view++)
    if (view_of(after, view) < key) key = view_of(after, view);
  size_t slot = key * 0x9e3779b97f4a7c15u >> (64 - SLOT_BITS);
  for (; solved[slot]; slot = (slot + 1) % (1 << SLOT_BITS))
    if (solved[slot] >> CHANCE_BITS == key) return (double)(solved[slot] & CERTAIN) / CERTAIN;
  solved[slot] = key << CHANCE_BITS;

  double total = 0;
  int empty = 0;
  for (int cell = 0; cell < CELLS; cell++) {
    if (cell_of(after, cell)) continue;
    empty++;
    for (Board tile = 1; tile <= 2; tile++) {
      double best = 0;
      for (int move = 0; move < 4; move++) {
        Board next = slide(after | tile << 4 * cell, move);
        if (next) best = fmax(best, chance(next));
      }
      total += (tile == 1 ? 0.9 : 0.1) * best;
    }
  }
  solved[slot] |= (uint64_t)(total / empty * CERTAIN + 0.5);
  return total / empty;
}

// The weights of the sums come first, as table 0. Those below `settled` are rounded and learn no more.
static float weights[MAX_WEIGHTS], squared_errors[MAX_WEIGHTS];
static int settled, table_start[TUPLES + 2];

static int ceilings[CELLS << (LAST_GOAL - 2)];

static void find_ceilings(void) {
  for (int sum = 0; sum < table_start[1]; sum++) ceilings[sum] = 1;
  for (size_t slot = 0; slot < 1 << SLOT_BITS; slot++) {
    if (!solved[slot]) continue;
    int *ceiling = &ceilings[half_sum(solved[slot] >> CHANCE_BITS)];
    *ceiling = fmax(*ceiling, ceil(2.0 * LARGEST * (solved[slot] & CERTAIN) / CERTAIN));
  }
  // From the target's own sum on, a board may be one move from the win.
  for (int sum = 1 << (goal - 1); sum < table_start[1]; sum++) ceilings[sum] = 2 * LARGEST;
}

static float step_of(int index) { return index < table_start[1] ? SUM_STEP : TUPLE_STEP; }

// One step of AdaGrad. Errors count for more where chances are small, since a review compares ratios.
static void learn(Board after, float truth, float rate) {
  int features[FEATURES] = {half_sum(after)}, count = 1, cells[CELLS];
  for (int cell = 0; cell < CELLS; cell++) cells[cell] = cell_of(after, cell);
  truth = fminf(truth * 2 * LARGEST / ceilings[features[0]], 1);
  for (int tuple = 0; tuple < TUPLES; tuple++)
    for (int view = 0; view < VIEWS; view++) {
      int index = 0;
      for (int at = 0; at < TUPLE_CELLS; at++) index = index * goal + cells[view_cell[view][TUPLE[tuple][at]]];
      features[count++] = table_start[tuple + 1] + index;
    }
  float sum = 0;
  for (int at = 0; at < FEATURES; at++) sum += weights[features[at]];
  float guess = 1 / (1 + expf(-sum));
  float error = (truth - guess) / sqrtf(fmaxf(truth, guess) + 0.02f);
  for (int at = 0; at < FEATURES; at++) {
    int index = features[at];
    if (index < settled) continue;
    squared_errors[index] += error * error;
    float limit = LARGEST * step_of(index);
    float weight = weights[index] + rate * error / sqrtf(squared_errors[index] + 0.1f);
    weights[index] = weight > limit ? limit : weight < -limit ? -limit : weight;
  }
}

static Board spawn(Board board, double fours, double eights) {
  int cell;
  do cell = draw() * CELLS;
  while (cell_of(board, cell));
  Board tile = draw() < eights && goal > 3 ? 3 : draw() < fours ? 2 : 1;
  return board | tile << 4 * cell;
}

// Learns every move of every position in games of a perfect player who slips now and then. One game
// in five has other spawns, so that the boards of other ratios are not new to the network.
static void learn_from_games(long positions, float rate) {
  while (positions > 0) {
    int is_usual = draw() < 0.8;
    double slips = 0.4 * pow(draw(), 4), fours = is_usual ? 0.1 : draw(), eights = is_usual ? 0 : pow(draw(), 4);
    for (Board next = spawn(0, fours, eights); next && !has_won(next); positions--) {
      Board board = spawn(next, fours, eights);
      int is_slip = draw() < slips;
      double best = -1;
      next = 0;
      for (int move = 0; move < 4; move++) {
        Board after = slide(board, move);
        if (!after) continue;
        double truth = chance(after), appeal = is_slip ? draw() : truth + 0.003 * draw();
        if (!has_won(after)) learn(after, truth, rate);
        if (appeal > best) best = appeal, next = after;
      }
    }
  }
}

// Rounds one table at a time, so that the others can make up for it.
static void fit(void) {
  table_start[1] = CELLS << (goal - 2);
  for (int tuple = 1; tuple <= TUPLES; tuple++) table_start[tuple + 1] = table_start[tuple] + pow(goal, TUPLE_CELLS);
  memset(weights, 0, sizeof weights);
  memset(squared_errors, 0, sizeof squared_errors);
  settled = 0;
  find_ceilings();
  long positions = 2e7 / pow(8, LAST_GOAL - goal);
  for (int table = 0; table <= TUPLES; table++) {
    learn_from_games(table ? positions / 8 : positions, table ? 0.04 : 0.08);
    for (; settled < table_start[table + 1]; settled++)
      weights[settled] = roundf(weights[settled] / step_of(settled)) * step_of(settled);
  }
}

static double chance_at_start(void) {
  double total = 0;
  for (int first = 0; first < 2 * CELLS; first++)
    total += (first % 2 ? 0.1 : 0.9) * chance((Board)(1 + first % 2) << 4 * (first / 2));
  return total / CELLS;
}

static void write_code(int code, FILE *file) {
  if (code == '\\') fputc(code, file);
  fputc(code, file);
}

int main(int count, char **arguments) {
  FILE *file = count == 2 ? fopen(arguments[1], "w") : NULL;
  if (!file) return fprintf(stderr, "Name one file that can be written.\n"), 1;
  tabulate();
  fputs("// Generated by bench/ai/train/small.c; docs/architecture.md gives the command.\n", file);
  fputs("export const weights: string =\n  '", file);
  for (goal = FIRST_GOAL; goal <= LAST_GOAL; goal++) {
    solved = calloc(1 << SLOT_BITS, sizeof *solved);
    if (!solved) return fprintf(stderr, "The table needs 256 MB of memory.\n"), 1;
    printf("Perfect play makes %d in %.2f%% of games.\n", 1 << goal, 100 * chance_at_start());
    fit();
    for (int index = 0; index < settled; index++) write_code(ZERO + lroundf(weights[index] / step_of(index)), file);
    for (int sum = 0; sum < table_start[1]; sum++) write_code(ZERO - LARGEST + ceilings[sum], file);
    fputs(goal < LAST_GOAL ? " " : "';\n", file);
    free(solved);
  }
  return fclose(file);
}
