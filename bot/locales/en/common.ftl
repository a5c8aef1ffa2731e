# All text is plain: front ends escape it. Keys that start with button-, answer-, form-, field-
# and hint- have length limits, which the tests check.

language-name = English
list-separator = { ", " }
and-more = and { $count } more
page = Page { $number } of { $count }
on = On
off = Off
cancelled = Cancelled. Nothing was changed.

button-cancel = Cancel
button-done = Done
button-next = Next
button-previous = Previous
button-none-of-these = None of these

## Refusals

unexpected = Something went wrong on my side, and it has been logged. Please try again.
undelivered = My reply did not get through. Nothing is lost: press again to carry on.
button-expired = That button has expired. Run the command again.
slow-down =
    That is too much at once. Try again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
servers-only = That works only in a server.
moderators-only = Only moderators can do that.
admins-only = Only those who can manage the server can do that.
channel-not-allowed = The moderators have set other channels aside for me. Try one of those.
not-on-this-platform = I cannot do that here.
job-cut-short = That took too much time or memory, so I stopped. Nothing was changed.
deck-changed-meanwhile = Someone changed the deck “{ $deck }” just now, so nothing was saved. Please try again.
form-too-late = I was too slow to open the form. Please try again.

## The database

storage-full = My disk is full, so nothing was changed. Tell whoever runs the bot, then try again.
storage-locked = Another program has locked my database, so nothing was changed. Try again in a moment.
storage-unwritable = I cannot write to my database, so nothing was changed. Whoever runs the bot should check the disk and run hunch doctor.
storage-damaged = My database is damaged. Whoever runs the bot should restore a backup.
storage-foreign = HUNCH_DB points to a file that is not a Hunch database. It was left untouched.
storage-newer = The database comes from a newer Hunch (format { $found }; this one knows { $known }). It was left untouched: upgrade Hunch, or restore an older backup.
storage-cannot-open = Cannot create the database at { $path }: { $why }. Set HUNCH_DB to a writable place.

## Help

help-title = Hunch
help-intro = Three games of twenty questions. Try one!
help-akinator =
    🔮 /akinator
    You think of something, and I guess it. Wrong answers are forgiven.
    Can it fly? ❌ · Is it yellow? ✅ · Is it Pikachu?
help-riddle =
    🕵️ /riddle
    I think of something, and the channel asks: with buttons, or by typing /ask.
    “got wings?” ✅ 82 candidates left · “eagle” 🔥
help-daily =
    📅 /daily
    One riddle a day for everyone here, played in private. Keep a streak going.
    🟩🟩🟨⬜🟩🟥🎯
help-for-everyone = For everyone
help-for-moderators = For moderators
help-footer = Not affiliated with Akinator (Elokence) or Nintendo.

## Statistics

stats-title = Statistics
stats-here = Everyone here
stats-you = Your games
stats-stumpers = Stumped me most
stats-favourites = Thought of most
stats-no-games = No finished games yet.
stats-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
stats-tally =
    I won { $won } of { $games ->
        [one] 1 game
       *[other] { $games } games
    } ({ $percent }%).
stats-turns = A win took { $turns } turns on average.

## Erasing one's data

button-erase = Erase my data
forget-confirm = This erases your games, votes, statistics, collection and suggestions, any item that stands for you, and all that I learned from you, wherever you have played. It cannot be undone.
forget-done = Done. I hold nothing about you now.
