vote-now = 🗳️ Everyone, vote!
vote-clock = { $seconds } seconds
vote-count =
    🗳️ { $count ->
        [one] 1 vote
       *[other] { $count } votes
    }
vote-closes = · closes
vote-tied = ⚖️ A tie!
vote-alone = ✋ Who seconds that?
vote-one-more = One more vote decides.
vote-started-by = Started by
vote-starter-only = Everyone votes on the answers, but only the member who started the game can do that.
vote-needs-bot = A vote needs me in the channel, to close it on time. So in this game, whoever presses first answers.
vote-no-reactions = Votes are cast with buttons, so this game has no reactions.
choice-vote = vote
