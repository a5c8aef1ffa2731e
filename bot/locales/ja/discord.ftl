discord-invite = Hunchをサーバーに招待するリンク: { $link }
discord-token-missing = 環境変数か .env ファイルで、DISCORD_TOKEN にトークンを設定してください。トークンは https://discord.com/developers/applications にあるアプリケーションのBotページで取得できます。
discord-token-refused = Discordが DISCORD_TOKEN を拒否しました。 https://discord.com/developers/applications にあるアプリケーションのBotページでトークンをリセットし、新しいものを設定してください。
command-unreadable = コマンドを読み取れませんでした。Discordを再読み込みして、もう一度お試しください。

## /help gives both names of a command: Discord shows a member the one in their app's language,
## which need not be the server's.

help-discord-everyone =
    /akinator（回答者に「投票」を指定） — チャンネルのみんなの投票で回答を決めます。
    /似たもの（/similar） — 名前を5つまで挙げると、似たものを探します。
    /終了（/stop） — このチャンネルの自分のゲームを終了します。
    /ランキング（/leaderboard） — 今週と通算のランキングを表示します。
    /コレクション（/collection） — 私が当てたあなたのお題を表示します。
    /戦績（/stats） — ここでの私の戦績と、私を負かした人を表示します。
    /デッキ 一覧（/deck list） — 遊べるデッキを表示します。
    /お題 表示（/item show） — お題について知っていることを表示します。
    /データ削除（/forget-me） — あなたのデータをすべて削除します。
help-discord-moderators =
    /質問（/question） — 例をいくつか添えて質問を追加します。残りの答えは私が予想します。
    /お題（/item） — お題の追加・修正・削除と、プレイヤーからの提案の確認をします。
    /デッキ（/deck） — 自分のデッキを作ったり、スプレッドシートをインポートしたりします。
    /設定（/settings） — デフォルトのデッキ、チャンネル、モデレーターロール、言語、今日のなぞなぞ、変更履歴。
    /学習（/learning） — 学習の停止やリセット、特定のメンバーの分の取り消しをします。

## Commands and their options. /akinator keeps its name, which is the one that people look for.

command-akinator = 何かを思い浮かべてください。アキネイターのように当ててみせます
command-akinator-deck = どのデッキから思い浮かべるか
command-akinator-who-answers = 回答できる人：自分だけ、ここにいる誰でも、またはみんなの投票
command-akinator-input = ボタンとリアクションのどちらで答えるか
command-akinator-generations = 知っているポケモンの世代だけに絞ります（例：1-3）
choice-me = 自分だけ
choice-anyone = 誰でも
choice-buttons = ボタン
choice-reactions = リアクション

command-similar = 挙げた名前に似たものを探します
command-similar-item1 = 名前か作品名（「、」で区切って5つまで）
command-similar-tags = 結果をタグで絞ります（例：ゲーム、実在の人物、カントー）
command-similar-other-series = 挙げた名前と同じ作品や進化系統を除きます
command-similar-deck = 探すデッキ（省略すると、その名前があるデッキ）
command-stop = このチャンネルのゲームを終了します
command-stats = このサーバーとあなたの戦績を表示します
command-forget-me = Hunchが持っているあなたのデータをすべて削除します
command-help = Hunchの使い方を表示します

option-tags = タグで絞ります（例：アニメ、ゲーム、実在の人物、作品名）
option-deck = 対象のデッキ（省略すると、いま編集しているデッキ）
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
command-item-add-name = お題の名前
command-item-add-aliases = 別名（カンマ区切り）
command-item-add-image = 画像のURL
command-item-add-like = よく似たお題（その答えをコピーして始めます）
command-item-edit = お題の名前を変えたり、答えを修正したりします
command-item-edit-name = 新しい名前
command-item-edit-aliases = 追加する別名（カンマ区切り。半角の - ですべて削除）
command-item-edit-image = 画像のURL（半角の - で削除）
command-item-edit-answer = その質問の正しい答え
command-item-remove = 追加したお題を削除するか、標準のお題を非表示にします
command-item-show = お題についてHunchが知っていることを表示します
command-item-show-deck = 探すデッキ（省略すると、その名前があるデッキ）
command-item-review = デッキにないお題の提案と、答えの間違いの報告を確認します

command-deck = このサーバーのデッキ
command-deck-create = 自分のデッキを作ります
command-deck-create-name = デッキの短い名前
command-deck-create-items = デッキに入れるお題（カンマ区切り）
command-deck-list = デッキを一覧表示します
command-deck-import = スプレッドシートからデッキを作成・更新します
command-deck-import-name = 新しいデッキの名前、または更新するデッキの名前
command-deck-import-file = CSV・TSV・xlsx（1行に1つのお題、1列に1つの質問）
command-deck-export = デッキをスプレッドシートとしてダウンロードします
command-deck-export-deck = 対象のデッキ
command-deck-export-format = ファイル形式（省略するとxlsx、大きなデッキはCSV）
command-deck-check = 見分けられないお題や答えが足りない質問を探し、ゲームを試してみます
command-deck-restore = 非表示にしたお題や質問を復元します
command-deck-browse = デッキの中身を見ます
command-deck-browse-deck = 中身を見るデッキ
command-deck-rename = 自作のデッキの名前を変更します
command-deck-rename-deck = 対象のデッキ
command-deck-rename-name = 新しい名前
command-deck-delete = 自作のデッキを削除します
command-deck-delete-deck = 対象のデッキ

command-settings = このサーバーの設定
command-settings-show = 設定を表示します
command-settings-deck = デフォルトのデッキを設定します
command-settings-deck-deck = 省略すると、現在の設定の確認や解除ができます
command-settings-channels = ゲームと /似たもの を使えるチャンネルを選びます
command-settings-channels-channel = リストに加える、またはリストから外すチャンネル（省略すると、リストの確認や解除ができます）
command-settings-role = ロールにHunchのモデレーター権限を与えます
command-settings-role-role = 省略すると、現在の設定の確認や解除ができます
command-settings-language = 言語を設定します
command-settings-language-language = 省略すると、現在の設定の確認や解除ができます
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

name-command-similar = 似たもの
name-command-stop = 終了
name-command-stats = 戦績
name-command-forget-me = データ削除
name-command-help = ヘルプ

name-command-question = 質問
name-command-question-add = 追加
name-command-question-edit = 編集
name-command-question-remove = 削除
name-command-question-list = 一覧

name-command-item = お題
name-command-item-add = 追加
name-command-item-edit = 編集
name-command-item-remove = 削除
name-command-item-show = 表示
name-command-item-review = 提案の確認

name-command-deck = デッキ
name-command-deck-create = 作成
name-command-deck-members = メンバー
name-command-deck-list = 一覧
name-command-deck-import = インポート
name-command-deck-export = エクスポート
name-command-deck-check = 診断
name-command-deck-restore = 復元
name-command-deck-browse = 閲覧
name-command-deck-rename = 名前変更
name-command-deck-delete = 削除

name-command-settings = 設定
name-command-settings-show = 表示
name-command-settings-deck = デッキ
name-command-settings-channels = チャンネル
name-command-settings-role = ロール
name-command-settings-language = 言語
name-command-settings-history = 変更履歴

name-command-learning = 学習
name-command-learning-on = オン
name-command-learning-off = オフ
name-command-learning-reset = リセット
name-command-learning-drop = メンバー分を消去

name-option-aliases = 別名
name-option-answer = 答え
name-option-channel = チャンネル
name-option-deck = デッキ
name-option-file = ファイル
name-option-format = 形式
name-option-tags = タグ
name-option-generations = 世代
name-option-image = 画像
name-option-input = 回答方法
name-option-other-series = ほかの作品だけ
name-option-item = お題
name-option-item1 = お題1
name-option-item2 = お題2
name-option-item3 = お題3
name-option-item4 = お題4
name-option-item5 = お題5
name-option-items = お題
name-option-language = 言語
name-option-like = 似たお題
name-option-member = メンバー
name-option-name = 名前
name-option-no = いいえの例
name-option-picture = 画像ファイル
name-option-question = 質問
name-option-role = ロール
name-option-text = 質問文
name-option-who-answers = 回答者
name-option-yes = はいの例
