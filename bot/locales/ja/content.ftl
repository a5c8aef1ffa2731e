button-add-item = お題を追加
button-add-question = 質問を追加
button-alias = 別名として登録…
button-approve = デッキに追加
button-check-deck = デッキを診断
button-delete = 削除
button-describe = 質問に答える
button-edit = 編集
button-hide = 非表示にする
button-label-thin = 足りない答えを付ける
button-reject = 却下
button-redo-page = 前のページをやり直す
button-replace = デッキを置き換える
button-skip-page = スキップ
button-tell-apart = 見分ける質問を追加

form-alias = 別名の登録
form-edit-item = お題の編集
form-new-deck = 新しいデッキ
form-new-item = 新しいお題
form-new-question = 新しい質問
field-alias-of = どのお題の別名ですか？
field-aliases = 別名
field-image = 画像のURL
field-items = デッキに入れるお題
field-like = 答えをコピーする、よく似たお題
field-name = 名前
field-no-examples = 答えが「いいえ」になるお題の例
field-question = 質問
field-yes-examples = 答えが「はい」になるお題の例
hint-lines = 1行に1つずつ
hint-names = 1行に1つずつ、または「、」で区切って
hint-question = 帽子をかぶっていますか？

## Questions

question-list-title = 「{ $deck }」の質問：{ $count }問（ここで追加したのは{ $own }問）
question-yours = （ここで追加）
question-duplicate = デッキ「{ $deck }」には、すでに「{ $text }」という質問があります。
question-example-on-both-sides = { $name }を「はい」と「いいえ」の両方の例にはできません。
question-gone = その質問はもうデッキにありません。
question-unknown = デッキ「{ $deck }」に「{ $text }」という質問はありません。入力中に出てくる候補から選んでください。

label-kicker = 「{ $deck }」の質問に答えを付けています
label-progress = 保存しました。もうゲームで使われます。答えは現在{ $labelled }件（目安は{ $wanted }件）で、1ページ進めるごとに精度が上がります。
label-enough = 答えが{ $labelled }件あれば十分です。ここでやめても、残りはゲームから学習します。
label-likely = ほかに「はい」だと予想しているお題
label-which = 答えが「はい」になるのはどれですか？
label-menu = 「はい」をすべて選択（残りは「いいえ」になります）
label-twin = ⚠️ デッキによく似た質問があります：
label-saved = 「{ $text }」をデッキ「{ $deck }」に保存しました。お題{ $items }件のうち{ $labelled }件に答えが付いています。

## Items

item-aliases = 別名
item-traits = 特徴
item-corrected = 修正した答え
item-describing = 「{ $deck }」の{ $name }について教えてください
item-progress = 保存しました。もうゲームで使われます。15問ほど答えてもらえれば、残りは予想できます（現在{ $answered }問）。
item-enough = もう十分遊べます。さらに答えてもらえると、もっと正確になります。
item-started-from = { $like }の答えをコピーしたので、2つを見分けられる違いが必要です。
item-cell-needs-both = 答えを修正するには、質問と答えの両方を指定してください。
item-duplicate = デッキ「{ $deck }」には、すでに「{ $text }」があります。
item-gone = そのお題はもうデッキにありません。
item-unknown = デッキ「{ $deck }」に「{ $name }」は見つかりませんでした。
item-unsure = デッキ「{ $deck }」に「{ $name }」はありません。もしかして：{ $near }

## Removing and restoring

entry-confirm-delete = デッキ「{ $deck }」から「{ $text }」とその答えを削除しますか？元には戻せません。
entry-confirm-hide = このサーバーで、デッキ「{ $deck }」の「{ $text }」を非表示にしますか？あとで復元できます。
entry-deleted = デッキ「{ $deck }」から「{ $text }」を削除しました。
entry-hidden = デッキ「{ $deck }」の「{ $text }」を非表示にしました。
entry-duplicate-hidden = 「{ $text }」はすでにデッキにあり、非表示になっています。追加する代わりに復元してください。
entry-hidden-title = 「{ $deck }」で非表示のもの：{ $count }件
entry-none-hidden = デッキ「{ $deck }」に非表示のものはありません。
entry-restore-menu = 復元するものを選択
entry-restored = デッキ「{ $deck }」に{ $count }件を復元しました。

## The review queue

review-kicker = 「{ $deck }」にないお題 · 確認待ち{ $count }件
review-named-by = 提案した人
review-answers = そのときの回答
review-empty = 確認待ちのお題はありません。
review-reject-which = どれを却下しますか？
button-reject-several = まとめて却下
button-reject-all = { $count }件すべて却下
news-accepted = おかげで{ $names }を覚えました。もう一度挑戦してみてください！
news-waiting = プレイヤーからの提案が{ $count }件、モデレーターの確認を待っています。
review-gone = その提案はすでに処理されています。

## Decks

deck-items = お題{ $count }件
deck-questions = 質問{ $count }問
deck-list-title = デッキ一覧
deck-is-default = デフォルト
deck-is-operators = 運営者が提供
deck-is-own = 自作（非公開）
deck-is-ratings = /similar 専用
deck-is-shared = 自作（全サーバーに公開）
deck-is-shipped = 標準
deck-created = デッキ「{ $deck }」を作成しました（お題{ $items }件）。次は質問を追加しましょう。お題を半々に分けられる質問がおすすめです。
deck-imported = デッキ「{ $deck }」をインポートしました
deck-updated = デッキ「{ $deck }」を更新しました
deck-shadows-shipped = ここでは標準デッキ「{ $deck }」の代わりに使われます。削除すると標準デッキに戻ります。
deck-exported = エクスポートしました。ファイルを編集してインポートすると、新しいデッキを作ったり、自作のデッキを更新したりできます。
deck-export-too-large = ファイルが、ここで送れるサイズ（{ $megabytes } MB）を超えています。Botの運営者なら hunch deck export でエクスポートできます。
deck-confirm-delete = デッキ「{ $deck }」を、進行中のゲームや学習した内容ごと削除しますか？元には戻せません。
names-elsewhere-retype = { $names }はデッキ「{ $deck }」にあります。そのデッキを指定して、もう一度コマンドを送ってください。
deck-deleted = デッキ「{ $deck }」を削除しました。

deck-bad-name = デッキ名は、文字か数字を含む{ $limit }文字以内にしてください。コロン、スラッシュ、山かっこ、二重引用符は使えません。
deck-download-failed = ファイルをダウンロードできませんでした。もう一度お試しください。
browse-which = デッキの中身を見る
browse-menu = 詳しく見る
button-rename-deck = デッキ名を変更
deck-renamed = デッキ名を「{ $deck }」に変更しました。
deck-rename-shared = デッキ「{ $deck }」は共有中のため、名前を変更できません。
deck-exists = 「{ $deck }」という名前のデッキはすでにあります。
deck-full-of-edits = このデッキには、チャットからはこれ以上追加できません。エクスポートしたファイルをインポートすると、また追加できるようになります。
deck-full-of-questions = このデッキの質問は、上限の{ $limit }問に達しています。
deck-full-of-items = このデッキのお題は、上限の{ $limit }件に達しています。
deck-full-of-cells = このデッキのセル（お題の数×質問の数）は、上限の{ $limit }個に達しています。
deck-gone = そのデッキは削除されています。
deck-import-elsewhere = デッキ「{ $deck }」はここで作られたものではないため、ファイルで置き換えられません。別の名前でインポートしてください。
deck-job-running = ほかのインポート、エクスポート、または診断を実行中です。終わってからもう一度お試しください。
deck-not-ready = デッキ「{ $deck }」で遊ぶには、お題が2件以上と質問が1問以上必要です。
deck-not-yours = デッキ「{ $deck }」はここで作られたものではないため、その操作はできません。
deck-share-shipped-name = 「{ $deck }」という標準デッキがあるため、このデッキは各サーバーに表示されません。別の名前でインポートしてください。
deck-similar-only = デッキ「{ $deck }」は評価データなので、/similar でのみ使えます。
deck-too-many = デッキは1サーバーにつき{ $limit }個までです。先にどれかを削除してください。
deck-too-many-cells = デッキのセル（お題の数×質問の数）は、1サーバーにつき合計{ $limit }個までです。先にどれかのデッキを削除してください。
deck-unknown = 「{ $deck }」というデッキはありません。次の中から選んでください：{ $decks }

check-title = 「{ $deck }」の診断結果
check-win-rate = ときどき答えを間違える仮想プレイヤーと{ $games }回遊び、{ $percent }%を当てました（平均{ $turns }ターン）。
check-all-well = すべてのお題を見分けられ、どの質問にも十分な答えが付いています。
check-look-alikes = どの質問でも見分けられないお題
check-thin = 答えが足りない質問
