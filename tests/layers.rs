//! Imports point one way, in the crate and inside `ui`.

use std::fs;
use std::path::Path;

fn code_in(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return path
            .read_dir()
            .expect("a folder")
            .flat_map(|entry| code_in(&entry.expect("an entry").path()))
            .collect();
    }
    let code = fs::read_to_string(path).expect("source code");
    let is_test = path
        .to_string_lossy()
        .rsplit("src")
        .next()
        .is_some_and(|inside| inside.contains("tests"));
    code.split("#[cfg(test)]\nmod tests {")
        .take(usize::from(!is_test))
        .map(str::to_owned)
        .collect()
}

/// Each module of `folder` may name only those after it in `order`, by one of the `roots`.
fn points_one_way(folder: &str, roots: &[&str], order: &str) {
    let (folder, order) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join(folder),
        order.split(' ').collect::<Vec<_>>(),
    );
    for entry in folder.read_dir().expect("a folder") {
        let path = entry.expect("an entry").path();
        let module = path
            .file_stem()
            .expect("a name")
            .to_string_lossy()
            .into_owned();
        if ["mod", "lib", "main", "build", "tests"].contains(&module.as_str()) {
            continue;
        }
        let place = order
            .iter()
            .position(|name| *name == module)
            .unwrap_or_else(|| panic!("{module} has no place"));
        // In a folder's own files, `super` is that folder.
        let roots = roots
            .iter()
            .filter(|&&root| root != "super::" || path.is_file());
        let code = code_in(&path).concat();
        for used in roots.flat_map(|root| code.split(root).skip(1)) {
            let names = used
                .strip_prefix('{')
                .map_or(used, |list| list.split('}').next().unwrap_or(list));
            let names: Vec<&str> = names
                .split(',')
                .take(if used.starts_with('{') { 99 } else { 1 })
                .collect();
            for name in names
                .iter()
                .filter_map(|name| name.trim().split([':', ';']).next())
            {
                assert!(!order[..place].contains(&name), "{module} imports {name}");
            }
        }
    }
}

#[test]
fn the_crate_has_no_import_circle() {
    points_one_way(
        "src",
        &["crate::"],
        "cli ui print sound i18n play lists solver words store game",
    );
}

#[test]
fn the_window_has_no_import_circle() {
    let order = "window app guard errands screens keys chooser action forms effects announcer widgets speech word_entry shortcuts size motion theme screen_reader";
    points_one_way("src/ui", &["crate::ui::", "super::"], order);
}

#[test]
fn no_screen_or_widget_sees_the_session() {
    for folder in ["screens", "widgets"] {
        let code = code_in(
            &Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("src/ui")
                .join(folder),
        )
        .concat();
        assert!(code.len() > 10_000 && !code.contains("Session"), "{folder}");
    }
}
