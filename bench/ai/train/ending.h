// The n-tuple network of src/ai/packed/ending-network.ts, in the form that it is learned in.
// It sees a board turned so that its large tiles are always in one place, and every tuple has a table of its own.
#include "board.h"

enum { SMALL_TUPLES = 14, LARGE_TUPLES = 22, TUPLES = SMALL_TUPLES + LARGE_TUPLES };
// Tables that start a power of two apart would crowd each other out of the cache.
enum { SMALL_TABLE = (1 << 16) + 1040, LARGE_TABLE = (1 << 18) + 1040 };
enum { FIRST_LARGE = SMALL_TUPLES * SMALL_TABLE, SET = FIRST_LARGE + LARGE_TUPLES * LARGE_TABLE };
// There are six sets of tables. The first four are for ever more crowded boards, and each adds to the shared one.
// A board whose largest tiles are out of their row shares nothing, or its free cells would make it look good.
enum { BROKEN = 4, SHARED = 5, WEIGHTS = 6 * SET, FEATURES = 2 * TUPLES, ROUGH_STEP = 24, FINE_USES = 45000 };
static const float UNIT = 1 / 1024.0f;

#include "weights.h"

// A tuple of six cells tells eight kinds of tile apart: 2 to 64, or else 8 to 128 with 2 and 4 as one.
static uint16_t low_kinds[65536], high_kinds[65536];
static uint16_t half_sums[65536];
// How many tiles from 64 to 512 a row has. They wait a long time for a merge.
static uint8_t waiting[65536];

static void build_kind_tables(void) {
  for (int row = 0; row < 65536; row++) {
    half_sums[row] = tile_sum(row) / 2;
    for (int cell = 0; cell < 4; cell++) {
      int exponent = row >> 4 * cell & 15;
      waiting[row] += exponent >= 6 && exponent <= 9;
      low_kinds[row] |= (int)fmin(exponent, 7) << 3 * cell;
      high_kinds[row] |= (int)fmin(exponent - (exponent > 1), 7) << 3 * cell;
    }
  }
}

static inline Board flip(Board b) {
  b = b << 32 | b >> 32;
  return (b & 0x0000ffff0000ffff) << 16 | (b >> 16 & 0x0000ffff0000ffff);
}

// Of a board's eight views, the one that is the largest number. Its largest corner is at the bottom right.
static inline Board settled(Board board) {
  Board turned = transpose(board), views[4] = {board, mirror(board), turned, mirror(turned)}, best = 0;
  for (int view = 0; view < 4; view++) {
    Board flipped = flip(views[view]), larger = flipped > views[view] ? flipped : views[view];
    best = larger > best ? larger : best;
  }
  return best;
}

static inline int square(int first, int second, int shift) { return (first >> shift & 255) | (second >> shift & 255) << 8; }

static inline int column_pair(int a, int b, int c, int shift) {
  return (a >> shift & 63) | (b >> shift & 63) << 6 | (c >> shift & 63) << 12;
}

// Rows 0 and 1 are where the small tiles move, row 3 holds the largest, and row 2 fills from its cell 0 on.
static inline void list_features(Board board, int chain_row, int *out) {
  board = settled(board);
  Board turned = transpose(board);
  int row0 = board & 0xffff, row1 = board >> 16 & 0xffff, row2 = board >> 32 & 0xffff, row3 = board >> 48;
  int a = low_kinds[row0], b = low_kinds[row1], c = low_kinds[row2];
  int high_a = high_kinds[row0], high_b = high_kinds[row1], high_c = high_kinds[row2];
  // The tile sum modulo 64 tells how soon the small tiles can merge away, which no few cells show.
  int phase = (half_sums[row0] + half_sums[row1] + half_sums[row2] + half_sums[row3]) & 31;
  int small[SMALL_TUPLES] = {
      row0, row1, row2, row3,
      turned & 0xffff, turned >> 16 & 0xffff, turned >> 32 & 0xffff, turned >> 48,
      square(row1, row2, 0), square(row1, row2, 4), square(row1, row2, 8),
      square(row2, row3, 0), square(row2, row3, 4), square(row2, row3, 8)};
  int large[LARGE_TUPLES] = {
      a | (b & 63) << 12, a | b >> 6 << 12, b | (a & 63) << 12, b | a >> 6 << 12, b | c >> 6 << 12,
      (a & 511) | (b & 511) << 9, a >> 3 | b >> 3 << 9, b >> 3 | c >> 3 << 9,
      column_pair(a, b, c, 0), column_pair(a, b, c, 3), column_pair(a, b, c, 6),
      a | b >> 9 << 12 | c >> 9 << 15, b | a >> 9 << 12 | c >> 9 << 15,
      high_b | high_c >> 6 << 12, high_b >> 3 | high_c >> 3 << 9, column_pair(high_a, high_b, high_c, 6),
      phase | a << 5, phase | b << 5, phase | c >> 6 << 5,
      phase | (a & 63) << 5 | (b & 63) << 11, phase | a >> 6 << 5 | b >> 6 << 11,
      phase | a >> 9 << 5 | b >> 9 << 8 | c >> 9 << 11};
  int crowd = waiting[row0] + waiting[row1] + waiting[row2];
  int set = row3 != chain_row ? BROKEN : crowd < 1 ? 0 : crowd > 4 ? 3 : crowd - 1;
  int firsts[2] = {set * SET, (set == BROKEN ? BROKEN : SHARED) * SET};
  for (int half = 0; half < 2; half++) {
    for (int i = 0; i < SMALL_TUPLES; i++) *out++ = firsts[half] + i * SMALL_TABLE + small[i];
    for (int i = 0; i < LARGE_TUPLES; i++) *out++ = firsts[half] + FIRST_LARGE + i * LARGE_TABLE + large[i];
  }
}
