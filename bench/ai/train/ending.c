// Learns one ending of the 4x4 game by self-play: the last 1024 points of tile sum before a long chain of large
// tiles merges. The network gives the log-odds of getting there. The arguments are steps, each with one value:
//   chain TILES                               4: add a 1024 to 16384, 8192, 4096 and 1024; 5: make 32768
//   learn MOVES, settle MOVES, polish MOVES   temporal-difference learning, ever more cautious
//   from STAGE                                start no game earlier than this sixteenth of the way
//   explore PERCENT                           how often to try the second-best move, if it is close to the best
//   test MOVES                                play without learning
//   prune COUNT                               shrink the network
//   save FILE, load FILE                      keep a checkpoint; repeat the settings before loading
//   write FILE                                write the TypeScript module
#include "ending.h"

enum { LONGEST_GAME = 4096, STAGE_SUM = 64, STAGES = 16, STARTS = 2048 };
static const float LAMBDA = 0.6f, NO_SUM = -1e9f;
// A board that is like none that was learned counts as bad, which keeps the search from straying.
static const float UNKNOWN = -2;
// The next ending starts from the row that this one leaves, so a merge that breaks the row is worth less.
static const float OUT_OF_ORDER = 0.5f;

typedef struct {
  Board chain, goal, row_at_goal;
} Ending;

static const Ending FOUR = {0xedca000000000000, 11, 0xedcb}, FIVE = {0xedcb000a00000000, 15, 0};
static Ending ending;

// Games start from every stage, and most from the late ones, which are the hardest.
static Board starts[STAGES][STARTS];
static int first_stage = 0;

// A network that plays only its favourite never finds out that it underrates another move, and misleads a search.
static int exploring_percent = 0;
static const float CLOSE_LOG_ODDS = 0.8f;

typedef struct {
  int features[FEATURES];
  // If this move was an exploration, the chance of the best move. Else 0.
  float passed_over;
} Move;

static inline float chance_of(float sum) { return 1 / (1 + exponential(-fminf(fmaxf(UNKNOWN + sum, -20), 20))); }

// What a board is worth if it has the goal, or else 0.
static inline float worth_at_goal(Board board) {
  Board other = board ^ ending.goal * 0x1111111111111111;
  other |= other >> 1;
  if (!(~(other | other >> 2) & 0x1111111111111111)) return 0;
  return !ending.row_at_goal || settled(board) >> 48 == ending.row_at_goal ? 1 : OUT_OF_ORDER;
}

// The chain, with the tiles of this stage laid on in a snake.
static Board laid_out(int stage) {
  static const int SNAKE[] = {32, 36, 40, 44, 28};
  Board board = ending.chain;
  for (int exponent = 9, place = (board >> 32 & 15) != 0; exponent > 5; exponent--) {
    if (stage * STAGE_SUM >> exponent & 1) board |= (Board)exponent << SNAKE[place++];
  }
  return spawn(spawn(board));
}

// The newest tile of the chain is sometimes made beside its place.
static Board first_board(void) {
  Board board = ending.chain;
  if (!random_below(4)) board = (board & ~(15ull << (__builtin_ctzll(board) & ~3))) | 10ull << (32 + 4 * random_below(4));
  for (int tiles = 2 + random_below(5); tiles; tiles--) board = spawn(board);
  return board;
}

// Fills `history` with the moves, and returns their number.
static int play(Board board, int stage, Move *history, float *outcome) {
  int length = 0, features[4][FEATURES], sum_of_chain = tile_sum(ending.chain);
  Board moves[4];
  *outcome = 0;
  for (int count; (count = legal_moves(board, moves));) {
    // The last of the sums stands for no move.
    float sums[5] = {[4] = NO_SUM}, at_goal = 0;
    int best = 4, second = 4;
    for (int i = 0; i < count; i++) list_features(moves[i], ending.chain >> 48, features[i]);
    for (int i = 0; i < count; i++) {
      float worth = worth_at_goal(moves[i]);
      sums[i] = worth ? NO_SUM : sum_weights(features[i]);
      at_goal = fmaxf(at_goal, worth);
      if (sums[i] > sums[best]) second = best, best = i;
      else if (sums[i] > sums[second]) second = i;
    }
    if (at_goal && at_goal >= chance_of(sums[best])) return *outcome = at_goal, length;
    int explores = sums[second] > sums[best] - CLOSE_LOG_ODDS && random_below(100) < exploring_percent;
    int chosen = explores ? second : best;
    memcpy(history[length].features, features[chosen], sizeof *features);
    history[length++].passed_over = explores ? chance_of(sums[best]) : 0;
    board = spawn(moves[chosen]);
    if (length % 4 == 0 && stage + 1 < STAGES && tile_sum(board) - sum_of_chain >= (stage + 1) * STAGE_SUM) {
      starts[++stage][random_below(STARTS)] = board;
    }
  }
  return length;
}

// `reward` is for each move survived. It shows a beginner the way to a goal that it has never reached.
static void learn_from(const Move *history, int length, float target, float rate, float reward) {
  while (length--) {
    // Waiting for memory is most of the work.
    for (int i = 0; length && i < FEATURES; i++) __builtin_prefetch(&records[history[length - 1].features[i]], 1);
    const Move *move = &history[length];
    float sum = sum_weights(move->features), chance = chance_of(sum);
    float error = fminf(fmaxf((target - chance) / (chance * (1 - chance) + 0.05f), -3), 3);
    sum += adjust_coherently(move->features, error, rate);
    // As in Watkins's Q(lambda), what came of an exploration says nothing about the moves before it.
    target = move->passed_over ? move->passed_over : LAMBDA * target + (1 - LAMBDA) * chance_of(sum);
    target += reward * (1 - target);
  }
}

static void self_play(double moves, float rate, float reward) {
  static Move history[LONGEST_GAME];
  double games[STAGES] = {0}, outcomes[STAGES] = {0};
  for (double left = moves; left > 0;) {
    int stages = STAGES - first_stage;
    int stage = first_stage + (random_below(16) ? fmax(random_below(stages), random_below(stages)) : 0);
    Board start = stage ? starts[stage][random_below(STARTS)] : first_board();
    // Left to itself, a beginner settles on a worse order of the large tiles than the snake.
    if (reward && random_below(2)) start = 0;
    float outcome;
    int length = play(start ? start : laid_out(stage), stage, history, &outcome);
    if (rate) learn_from(history, length, outcome, rate, reward);
    left -= length;
    games[stage]++;
    outcomes[stage] += outcome;
  }
  printf("Reached without search, from each quarter of the way:");
  for (int stage = first_stage; stage < STAGES; stage += 4) printf(" %.1f%%", 100 * outcomes[stage] / games[stage]);
  printf("\n");
}

int main(int count, char **words) {
  setbuf(stdout, NULL);
  build_row_tables();
  build_kind_tables();
  weights = allocate(WEIGHTS * sizeof *weights);
  records = allocate(WEIGHTS * sizeof *records);
  ending = FOUR;
  for (int i = 1; i + 1 < count; i += 2) {
    const char *step = words[i], *value = words[i + 1];
    printf("%s %s\n", step, value);
    if (!strcmp(step, "learn")) self_play(atof(value), 2, 1 / 1500.0f);
    else if (!strcmp(step, "settle")) self_play(atof(value), 2, 0);
    else if (!strcmp(step, "polish")) self_play(atof(value), 0.5f, 0);
    else if (!strcmp(step, "test")) self_play(atof(value), 0, 0);
    else if (!strcmp(step, "chain")) ending = atoi(value) == 5 ? FIVE : FOUR;
    else if (!strcmp(step, "from")) first_stage = atoi(value);
    else if (!strcmp(step, "explore")) exploring_percent = atoi(value);
    else if (!strcmp(step, "prune")) prune(atoi(value));
    else if (!strcmp(step, "save")) checkpoint(value, 1, starts, sizeof starts);
    else if (!strcmp(step, "load")) checkpoint(value, 0, starts, sizeof starts);
    else if (!strcmp(step, "write")) write_module(value);
    else return fprintf(stderr, "There is no step called %s\n", step), 1;
  }
}
