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

# Loading a hundred modules one by one would be a third of a short run, so each command loads a few bundles. Code that
# finds files beside itself, as doctor does, must stay outside them.
bundles=dist/bundles.$$ stale=()
esbuild dist/cli/{main,cl-hot-functions}.js --bundle --splitting --platform=node --format=esm --log-level=warning \
  --packages=external '--external:*/doctor/diagnose.js' \
  --outdir=$bundles '--entry-names=[name].bundle' '--chunk-names=[name]-[hash].bundle'
esbuild dist/viewer/index-thread.js --bundle --platform=node --format=esm --log-level=warning --packages=external \
  --outfile=$bundles/index-thread.bundle.js
# One at a time, and the commands last, since one may be running.
for old in dist/cli/*.bundle.js; do [[ -e $bundles/${old##*/} ]] || stale+=("$old"); done
for bundle in $bundles/*-????????.bundle.js $bundles/{index-thread,main,cl-hot-functions}.bundle.js; do mv "$bundle" dist/cli/; done
rm -rf $bundles "${stale[@]}"

# The viewer's page holds a copy of Preact, whose licence must go with it.
licences=$(cat node_modules/{preact,@preact/signals,@preact/signals-core}/LICENSE)
esbuild page=src/viewer/page/main.tsx page=src/viewer/page/style.css --outdir=dist/viewer --bundle --format=esm \
  --minify --log-level=warning "--footer:js=/* This page includes Preact and its signals. $licences */"

node dist/capture/build-shipped.js
