// An oware engine to start from. Improve choose_move; the rest can stay as it is.
//
// Test it with:  awale check .
// The section numbers are those of protocol-spec.md.

#define _POSIX_C_SOURCE 200809L
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define NAME "C starter"

// ---- The declarations ----

enum { SOUTH, NORTH };

typedef struct {
  int seeds_per_pit;
  char grand_slam[16];
  int few_seeds;
  char leftovers[16];
  bool repetition;
  int max_plies;
  bool play_out;
} Rules;

// A move is a pit's number: 0 is A, 11 is f.
typedef struct {
  int pits[12];
  int stores[2]; // South's, North's
  int side;      // who is to move
  int plies;     // how many moves the game has had
} Position;

// The game so far: moves[i] was played in positions[i].
typedef struct {
  int length;
  int moves[10000];
  Position positions[10000];
} History;

extern Rules rules;
extern History history;

int seeds(const Position *position, int side);
int legal_moves(const Position *position, int moves[6]); // fills moves, and returns how many
Position play(const Position *position, int move);
bool is_over(const Position *position);
int final_score(const Position *position, int side);
double now(void);

// ---- The player ----

// IMPROVE THIS. Return one of the legal moves before now() passes deadline.
// play(position, move) gives the next position, and leaves this one as it is.
int choose_move(const Position *position, double deadline) {
  (void)deadline;
  int moves[6];
  int count = legal_moves(position, moves);
  return moves[rand() % count];
}

// ---- The rules ----

// The rules of your class (2.8). The referee may set others.
Rules rules = {
    .seeds_per_pit = 4,
    .grand_slam = "no-capture",
    .few_seeds = 3,
    .leftovers = "own-row",
    .repetition = true,
    .max_plies = 1000,
    .play_out = false,
};
History history;

static bool is(const char *word, const char *other) { return strcmp(word, other) == 0; }

int seeds(const Position *position, int side) {
  int sum = 0;
  for (int pit = 6 * side; pit < 6 * side + 6; pit++) sum += position->pits[pit];
  return sum;
}

int legal_moves(const Position *position, int moves[6]) {
  bool starved = seeds(position, 1 - position->side) == 0; // an empty row must be fed (2.6)
  int count = 0;
  for (int pit = 6 * position->side; pit < 6 * position->side + 6; pit++) {
    if (position->pits[pit] > (starved ? 5 - pit % 6 : 0)) moves[count++] = pit;
  }
  if (!is(rules.grand_slam, "forbidden")) return count;
  int others = 0;
  for (int i = 0; i < count; i++) {
    Position next = play(position, moves[i]);
    if (seeds(&next, next.side) > 0) moves[others++] = moves[i];
  }
  return others > 0 ? others : count; // forbidden, unless there is no other move (2.5)
}

Position play(const Position *position, int move) {
  Position next = *position;
  next.side = 1 - position->side;
  next.plies++;
  next.pits[move] = 0;
  int last = move;
  for (int hand = position->pits[move]; hand > 0;) {
    last = (last + 1) % 12;
    if (last != move) { // a lap skips the pit that it came from (2.3)
      next.pits[last]++;
      hand--;
    }
  }
  int pit = last, captured = 0;
  while (pit >= 0 && pit / 6 == next.side && (next.pits[pit] == 2 || next.pits[pit] == 3)) {
    captured += next.pits[pit--];
  }
  if (captured < seeds(&next, next.side) || !is(rules.grand_slam, "no-capture")) { // (2.5)
    while (pit < last) next.pits[++pit] = 0;
    next.stores[position->side] += captured;
  }
  return next;
}

static bool has_majority(const Position *position) {
  int lead = abs(position->stores[SOUTH] - position->stores[NORTH]);
  return !rules.play_out && lead > seeds(position, SOUTH) + seeds(position, NORTH);
}

// Only the game's history is looked at, not the positions that your search went through.
static bool is_repeated(const Position *position) {
  int before = position->plies < history.length ? position->plies : history.length;
  for (int i = before - 1; i >= 0; i--) {
    const Position *earlier = &history.positions[i];
    if (memcmp(earlier->stores, position->stores, sizeof position->stores) != 0) return false;
    if (earlier->side != position->side) continue;
    if (memcmp(earlier->pits, position->pits, sizeof position->pits) == 0) return true;
  }
  return false;
}

// For looking ahead: the endings (2.7).
bool is_over(const Position *position) {
  int moves[6];
  return has_majority(position) || legal_moves(position, moves) == 0 ||
         seeds(position, SOUTH) + seeds(position, NORTH) <= rules.few_seeds ||
         (rules.repetition && is_repeated(position)) || position->plies >= rules.max_plies;
}

// The seeds that a side ends with, once is_over().
int final_score(const Position *position, int side) {
  int moves[6];
  bool rows_count = is(rules.leftovers, "own-row") || legal_moves(position, moves) == 0;
  return position->stores[side] + (rows_count && !has_majority(position) ? seeds(position, side) : 0);
}

// Seconds, on a clock that never jumps.
double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

// ---- The protocol ----

static const char LETTERS[] = "ABCDEFabcdef";
// Any other start comes as a FEN.
static const Position STARTPOS = {{4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4}, {0, 0}, SOUTH, 0};

static void offer_options(FILE *output) {
  fprintf(output,
          "option name SeedsPerPit type spin default %d min 3 max 6\n"
          "option name GrandSlam type combo default %s var no-capture var captures var forbidden\n"
          "option name FewSeeds type spin default %d min 0 max 12\n"
          "option name Leftovers type combo default %s var own-row var uncounted\n"
          "option name Repetition type check default %s\n"
          "option name MaxPlies type spin default %d min 1 max 10000\n"
          "option name PlayOut type check default %s\n",
          rules.seeds_per_pit, rules.grand_slam, rules.few_seeds, rules.leftovers,
          rules.repetition ? "true" : "false", rules.max_plies, rules.play_out ? "true" : "false");
}

// setoption name NAME value VALUE (7.1)
static void set_option(const char *line) {
  char name[16], value[16];
  if (sscanf(line, " setoption name %15s value %15s", name, value) != 2) return;
  if (is(name, "SeedsPerPit")) rules.seeds_per_pit = atoi(value);
  if (is(name, "GrandSlam")) strcpy(rules.grand_slam, value);
  if (is(name, "FewSeeds")) rules.few_seeds = atoi(value);
  if (is(name, "Leftovers")) strcpy(rules.leftovers, value);
  if (is(name, "Repetition")) rules.repetition = is(value, "true");
  if (is(name, "MaxPlies")) rules.max_plies = atoi(value);
  if (is(name, "PlayOut")) rules.play_out = is(value, "true");
}

// position startpos|fen FEN [moves MOVES] (5.4)
static Position read_position(char *line) {
  Position position = STARTPOS;
  history.length = 0;
  char *at = strstr(line, " fen ");
  if (at) {
    at += strlen(" fen");
    for (int pit = 0; pit < 12; pit++) position.pits[pit] = strtol(at + 1, &at, 10);
    for (int side = 0; side < 2; side++) position.stores[side] = strtol(at + 1, &at, 10);
    position.side = at[1] == 'S' ? SOUTH : NORTH;
  }
  at = strstr(line, " moves ");
  if (at) {
    for (at += strlen(" moves "); *at && history.length < 10000; at++) {
      const char *letter = strchr(LETTERS, *at);
      if (!letter) continue;
      history.positions[history.length] = position;
      history.moves[history.length++] = letter - LETTERS;
      position = play(&position, letter - LETTERS);
    }
  }
  return position;
}

static double value(const char *line, const char *name, double otherwise) {
  const char *at = strstr(line, name);
  return at ? atof(at + strlen(name)) : otherwise;
}

// How long to think, given the line of go (6.1).
static double seconds_for_move(const char *line, int side) {
  double left = value(line, side == SOUTH ? " wtime " : " btime ", -1);
  if (left < 0) return 0.9 * value(line, " movetime ", 100) / 1000;
  double increment = value(line, side == SOUTH ? " winc " : " binc ", 0);
  double share = left / value(line, " movestogo ", 30) + increment / 2;
  return (share < left / 2 ? share : left / 2) / 1000;
}

static void answer_referee(int (*player)(const Position *, double), void (*new_game)(void),
                           FILE *input, FILE *output) {
  static char line[1 << 16];
  Position position = STARTPOS;
  srand((unsigned long long)(now() * 1e6));
  while (fgets(line, sizeof line, input)) {
    char command[16] = "";
    int moves[6];
    sscanf(line, "%15s", command);
    if (is(command, "uci")) {
      fprintf(output, "id name %s\n", NAME);
      offer_options(output);
      fprintf(output, "uciok\n");
    } else if (is(command, "setoption")) {
      set_option(line);
    } else if (is(command, "ucinewgame")) {
      if (new_game) new_game();
    } else if (is(command, "isready")) {
      fprintf(output, "readyok\n");
    } else if (is(command, "position")) {
      position = read_position(line);
    } else if (is(command, "go") && legal_moves(&position, moves) == 0) {
      fprintf(output, "bestmove 0000\n");
    } else if (is(command, "go")) {
      double deadline = now() + seconds_for_move(line, position.side);
      fprintf(output, "bestmove %c\n", LETTERS[player(&position, deadline)]);
    } else if (is(command, "quit")) {
      break;
    }
    fflush(output); // without the flush, the referee never sees the answer (4.1)
  }
}

// ---- The program ----

int main(void) {
  answer_referee(choose_move, NULL, stdin, stdout);
  return 0;
}
