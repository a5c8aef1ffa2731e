terminal-ask-unknown = このデッキには、それに近い質問がありません。
terminal-ask-unsure = このデッキには、それと同じ質問がありません。近いものは次のとおりです。
terminal-cannot-write = { $path } に書き込めません（{ $why }）。
terminal-deck-private = デッキ「{ $deck }」を非公開に戻しました。
terminal-deck-shared = デッキ「{ $deck }」をすべてのサーバーで使えるようにしました。
terminal-no-answer = 回答がなかったため、何も変更していません。あらかじめ答えておくには、--help で --yes と --scale を確認してください。
terminal-unknown-key = 「{ $key }」は選択肢にありません。
