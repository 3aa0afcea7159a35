#!/bin/sh
# Prints the whole speed table: every row of a default build, then bulk perft built for this CPU.
# Set CHESS_CORPUS to an absolute path to replay real games.
# Set TARGET_CPU=x86-64-v3 where rustc crashes on a peer, as 1.95 does for some processors with AVX-512.
set -eu
cd "$(dirname "$0")/../.."

default_build() {
    RUSTFLAGS='' cargo bench -p variant-examples --features peers --bench table "$@"
}

# Its own target directory, so that neither build undoes the other.
native_build() {
    RUSTFLAGS="-C target-cpu=${TARGET_CPU:-native}" cargo bench -p variant-examples --features peers-pext --bench table \
        --target-dir "${CARGO_TARGET_DIR:-target}/native" "$@"
}

# Nothing is printed until both have run, so that no progress message parts the table.
default=$(default_build)
native=$(native_build -- native) || { printf '%s\n' "$default"; exit 1; }
printf '%s\n' "$default"
printf '%s\n' "$native" | tail -n 1
