//! `/mydata export`: JSON files that each fit Discord's limit, and have the same keys.

use crate::app::reply::Outcome;
use crate::app::{App, Result};
use crate::game::Keyed;
use crate::game::export::{Cursor, Section};
use crate::request::Caller;
use crate::store::{players, user_export};
use crate::view;
use crate::view::export::MAX_FILE_BYTES;

impl App {
    pub(crate) async fn export_my_data(&self, caller: &Caller, start: Cursor) -> Result<Outcome> {
        let mut json = format!("{{\n\"user_id\": \"{}\"", caller.player.id);
        let servers = players::servers_of(&mut *self.store.read().await?, caller.player.id).await?;
        for server in servers {
            self.refresh_ratings(server).await?;
        }
        let mut next = None;
        let mut has_begun = false;
        for &section in Section::ALL {
            json += &format!(",\n\"{}\": [", section.key());
            has_begun |= section == start.section;
            if has_begun && next.is_none() {
                let after = if section == start.section { start.after } else { 0 };
                next = self.export_rows(caller, Cursor { section, after }, &mut json).await?;
            }
            json += "\n]";
        }
        json += "\n}\n";
        Ok(Outcome::private(view::personal::export(caller.language, json.into_bytes(), start, next)))
    }

    /// Appends a section's rows. Returns where to go on from if the file is full.
    async fn export_rows(
        &self,
        caller: &Caller,
        mut cursor: Cursor,
        json: &mut String,
    ) -> Result<Option<Cursor>> {
        let mut separator = "\n";
        loop {
            let page = user_export::page(&mut *self.store.read().await?, caller.player.id, cursor).await?;
            if page.is_empty() {
                return Ok(None);
            }
            for (place, row) in page {
                if json.len() + row.len() > MAX_FILE_BYTES {
                    return Ok(Some(cursor));
                }
                json.extend([separator, &row]);
                (separator, cursor.after) = (",\n", place);
            }
        }
    }
}
