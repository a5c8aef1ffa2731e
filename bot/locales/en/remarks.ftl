# What the mascot says. Each line is one remark, and a language may have as many as it likes.

remarks-welcome =
    Pick one, and keep your secret to yourself.
    You think, I ask, I guess. Pick one!
    Make it a hard one. I like those.
    I have a hunch that I will win this.
remarks-curious =
    Interesting. Go on.
    Noted, in my tiny notebook.
    Hmm, that narrows it down.
    Every answer is a clue.
    I am only warming up.
    Keep it in mind. No swapping!
    So many suspects.
    Bear with me, I have a system.
    Good, good. Next!
    I love this part.
    The plot thickens.
    Just a routine question.
    Ooh. And another thing…
    My antenna is listening.
remarks-warmer =
    Ooh, I am getting warmer.
    I feel a hunch coming on.
    Wait. Wait, wait, wait.
    The fog is lifting!
    My list just got a lot shorter.
    Now we are getting somewhere.
    My antenna is tingling.
    It is on the tip of my tongue.
remarks-closing-in =
    I am only asking to be polite.
    You may as well confess.
    Just one more thing…
    Oh, I think I know.
    Is that a nervous look?
    I am practising my victory dance.
remarks-lost-track =
    This is fine. All part of the plan.
    You picked a tricky one, didn't you?
    I may be holding the map upside down.
    Give me a moment. I am rummaging.
    My antenna is in knots.
    I am not worried. Are you worried?
remarks-unhelped =
    No matter. Try this one.
    A mystery to us both, then.
    Fair enough, that was a hard one.
    We shall skip that.
    I will come at it another way.
remarks-missed =
    That was a practice guess.
    No? I had the confetti ready.
    Let us never speak of that.
    Right. Back to the clues.
    I was just testing you.
remarks-sure-guess =
    Drum roll, please…
    I would bet my antenna on it.
    Prepare to be amazed.
    The clues all point one way.
    Go on, admit it.
remarks-hopeful-guess =
    I have a hunch!
    Fingers crossed. If I had any.
    Something tells me…
    Here goes!
remarks-wild-guess =
    A shot in the dark.
    This is a long shot, but…
    Don't laugh.
    Stranger things have happened.
remarks-triumphant =
    They don't call me Hunch for nothing.
    Elementary. Got a harder one?
    No applause, please. Well, a little.
    Your mind is a lovely place to visit.
    I would bow, but I am round.
    Never in doubt.
remarks-relieved =
    Phew! You made me work for that.
    I knew it all along. Roughly.
    Got there in the end!
    That was the scenic route.
remarks-stumped =
    My head is spinning.
    I am all out of hunches.
    I have looked everywhere. Twice.
    This is my white flag.
remarks-beaten =
    Well played. I need a lie-down.
    Outwitted, fair and square.
    I demand a rematch!
    Take a bow. You earned it.
    I shall be thinking about this all night.
