#!/usr/bin/env bash
# Builds the page, and serves it to this machine on PORT, by default 8000.
set -euo pipefail
cd "$(dirname "$0")"
bash build.sh
exec npx esbuild --servedir=built/site --serve="127.0.0.1:${1:-8000}" --watch=forever
