#!/usr/bin/env bash
# Sets up what is missing, then profiles the matrix-multiply example.
set -euo pipefail
cd "$(dirname "$0")/.."

bash scripts/setup.sh demo
mkdir -p build/demo
cc -O2 examples/matmul/matmul.c -o build/demo/matmul -lOpenCL
rm -rf build/demo/trace

echo '$ queuescope run -o build/demo/trace -- build/demo/matmul' "$@" >&2
bin/queuescope.js run -o build/demo/trace -- build/demo/matmul "$@"
