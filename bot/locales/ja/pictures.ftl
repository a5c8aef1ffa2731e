## Uploaded pictures

command-item-add-picture = 画像をアップロード（PNG・JPEG・GIF・WebP）
command-item-edit-picture = 新しい画像をアップロード（PNG・JPEG・GIF・WebP）
picture-unreadable = このファイルは画像として読み込めません。PNG・JPEG・GIF・WebPのいずれかにしてください。
picture-too-many-pixels = 画像が{ $megapixels }メガピクセルを超えています。縮小してからお試しください。
picture-too-many = このサーバーのアップロード画像はすでに{ $limit }枚あります。お題の編集で画像に半角の - を指定して削除するか、URLを使ってください。

## A deck of members

command-deck-members = サーバーのメンバーでデッキを作るか、デッキにメンバーを追加します
command-deck-members-name = 新しいデッキの名前、または追加先のデッキの名前
form-members = メンバーのデッキ
field-members-deck = デッキ（新規、または自作のデッキ）
field-members = 入れるメンバー
button-add-members = メンバーを追加
members-deck-name = メンバー
members-added = お題は{ $count }件になりました
members-may-leave = 名前とアイコンを保存します。本人はforget-meでいつでも削除できます。
members-none = そのメンバーは見つかりませんでした。
members-too-many = 一度にメンションできるのは{ $limit }人までです。
members-unreachable = メンバーの名前を取得できませんでした。もう一度お試しください。
change-deck-members = メンバーをお題に追加
change-item-forget = メンバーが自分のお題を削除
