// The n-tuple network of src/ai/packed/ending-network.ts, in the form that it is learned in.
// It sees a board turned so that its large tiles are always in one place, and every tuple has a table of its own.
#include "board.h"

enum { SMALL_TUPLES = 17, LARGE_TUPLES = 48, FEATURES = SMALL_TUPLES + LARGE_TUPLES };
// Tables that start a power of two apart would crowd each other out of the cache.
enum { SMALL_TABLE = (1 << 16) + 1040, LARGE_TABLE = (1 << 18) + 1040 };
enum { WEIGHTS = SMALL_TUPLES * SMALL_TABLE + LARGE_TUPLES * LARGE_TABLE, ROUGH_STEP = 24, FINE_USES = 20000 };
static const float UNIT = 1 / 1024.0f;

#include "weights.h"

// A tuple of six cells tells eight kinds of tile apart: 2 to 64, or else 8 to 128 with 2 and 4 as one.
static uint16_t low_kinds[65536], high_kinds[65536];

static void build_kind_tables(void) {
  for (int row = 0; row < 65536; row++) {
    for (int cell = 0; cell < 4; cell++) {
      int exponent = row >> 4 * cell & 15;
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

static inline void list_features(Board board, int *out) {
  board = settled(board);
  Board views[2] = {board, transpose(board)};
  int *small = out, *large = out + SMALL_TUPLES;
#pragma GCC unroll 8
  for (int line = 0; line < 8; line++) {
    uint32_t pair = views[line / 4] >> 16 * (line % 4), first = pair & 0xffff, second = pair >> 16;
    *small++ = first;
    if (line % 4 == 3) continue;
    for (int shift = 0; line < 4 && shift < 12; shift += 4) *small++ = (first >> shift & 0xff) | (second >> shift & 0xff) << 8;
    int a = low_kinds[first], b = low_kinds[second], c = high_kinds[first], d = high_kinds[second];
    *large++ = a | (b & 63) << 12;
    *large++ = a | b >> 6 << 12;
    *large++ = b | (a & 63) << 12;
    *large++ = b | a >> 6 << 12;
    *large++ = (a & 511) | (b & 511) << 9;
    *large++ = a >> 3 | b >> 3 << 9;
    *large++ = (c & 511) | (d & 511) << 9;
    *large++ = c >> 3 | d >> 3 << 9;
  }
  for (int i = 0; i < SMALL_TUPLES; i++) out[i] += i * SMALL_TABLE;
  for (int i = 0; i < LARGE_TUPLES; i++) out[SMALL_TUPLES + i] += SMALL_TUPLES * SMALL_TABLE + i * LARGE_TABLE;
}
