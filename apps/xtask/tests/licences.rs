//! A package holds only its own folder, so each that is shipped has a copy of the licence.

use std::fs;
use std::path::Path;

#[test]
fn each_shipped_package_has_the_licence_as_a_plain_file() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let licence = fs::read_to_string(root.join("LICENSE")).unwrap();
    let inside = |folder| fs::read_dir(root.join(folder)).unwrap().map(|it| it.unwrap().path());
    let crates = inside("crates").chain(inside("crates/games"));
    let packages = crates.chain(["apps/python", "apps/sackson"].map(|app| root.join(app)));
    for package in packages.filter(|folder| folder.join("Cargo.toml").exists()) {
        let copy = package.join("LICENSE");
        // Where git makes no links, a link becomes a file that holds only its target's name.
        assert!(copy.is_file() && !copy.is_symlink(), "copy LICENSE to {}", package.display());
        assert_eq!(fs::read_to_string(copy).unwrap(), licence, "{}", package.display());
    }
}
