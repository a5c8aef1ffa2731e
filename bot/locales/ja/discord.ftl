discord-invite = Hunchをサーバーに招待するリンク: { $link }
discord-token-missing = 環境変数か .env ファイルで、DISCORD_TOKEN にトークンを設定してください。トークンは https://discord.com/developers/applications にあるアプリケーションのBotページで取得できます。
discord-token-refused = Discordが DISCORD_TOKEN を拒否しました。 https://discord.com/developers/applications にあるアプリケーションのBotページでトークンをリセットし、新しいものを設定してください。
command-unreadable = コマンドを読み取れませんでした。Discordを再読み込みして、もう一度お試しください。

## /help gives both names of a command: Discord shows a member the one in their app's language,
## which need not be the server's.

help-discord-everyone =
    /akinator — ゲームを始めます。ひとりでも、みんなでも遊べます。
    /似たもの（/similar） — 名前を5つまで挙げると、似たものを探します。
    /終了（/stop） — このチャンネルの自分のゲームを終了します。
    /戦績（/stats） — ここでの私の戦績と、私を負かした人を表示します。
    /デッキ 一覧（/deck list） — 遊べるデッキを表示します。
    /お題 表示（/item show） — お題について知っていることを表示します。
    /データ削除（/forget-me） — あなたのデータをすべて削除します。
help-discord-moderators =
    /質問（/question） — 例をいくつか添えて質問を追加します。残りの答えは私が予想します。
    /お題（/item） — お題の追加・修正・削除と、プレイヤーからの提案の確認をします。
    /デッキ（/deck） — 自分のデッキを作ったり、スプレッドシートをインポートしたりします。
    /設定（/settings） — デフォルトのデッキ、チャンネル、モデレーターロール、言語、変更履歴。
    /学習（/learning） — 学習の停止やリセット、特定のメンバーの分の取り消しをします。

## Commands and their options. /akinator keeps its name, which is the one that people look for.

command-akinator = 何かを思い浮かべてください。アキネイターのように当ててみせます
command-akinator-deck = どのデッキから思い浮かべるか
command-akinator-who-answers = 回答できる人：自分だけか、ここにいる誰でもか
command-akinator-input = ボタンとリアクションのどちらで答えるか
command-akinator-generations = 知っているポケモンの世代だけに絞ります（例：1-3）
choice-me = 自分だけ
choice-anyone = 誰でも
choice-buttons = ボタン
choice-reactions = リアクション

command-similar = 挙げた名前に似たものを探します
command-similar-deck = 探すデッキ（省略すると、その名前があるデッキ）
command-stop = このチャンネルのゲームを終了します
command-stats = このサーバーとあなたの戦績を表示します
command-forget-me = Hunchが持っているあなたのデータをすべて削除します
command-help = Hunchの使い方を表示します

option-deck = 対象のデッキ（省略すると、デフォルトのデッキか最後に変更したデッキ）
option-item = お題の名前
option-question = 対象の質問
option-yes = 答えが「はい」になるお題（カンマ区切り）
option-no = 答えが「いいえ」になるお題（カンマ区切り）

command-question = このサーバーの質問
command-question-add = 質問を追加します
command-question-add-text = 「はい」か「いいえ」で答えられる質問
command-question-edit = 質問文を直したり、答えを付け足したりします
command-question-edit-text = 新しい質問文
command-question-remove = 追加した質問を削除するか、標準の質問を非表示にします
command-question-list = デッキの質問を一覧表示します

command-item = このサーバーのお題
command-item-add = プレイヤーが思い浮かべられるお題を追加します
command-item-add-aliases = 別名（カンマ区切り）
command-item-add-image = 画像のURL
command-item-add-like = よく似たお題（その答えをコピーして始めます）
command-item-edit = お題の名前を変えたり、答えを修正したりします
command-item-edit-aliases = 追加する別名（カンマ区切り。半角の - ですべて削除）
command-item-edit-image = 画像のURL（半角の - で削除）
command-item-edit-answer = その質問の正しい答え
command-item-remove = 追加したお題を削除するか、標準のお題を非表示にします
command-item-show = お題についてHunchが知っていることを表示します
command-item-show-deck = 探すデッキ（省略すると、その名前があるデッキ）
command-item-review = プレイヤーが挙げた、デッキにないお題を確認します

command-deck = このサーバーのデッキ
command-deck-create = 自分のデッキを作ります
command-deck-create-items = デッキに入れるお題（カンマ区切り）
command-deck-list = デッキを一覧表示します
command-deck-import = スプレッドシートからデッキを作成・更新します
command-deck-import-file = CSV・TSV・xlsx（1行に1つのお題、1列に1つの質問）
command-deck-export = デッキをスプレッドシートとしてダウンロードします
command-deck-export-deck = 対象のデッキ
command-deck-export-format = ファイル形式（省略するとxlsx）
command-deck-check = 見分けられないお題や答えが足りない質問を探し、ゲームを試してみます
command-deck-restore = 非表示にしたお題や質問を復元します
command-deck-delete = 自作のデッキを削除します
command-deck-delete-deck = 対象のデッキ

command-settings = このサーバーの設定
command-settings-show = 設定を表示します
command-settings-deck = デフォルトのデッキを設定します
command-settings-deck-deck = 省略すると、プレイヤーが選べるようになります
command-settings-channels = ゲームと /似たもの を使えるチャンネルを選びます
command-settings-channels-channel = リストに加える、またはリストから外すチャンネル（省略するとすべて許可）
command-settings-role = ロールにHunchのモデレーター権限を与えます
command-settings-role-role = 省略すると、ロールの指定を解除します
command-settings-language = 言語を設定します
command-settings-language-language = 省略すると、各プレイヤーの言語に合わせます
command-settings-history = 誰がいつ何を変更したかを表示します

command-learning = このサーバーのゲームからの学習
command-learning-on = ゲームから学習します
command-learning-off = 学習を止めます（学習済みの内容は残ります）
command-learning-reset = ゲームから学習した内容を消去します
command-learning-reset-deck = 省略すると、すべてのデッキが対象になります
command-learning-drop = 特定のメンバーのゲームから学習した内容を消去します
command-learning-drop-member = 対象のメンバー
command-learning-drop-deck = 省略すると、すべてのデッキが対象になります

## Names: lower case, no spaces, 32 characters at most.

command-similar-name = 似たもの
command-stop-name = 終了
command-stats-name = 戦績
command-forget-me-name = データ削除
command-help-name = ヘルプ

command-question-name = 質問
command-question-add-name = 追加
command-question-edit-name = 編集
command-question-remove-name = 削除
command-question-list-name = 一覧

command-item-name = お題
command-item-add-name = 追加
command-item-edit-name = 編集
command-item-remove-name = 削除
command-item-show-name = 表示
command-item-review-name = 提案の確認

command-deck-name = デッキ
command-deck-create-name = 作成
command-deck-list-name = 一覧
command-deck-import-name = インポート
command-deck-export-name = エクスポート
command-deck-check-name = 診断
command-deck-restore-name = 復元
command-deck-delete-name = 削除

command-settings-name = 設定
command-settings-show-name = 表示
command-settings-deck-name = デッキ
command-settings-channels-name = チャンネル
command-settings-role-name = ロール
command-settings-language-name = 言語
command-settings-history-name = 変更履歴

command-learning-name = 学習
command-learning-on-name = オン
command-learning-off-name = オフ
command-learning-reset-name = リセット
command-learning-drop-name = メンバー分を消去

option-aliases-name = 別名
option-answer-name = 答え
option-channel-name = チャンネル
option-deck-name = デッキ
option-file-name = ファイル
option-format-name = 形式
option-generations-name = 世代
option-image-name = 画像
option-input-name = 回答方法
option-item-name = お題
option-item1-name = お題1
option-item2-name = お題2
option-item3-name = お題3
option-item4-name = お題4
option-item5-name = お題5
option-items-name = お題
option-language-name = 言語
option-like-name = 似たお題
option-member-name = メンバー
option-name-name = 名前
option-no-name = いいえの例
option-question-name = 質問
option-role-name = ロール
option-text-name = 質問文
option-who-answers-name = 回答者
option-yes-name = はいの例
