#!/usr/bin/env bash
# Builds dist/: the modules, one bundle for each command, the viewer's page, and the native parts.
# Run it as `npm run build`.
set -euo pipefail
cd "$(dirname "$0")/.."

# npm runs this script without installing the tools when it packs a fresh clone, or installs one globally.
if [[ ! -e node_modules/.bin/tsc ]]; then
  npm ci --global=false --prefix . --include=dev --ignore-scripts --dry-run=false --no-audit --no-fund >&2
fi

tsc --incremental --tsBuildInfoFile dist/.tsbuildinfo

# A bundle that holds a copy of a package must hold its licence too.
licences() {
  for package; do printf '/* This file includes %s.\n%s */\n' "$package" "$(cat node_modules/"$package"/[Ll][Ii][Cc]*)"; done
}

# Loading a hundred modules one by one would be most of a short run, so each command is one bundle. It is CommonJS,
# like bin/, so Node loads its own modules only once they are needed. Code that finds files beside itself, as doctor does, must
# stay outside. tinyqueue goes inside, because Node 20.12 cannot require an ES module.
for entry in cli/main cli/cl-hot-functions viewer/index-thread; do
  esbuild "dist/$entry.js" --bundle --platform=node --format=cjs --minify-whitespace --log-level=warning \
    --alias:tinyqueue=./node_modules/tinyqueue/index.js "--footer:js=$(licences tinyqueue)" \
    --packages=external '--external:*/doctor/diagnose.js' '--external:../kernel/*' --define:import.meta.url=ownUrl \
    '--banner:js="use strict";const ownUrl=require("node:url").pathToFileURL(__filename).href;' >"dist/$entry.bundle.$$"
  mv "dist/$entry.bundle.$$" "dist/$entry.bundle.cjs"
done

# As CommonJS, string-width can be loaded in the middle of synchronous work, and only if it is needed.
esbuild node_modules/string-width/index.js --outfile=dist/string-width.cjs --bundle --format=cjs --log-level=warning \
  "--footer:js=$(licences string-width strip-ansi ansi-regex get-east-asian-width)"

esbuild page=src/viewer/page/main.tsx page=src/viewer/page/style.css \
  launch=src/viewer/page/launch/main.tsx launch=src/viewer/page/launch/style.css --outdir=dist/viewer --bundle --format=esm \
  --minify --log-level=warning "--footer:js=$(licences preact @preact/signals @preact/signals-core)"

node dist/capture/build-shipped.js
