#!/bin/sh
# Always sows its first pit, which is soon empty.
echo "a line of stderr" >&2
while read -r command _ _ moves; do
  case $command in
    uci) echo uciok ;;
    isready) echo readyok ;;
    position) plies=${#moves} ;;
    go) if [ $((plies % 2)) = 0 ]; then echo "bestmove A"; else echo "bestmove a"; fi ;;
  esac
done
