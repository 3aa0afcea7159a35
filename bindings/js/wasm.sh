# Defines `build_wasm`, which the package and the web page share. It needs Rust, and installs the rest.

package=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
target=wasm32-unknown-unknown
command -v npm >/dev/null || { echo "this needs Node.js 20 or later, with npm" >&2; exit 1; }
# One folder for both, so that the libraries are compiled once.
export CARGO_TARGET_DIR=$package/target

# Where rustup cannot download the target, a whole toolchain that has it comes from conda-forge.
conda=$package/target/conda
if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
    if [ -d "$conda/lib/rustlib/$target" ] || ! timeout 300 rustup target add $target; then
        if [ ! -d "$conda/lib/rustlib/$target" ]; then
            installer=$(command -v micromamba || command -v mamba || command -v conda) ||
                { echo "rustup cannot add $target, and there is no micromamba or conda to take it from conda-forge" >&2; exit 1; }
            "$installer" create -y -q -p "$conda" --override-channels -c conda-forge rust=1.96 "rust-std-$target=1.96"
        fi
        export PATH=$conda/bin:$PATH
    fi
fi

# Builds each named crate of the present workspace into the folder `built`, with the JavaScript that calls it.
build_wasm() {
    cargo build --locked --release --target $target "${@/#/--package=}"
    for module in "$@"; do
        cargo run --locked -q --manifest-path "$package/bindgen/Cargo.toml" -- "$CARGO_TARGET_DIR/$target/release/$module.wasm" built
    done
}

install_modules() {
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --include=dev --dry-run=false
}
