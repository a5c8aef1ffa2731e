slack-ready = Hunch is ready in { $workspace }. Type /akinator in a channel.
slack-bot-token-missing = Set SLACK_BOT_TOKEN, in the environment or in a .env file, to the Bot User OAuth Token (xoxb-…) on your app's Install App page at https://api.slack.com/apps.
slack-app-token-missing = Set SLACK_APP_TOKEN, in the environment or in a .env file, to an app-level token (xapp-…) with the scope connections:write, made on your app's Basic Information page at https://api.slack.com/apps.
slack-bot-token-refused = Slack refused SLACK_BOT_TOKEN ({ $code }): install the app again from its Install App page at https://api.slack.com/apps and use the Bot User OAuth Token shown there.
slack-app-token-refused = Slack refused SLACK_APP_TOKEN ({ $code }): make a new app-level token with the scope connections:write on your app's Basic Information page at https://api.slack.com/apps.
slack-unreachable = Slack could not be reached ({ $code }): check the network and try again.

slack-not-in-channel = I cannot post here. In a channel, add me with /invite @Hunch and try again. To play in private, use my Messages tab.
slack-posting-restricted = I am not allowed to post in this channel. Try another one.
slack-rank-unknown = Slack did not tell me whether you are an admin. Please try again.
slack-nothing-ticked = Tick at least one first.
slack-you-typed = What you typed

## /hunch help: each line is a command, a dash, and what it does.

help-slack-everyone =
    /akinator — You can add a deck, “anyone”, “vote” or generations: /akinator pokemon vote gen 1-3
    /riddle — You can add a deck or tags: /riddle tags: anime
    /similar — Name up to five things, with commas between, or nothing to pick from a list.
    /hunch — Everything else, as buttons.
    /hunch stop — End your game in this channel.
    /hunch leaderboard — Who leads, this week and of all time.
    /hunch collection — All that you have had me find.
    /hunch stats — How I am doing here, and who stumps me.
    /hunch forget-me — Erase all that I hold about you.
help-slack-moderators =
    /hunch — Workspace admins also get buttons for questions, items, decks and settings.
    /hunch review — Go through the things that the deck lacks, and the answers that players dispute.

## The menu. A form's title, button-save and button-submit have 24 characters at most.

button-change-item = Change an item
button-change-question = Change a question
button-default-deck = Default deck
button-delete-deck = Delete the deck
button-drop-member = Forget a member's games
button-edit-deck = Edit a deck
button-help = Help
button-home = Menu
button-label = Label more items
button-learning-off = Stop learning
button-learning-on = Learn from games
button-list-questions = List the questions
button-look-up = Look up an item
button-remove = Remove
button-remove-item = Remove an item
button-reset-learning = Forget all games
button-restore = Restore hidden ones
button-review = Review queue ({ $count })
button-save = Save
button-similar = Find similar things
button-submit = Submit

form-edit-question = Edit the question
form-pick-item = Choose an item
form-pick-member = Choose a member
form-pick-question = Choose a question
form-similar = Find similar things
field-deck-name = A short name for the deck
field-member = Whose games?
field-similar = Up to { $limit } things from one deck
hint-search = Type to search

home-which-deck = Which deck?
home-deck-title = The deck “{ $deck }”
home-what-to-change = What would you like to change?
