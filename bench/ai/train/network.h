// The n-tuple network of src/ai/packed/network.ts, in the form that it is learned in.
// Each of four tables reads five cells. A weight is the sum of a coarse one, for the first four
// cells, and a correction for the fifth; most corrections are pruned to keep the download small.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "board.h"

enum { PLANE = 1 << 16, TABLE = 17 * PLANE, WEIGHTS = 4 * TABLE, FEATURES = 64, ROUGH_STEP = 24, FINE_USES = 20000 };
static const float UNIT = 1 / 4096.0f;

typedef struct {
  float error, absolute_error, uses, pruned;
} Record;

static float *weights;
static Record *records;

// Lookups are scattered, so huge pages make training much faster.
static void *allocate(size_t bytes) {
  void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
#ifdef MADV_HUGEPAGE
  madvise(memory, bytes, MADV_HUGEPAGE);
#endif
  return memory;
}

static inline int *add_tuple(int *out, int table, uint32_t cells) {
  *out++ = table * TABLE + (cells & 0xffff);
  *out++ = table * TABLE + PLANE + cells;
  return out;
}

static inline int *add_row_pair(int *out, int table, uint32_t pair) {
  out = add_tuple(out, table, pair & 0xfffff);
  return add_tuple(out, table + 1, (pair & 0xff) | (pair >> 8 & 0xff00) | (pair & 0xf00) << 8);
}

static inline void list_features(Board board, int *out) {
  Board turned = transpose(board);
  Board views[4] = {board, mirror(board), turned, mirror(turned)};
  for (int view = 0; view < 4; view++) {
    uint32_t top = views[view], middle = views[view] >> 16, bottom = views[view] >> 32;
    out = add_row_pair(out, 0, top);
    out = add_row_pair(out, 0, bottom << 16 | bottom >> 16);
    out = add_row_pair(out, 2, middle);
    out = add_row_pair(out, 2, middle << 16 | middle >> 16);
  }
}

static inline float sum_weights(const int *features) {
  float sums[4] = {0};
#pragma GCC unroll 64
  for (int i = 0; i < FEATURES; i++) sums[i % 4] += weights[features[i]];
  return sums[0] + sums[1] + sums[2] + sums[3];
}

static inline void adjust(const int *features, float error, float rate) {
  for (int i = 0; i < FEATURES; i++) weights[features[i]] += rate / FEATURES * error;
}

// Temporal coherence learning: a weight slows down once its errors cancel out.
static inline void adjust_coherently(const int *features, float error, float rate) {
  for (int i = 0; i < FEATURES; i++) {
    Record *record = &records[features[i]];
    record->uses += record->uses < 1e7f;
    if (record->pruned) continue;
    float coherence = record->absolute_error ? fabsf(record->error) / record->absolute_error : 1;
    weights[features[i]] += rate / FEATURES * coherence * error;
    record->error += error;
    record->absolute_error += fabsf(error);
  }
}

// The cells of a tuple, with those above its largest missing value halved, if it holds `exponent` or more.
static int scaled_down(int cells, int exponent) {
  int present = 0, gap = exponent;
  for (int shift = 0; shift < 20; shift += 4) present |= 1 << (cells >> shift & 15);
  if (!(present >> exponent)) return cells;
  while (present >> --gap & 1) continue;
  for (int shift = 0; shift < 20; shift += 4) cells -= ((cells >> shift & 15) > gap) << shift;
  return cells;
}

// Lets tuples with a tile of `exponent` or more start from what was learned one size down.
static void promote(int exponent) {
  for (int table = 0; table < WEIGHTS; table += TABLE) {
    for (int at = TABLE - 1; at >= 0; at--) {
      int first = at < PLANE ? 0 : PLANE, source = first + scaled_down(at - first, exponent);
      weights[table + at] = weights[table + source];
      records[table + at] = (Record){.uses = records[table + source].uses / 8};
    }
  }
}

// Moves what the corrections of one coarse weight have in common into that weight.
static void centre_corrections(void) {
  for (int coarse = 0; coarse < WEIGHTS; coarse++) {
    if (coarse % TABLE >= PLANE) continue;
    double sum = 0, uses = 1;
    for (int at = coarse + PLANE; at < coarse + TABLE; at += PLANE) {
      sum += sqrt(records[at].uses) * weights[at];
      uses += sqrt(records[at].uses);
    }
    weights[coarse] += sum / uses;
    for (int at = coarse + PLANE; at < coarse + TABLE; at += PLANE) {
      if (records[at].uses) weights[at] -= sum / uses;
    }
  }
}

static float importance(int at) { return powf(records[at].uses, 0.75f) * weights[at] * weights[at]; }

// Keeps the `count` weights whose loss would cost most, and lets them learn afresh.
static void prune(int count) {
  float low = 1e-9f, high = 1e9f;
  for (int round = 0; round < 24; round++) {
    float middle = sqrtf(low) * sqrtf(high);
    int kept = 0;
    for (int at = 0; at < WEIGHTS; at++) kept += importance(at) >= middle;
    *(kept > count ? &low : &high) = middle;
  }
  for (int at = 0; at < WEIGHTS; at++) {
    if (importance(at) < high) weights[at] = 0, records[at].pruned = 1;
    records[at].error = records[at].absolute_error = 0;
  }
}

// Base 64 from '(' up to 'g' ends a number, and base 23 from 'h' up carries its higher digits.
static void write_number(FILE *file, int number) {
  if (number >= 64) {
    char digits[8];
    int length = 0;
    for (int rest = number / 64; rest; rest /= 23) digits[length++] = 'h' + rest % 23;
    while (length) fputc(digits[--length], file);
  }
  if ('(' + number % 64 == '\\') fputc('\\', file);
  fputc('(' + number % 64, file);
}

// The distances between the weights that are written, then those weights in steps of `step` units.
// `written` keeps what the layers so far add up to.
static void write_layer(FILE *file, float *written, int step, float least_uses) {
  for (int values = 0; values < 2; values++) {
    for (int at = 0, last = -1; at < WEIGHTS; at++) {
      int steps = lroundf((weights[at] - written[at]) / (step * UNIT));
      if (!steps || records[at].uses < least_uses) continue;
      write_number(file, values ? 2 * abs(steps) - 1 - (steps > 0) : at - last - 1);
      if (values) written[at] += steps * step * UNIT;
      last = at;
    }
    fputc(' ', file);
  }
}

// Gives -1 at the space that ends a list.
static int read_number(const char **text) {
  for (int higher = 0;;) {
    if (**text == '\\') ++*text;
    int digit = *(*text)++ - '(';
    if (digit < 0) return -1;
    if (digit < 64) return higher * 64 + digit;
    higher = higher * 23 + digit - 64;
  }
}

// Takes up the weights of a module that `write_module` made.
static void read_module(const char *path) {
  static char text[1 << 23];
  FILE *file = fopen(path, "r");
  if (!file || !fread(text, 1, sizeof text - 1, file)) perror(path), exit(1);
  fclose(file);
  const char *gaps = strchr(text, '\'') + 1;
  const int steps[] = {ROUGH_STEP, 1};
  for (int layer = 0; layer < 2; layer++) {
    const char *values = strchr(gaps, ' ') + 1;
    for (int at = -1, gap; (gap = read_number(&gaps)) >= 0;) {
      int zigzag = read_number(&values);
      at += gap + 1;
      weights[at] += (zigzag / 2 + 1) * (zigzag & 1 ? -steps[layer] : steps[layer]) * UNIT;
    }
    gaps = values + 1;
  }
}

// A rough layer for all weights, and a fine one for those that are used most. Leaves the weights
// as they were written, so that a test can follow.
static void write_module(const char *path) {
  FILE *file = fopen(path, "w");
  float *written = allocate(WEIGHTS * sizeof *written);
  fprintf(file, "// Generated by bench/ai/train; docs/architecture.md gives the command.\nexport const weights: string =\n  '");
  write_layer(file, written, ROUGH_STEP, 0);
  write_layer(file, written, 1, FINE_USES);
  fprintf(file, "';\n");
  fclose(file);
  weights = written;
}
