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
button-answers = See the answers
button-credits = Credits
button-anime = Anime
button-games = Games
button-film = Film and TV
button-real-people = Real people
button-go-to-game = Go to the game
button-new-thread = Play in a new thread
button-restart = End it and start mine
form-tell = What was it?
field-what-it-was = What were you thinking of?

## Starting

start-choose-deck = What will you think of?
start-characters = from Goku to Gandhi
start-pokemon = of every generation
start-animals = from ants to dinosaurs
start-things = from pizza to pianos
start-more-decks = More decks…
start-unlisted = There are { $count } more. Name one in the command to play it.
start-thread-title = Hunch game
start-thread-title-deck = Hunch guesses { $deck }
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
game-subject-among = { $subject } ({ $tags })
game-question-number = Question { $number }
game-guess-number = Guess { $number }
game-generations = Gen { $numbers }
game-step = { $emoji } { $asked } → { $answer }
game-step-disputed = { $step } (I had: { $me })
game-react-again = To give the same answer again, press its reaction again.
game-confidence = Confidence
game-answering = Answering:
game-anyone = Anyone can answer.
game-guess = Is it { $name }?
game-stumped = You have stumped me!
game-stumped-what-now = Shall I keep going, or will you say what it was?
game-rechecking = Just checking, in case an earlier answer was a slip.
game-may-not-know = I may not know this one.
game-one-of-these = These are the nearest I have. Is it one of them?
game-did-you-mean = Did you mean one of these?
game-rings-a-bell = That name rings a bell.

## The end

game-won = Got it: { $name }!
game-won-removed = Got it!
game-thought-of-by = Thought of by
game-winner = 🏆 Winner
game-won-summary =
    🎯 Found in { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }
game-lost = You win! It was { $name }.
game-lost-summary =
    🎉 You kept your secret for { $turns ->
        [one] one turn
       *[other] { $turns } turns
    }.
game-lost-unknown = You win! That one is not in my deck.
game-lost-unknown-summary = It now waits for a moderator, who can add it.
game-near-miss = So close: I had { $name }.
game-recap = How it went
game-disagreed = Where we disagreed
game-disagreement = { $question } You: { $you } · Me: { $me }
game-quit = Game over.
game-abandoned = This game was left unfinished.
game-stopped = The game has been ended.
credits-title = Credits

## Refusals

game-not-yours = This is someone else's game. Start your own with /akinator.
game-not-yours-to-end = Only the player or a moderator can end this game.
game-not-yours-to-hurry = Only the member who started this game can cut it short.
game-none-here = No game is running in this channel.
game-over = That game is over. Start a new one with /akinator.
game-answers-gone = I keep a game's answers for only a day, and these have gone. Fancy another round?
game-moved-on = The game has moved on since then.
game-nothing-to-undo = There is no answer to take back.
