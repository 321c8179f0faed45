# shellcheck shell=bash
# Finds or fetches the tools. Rust comes from rustup and else from conda-forge, Trunk from
# conda-forge and else from source. What is fetched stays in a cache outside the project.

WASM_TARGET=wasm32-unknown-unknown
TOOL_CACHE=${LIFE_TOOL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/game-of-life}
CONDA_RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
BINDGEN_HOME=$TOOL_CACHE/wasm-bindgen-$BINDGEN_VERSION
export PATH=$TOOL_CACHE/conda/bin:$BINDGEN_HOME/bin:$TOOL_CACHE/trunk/bin:$PATH

has() {
  command -v "$1" >/dev/null
}

fail() {
  echo "./dev: $1" >&2
  exit 1
}

require() {
  has "$1" || fail "$1 is missing. $2"
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]
}

# Takes a folder of the cache, then packages.
from_conda_forge() {
  echo "./dev: fetching ${*:2} from conda-forge into $TOOL_CACHE" >&2
  micromamba create --yes --quiet --prefix "$TOOL_CACHE/$1" --channel conda-forge "${@:2}" && hash -r
}

need_rust() {
  has_wasm_target && return
  has rustup && rustup target add "$WASM_TARGET" && has_wasm_target && return
  has micromamba || fail "Rust with the $WASM_TARGET target is missing. Install rustup (https://rustup.rs) or micromamba, then run this again."
  from_conda_forge conda "rust=$CONDA_RUST_VERSION" "rust-std-$WASM_TARGET=$CONDA_RUST_VERSION"
}

need_trunk() {
  has trunk && return
  # A ready binary takes seconds, a build several minutes.
  has micromamba && from_conda_forge trunk "trunk=$TRUNK_VERSION" && return
  cargo install trunk --locked --version "$TRUNK_VERSION" --root "$TOOL_CACHE/trunk"
}

need_build_tools() {
  require npm "Install Node.js 20 or newer (https://nodejs.org)."
  need_rust
  require cc "Install a C compiler, which Rust links with: apt install build-essential, or xcode-select --install."
  need_trunk
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $BINDGEN_VERSION" ] || ! has wasm-bindgen-test-runner; then
    echo "./dev: building wasm-bindgen $BINDGEN_VERSION, once; this takes a few minutes" >&2
    cargo install wasm-bindgen-cli --version "$BINDGEN_VERSION" --root "$BINDGEN_HOME" \
      --bin wasm-bindgen --bin wasm-bindgen-test-runner
    hash -r
  fi
}

# Leaves CHROMIUM empty if Playwright's own browser is to be used.
need_browser() {
  CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || command -v google-chrome || true)}
  export CHROMIUM
  [ -n "$CHROMIUM" ] || npx playwright install chromium ||
    fail "Chromium is missing. Install it (apt install chromium), or set CHROMIUM to its path."
}
