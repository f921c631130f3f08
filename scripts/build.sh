#!/usr/bin/env bash
# Builds dist/: the modules, one bundle for each command, and the native parts. Run it as `npm run build`.
set -euo pipefail
cd "$(dirname "$0")/.."

# When npm prepares a git dependency for a global install, it runs this script without installing the tools.
if [[ ! -e node_modules/.bin/tsc ]]; then
  npm ci --global=false --prefix . --include=dev --ignore-scripts --no-audit --no-fund >&2
fi

tsc --incremental --tsBuildInfoFile dist/.tsbuildinfo

# Loading some sixty modules one by one would be a third of a short run. Code that finds files beside itself, as
# doctor does, must stay outside the bundles.
for command in main cl-hot-functions; do
  esbuild "dist/cli/$command.js" --bundle --platform=node --format=esm --log-level=warning \
    --packages=external '--external:../doctor/*' >"dist/cli/$command.bundle.js.$$"
  mv "dist/cli/$command.bundle.js.$$" "dist/cli/$command.bundle.js"
done

node dist/capture/build-shipped.js
