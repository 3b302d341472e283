//! The page, whose files are built into the binary. Those in `page/site` are for the static site alone.

use crate::refusal::HttpRefusal;
use crate::secret::hash;
use axum::extract::Path;
use axum::http::header::{CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use game_session::Code;
use std::sync::LazyLock;

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../page/", $name)))),*]
    };
}

pub(crate) const FILES: &[(&str, &str)] = embed![
    "addresses.js",
    "board/board.js",
    "board/definitions.js",
    "board/field.js",
    "board/geometry.js",
    "board/ground.js",
    "board/headless.js",
    "board/inline-style.js",
    "board/keys.js",
    "board/layout.js",
    "board/motion.js",
    "board/places.js",
    "board/scene.js",
    "board/sheet.js",
    "board/svg-file.js",
    "board/tokens.js",
    "board/turning.js",
    "board/zones.js",
    "dom.js",
    "download.js",
    "gestures.js",
    "icon.svg",
    "icons.js",
    "lobby/filters.js",
    "lobby/games.js",
    "lobby/learning.js",
    "lobby/new-table.js",
    "lobby/options.js",
    "lobby/source.js",
    "main.js",
    "memory.js",
    "menu.js",
    "notices.js",
    "players.js",
    "reload.js",
    "rules.js",
    "storage.js",
    "study/analysis.js",
    "study/exercises.js",
    "study/notes.js",
    "study/plot.js",
    "study/position-link.js",
    "study/screen.js",
    "study/subject.js",
    "study/toolbar.js",
    "style/board.css",
    "style/controls.css",
    "style/lobby.css",
    "style/phone.css",
    "style/side.css",
    "style/study.css",
    "style/table.css",
    "style/theme.css",
    "table/choices.js",
    "table/context.js",
    "table/deals.js",
    "table/history.js",
    "table/invitation.js",
    "table/keyboard.js",
    "table/marks.js",
    "table/news.js",
    "table/one-screen.js",
    "table/picking.js",
    "table/prompt.js",
    "table/requests.js",
    "table/screen.js",
    "table/seat-link.js",
    "table/seats.js",
    "table/settings.js",
    "table/story.js",
    "table/tabs.js",
    "table/toolbar.js",
    "table/tools.js",
    "table/waiting.js",
    "transport/backoff.js",
    "transport/coach.js",
    "transport/connection.js",
    "transport/host.js",
    "transport/server.js",
    "transport/socket.js",
];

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
    let found = FILES.iter().find(|(known, _)| *known == name);
    let (_, text) = found.ok_or_else(|| Code::NotFound.because("the page has no such file"))?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    Ok(unless_cached(&headers, kind, text))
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
