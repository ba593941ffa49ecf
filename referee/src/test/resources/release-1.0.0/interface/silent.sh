#!/bin/sh
# Never moves, so that its game stays live.
while read -r command _; do
  case $command in
    uci) echo uciok ;;
    isready) echo readyok ;;
  esac
done
