button-riddle = Riddle
button-ask = Ask
button-guess = Guess
button-type = Type your own
button-line-up = Show a line-up
button-give-up = Give up
button-another-riddle = Another riddle
button-my-route = How I would solve it
form-riddle = Ask or guess
field-riddle = A yes-or-no question, or a name
hint-riddle = In your own words: “can it fly?”

## The board

riddle-name = Riddle
riddle-choose-deck = What shall I think of?
riddle-remark-choose = This time I keep the secret, and you do the asking.
riddle-thinking = I am thinking of { $subject }.
riddle-thinking-own = I am thinking of something in this deck.
riddle-how = You have { $turns } turns to find it among { $count } candidates. Pick a question, or type your own.
riddle-who = Anyone can ask or guess, here or with /ask.
riddle-turns-left =
    { $count ->
        [one] 1 turn left
       *[other] { $count } turns left
    }
riddle-last-guess = Last guess
riddle-so-far = So far
riddle-removed = (since removed)
riddle-by = Asked by
riddle-left =
    { $count ->
        [one] Only one candidate is left.
       *[other] { $count } candidates are left.
    }
riddle-left-short = { $count } left
riddle-wrong-guess = No. { $warmth }: it ranks #{ $rank } in likeness.
riddle-rank = #{ $rank }
riddle-burning = Burning
riddle-hot = Hot
riddle-warm = Warm
riddle-cool = Cool
riddle-cold = Cold
riddle-time-to-guess = Time to guess! Type a name, or pick from a line-up.
riddle-lined-up = Not every name in the line-up fits your clues.
riddle-only-a-guess = The questions are spent. You have one last guess.

## Typing

riddle-did-you-mean = I am not sure what you mean by “{ $text }”, so it cost no turn. Is it one of these?
riddle-not-understood = I have no question or name like “{ $text }”. It cost no turn: try other words.
riddle-repeated = That has been asked, so it cost no turn.
riddle-none-here = There is no riddle to ask about here. Start one with /riddle, or play the /daily.
riddle-over = That riddle has just ended.
riddle-not-over = That riddle has not been played out.
riddle-line-up-too-soon = A line-up needs { $limit } candidates or fewer. Ask some more first.
terminal-riddle-prompt = Question, name or key:

## The end

riddle-won = Yes! It is { $name }.
riddle-lost = It was { $name }.
riddle-solved-by = Found by
riddle-score =
    Solved in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    } · par { $par }
riddle-score-unsolved = Unsolved · par { $par }
riddle-remark-under-par = Quicker than I would have been!
riddle-remark-par = Just as quick as I would have been.
riddle-remark-over-par = Well found. I know a shorter way, though.
riddle-remark-lost = That one goes to me.
riddle-best = Best question
riddle-wasted = Wasted question
riddle-effect = ({ $before } → { $after } candidates)
riddle-your-route = Your route
riddle-my-route = My route, which sets par at { $par }

## Disputed answers

button-dispute = That answer was wrong
button-disputes = Disputed answers ({ $count })
button-keep-answer = Keep my answer
dispute-intro = The moderators will see what you pick, and can correct it.
dispute-which = Which answers were wrong?
dispute-sent = Thank you. That is now with the moderators.
dispute-no-moderators = There are no moderators here to send that to.
dispute-too-many = That is more than can wait for the moderators: { $own } answers from one member, and { $total } in all. Nothing was sent.
dispute-kicker = Disputed in “{ $deck }” · { $count } waiting
dispute-i-said = I answered “{ $answer }”. What should it be?
dispute-by = Disputed by { $count }:
dispute-none = No disputed answers are waiting.
change-dispute-accept = Corrected a disputed answer
change-dispute-dismiss = Kept a disputed answer

## Discord's commands

command-riddle = I think of something, and the channel has 20 questions
command-riddle-deck = What I should think of
command-ask = Ask a question or make a guess in the riddle
command-ask-question = A yes-or-no question in your own words, or a name
