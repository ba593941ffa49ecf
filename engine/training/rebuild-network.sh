#!/bin/sh
# Rebuilds the shipped network, byte for byte, from its ancestor beside this script.
# It takes about 40 minutes of one core, 5 GB of disk and 4 GB of heap. Run it again to resume.
set -eu

[ $# -eq 1 ] || {
  echo "Usage: $0 FOLDER" >&2
  exit 2
}
root=$(CDPATH='' cd -- "$(dirname "$0")/../.." && pwd)
ancestor=$root/engine/training/generation-9.net
mkdir -p "$1"
cd "$1"

engine() {
  JDK_JAVA_OPTIONS=-Xmx4g "$root/awale" engine "$@"
}

selfplay() {
  engine selfplay --tablebase-path tables --depth 7 --network "$ancestor" "$@"
}

engine tablebase --seeds 24 --out tables
selfplay --seed 10 --games 667200 --out 10.games
selfplay --seed 11 --games 593280 --explore 40 --out 11.games
[ -f 10.net ] || engine train 10.games 11.games --from "$ancestor" --epochs 3 --rate 0.002 --seed 10 --out 10.net

cmp 10.net "$root/engine/src/main/resources/org/awale/engine/eval/awale.net"
echo "$1/10.net is the shipped network."
