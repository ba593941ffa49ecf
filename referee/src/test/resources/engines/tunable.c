/* An engine whose strength is known: it is best with Alpha 70, Beta 20 and Gamma 0.5, and plays more
 * moves at random the further its options are from there. It always plays alike, and reports a score,
 * nodes and a pv. The option Fault makes it misreport or crash. It knows "position startpos" only. */
#include <stdio.h>
#include <stdlib.h>

#include "../../../../../benchmarks/referee/oware.h"

static double alpha = 70, beta = 20, gamma_ = 0.5;
static char fault[32] = "none";

static int lead(const Board *board) { return board->stores[board->side] - board->stores[!board->side]; }

static int search(const Board *board, int depth, int *best) {
  int moves[6], count = legal_moves(board, moves), value = -99, unused;
  if (!depth || !count) return lead(board);
  for (int i = 0; i < count; i++) {
    Board next = *board;
    play(&next, PITS[moves[i]]);
    int score = -search(&next, depth - 1, &unused);
    if (score > value) value = score, *best = moves[i];
  }
  return value;
}

static double distance(double value, double best, double range) {
  return (value > best ? value - best : best - value) / range;
}

static void go(const Board *board, unsigned long long chance) {
  int moves[6], count = legal_moves(board, moves), move = moves[0], score = search(board, 3, &move);
  double carelessness = 0.5 * (distance(alpha, 70, 100) + distance(beta, 20, 100) + distance(gamma_, 0.5, 2));
  if ((chance >> 44) / 1048576.0 < carelessness) move = moves[(chance >> 20 & 0xffff) % count];
  if (!strcmp(fault, "crash")) exit(3);
  fprintf(stderr, "thinking\n");
  printf("info depth 3 score %s %d nodes 216 pv %c%s\nbestmove %c\n", strcmp(fault, "mate") ? "cp" : "mate",
         strcmp(fault, "mate") ? 100 * score : 5, PITS[move], strcmp(fault, "pv") ? "" : board->side ? "a" : "A",
         PITS[strcmp(fault, "bestmove") ? move : moves[0]]);
}

int main(void) {
  static char line[1 << 16];
  Board board = START;
  unsigned long long chance = 0;
  FILE *starts = fopen("starts", "a");
  if (starts) fputs("started\n", starts), fclose(starts);
  while (fgets(line, sizeof line, stdin) && strcmp(line, "quit\n")) {
    sscanf(line, "setoption name Alpha value %lf", &alpha);
    sscanf(line, "setoption name Beta value %lf", &beta);
    sscanf(line, "setoption name Gamma value %lf", &gamma_);
    sscanf(line, "setoption name Fault value %31s", fault);
    if (!strncmp(line, "position startpos", 17)) {
      board = START;
      chance = (unsigned long long)(alpha + 1000 * beta + 1e6 * gamma_);
      for (const char *move = line[17] == ' ' ? line + 24 : ""; *move > ' '; move++) {
        play(&board, *move);
        chance = ((chance ^ chance >> 31) + (unsigned char)*move) * 0x9e3779b97f4a7c15ULL;
      }
    } else if (!strncmp(line, "go", 2)) {
      go(&board, chance);
    } else if (!strcmp(line, "isready\n")) {
      puts("readyok");
    } else if (!strcmp(line, "uci\n")) {
      puts("id name Tunable\n"
           "option name Alpha type spin default 70 min 0 max 100\n"
           "option name Beta type spin default 20 min 0 max 100\n"
           "option name Gamma type string default 0.5\n"
           "option name Mob type spin default 0 min 0 max 100\n"
           "option name Hash type spin default 1 min 1 max 64\n"
           "option name Fault type string default none\n"
           "uciok");
    }
    fflush(stdout);
  }
  return 0;
}
