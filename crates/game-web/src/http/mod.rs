//! The routes, and the connections that they are served on.

mod api;
mod app;
mod guard;
mod listen;
mod not_found;
mod page;
mod site;

pub(crate) use listen::accept;
pub(crate) use page::FILES as PAGE_FILES;
pub(crate) use site::Site;

use crate::open_tables::OpenTables;
use app::App;
use axum::Router;
use axum::routing::{get, post};
use std::sync::Arc;

pub(crate) fn router(tables: Arc<OpenTables>, site: Arc<Site>) -> Router {
    let app = App { tables, site };
    Router::new()
        .route("/", get(page::index))
        .route("/new/{game}", get(page::index))
        .route("/t/{table}", get(page::index))
        .route("/learn/{game}", get(page::index))
        .route("/puzzles/{game}", get(page::index))
        .route("/analyse/{game}", get(page::index))
        .route("/print/{game}", get(page::index))
        .route("/review/{table}", get(page::index))
        .route("/page/{*file}", get(page::file))
        .route("/api/server", get(api::server))
        .route("/api/games", get(api::games))
        .route("/api/games/{game}", get(api::game))
        .route("/api/games/{game}/set", get(api::printed_set))
        .route("/api/qr", post(api::qr_code))
        .route("/api/tables/{table}/news", get(api::news))
        .route("/api/tables", post(api::create))
        .route("/api/records", post(api::upload))
        .route("/api/notes", post(api::merge_notes))
        .route("/api/tables/{table}", get(api::state))
        .route("/api/tables/{table}/record", get(api::download))
        .route("/api/tables/{table}/socket", get(api::socket))
        .route("/api/coach/socket", get(api::coach))
        .fallback(not_found::answer)
        .layer(axum::middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}
