use super::app::App;
use super::listen::Peer;
use crate::refusal::{HttpRefusal, bad_request};
use crate::socket::Socket;
use crate::{coaching, connection, limits, secret};
use axum::body::{Body, Bytes};
use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use game_session::protocol::games::{GameDetails, GameSummary, find_start};
use game_session::protocol::messages::TableState;
use game_session::protocol::news::News;
use game_session::protocol::printed_set::PrintedSet;
use game_session::protocol::qr;
use game_session::{Bookmark, Code, EditedRecord, Refusal, Session};
use game_table::fresh_seed;
use serde_json::json;

type HttpResult = Result<Response, HttpRefusal>;

pub(super) async fn server(State(app): State<App>) -> Response {
    let about = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "url": app.site.url,
        "local": app.site.is_local,
        "open_tables": app.tables.count(),
    });
    Json(about).into_response()
}

pub(super) async fn games() -> Json<Vec<GameSummary>> {
    Json(GameSummary::all())
}

pub(super) async fn game(
    Path(name): Path<String>,
    Query(options): Query<Vec<(String, String)>>,
) -> Result<Json<GameDetails>, HttpRefusal> {
    Ok(Json(GameDetails::find(&name, &options)?))
}

/// It plays some games, so it takes its turn among the records, and counts as a new table.
pub(super) async fn printed_set(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    Path(name): Path<String>,
    Query(options): Query<Vec<(String, String)>>,
) -> HttpResult {
    app.tables.allow_table(peer.address)?;
    let (kind, start) = find_start(&name, &options)?;
    Ok(Json(app.tables.replay(move || Ok(PrintedSet::of(kind, &start))).await?).into_response())
}

pub(super) async fn qr_code(body: Body) -> HttpResult {
    let text = read_body(body).await?;
    Ok(Json(qr::rows(str::from_utf8(&text).map_err(bad_request)?)?).into_response())
}

pub(super) async fn create(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    body: Body,
) -> HttpResult {
    app.tables.allow_table(peer.address)?;
    let request = serde_json::from_slice(&read_body(body).await?).map_err(bad_request)?;
    let token = secret::new_token()?;
    created(&app, Session::set_up(request, &secret::person_of(&token)?, fresh_seed())?, &token)
        .await
}

pub(super) async fn upload(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    body: Body,
) -> HttpResult {
    app.tables.allow_table(peer.address)?;
    let (record, token) = (read_body(body).await?, secret::new_token()?);
    let host = secret::person_of(&token)?;
    let read = move || Session::from_upload(&record, &host, fresh_seed());
    created(&app, app.tables.replay(read).await?, &token).await
}

pub(super) async fn merge_notes(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    body: Body,
) -> HttpResult {
    app.tables.allow_table(peer.address)?;
    let edited: EditedRecord =
        serde_json::from_slice(&read_body(body).await?).map_err(bad_request)?;
    let record = app.tables.replay(move || edited.merged()).await?;
    Ok(Json(json!({ "record": record })).into_response())
}

pub(super) async fn state(State(app): State<App>, Path(id): Path<String>) -> HttpResult {
    let table = app.tables.get(&id).await?;
    let (session, now) = (table.session(), table.uptime().now());
    Ok(Json(TableState::of(&id, &session, "spectator", &mut Bookmark::default(), now))
        .into_response())
}

pub(super) async fn news(State(app): State<App>, Path(id): Path<String>) -> HttpResult {
    Ok(Json(News::of(&app.tables.get(&id).await?.session())).into_response())
}

pub(super) async fn download(State(app): State<App>, Path(id): Path<String>) -> HttpResult {
    let session = app.tables.get(&id).await?.session();
    let file = format!("attachment; filename=\"{}-{id}.txt\"", session.table().game().info().name);
    Ok(([(header::CONTENT_DISPOSITION, file)], session.public_record()?).into_response())
}

pub(super) async fn socket(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    limited(upgrade, limits::MESSAGE_BYTES).on_upgrade(async move |socket| {
        connection::serve(Socket(socket), app.tables, id, peer.address).await;
        drop(peer);
    })
}

/// Its first message may hold a record.
pub(super) async fn coach(
    State(app): State<App>,
    Extension(peer): Extension<Peer>,
    upgrade: WebSocketUpgrade,
) -> Response {
    limited(upgrade, limits::BODY_BYTES).on_upgrade(async move |socket| {
        coaching::serve(Socket(socket), app.tables, peer.address).await;
        drop(peer);
    })
}

fn limited(upgrade: WebSocketUpgrade, bytes: usize) -> WebSocketUpgrade {
    // The default buffer is 128 KiB for each connection, and requests are tiny.
    upgrade.max_message_size(bytes).max_frame_size(bytes).read_buffer_size(1 << 10)
}

async fn created(app: &App, session: Session, token: &str) -> HttpResult {
    let id = app.tables.create(session).await?;
    Ok((StatusCode::CREATED, Json(json!({ "table": id, "token": token }))).into_response())
}

async fn read_body(body: Body) -> Result<Bytes, Refusal> {
    let read = axum::body::to_bytes(body, limits::BODY_BYTES);
    let read = tokio::time::timeout(limits::PATIENCE, read).await;
    let read = read.map_err(|_| bad_request("the request took too long to arrive"))?;
    let most = limits::BODY_BYTES >> 20;
    read.map_err(|_| Code::TooLarge.because(format_args!("the server takes at most {most} MiB")))
}
