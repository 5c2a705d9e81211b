//! The order of modules, as `docs/architecture.md` gives it, and the use of every dependency.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each module, the modules that it may use, and the libraries that it must know nothing of.
const LAYERS: &[(&str, &str, &str)] = &[
    ("fold", "", "chrono tokio async std::io std::fs sqlx serenity"),
    ("catalogue", "", "chrono tokio async std::io std::fs sqlx serenity"),
    ("puzzle", "fold catalogue", "chrono tokio async std::io std::fs sqlx serenity"),
    ("encoding", "", "tokio sqlx serenity"),
    ("clock", "", "sqlx serenity"),
    ("threads", "", "tokio sqlx serenity"),
    ("locks", "", "sqlx serenity"),
    ("game", "fold puzzle", "tokio async std::io std::fs Utc::now sqlx serenity"),
    ("request", "catalogue puzzle game", "tokio Utc::now sqlx serenity"),
    ("view", "catalogue puzzle game request", "tokio Utc::now sqlx serenity"),
    ("store", "puzzle game", "Utc::now serenity"),
    ("app", "fold catalogue puzzle clock locks game request view store", "Utc::now sqlx serenity"),
    ("monitor", "clock", "sqlx serenity"),
    ("discord", "fold catalogue puzzle threads locks game request view app monitor", "Utc::now sqlx"),
    ("web", "catalogue game request view app", "Utc::now sqlx serenity"),
    ("standin", "", "sqlx serenity"),
    ("playground", "standin", "sqlx serenity"),
    ("config", "fold puzzle encoding game store app discord web", "sqlx serenity"),
    ("bot", "clock game store app monitor discord web config", "sqlx serenity"),
    (
        "cli",
        "catalogue puzzle encoding clock threads game request view store app monitor discord web standin playground config bot",
        "sqlx",
    ),
];

fn root() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

/// The Rust files at or under a path, without their comments.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.ends_with("node_modules") {
        return Vec::new();
    }
    if path.is_dir() {
        return path.read_dir().unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    let file = if path.exists() { path.to_owned() } else { path.with_extension("rs") };
    if file.extension().is_none_or(|extension| extension != "rs") {
        return Vec::new();
    }
    let text = std::fs::read_to_string(&file).unwrap();
    assert!(text.starts_with("//! "), "{} does not say what it is for", file.display());
    vec![(
        file,
        text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"),
    )]
}

/// The first name of every path that follows `prefix`, also inside braces.
fn names_after<'a>(prefix: &str, code: &'a str) -> Vec<&'a str> {
    fn first_word(text: &str) -> &str {
        text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
    }
    let mut used = Vec::new();
    for path in code.split(prefix).skip(1) {
        used.push(first_word(path));
        let mut depth = 0;
        for (at, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (..=0, _) => break,
                (1, '{' | ',') => used.push(first_word(&path[at + 1..])),
                _ => {}
            }
        }
    }
    used.retain(|name| !name.is_empty());
    used
}

#[test]
fn the_reader_of_imports_sees_every_form() {
    assert_eq!(
        names_after("crate::", "use crate::{a::{x, y}, b,\n c::z,}; crate::d::f(e, g)"),
        ["a", "b", "c", "d"]
    );
}

#[test]
fn a_module_uses_only_what_it_may() {
    let lib = std::fs::read_to_string(root().join("src/lib.rs")).unwrap();
    let declared: Vec<&str> =
        lib.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';')).collect();
    assert_eq!(declared, LAYERS.iter().map(|layer| layer.0).collect::<Vec<_>>());
    assert_eq!(lib.matches("#[doc(hidden)]").count(), declared.len() - 1, "only `puzzle` is public");

    for (index, &(module, allowed, unknown)) in LAYERS.iter().enumerate() {
        assert!(
            allowed.split_whitespace().all(|name| declared[..index].contains(&name)),
            "{module} may use a later module"
        );
        for (file, code) in sources(&root().join("src").join(module)) {
            for used in names_after("crate::", &code) {
                assert!(
                    used == module || allowed.split(' ').any(|name| name == used),
                    "{} uses {used}",
                    file.display()
                );
            }
            for word in unknown.split(' ').chain(["super::super::super"]) {
                assert!(!code.contains(word), "{} knows of {word}", file.display());
            }
        }
    }
}

/// The files and folders in a folder, each with the names that it takes from that folder.
fn imports_within(folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let from_outside = format!(" {}::", name(folder));
    let children = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let imports = |child: PathBuf| {
        let mut used = BTreeSet::new();
        for (file, code) in sources(&child) {
            let code = code.replace("crate::", "crate:: ").replace('{', "{ ");
            let is_top_file = file == child || file == child.join("mod.rs");
            let names = names_after(if is_top_file { "super::" } else { "super::super::" }, &code);
            used.extend(names.into_iter().chain(names_after(&from_outside, &code)).map(str::to_owned));
        }
        used.remove(&name(&child));
        (name(&child), used)
    };
    children.filter(|child| name(child) != "mod").map(imports).collect()
}

#[test]
fn no_files_of_the_bot_import_each_other_in_a_circle() {
    let mut folders = vec![root().join("src")];
    while let Some(folder) = folders.pop() {
        folders.extend(
            folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()),
        );
        // The stand-in is one state behind one lock. Its parts are fields of that state and also act on it.
        if folder.starts_with(root().join("src/standin")) {
            continue;
        }
        // Files that import none of the others are taken away until only circles, if any, are left.
        let mut left = imports_within(&folder);
        while let Some(leaf) =
            left.keys().find(|&name| left[name].iter().all(|used| !left.contains_key(used))).cloned()
        {
            left.remove(&leaf);
        }
        assert!(left.is_empty(), "{} has a circle among {:?}", folder.display(), left.keys());
    }
}

#[test]
fn every_dependency_is_used() {
    let manifest = std::fs::read_to_string(root().join("Cargo.toml")).unwrap();
    let code = |folders: &[&str]| {
        folders.iter().flat_map(|folder| sources(&root().join(folder))).map(|file| file.1).collect::<String>()
    };
    for section in
        manifest.split("\n[").filter(|section| section.lines().next().unwrap().ends_with("dependencies]"))
    {
        let for_tests = section.lines().next().unwrap().ends_with("dev-dependencies]");
        let code = code(if for_tests { &["tests", "benches"] } else { &["src"] });
        for (name, _) in section.lines().skip(1).filter_map(|line| line.split_once(" = ")) {
            assert!(code.contains(&format!("{}::", name.replace('-', "_"))), "{name} is not used");
        }
    }
}
