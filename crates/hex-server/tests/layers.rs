//! Modules import downward only. `docs/architecture.md` explains the layers.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// From the top down. A module may import only from later rows.
const ROWS: [&[&str]; 8] = [
    &["cli"],
    &["wiring"],
    &["features"],
    &["games"],
    &["engine", "notify", "players"],
    &["realtime"],
    &["cluster"],
    &["platform"],
];

type Module = Vec<String>;
type Sources = BTreeMap<Module, String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

fn read(folder: &Path, parent: &[String], sources: &mut Sources) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.to_vec();
        module.extend((!["mod", "lib", "main"].contains(&name)).then(|| name.to_owned()));
        if path.is_dir() {
            read(&path, &module, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            sources.insert(module, std::fs::read_to_string(path).unwrap());
        }
    }
}

fn sources_of(name: &str) -> Sources {
    let (crates, mut sources) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), Sources::new());
    read(&crates.join(name).join("src"), &[], &mut sources);
    assert!(sources.len() > 5, "{name}");
    sources
}

/// Every path in `use` lines, code and macro calls, with braces expanded.
fn paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<Module>) {
    let (mut path, mut colons) = (Vec::new(), 0);
    let finish = |path: &mut Module, found: &mut Vec<Module>| {
        found.extend(Some(std::mem::take(path)).filter(|path| path.len() > 1));
    };
    for token in tokens {
        match (token, std::mem::take(&mut colons)) {
            (TokenTree::Punct(mark), before) if mark.as_char() == ':' => colons = before + 1,
            (TokenTree::Ident(name), 2) => path.push(name.to_string()),
            (TokenTree::Punct(mark), 2) if mark.as_char() == '*' => path.push("*".into()),
            (TokenTree::Group(group), 2) => {
                paths(group.stream(), &std::mem::take(&mut path), found)
            }
            (token, _) => {
                finish(&mut path, found);
                match token {
                    TokenTree::Ident(name) => path = [prefix, &[name.to_string()]].concat(),
                    TokenTree::Group(group) => paths(group.stream(), &[], found),
                    _ => {}
                }
            }
        }
    }
    finish(&mut path, found);
}

fn imports(sources: &Sources) -> Imports {
    let of = |(module, text): (&Module, &String)| {
        let mut found = Vec::new();
        // A file's own tests import the file.
        let code = text.split("\nmod tests {").next().unwrap();
        paths(code.parse().unwrap(), &[], &mut found);
        let resolve = |path: Module| {
            let supers = path.iter().take_while(|&name| name == "super").count();
            let mut target = match path[0].as_str() {
                "crate" => path[1..].to_vec(),
                "self" => [module, &path[1..]].concat(),
                _ => [&module[..module.len() - supers], &path[supers..]].concat(),
            };
            while !sources.contains_key(&target) {
                target.pop();
            }
            (target != *module).then_some(target)
        };
        (module.clone(), found.into_iter().filter_map(resolve).collect())
    };
    sources.iter().map(of).collect()
}

/// The files that import themselves, through any number of others.
fn in_circles(imports: &Imports) -> Vec<String> {
    let returns = |start: &&Module| {
        let (mut seen, mut next) = (BTreeSet::new(), vec![*start]);
        while let Some(module) = next.pop() {
            next.extend(imports[module].iter().filter(|&other| seen.insert(other)));
        }
        seen.contains(start)
    };
    imports.keys().filter(returns).map(|module| module.join("::")).collect()
}

fn breaches(sources: &Sources) -> Vec<String> {
    let row = |module: &Module| {
        let row = module.first().map(|top| ROWS.iter().position(|row| row.contains(&top.as_str())));
        row.map(|row| row.unwrap_or_else(|| panic!("{module:?} needs a place in ROWS")))
    };
    let mut found = Vec::new();
    for (from, targets) in imports(sources) {
        for to in targets {
            let is_allowed = match (&from[..], &to[..]) {
                ([top, own, ..], [other_top, other, ..])
                    if top == "features" && top == other_top =>
                {
                    own == other
                }
                _ => row(&from) < row(&to) || from.first() == to.first(),
            };
            found.extend(
                (!is_allowed).then(|| format!("{} imports {}", from.join("::"), to.join("::"))),
            );
        }
        let mut words = sources[&from].split(|c: char| !c.is_alphanumeric());
        if from.first().is_none_or(|top| top != "wiring") && words.any(|word| word == "App") {
            found.push(format!("{} knows App", from.join("::")));
        }
    }
    found
}

#[test]
fn the_server_imports_downward_and_no_feature_imports_another() {
    assert_eq!(breaches(&sources_of("hex-server")), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for name in ["hex-server", "hex-store", "hex-record"] {
        assert_eq!(in_circles(&imports(&sources_of(name))), [""; 0], "{name}");
    }
}

#[test]
fn each_kind_of_breach_is_noticed() {
    let with = |module: &str, line: &str| {
        let mut sources = sources_of("hex-server");
        let module: Module = module.split("::").map(String::from).collect();
        sources.get_mut(&module).unwrap().insert_str(0, line);
        sources
    };
    for (module, line, breach) in [
        (
            "platform::log",
            "use crate::{games::Games, platform::Error};",
            "platform::log imports games",
        ),
        ("engine::pace", "fn f() { json!(crate::notify::f()) }", "engine::pace imports notify"),
        ("features::status", "use super::study::*;", "features::status imports features::study"),
        ("games::run", "fn f(app: &App) {}", "games::run knows App"),
    ] {
        assert_eq!(breaches(&with(module, line)), [breach]);
    }
    let circle = in_circles(&imports(&with("realtime::wire", "use super::tab::Tab;")));
    assert_eq!(circle, ["realtime::tab", "realtime::wire"]);
}
