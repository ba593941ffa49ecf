#!/bin/sh
echo "a line of stderr" >&2
while read -r command _; do
  case $command in
    uci) echo uciok ;;
    isready) echo readyok ;;
    go) echo "bestmove Z" ;;
  esac
done
