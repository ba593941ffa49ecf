#!/bin/sh
# Rebuilds the shipped network, byte for byte, from its ancestor: the network of levels 1 to 9.
# It takes about an hour of one core, 3 GB of disk and 3 GB of heap. Run it again to resume.
set -eu

[ $# -eq 1 ] || {
  echo "Usage: $0 FOLDER" >&2
  exit 2
}
root=$(CDPATH='' cd -- "$(dirname "$0")/.." && pwd)
mkdir -p "$1"
cd "$1"

engine() {
  JDK_JAVA_OPTIONS=-Xmx3g "$root/awale" engine "$@"
}

# selfplay GENERATION NETWORK GAMES
selfplay() {
  engine selfplay --tablebase-path tables --depth 8 --seed "$1" --network "$2" --games "$3" --out "$1.games"
}

# train GENERATION OPTION...
train() {
  network=$1.net
  shift
  [ -f "$network" ] || engine train "$@" --out "$network"
}

engine tablebase --seeds 22 --out tables
selfplay 7 builtin:levels 450000
train 7 7.games --patterns --width 64 --epochs 2 --rate 0.004
selfplay 8 7.net 300000
train 8 7.games 8.games --from 7.net --epochs 1 --rate 0.003 --seed 8
selfplay 9 8.net 330000
train 9 7.games 8.games 9.games --from 8.net --epochs 3 --rate 0.003 --seed 9

cmp 9.net "$root/engine/src/main/resources/org/awale/engine/eval/awale.net"
echo "$1/9.net is the shipped network."
