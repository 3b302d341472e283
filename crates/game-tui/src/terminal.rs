//! Taking the terminal over, and giving it back on every way out.

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, terminal};
use game_table::extension::Process;
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;
use std::io::{self, BufWriter, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, PoisonError};

static TAKEN: AtomicBool = AtomicBool::new(false);
/// Held while drawing or saving, so that a signal cuts neither short.
static BUSY: Mutex<()> = Mutex::new(());

pub(crate) struct Terminal(ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>);

impl Terminal {
    pub(crate) fn open() -> io::Result<Self> {
        static GUARDS: Once = Once::new();
        let mut guarded = Ok(());
        GUARDS.call_once(|| {
            restore_on_panic();
            guarded = restore_on_signal().and_then(|()| end_on_hangup());
        });
        guarded?;
        let output = BufWriter::with_capacity(1 << 16, io::stdout());
        let terminal = Self(ratatui::Terminal::new(CrosstermBackend::new(output))?);
        Self::undisturbed(take)?;
        Ok(terminal)
    }

    /// Does `work` before any signal ends the process.
    pub(crate) fn undisturbed<T>(work: impl FnOnce() -> T) -> T {
        let _busy = BUSY.lock().unwrap_or_else(PoisonError::into_inner);
        work()
    }

    pub(crate) fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if !TAKEN.load(Ordering::SeqCst) {
            return Err(io::Error::other("another thread panicked"));
        }
        Self::undisturbed(|| self.0.draw(paint).map(drop))
    }

    /// Makes the next drawing start from a blank screen.
    pub(crate) fn repaint(&mut self) -> io::Result<()> {
        // Unlike `clear`, this does not wait for the terminal to report its cursor.
        let size = self.0.size()?;
        self.0.resize(size.into())
    }

    /// Stops the process as Ctrl-Z does in a shell, and returns when it goes on.
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
            Self::undisturbed(take)?;
        }
        self.repaint()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn take() -> io::Result<()> {
    TAKEN.store(true, Ordering::SeqCst);
    // What programs write to standard error would land in the middle of the board.
    Process::hold_errors(true);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // Old Windows consoles lack this, and pasted text then arrives as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried even if another fails: there is nowhere to report that.
fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
        Process::hold_errors(false);
    }
}

fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
}

/// A handler cannot be taken away again, so this one stays, and ends the process as the signal would have.
#[cfg(unix)]
fn restore_on_signal() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let watch = move || {
        signals.forever().for_each(end_by);
    };
    std::thread::Builder::new().name("signals".to_owned()).spawn(watch).map(drop)
}

/// A terminal that closes sends SIGHUP to the shell, which may not pass it on. crossterm would then
/// read the dead terminal for ever without returning, so another thread has to notice.
#[cfg(unix)]
fn end_on_hangup() -> io::Result<()> {
    use std::io::IsTerminal;
    const LOOK_EVERY: std::time::Duration = std::time::Duration::from_millis(250);
    if !io::stdin().is_terminal() {
        return Ok(());
    }
    let watch = || {
        while io::stdin().is_terminal() || !TAKEN.load(Ordering::SeqCst) {
            std::thread::sleep(LOOK_EVERY);
        }
        end_by(signal_hook::consts::SIGHUP);
    };
    std::thread::Builder::new().name("hangup".to_owned()).spawn(watch).map(drop)
}

#[cfg(unix)]
fn end_by(signal: std::ffi::c_int) {
    Terminal::undisturbed(|| {
        restore();
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    });
}

#[cfg(not(unix))]
fn end_on_hangup() -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
fn restore_on_signal() -> io::Result<()> {
    Ok(())
}
