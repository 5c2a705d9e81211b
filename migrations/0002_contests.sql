-- Format 2. Attempts and actions can be millions of rows, so they gain columns and are not rewritten.

-- A server from format 1 keeps the game that it had.
ALTER TABLE servers ADD COLUMN rules TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE servers ADD COLUMN difficulty TEXT NOT NULL DEFAULT 'standard';

-- The value of instance.erasures when the server was set up. It goes into the seed of its scrambles, so
-- that a server which is erased and set up again gets new ones.
ALTER TABLE servers ADD COLUMN generation INTEGER NOT NULL DEFAULT 0;
-- The /setup that began it. Any post older than that belongs to an erased history.
ALTER TABLE servers ADD COLUMN setup_event_id INTEGER NOT NULL DEFAULT 0;
-- Discord's locale for the server as last seen, and the tag of a language that an admin chose in its place.
ALTER TABLE servers ADD COLUMN locale TEXT NOT NULL DEFAULT 'en-US';
ALTER TABLE servers ADD COLUMN language TEXT;
ALTER TABLE servers ADD COLUMN erasing INTEGER NOT NULL DEFAULT 0;

-- Why the last automatic backup failed, for the operator.
ALTER TABLE instance ADD COLUMN backup_error TEXT;
ALTER TABLE instance ADD COLUMN erasures INTEGER NOT NULL DEFAULT 0;
-- The latest time that the game has reached, and the last leap of days that the clock made.
ALTER TABLE instance ADD COLUMN reached_at INTEGER;
ALTER TABLE instance ADD COLUMN leap_from INTEGER;
ALTER TABLE instance ADD COLUMN leap_to INTEGER;

-- The day was opened by a clock that turned out to be ahead.
ALTER TABLE days ADD COLUMN premature INTEGER NOT NULL DEFAULT 0;

ALTER TABLE players ADD COLUMN dm_channel_id INTEGER;
-- The language in which the member asked for reminders.
ALTER TABLE players ADD COLUMN language TEXT;
-- Discord refused a reminder, and the member has not been told yet.
ALTER TABLE players ADD COLUMN remind_refused INTEGER NOT NULL DEFAULT 0;

-- Set if the action's answer failed. The action then counts for nothing, unless the next press comes from
-- the screen that has this hash.
ALTER TABLE actions ADD COLUMN withdrawn_screen INTEGER;

-- Long work that has been asked for, and is done in small steps.
CREATE TABLE batch_jobs (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    kind      TEXT NOT NULL, -- 'erase-server', 'erase-member' or 'recount'
    server_id INTEGER,
    date      TEXT,
    user_id   INTEGER        -- the member to erase, or the last one who has been recounted
) STRICT;

-- An attempt belongs to a contest: 'daily', 'round', 'practice' or 'lesson'.
ALTER TABLE attempts RENAME COLUMN purpose TO contest;
-- The level of a practice board, the lesson, or the number of a round's board from 0.
ALTER TABLE attempts ADD COLUMN topic TEXT;
-- How long the attempt is kept after its last use. NULL keeps it until someone deletes it.
ALTER TABLE attempts ADD COLUMN kept_ms INTEGER;
-- These two are NULL in attempts from format 1, whose id is their start event and whose par is found
-- by solving the scramble.
ALTER TABLE attempts ADD COLUMN start_event_id INTEGER;
ALTER TABLE attempts ADD COLUMN par INTEGER;
-- In a timed contest: how long the first board took to arrive, or -1 while it is not known to have.
ALTER TABLE attempts ADD COLUMN delivery_ms INTEGER NOT NULL DEFAULT 0;
-- Whether the player has asked a practice board to show its working.
ALTER TABLE attempts ADD COLUMN shows_working INTEGER NOT NULL DEFAULT 0;

UPDATE attempts
SET topic   = substr(contest, instr(contest, ' ') + 1),
    contest = substr(contest, 1, instr(contest, ' ') - 1),
    kept_ms = 7 * 86400000
WHERE date IS NULL;
DROP INDEX practice_by_age;
CREATE INDEX attempts_expiring ON attempts (started_at) WHERE kept_ms IS NOT NULL;

ALTER TABLE bars RENAME TO restrictions;

-- A summary of results, written with them.
ALTER TABLE totals RENAME TO old_totals;
CREATE TABLE totals (
    server_id  INTEGER NOT NULL,
    period     TEXT    NOT NULL, -- 'week', 'month' or 'all'
    first_date TEXT    NOT NULL, -- of the week or month, or '' for all time
    puzzle     TEXT    NOT NULL, -- a key, or '' for every puzzle
    user_id    INTEGER NOT NULL,
    points     INTEGER NOT NULL,
    solves     INTEGER NOT NULL,
    at_par     INTEGER NOT NULL,
    strokes    INTEGER NOT NULL,
    par        INTEGER NOT NULL,
    race_ms    INTEGER,
    PRIMARY KEY (server_id, period, first_date, puzzle, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO totals
SELECT server_id,
       iif(season = 'all', 'all', substr(season, 1, instr(season, ' ') - 1)),
       iif(season = 'all', '', substr(season, instr(season, ' ') + 1)),
       puzzle, user_id, points, solves, at_par, strokes, par, race_ms
FROM old_totals;
DROP TABLE old_totals;
CREATE INDEX totals_by_player ON totals (user_id, server_id, period, first_date);

-- What the bot means to do in Discord without being asked.
ALTER TABLE outbox RENAME TO old_outbox;
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT    NOT NULL, -- see store/outbox.rs
    priority   INTEGER NOT NULL, -- of the items that are due, the lowest goes first
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    date       TEXT,             -- the day that it is about, if any
    user_id    INTEGER,          -- the member that it is about, if any
    channel_id INTEGER NOT NULL,
    nonce      TEXT    NOT NULL DEFAULT (lower(hex(randomblob(12)))),
    state      TEXT    NOT NULL DEFAULT 'waiting', -- then 'sending', and 'sent' or 'failed'
    doubtful   INTEGER NOT NULL DEFAULT 0,         -- it may have arrived already
    tries      INTEGER NOT NULL DEFAULT 0,
    due_at     INTEGER NOT NULL,                   -- nothing of it was sent before this
    try_at     INTEGER NOT NULL,                   -- the next try, or the last
    message_id INTEGER,
    round_id   INTEGER,          -- the round that it is about, if any
    again      INTEGER NOT NULL DEFAULT 0,         -- 1 or, if urgent, 2: its subject changed meanwhile
    edited_at  INTEGER,          -- of a post: when its last edit began
    error      TEXT,             -- why the last try failed, as a key
    FOREIGN KEY (server_id, date) REFERENCES days ON DELETE CASCADE
) STRICT;
INSERT INTO outbox
SELECT id, iif(user_id IS NULL, 'post', 'reminder'), iif(user_id IS NULL, 0, 50), server_id, date, user_id,
       channel_id, nonce, state, doubtful, tries, due_at, try_at, message_id, NULL, 0, NULL,
       CASE
           WHEN error IS NULL THEN NULL
           WHEN error = 'the channel was deleted' THEN 'channel-gone'
           WHEN error LIKE 'I cannot see the channel%' THEN 'cannot-see'
           WHEN error LIKE 'I lack a permission%' THEN 'missing-permissions'
           WHEN error LIKE 'the day closed%' THEN 'day-closed'
           WHEN error LIKE 'Discord asked for a pause%' THEN 'limited'
           WHEN error LIKE 'Discord refused with status 401%' THEN 'bad-token'
           WHEN error LIKE 'Discord refused%' THEN 'refused'
           WHEN error LIKE '%my database' THEN 'database'
           WHEN error = 'a fault in the bot' THEN 'fault'
           ELSE 'unreachable'
       END
FROM old_outbox;
DROP TABLE old_outbox;
CREATE INDEX outbox_by_day ON outbox (server_id, date);
CREATE INDEX outbox_waiting ON outbox (priority, try_at) WHERE state = 'waiting';
CREATE INDEX outbox_sending ON outbox (id) WHERE state = 'sending';
CREATE INDEX outbox_by_user ON outbox (user_id) WHERE user_id IS NOT NULL;

ALTER TABLE servers ADD COLUMN champion_role_id INTEGER;
-- Why the role could not be given or taken the last time, as a key.
ALTER TABLE servers ADD COLUMN role_problem TEXT;
-- The members to whom the bot has given a champion's role. It takes the role from nobody else.
CREATE TABLE role_holders (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    role_id   INTEGER NOT NULL,
    confirmed INTEGER NOT NULL, -- 0 while it is unknown whether Discord has given it
    PRIMARY KEY (server_id, user_id, role_id)
) STRICT, WITHOUT ROWID;

-- Rounds and duels. Here and in the ledger, a member who was erased has a negative number for an id.
CREATE TABLE rounds (
    id             INTEGER PRIMARY KEY, -- the event that asked for it
    server_id      INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id     INTEGER NOT NULL,
    host_id        INTEGER NOT NULL,
    opponent_id    INTEGER,          -- only a duel has one
    state          TEXT    NOT NULL, -- 'invited', 'open', 'closed', 'declined' or 'lapsed'
    level          TEXT    NOT NULL,
    scrambles      TEXT    NOT NULL, -- 'PAR:POSITION' for each board, split by ';'. Nobody sees these
    created_at     INTEGER NOT NULL,
    closes_at      INTEGER NOT NULL,
    disrupted      INTEGER NOT NULL DEFAULT 0, -- the bot was down during it
    message_id     INTEGER,
    message_gone   INTEGER NOT NULL DEFAULT 0,
    shown_at       INTEGER NOT NULL DEFAULT 0  -- when its message was last sent or edited
) STRICT;
CREATE INDEX rounds_running ON rounds (closes_at) WHERE state IN ('invited', 'open');
CREATE INDEX rounds_by_server ON rounds (server_id, closes_at);
CREATE INDEX rounds_by_host ON rounds (host_id, created_at);
CREATE INDEX rounds_by_opponent ON rounds (opponent_id) WHERE opponent_id IS NOT NULL;

ALTER TABLE attempts ADD COLUMN round_id INTEGER;
-- The time from the first board to the best solve. It is NULL in attempts from format 1.
ALTER TABLE attempts ADD COLUMN solve_ms INTEGER;
CREATE UNIQUE INDEX attempts_by_round ON attempts (round_id, user_id, topic) WHERE round_id IS NOT NULL;
CREATE INDEX outbox_by_round ON outbox (round_id) WHERE round_id IS NOT NULL;

-- The best solve of each attempt in a round.
CREATE TABLE round_results (
    attempt_id INTEGER PRIMARY KEY REFERENCES attempts ON DELETE CASCADE,
    strokes    INTEGER NOT NULL,
    points     INTEGER NOT NULL
) STRICT;

-- Keyed hashes of members who had begun a round before deleting their data. They go when it closes.
CREATE TABLE round_restrictions (
    round_id  INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    pseudonym BLOB    NOT NULL,
    PRIMARY KEY (round_id, pseudonym)
) STRICT, WITHOUT ROWID;

-- The ledger of rated duels, from which ratings are worked out in the order of `number`.
CREATE TABLE duels (
    number      INTEGER PRIMARY KEY AUTOINCREMENT,
    round_id    INTEGER NOT NULL UNIQUE,
    server_id   INTEGER NOT NULL,
    date        TEXT    NOT NULL,
    host_id     INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    outcome     TEXT    NOT NULL -- for the host: 'win', 'loss' or 'draw'
) STRICT;
CREATE INDEX duels_by_server ON duels (server_id, date);
CREATE INDEX duels_by_host ON duels (host_id);
CREATE INDEX duels_by_opponent ON duels (opponent_id);

-- An exclusion is kept under a keyed hash, so that deleting one's data does not end it. The player's row
-- repeats it for the queries that rank.
CREATE TABLE exclusions (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    pseudonym BLOB    NOT NULL,
    PRIMARY KEY (server_id, pseudonym)
) STRICT, WITHOUT ROWID;
ALTER TABLE players ADD COLUMN excluded INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_excluded ON players (server_id) WHERE excluded;

-- What admins have done. Erasing a member blanks their id and name here.
CREATE TABLE admin_actions (
    id          INTEGER PRIMARY KEY,
    server_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at          INTEGER NOT NULL,
    admin_id    INTEGER,
    admin_name  TEXT,
    action      TEXT    NOT NULL,
    date        TEXT,
    player_id   INTEGER,
    player_name TEXT
) STRICT;
CREATE INDEX admin_actions_by_server ON admin_actions (server_id);
CREATE INDEX admin_actions_by_admin ON admin_actions (admin_id);
CREATE INDEX admin_actions_by_player ON admin_actions (player_id) WHERE player_id IS NOT NULL;
