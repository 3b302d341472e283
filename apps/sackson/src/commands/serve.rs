use crate::output::{self, BOLD, styled};
use anyhow::{Result, bail};
use game_web::{Config, ServeError, Server};
use std::io::ErrorKind;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = defaults().port)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets in other computers
    #[arg(long, value_name = "ADDRESS", default_value_t = defaults().host)]
    host: String,
    /// Keep the tables in this folder, and not in the data folder
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The address by which people reach the server, if it has a name or is behind a proxy
    #[arg(long, value_name = "URL")]
    url: Option<String>,
    /// The most tables in play at once
    #[arg(long, value_name = "N", default_value_t = defaults().max_open_tables)]
    max_open_tables: usize,
    /// The most tables in the database
    #[arg(long, value_name = "N", default_value_t = defaults().max_stored_tables)]
    max_stored_tables: usize,
    /// When the database is full, delete games left for more than N days, finished ones first
    #[arg(long, value_name = "N")]
    delete_after_days: Option<u32>,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = defaults().max_connections)]
    max_connections: usize,
    /// The most tables that one network address can start in a minute
    #[arg(long, value_name = "N", default_value_t = defaults().new_tables_per_minute)]
    new_tables_per_minute: u32,
}

fn defaults() -> Config {
    Config::new(PathBuf::new())
}

impl Args {
    fn config(&self) -> Result<Config> {
        let mut config = Config::new(self.data.clone().map_or_else(game_table::data_dir, Ok)?);
        config.port = self.port;
        config.host.clone_from(&self.host);
        config.url.clone_from(&self.url);
        config.max_open_tables = self.max_open_tables;
        config.max_stored_tables = self.max_stored_tables;
        config.delete_after_days = self.delete_after_days;
        config.max_connections = self.max_connections;
        config.new_tables_per_minute = self.new_tables_per_minute;
        Ok(config)
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let server = match Server::start(args.config()?) {
        Err(ServeError::Listen { address, cause, .. }) if cause.kind() == ErrorKind::AddrInUse => {
            bail!("{address} is in use; choose another with --port")
        }
        other => other?,
    };
    output::print(styled(BOLD, server.url()))?;
    output::note("Open that address in a browser. Ctrl-C stops the server, and tables are kept.");
    if args.url.is_some() {
        output::note(format_args!("Listening on {}.", server.address()));
    } else if server.address().ip().is_loopback() {
        output::note("Only this computer can reach it. To let friends in, add --host 0.0.0.0");
    } else {
        output::note(
            "This is plain HTTP: whoever can read your network can take a seat. Beyond one that \
             you trust, put a TLS proxy in front, and give its address with --url.",
        );
    }
    server.wait();
    Ok(())
}
