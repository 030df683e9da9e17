//! Imports point one way: between the crate's modules in a fixed order, and between any two files without a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// A path from the crate's root, such as `["play", "table"]`.
type Name = Vec<String>;
type Imports = BTreeMap<Name, BTreeSet<Name>>;

/// What one file names, its tests aside.
#[derive(Default)]
struct File {
    /// What each `use` brings in, as it is written.
    uses: BTreeMap<String, Name>,
    /// The paths in its code. One that it only passes on with `pub use` is not among them.
    paths: BTreeSet<Name>,
}

impl File {
    fn bring_in(&mut self, mut path: Name, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.bring_in(path, &step.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.bring_in(path.clone(), tree);
                }
            }
            UseTree::Name(syn::UseName { ident }) => {
                path.extend((ident != "self").then(|| ident.to_string()));
                self.uses.insert(path.last().expect("a name").clone(), path);
            }
            UseTree::Rename(renamed) => {
                path.push(renamed.ident.to_string());
                self.uses.insert(renamed.rename.to_string(), path);
            }
            UseTree::Glob(_) => drop(self.paths.insert(path)),
        }
    }
}

impl Visit<'_> for File {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if module.ident == "tests" => {}
            Item::Use(used) => {
                let mut own = Self::default();
                own.bring_in(Vec::new(), &used.tree);
                if matches!(used.vis, syn::Visibility::Inherited) {
                    self.paths
                        .extend(own.uses.values().cloned().chain(own.paths));
                }
                self.uses.extend(own.uses);
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let steps = path.segments.iter().map(|step| step.ident.to_string());
        self.paths.insert(steps.collect());
        visit::visit_path(self, path);
    }
}

struct Crate(BTreeMap<Name, File>);

impl Crate {
    fn parse(sources: impl IntoIterator<Item = (Name, String)>) -> Self {
        let parse = |(name, code): (Name, String)| {
            let mut file = File::default();
            file.visit_file(&syn::parse_file(&code).expect("Rust"));
            (name, file)
        };
        Self(sources.into_iter().map(parse).collect())
    }

    fn this() -> Self {
        Self::parse(sources(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
            &[],
        ))
    }

    /// The file that defines what `path` names in the file `from`, through any re-export.
    fn home(&self, from: &Name, path: &[String]) -> Name {
        let Some((step, rest)) = path.split_first() else {
            return from.clone();
        };
        let child = [&from[..], std::slice::from_ref(step)].concat();
        let next = match (step.as_str(), self.0[from].uses.get(step)) {
            ("crate", _) => Vec::new(),
            ("self", _) => from.clone(),
            ("super", _) => parent(from).into(),
            _ if self.0.contains_key(&child) => child,
            (_, Some(used)) if used[0] != *step => {
                return self.home(from, &[&used[..], rest].concat());
            }
            _ => return from.clone(),
        };
        self.home(&next, rest)
    }

    fn imports(&self) -> Imports {
        let of = |(name, file): (&Name, &File)| {
            let homes = file.paths.iter().map(|path| self.home(name, path));
            (
                name.clone(),
                homes
                    .filter(|home| home != name && home != parent(name))
                    .collect(),
            )
        };
        self.0.iter().map(of).collect()
    }
}

fn parent(name: &Name) -> &[String] {
    &name[..name.len().saturating_sub(1)]
}

fn sources(folder: &Path, module: &[String]) -> Vec<(Name, String)> {
    let read = |path: &Path| fs::read_to_string(path).expect("source code");
    let mut all = Vec::new();
    for entry in folder.read_dir().expect("a folder") {
        let path = entry.expect("an entry").path();
        let stem = path
            .file_stem()
            .expect("a name")
            .to_string_lossy()
            .into_owned();
        let name = [module, std::slice::from_ref(&stem)].concat();
        match stem.as_str() {
            "tests" | "main" | "build" => {}
            "mod" | "lib" => all.push((module.into(), read(&path))),
            _ if path.is_dir() => all.extend(sources(&path, &name)),
            _ if path.extension().is_some_and(|it| it == "rs") => all.push((name, read(&path))),
            _ => {}
        }
    }
    all
}

/// Each import that can be followed back to the file that makes it.
fn circles(imports: &Imports) -> Vec<String> {
    let leads = |from: &Name, to: &Name| {
        let (mut seen, mut next) = (BTreeSet::new(), vec![from]);
        while let Some(file) = next.pop() {
            next.extend(imports[file].iter().filter(|&it| seen.insert(it)));
        }
        seen.contains(to)
    };
    let all = imports
        .iter()
        .flat_map(|(from, all)| all.iter().map(move |to| (from, to)));
    all.filter(|(from, to)| leads(to, from))
        .map(|(from, to)| format!("{} -> {}", from.join("/"), to.join("/")))
        .collect()
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let files = [
        ("", "mod a; mod b; pub use b::B; struct Root(a::A);"),
        ("a", "use super::{B, Root}; pub struct A;"),
        ("b", "pub struct B; fn b(_: crate::a::A) {}"),
    ];
    let files = files.map(|(name, code)| {
        (
            name.split_whitespace().map(String::from).collect(),
            code.into(),
        )
    });
    assert_eq!(
        circles(&Crate::parse(files).imports()),
        ["a -> b", "b -> a"]
    );
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(&Crate::this().imports());
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_module_imports_only_those_after_it() {
    let order = [
        "cli",
        "ui",
        "print",
        "sound",
        "i18n",
        "play",
        "flight",
        "challenge",
        "lists",
        "solver",
        "words",
        "store",
        "game",
    ];
    let place = |file: &Name| order.iter().position(|name| *name == file[0]);
    for (from, all) in Crate::this()
        .imports()
        .iter()
        .filter(|(from, _)| !from.is_empty())
    {
        assert!(place(from).is_some(), "{from:?} has no place");
        for to in all.iter().filter(|to| !to.is_empty()) {
            assert!(place(from) <= place(to), "{from:?} imports {to:?}");
        }
    }
}

#[test]
fn only_the_app_and_its_window_see_the_session() {
    let imports = Crate::this().imports();
    let seeing = imports
        .iter()
        .filter(|(_, all)| all.iter().any(|to| to == &["play", "session"]));
    let in_ui = seeing
        .filter(|(from, _)| from[0] == "ui")
        .map(|(from, _)| from[1].as_str());
    assert_eq!(in_ui.collect::<BTreeSet<_>>(), ["app", "window"].into());
}
