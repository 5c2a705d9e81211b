//! The record of erasures, by which a restored database is erased again.
//!
//! An erasure is a row, committed with the erasure itself, and then also a line in a file beside the backups.
//! A line without a row means that the database is from before that erasure. No times are compared, so a
//! member who played again after deleting their data keeps that play in any backup that has it.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use sha2::{Digest, Sha256};
use sqlx::Connection;

use super::columns::{ms, time};
use super::file::{self, FileError, beside, unreadable, unwritable};
use super::owner::Owner;
use super::{Db, Result, Run, Store};
use crate::game::Time;
use crate::game::ids::{ServerId, UserId};
use crate::game::secret::Secret;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Server(ServerId),
    /// A member in one server, or in all.
    Member(UserId, Option<ServerId>),
}

impl Subject {
    /// The label is part of the stored format.
    fn pseudonym(self, secret: &Secret) -> Vec<u8> {
        let label = match self {
            Self::Server(server) => format!("erasure server {server}"),
            Self::Member(user, server) => {
                format!("erasure member {user} {}", server.map_or(0, ServerId::get))
            }
        };
        secret.derive(&label).to_vec()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Erasure {
    at: Time,
    /// It is dropped once no copy needs it. The row stays, so that an old file cannot cause a second erasure.
    pub(super) pseudonym: Option<Vec<u8>>,
}

/// By id.
pub type Erasures = BTreeMap<i64, Erasure>;

impl Erasure {
    pub fn new(subject: Subject, secret: &Secret, at: Time) -> Self {
        Self { at, pseudonym: Some(subject.pseudonym(secret)) }
    }
}

pub async fn add(db: &mut Db, id: i64, erasure: &Erasure) -> Result<()> {
    sqlx::query!(
        "INSERT INTO erasures (id, at, pseudonym) VALUES (?, ?, ?)",
        id,
        ms(erasure.at),
        erasure.pseudonym
    )
    .run(db)
    .await
}

async fn all(db: &mut Db) -> Result<Erasures> {
    let rows = sqlx::query!("SELECT id, at, pseudonym FROM erasures").fetch_all(db).await?;
    Ok(rows.into_iter().map(|row| (row.id, Erasure { at: time(row.at), pseudonym: row.pseudonym })).collect())
}

/// A copy in an older format has had none, and one that cannot be read is taken to have had none.
pub(super) async fn in_copy(copy: &Path) -> Erasures {
    let Ok(mut db) = file::read_copy(copy).await else { return Erasures::new() };
    let had = all(&mut db).await.unwrap_or_default();
    db.close().await.ok();
    had
}

/// The erasures in `listed` that the database has not had, each with its subject if that is known here.
pub async fn missed(
    db: &mut Db,
    mut listed: Erasures,
    secret: &Secret,
) -> Result<Vec<(i64, Erasure, Option<Subject>)>> {
    let had = all(db).await?;
    listed.retain(|id, _| !had.contains_key(id));
    if listed.is_empty() {
        return Ok(Vec::new());
    }
    let known = sqlx::query!(
        r#"SELECT server_id AS "server_id!: i64", user_id AS "user_id?: i64" FROM (
             SELECT server_id, user_id FROM players
             UNION SELECT server_id, user_id FROM attempts
             UNION SELECT server_id, user_id FROM role_holders
             UNION SELECT server_id, host_id FROM rounds
             UNION SELECT server_id, opponent_id FROM rounds
             UNION SELECT server_id, admin_id FROM admin_actions
             UNION SELECT server_id, player_id FROM admin_actions
             UNION SELECT server_id, NULL FROM removals
             UNION SELECT id, NULL FROM servers)"#
    );
    let mut subjects: HashMap<_, _> =
        listed.values().map(|erasure| (erasure.pseudonym.clone(), None)).collect();
    for row in known.fetch_all(db).await? {
        let server = ServerId(row.server_id);
        let members =
            row.user_id.map(|user| [None, Some(server)].map(|place| Subject::Member(UserId(user), place)));
        for subject in members.into_iter().flatten().chain([Subject::Server(server)]) {
            subjects.entry(Some(subject.pseudonym(secret))).and_modify(|found| *found = Some(subject));
        }
    }
    Ok(listed.into_iter().map(|(id, erasure)| (id, erasure.clone(), subjects[&erasure.pseudonym])).collect())
}

/// Drops the keyed hash of each erasure from before a time that all of the copies have had.
pub async fn drop_unneeded(store: &Store, copies: &[PathBuf], before: Time) -> Result<()> {
    let mut unneeded = all(&mut *store.read().await?).await?;
    unneeded.retain(|_, erasure| erasure.pseudonym.is_some() && erasure.at < before);
    for copy in copies {
        if unneeded.is_empty() {
            break;
        }
        let had = in_copy(copy).await;
        unneeded.retain(|id, _| had.contains_key(id));
    }
    for id in unneeded.keys() {
        let mut db = store.write().await?;
        sqlx::query!("UPDATE erasures SET pseudonym = NULL WHERE id = ?", id).run(&mut db).await?;
        db.commit().await?;
    }
    Ok(())
}

/// One database's file of erasures. Each line is an id, a time and a keyed hash.
pub struct ErasureFile(PathBuf);

impl ErasureFile {
    pub fn new(folder: &Path, secret: &Secret) -> Self {
        let name: String =
            secret.derive("erasure file")[..6].iter().map(|byte| format!("{byte:02x}")).collect();
        Self(folder.join(format!("erasures-{name}.txt")))
    }

    pub fn read(&self) -> std::result::Result<Erasures, FileError> {
        let text = match std::fs::read_to_string(&self.0) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                String::new()
            }
            text => text.map_err(unreadable(&self.0))?,
        };
        let read = |line: &str| {
            let [id, at, pseudonym] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
            let pseudonym =
                BASE64.decode(pseudonym).ok().filter(|hash| hash.len() == Sha256::output_size())?;
            Some((id.parse().ok()?, Erasure { at: at.parse().ok()?, pseudonym: Some(pseudonym) }))
        };
        let damaged = |number| io::Error::other(format!("line {number} is damaged; delete that line"));
        let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        lines.map(|(line, number)| read(line).ok_or_else(|| unreadable(&self.0)(damaged(number)))).collect()
    }

    /// Adds erasures, and takes out those that have lost their hash. Any other line stays.
    pub(super) fn update(&self, changes: Erasures, owner: &Owner) -> std::result::Result<(), FileError> {
        let old = self.read()?;
        let mut new = old.clone();
        new.extend(changes);
        new.retain(|_, erasure| erasure.pseudonym.is_some());
        if new == old {
            return Ok(());
        }
        let line = |(id, Erasure { at, pseudonym })| {
            format!("{id} {} {}\n", at.to_rfc3339(), BASE64.encode(pseudonym.unwrap_or_default()))
        };
        let text: String = new.into_iter().map(line).collect();
        owner.create_folder(self.0.parent().unwrap_or(Path::new("")))?;
        let partial = beside(&self.0, ".partial");
        std::fs::remove_file(&partial).ok();
        let mut file = file::create_private(&partial).map_err(unwritable(&self.0))?;
        owner.take(&partial)?;
        io::Write::write_all(&mut file, text.as_bytes())
            .and_then(|()| file.sync_all())
            .map_err(unwritable(&self.0))?;
        file::put_in_place(&partial, &self.0)
    }
}

impl Store {
    /// The erasures that are listed beside the backups.
    pub async fn listed_erasures(&self, secret: &Secret) -> std::result::Result<Erasures, FileError> {
        ErasureFile::new(&self.backup_folder.lock().await, secret).read()
    }

    /// Brings the file beside the backups up to date.
    pub async fn list_erasures(&self, secret: &Secret) -> std::result::Result<(), FileError> {
        let folder = self.backup_folder.clone().lock_owned().await;
        let erasures = async { all(&mut *self.read().await?).await }.await;
        let erasures = erasures.map_err(|error| unwritable(&folder)(io::Error::other(error)))?;
        let (file, path) = (ErasureFile::new(&folder, secret), folder.clone());
        let update = move || {
            let _one_at_a_time = folder;
            file.update(erasures, &Owner::SELF)
        };
        tokio::task::spawn_blocking(update).await.map_err(|error| unwritable(&path)(error.into()))?
    }
}
