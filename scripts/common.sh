# Shared by the scripts and .ci/run, so that all use one build. Source it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Outside the checkout, so that a fresh clone does not compile the engine again.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/witch-one/target}
[[ $CARGO_TARGET_DIR == /* || $CARGO_TARGET_DIR == ?:* ]] || CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR

# Building less than the whole workspace would change the engine's features, and compile it again.
graphical=(--locked --workspace)
headless=(--locked --workspace --exclude witch-art --exclude witch-client --exclude witch-editor --no-default-features)

# Debian's and Ubuntu's names.
build_packages=(gcc libc6-dev)
graphics_packages=(
    pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev
    libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6
)
test_packages=(espeak-ng iproute2 util-linux procps curl nftables conntrack)
window_test_packages=(xvfb xdotool sway fonts-dejavu-core)

in_root() { (cd "$root" && "$@"); }

# Installs those of its arguments that are missing, or names them where it cannot.
install_packages() {
    [[ $(uname) == Linux ]] || return 0
    if ! command -v apt-get >/dev/null; then
        [[ -d $CARGO_TARGET_DIR ]] || echo "This needs your distribution's equivalents of: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 || true
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends --no-remove "${missing[@]}" >&2 </dev/null; then
        echo "error: could not install these packages; install them and try again: ${missing[*]}" >&2
        exit 1
    fi
}

# Cargo tells fresh from stale by file times, which mean nothing between two checkouts. So when
# another checkout used the target folder last, the workspace's own crates are built again.
claim_target() {
    local owner=$CARGO_TARGET_DIR/checkout
    if [[ -f $owner && $(<"$owner") != "$root" ]]; then
        in_root cargo clean --quiet --locked --workspace
        in_root cargo clean --quiet --locked --workspace --release
        rm -rf "$CARGO_TARGET_DIR"/{web/{,*/}web,wine/{,*/}wine}/.fingerprint/witch-*
    fi
    [[ -d $CARGO_TARGET_DIR ]] || echo "The first build compiles the engine: about half an hour on two cores." >&2
    mkdir -p "$CARGO_TARGET_DIR"
    echo "$root" >"$owner"
}

# Builds the game and sets `selection` to cargo's flags for it. Takes `graphical` or `headless`,
# then any more packages that the caller needs with graphics.
build() {
    if [[ $1 == headless ]]; then
        selection=("${headless[@]}")
        install_packages "${build_packages[@]}"
    else
        selection=("${graphical[@]}")
        install_packages "${build_packages[@]}" "${graphics_packages[@]}" "${@:2}"
    fi
    claim_target
    in_root cargo build "${selection[@]}" --bin witch-one
}

# Builds the `game` or the `server` as it is shipped, and sets `selection` to cargo's flags for it.
# They select what `cargo install` does.
build_release() {
    selection=(--locked --package witch-one)
    if [[ $1 == server ]]; then
        selection+=(--no-default-features)
        install_packages "${build_packages[@]}"
    else
        install_packages "${build_packages[@]}" "${graphics_packages[@]}"
    fi
    claim_target
    in_root cargo build "${selection[@]}" --release
}

# Builds the game and `witch-bench`, and runs that with these arguments, in a network that has only loopback.
run_bench() {
    build graphical "${test_packages[@]}" xvfb
    in_root cargo build "${selection[@]}" --bin witch-bench
    on_loopback_only "$CARGO_TARGET_DIR/debug/witch-bench" "$@"
}

# Becomes this command, in a network that has only loopback.
on_loopback_only() {
    exec unshare --user --map-root-user --net bash -c 'ip link set lo up && exec "$@"' on_loopback_only "$@"
}

web_target=wasm32-unknown-unknown
web=(--locked --package witch-web --target "$web_target" --profile web --target-dir "$CARGO_TARGET_DIR/web")

# Runs a cargo command on the browser's client, with whatever that needs installed first.
cargo_for_web() (
    # The cryptography has some C.
    install_packages "${build_packages[@]}" clang llvm
    claim_target
    if [[ ! -d $(rustc --print target-libdir --target "$web_target") ]] && ! rustup target add "$web_target" 2>/dev/null; then
        toolchain=$CARGO_TARGET_DIR/web/toolchain
        # conda-forge has no library for this target with Rust 1.95.
        if [[ ! -x $toolchain/bin/cargo ]] &&
            ! micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge {rust,rust-std-"$web_target"}=1.96.0 >&2; then
            echo "error: this needs Rust's library for $web_target, and neither rustup nor micromamba could install it" >&2
            exit 1
        fi
        PATH=$toolchain/bin:$PATH
    fi
    in_root cargo "$1" "${web[@]}" "${@:2}"
)

# Every crate that is built in, and the notices that their licences ask to be passed on. Takes cargo's flags for the build.
notices() (
    cd "$root"
    sources=${CARGO_HOME:-$HOME/.cargo}/registry/src
    texts=$(mktemp -d)
    trap 'rm -rf "$texts"' EXIT
    echo "Witch One is built with these crates. The source of each is at https://crates.io/crates/NAME."
    {
        cargo tree "$@" --edges normal,no-proc-macro --prefix none --format '{p} {l}'
        # A build script takes the display face from this one.
        cargo tree "$@" --edges normal,build --prefix none --format '{p} {l}' | sed -n '/^typst-assets /p'
    } |
        sed 's/ (\*)$//' | grep -v '^witch-' | sort -u | while read -r name version licence; do
        printf '\n==== %s %s: %s\n' "$name" "$version" "$licence"
        # Some ship no licence file, and then this says whose they are.
        awk '/^\[/ { section = $0 } section == "[package]" && /^(authors|repository) = / { open = 1 }
            open { print } /[]"]$/ { open = 0 }' "$sources"/*/"$name-${version#v}"/Cargo.toml
        find "$sources"/*/"$name-${version#v}" -maxdepth 2 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' \
            -o -iname 'notice*' -o -path '*/fonts/*.txt' \) | sort | while read -r file; do
            seen=$texts/$(cksum <"$file" | tr ' ' -)
            if [[ -f $seen ]]; then
                echo "${file##*/} is as $(<"$seen") has it."
            else
                echo "$name" >"$seen"
                printf '\n-- %s\n\n%s\n' "${file##*/}" "$(<"$file")"
            fi
        done
    done
)
