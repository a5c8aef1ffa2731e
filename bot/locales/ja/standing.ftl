button-leaderboard = ランキング
button-collection = マイコレクション
button-show-channel = チャンネルに表示
button-this-week = 今週
button-all-time = 通算
button-all-decks = デッキ一覧へ

command-leaderboard = 私に勝った回数、なぞなぞの正解数、連続記録のランキングを表示します
command-collection = これまでに私が当てたあなたのお題を表示します
name-command-leaderboard = ランキング
name-command-collection = コレクション

leaderboard-week = 🏆 今週のランキング
leaderboard-ever = 🏆 通算ランキング
leaderboard-remark = 1位の座は、いつでも狙えますよ。
leaderboard-stumps = 🔮 私に勝った回数
leaderboard-riddles = 🕵️ なぞなぞの正解数
leaderboard-live-streaks = 🔥 継続中の連続正解日数
leaderboard-best-streaks = 🔥 最長の連続正解日数
leaderboard-stump-count =
    { $count ->
        [0] まだ誰もいません。/akinator で私に勝って、正解を教えてください。
       *[other] { $count }回
    }
leaderboard-riddle-count =
    { $count ->
        [0] まだ誰もいません。/riddle で挑戦しましょう。
       *[other] { $count }問
    }
leaderboard-day-count =
    { $count ->
        [0] まだ誰もいません。/daily で始めましょう。
       *[other] { $count }日
    }
leaderboard-rules = 最後まできちんと遊んだゲームだけを数え、同じお題は1人1回までです。週は月曜日に始まります。
leaderboard-new = 📈 ランキングに加算されました。

collection-title = あなたのコレクション
collection-empty = まだ空っぽです。何かを思い浮かべてください。私が当てたら、ここに加わります。
collection-size = これまでに{ $count }件を当てました。
collection-share = { $found }/{ $size }
collection-latest = 最近当てたお題
collection-others = その他
collection-rules = 候補が{ $items }件以上のゲームで、自分で答え、私を急かさずに当てさせると加わります。
collection-new = ✨ コレクションに新しく加わりました！
