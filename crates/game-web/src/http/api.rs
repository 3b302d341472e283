use super::App;
use super::listen::Peer;
use crate::limits;
use crate::refusal::{Code, Refusal, bad_request};
use crate::seating::record_without_seed;
use crate::secret;
use crate::sitting::Sitting;
use crate::wire::{self, GameDetails, GameSummary, Told};
use axum::body::{Body, Bytes};
use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde_json::json;

type Answer = Result<Response, Refusal>;

pub(super) async fn server(State(app): State<App>) -> Response {
    let about = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "url": app.site.url,
        "local": app.site.is_local,
        "open_tables": app.hall.open_tables(),
    });
    Json(about).into_response()
}

pub(super) async fn games() -> Json<Vec<GameSummary>> {
    Json(game_registry::games().iter().map(|kind| GameSummary::of(&kind.start())).collect())
}

pub(super) async fn game(
    Path(name): Path<String>,
    Query(options): Query<Vec<(String, String)>>,
) -> Result<Json<GameDetails>, Refusal> {
    let kind = game_registry::find(&name).map_err(|error| Code::NotFound.because(error))?;
    let start = kind.set_up(&options, None).map_err(bad_request)?;
    Ok(Json(GameDetails::of(kind, &start)))
}

pub(super) async fn create(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    body: Body,
) -> Answer {
    app.hall.allow_table(peer.address)?;
    let request = serde_json::from_slice(&read_body(body).await?).map_err(bad_request)?;
    let token = secret::new_token()?;
    created(&app, Sitting::set_up(request, secret::key_of(&token)?)?, &token).await
}

pub(super) async fn upload(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    body: Body,
) -> Answer {
    app.hall.allow_table(peer.address)?;
    let (record, token) = (read_body(body).await?, secret::new_token()?);
    created(&app, app.hall.read_upload(record, secret::key_of(&token)?).await?, &token).await
}

pub(super) async fn state(State(app): State<App>, Path(id): Path<String>) -> Answer {
    let snapshot = app.hall.room(&id).await?.snapshot();
    Ok(Json(wire::State::of(&id, &snapshot, None, &mut Told::default())).into_response())
}

pub(super) async fn download(State(app): State<App>, Path(id): Path<String>) -> Answer {
    let sitting = app.hall.room(&id).await?.snapshot().sitting;
    Code::Forbidden.unless(
        sitting.offers_record(),
        "the record would show what this game hides, so it comes only at the end",
    )?;
    let table = &sitting.table;
    let record = if sitting.is_over() { table.record() } else { record_without_seed(table) };
    let file = format!("attachment; filename=\"{}-{id}.txt\"", table.game().info().name);
    Ok(([(header::CONTENT_DISPOSITION, file)], record).into_response())
}

pub(super) async fn socket(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade
        .max_message_size(limits::MESSAGE_BYTES)
        .max_frame_size(limits::MESSAGE_BYTES)
        // The default is 128 KiB for each connection, and requests are tiny.
        .read_buffer_size(1 << 10)
        .on_upgrade(async move |socket| {
            crate::socket::serve(socket, app.hall, id, peer.address).await;
            drop(peer);
        })
}

async fn created(app: &App, sitting: Sitting, token: &str) -> Answer {
    let id = app.hall.create(sitting).await?;
    Ok((StatusCode::CREATED, Json(json!({ "table": id, "token": token }))).into_response())
}

async fn read_body(body: Body) -> Result<Bytes, Refusal> {
    let read = axum::body::to_bytes(body, limits::BODY_BYTES);
    let read = tokio::time::timeout(limits::PATIENCE, read).await;
    let read = read.map_err(|_| bad_request("the request took too long to arrive"))?;
    let most = limits::BODY_BYTES >> 20;
    read.map_err(|_| Code::TooLarge.because(format_args!("the server takes at most {most} MiB")))
}
