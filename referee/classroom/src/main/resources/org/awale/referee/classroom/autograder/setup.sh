#!/bin/sh
# Gradescope runs this once, to build the image that every submission is graded in.
set -eu
apt-get update
apt-get install -y --no-install-recommends openjdk-17-jdk-headless python3 gcc g++ libc6-dev make bubblewrap

# The class's libraries lie where the submission's user can read them.
requirements=$(dirname "$0")/requirements.txt
if [ -f "$requirements" ]; then
  apt-get install -y --no-install-recommends python3-venv
  umask 022
  python3 -m venv /opt/awale-environment
  /opt/awale-environment/bin/pip install --no-cache-dir -r "$requirements"
fi
