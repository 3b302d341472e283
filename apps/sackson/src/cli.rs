use crate::arguments::RecordArgs;
use crate::commands::{
    bench, best, contest, engine, full_screen, lab, learn, list, play, print, query, replay,
    review, rules, serve, solve, train,
};
use crate::embedding::Host;
use crate::output;
use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

const EXAMPLES: &str = "\
Examples:
  sackson                      choose a game on the screen
  sackson learn marry          learn Marry in five minutes
  sackson play marry           play Marry against the computer
  sackson play african-chess --seat black=bot:easy --set gather-onto-enemy=no
  sackson serve                play with friends in a browser";

/// Play, study and add the games of Sid Sackson's diaries
#[derive(Parser)]
#[command(name = "sackson", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// List the games
    List(list::Args),
    /// Show how to play a game
    Rules(rules::Args),
    /// Learn a game by short lessons, or solve its puzzles
    Learn(learn::LearnArgs),
    /// Play a game
    Play(play::PlayArgs),
    /// Go on with a saved game
    Resume(play::ResumeArgs),
    /// Check and show a record
    Replay(RecordArgs),
    /// Find a game's turning points, and the better moves
    Review(RecordArgs),
    /// Explore a position, with the bot's best lines
    #[command(alias = "analyze")]
    Analyse(review::AnalyseArgs),
    /// Find new puzzles in games between bots
    Puzzles(learn::PuzzlesArgs),
    /// Play with friends in a browser
    Serve(serve::Args),
    /// Make a set to print: the rules, a board and the pieces
    Print(print::Args),
    /// List the legal moves of a position
    Moves(query::MovesArgs),
    /// Show a position
    Show(query::ShowArgs),
    /// Count the move sequences of a given length
    Perft(query::PerftArgs),
    /// Ask a computer for its move
    Best(best::Args),
    /// Play computers against each other
    Match(contest::Args),
    /// Prove a win, loss or draw
    Solve(solve::Args),
    /// Measure a game's speed on one thread
    Bench(bench::Args),
    /// Teach the bot a game by self-play
    Train(train::Args),
    /// Compare the readings of a game's rules by playtesting
    Lab(lab::Args),
    /// Speak the Universal Game Interface on standard input and output
    Engine(engine::Args),
    /// Print shell completions
    Completions {
        /// The shell to print them for
        shell: Shell,
    },
}

impl Cli {
    pub(crate) fn run(self, host: Option<&Host>) -> Result<()> {
        match self.command {
            None if full_screen::is_possible() => full_screen::choose_game(),
            None => output::print(Self::command().render_help().ansi()),
            Some(Command::List(args)) => list::run(&args),
            Some(Command::Rules(args)) => rules::run(&args),
            Some(Command::Play(args)) => play::start(&args),
            Some(Command::Resume(args)) => play::resume(&args),
            Some(Command::Replay(args)) => replay::run(&args),
            Some(Command::Review(args)) => review::run(&args),
            Some(Command::Analyse(args)) => review::analyse(&args),
            Some(Command::Learn(args)) => learn::learn(&args),
            Some(Command::Puzzles(args)) => learn::mine(&args),
            Some(Command::Serve(args)) => serve::run(&args),
            Some(Command::Print(args)) => print::run(&args),
            Some(Command::Moves(args)) => query::moves(&args),
            Some(Command::Show(args)) => query::show(&args),
            Some(Command::Perft(args)) => query::perft(&args),
            Some(Command::Best(args)) => best::run(&args),
            Some(Command::Match(args)) => contest::run(&args, host),
            Some(Command::Solve(args)) => solve::run(&args),
            Some(Command::Bench(args)) => bench::run(&args),
            Some(Command::Train(args)) => train::run(&args),
            Some(Command::Lab(args)) => lab::run(&args, host),
            Some(Command::Engine(args)) => engine::run(&args),
            Some(Command::Completions { shell }) => print_completions(shell),
        }
    }
}

fn print_completions(shell: Shell) -> Result<()> {
    // Game names are listed only here: as a check on the argument, the list would refuse "African Chess".
    let names: Vec<&str> = game_registry::games().iter().map(|kind| kind.info().name).collect();
    let mut command = Cli::command().mut_subcommands(|command| {
        command.mut_args(|argument| {
            if argument.get_id() == "game" {
                argument.value_parser(names.clone())
            } else {
                argument
            }
        })
    });
    // Into a buffer, because `generate` panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "sackson", &mut script);
    output::print(String::from_utf8_lossy(&script).trim_end())
}
