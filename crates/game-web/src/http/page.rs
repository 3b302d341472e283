//! The page, whose files are built into the binary.

use crate::refusal::{Code, Refusal};
use axum::extract::Path;
use axum::http::header::CONTENT_TYPE;
use axum::response::{Html, IntoResponse};

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "api.js",
    "board/board.js",
    "board/keys.js",
    "board/layout.js",
    "board/motion.js",
    "board/places.js",
    "board/scene.js",
    "board/tokens.js",
    "dom.js",
    "icon.svg",
    "lobby/games.js",
    "lobby/new-table.js",
    "lobby/options.js",
    "main.js",
    "memory.js",
    "notices.js",
    "players.js",
    "rules.js",
    "style/board.css",
    "style/controls.css",
    "style/lobby.css",
    "style/side.css",
    "style/table.css",
    "style/theme.css",
    "table/connection.js",
    "table/context.js",
    "table/deals.js",
    "table/invitation.js",
    "table/marks.js",
    "table/picking.js",
    "table/prompt.js",
    "table/screen.js",
    "table/seats.js",
    "table/story.js",
    "table/tabs.js",
    "table/toolbar.js",
];

pub(super) async fn index() -> Html<&'static str> {
    Html(include_str!("../../page/index.html"))
}

pub(super) async fn file(Path(name): Path<String>) -> Result<impl IntoResponse, Refusal> {
    let found = FILES.iter().find(|(known, _)| *known == name);
    let (_, text) = found.ok_or_else(|| Code::NotFound.because("the page has no such file"))?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    Ok(([(CONTENT_TYPE, kind)], *text))
}
