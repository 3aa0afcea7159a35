#!/usr/bin/env bash
# Builds the page into built/site, and installs what that needs. It takes Rust, and Node.js 20 or later.
set -euo pipefail
cd "$(dirname "$0")"
bash ../../bindings/js/build.sh
source ../../bindings/js/wasm.sh

install_modules
build_wasm engine

rm -rf built/site
npx esbuild src/main.ts src/style.css src/index.html worker=src/play/worker.ts reader=src/score/worker.ts \
    --outdir=built/site --entry-names='[name]' --bundle --splitting --format=esm --target=es2022 --minify \
    --legal-comments=linked --log-level=warning --loader:.wasm=file --loader:.html=copy --loader:.ini=text
npx esbuild tools/manual.ts --bundle --format=esm --platform=node --packages=external --log-level=warning |
    node --input-type=module >built/site/variants.html
