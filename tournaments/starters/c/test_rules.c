// Tests the rules in engine.c. Run it after you change them:
//
//   cc -o /tmp/test_rules test_rules.c && /tmp/test_rules
//
// The section numbers are those of protocol-spec.md. Add a case for each bug that you find.
#define main engine_main
#include "engine.c"
#undef main

static int failures;

static Position at(const char *fen) {
  char line[100];
  snprintf(line, sizeof line, "position fen %s", fen);
  return read_position(line);
}

static void expect(const char *what, bool holds) {
  if (!holds) {
    printf("FAIL %s\n", what);
    failures++;
  }
}

static void expect_move(const char *what, const char *before, char letter, const char *after) {
  Position expected = at(after);
  Position position = at(before);
  Position next = play(&position, (int)(strchr(LETTERS, letter) - LETTERS));
  expect(what, memcmp(next.pits, expected.pits, sizeof next.pits) == 0 &&
                   memcmp(next.stores, expected.stores, sizeof next.stores) == 0 &&
                   next.side == expected.side);
}

int main(void) {
  expect_move("sowing (2.3)",
              "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", 'C', "4-4-0-5-5-5-5-4-4-4-4-4-0-0-N");
  expect_move("a lap skips its pit (2.3)",
              "12-0-0-0-0-0-4-4-4-4-4-4-6-6-S", 'A', "0-2-1-1-1-1-5-5-5-5-5-5-6-6-N");
  expect_move("South captures a chain (2.4)",
              "4-0-0-0-0-3-4-1-2-0-0-4-15-15-S", 'F', "4-0-0-0-0-0-5-0-0-0-0-4-20-15-N");
  expect_move("North captures a chain (2.4)",
              "4-1-2-0-0-4-4-0-0-0-0-3-15-15-N", 'f', "5-0-0-0-0-4-4-0-0-0-0-0-15-20-S");
  expect_move("nothing is captured in the own row (2.4)",
              "1-1-0-0-0-4-4-0-0-0-0-4-17-17-S", 'A', "0-2-0-0-0-4-4-0-0-0-0-4-17-17-N");
  int moves[6];
  Position starved = at("5-0-0-0-3-0-0-0-0-0-0-0-20-20-S");
  expect("an empty row must be fed (2.6)", legal_moves(&starved, moves) == 1 && moves[0] == 4);
  puts(failures == 0 ? "OK" : "FAILED");
  return failures == 0 ? 0 : 1;
}
