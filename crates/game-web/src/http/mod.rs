//! The routes, and the connections that they are served on.

mod api;
mod guard;
mod listen;
mod page;
mod site;

pub(crate) use listen::accept;
pub(crate) use site::Site;

use crate::hall::Hall;
use crate::refusal::Code;
use axum::Router;
use axum::routing::{get, post};
use std::sync::Arc;

#[derive(Clone)]
struct App {
    hall: Arc<Hall>,
    site: Arc<Site>,
}

pub(crate) fn router(hall: Hall, site: Arc<Site>) -> Router {
    let app = App { hall: Arc::new(hall), site };
    Router::new()
        .route("/", get(page::index))
        .route("/new/{game}", get(page::index))
        .route("/t/{table}", get(page::index))
        .route("/page/{*file}", get(page::file))
        .route("/api/server", get(api::server))
        .route("/api/games", get(api::games))
        .route("/api/games/{game}", get(api::game))
        .route("/api/tables", post(api::create))
        .route("/api/records", post(api::upload))
        .route("/api/tables/{table}", get(api::state))
        .route("/api/tables/{table}/record", get(api::download))
        .route("/api/tables/{table}/socket", get(api::socket))
        .fallback(async || Code::NotFound.because("there is nothing at this address"))
        .layer(axum::middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}
