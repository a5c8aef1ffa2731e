answer-yes = はい
answer-probably = たぶんそう
answer-dont-know = わからない
answer-probably-not = たぶん違う
answer-no = いいえ

button-back = 戻る
button-guess-now = もう当ててみて
button-quit = やめる
button-keep-going = 続ける
button-tell = 正解を教える
button-play = 遊ぶ
button-play-again = もう一度遊ぶ
button-answers = 回答を見る
button-credits = クレジット
button-anime = アニメ・漫画
button-games = ゲーム
button-film = 映画・ドラマ
button-real-people = 実在の人物
button-go-to-game = ゲームを見に行く
button-new-thread = 新しいスレッドで遊ぶ
button-restart = 終了して新しく始める
form-tell = 正解は何でしたか？
field-what-it-was = 思い浮かべていたもの

## Starting

start-choose-deck = 何を思い浮かべますか？
start-characters = 悟空からガンジーまで
start-pokemon = 全世代、メガシンカも
start-animals = アリから恐竜まで
start-things = ピザからピアノまで
start-more-decks = ほかのデッキ…
start-unlisted = ほかに{ $count }個あります。コマンドでデッキ名を指定してください。
start-thread-title = Hunchのゲーム
start-thread-title-deck = Hunchが当てる：{ $deck }
start-thread-opened = 新しいスレッドにゲームを用意しました。
start-no-thread = ここではスレッドを作る権限がありません。別のチャンネルでお試しください。
start-no-reactions = ここではリアクションを使う権限がないので、このゲームはボタンで答えてください。
game-busy = このチャンネルでは、すでにゲームが進行中です。
tag-unknown = デッキ「{ $deck }」に「{ $name }」というタグはありません。例：{ $near }
tag-none = デッキ「{ $deck }」にはタグがありません。
tag-too-many = タグが多すぎます。3つまでにしてください。
game-bad-generations = 世代は「1-3」や「1, 2, 5」のように数字で指定してください。
game-no-such-generation =
    { $last ->
        [0] デッキ「{ $deck }」に世代の区別はありません。
       *[other] デッキ「{ $deck }」にあるのは第1世代から第{ $last }世代までです。
    }

## The board

game-think-of = { $subject }を思い浮かべてください。当ててみせます！
game-own-subject = このデッキのお題をひとつ
game-subject-among = { $subject }（{ $tags }）
game-question-number = 質問 { $number }
game-guess-number = 予想 { $number }
game-generations = 第{ $numbers }世代
game-step = { $emoji } { $asked } → { $answer }
game-step-disputed = { $step }（私の答え：{ $me }）
game-react-again = 続けて同じ答えをするときは、同じリアクションをもう一度押してください。
game-confidence = 自信
game-answering = 回答者：
game-anyone = 誰でも回答できます。
game-guess = 思い浮かべているのは「{ $name }」ですか？
game-stumped = うーん、参りました！
game-stumped-what-now = 質問を続けましょうか？それとも正解を教えてくれますか？
game-rechecking = 念のため、もう一度確かめさせてください。
game-may-not-know = これは知らないものかもしれません。
game-one-of-these = いちばん近いのはこちらです。この中にありますか？
game-did-you-mean = もしかして、この中にありますか？
game-rings-a-bell = その名前、聞き覚えがあります。

## The end

game-won = 当たりました！正解は「{ $name }」！
game-won-removed = 当たりました！
game-thought-of-by = 出題者：
game-winner = 🏆 勝者
game-won-summary = 🎯 { $turns }ターンで的中
game-lost = あなたの勝ちです！正解は「{ $name }」でした。
game-lost-summary = 🎉 { $turns }ターン、秘密を守りきりました。
game-lost-unknown = あなたの勝ちです！それはデッキにないお題でした。
game-lost-unknown-summary = モデレーターの確認待ちになりました。承認されるとデッキに追加されます。
game-near-miss = 惜しい！ { $name }までは当てたのに。
game-recap = ゲームのふり返り
game-disagreed = 答えが食い違った質問
game-disagreement = { $question } あなた：{ $you } · 私：{ $me }
game-quit = ゲームを終了しました。
game-abandoned = このゲームは途中で終わりました。
game-stopped = ゲームを終了しました。
credits-title = クレジット

## Refusals

game-not-yours = これはほかの人のゲームです。/akinator で自分のゲームを始められます。
game-not-yours-to-end = このゲームを終了できるのは、プレイヤー本人かモデレーターだけです。
game-not-yours-to-hurry = ゲームを途中で切り上げられるのは、始めた人だけです。
game-none-here = このチャンネルに進行中のゲームはありません。
game-over = そのゲームは終了しています。/akinator で新しく始められます。
game-answers-gone = 回答は1日しか保存しないので、もう残っていません。もう一度遊びませんか？
game-moved-on = ゲームはもう先に進んでいます。
game-nothing-to-undo = 取り消せる回答がありません。
