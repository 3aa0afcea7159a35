#!/usr/bin/env bash
# Checks the page's code, and plays games in headless Chromium.
set -euo pipefail
cd "$(dirname "$0")"

source ../../bindings/js/chromium.sh
bash build.sh
cargo fmt --check
cargo clippy --locked --target-dir ../../bindings/js/target -- -D warnings
npx prettier --check --log-level=warn src tests tools eslint.config.js
npx tsc
npx eslint --max-warnings=0

rm -rf built/tests
npx esbuild tests/*.test.ts --outdir=built/tests --bundle --format=esm --platform=node --packages=external --log-level=warning
node --test --test-concurrency=2 built/tests/*.test.js
