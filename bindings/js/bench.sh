#!/usr/bin/env bash
# Builds the package and runs benches/compare.ts on the games in a folder.
set -euo pipefail
games=$(realpath "$1")
cd "$(dirname "$0")"
bash build.sh >&2
npx esbuild benches/compare.ts --outdir=built/benches --format=esm --platform=node --log-level=warning
node built/benches/compare.js "$games"
