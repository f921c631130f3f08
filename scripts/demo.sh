#!/usr/bin/env bash
# Sets up what is missing, then profiles the matrix-multiply example and explains a slow kernel.
set -euo pipefail
cd "$(dirname "$0")/.."

bash scripts/setup.sh demo
mkdir -p build/demo
cc -O2 examples/matmul/matmul.c -o build/demo/matmul -lOpenCL
rm -rf build/demo/trace

echo '$ queuescope run -o build/demo/trace -- build/demo/matmul' "$@" >&2
bin/queuescope.js run -o build/demo/trace -- build/demo/matmul "$@"

cc -O2 examples/gallery/kernels/launch.c -o build/demo/launch -lOpenCL
rm -rf build/demo/kernel
capture=(kernel capture slow -o build/demo/kernel -- build/demo/launch examples/gallery/kernels/strided-access.cl slow 2048)
printf '\n$ queuescope %s\n' "${capture[*]}" >&2
bin/queuescope.js "${capture[@]}"
