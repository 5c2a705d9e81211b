-- Format 3.

-- The role that posts pinged was deleted, and no /setup has run since.
ALTER TABLE servers ADD COLUMN ping_role_gone INTEGER NOT NULL DEFAULT 0;
-- A problem is now stored as JSON, and the next daily finds it again.
UPDATE servers SET role_problem = NULL;
-- Discord is asked who has the role at every pass.
ALTER TABLE role_holders DROP COLUMN confirmed;

-- The erasures that this database has had. A file beside the backups repeats them, and a restored database is
-- given those that it lacks.
CREATE TABLE erasures (
    id        INTEGER PRIMARY KEY, -- random, so that databases restored from one backup never give out the same
    at        INTEGER NOT NULL,
    pseudonym BLOB                 -- a keyed hash of what was erased, until no copy from before it is left
) STRICT;

-- What an admin has struck is kept apart from what the player did, and only filters what is read.
ALTER TABLE attempts ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX attempts_removed ON attempts (server_id, date) WHERE removed;

-- No count of moves ends an attempt under the nudge rules. One that was ended so has been shown the answer, and
-- stays ended. A solve that its last list made past the count is scored by the recount.
CREATE TEMP TABLE cut_off AS
SELECT id, server_id, date FROM attempts WHERE ended = 'out-of-strokes' AND scramble LIKE '% nudge';
INSERT INTO actions (attempt_id, number, event_id, at, action)
SELECT attempt_id, max(number) + 1, event_id, at, 'give-up'
FROM actions WHERE attempt_id IN (SELECT id FROM cut_off) GROUP BY attempt_id;
INSERT INTO batch_jobs (kind, server_id, date)
SELECT DISTINCT 'recount', server_id, date FROM cut_off WHERE date IS NOT NULL;
DROP TABLE cut_off;

-- One pass sets `removed`, and fills in what format 1 did not store of a daily's attempt, so that no row is written
-- twice. Such an attempt's id is its start event, a solved one ends with its solve, and ids begin with the time.
-- store/migration.rs has filled in the other attempts. OR FAIL spares SQLite a copy in memory of every changed page.
UPDATE OR FAIL attempts
SET removed        = unranked IS 'removed',
    unranked       = iif(unranked IN ('voided', 'removed'),
                         (SELECT 'late' FROM actions, days
                          WHERE attempt_id = attempts.id AND days.server_id = attempts.server_id
                            AND days.date = attempts.date AND at >= closes_at),
                         unranked),
    start_event_id = coalesce(start_event_id, id),
    par            = coalesce(par, (SELECT par FROM dailies
                                    WHERE server_id = attempts.server_id AND date = attempts.date
                                      AND puzzle = attempts.puzzle)),
    solve_ms       = iif(solve_ms IS NULL AND ended = 'solved',
                         (SELECT (event_id >> 22) - (attempt_id >> 22) FROM actions
                          WHERE attempt_id = attempts.id ORDER BY number DESC LIMIT 1),
                         solve_ms)
WHERE par IS NULL OR unranked IN ('voided', 'removed');

-- Three lessons have the names of their ideas now. A board of the lesson on nudging every reel becomes practice.
UPDATE attempts INDEXED BY attempts_expiring
SET contest = iif(topic = 'nudge-reels', 'practice', contest),
    topic   = CASE topic WHEN 'two-halves' THEN 'sandwich' WHEN 'two-nudges' THEN 'hop'
                         WHEN 'marble-or-nudge' THEN 'follow' ELSE 'monday' END
WHERE kept_ms IS NOT NULL AND contest = 'lesson'
  AND topic IN ('nudge-reels', 'two-halves', 'two-nudges', 'marble-or-nudge');

-- Missing the day breaks no streak, as it was short, or void while it was open.
ALTER TABLE days ADD COLUMN excused INTEGER NOT NULL DEFAULT 0;
UPDATE days SET excused = 1
WHERE voided AND EXISTS (SELECT 1 FROM admin_actions
                         WHERE server_id = days.server_id AND date = days.date AND action = 'void' AND at < closes_at);
-- When the close was last moved, and what it goes back to if that change is taken back.
ALTER TABLE days ADD COLUMN moved_at INTEGER;
ALTER TABLE days ADD COLUMN moved_from INTEGER;
-- The close that the day's last reminders named.
ALTER TABLE days ADD COLUMN reminded_of INTEGER;

-- How many reminders the member has had since they last played.
ALTER TABLE players ADD COLUMN reminders_unheeded INTEGER NOT NULL DEFAULT 0;

-- Keyed hashes of the host and of a duel's pair, by which limits outlast an erasure. They go when the limits do.
ALTER TABLE rounds ADD COLUMN host_pseudonym BLOB;
ALTER TABLE rounds ADD COLUMN pair_pseudonym BLOB;
CREATE INDEX rounds_with_pseudonyms ON rounds (closes_at) WHERE host_pseudonym IS NOT NULL;

-- Wrong lists in chat are no longer stored. A member who has sent one plays the rest of that day on the board.
INSERT OR IGNORE INTO restrictions (server_id, date, pseudonym, what)
SELECT server_id, date, pseudonym, 'replies' FROM restrictions WHERE what LIKE 'guess %';
DELETE FROM restrictions WHERE what LIKE 'guess %';

-- A server's dailies are numbered from 1.
ALTER TABLE days ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
UPDATE days SET number = counted.number
FROM (SELECT server_id, date, row_number() OVER (PARTITION BY server_id ORDER BY date) AS number FROM days) AS counted
WHERE counted.server_id = days.server_id AND counted.date = days.date;

-- How long before the close the day's reminders go out.
ALTER TABLE days ADD COLUMN reminder_lead INTEGER NOT NULL DEFAULT 7200000;
DROP INDEX days_to_remind;
CREATE INDEX days_to_remind ON days (closes_at - reminder_lead) WHERE reminded = 0;

-- The private thread in which the day is discussed.
ALTER TABLE days ADD COLUMN thread_id INTEGER;
CREATE INDEX days_by_thread ON days (thread_id) WHERE thread_id IS NOT NULL;
-- Whether the bot may start one in the server's channel. It is taken to, until /setup or Discord says otherwise.
ALTER TABLE servers ADD COLUMN can_discuss INTEGER NOT NULL DEFAULT 1;

-- A member has one card a day, whose row stays in the outbox while it can be edited. Nothing reads attempts.shared
-- any more, and dropping it would rewrite the largest table but one.
CREATE UNIQUE INDEX outbox_cards ON outbox (server_id, date, user_id) WHERE kind = 'card';

-- The last solved date of the streak whose end the member has been told of.
ALTER TABLE players ADD COLUMN streak_end_told TEXT;

-- When a result or a total was reached, by which equals are listed. It is 0 in those from earlier formats.
ALTER TABLE results ADD COLUMN reached_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN reached_at INTEGER NOT NULL DEFAULT 0;
-- The points of the days that a week's best five leave out, which split equal weeks.
ALTER TABLE totals ADD COLUMN spare INTEGER NOT NULL DEFAULT 0;
-- Weeks that began on or before this date are not split so, and keep the places that they had.
ALTER TABLE servers ADD COLUMN unsplit_until TEXT NOT NULL DEFAULT '';
UPDATE servers
SET unsplit_until = coalesce((SELECT max(date) FROM days WHERE server_id = servers.id AND NOT premature), '');

-- The weeks that have divisions, each named by its Monday.
CREATE TABLE division_weeks (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    week      TEXT    NOT NULL,
    divisions INTEGER NOT NULL, -- how many, not counting the Newcomers
    cut_at    INTEGER NOT NULL,
    PRIMARY KEY (server_id, week)
) STRICT, WITHOUT ROWID;

CREATE TABLE division_members (
    server_id INTEGER NOT NULL,
    week      TEXT    NOT NULL,
    division  INTEGER NOT NULL,           -- from 1 at the top, or 0 for the Newcomers
    user_id   INTEGER NOT NULL,
    told      INTEGER NOT NULL DEFAULT 0, -- they have had their first Play of the week
    PRIMARY KEY (server_id, week, division, user_id),
    FOREIGN KEY (server_id, week) REFERENCES division_weeks ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX division_members_by_user ON division_members (user_id, server_id, week);

-- These two belong to the member and to no server, so they go with the last server that knows the member.
CREATE TABLE practice_levels (
    user_id INTEGER NOT NULL,
    puzzle  TEXT    NOT NULL,
    level   INTEGER NOT NULL,
    best    INTEGER NOT NULL,
    PRIMARY KEY (user_id, puzzle)
) STRICT, WITHOUT ROWID;

CREATE TABLE lessons_done (
    user_id INTEGER NOT NULL,
    lesson  TEXT    NOT NULL,
    PRIMARY KEY (user_id, lesson)
) STRICT, WITHOUT ROWID;
INSERT OR IGNORE INTO lessons_done
SELECT user_id, topic FROM attempts INDEXED BY attempts_expiring
WHERE kept_ms IS NOT NULL AND contest = 'lesson' AND (ended = 'solved' OR solve_ms IS NOT NULL)
  AND user_id IN (SELECT user_id FROM players);

CREATE TRIGGER forget_learning AFTER DELETE ON players
WHEN NOT EXISTS (SELECT 1 FROM players WHERE user_id = old.user_id)
BEGIN
    DELETE FROM practice_levels WHERE user_id = old.user_id;
    DELETE FROM lessons_done WHERE user_id = old.user_id;
END;

-- A duel whose players each have a turn of their own. One from an earlier format has one clock for both.
ALTER TABLE rounds ADD COLUMN apart INTEGER NOT NULL DEFAULT 0;
-- The level of the last board, where that of the first is not the only one.
ALTER TABLE rounds ADD COLUMN last_level TEXT;
-- When an open duel may be over without anyone having acted.
ALTER TABLE rounds ADD COLUMN check_at INTEGER;
CREATE INDEX rounds_to_check ON rounds (check_at) WHERE check_at IS NOT NULL;
-- How a duel ended for its host, and why it is not rated, as keys.
ALTER TABLE rounds ADD COLUMN outcome TEXT;
ALTER TABLE rounds ADD COLUMN unrated TEXT;
UPDATE rounds SET unrated = 'offline' WHERE disrupted AND opponent_id IS NOT NULL;
ALTER TABLE rounds DROP COLUMN disrupted;
UPDATE rounds
SET outcome = coalesce(
        (SELECT outcome FROM duels WHERE round_id = rounds.id),
        (SELECT iif(count(*) OVER (PARTITION BY strokes, solve_ms) > 1, 'draw', iif(user_id = host_id, 'win', 'loss'))
         FROM attempts CROSS JOIN round_results ON attempt_id = attempts.id
         WHERE round_id = rounds.id ORDER BY strokes, solve_ms LIMIT 1)),
    unrated = coalesce(unrated, iif(id IN (SELECT round_id FROM duels), NULL, 'friendly'))
WHERE opponent_id IS NOT NULL AND state = 'closed';
-- A result is now a message of its own, so one that has yet to be shown is queued as that.
INSERT INTO outbox (kind, priority, server_id, round_id, channel_id, due_at, try_at)
SELECT 'round-result', priority, server_id, round_id, channel_id, due_at, try_at FROM outbox
WHERE kind = 'round' AND (SELECT state FROM rounds WHERE id = round_id) = 'closed';

-- In a duel: when the player's turn ends, and how much of it the bot could not be reached.
ALTER TABLE attempts ADD COLUMN turn_ends_at INTEGER;
ALTER TABLE attempts ADD COLUMN lost_ms INTEGER NOT NULL DEFAULT 0;
-- Set from a start or a lost gateway until that time has been charged to the turns that it hit.
ALTER TABLE instance ADD COLUMN offline INTEGER NOT NULL DEFAULT 0;

-- A summary of the ledger up to servers.rated_until. An erased member has a negative number, as they have there.
CREATE TABLE ratings (
    server_id   INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player_id   INTEGER NOT NULL,
    rating      REAL    NOT NULL,
    deviation   REAL    NOT NULL,
    volatility  REAL    NOT NULL,
    duels       INTEGER NOT NULL,
    last_number INTEGER NOT NULL,
    last_date   TEXT    NOT NULL,
    PRIMARY KEY (server_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_player ON ratings (player_id);
CREATE INDEX duels_in_order ON duels (server_id);
-- The host's and the opponent's rating before and after, as JSON, if the duel counted when it ended.
ALTER TABLE duels ADD COLUMN changes TEXT;
ALTER TABLE servers ADD COLUMN rated_until INTEGER NOT NULL DEFAULT 0;
-- Above 0 while the ratings must be worked out again. Each further cause raises it.
ALTER TABLE servers ADD COLUMN ratings_stale INTEGER NOT NULL DEFAULT 0;
UPDATE servers
SET ratings_stale = 1,
    rated_until   = (SELECT coalesce(min(number) FILTER (WHERE round_id IN (SELECT round_id FROM outbox)) - 1, max(number))
                     FROM duels WHERE server_id = servers.id)
WHERE id IN (SELECT server_id FROM duels);

-- A recent day has totals too, with the period 'today', so that a page of its table needs no sorting.
CREATE INDEX totals_of_days ON totals (first_date, server_id, puzzle, points DESC, race_ms, reached_at, user_id)
WHERE period = 'today';
CREATE TEMP TABLE recent AS
SELECT server_id, date FROM days WHERE closes_at > (SELECT alive_at - 2 * 86400000 FROM instance);
UPDATE results
SET reached_at = coalesce((SELECT (start_event_id >> 22) + 1420070400000 + solve_ms FROM attempts
                           WHERE server_id = results.server_id AND date = results.date AND puzzle = results.puzzle
                             AND user_id = results.user_id), 0)
WHERE (server_id, date) IN recent;
INSERT INTO totals (server_id, period, first_date, puzzle, user_id, points, solves, at_par, strokes, par, race_ms, reached_at)
SELECT server_id, 'today', date, iif(column1, puzzle, ''), user_id,
       sum(points), count(*), sum(strokes = par), sum(strokes), sum(par), sum(race_ms), max(reached_at)
FROM recent CROSS JOIN results USING (server_id, date) CROSS JOIN (VALUES (0), (1))
GROUP BY 1, 3, 4, 5;
DROP TABLE recent;
