#!/usr/bin/env bash
# Checks the package's code, builds its wheel, and tests that as a user has it. It installs what it needs in target/venv.
set -euo pipefail
cd "$(dirname "$0")"
here=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset PYTHONPATH

[ -d target/venv ] || python3 -m venv target/venv
# shellcheck source=/dev/null
source target/venv/bin/activate
pip install --quiet --disable-pip-version-check -r requirements-test.txt

cargo fmt --all --check
cargo clippy --locked -q -- -D warnings
cargo clippy --locked -q --manifest-path ../common/Cargo.toml --target-dir target -- -D warnings
ruff format --check --quiet
ruff check --quiet

maturin build --locked --release --quiet --out "$scratch"
wheel=$(echo "$scratch"/*-cp310-abi3-*.whl)
pip install --quiet --disable-pip-version-check --force-reinstall "$wheel"
mypy
(cd "$scratch" && python -m mypy.stubtest --mypy-config-file "$here/pyproject.toml" variant_chess)
pytest --quiet

# Installs the package into an environment that has nothing else, and uses it from outside the checkout.
try() {
    "$(command -v python3)" -m venv --clear "$scratch/user"
    "$scratch/user/bin/pip" install --quiet --disable-pip-version-check "$1"
    (cd "$scratch" && user/bin/python -c '
import io, variant_chess
game = variant_chess.Game("shogi")
game.play("g3g4")
assert len(variant_chess.read_table(io.StringIO(game.pgn()))) == 1')
    echo "installed and used $1"
}
try "$wheel"
# The wheel above is the optimised build, so this one need not be.
CARGO_TARGET_DIR=$here/target MATURIN_PEP517_ARGS='--profile dev' \
    try "git+file://$(git rev-parse --show-toplevel)@$(git rev-parse HEAD)#subdirectory=bindings/python"
