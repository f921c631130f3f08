#!/bin/bash -p
":" //; unset LD_PRELOAD; self=$(command -p readlink -f -- "$0"); . "${self%/*}/start.sh"; exit
// Bash runs the line above, which starts Node on this same file. To Node it is a comment.
require("../dist/cli/cl-hot-functions.bundle.cjs");
