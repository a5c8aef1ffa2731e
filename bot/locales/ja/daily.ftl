button-daily = 今日のなぞなぞに挑戦
button-share = 結果をシェア
daily-name = 今日のなぞなぞ { $date }
daily-who = 問題は全員同じで、挑戦は1回だけです。
daily-streak = 🔥 連続{ $current }日 · 最高{ $best }日
daily-played-by = 挑戦した人
daily-next = 次の問題：
daily-legend = 🟩 大きく前進 · 🟨 少し前進 · ⬜ 空振り · 🟥 はずれ
daily-played = 今日のなぞなぞには挑戦済みです。日付が変わると新しい問題が出ます。
daily-closed = 日付が変わったか、正解がデッキから削除されたため、この問題は終了しました。

## The morning post

daily-invitation = 今日の問題ができました。挑戦は1人1回、ほかの人には見えません。
daily-yesterday = 昨日の正解は「{ $name }」でした。
daily-tally =
    { $players ->
        [0] 挑戦者はいませんでした。
       *[other] { $players }人中{ $solved }人が正解しました。
    }パーは{ $par }でした。
daily-in-turns = { $turns }ターン：

## Settings

daily-title = 今日のなぞなぞ
daily-deck = デッキ
daily-which-deck = どのデッキから毎日出題しますか？
daily-deck-note = その日の問題を誰かが開いたあとでデッキを変えると、翌日から反映されます。
daily-post = 朝の投稿
daily-post-failed = ⚠️ 前回は投稿できませんでした。そのチャンネルを見る権限と、メッセージを送る権限を確認してください。
daily-post-needs-bot = このサーバーにはコマンドだけが追加されているため、自動では投稿できません。先にBotを招待してください。
daily-unknown-zone = 「{ $name }」というタイムゾーンは見つかりません。大きな都市の名前かタイムゾーン名を英字で指定してください。例：{ $near }
button-post-here = 毎朝ここに投稿する
button-stop-posting = 投稿をやめる
form-time-zone = タイムゾーン
field-time-zone = 大きな都市の名前かタイムゾーン名（英字）
hint-time-zone = Tokyo、America/New_York など
change-settings-daily = 今日のなぞなぞの設定を変更

## Discord's commands

command-daily = 今日のなぞなぞ：サーバー全員が同じ問題に、ひとりずつ挑戦します
command-daily-question = 今日のなぞなぞへの質問か答え（省略すると、ゲームを表示します）
command-settings-daily = 今日のなぞなぞのデッキ、タイムゾーン、朝の投稿を設定します
command-settings-daily-deck = 出題するデッキ
command-settings-daily-time-zone = 日付が変わる基準のタイムゾーン
command-settings-daily-channel = 昨日の正解と正解者を毎朝投稿するチャンネル
name-command-settings-daily = 今日のなぞなぞ
name-option-time-zone = タイムゾーン
