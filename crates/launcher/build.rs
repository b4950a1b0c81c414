//! Gives the program its icon and its name in Explorer.

fn main() -> std::io::Result<()> {
    const ICON: &str = "../../packaging/icon.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Witch One")
        .set("FileDescription", "Witch One")
        .compile()
}
