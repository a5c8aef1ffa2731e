button-add-item = Add an item
button-add-question = Add a question
button-alias = Another name for…
button-approve = Add to the deck
button-check-deck = Check the deck
button-delete = Delete
button-describe = Answer questions
button-edit = Edit
button-hide = Hide
button-label-thin = Label a thin question
button-reject = Reject
button-redo-page = Redo the last page
button-replace = Replace the deck
button-skip-page = Skip these
button-tell-apart = Add a question to tell apart

form-alias = Another name
form-edit-item = Edit the item
form-new-deck = New deck
form-new-item = New item
form-new-question = New question
field-alias-of = Which item is it another name for?
field-aliases = Other names
field-image = Link to a picture
field-items = What can players think of?
field-like = Start from a look-alike
field-name = Name
field-no-examples = Examples where the answer is no
field-question = The question
field-yes-examples = Examples where the answer is yes
hint-lines = One a line
hint-names = One a line, or with commas between
hint-question = Does it wear a hat?

## Questions

question-list-title = Questions in “{ $deck }”: { $count }, of which { $own } added here
question-yours = (added here)
question-duplicate = The deck “{ $deck }” already asks “{ $text }”
question-example-on-both-sides = { $name } cannot be an example of both yes and no.
question-gone = That question is no longer in the deck.
question-unknown = The deck “{ $deck }” has no question “{ $text }”. Pick one from the list as you type.

label-kicker = Labelling a question in “{ $deck }”
label-progress = It is saved and in play. { $labelled } of about { $wanted } labels so far: each page makes it better.
label-enough = { $labelled } labels is plenty. Stop here if you like: games will correct the rest.
label-likely = I also expect a yes for
label-which = For which of these is the answer yes?
label-menu = Tick every yes; the rest count as no
label-twin = ⚠️ The deck already has a question much like it:
label-saved = “{ $text }” is in the deck “{ $deck }”, labelled for { $labelled } of { $items } items.

## Items

item-aliases = Also called
item-traits = What stands out
item-corrected = Corrected
item-describing = Describing { $name } in “{ $deck }”
item-progress = It is saved and in play. About 15 answers let me predict the rest, and I have { $answered }.
item-enough = That is enough to play with. More answers make me surer.
item-started-from = It starts with the answers of { $like }, so something must tell them apart.
item-cell-needs-both = To correct an answer, give both the question and the answer.
item-duplicate = The deck “{ $deck }” already has { $text }.
item-gone = That item is no longer in the deck.
item-unknown = I found nothing called “{ $name }” in the deck “{ $deck }”.
item-unsure = The deck “{ $deck }” has no “{ $name }”. Did you mean: { $near }?

## Removing and restoring

entry-confirm-delete = Delete “{ $text }” and its labels from the deck “{ $deck }”? This cannot be undone.
entry-confirm-hide = Hide “{ $text }” from the deck “{ $deck }” here? It can be restored.
entry-deleted = Deleted “{ $text }” from the deck “{ $deck }”.
entry-hidden = “{ $text }” is now hidden from the deck “{ $deck }”.
entry-duplicate-hidden = “{ $text }” is already in the deck, but hidden. Restore it instead.
entry-hidden-title = Hidden from “{ $deck }”: { $count }
entry-none-hidden = Nothing is hidden from the deck “{ $deck }”.
entry-restore-menu = Tick those to bring back
entry-restored = Brought back { $count } to the deck “{ $deck }”.

## The review queue

review-kicker = Missing from “{ $deck }” · { $count } waiting
review-named-by = Named by
review-answers = Their answers
review-empty = Nothing is waiting for review.
review-reject-which = Which shall I reject?
button-reject-several = Reject several
button-reject-all = Reject all { $count }
news-accepted = Thanks to you, I now know { $names }. Try me on it again!
news-waiting =
    { $count ->
        [one] A player's suggestion is
       *[other] { $count } suggestions from players are
    } waiting for a moderator.
review-gone = That one has already been dealt with.

## Decks

deck-items =
    { $count ->
        [one] 1 item
       *[other] { $count } items
    }
deck-questions =
    { $count ->
        [one] 1 question
       *[other] { $count } questions
    }
deck-list-title = Decks
deck-is-default = the default
deck-is-operators = offered by the operator
deck-is-own = yours, private
deck-is-ratings = for /similar only
deck-is-shared = yours, offered to all servers
deck-is-shipped = built in
deck-created =
    Created the deck “{ $deck }” with { $items ->
        [one] 1 item
       *[other] { $items } items
    }. Now add questions: the best ones split the items in half.
deck-imported = Imported the deck “{ $deck }”
deck-updated = Updated the deck “{ $deck }”
deck-shadows-shipped = Here it takes the place of the built-in deck “{ $deck }”. Delete it to have that one back.
deck-exported = Exported. Edit the file and import it to make a deck from it, or to update one of your own.
deck-export-too-large = The file is larger than can be sent here ({ $megabytes } MB). Whoever runs the bot can export it with hunch deck export.
deck-confirm-delete = Delete the deck “{ $deck }”, with its running games and all that it has learned? This cannot be undone.
names-elsewhere-retype = I found { $names } in the deck { $deck }. Send the command again with that deck.
deck-deleted = Deleted the deck “{ $deck }”.

deck-bad-name = A deck's name needs a letter or a digit, and can have { $limit } characters, but no colons, slashes, angle brackets or double quotes.
deck-download-failed = I could not download the file. Please try again.
browse-which = Browse a deck
browse-menu = Take a closer look
button-rename-deck = Rename the deck
deck-renamed = The deck is now called “{ $deck }”.
deck-rename-shared = Servers know this deck as “{ $deck }”, so it cannot be renamed while it is shared.
deck-exists = There is already a deck called “{ $deck }”.
deck-full-of-edits = No more can be added to this deck in chat. Export it and import the file to make room.
deck-full-of-questions = A deck can have { $limit } questions, and this one is full.
deck-full-of-items = A deck can have { $limit } items, and this one is full.
deck-full-of-cells = A deck can have { $limit } cells (items times questions), and this one is full.
deck-gone = That deck has been removed.
deck-import-elsewhere = The deck “{ $deck }” was not made here, so a file cannot replace it. Import the file under another name.
deck-job-running = An import, export or check is already running here. Try again when it has finished.
deck-not-ready = The deck “{ $deck }” needs at least two items and a question first.
deck-not-yours = The deck “{ $deck }” was not made here, so that cannot be done to it.
deck-share-shipped-name = A deck called “{ $deck }” is built in, so servers would not see yours. Import it under another name.
deck-similar-only = The deck “{ $deck }” holds ratings, which work with /similar only.
deck-too-many = A server can have { $limit } decks. Delete one first.
deck-too-many-cells = A server's decks can have { $limit } cells (items times questions) in all. Delete one first.
deck-unknown = There is no deck called “{ $deck }”. Choose from: { $decks }.

check-title = Check of “{ $deck }”
check-win-rate = Against a simulated player who sometimes slips, I won { $percent }% of { $games } games, in { $turns } turns on average.
check-all-well = Every item can be told apart, and every question is well labelled.
check-look-alikes = No question tells these apart
check-thin = Thinly labelled questions
