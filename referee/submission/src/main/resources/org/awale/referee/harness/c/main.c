// Joins the student's function to the referee.

#include "awale.h"

int main(void) {
  serve(choose_move, NULL);
  return 0;
}
