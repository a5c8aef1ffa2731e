# Terms: deck デッキ, item お題, label 答え, turn ターン, moderator モデレーター.

language-name = 日本語
list-separator = 、
and-more = ほか{ $count }件
page = { $number } / { $count } ページ
on = オン
off = オフ
cancelled = キャンセルしました。何も変更していません。

button-cancel = キャンセル
button-done = 完了
button-next = 次へ
button-previous = 前へ
button-none-of-these = どれでもない

## Refusals

unexpected = ごめんなさい、こちらでエラーが起きました（ログに記録済みです）。もう一度お試しください。
undelivered = 返信をうまく届けられませんでした。データは無事ですので、もう一度押すと続けられます。
button-expired = このボタンは期限切れです。もう一度コマンドを実行してください。
slow-down = 操作が少し速すぎるようです。{ $seconds }秒後にもう一度お試しください。
servers-only = この機能はサーバー内でのみ使えます。
moderators-only = この操作ができるのはモデレーターだけです。
admins-only = この操作には「サーバー管理」の権限が必要です。
channel-not-allowed = このチャンネルでは使えません。モデレーターが指定したチャンネルでお試しください。
not-on-this-platform = ここではその操作はできません。
job-cut-short = 時間かメモリが足りず、中止しました。何も変更していません。
deck-changed-meanwhile = たった今デッキ「{ $deck }」が変更されたため、保存しませんでした。もう一度お試しください。
form-too-late = フォームを開くのが間に合いませんでした。もう一度お試しください。

## The database

storage-full = ディスクがいっぱいのため、何も変更していません。Botの運営者に伝えてから、もう一度お試しください。
storage-locked = 別のプログラムがデータベースをロックしているため、何も変更していません。少し待ってからお試しください。
storage-unwritable = データベースに書き込めないため、何も変更していません。Botの運営者はディスクを確認し、hunch doctor を実行してください。
storage-damaged = データベースが破損しています。Botの運営者はバックアップから復元してください。
storage-foreign = HUNCH_DB が指すファイルはHunchのデータベースではありません。ファイルには手を加えていません。
storage-newer = このデータベースは新しいHunchで作られています（形式は{ $found }、このHunchの対応は{ $known }まで）。ファイルには手を加えていません。Hunchを更新するか、以前のバックアップから復元してください。
storage-cannot-open = { $path } にデータベースを作成できません（{ $why }）。HUNCH_DB に書き込み可能な場所を指定してください。

## Help

help-title = Hunch
help-intro = 「20の質問」で遊べるゲームが3つあります。どれかひとつ、試してみてください！
help-akinator =
    🔮 /akinator
    あなたが思い浮かべたものを、私が当てます。少しくらい答えを間違えても大丈夫。
    空を飛べる？ ❌ · 黄色い？ ✅ · ピカチュウですか？
help-riddle =
    🕵️ /riddle
    私が思い浮かべたものを、みんなで当てます。質問はボタンか /ask でどうぞ。
    「羽がある？」 ✅ 残り82件 · 「ワシ」 🔥
help-daily =
    📅 /daily
    1日1問、全員が同じ問題にこっそり挑戦します。連続正解を目指しましょう。
    🟩🟩🟨⬜🟩🟥🎯
help-for-everyone = みんな向け
help-for-moderators = モデレーター向け
help-footer = Akinator（Elokence）および任天堂とは関係ありません。

## Statistics

stats-title = 戦績
stats-here = みんなのゲーム
stats-you = あなたのゲーム
stats-stumpers = 私をよく負かした人
stats-favourites = 人気のお題
stats-no-games = 最後まで遊んだゲームはまだありません。
stats-games = { $count }回
stats-tally = { $games }回中{ $won }回当てました（{ $percent }%）。
stats-turns = 当てるまでの平均は{ $turns }ターンです。

## Erasing one's data

button-erase = 自分のデータを削除
forget-confirm = あなたのゲーム、投票、戦績、コレクション、提案したお題、あなた自身を表すお題、あなたから学習した内容を、遊んだすべての場所から削除します。元には戻せません。
forget-done = 削除しました。あなたのデータはもう残っていません。
