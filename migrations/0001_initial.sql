-- Times are milliseconds since 1970. Dates are a server's local dates, as YYYY-MM-DD.
-- Positions and moves are in canonical notation. Ids are Discord's.

CREATE TABLE instance (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    secret   BLOB    NOT NULL, -- keys every scramble
    alive_at INTEGER NOT NULL  -- when the bot was last known to be up; a gap is downtime
) STRICT;

CREATE TABLE servers (
    id           INTEGER PRIMARY KEY,
    channel_id   INTEGER NOT NULL,
    post_minute  INTEGER NOT NULL, -- after local midnight
    zone         TEXT    NOT NULL,
    puzzles      TEXT    NOT NULL, -- keys, split by spaces
    mode         TEXT    NOT NULL,
    ping_role_id INTEGER,
    can_delete   INTEGER NOT NULL,
    paused       INTEGER NOT NULL,
    next_post_at INTEGER NOT NULL,
    away_since   INTEGER           -- unavailable, or the bot was removed
) STRICT;
CREATE INDEX servers_due ON servers (next_post_at) WHERE paused = 0 AND away_since IS NULL;

-- Servers that the bot was removed from, set up or not, until their data is erased.
CREATE TABLE removals (
    server_id  INTEGER PRIMARY KEY,
    removed_at INTEGER NOT NULL
) STRICT;

CREATE TABLE days (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    date      TEXT    NOT NULL,
    mode      TEXT    NOT NULL,
    opened_at INTEGER NOT NULL,
    closes_at INTEGER NOT NULL,
    down_ms   INTEGER NOT NULL,
    posted    INTEGER NOT NULL DEFAULT 0,
    reminded  INTEGER NOT NULL DEFAULT 0,
    voided    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, date)
) STRICT, WITHOUT ROWID;
CREATE INDEX days_closing ON days (closes_at);
CREATE INDEX days_to_remind ON days (closes_at) WHERE reminded = 0;

CREATE TABLE dailies (
    server_id INTEGER NOT NULL,
    date      TEXT    NOT NULL,
    puzzle    TEXT    NOT NULL,
    position  TEXT    NOT NULL,
    par       INTEGER NOT NULL,
    PRIMARY KEY (server_id, date, puzzle),
    FOREIGN KEY (server_id, date) REFERENCES days ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- What a player may no longer do on a live day. It holds a keyed hash in place of their id, so it can
-- outlast the deletion of their data, and it goes when the day closes.
CREATE TABLE bars (
    server_id INTEGER NOT NULL,
    date      TEXT    NOT NULL,
    pseudonym BLOB    NOT NULL,
    what      TEXT    NOT NULL, -- 'replies', or the puzzle whose ranked attempt is spent
    PRIMARY KEY (server_id, date, pseudonym, what),
    FOREIGN KEY (server_id, date) REFERENCES days ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
    server_id   INTEGER NOT NULL,
    user_id     INTEGER NOT NULL,
    name        TEXT    NOT NULL,
    remind      INTEGER NOT NULL DEFAULT 0,
    -- A summary of results: the streak that ended on last_solved, and the best.
    last_solved TEXT,
    last_streak INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user_id);

CREATE TABLE attempts (
    id         INTEGER PRIMARY KEY,
    server_id  INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    purpose    TEXT    NOT NULL, -- 'daily', 'practice LEVEL' or 'lesson LESSON'
    date       TEXT,             -- of a daily
    puzzle     TEXT    NOT NULL,
    scramble   TEXT    NOT NULL,
    started_at INTEGER NOT NULL,
    unranked   TEXT,             -- why a daily does not count
    ended      TEXT,
    shared     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (server_id, date, puzzle, user_id),
    FOREIGN KEY (server_id, date) REFERENCES days ON DELETE CASCADE
) STRICT;
CREATE INDEX attempts_by_user ON attempts (user_id, started_at);
CREATE INDEX practice_by_age ON attempts (started_at) WHERE date IS NULL;

CREATE TABLE actions (
    attempt_id INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    event_id   INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    action     TEXT    NOT NULL,
    PRIMARY KEY (attempt_id, number)
) STRICT, WITHOUT ROWID;

-- Ranked solves.
CREATE TABLE results (
    server_id INTEGER NOT NULL,
    date      TEXT    NOT NULL,
    user_id   INTEGER NOT NULL,
    puzzle    TEXT    NOT NULL,
    strokes   INTEGER NOT NULL,
    par       INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    race_ms   INTEGER,
    PRIMARY KEY (server_id, date, user_id, puzzle),
    FOREIGN KEY (server_id, date) REFERENCES days ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_player ON results (user_id, server_id, date);

-- A summary of results, written with them.
CREATE TABLE totals (
    server_id INTEGER NOT NULL,
    season    TEXT    NOT NULL, -- 'week DATE', 'month DATE' or 'all'
    puzzle    TEXT    NOT NULL, -- a key, or '' for every puzzle
    user_id   INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    solves    INTEGER NOT NULL,
    at_par    INTEGER NOT NULL,
    strokes   INTEGER NOT NULL,
    par       INTEGER NOT NULL,
    race_ms   INTEGER,
    PRIMARY KEY (server_id, season, puzzle, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX totals_by_player ON totals (user_id, server_id, season);

-- Messages that the bot means to send: a day's post, or with user_id a reminder.
CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL,
    date       TEXT    NOT NULL,
    user_id    INTEGER,
    channel_id INTEGER NOT NULL,
    nonce      TEXT    NOT NULL DEFAULT (lower(hex(randomblob(12)))),
    state      TEXT    NOT NULL DEFAULT 'waiting', -- then 'sending', and 'sent' or 'failed'
    doubtful   INTEGER NOT NULL DEFAULT 0,         -- it may have arrived already
    tries      INTEGER NOT NULL DEFAULT 0,
    due_at     INTEGER NOT NULL,                   -- nothing of it was sent before this
    try_at     INTEGER NOT NULL,                   -- the next try, or the last
    message_id INTEGER,
    error      TEXT,
    FOREIGN KEY (server_id, date) REFERENCES days ON DELETE CASCADE
) STRICT;
CREATE INDEX outbox_by_day ON outbox (server_id, date);
CREATE INDEX outbox_waiting ON outbox (try_at) WHERE state = 'waiting';
CREATE INDEX outbox_sending ON outbox (id) WHERE state = 'sending';
CREATE INDEX outbox_reminders ON outbox (user_id) WHERE user_id IS NOT NULL;
