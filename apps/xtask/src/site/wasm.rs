//! Compiles the games and `game-site` into one WebAssembly module, through a small crate that is
//! written for the purpose. No crate of the workspace can name a game from outside.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use toml_edit::{DocumentMut, value};

const TARGET: &str = "wasm32-unknown-unknown";

/// Without link-time optimisation the linker drops the games, since nothing calls into them.
/// Optimised for size, searches take over twice as long, so only what is not searching is.
const MANIFEST: &str = r#"[package]
name = "sackson-site"
version = "0.0.0"
edition = "2024"

[lib]
path = "lib.rs"
crate-type = ["cdylib"]

[profile.release]
lto = true
codegen-units = 1
panic = "abort"
opt-level = 2

[profile.release.package]
game-network.opt-level = 3
game-session.opt-level = "z"
game-site.opt-level = "z"
game-table.opt-level = "s"
pulldown-cmark.opt-level = "z"
serde_json.opt-level = "z"
serde_core.opt-level = "z"
qrcodegen.opt-level = "z"
erased-serde.opt-level = "z"
typetag.opt-level = "z"

[workspace]

[dependencies]
"#;

/// The games register themselves in constructors, which the worker calls. Searches recurse.
const LINKER_FLAGS: [&str; 2] = ["--export=__wasm_call_ctors", "-zstack-size=8388608"];

/// Cargo takes the compiler's flags from one place only, and this variable comes first.
const ENCODED_FLAGS: &str = "CARGO_ENCODED_RUSTFLAGS";
const FLAG_SEPARATOR: &str = "\x1f";

pub(crate) struct Compiled {
    pub(crate) module: Vec<u8>,
    /// The script through which the module is called.
    pub(crate) bindings: String,
    /// By the game's name.
    pub(crate) models: BTreeMap<String, Vec<u8>>,
}

pub(crate) fn target_folder(root: &Path) -> Result<PathBuf> {
    let metadata = metadata(&root.join("Cargo.toml"))?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target folder")?.into())
}

pub(crate) fn compile(root: &Path, games: &[PathBuf], work: &Path) -> Result<Compiled> {
    check_target()?;
    let mut crates = vec![root.join("crates/game-site"), root.join("crates/catalog")];
    crates.extend_from_slice(games);
    write_crate(&crates, work)?;
    // The same versions as ours, among them the wasm-bindgen whose output we can read.
    fs::copy(root.join("Cargo.lock"), work.join("Cargo.lock"))?;
    check_dependencies(work)?;

    // Messages of panics name source files, and a published site should not name its builder's folders.
    let mut flags = flags_in_environment();
    flags.push("-Ctarget-feature=+simd128".to_owned());
    let folders = std::env::home_dir().into_iter().chain([root.to_owned()]);
    flags.extend(folders.map(|folder| format!("--remap-path-prefix={}=", folder.display())));
    let status = cargo("rustc", &work.join("Cargo.toml"))
        .args(["--release", "--target", TARGET, "--target-dir"])
        .arg(work)
        .env(ENCODED_FLAGS, flags.join(FLAG_SEPARATOR))
        .arg("--")
        .args(LINKER_FLAGS.map(|flag| format!("-Clink-arg={flag}")))
        .status()?;
    ensure!(status.success(), "the games do not compile for WebAssembly");

    let built = work.join(TARGET).join("release/sackson_site");
    let mut bound = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(built.with_extension("wasm"))
        .out_name("bindings")
        .web(true)?
        .remove_name_section(true)
        .generate_output()?;
    Ok(Compiled {
        module: bound.wasm_mut().emit_wasm(),
        bindings: bound.js().to_owned(),
        models: models(&fs::read_to_string(built.with_extension("d"))?)?,
    })
}

/// The builder's own flags, read as cargo reads them.
fn flags_in_environment() -> Vec<String> {
    let (text, separator) = match std::env::var(ENCODED_FLAGS) {
        Ok(encoded) => (encoded, FLAG_SEPARATOR),
        Err(_) => (std::env::var("RUSTFLAGS").unwrap_or_default(), " "),
    };
    text.split(separator)
        .map(str::trim)
        .filter(|flag| !flag.is_empty())
        .map(str::to_owned)
        .collect()
}

fn check_target() -> Result<()> {
    let rustc = std::env::var_os("RUSTC").unwrap_or("rustc".into());
    let folder =
        output(Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]))?;
    ensure!(
        Path::new(folder.trim()).is_dir(),
        "Rust's WebAssembly target is not installed. Get it with:\n\n  rustup target add {TARGET}"
    );
    Ok(())
}

fn write_crate(crates: &[PathBuf], work: &Path) -> Result<()> {
    let (mut manifest, mut source) = (MANIFEST.parse::<DocumentMut>()?, String::new());
    for folder in crates {
        let (package, library) = library_in(folder)?;
        let dependency = &mut manifest["dependencies"][&package];
        dependency["path"] = value(std::path::absolute(folder)?.to_string_lossy().as_ref());
        dependency["default-features"] = value(false);
        source += &format!("use {library} as _;\n");
    }
    fs::create_dir_all(work)?;
    for (name, text) in [("Cargo.toml", manifest.to_string()), ("lib.rs", source)] {
        // Cargo goes by the files' times.
        if fs::read_to_string(work.join(name)).ok().as_ref() != Some(&text) {
            fs::write(work.join(name), text)?;
        }
    }
    Ok(())
}

/// The names of the package in a folder, and of its library.
fn library_in(folder: &Path) -> Result<(String, String)> {
    let manifest = folder.join("Cargo.toml").canonicalize();
    let manifest = manifest.with_context(|| format!("{} has no Cargo.toml", folder.display()))?;
    let metadata = metadata(&manifest)?;
    let is_it = |package: &&Value| {
        let path = package["manifest_path"].as_str().map(|path| Path::new(path).canonicalize());
        path.is_some_and(|path| path.is_ok_and(|path| path == manifest))
    };
    let names = || {
        let package = metadata["packages"].as_array()?.iter().find(is_it)?;
        let is_library = |it: &&Value| {
            it["kind"]
                .as_array()
                .is_some_and(|kinds| kinds.iter().any(|it| it == "lib" || it == "rlib"))
        };
        let library = package["targets"].as_array()?.iter().find(is_library)?;
        Some((package["name"].as_str()?.to_owned(), library["name"].as_str()?.to_owned()))
    };
    names().with_context(|| format!("{} holds no package with a library", folder.display()))
}

/// One fault would end in a C compiler's errors, and the other in a site that lacks the game.
fn check_dependencies(work: &Path) -> Result<()> {
    let arguments = ["--target", TARGET, "--edges", "normal", "--prefix", "none"];
    let tree = output(cargo("tree", &work.join("Cargo.toml")).args(arguments))?;
    let copies = |name: &str| -> BTreeSet<&str> {
        let lines = tree.lines().map(|line| line.trim_end_matches(" (*)"));
        lines.filter(|line| line.split(' ').next() == Some(name)).collect()
    };
    if !copies("sackson").is_empty() {
        bail!(
            "the game depends on the launcher, which cannot run in a browser. In its Cargo.toml, \
             move the line of `sackson` under:\n\n  [target.'cfg(not(target_family = \"wasm\"))'.dependencies]"
        );
    }
    ensure!(
        copies("game-registry").len() == 1,
        "the game takes game-registry from another place, so the site would not find it. \
         Give it and game-core the `path` of this checkout"
    );
    Ok(())
}

/// The models among the files that the compiler read, which cargo lists as a rule for `make`.
fn models(rule: &str) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut models = BTreeMap::new();
    for source in rule.replace("\\ ", "\0").split_whitespace().skip(1) {
        // A build script can name a folder, or a file that is not there.
        let file = fs::read(source.replace('\0', " ")).unwrap_or_default();
        if let Some(rest) = file.strip_prefix(b"sackson model ") {
            // After the first line, a model begins with its game's name.
            let contents = rest.splitn(2, |&byte| byte == b'\n').nth(1).unwrap_or_default();
            let game: String =
                postcard::from_bytes(contents).with_context(|| format!("{source} is damaged"))?;
            ensure!(!models.contains_key(&game), "two models for {game} are built in");
            models.insert(game, file);
        }
    }
    Ok(models)
}

fn metadata(manifest: &Path) -> Result<Value> {
    let text = output(cargo("metadata", manifest).args(["--no-deps", "--format-version", "1"]))?;
    Ok(serde_json::from_str(&text)?)
}

fn cargo(subcommand: &str, manifest: &Path) -> Command {
    let mut command = Command::new("cargo");
    command.args([subcommand, "--manifest-path"]).arg(manifest);
    command
}

fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {name}"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8(output.stdout)?)
}
