button-riddle = なぞなぞ
button-ask = 質問する
button-guess = 答える
button-type = 質問や答えを入力
button-line-up = 候補を並べる
button-give-up = 降参する
button-another-riddle = もう一問
button-my-route = Hunchの解き方
form-riddle = 質問する・答える
field-riddle = 「はい」か「いいえ」で答えられる質問、または名前
hint-riddle = 自分の言葉でどうぞ（例：空を飛べる？）

## The board

riddle-name = なぞなぞ
riddle-choose-deck = どのデッキから出題しましょうか？
riddle-remark-choose = 今度は私が出題します。質問するのはみなさんです。
riddle-thinking = { $subject }を思い浮かべています。
riddle-thinking-own = このデッキのお題をひとつ思い浮かべています。
riddle-how = { $count }件の候補から、{ $turns }ターン以内に当ててください。質問は選ぶことも、入力することもできます。
riddle-who = 誰でも質問や回答ができます。/ask でも入力できます。
riddle-turns-left = 残り{ $count }ターン
riddle-last-guess = 最後の回答
riddle-so-far = これまでの質問
riddle-removed = （削除済み）
riddle-by = 質問した人
riddle-left = 残りの候補は{ $count }件です。
riddle-left-short = 残り{ $count }件
riddle-wrong-guess = 違います。{ $warmth }：似ている順で{ $rank }位です。
riddle-rank = { $rank }位
riddle-burning = あと一歩
riddle-hot = かなり近い
riddle-warm = やや近い
riddle-cool = やや遠い
riddle-cold = 遠い
riddle-time-to-guess = そろそろ答えましょう！名前を入力するか、候補を並べて選んでください。
riddle-lined-up = 並んだ名前には、ヒントに合わないものも混じっています。
riddle-only-a-guess = 質問は使い切りました。最後に一度だけ答えられます。

## Typing

riddle-did-you-mean = 「{ $text }」の意味がはっきりしなかったので、ターンは減っていません。この中にありますか？
riddle-not-understood = 「{ $text }」に近い質問や名前はありません。ターンは減っていないので、別の言い方でどうぞ。
riddle-repeated = それはもう出たので、ターンは減っていません。
riddle-none-here = ここに進行中のなぞなぞはありません。/riddle で始めるか、/daily に挑戦してください。
riddle-over = そのなぞなぞは終了しました。
riddle-not-over = そのなぞなぞは最後まで遊ばれていません。
riddle-line-up-too-soon = 候補を並べられるのは、残り{ $limit }件以下になってからです。もう少し質問してください。
terminal-riddle-prompt = 質問・名前・キー：

## The end

riddle-won = 正解！「{ $name }」です。
riddle-lost = 正解は「{ $name }」でした。
riddle-solved-by = 正解した人
riddle-score = { $turns }ターンで正解 · パー{ $par }
riddle-score-unsolved = 正解ならず · パー{ $par }
riddle-remark-under-par = 私より早いとは、参りました！
riddle-remark-par = 私と同じ早さです。
riddle-remark-over-par = お見事。でも、もっと近道がありましたよ。
riddle-remark-lost = 今回は私の勝ちですね。
riddle-best = いちばん良かった質問
riddle-wasted = もったいなかった質問
riddle-effect = （候補 { $before } → { $after }件）
riddle-your-route = 質問の流れ
riddle-my-route = 私の解き方（パー{ $par }）

## Disputed answers

button-dispute = 答えの間違いを報告
button-disputes = 間違いの報告（{ $count }）
button-keep-answer = そのままにする
dispute-intro = 選んだ答えはモデレーターに届き、必要なら修正されます。
dispute-which = どの答えが間違っていましたか？
dispute-sent = ありがとうございます。モデレーターの確認待ちになりました。
dispute-no-moderators = ここには報告先のモデレーターがいません。
dispute-too-many = 確認待ちにできる報告は、1人{ $own }件、全体で{ $total }件までです。今回の報告は送られていません。
dispute-kicker = 「{ $deck }」への間違いの報告 · 確認待ち{ $count }件
dispute-i-said = 私は「{ $answer }」と答えました。正しい答えはどれですか？
dispute-by = 報告した人（{ $count }人）
dispute-none = 確認待ちの報告はありません。
change-dispute-accept = 報告された答えを修正
change-dispute-dismiss = 報告された答えを維持

## Discord's commands

command-riddle = 私が思い浮かべたものを、みんなで20の質問で当ててください
command-riddle-deck = どのデッキから出題するか
command-ask = なぞなぞで質問したり、答えたりします
command-ask-question = 「はい」か「いいえ」で答えられる質問、または名前
