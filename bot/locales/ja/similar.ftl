## Similar things

similar-title = { $names }に似たもの
similar-stands-out = 特徴：
similar-in-common = 共通点：
similar-share-little = 共通点が少ないので、結果はおおまかです。
similar-alike = 似ている点：{ $traits }
similar-unlike = 違う点：{ $traits }
similar-overall = 細かいところがいろいろ似ています
similar-fans = { $name }が好きな人の{ $percent }%が高く評価
similar-nothing-else = このデッキには、ほかに比べられるものがありません。
similar-none-left = この条件に合うものはありません。
similar-other-series = ほかの作品
similar-other-family = ほかの進化系統
similar-only = 絞り込む…
similar-everything = すべて
button-other-series = ほかの作品だけ
button-other-family = ほかの進化系統だけ
button-any-series = すべての作品
button-any-family = すべての進化系統
similar-more-like = 🔎 これに似たものを探す
button-similar-back = ← 戻る
button-look-in = { $deck }で探す

## Names

similar-did-you-mean = 「{ $name }」はどれのことですか？
button-leave-out = どれでもない
similar-left-out = 「{ $name }」は見つからなかったので除きました。
similar-left-out-unsure = 「{ $name }」は除きました。もしかして：{ $near }
similar-left-out-elsewhere = 「{ $name }」は別のデッキ（{ $deck }）にあるので除きました。
similar-taken-as = 「{ $name }」は{ $item }として扱いました。ほかの候補：{ $near }
similar-no-names = 名前を1つ以上挙げてください。
similar-too-many = 挙げられる名前は{ $limit }個までです。
name-unknown = 「{ $name }」はどのデッキにも見つかりませんでした。
name-unsure = 「{ $name }」がどれのことかわかりませんでした。もしかして：{ $near }
name-quoted = 「{ $name }」
names-elsewhere = { $names }はデッキ「{ $deck }」にあります。そちらで続けますか？
names-elsewhere-than = { $names }は「{ $chosen }」ではなく、デッキ「{ $deck }」にあります。そちらで続けますか？
button-use-deck = { $deck }で続ける
