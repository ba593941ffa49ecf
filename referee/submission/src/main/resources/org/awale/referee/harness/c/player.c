// Your player. Improve choose_move, and hand in this file. student.md explains how to test it.

#include <stdlib.h>

#include "awale.h"

// include: player
