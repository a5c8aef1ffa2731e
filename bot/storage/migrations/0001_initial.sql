-- A space is whatever must be kept apart: a server, a workspace, one person's direct messages,
-- or the operator's terminal. Times are Unix seconds.

CREATE TABLE spaces (
    space    TEXT PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    erase_at REAL
) STRICT;

CREATE TABLE games (
    id      TEXT PRIMARY KEY,
    space   TEXT NOT NULL,
    channel TEXT NOT NULL,
    member  TEXT,
    deck    TEXT NOT NULL,
    running INTEGER NOT NULL,
    at      REAL NOT NULL,
    state   TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX one_game_a_channel ON games (space, channel) WHERE running;
CREATE INDEX games_by_channel ON games (channel);

CREATE TABLE results (
    space  TEXT NOT NULL,
    deck   TEXT NOT NULL,
    member TEXT NOT NULL,
    won    INTEGER NOT NULL,
    turns  INTEGER NOT NULL,
    item   TEXT
) STRICT;
CREATE INDEX results_by_space ON results (space);
CREATE INDEX results_by_member ON results (member);

CREATE TABLE lessons (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    space   TEXT NOT NULL,
    deck    TEXT NOT NULL,
    member  TEXT NOT NULL,
    item    TEXT NOT NULL,
    answers TEXT NOT NULL
) STRICT;
CREATE INDEX lessons_by_deck ON lessons (space, deck);
CREATE INDEX lessons_by_member ON lessons (member, space, deck, item);

CREATE TABLE decks (
    space    TEXT NOT NULL,
    deck     TEXT NOT NULL,
    playable INTEGER NOT NULL,
    shared   INTEGER NOT NULL DEFAULT 0,
    cells    INTEGER NOT NULL,
    content  BLOB NOT NULL,
    PRIMARY KEY (space, deck)
) STRICT;
CREATE INDEX shared_decks ON decks (shared) WHERE shared;

-- Items and questions that a space added, reworded or hid.
CREATE TABLE entries (
    space   TEXT NOT NULL,
    deck    TEXT NOT NULL,
    kind    TEXT NOT NULL CHECK (kind IN ('item', 'question')),
    id      TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (space, deck, kind, id)
) STRICT;

CREATE TABLE labels (
    space    TEXT NOT NULL,
    deck     TEXT NOT NULL,
    question TEXT NOT NULL,
    item     TEXT NOT NULL,
    value    REAL NOT NULL CHECK (value BETWEEN -1 AND 1),
    PRIMARY KEY (space, deck, question, item)
) STRICT, WITHOUT ROWID;

CREATE TABLE suggestions (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    space   TEXT NOT NULL,
    deck    TEXT NOT NULL,
    member  TEXT NOT NULL,
    name    TEXT NOT NULL,
    answers TEXT NOT NULL,
    at      REAL NOT NULL
) STRICT;
CREATE INDEX suggestions_by_space ON suggestions (space);

CREATE TABLE changes (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    space   TEXT NOT NULL,
    member  TEXT,
    at      REAL NOT NULL,
    action  TEXT NOT NULL,
    deck    TEXT NOT NULL,
    subject TEXT NOT NULL
) STRICT;
CREATE INDEX changes_by_space ON changes (space);

-- What a button needs to remember that does not fit in its id.
CREATE TABLE drafts (
    id      TEXT PRIMARY KEY,
    space   TEXT NOT NULL,
    member  TEXT NOT NULL,
    at      REAL NOT NULL,
    content TEXT NOT NULL,
    file    BLOB
) STRICT;

-- The process's own notes, such as which commands it last registered.
CREATE TABLE notes (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
