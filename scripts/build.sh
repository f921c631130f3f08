#!/usr/bin/env bash
# Builds dist/: the modules, one bundle for each command, the viewer's page, and the native parts.
# Run it as `npm run build`.
set -euo pipefail
cd "$(dirname "$0")/.."

# When npm prepares a git dependency for a global install, it runs this script without installing the tools.
if [[ ! -e node_modules/.bin/tsc ]]; then
  npm ci --global=false --prefix . --include=dev --ignore-scripts --no-audit --no-fund >&2
fi

tsc --incremental --tsBuildInfoFile dist/.tsbuildinfo

# Loading some sixty modules one by one would be a third of a short run. Code that finds files beside itself, as
# doctor and the viewer do, must stay outside the bundles.
for command in main cl-hot-functions; do
  esbuild "dist/cli/$command.js" --bundle --platform=node --format=esm --log-level=warning \
    --packages=external '--external:../doctor/*' '--external:*/viewer/server.js' >"dist/cli/$command.bundle.js.$$"
  mv "dist/cli/$command.bundle.js.$$" "dist/cli/$command.bundle.js"
done

# The viewer's page holds a copy of Preact, whose licence must go with it.
licences=$(cat node_modules/{preact,@preact/signals,@preact/signals-core}/LICENSE)
esbuild page=src/viewer/page/main.tsx page=src/viewer/page/style.css --outdir=dist/viewer --bundle --format=esm \
  --minify --log-level=warning "--footer:js=/* This page includes Preact and its signals. $licences */"

node dist/capture/build-shipped.js
