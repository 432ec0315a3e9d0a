//! Builds the client in `web/`, so that `cargo build` alone gives a binary with the whole site in it.
//!
//! The work is done on a copy in `OUT_DIR`, because a build must not write to its sources.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const SOURCES: [&str; 9] = [
    "build",
    "index.html",
    "locales",
    "package.json",
    "package-lock.json",
    "public",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];

fn main() {
    if let Err(error) = build() {
        eprintln!("Could not build the web client: {error}");
        std::process::exit(1);
    }
}

fn build() -> io::Result<()> {
    let web = Path::new("../../web");
    let work = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR")).join("web");
    fs::create_dir_all(&work)?;
    for name in SOURCES {
        println!("cargo::rerun-if-changed={}", web.join(name).display());
        mirror(&web.join(name), &work.join(name))?;
    }

    let lock = fs::read(work.join("package-lock.json"))?;
    let installed = work.join("node_modules/.installed-lock");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm(&work, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--prefer-offline"])?;
        fs::write(installed, lock)?;
    }
    npm(&work, &["run", "build"])
}

fn mirror(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::write(to, fs::read(from)?);
    }
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        mirror(&from.join(&name), &to.join(&name))
    })
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    // Cargo reads this script's standard output as instructions.
    let status =
        Command::new("npm").args(arguments).current_dir(folder).stdout(io::stderr()).status();
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(io::Error::other(format!("`npm {}`: {status}", arguments.join(" ")))),
        Err(error) => Err(io::Error::other(format!(
            "npm did not run ({error}). Install Node.js 20.19 or later from https://nodejs.org"
        ))),
    }
}
