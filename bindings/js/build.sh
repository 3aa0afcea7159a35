#!/usr/bin/env bash
# Builds the package into dist, and installs what that needs. `npm pack` runs it.
set -euo pipefail
cd "$(dirname "$0")"
source wasm.sh

install_modules
build_wasm rules decoder
for module in rules decoder; do
    gzip -9 --no-name --keep --force "built/${module}_bg.wasm"
done

rm -rf dist
npx esbuild src/index.ts src/encoding.ts --outdir=dist --bundle --splitting --format=esm --target=es2022 \
    --packages=external --loader:.gz=base64 --log-level=warning
npx tsc --project tsconfig.types.json
