//! Tells cargo and sqlx's macros what the build reads.

fn main() {
    // `sqlx::migrate!` embeds the migrations, but cannot tell cargo about one that is added.
    println!("cargo::rerun-if-changed=../../migrations");
    if cfg!(feature = "prepare-sql") {
        println!("cargo::rerun-if-env-changed=SQLX_OFFLINE_DIR");
    } else {
        // Without this, the macros would connect to any DATABASE_URL that the user happens to have.
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
        println!("cargo::rerun-if-changed=.sqlx");
    }
}
