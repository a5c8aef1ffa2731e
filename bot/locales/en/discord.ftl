discord-invite = Invite Hunch to a server: { $link }
discord-token-missing = Set DISCORD_TOKEN, in the environment or in a .env file, to the token from your application's Bot page at https://discord.com/developers/applications.
discord-token-refused = Discord refused DISCORD_TOKEN: reset the token on your application's Bot page at https://discord.com/developers/applications and use the new one.
command-unreadable = I could not read that command. Reload Discord and try again.

## /help: each line is a command, a dash, and what it does.

help-discord-everyone =
    /akinator who_answers:vote — The whole channel votes on each answer.
    /similar — Name a series or up to five things, and get more like them.
    /stop — End your game in this channel.
    /leaderboard — Who leads, this week and of all time.
    /collection — All that you have had me find.
    /stats — How I am doing here, and who stumps me.
    /deck list — What there is to play, and what is in each deck.
    /item show — What I know about something.
    /forget-me — Erase all that I hold about you.
help-discord-moderators =
    /question — Add a question with a few examples; I predict the rest.
    /item — Add, correct or remove items, and review players' suggestions.
    /deck — Create your own deck, or import a spreadsheet.
    /settings — Default deck, channels, moderator role, language, the daily, history.
    /learning — Switch learning off, reset it, or drop a member's part.

## Commands and their options: 100 characters at most.

command-akinator = Think of something, and I will guess it
command-akinator-deck = What to think of
command-akinator-who-answers = Who may answer: you alone, anyone here, or everyone by vote
command-akinator-input = Answer with buttons or with reactions
command-akinator-generations = Only the Pokémon generations that you know, such as 1-3
choice-me = me
choice-anyone = anyone
choice-buttons = buttons
choice-reactions = reactions

command-similar = Find things like the ones you name
command-similar-item1 = A name or a series, or up to five with commas between
command-similar-tags = Only matches with these tags, such as games, real people or Gen 1
command-similar-other-series = Leave out the series, or the evolution families, of those you name
command-similar-deck = Where to look; by default, the deck that knows the names
command-stop = End the game in this channel
command-stats = This server's games and yours
command-forget-me = Erase all that Hunch holds about you
command-help = What Hunch can do

option-tags = Only things with these tags, such as anime, games, real people or one series
option-deck = Which deck; by default, the one that you are working on
option-item = A name
option-question = Which question
option-yes = Items for which the answer is yes, with commas between
option-no = Items for which the answer is no, with commas between

command-question = This server's questions
command-question-add = Add a question
command-question-add-text = A question that can be answered with yes or no
command-question-edit = Reword a question, or label more items for it
command-question-edit-text = The new wording
command-question-remove = Delete one of your questions, or hide a built-in one
command-question-list = List a deck's questions

command-item = This server's items
command-item-add = Add something that players can think of
command-item-add-name = Its name
command-item-add-aliases = Other names, with commas between
command-item-add-image = A link to its picture
command-item-add-like = Start from the answers of this look-alike
command-item-edit = Rename an item, or correct one of its answers
command-item-edit-name = Its new name
command-item-edit-aliases = More names, with commas between; - removes all
command-item-edit-image = A link to its picture; - removes it
command-item-edit-answer = The right answer to that question
command-item-remove = Delete one of your items, or hide a built-in one
command-item-show = What Hunch knows about an item
command-item-show-deck = Where to look; by default, the deck that knows the name
command-item-review = Go through the things that the deck lacks, and the answers that players dispute

command-deck = This server's decks
command-deck-create = Start a deck of your own
command-deck-create-name = A short name for the deck
command-deck-create-items = What players can think of, with commas between
command-deck-list = List the decks
command-deck-import = Create or update a deck from a spreadsheet
command-deck-import-name = A new deck's name, or that of the one to update
command-deck-import-file = CSV, TSV or xlsx: a row for each item, a column for each question
command-deck-export = Download a deck as a spreadsheet
command-deck-export-deck = Which deck
command-deck-export-format = The kind of file; by default xlsx, or CSV for a large deck
command-deck-check = Find look-alike items and thin questions, and simulate games
command-deck-restore = Bring back hidden items and questions
command-deck-browse = Look through a deck's items
command-deck-browse-deck = The deck to look through
command-deck-rename = Give one of this server's decks another name
command-deck-rename-deck = The deck to rename
command-deck-rename-name = Its new name
command-deck-delete = Delete one of your decks
command-deck-delete-deck = Which deck

command-settings = This server's settings
command-settings-show = Show the settings
command-settings-deck = Set the default deck
command-settings-deck-deck = Leave out to see the setting, or clear it
command-settings-channels = Choose where games and /similar are allowed
command-settings-channels-channel = A channel to add to the list or take off it; leave out to see the list, or clear it
command-settings-role = Give a role a moderator's rights over Hunch
command-settings-role-role = Leave out to see the setting, or clear it
command-settings-language = Set the language
command-settings-language-language = Leave out to see the setting, or clear it
command-settings-history = Who changed what, and when

command-learning = What Hunch learns from this server's games
command-learning-on = Learn from games
command-learning-off = Stop learning, and keep what has been learned
command-learning-reset = Forget what games have taught
command-learning-reset-deck = Leave out for every deck
command-learning-drop = Forget what one member's games have taught
command-learning-drop-member = Whose games
command-learning-drop-deck = Leave out for every deck
