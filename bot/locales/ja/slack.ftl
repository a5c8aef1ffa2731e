slack-ready = { $workspace } でHunchの準備ができました。チャンネルで /akinator と入力してください。
slack-bot-token-missing = 環境変数か .env ファイルで、SLACK_BOT_TOKEN に Bot User OAuth Token（xoxb-…）を設定してください。トークンは https://api.slack.com/apps にあるアプリの Install App ページで取得できます。
slack-app-token-missing = 環境変数か .env ファイルで、SLACK_APP_TOKEN にスコープ connections:write のアプリレベルトークン（xapp-…）を設定してください。トークンは https://api.slack.com/apps にあるアプリの Basic Information ページで作成できます。
slack-bot-token-refused = Slackが SLACK_BOT_TOKEN を拒否しました（{ $code }）。 https://api.slack.com/apps の Install App ページからアプリを再インストールし、表示される Bot User OAuth Token を設定してください。
slack-app-token-refused = Slackが SLACK_APP_TOKEN を拒否しました（{ $code }）。 https://api.slack.com/apps にあるアプリの Basic Information ページで、スコープ connections:write のアプリレベルトークンを作り直してください。
slack-unreachable = Slackに接続できませんでした（{ $code }）。ネットワークを確認して、もう一度お試しください。

slack-not-in-channel = ここには投稿できません。チャンネルでは /invite @Hunch で私を追加してから、もう一度お試しください。ひとりで遊ぶなら、Hunchの「メッセージ」タブをどうぞ。
slack-posting-restricted = このチャンネルに投稿する権限がありません。別のチャンネルでお試しください。
slack-rank-unknown = あなたが管理者かどうかをSlackで確認できませんでした。もう一度お試しください。
slack-nothing-ticked = 先に1つ以上選んでください。
slack-you-typed = 入力した内容

## /hunch help: each line is a command, a dash, and what it does.

help-slack-everyone =
    /akinator — デッキ、anyone（誰でも回答可）、vote（みんなで投票）、世代も指定できます：/akinator pokemon vote gen 1-3
    /riddle — デッキやタグも指定できます：/riddle tags: アニメ
    /similar — 名前を「、」で区切って5つまで挙げると、似たものを探します。何も書かなければ一覧から選べます。
    /hunch — そのほかの機能をボタンで表示します。
    /hunch stop — このチャンネルの自分のゲームを終了します。
    /hunch leaderboard — 今週と通算のランキングを表示します。
    /hunch collection — 私が当てたあなたのお題を表示します。
    /hunch stats — ここでの私の戦績と、私を負かした人を表示します。
    /hunch forget-me — あなたのデータをすべて削除します。
help-slack-moderators =
    /hunch — ワークスペースの管理者には、質問・お題・デッキ・設定のボタンも表示されます。
    /hunch review — デッキにないお題の提案と、答えの間違いの報告を確認します。

## The menu

button-change-item = お題を変更
button-change-question = 質問を変更
button-default-deck = デフォルトのデッキ
button-delete-deck = デッキを削除
button-drop-member = メンバーからの学習を消去
button-edit-deck = デッキを編集
button-help = ヘルプ
button-home = メニュー
button-label = 答えを付け足す
button-learning-off = 学習を止める
button-learning-on = ゲームから学習する
button-list-questions = 質問一覧
button-look-up = お題を調べる
button-remove = 削除
button-remove-item = お題を削除
button-reset-learning = 学習をすべて消去
button-restore = 非表示のものを復元
button-review = 確認待ち（{ $count }）
button-save = 保存
button-similar = 似たものを探す
button-submit = 送信

form-edit-question = 質問の編集
form-pick-item = お題を選択
form-pick-member = メンバーを選択
form-pick-question = 質問を選択
form-similar = 似たものを探す
field-deck-name = デッキの短い名前
field-member = 対象のメンバー
field-similar = 同じデッキから{ $limit }個まで
hint-search = 入力して検索

home-which-deck = どのデッキにしますか？
home-deck-title = デッキ「{ $deck }」
home-what-to-change = 何を変更しますか？
