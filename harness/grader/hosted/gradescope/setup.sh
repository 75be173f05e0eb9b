#!/bin/bash
# Gradescope runs this once, as root, when it builds the image.
set -eu
cd "${AUTOGRADER:-/autograder}/source/kit"
command -v make > /dev/null || { apt-get update && apt-get install -y make; }
make setup grader
