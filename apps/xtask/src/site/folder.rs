//! The site's files. Those that can change are in a folder named for their hash, so no cache can
//! give a page the files of another version.

use crate::comments;
use crate::wasm::Compiled;
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// By their paths, with `/`.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// `reload.js` is what mends a page whose version the host no longer has.
const AT_THE_TOP: [&str; 4] =
    ["reload.js", "site/manifest.webmanifest", "site/icon-192.png", "site/icon-512.png"];

pub(crate) fn files(page_folder: &Path, compiled: Compiled) -> Result<Files> {
    let mut page = Files::new();
    read(page_folder, "", &mut page)?;
    page.retain(|name, _| !name.ends_with(".d.ts") && name != "transport/server.js");
    for (_, script) in page.iter_mut().filter(|(name, _)| name.ends_with(".js")) {
        *script = comments::strip(str::from_utf8(script)?).into_bytes();
    }
    let games = json!(Vec::from_iter(compiled.models.keys()));
    let made = [
        ("transport/host.js", "export * from \"../site/host.js\";\n".into()),
        ("site/models.js", format!("export const MODELS = {games};\n").into_bytes()),
        ("site/bindings.js", compiled.bindings.into_bytes()),
        ("site/bindings_bg.wasm", compiled.module),
    ];
    page.extend(made.map(|(name, bytes)| (name.to_owned(), bytes)));
    let mut hasher = DefaultHasher::new();
    (&page, &compiled.models).hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());

    let mut take = |name: &str| page.remove(name).with_context(|| format!("the page lacks {name}"));
    let mut site = Files::new();
    for name in AT_THE_TOP {
        site.insert(name.trim_start_matches("site/").to_owned(), take(name)?);
    }
    let [index, head, script] = ["index.html", "site/head.html", "site/service-worker.js"]
        .map(|name| Ok::<_, anyhow::Error>(String::from_utf8(take(name)?)?));
    let index =
        index_of(&index?, &head?, &page)?.replace("\"/page/", &format!("\"{version}/page/"));
    site.extend(page.into_iter().map(|(name, bytes)| (format!("{version}/page/{name}"), bytes)));

    let models: Files = (compiled.models.into_iter())
        .map(|(game, bytes)| (format!("{version}/models/{game}.model"), bytes))
        .collect();
    let build = json!({ "version": version, "files": Vec::from_iter(site.keys()), "models": Vec::from_iter(models.keys()) });
    site.insert(
        "service-worker.js".into(),
        format!("const BUILD = {build};\n\n{}", script?).into(),
    );
    site.insert("index.html".into(), index.into());
    site.extend(models);
    Ok(site)
}

/// The server's page, with what the site adds to its head.
fn index_of(index: &str, head: &str, page: &Files) -> Result<String> {
    // Otherwise each level of imports would cost a round trip.
    let modules = page.keys().filter(|name| name.ends_with(".js"));
    let preloads: String = modules
        .map(|name| format!("    <link rel=\"modulepreload\" href=\"/page/{name}\">\n"))
        .collect();
    let changes = [
        ("<html ", "<html data-site ".to_owned()),
        (
            "    <script src=\"/page/reload.js\"></script>\n",
            format!("{head}    <script src=\"reload.js\"></script>\n"),
        ),
        ("  </head>", preloads + "  </head>"),
        ("href=\"/\"", "href=\".\"".to_owned()),
    ];
    changes.into_iter().try_fold(index.replace("\r\n", "\n"), |index, (old, new)| {
        ensure!(index.contains(old), "index.html no longer has `{}`", old.trim());
        Ok(index.replacen(old, &new, 1))
    })
}

fn read(folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            read(&entry.path(), &format!("{name}/"), files)?;
        } else if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(())
}

pub(crate) fn write(site: &Path, files: &Files) -> Result<()> {
    if site.exists() {
        fs::remove_dir_all(site).with_context(|| format!("cannot empty {}", site.display()))?;
    }
    for (name, bytes) in files {
        let path = site.join(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
