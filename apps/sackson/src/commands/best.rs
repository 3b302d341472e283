use crate::arguments::{PLAYER_HELP, PositionArgs, check_model, computer};
use crate::output;
use anyhow::{Context, Result, bail};
use game_core::{Actor, Rng};
use game_registry::{AnyGame, AnyMove};
use game_search::Stop;
use game_table::{Action, Computers, Player, Table};
use serde_json::json;

#[derive(clap::Args)]
#[command(after_help = PLAYER_HELP)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The computer to ask
    #[arg(long, default_value = "bot")]
    player: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let game = args.position.position()?;
    let player = computer(&args.player)?;
    let seed = args.position.game.seed();
    let Actor::Seat(seat) = game.waiting_for().context("the game is over")?.first() else {
        let example = game
            .legal_moves()
            .first()
            .map(|mv| game.move_text(mv))
            .transpose()?
            .unwrap_or_default();
        bail!("chance is to move, not a player; give its move first, such as {example}");
    };
    let (mv, value, nodes) = match player {
        Player::Computer(settings) => {
            check_model(&game, settings)?;
            let choice = game.bot(settings).choose(&game, seat, &mut Rng::new(seed), &Stop::new());
            choice
                .map(|choice| (choice.mv, choice.value, Some(choice.nodes)))
                .context("there is no legal move")?
        }
        engine => (ask_engine(&game, game.seat_name(seat), engine, seed)?, None, None),
    };
    let text = game.move_text(&mv)?;
    if args.json {
        output::print_json(
            &json!({ "move": text, "seat": game.seat_name(seat), "value": value, "nodes": nodes }),
        )
    } else {
        output::print(text)
    }
}

fn ask_engine(game: &AnyGame, seat: &str, engine: Player, seed: u64) -> Result<AnyMove> {
    let table = Table::new(game.clone(), &[(seat, engine)], seed)?;
    let (mut computers, stop) = (Computers::new(), Stop::new());
    computers.start_engines(&table, &stop)?;
    match computers.next(&table, &stop).pop() {
        Some(Action::Move(mv)) => Ok(mv),
        Some(Action::Forfeit(_, cause)) => bail!(cause),
        _ => bail!("the engine gave no move"),
    }
}
