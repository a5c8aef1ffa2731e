-- A database as format 2 wrote it, with rows in every table of a space. Every later release must
-- open it whole, so never edit this file: add the next format's beside it.
PRAGMA application_id = 1215193960;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE acceptances (
    space  TEXT NOT NULL,
    member TEXT NOT NULL,
    deck   TEXT NOT NULL,
    item   TEXT NOT NULL,
    at     REAL NOT NULL,
    PRIMARY KEY (space, member, deck, item)
) STRICT;
INSERT INTO "acceptances" VALUES('discord-server:1','discord-user:11','menu','peas',2000000000.0);
CREATE TABLE changes (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    space   TEXT NOT NULL,
    member  TEXT,
    at      REAL NOT NULL,
    action  TEXT NOT NULL,
    deck    TEXT NOT NULL,
    subject TEXT NOT NULL
) STRICT;
INSERT INTO "changes" VALUES(1,'discord-server:1','discord-user:11',1800000000.0,'deck-import','menu','');
INSERT INTO "changes" VALUES(2,'discord-server:1','discord-user:11',1800000000.0,'question-add','menu','Is it green?');
INSERT INTO "changes" VALUES(3,'discord-server:1','discord-user:11',1800000000.0,'item-add','menu','Peas');
INSERT INTO "changes" VALUES(4,'discord-server:1','discord-user:11',1800000000.0,'deck-members','menu','');
INSERT INTO "changes" VALUES(5,'discord-server:1','discord-user:11',1800000000.0,'settings-learning','','');
INSERT INTO "changes" VALUES(6,'discord-server:1','discord-user:11',1800000000.0,'settings-daily','','');
CREATE TABLE dailies (
    space  TEXT NOT NULL,
    day    INTEGER NOT NULL,
    deck   TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    post   TEXT CHECK (post IN ('tried', 'failed')),
    PRIMARY KEY (space, day)
) STRICT;
INSERT INTO "dailies" VALUES('discord-server:1',739996,'menu','["a4d28b413f3c",[[[false,"e86d0bff5c4c"],-0.5,"",false],[[false,"aedb49bfdf94"],0.0,"",false],[[true,"3670e3285d50"],-1.0,"",false],[[true,"7fc54b05d177"],-1.0,"",false],[[true,"a4d28b413f3c"],1.0,"",false]]]',NULL);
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
INSERT INTO "decks" VALUES('discord-server:1','menu',1,0,8,-1956376341202109788,X'504B03042D000000080000002100F9C5E2B7FFFFFFFFFFFFFFFF0D0014007175657374696F6E732E6E707901001000D70000000000000083000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A05E536AA8AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A16E63A9A3A0AB50AE403AEE868A5C4D4942413CBA4B494344B13251D25CF6285CC12858CFC127B259DEA5A104A03D91BAB13AD946A619662909496669A6C920C57595C9E9A8AAE361600504B03042D000000080000002100B097A8B1FFFFFFFFFFFFFFFF0900140074727574682E6E707901001000A00000000000000051000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9366A2AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A263A0A469A3A0AB50A64032E0686067B20DE0FC5E86C7B00504B03042D0000000800000021002B113478FFFFFFFFFFFFFFFF0A0014006F726967696E2E6E7079010010001B01000000000000BF000000000000009D8FB10E8230188471F52948976AC2402914CA03B8695C1C4C9A98D2FE052201424107E5297C618B313E8037DD77975C72AFC3697F3CAFBC9BF7C01AAC1A70EEE3E74470E063D30DE320DB4B376858F29D6C2CB8DC56B207C71B9224C136F067FF6FADD143205D9760478172818A38A6491C6526949A441071CA626A12E0849B903103A9828C33450990B0A092F188668A0153292D0A22050A045255572BB06ED08D5FEB567FECEC9ABBBB52B7E58FED5DF6CEB753D32CA464035F9C67F406504B03042D000000080000002100D9FBE5E4FFFFFFFFFFFFFFFF08001400746167732E6E707901001000820000000000000046000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A05E536AA8AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A463A9A3A0AB50A1400AEE85800504B03042D000000080000002100928DD15AFFFFFFFFFFFFFFFF090014006974656D732E6E7079010010000301000000000000A3000000000000009D8CBF0AC23018C475F52942962864F8628DA9AE829B22888384225FF307C1D094D4BAA84FE10BDB4ED2D5DBEE7E77F7D99F7687F378F4183D99758D496C4DD8AB158C13E663BA27AC2E3159D7E75B0C8DEBF2E68AB5EBFC546482CF387993BF35D19A664B052E9BE7D24AA09C1E635B53AE0B5EB521145C53E741292C014C6E3ABEC19B1B70E58D5C9420AD50AADF63403B2894D20B3400B9C4557F104DC45FA1F802504B03042D0000000800000021000F560399FFFFFFFFFFFFFFFF0E001400706F70756C61726974792E6E707901001000A0000000000000004B000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9366A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A263A9A3A0AB50A14002E0630F8608F8B0600504B03042D000000080000002100F9DBFC80FFFFFFFFFFFFFFFF0B001400737570706F72742E6E707901001000900000000000000049000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9366A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A463A9A3A0AB50A14002E06087080D100504B03042D00000008000000210077C27ABFFFFFFFFFFFFFFFFF0D001400646F6E745F6B6E6F772E6E70790100100090000000000000004E000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9366A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A463A9A3A0AB50A1400AE1D72ADAF0377CCB387D100504B03042D00000008000000210020102358FFFFFFFFFFFFFFFF08001400736C69702E6E70790100100090000000000000004E000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A06E9366A1AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A463A9A3A0AB50A1400AE6A9175EE0FAB96D8C36800504B03042D000000080000002100AF28A044FFFFFFFFFFFFFFFF0F0014006C6173745F7265736F72742E6E707901001000820000000000000046000000000000009BEC17EA1B10C9C850C650AD9E925A9C5CA46EA5A05E9364A8AEA3A09E965F54529498179F5F94920A12774BCC294E058A17672416A402F91A463A9A3A0AB50A14002E060600504B01022D032D000000080000002100F9C5E2B783000000D70000000D00000000000000000000008001000000007175657374696F6E732E6E7079504B01022D032D000000080000002100B097A8B151000000A00000000900000000000000000000008001C200000074727574682E6E7079504B01022D032D0000000800000021002B113478BF0000001B0100000A000000000000000000000080014E0100006F726967696E2E6E7079504B01022D032D000000080000002100D9FBE5E44600000082000000080000000000000000000000800149020000746167732E6E7079504B01022D032D000000080000002100928DD15AA3000000030100000900000000000000000000008001C90200006974656D732E6E7079504B01022D032D0000000800000021000F5603994B000000A00000000E00000000000000000000008001A7030000706F70756C61726974792E6E7079504B01022D032D000000080000002100F9DBFC8049000000900000000B0000000000000000000000800132040000737570706F72742E6E7079504B01022D032D00000008000000210077C27ABF4E000000900000000D00000000000000000000008001B8040000646F6E745F6B6E6F772E6E7079504B01022D032D000000080000002100201023584E00000090000000080000000000000000000000800145050000736C69702E6E7079504B01022D032D000000080000002100AF28A04446000000820000000F00000000000000000000008001CD0500006C6173745F7265736F72742E6E7079504B0506000000000A000A003A020000540600000000');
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
INSERT INTO "disputes" VALUES(1,'discord-server:1','menu','a4d28b413f3c','e193d0be7b5d',1.0,'discord-user:11',1800061200.0);
CREATE TABLE drafts (
    id      TEXT PRIMARY KEY,
    space   TEXT NOT NULL,
    member  TEXT NOT NULL,
    at      REAL NOT NULL,
    content TEXT NOT NULL,
    file    BLOB
) STRICT;
INSERT INTO "drafts" VALUES('2b5840ad0fea7fe3','discord-server:1','discord-user:11',1800000000.0,'["menu", "Dumpling"]',X'44756D706C696E67');
CREATE TABLE entries (
    space   TEXT NOT NULL,
    deck    TEXT NOT NULL,
    kind    TEXT NOT NULL CHECK (kind IN ('item', 'question')),
    id      TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (space, deck, kind, id)
) STRICT;
INSERT INTO "entries" VALUES('discord-server:1','menu','question','e193d0be7b5d','{"kind":"question","id":"e193d0be7b5d","text":"Is it green?","aliases":[],"image":null,"added":true,"hidden":false,"like":null,"beliefs":{"3670e3285d50":0.57,"b5f1ac0085a9":-0.57},"doubtful":["b5f1ac0085a9","3670e3285d50"]}');
INSERT INTO "entries" VALUES('discord-server:1','menu','item','a4d28b413f3c','{"kind":"item","id":"a4d28b413f3c","text":"Peas","aliases":[],"image":null,"added":true,"hidden":false,"like":null,"beliefs":{"aedb49bfdf94":-0.18,"e86d0bff5c4c":-0.97,"e193d0be7b5d":1.0},"doubtful":[]}');
INSERT INTO "entries" VALUES('discord-server:1','menu','item','899a016e99a0','{"kind":"item","id":"899a016e99a0","text":"Chef gnilpmuD","aliases":[],"image":null,"added":true,"hidden":false,"like":null,"beliefs":{},"doubtful":[]}');
CREATE TABLE findings (
    source  TEXT NOT NULL,
    key     TEXT NOT NULL,
    url     TEXT,
    link    TEXT,
    expires REAL NOT NULL,
    PRIMARY KEY (source, key)
) STRICT, WITHOUT ROWID;
CREATE TABLE games (
    id      TEXT PRIMARY KEY,
    space   TEXT NOT NULL,
    channel TEXT NOT NULL,
    member  TEXT,
    deck    TEXT NOT NULL,
    running INTEGER NOT NULL,
    at      REAL NOT NULL,
    state   TEXT NOT NULL
, version INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "games" VALUES('5e73ee6d0b8cf9c9','discord-server:1','149abe7bc5c5165c376c4d48e686b368449a17990928bc8b76f55e9a4cb7d34d','discord-user:11','menu',0,1800000000.0,'{"mode":"guessing","id":"5e73ee6d0b8cf9c9","space":"discord-server:1","channel":"149abe7bc5c5165c376c4d48e686b368449a17990928bc8b76f55e9a4cb7d34d","player":"discord-user:11","language":"en","setup":{"deck":"menu","anyone":false,"reactions":false,"tags":[],"vote":false},"seed":1840741954,"touched":1800000000.0,"message":null,"version":7,"phase":"lost","max_turns":25,"max_guesses":3,"kept_going":false,"steps":[[[false,"e193d0be7b5d"],-1.0,"discord-user:11",false],[[false,"aedb49bfdf94"],-1.0,"discord-user:11",false],[[false,"e86d0bff5c4c"],-1.0,"discord-user:11",false],[[true,"899a016e99a0"],-1.0,"discord-user:11",false],[[true,"ef077ab00c8c"],-1.0,"discord-user:11",false]],"prompt":null,"hurried":false,"rechecking":false,"confidence":0.2503326005130727,"nearest":["b5f1ac0085a9","7fc54b05d177","3670e3285d50","a4d28b413f3c"],"typed":null,"candidates":[],"item":"3670e3285d50","is_feat":false}',7);
INSERT INTO "games" VALUES('e89395a900b1d5df','discord-server:1','f982f1a326f5b8f31911e7e0eba4b65a6c0145d1164c60895dcd50de5fafa48b','discord-user:11','menu',0,1800000000.0,'{"mode":"guessing","id":"e89395a900b1d5df","space":"discord-server:1","channel":"f982f1a326f5b8f31911e7e0eba4b65a6c0145d1164c60895dcd50de5fafa48b","player":"discord-user:11","language":"en","setup":{"deck":"menu","anyone":false,"reactions":false,"tags":[],"vote":false},"seed":2686885572,"touched":1800000000.0,"message":null,"version":8,"phase":"lost","max_turns":25,"max_guesses":3,"kept_going":false,"steps":[[[false,"e193d0be7b5d"],-1.0,"discord-user:11",false],[[false,"aedb49bfdf94"],-1.0,"discord-user:11",false],[[false,"e86d0bff5c4c"],-1.0,"discord-user:11",false],[[true,"899a016e99a0"],-1.0,"discord-user:11",false],[[true,"ef077ab00c8c"],-1.0,"discord-user:11",false],[[true,"3670e3285d50"],-1.0,"discord-user:11",false]],"prompt":null,"hurried":false,"rechecking":false,"confidence":0.3153588755029241,"nearest":[],"typed":"Dumpling","candidates":[],"item":null,"is_feat":false}',8);
INSERT INTO "games" VALUES('590a0ebc08b289ad','discord-server:1','daily 739996 discord-user:11','discord-user:11','menu',0,1800000000.0,'{"mode":"daily","id":"590a0ebc08b289ad","space":"discord-server:1","channel":"daily 739996 discord-user:11","player":"discord-user:11","language":"en","setup":{"deck":"menu","anyone":false,"reactions":false,"tags":[],"vote":false},"seed":1821949410,"touched":1800000000.0,"message":null,"version":3,"phase":"lost","puzzle":["a4d28b413f3c",[[[false,"e86d0bff5c4c"],-0.5,"",false],[[false,"aedb49bfdf94"],0.0,"",false],[[true,"3670e3285d50"],-1.0,"",false],[[true,"7fc54b05d177"],-1.0,"",false],[[true,"a4d28b413f3c"],1.0,"",false]]],"secret_name":"Peas","in_play":6,"clues":[[[false,"e193d0be7b5d"],1.0,"discord-user:11",4,0]],"offers":[[false,"e86d0bff5c4c"],[false,"e193d0be7b5d"],[false,"aedb49bfdf94"]],"suggested":[2],"lined_up":[],"day":739996}',3);
INSERT INTO "games" VALUES('13f792d2b065147f','discord-server:1','5c3c7c32091f14035cf69fa9f53537104d477931329d1b85e94f127eaa7c676a','discord-user:11','menu',1,1800000000.0,'{"mode":"voting","id":"13f792d2b065147f","space":"discord-server:1","channel":"5c3c7c32091f14035cf69fa9f53537104d477931329d1b85e94f127eaa7c676a","player":"discord-user:11","language":"en","setup":{"deck":"menu","anyone":false,"reactions":false,"tags":[],"vote":true},"seed":2901995063,"touched":1800000000.0,"message":null,"version":1,"phase":"playing","max_turns":25,"max_guesses":3,"kept_going":false,"steps":[],"prompt":[false,"e193d0be7b5d"],"hurried":false,"rechecking":false,"confidence":0.18335443088393,"nearest":[],"typed":null,"candidates":[],"item":null,"is_feat":false,"counts":[]}',1);
INSERT INTO "games" VALUES('2521881013f6a33b','discord-server:1','lobby','discord-user:11','menu',1,1800000000.0,'{"mode":"guessing","id":"2521881013f6a33b","space":"discord-server:1","channel":"lobby","player":"discord-user:11","language":"en","setup":{"deck":"menu","anyone":false,"reactions":false,"tags":[],"vote":false},"seed":3309661875,"touched":1800000000.0,"message":null,"version":1,"phase":"playing","max_turns":25,"max_guesses":3,"kept_going":false,"steps":[],"prompt":[false,"e193d0be7b5d"],"hurried":false,"rechecking":false,"confidence":0.18335443088393,"nearest":[],"typed":null,"candidates":[],"item":null,"is_feat":false}',1);
CREATE TABLE jobs (
    space    TEXT NOT NULL,
    key      TEXT NOT NULL,
    due      REAL NOT NULL,
    action   TEXT NOT NULL,
    channel  TEXT NOT NULL,
    language TEXT NOT NULL,
    PRIMARY KEY (space, key)
) STRICT;
INSERT INTO "jobs" VALUES('discord-server:1','vote 13f792d2b065147f',1800000002.0,'vote-count:13f792d2b065147f:','5c3c7c32091f14035cf69fa9f53537104d477931329d1b85e94f127eaa7c676a','en');
INSERT INTO "jobs" VALUES('discord-server:1','later',2000000000.0,'help','','');
CREATE TABLE labels (
    space    TEXT NOT NULL,
    deck     TEXT NOT NULL,
    question TEXT NOT NULL,
    item     TEXT NOT NULL,
    value    REAL NOT NULL CHECK (value BETWEEN -1 AND 1),
    PRIMARY KEY (space, deck, question, item)
) STRICT, WITHOUT ROWID;
INSERT INTO "labels" VALUES('discord-server:1','menu','e193d0be7b5d','7fc54b05d177',1.0);
INSERT INTO "labels" VALUES('discord-server:1','menu','e193d0be7b5d','a4d28b413f3c',1.0);
INSERT INTO "labels" VALUES('discord-server:1','menu','e193d0be7b5d','ef077ab00c8c',-1.0);
CREATE TABLE lessons (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    space   TEXT NOT NULL,
    deck    TEXT NOT NULL,
    member  TEXT NOT NULL,
    item    TEXT NOT NULL,
    answers TEXT NOT NULL
, starter TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO "lessons" VALUES(1,'discord-server:1','menu','discord-user:11','3670e3285d50','{"e193d0be7b5d":-1.0,"aedb49bfdf94":-1.0,"e86d0bff5c4c":-1.0}','discord-user:11');
CREATE TABLE member_items (
    space  TEXT NOT NULL,
    deck   TEXT NOT NULL,
    item   TEXT NOT NULL,
    member TEXT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (space, deck, item, member, name)
) STRICT, WITHOUT ROWID;
INSERT INTO "member_items" VALUES('discord-server:1','menu','899a016e99a0','discord-user:11','Chef gnilpmuD');
CREATE TABLE notes (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
CREATE TABLE results (
    space  TEXT NOT NULL,
    deck   TEXT NOT NULL,
    member TEXT NOT NULL,
    won    INTEGER NOT NULL,
    turns  INTEGER NOT NULL,
    item   TEXT
, mode TEXT NOT NULL DEFAULT 'guessing', at REAL NOT NULL DEFAULT 0, game TEXT, earned INTEGER NOT NULL DEFAULT 0, day INTEGER, feat TEXT CHECK (feat IN ('stump', 'find', 'riddle')), streak INTEGER) STRICT;
INSERT INTO "results" VALUES('discord-server:1','menu','discord-user:11',0,5,'3670e3285d50','guessing',1800000000.0,'5e73ee6d0b8cf9c9',0,NULL,NULL,NULL);
INSERT INTO "results" VALUES('discord-server:1','menu','discord-user:11',0,6,NULL,'guessing',1800000000.0,'e89395a900b1d5df',0,NULL,NULL,NULL);
INSERT INTO "results" VALUES('discord-server:1','menu','discord-user:11',0,1,'a4d28b413f3c','daily',1800000000.0,'590a0ebc08b289ad',0,739996,NULL,NULL);
CREATE TABLE spaces (
    space    TEXT PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    erase_at REAL
) STRICT;
INSERT INTO "spaces" VALUES('discord-server:1','{"default_deck":null,"channels":[],"moderator_role":null,"language":null,"learning":true,"daily_deck":"menu","daily_channel":null,"time_zone":"UTC"}',NULL);
CREATE TABLE suggestions (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    space   TEXT NOT NULL,
    deck    TEXT NOT NULL,
    member  TEXT NOT NULL,
    name    TEXT NOT NULL,
    answers TEXT NOT NULL,
    at      REAL NOT NULL
, starter TEXT NOT NULL DEFAULT '', game TEXT) STRICT;
INSERT INTO "suggestions" VALUES(1,'discord-server:1','menu','discord-user:11','Dumpling','{"e193d0be7b5d": -1.0, "aedb49bfdf94": -1.0, "e86d0bff5c4c": -1.0}',1800000000.0,'discord-user:11',NULL);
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
INSERT INTO "summaries" VALUES(1,'discord-server:1','menu','3670e3285d50',1,2.45214283466339111328e-01,X'F4279352E2257E2E1D6C32AAD34E7A89A25471CD5EA0D29A',X'74197B3E74197B3E74197BBE74197B3E74197B3E74197B3E74197BBE74197B3E74197B3E74197B3E74197BBE74197B3E');
CREATE TABLE uploads (
    space   TEXT NOT NULL,
    deck    TEXT NOT NULL,
    item    TEXT NOT NULL,
    name    TEXT NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (space, deck, item)
) STRICT;
INSERT INTO "uploads" VALUES('discord-server:1','menu','a4d28b413f3c','ef4af92c434a5289.webp',X'77656270');
CREATE TABLE votes (
    game   TEXT NOT NULL,
    space  TEXT NOT NULL,
    member TEXT NOT NULL,
    answer REAL NOT NULL,
    closes REAL,
    PRIMARY KEY (game, member)
) STRICT, WITHOUT ROWID;
INSERT INTO "votes" VALUES('13f792d2b065147f','discord-server:1','discord-user:11',1.0,1800000008.0);
CREATE UNIQUE INDEX one_game_a_channel ON games (space, channel) WHERE running;
CREATE INDEX games_by_channel ON games (channel);
CREATE INDEX results_by_space ON results (space);
CREATE INDEX results_by_member ON results (member);
CREATE INDEX lessons_by_member ON lessons (member, space, deck, item);
CREATE INDEX suggestions_by_space ON suggestions (space);
CREATE INDEX changes_by_space ON changes (space);
CREATE INDEX lessons_by_item ON lessons (space, deck, item);
CREATE INDEX summaries_by_deck ON summaries (space, deck);
CREATE TRIGGER lesson_added AFTER INSERT ON lessons BEGIN
    REPLACE INTO summaries (space, deck, item) VALUES (new.space, new.deck, new.item);
END;
CREATE TRIGGER lesson_changed AFTER UPDATE OF answers ON lessons BEGIN
    REPLACE INTO summaries (space, deck, item) VALUES (new.space, new.deck, new.item);
END;
CREATE TRIGGER lesson_removed AFTER DELETE ON lessons BEGIN
    REPLACE INTO summaries (space, deck, item) VALUES (old.space, old.deck, old.item);
END;
CREATE INDEX shared_decks ON decks (shared) WHERE shared;
CREATE INDEX changes_by_deck ON changes (space, deck);
CREATE UNIQUE INDEX one_daily_a_member ON results (space, day, member) WHERE day NOT NULL;
CREATE TRIGGER game_moved_on AFTER UPDATE OF version ON games WHEN new.version != old.version BEGIN
    DELETE FROM votes WHERE game = old.id;
END;
CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN
    DELETE FROM votes WHERE game = old.id;
END;
CREATE INDEX jobs_by_time ON jobs (due);
CREATE INDEX uploads_by_name ON uploads (space, name);
CREATE INDEX member_items_by_member ON member_items (member);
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
CREATE INDEX streaks_by_member ON results (space, member, streak) WHERE streak NOT NULL;
CREATE TRIGGER daily_solved AFTER INSERT ON results WHEN new.day NOT NULL AND new.won BEGIN
    UPDATE results SET streak = 1 + day - new.day + coalesce((
        SELECT streak FROM results
        WHERE space = new.space AND day = new.day - 1 AND member = new.member
    ), 0)
    WHERE space = new.space AND day IN (new.day, new.day + 1) AND member = new.member AND won;
END;
CREATE INDEX guessing_scores ON results (space, member, won, turns, mode)
    WHERE mode IN ('guessing', 'voting');
CREATE INDEX guessing_items ON results (space, deck, item, mode)
    WHERE mode IN ('guessing', 'voting');
CREATE INDEX unnamed_results ON results (game) WHERE item IS NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('summaries',1);
INSERT INTO "sqlite_sequence" VALUES('changes',6);
INSERT INTO "sqlite_sequence" VALUES('lessons',1);
INSERT INTO "sqlite_sequence" VALUES('suggestions',1);
INSERT INTO "sqlite_sequence" VALUES('disputes',1);
COMMIT;
