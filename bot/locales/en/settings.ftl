button-forget = Forget it
button-clear = Clear: { $setting }

settings-title = Settings
settings-deck = Default deck
settings-no-deck = None: players choose
settings-channels = Channels
settings-all = All
settings-role = Moderator role
settings-no-role = None: those who manage the server or its messages
settings-language = Language
settings-own-language = Each player's own
settings-learning = Learning
settings-too-many-channels = At most { $limit } channels can be listed.
settings-role-needs-bot = I can see roles only as a member of this server. Add me again, with the bot, by the invite link.
settings-role-everyone = Choose a role other than everyone.

learning-every-deck = every deck
learning-confirm-reset = Forget all that games here have taught me about { $deck }? This cannot be undone.
learning-confirm-drop = Forget all that this member's games have taught me about { $deck }? This cannot be undone.
learning-forgotten = Forgotten.

## The record of changes

history-title = Changes
history-empty = Nothing has been changed yet.
change-deck-create = Created a deck
change-deck-delete = Deleted a deck
change-deck-import = Imported a deck
change-deck-rename = Renamed a deck
change-deck-share = Changed who sees a deck
change-item-add = Added an item
change-item-edit = Edited an item
change-item-remove = Removed an item
change-item-restore = Restored an item
change-question-add = Added a question
change-question-edit = Edited a question
change-question-label = Labelled a question
change-question-remove = Removed a question
change-question-restore = Restored a question
change-review-reject = Rejected a suggestion
change-learning-drop = Dropped a member's teaching
change-learning-reset = Reset learning
change-settings-channels = Changed the channels
change-settings-deck = Changed the default deck
change-settings-language = Changed the language
change-settings-learning = Switched learning
change-settings-role = Changed the moderator role
