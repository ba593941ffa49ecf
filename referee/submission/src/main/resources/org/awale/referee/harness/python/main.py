"""Joins the student's function to the referee."""
from awale_loop import serve
from player import choose_move

if __name__ == "__main__":
    serve(choose_move)
