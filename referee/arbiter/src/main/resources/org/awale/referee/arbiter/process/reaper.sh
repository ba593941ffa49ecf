#!/bin/sh
# Kills engines' process trees for the referee, and all that are left when the referee dies, however
# it dies: its stdin is a pipe whose other end only the referee holds.
# $1 is the run's mark. Commands: "watch PID" and "kill PID [SERIAL STDOUT_INODE]". The last two
# identify processes that have left the group.
trap '' HUP INT TERM
run=$1
groups=' '

# Kills the processes that stdin names as /proc/PID/…, and fails if there are none.
kill_listed() {
  listed=1
  while IFS=/ read -r _ _ victim _; do
    kill -s KILL "$victim"
    listed=0
  done
  return $listed
}

# Not every BusyBox has grep -z. Without it, BusyBox ends a line at a zero byte anyway.
zero=z
echo | grep -qz '' || zero=

# A child that left its group still has the mark in its environment. One may fork as it is killed.
kill_marked() {
  for _ in 1 2 3 4 5; do
    grep "-ls$zero" "^AWALE_PROCESS=$run-$1" /proc/[0-9]*/environ | kill_listed || return 0
  done
}

# Lists the processes whose stdout is the pipe with an inode.
if find / -maxdepth 0 -lname ''; then
  writers_of() {
    find /proc/[0-9]*/fd/1 -maxdepth 0 -lname "pipe:?$1?"
  }
else
  # BusyBox has no -lname. A file may have the same inode as the pipe, so the link decides.
  writers_of() {
    find -L /proc/[0-9]*/fd/1 -maxdepth 0 -inum "$1" | while read -r link; do
      [ "$(readlink "$link")" != "pipe:[$1]" ] || echo "$link"
    done
  }
fi

# Not `kill -s KILL -- -PID`: BusyBox takes the -- for a process, and fails.
kill_group() {
  kill -KILL "-$1"
}

while read -r action pid serial inode; do
  case $action in
    watch) groups="$groups$pid " ;;
    kill)
      kill_group "$pid"
      if [ -n "$serial" ]; then
        kill_marked "$serial\$"
        # Whatever still held the engine's stdout would keep the referee's read from returning.
        writers_of "$inode" | kill_listed
      fi
      groups="${groups%% "$pid" *} ${groups#* "$pid" }"
      ;;
  esac
done

for pid in $groups; do
  kill_group "$pid" || kill -s KILL "$pid"
done
kill_marked ''
