//! Play by lines.

pub(crate) fn play(
    _table: game_table::Table,
    _autosave: game_table::Autosave,
) -> anyhow::Result<()> {
    anyhow::bail!("line mode is not built yet")
}
