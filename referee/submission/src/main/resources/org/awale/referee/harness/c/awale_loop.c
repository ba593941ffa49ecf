// The rules of the game, and the loop that plays for the referee.

#define _XOPEN_SOURCE 700
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "awale.h"

#define NAME "C harness"
#ifdef _WIN32
#define NO_INPUT "NUL"
#else
#define NO_INPUT "/dev/null"
#endif

// ---- The rules ----

// include: rules

// ---- The protocol ----

// include: protocol

// ---- The player's mistakes ----

static int (*students_function)(const Position *, double);
static volatile sig_atomic_t is_players_turn;

static void print_numbers(const char *before, const int *numbers, int count) {
  fputs(before, stderr);
  for (int i = 0; i < count; i++) fprintf(stderr, i > 0 ? ", %d" : "{%d", numbers[i]);
  fputs("}", stderr);
}

static int checked_move(const Position *position, double deadline) {
  Position copy = *position;
  is_players_turn = true;
  int move = students_function(&copy, deadline);
  is_players_turn = false;
  if (memcmp(&copy, position, sizeof copy) != 0) {
    fputs("choose_move changed the position that it was given. That has no effect on the game:"
          " use play(position, move) to look ahead.\n", stderr);
  }
  int moves[6], count = legal_moves(position, moves);
  for (int i = 0; i < count; i++) {
    if (moves[i] == move) return move;
  }
  fprintf(stderr, "choose_move returned %d", move);
  print_numbers(", which is not one of the legal moves ", moves, count);
  print_numbers(".\nIt had pits=", position->pits, 12);
  print_numbers(", stores=", position->stores, 2);
  fprintf(stderr, " and side=%d.\n", position->side);
  exit(1);
}

static void note_exit(void) {
  if (is_players_turn) fputs("The program was ended inside choose_move, which must return a move.\n", stderr);
}

#ifdef SA_ONSTACK
static void note_crash(int number) {
  static const char MESSAGE[] =
      "choose_move crashed. Look for a bad index or pointer, a division by 0, or endless recursion.\n";
  if (is_players_turn && write(STDERR_FILENO, MESSAGE, sizeof MESSAGE - 1) < 0) _exit(1);
  raise(number);
}

// The handler has a stack of its own, since endless recursion uses up the player's.
static void note_crashes(void) {
  static char spare[1 << 16];
  sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
  struct sigaction action = {.sa_handler = note_crash, .sa_flags = SA_ONSTACK | SA_RESETHAND};
  int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
  for (int i = 0; i < 5; i++) sigaction(crashes[i], &action, NULL);
}
#else
static void note_crashes(void) {}
#endif

void serve(int (*player)(const Position *, double), void (*new_game)(void)) {
  // The referee's lines get channels of their own, which no printf or scanf of the player can reach.
  FILE *input = fdopen(dup(STDIN_FILENO), "r"), *output = fdopen(dup(STDOUT_FILENO), "w");
  if (!input || !output || !freopen(NO_INPUT, "r", stdin)) {
    perror("The harness cannot start");
    exit(1);
  }
  dup2(STDERR_FILENO, STDOUT_FILENO);
  setvbuf(stdout, NULL, _IONBF, 0);
  atexit(note_exit);
  note_crashes();
  students_function = player;
  answer_referee(checked_move, new_game, input, output);
}
