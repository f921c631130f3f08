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

# Loading a hundred modules one by one would be most of a short run, so each command is one bundle. It is CommonJS,
# like bin/, so Node loads its own modules only once they are needed. Code that finds files beside itself, as doctor does, must
# stay outside.
for entry in cli/main cli/cl-hot-functions viewer/index-thread; do
  esbuild "dist/$entry.js" --bundle --platform=node --format=cjs --minify-whitespace --log-level=warning \
    --packages=external '--external:*/doctor/diagnose.js' --define:import.meta.url=ownUrl \
    '--banner:js="use strict";const ownUrl=require("node:url").pathToFileURL(__filename).href;' >"dist/$entry.bundle.$$"
  mv "dist/$entry.bundle.$$" "dist/$entry.bundle.cjs"
done

# The viewer's page holds a copy of Preact, whose licence must go with it.
licences=$(cat node_modules/{preact,@preact/signals,@preact/signals-core}/LICENSE)
esbuild page=src/viewer/page/main.tsx page=src/viewer/page/style.css --outdir=dist/viewer --bundle --format=esm \
  --minify --log-level=warning "--footer:js=/* This page includes Preact and its signals. $licences */"

node dist/capture/build-shipped.js
