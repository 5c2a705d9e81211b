-- Format 3.

-- The role that posts pinged was deleted, and no /setup has run since.
ALTER TABLE servers ADD COLUMN ping_role_gone INTEGER NOT NULL DEFAULT 0;
-- A problem is now stored as JSON, and the next daily finds it again.
UPDATE servers SET role_problem = NULL;

-- The erasures that this database has had. A file beside the backups repeats them, and a restored database is
-- given those that it lacks.
CREATE TABLE erasures (
    id        INTEGER PRIMARY KEY, -- random, so that databases restored from one backup never give out the same
    at        INTEGER NOT NULL,
    pseudonym BLOB                 -- a keyed hash of what was erased, until no copy from before it is left
) STRICT;
