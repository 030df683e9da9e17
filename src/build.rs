//! Rebuilds the game when a pack or a translation is added, which `include_dir!` alone would miss.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
