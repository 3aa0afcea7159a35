#!/usr/bin/env bash
# Builds and checks the package, and tries its tarball in Node.js and in headless Chromium.
set -euo pipefail
cd "$(dirname "$0")"

source chromium.sh
npm pack --silent
cargo fmt --all --check
cargo clippy --locked --workspace -- -D warnings
npx prettier --check --log-level=warn src tests benches eslint.config.js
npx tsc
npx eslint --max-warnings=0

rm -rf built/tests
npx esbuild tests/*.test.ts --outdir=built/tests --bundle --format=esm --platform=node --packages=external \
    --external:variant-chess --log-level=warning
node --test --test-concurrency=2 built/tests/*.test.js
