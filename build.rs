//! Lists the languages, and makes the build independent of the machine's database settings.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE");
    // Queries are checked against `.sqlx/`, whatever a stray DATABASE_URL says. Only
    // `scripts/prepare-queries` sets SQLX_OFFLINE=false, to write that folder anew.
    if env::var("SQLX_OFFLINE").as_deref() != Ok("false") {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("locales.rs"), list_locales(Path::new("locales"))?)
}

/// Rust source for a list of each language's tag and text, with English first.
fn list_locales(folder: &Path) -> io::Result<String> {
    let mut tags = Vec::new();
    for entry in fs::read_dir(folder)? {
        tags.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let entry = |tag| {
        format!(r#"("{tag}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{tag}.ftl"))),"#)
    };
    Ok(format!("&[{}]", tags.iter().map(entry).collect::<String>()))
}
