use crate::arguments::{EngineArgs, PLAYER_HELP, PositionArgs, check_model, computer};
use crate::output;
use anyhow::{Context, Result, bail};
use game_core::{Actor, Rng, Seat};
use game_registry::{AnyGame, AnyMove};
use game_search::{Bot, Stop};
use game_table::{Action, Computers, Player, Table};
use serde_json::json;
use std::time::Duration;

#[derive(clap::Args)]
#[command(after_help = PLAYER_HELP)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The computer to ask
    #[arg(long, default_value = "bot")]
    player: String,
    #[command(flatten)]
    engines: EngineArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let game = args.position.position()?;
    let asked = computer(&args.player)?;
    let player = asked.clone().as_in(&game);
    let name = player.to_string();
    if player != asked && !args.json {
        output::note(format_args!("The model does not suit these options, so this is {name}."));
    }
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
            check_model(&game, &settings)?;
            let choice = Bot::new(settings).choose(&game, seat, &mut Rng::new(seed), &Stop::new());
            choice
                .map(|choice| (choice.mv, choice.value, Some(choice.nodes)))
                .context("there is no legal move")?
        }
        engine => (ask_engine(&game, seat, engine, seed, args.engines.time)?, None, None),
    };
    let text = game.move_text(&mv)?;
    if args.json {
        output::print_json(
            &json!({ "move": text, "seat": game.seat_name(seat), "value": value, "nodes": nodes, "player": name }),
        )
    } else {
        output::print(text)
    }
}

fn ask_engine(
    game: &AnyGame,
    seat: Seat,
    engine: Player,
    seed: u64,
    time: Duration,
) -> Result<AnyMove> {
    let mut players = vec![Player::Human; game.seats().len()];
    players[seat.index()] = engine;
    let mut table = Table::seating(game.clone(), players, seed)?;
    let (mut computers, stop) = (Computers::new().with_engine_time(time), Stop::new());
    computers.start_engines(&table, &stop)?;
    // A program may talk and make offers first, though only so many.
    loop {
        let actions = computers.next(&table, &stop);
        match actions.last() {
            Some(Action::Move(mv)) => return Ok(mv.clone()),
            Some(Action::Forfeit(_, cause)) => bail!(cause.clone()),
            Some(Action::Say(..) | Action::Offer(_)) => table.act_all(actions)?,
            _ => bail!("the engine gave no move"),
        }
    }
}
