-- Games have a mode, and are saved only over the version that they were read at.
ALTER TABLE games ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
UPDATE games SET
    version = json_extract(state, '$.version'),
    state = json_remove(
        json_set(
            state,
            '$.mode', 'guessing',
            '$.prompt', json_extract(state, '$.move'),
            '$.setup.tags', json((
                SELECT json_group_array(CAST(value AS TEXT))
                FROM json_each(state, '$.setup.generations')
            ))
        ),
        '$.move', '$.setup.generations'
    );

-- Results from format 1 have no time or game. Three turns can be three hurried guesses.
ALTER TABLE results ADD COLUMN mode TEXT NOT NULL DEFAULT 'guessing';
ALTER TABLE results ADD COLUMN at REAL NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN game TEXT;
ALTER TABLE results ADD COLUMN earned INTEGER NOT NULL DEFAULT 0;
UPDATE results SET earned = turns > 3;

-- In a shared game, the member who started it may not be the one who ended it.
ALTER TABLE lessons ADD COLUMN starter TEXT NOT NULL DEFAULT '';
UPDATE lessons SET starter = member;
DROP INDEX lessons_by_deck;
CREATE INDEX lessons_by_item ON lessons (space, deck, item);
ALTER TABLE suggestions ADD COLUMN starter TEXT NOT NULL DEFAULT '';
ALTER TABLE suggestions ADD COLUMN game TEXT;
UPDATE suggestions SET starter = member;

-- What an item's lessons add up to, so that they need not be read again. Any change to them puts
-- a blank row with a higher id in its place.
CREATE TABLE summaries (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    space     TEXT NOT NULL,
    deck      TEXT NOT NULL,
    item      TEXT NOT NULL,
    format    INTEGER,
    plays     REAL,
    questions BLOB,
    sums      BLOB,
    UNIQUE (space, deck, item)
) STRICT;
CREATE INDEX summaries_by_deck ON summaries (space, deck);
INSERT INTO summaries (space, deck, item) SELECT DISTINCT space, deck, item FROM lessons;
CREATE TRIGGER lesson_added AFTER INSERT ON lessons BEGIN
    REPLACE INTO summaries (space, deck, item) VALUES (new.space, new.deck, new.item);
END;
CREATE TRIGGER lesson_changed AFTER UPDATE OF answers ON lessons BEGIN
    REPLACE INTO summaries (space, deck, item) VALUES (new.space, new.deck, new.item);
END;
CREATE TRIGGER lesson_removed AFTER DELETE ON lessons BEGIN
    REPLACE INTO summaries (space, deck, item) VALUES (old.space, old.deck, old.item);
END;

-- `content` stays last, since reading a column means stepping over those before it.
ALTER TABLE decks RENAME TO old_decks;
CREATE TABLE decks (
    space    TEXT NOT NULL,
    deck     TEXT NOT NULL,
    playable INTEGER NOT NULL,
    shared   INTEGER NOT NULL DEFAULT 0,
    cells    INTEGER NOT NULL,
    version  INTEGER NOT NULL DEFAULT 0,
    content  BLOB NOT NULL,
    PRIMARY KEY (space, deck)
) STRICT;
INSERT INTO decks (space, deck, playable, shared, cells, content)
    SELECT space, deck, playable, shared, cells, content FROM old_decks;
DROP TABLE old_decks;
CREATE INDEX shared_decks ON decks (shared) WHERE shared;

CREATE INDEX changes_by_deck ON changes (space, deck);

-- A day is a date's ordinal, in the space's time zone.
CREATE TABLE dailies (
    space  TEXT NOT NULL,
    day    INTEGER NOT NULL,
    deck   TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    post   TEXT CHECK (post IN ('tried', 'failed')),
    PRIMARY KEY (space, day)
) STRICT;
ALTER TABLE results ADD COLUMN day INTEGER;
CREATE UNIQUE INDEX one_daily_a_member ON results (space, day, member) WHERE day NOT NULL;

CREATE TABLE disputes (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    space    TEXT NOT NULL,
    deck     TEXT NOT NULL,
    item     TEXT NOT NULL,
    question TEXT NOT NULL,
    answer   REAL NOT NULL,
    member   TEXT NOT NULL,
    at       REAL NOT NULL,
    UNIQUE (space, deck, item, question, member)
) STRICT;

-- Votes are on the screen that a game now shows. `closes` is null while their clock is stopped.
CREATE TABLE votes (
    game   TEXT NOT NULL,
    space  TEXT NOT NULL,
    member TEXT NOT NULL,
    answer REAL NOT NULL,
    closes REAL,
    PRIMARY KEY (game, member)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER game_moved_on AFTER UPDATE OF version ON games WHEN new.version != old.version BEGIN
    DELETE FROM votes WHERE game = old.id;
END;
CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN
    DELETE FROM votes WHERE game = old.id;
END;

CREATE TABLE jobs (
    space    TEXT NOT NULL,
    key      TEXT NOT NULL,
    due      REAL NOT NULL,
    action   TEXT NOT NULL,
    channel  TEXT NOT NULL,
    language TEXT NOT NULL,
    PRIMARY KEY (space, key)
) STRICT;
CREATE INDEX jobs_by_time ON jobs (due);

-- What picture services said about shipped items: a link, or none.
CREATE TABLE findings (
    source  TEXT NOT NULL,
    key     TEXT NOT NULL,
    url     TEXT,
    link    TEXT,
    expires REAL NOT NULL,
    PRIMARY KEY (source, key)
) STRICT, WITHOUT ROWID;

-- Suggestions that were accepted, until the members who made them have been told.
CREATE TABLE acceptances (
    space  TEXT NOT NULL,
    member TEXT NOT NULL,
    deck   TEXT NOT NULL,
    item   TEXT NOT NULL,
    at     REAL NOT NULL,
    PRIMARY KEY (space, member, deck, item)
) STRICT;

CREATE TABLE uploads (
    space   TEXT NOT NULL,
    deck    TEXT NOT NULL,
    item    TEXT NOT NULL,
    name    TEXT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (space, deck, item)
) STRICT;
CREATE INDEX uploads_by_name ON uploads (space, name);

-- Items that stand for members: a row for each name that the item has had.
CREATE TABLE member_items (
    space  TEXT NOT NULL,
    deck   TEXT NOT NULL,
    item   TEXT NOT NULL,
    member TEXT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (space, deck, item, member, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX member_items_by_member ON member_items (member);

-- An earned result is a feat, but only a member's first of its kind for an item: the unique index
-- has the triggers pass over any other.
ALTER TABLE results ADD COLUMN feat TEXT CHECK (feat IN ('stump', 'find', 'riddle'));
CREATE UNIQUE INDEX feats_by_member ON results (space, feat, member, deck, item) WHERE feat NOT NULL;
CREATE INDEX feats_by_time ON results (space, feat, at, member) WHERE feat NOT NULL;
CREATE TRIGGER result_earned AFTER UPDATE OF earned ON results WHEN new.earned BEGIN
    UPDATE OR IGNORE results
    SET feat = iif(mode IN ('riddle', 'daily'), 'riddle', iif(won, 'find', 'stump'))
    WHERE rowid = new.rowid;
END;
CREATE TRIGGER result_added AFTER INSERT ON results WHEN new.earned BEGIN
    UPDATE results SET earned = TRUE WHERE rowid = new.rowid;
END;
UPDATE results SET earned = TRUE WHERE earned;

-- A solved daily has the length of the run that it ends. Yesterday's may be solved after today's.
ALTER TABLE results ADD COLUMN streak INTEGER;
CREATE INDEX streaks_by_member ON results (space, member, streak) WHERE streak NOT NULL;
CREATE TRIGGER daily_solved AFTER INSERT ON results WHEN new.day NOT NULL AND new.won BEGIN
    UPDATE results SET streak = 1 + day - new.day + coalesce((
        SELECT streak FROM results
        WHERE space = new.space AND day = new.day - 1 AND member = new.member
    ), 0)
    WHERE space = new.space AND day IN (new.day, new.day + 1) AND member = new.member AND won;
END;

-- Statistics are read from these alone.
CREATE INDEX guessing_scores ON results (space, member, won, turns, mode)
    WHERE mode IN ('guessing', 'voting');
CREATE INDEX guessing_items ON results (space, deck, item, mode)
    WHERE mode IN ('guessing', 'voting');
CREATE INDEX unnamed_results ON results (game) WHERE item IS NULL;
