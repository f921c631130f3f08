#!/usr/bin/env bash
# Runs every check, also after one has failed, so that one run shows all that is wrong.
set -uo pipefail
cd "$(dirname "$0")/.."
bash scripts/setup.sh lint || exit

failed=()
check() {
  echo "lint: $1" >&2
  "${@:2}" || failed+=("$1")
}

biome_check() {
  git ls-files -z '*.ts' '*.tsx' '*.css' '*.json' '.*.cjs' | xargs -0 npx biome check --error-on-warnings
}

c_format() {
  git ls-files -z '*.c' '*.h' '*.cpp' ':!:*/generated/*' | xargs -0 clang-format --dry-run --Werror
}

# Headers are checked through the files that include them. MPI's headers are not in the default search path.
c_tidy() {
  git ls-files -z '*.c' ':!:*-windows.c' ':!:*/windows/*' | xargs -0 -P 2 -I {} \
    clang-tidy --quiet {} -- -std=gnu11 -fno-caret-diagnostics -isystem /usr/include/x86_64-linux-gnu/mpich
}

c_tidy_for_windows() {
  git ls-files -z '*-windows.c' '*/windows/*.c' | xargs -0 -P 2 -I {} \
    clang-tidy --quiet {} -- -std=gnu11 -fno-caret-diagnostics --target=x86_64-w64-mingw32 -idirafter /usr/include
}

# The files that hold, or test for, code of one processor.
c_tidy_for_arm() {
  git grep -zlE 'processor\.h|__aarch64__' -- '*.c' native/core/trace/clock.h ':!:*/windows/*' | sed -z 's/\.h$/.c/' |
    xargs -0 -P 2 -I {} clang-tidy --quiet {} -- -std=gnu11 -fno-caret-diagnostics --target=aarch64-linux-gnu \
      -isystem /usr/aarch64-linux-gnu/include -idirafter /usr/include
}

# A .c file and its header count as one. tsort fails on a cycle, and names its members.
c_cycles() {
  git grep -Po '^#include "\K[^"]+' -- native/core | while IFS=: read -r file included; do
    echo "${file%.*} $(realpath -m --relative-to=. "${file%/*}/${included%.*}")"
  done | tsort >/dev/null
}

check biome biome_check
check "tsc on src, api and bench" npx tsc -p scripts/tsconfig.lint.json
check "tsc on the viewer's page" npx tsc -p src/viewer/page
check "import rules" npx depcruise src api bench
check clang-format c_format
check "include cycles in native/core" c_cycles
check clang-tidy c_tidy
check "clang-tidy for Windows" c_tidy_for_windows
check "clang-tidy for aarch64" c_tidy_for_arm

((${#failed[@]} == 0)) && exit
printf 'lint: failed: %s\n' "${failed[@]}" >&2
exit 1
