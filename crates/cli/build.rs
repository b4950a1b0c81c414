//! Gives the main thread on Windows the 8 MiB of stack that it has elsewhere. It is here because
//! `cargo install --git` does not read `.cargo/config.toml`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc");
        println!("cargo::rustc-link-arg-bins={}8388608", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
    }
}
