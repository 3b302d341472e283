//! The full-screen table in a real pseudo-terminal.
#![cfg(unix)]

mod same_record;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use sackson_catalog as _;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use tempfile::TempDir;

const SACKSON: &str = env!("CARGO_BIN_EXE_sackson");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// All that the program has written.
    raw: Vec<u8>,
    modes_at_start: String,
}

fn command(program: impl AsRef<Path>, arguments: &[&str], data: &TempDir) -> CommandBuilder {
    let mut command = CommandBuilder::new(program.as_ref());
    command.args(arguments);
    command.cwd(data.path());
    command.env("SACKSON_DATA", data.path());
    command.env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR");
    command
}

impl Terminal {
    fn sackson(arguments: &[&str], data: &TempDir) -> Self {
        Self::run(command(SACKSON, arguments, data))
    }

    fn run(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_at_start = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self {
            master: pair.master,
            keyboard,
            output,
            child,
            parser,
            raw: Vec::new(),
            modes_at_start,
        }
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Reads some output, unless the program has ended or the deadline passes.
    fn read(&mut self, deadline: Instant) -> bool {
        let wait = deadline.saturating_duration_since(Instant::now());
        let Ok(bytes) = self.output.recv_timeout(wait) else { return false };
        self.parser.process(&bytes);
        self.raw.extend(bytes);
        true
    }

    fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Waits for the text, and returns its column and row.
    #[track_caller]
    fn find(&mut self, text: &str) -> (usize, usize) {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let column = |line: String| Some(line[..line.find(text)?].chars().count());
            let mut rows = self.parser.screen().rows(0, u16::MAX).enumerate();
            if let Some(found) = rows.find_map(|(row, line)| Some((column(line)?, row))) {
                return found;
            }
            drop(rows);
            assert!(self.read(deadline), "no {text:?} in\n{}", self.text());
        }
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    fn click_at(&mut self, (column, row): (usize, usize)) -> &mut Self {
        let (x, y) = (column + 1, row + 1);
        self.keys(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        self.click_at(at)
    }

    /// Clicks a space of the 13×13 board, which it finds by the coordinates on the screen.
    fn click_space(&mut self, file: char, rank: usize) -> &mut Self {
        let (first, labels) = self.find("a   b   c");
        self.click_at((first + 4 * (file as usize - 'a' as usize), labels - rank))
    }

    fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        self
    }

    /// Waits for the program to end, and checks that it gave the terminal back as it was.
    #[track_caller]
    fn finish(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        assert!(Instant::now() < deadline, "it has not ended:\n{}", self.text());
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(modes(&*self.master), self.modes_at_start);
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags))
}

fn saved_files(data: &TempDir) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(data.path().join("games")).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

#[track_caller]
fn saved_moves(data: &TempDir) -> Vec<String> {
    let [path] = &saved_files(data)[..] else { panic!("{:?}", saved_files(data)) };
    let table = game_table::load(path).unwrap();
    table.events().iter().filter_map(|event| event.move_text()).map(str::to_owned).collect()
}

#[test]
fn a_whole_game_is_chosen_and_played_by_mouse_arrows_and_typing() {
    let data = TempDir::new().unwrap();
    let mut terminal = Terminal::sackson(&[], &data);
    terminal.click("▸ African Chess").expect("Start the game");
    terminal.keys("\x1b[B\x1b[B").keys(&"\x1b[D".repeat(5)).click("Start the game");

    terminal.expect("White: Where do you gather?").click_space('g', 3);
    terminal.click_space('f', 3).click_space('g', 2).click("Sow three pieces");
    terminal.expect("Which way").click_space('g', 6).expect("Which space gets your touchstone?");
    terminal.click_space('g', 4).expect("Preview").click("Confirm");

    terminal.expect("Black: Where").keys("c11 sow s \r");
    terminal.expect("2 Black").keys("k3 sow \x1b[D\x1b[C\r\r");
    terminal.expect("3 White").keys("g12+f11+f12+f13+g11+g13+h11+h12:s@1\r\r");

    terminal.expect("Black wins").click("[ Quit");
    assert!(terminal.finish().success());
    let moves = saved_moves(&data);
    assert_eq!((moves.len(), &*moves[0], &*moves[1]), (4, "g3+f3+g2t:n@1", "c11:s"));
}

#[test]
fn ctrl_c_leaves_while_a_bot_thinks_and_the_picker_resumes_the_game() {
    let data = TempDir::new().unwrap();
    let slow = ["play", "lines-of-action", "--seat", "white=mcts:time=1h,threads=1"];
    let mut terminal = Terminal::sackson(&slow, &data);
    terminal.expect("Which piece").keys("b1-b3\r\r").expect("Waiting for white").keys("\x03");
    assert!(terminal.finish().success());
    assert!(terminal.text().contains("sackson resume"));
    assert_eq!(saved_moves(&data), ["b1-b3"]);

    let mut terminal = Terminal::sackson(&[], &data);
    terminal.expect("Saved   1").keys("s").expect("Go on with").expect("After move 1.").keys("\r");
    terminal.expect("Waiting for white").keys("\x15").expect("Which piece").keys("\x11");
    assert!(terminal.finish().success());
    assert!(saved_moves(&data).is_empty());
}

#[test]
fn a_bot_answers_and_the_table_survives_resizing_and_is_restored_on_sigterm() {
    let data = TempDir::new().unwrap();
    let mut terminal = Terminal::sackson(&["play", "marry", "--seat", "minors=random"], &data);
    terminal.expect("Which pile").keys("a6 a4 \r").expect("2 Minors");
    terminal.resize(40, 10).expect("Make the window").resize(132, 50).expect("^P Pause");
    let kill = format!("kill -TERM {}", terminal.child.process_id().unwrap());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert!(terminal.finish().signal().is_some());
    assert_eq!(saved_moves(&data).len(), 2);
}

#[test]
fn the_table_ends_when_its_terminal_closes_without_a_signal() {
    let data = TempDir::new().unwrap();
    // The limit of processor time ends a table that spins, with another signal.
    let script = "trap : HUP; ulimit -t 10; \"$0\" play cups; echo $? >status";
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut shell =
        pair.slave.spawn_command(command("sh", &["-c", script, SACKSON], &data)).unwrap();
    let (mut reader, mut seen) = (pair.master.try_clone_reader().unwrap(), Vec::new());
    while !seen.ends_with(b"Quit") {
        let mut byte = [0];
        reader.read_exact(&mut byte).unwrap();
        seen.extend(byte);
    }
    // Let it finish drawing, and wait for a key.
    std::thread::sleep(Duration::from_millis(300));
    drop((reader, pair));
    shell.wait().unwrap();
    let status = std::fs::read_to_string(data.path().join("status")).unwrap();
    // As by SIGHUP, or with an error if it was still drawing.
    assert!(["129", "1"].contains(&status.trim()), "{status}");
    assert!(saved_moves(&data).is_empty());
}

#[test]
fn playing_on_from_a_replay_leaves_the_record_alone_and_its_escapes_stay_text() {
    let data = TempDir::new().unwrap();
    let record = "Game: marry\n\n1. Kp/Vp # see \x1b]0;title\x07 this\n2. Va/Ka\n";
    let path = data.path().join("record.txt");
    std::fs::write(&path, record).unwrap();
    let mut terminal = Terminal::sackson(&["replay", "record.txt"], &data);
    terminal.expect("The start").keys("\x1b[C").expect("]0;title").keys("p").click("Play minors");
    terminal.expect("Which pile").keys("\x11");
    assert!(terminal.finish().success());
    assert!(!terminal.raw.contains(&7) && !terminal.raw.windows(2).any(|pair| pair == b"\x1b]"));
    assert_eq!(std::fs::read_to_string(path).unwrap(), record);
    assert_eq!(saved_moves(&data), ["Kp/Vp"]);
}

#[test]
fn a_game_that_cannot_be_saved_says_so_on_the_screen_and_at_the_end() {
    let data = TempDir::new().unwrap();
    std::fs::write(data.path().join("games"), "a file is in the way").unwrap();
    let mut terminal = Terminal::sackson(&["play", "marry"], &data);
    terminal.expect("the game is not saved").keys("\r\x11").click("Leave all the same");
    assert_eq!(terminal.finish().exit_code(), 1);
    assert!(terminal.text().contains("not saved"));
}

#[test]
fn no_color_is_obeyed_and_a_dumb_terminal_gets_lines() {
    let data = TempDir::new().unwrap();
    let mut plain = command(SACKSON, &["play", "marry"], &data);
    plain.env("NO_COLOR", "1");
    let mut terminal = Terminal::run(plain);
    terminal.expect("^Q Quit").keys("\x11").finish();
    assert!(!String::from_utf8_lossy(&terminal.raw).contains("8;5;"));

    let mut dumb = command(SACKSON, &["play", "marry"], &data);
    dumb.env("TERM", "dumb");
    let mut terminal = Terminal::run(dumb);
    terminal.expect("Majors to move").keys("quit\n").finish();
    assert!(!String::from_utf8_lossy(&terminal.raw).contains("\x1b[?1049h"));
}

/// The test runs itself in the terminal, as a program with a game that panics when it is drawn.
#[test]
fn a_panic_restores_the_terminal_and_can_be_read() {
    if std::env::var_os("SACKSON_TEST_PANIC").is_some() {
        let table = game_table::Table::seating(game_registry::AnyGame::new(faulty::Faulty), [], 1);
        let coach = game_session::Coach::review(table.unwrap(), None).unwrap();
        let start = game_tui::Start::Coach(coach.into(), None);
        game_tui::run(start, None, std::time::Duration::from_secs(1)).unwrap();
        return;
    }
    let data = TempDir::new().unwrap();
    let arguments = ["a_panic_restores_the_terminal_and_can_be_read", "--exact", "--nocapture"];
    let mut child = command(std::env::current_exe().unwrap(), &arguments, &data);
    child.env("SACKSON_TEST_PANIC", "1");
    child.env("RUST_BACKTRACE", "0");
    let mut terminal = Terminal::run(child);
    assert!(!terminal.finish().success());
    assert!(String::from_utf8_lossy(&terminal.raw).contains("\x1b[?1049h"));
    assert!(terminal.text().contains("this view is faulty"), "{}", terminal.text());
}

mod faulty {
    use game_core::*;

    #[derive(Clone, Hash)]
    pub(crate) struct Faulty;

    game_registry::register_game!(Faulty, "faulty");

    impl Game for Faulty {
        type Move = ();
        type Options = ();
        const INFO: Info = Info::new("faulty", "Faulty", &[SeatInfo::new("solo", Color::Red)]);

        fn start((): ()) -> Self {
            Self
        }
        fn options(&self) {}
        fn turn(&self) -> Turn {
            Seat::FIRST.into()
        }
        fn moves(&self, _: Actor, moves: &mut Vec<()>) {
            moves.push(());
        }
        fn apply(&mut self, (): ()) {}
        fn outcome(&self) -> Option<Outcome> {
            None
        }
        fn move_text(&self, (): ()) -> String {
            "wait".to_owned()
        }
        fn position_text(&self) -> String {
            "-".to_owned()
        }
        fn parse_position(_: &str, (): ()) -> Result<Self, PositionError> {
            Ok(Self)
        }
        fn view(&self, _: Viewer) -> View {
            panic!("this view is faulty")
        }
    }
}
