// What a player can use.

#ifndef AWALE_H
#define AWALE_H

#include <stdbool.h>
#include <stddef.h>

// include: declarations

int choose_move(const Position *position, double deadline);

// Plays for the referee with one function. It gets the position, and the now() by which to answer,
// and returns a pit, from 0 to 11. Unless new_game is NULL, it is called before each game, off the
// clock. Whatever the two print goes to stderr.
void serve(int (*player)(const Position *, double), void (*new_game)(void));

#endif
