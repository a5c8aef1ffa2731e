button-forget = 消去する
button-clear = { $setting }の設定を解除

settings-title = 設定
settings-deck = デフォルトのデッキ
settings-no-deck = なし（プレイヤーが選択）
settings-channels = チャンネル
settings-all = すべて
settings-role = モデレーターロール
settings-no-role = なし（サーバーかメッセージの管理権限がある人）
settings-language = 言語
settings-own-language = 各プレイヤーに合わせる
settings-learning = 学習
settings-too-many-channels = 指定できるチャンネルは{ $limit }個までです。
settings-role-needs-bot = ロールは、ボットがサーバーに参加していないと確認できません。招待リンクからボットを追加してください。
settings-role-everyone = everyone 以外のロールを選んでください。

learning-every-deck = すべてのデッキ
learning-confirm-reset = ここでのゲームから学習した内容を消去しますか？（対象：{ $deck }）元には戻せません。
learning-confirm-drop = このメンバーのゲームから学習した内容を消去しますか？（対象：{ $deck }）元には戻せません。
learning-forgotten = 学習した内容を消去しました。

## The record of changes

history-title = 変更履歴
history-empty = まだ何も変更されていません。
change-deck-create = デッキを作成
change-deck-delete = デッキを削除
change-deck-import = デッキをインポート
change-deck-rename = デッキ名を変更
change-deck-share = デッキの公開範囲を変更
change-item-add = お題を追加
change-item-edit = お題を編集
change-item-remove = お題を削除・非表示
change-item-restore = お題を復元
change-question-add = 質問を追加
change-question-edit = 質問を編集
change-question-label = 質問に答えを追加
change-question-remove = 質問を削除・非表示
change-question-restore = 質問を復元
change-review-reject = 提案を却下
change-learning-drop = メンバーからの学習を消去
change-learning-reset = 学習をリセット
change-settings-channels = チャンネルを変更
change-settings-deck = デフォルトのデッキを変更
change-settings-language = 言語を変更
change-settings-learning = 学習のオン・オフを切り替え
change-settings-role = モデレーターロールを変更
