answer-yes = Yes
answer-probably = Probably
answer-dont-know = Don't know
answer-probably-not = Probably not
answer-no = No

button-back = Back
button-guess-now = Guess now
button-quit = Quit
button-keep-going = Keep going
button-tell = Say what it was
button-play = Play
button-play-again = Play again
button-go-to-game = Go to the game
button-new-thread = Play in a new thread
button-restart = End it and start mine
form-tell = What was it?
field-what-it-was = What were you thinking of?

## Starting

start-choose-deck = What will you think of?
start-thread-title = Hunch game
start-thread-opened = Your game is waiting in a new thread.
start-no-thread = I am not allowed to start a thread here. Try another channel.
start-no-reactions = I am not allowed to use reactions here, so this game has buttons.
game-busy = A game is already running in this channel.
tag-unknown = “{ $name }” is no tag of the deck “{ $deck }”. Try one such as: { $near }
tag-none = The deck “{ $deck }” has no tags.
tag-too-many = That is too many tags for one game. Give three at most.
game-bad-generations = Give the generations as numbers, such as 1-3 or 1, 2, 5.
game-no-such-generation =
    { $last ->
        [0] The deck “{ $deck }” has no generations.
       *[other] The deck “{ $deck }” has generations 1 to { $last }.
    }

## The board

game-think-of = Think of { $subject }, and I will guess it.
game-own-subject = anything in this deck
game-question-number = Question { $number }
game-guess-number = Guess { $number }
game-confidence = Confidence
game-answering = Answering
game-anyone = anyone
game-guess = Is it { $name }?
game-stumped = You have stumped me!
game-stumped-what-now = Shall I keep going, or will you say what it was?
game-rechecking = Just checking, in case an earlier answer was a slip.
game-may-not-know = I may not know this one.
game-one-of-these = These are the nearest I have. Is it one of them, or will you say what it was?
game-did-you-mean = Did you mean one of these?

## The end

game-won = Got it: { $name }!
game-won-summary =
    Found in { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }.
game-lost = You win! It was { $name }.
game-lost-summary = { $turns } turns were not enough for me.
game-lost-unknown = You win! That one is not in my deck.
game-lost-unknown-summary = It now waits for a moderator, who can add it.
game-near-miss = So close: I had { $name }.
game-recap = Your answers
game-disagreed = Where we disagreed
game-disagreement = You: { $you } · Me: { $me }
game-quit = Game over.
game-abandoned = This game was left unfinished.
game-stopped = The game has been ended.

## Refusals

game-not-yours = This is someone else's game. Start your own with /akinator.
game-not-yours-to-end = Only the player or a moderator can end this game.
game-not-yours-to-hurry = Only the member who started this game can cut it short.
game-none-here = No game is running in this channel.
game-over = That game is over. Start a new one with /akinator.
game-moved-on = The game has moved on since then.
game-nothing-to-undo = There is no answer to take back.

## Similar things

similar-title = More like { $names }
similar-in-common =
    { $count ->
        [one] What stands out
       *[other] What they have in common
    }
similar-share-little = These have little in common, so the matches are loose.
similar-overall = Alike in many small ways.
similar-by-ratings = The best matches, going by who liked what:
similar-nothing-else = The deck has nothing else to compare.
similar-did-you-mean = I am not sure what “{ $name }” means. Did you mean one of these?
similar-no-names = Name at least one thing.
similar-too-many = Name at most { $limit } things.
