#!/bin/sh
# Gradescope runs this once, to build the image that every submission is graded in.
set -eu
apt-get update
apt-get install -y --no-install-recommends openjdk-17-jdk-headless python3 gcc g++ libc6-dev make bubblewrap
