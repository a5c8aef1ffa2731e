button-leaderboard = Leaderboard
button-collection = My collection
button-show-channel = Show the channel
button-this-week = This week
button-all-time = All time
button-all-decks = All decks

command-leaderboard = Who has stumped me, solved riddles and kept streaks
command-collection = All that you have had me find

leaderboard-week = 🏆 This week's leaders
leaderboard-ever = 🏆 All-time leaders
leaderboard-remark = There is always room at the top.
leaderboard-stumps = 🔮 Stumped me most
leaderboard-riddles = 🕵️ Riddles solved
leaderboard-live-streaks = 🔥 Daily streaks
leaderboard-best-streaks = 🔥 Longest daily streaks
leaderboard-stump-count =
    { $count ->
        [0] Nobody yet. Beat me at /akinator, and say what it was.
        [one] 1 stump
       *[other] { $count } stumps
    }
leaderboard-riddle-count =
    { $count ->
        [0] Nobody yet. Try /riddle.
        [one] 1 riddle
       *[other] { $count } riddles
    }
leaderboard-day-count =
    { $count ->
        [0] Nobody yet. Start one with /daily.
        [one] 1 day
       *[other] { $count } days
    }
leaderboard-rules = Only games played through count, and each thing once a member. Weeks start on Monday.
leaderboard-new = 📈 That counts on the leaderboard.

collection-title = Your collection
collection-empty = Nothing yet. Think of something, and if I find it, it is yours.
collection-size =
    I have found { $count ->
        [one] one thing
       *[other] { $count } things
    } for you.
collection-share = { $found } of { $size }
collection-latest = Latest finds
collection-others = Others
collection-rules = A find counts if you answer for it yourself, do not hurry me, and have at least { $items } things in play.
collection-new = ✨ New in your collection!
