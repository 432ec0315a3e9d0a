//! `sqlx::migrate!` embeds the migrations, but cannot tell cargo about one that is added.

fn main() {
    println!("cargo::rerun-if-changed=../../migrations");
}
