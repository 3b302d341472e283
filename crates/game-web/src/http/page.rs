//! The page, whose files are built into the binary. Those in `page/site` are for the static site alone.

use crate::refusal::HttpRefusal;
use crate::secret::hash;
use axum::extract::Path;
use axum::http::header::{CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use game_session::Code;
use include_dir::{Dir, include_dir};
use std::sync::LazyLock;

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/page");

/// The name and text of each script, style sheet and picture.
pub(crate) static FILES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let folders = FOLDER.dirs().filter(|folder| !folder.path().ends_with("site"));
    let files = FOLDER.files().chain(folders.flat_map(Dir::files));
    let named = files.filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)));
    named.filter(|file| kind_of(file.0).is_some()).collect()
});

pub(super) const INDEX: &str = include_str!("../../page/index.html");

/// One tag for all the files, since they change together.
static TAG: LazyLock<String> = LazyLock::new(|| {
    let texts = FILES.iter().map(|(_, text)| *text).chain([INDEX]);
    format!("\"{}\"", &hash(&texts.collect::<String>())[..32])
});

pub(super) async fn index(headers: HeaderMap) -> Response {
    unless_cached(&headers, "text/html; charset=utf-8", INDEX)
}

pub(super) async fn file(
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Result<Response, HttpRefusal> {
    let found = FILES.iter().find(|(known, _)| *known == name).zip(kind_of(&name));
    let ((_, text), kind) =
        found.ok_or_else(|| Code::NotFound.because("the page has no such file"))?;
    Ok(unless_cached(&headers, kind, text))
}

fn kind_of(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1 {
        "js" => Some("text/javascript; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}

/// The comparison is the weak one (RFC 9110, 13.1.2): a proxy that compresses marks tags as weak.
fn unless_cached(request: &HeaderMap, kind: &'static str, text: &'static str) -> Response {
    let lists = request.get_all(IF_NONE_MATCH).into_iter().filter_map(|list| list.to_str().ok());
    let mut tags = lists.flat_map(|list| list.split(',')).map(str::trim);
    if tags.any(|tag| tag == "*" || tag.trim_start_matches("W/") == *TAG) {
        (StatusCode::NOT_MODIFIED, [(ETAG, TAG.as_str())]).into_response()
    } else {
        ([(CONTENT_TYPE, kind), (ETAG, TAG.as_str())], text).into_response()
    }
}
