## Starting and stopping

restarting = I am restarting, so nothing was changed. Try again in a minute: games carry on where they were.
already-running = hunch { $platform } is already running on { $path }. Stop it first.
extra-slack-missing = Slack support is not installed. In Hunch's checkout, run: pip install ".[slack]"
storage-old-sqlite = This Python has SQLite { $found }, and Hunch needs { $needed } or later. Install a newer Python or SQLite.
storage-set-aside = There is no database at { $path }, but a restore put one aside. Bring it back with: hunch restore { $copy }. To start afresh, move it to another folder.
storage-migration-failed = The database could not be brought to format { $to }: { $why }. It was left as it was.

## Backup and restore

backup-done = Backed up to { $path }, and verified.
backup-exists = { $path } already exists, and was left alone. Choose a new name.
backup-over-database = { $path } belongs to the live database. Choose another name.
restore-done = Restored { $path }.
restore-kept = The database that it replaced is now { $path }. Delete that once all is well.
restore-from-database = { $path } is the live database. Name a backup.
restore-in-use = Another program has { $path } open, so nothing was changed. Close it first.
copy-missing = There is no database file at { $path }.
copy-failed = Cannot write { $path }: { $why }. Nothing was changed.
copy-unfit = Cannot use { $path }, so nothing was changed. { $why }
copy-foreign = It is not a Hunch database.
copy-damaged = It is damaged.
copy-unreadable = It cannot be read: check its permissions and its folder's.

## hunch doctor

doctor-ok = ok
doctor-warning = warning
doctor-fault = FAULT
doctor-no-faults = No faults found.
doctor-faults =
    Found { $count ->
        [one] one fault
       *[other] { $count } faults
    }.
doctor-no-tokens = Neither DISCORD_TOKEN nor the Slack tokens are set, so only the terminal will work.
doctor-token-set = { $name } is set. It was not tried.
doctor-discord-token-odd = DISCORD_TOKEN does not look like a bot token, which has three parts joined by dots.
doctor-slack-token = { $name } must be set to a token that starts with { $prefix }.
doctor-language-unknown = HUNCH_LANGUAGE is none of { $known }, so English is used.
doctor-not-private = Other users of this machine can open { $path }. Run chmod 600 on it.
doctor-unwritable = This user cannot read and write { $path }.
doctor-not-a-folder = HUNCH_DB lies under { $path }, which is not a folder.
doctor-disk = The database's disk has { $free } MB free.
doctor-disk-low = The database's disk has only { $free } MB free, and needs { $needed } MB.
doctor-database = The database { $path } is intact, in format { $format }.
doctor-database-new = There is no database yet. It will be made at { $path }.
doctor-database-older = The next start will upgrade the database. Back it up first, and check its decks afterwards.
doctor-database-unfit = { $path }: { $why }
doctor-replaced-copy = A restore left { $path }, which erasure does not reach. Delete it once all is well.
doctor-stored-decks = Stored decks that load: { $count }.
doctor-unreadable = Unreadable rows in the table { $table }, for { $place }: { $count }. Restore a backup.
doctor-deck = The deck { $deck } loads, with { $items } items and { $questions } questions.
doctor-deck-broken = The deck { $deck } does not load, so reinstall Hunch. { $why }
