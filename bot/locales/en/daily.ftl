button-daily = Play the daily
button-share = Share my result
daily-name = Daily riddle { $date }
daily-who = Everyone here gets the same riddle, and one try.
daily-streak = 🔥 Streak { $current } · best { $best }
daily-played-by = Played by
daily-next = Next daily:
daily-legend = 🟩 big step · 🟨 small step · ⬜ wasted · 🟥 wrong guess
daily-played = You have played today's riddle. There is a new one after midnight.
daily-closed = This daily has closed: its day is over, or its answer has left the deck.

## The morning post

daily-invitation = Today's riddle is ready. Everyone gets one try, in private.
daily-yesterday = Yesterday it was { $name }.
daily-tally =
    { $players ->
        [0] Nobody played.
       *[other] { $solved } of { $players } solved it.
    } Par was { $par }.
daily-in-turns =
    In { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }:

## Settings

daily-title = Daily riddle
daily-deck = Deck
daily-which-deck = Which deck should the daily come from?
daily-deck-note = Once someone has opened a day's riddle, a change of deck waits for the next day.
daily-post = Morning post
daily-post-failed = ⚠️ The last post did not get through. Check that I can see that channel and send messages in it.
daily-post-needs-bot = This server has my commands but not me, so I cannot post unasked. Invite the bot first.
daily-unknown-zone = I know no time zone called “{ $name }”. Give a large city or a name such as: { $near }
button-post-here = Post here each morning
button-stop-posting = Stop posting
form-time-zone = Time zone
field-time-zone = A large city, or a time zone's name
hint-time-zone = Tokyo, or America/New_York
change-settings-daily = Changed the daily riddle

## Discord's commands

command-daily = Today's riddle: the same for the whole server, played in private
command-daily-question = A question or a guess for your daily; leave out to see the game
command-settings-daily = Set the daily riddle's deck, time zone and morning post
command-settings-daily-deck = The deck that it comes from
command-settings-daily-time-zone = Where midnight starts a new day
command-settings-daily-channel = Where to post each morning, with yesterday's answer and winners
