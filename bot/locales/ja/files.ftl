## Names, questions and links

text-name-empty = 名前が空です。
text-name-too-long = 名前は{ $limit }文字までです（「{ $text }」は{ $length }文字）。
text-question-empty = 質問が空です。
text-question-too-long = 質問は{ $limit }文字までです（この質問は{ $length }文字）。
text-too-many-aliases = 別名は1つのお題につき{ $limit }個までです。
text-link-too-long = 画像のURLは{ $limit }文字までです。
text-link-malformed = 画像のURLには、https://example.com/cat.png のような、スペースを含まないウェブアドレスを指定してください。

## Scales

file-scale-words = はい・いいえなどの言葉
file-scale-0-1 = 0（いいえ）〜1（はい）
file-scale-signed = -1（いいえ）〜1（はい）、0は不明
file-scale-1-5 = 1（いいえ）〜5（はい）
file-ambiguous-scale = このファイルの数値は、「{ $first }」とも「{ $second }」とも読めます。どちらですか？

## Faults of a whole file

file-too-large = ファイルが上限の{ $megabytes } MBを超えています。
file-too-large-unpacked = ファイルを展開すると、上限の{ $megabytes } MBを超えます。
file-too-many-items = ファイルのお題が、1デッキの上限（{ $limit }件）を超えています。
file-too-many-questions = ファイルの列が、1デッキの質問の上限（{ $limit }問）を超えています。列がお題の場合は、先に行と列を入れ替えてください。
file-too-many-cells = ファイルのセル（お題の数×質問の数）が、1デッキの上限（{ $limit }個）を超えています。
file-too-many-rows = ファイルが、空の行も含めて{ $limit }行を超えています。
file-too-varied = ファイルに{ $limit }種類を超えるセルがあります。数値を丸めてください。
file-several-tables = アーカイブに複数の表が入っています。展開して、1つだけインポートしてください。
file-is-ratings = これは評価の表です。ボットの運用者が、ターミナルで hunch deck import-ratings を使ってインポートできます。
file-area-too-large = シートが{ $row }行目・{ $column }列まで広がっていて、デッキに収まりません。離れた場所のセルを削除するか、表を新しいブックにコピーしてください。
file-too-heavy = シートが大きすぎて、デッキに収まりません。離れた場所のセルを削除するか、表を新しいブックにコピーしてください。
file-workbook-unreadable = ブックを開けません。破損しているか、パスワードで保護されているか、スプレッドシートではないようです。xlsxかCSVで保存し直してください。
file-not-a-table = この種類のファイルは読み込めません。表をCSVで保存してください。
file-unreadable = ファイル { $name } を読み込めません（{ $reason }）。
file-empty = ファイルにお題がありません。見出しの行の下に、1行に1つずつ書いてください。
file-no-names = 名前の列がありません。どの列も空欄か、答えが入っています。「名前」という見出しの列を追加してください。
file-no-header = { $row }行目に答えがありますが、その上に質問の行がありません。「名前,飛べますか？,大きいですか？」のような行を追加してください。
file-open-quote = { $row }行目に、閉じられていない引用符か、長すぎるセルがあります。
file-no-room = 一時フォルダーに書き込めないため、ブックを作成できませんでした。csvでエクスポートしてください。
file-unknown-format = エクスポートできる形式は csv、tsv、xlsx です。「{ $format }」には対応していません。

## How a column was read

file-kind-name = 名前
file-kind-answers = はい・いいえ
file-kind-category = カテゴリ
file-kind-list = リスト
file-kind-count = 個数
file-kind-measure = 数値
file-kind-date = 年・日付
file-kind-aliases = 別名
file-kind-picture = 画像
file-kind-popularity = 人気度
file-kind-description = 説明
file-kind-skip = 読み飛ばす
file-skipped-chosen = 指定により除外
file-skipped-id = 除外（ID）
file-skipped-link = 除外（リンク）
file-skipped-timestamp = 除外（タイムスタンプ）
file-skipped-prose = 除外（文章）
file-skipped-total = 除外（合計）
file-skipped-empty = 除外（空欄）
file-skipped-unheaded = 除外（見出しなし）
file-skipped-all-same = 除外（すべて同じ値）
file-skipped-all-different = 除外（ほぼすべて異なる値）
file-skipped-unreadable = 除外（読み取れるセルなし）

## Questions made from a column, and what a yes to each means

file-question-is = { $label }：{ $value }？
file-question-above = { $label }：{ $value }より大きい？
file-question-after = { $label }：{ $value }年より後？
file-trait-is = { $label }：{ $value }
file-trait-above = { $label }：{ $value }超
file-trait-after = { $label }：{ $value }年より後

## The summary of an import

file-note-scale = 答えは「{ $scale }」として読み込みました。
file-note-ticks = 当てはまるものだけに印があるため、空欄とダッシュは「いいえ」として読み込みました。
file-note-swapped = 行と列を入れ替え、各列をお題として読み込みました。
file-note-rearranged = 答えをお題ごとの行にまとめました。
file-note-merged = 同じ内容の行が重複する名前（{ $count }件、「{ $name }」など）は、1つのお題にまとめました。
file-note-averaged = 複数の回答があるお題（{ $count }件、「{ $name }」など）には、平均を使いました。
file-note-numbered = 名前が同じで答えが異なるお題（{ $count }件）には、「{ $name }」のように番号を付けました。
file-note-nameless = 名前のない行（{ $count }行、最初は{ $row }行目）は読み飛ばしました。
file-note-realigned = 区切り文字でセルが二つに分かれていた行（{ $count }行）をつなぎ直しました。最初は{ $row }行目です。
file-note-unread = 「{ $heading }」：読み取れないセル（{ $count }個、{ $name }の「{ $cell }」など）は不明としました。
file-note-slips = 「{ $heading }」：尺度を少し外れた数値（{ $count }個、{ $name }の{ $cell }など）は、近いほうの端として読み込みました。
file-note-long-names = 「{ $heading }」：長すぎる名前（{ $count }件、「{ $name }」など）は短くしました。
file-note-number = 「{ $heading }」：{ $cell }は{ $number }として読み込みました。同じ書き方のものも同様です。
file-note-more = ほかの列にも読み取れないセルがあります。
file-note-unanswered =
    { $count ->
        [1] 「{ $name }」には答えがありません。
       *[other] 答えのないお題が{ $count }件あります（最初は「{ $name }」）。
    }
file-note-no-yes = 「はい」のセルがひとつもありません。尺度が合っているか確認してください。
file-note-encoding = テキストは{ $encoding }として読み込みました。文字化けしている場合は、「CSV UTF-8」形式で保存してください。
file-note-worksheet = シート「{ $name }」だけを読み込みました。
file-note-title = { $row }行目を見出しとし、それより上は読み飛ばしました。
file-note-total = { $row }行目は合計の行のため、読み飛ばしました。
file-note-names-only = このファイルは「{ $first }」から始まる名前のリストで、質問はまだありません。
file-note-popularity-blank = 人気度が空欄のお題（{ $count }件）には、中央値を使いました。
file-note-popularity-zero = 人気度が0のお題（{ $count }件）も当てられるよう、0以外の最小値の半分を使いました。

## Ratings

file-in = { $name }：{ $cause }
file-at = { $row }行目・{ $column }列：{ $cause }
file-too-many-ratings = インポートできる評価は{ $limit }件までです。
file-too-many-titles = インポートできるタイトルは{ $limit }件までです。
file-too-many-people = インポートできる評価は{ $limit }人分までです。
file-no-ratings = 評価が見つかりませんでした。各行にユーザー、作品、評価（省略可）が必要です。
file-no-titles = タイトルが見つかりませんでした。各行に作品のIDとタイトルが必要です。
file-missing-cell = セルが空か、存在しません。
file-not-a-rating = 評価が数値ではありません。
file-repeated-id = { $row }行目で、同じIDに2つ目のタイトルが付いています。評価ファイル、タイトルファイルの順に指定しているか確認してください。
file-ids-differ = 評価された作品のほとんどがタイトルファイルにありません。2つのファイルの組み合わせと順番（評価ファイルが先）、列がユーザー、作品、評価の順であることを確認してください。
file-no-likes = 基準の{ $minimum }に届く評価がありません（最高は{ $highest }）。
file-one-person = これは1人分の評価です。評価のデッキは同じ人たちが好む作品を探すため、誰の評価かを示す列のある、多くの人の評価が必要です。ジャンルや年で似た作品を探すには、通常の表としてインポートしてください。
file-note-rating-columns = 列：ユーザーは「{ $user }」、作品は「{ $item }」、評価は「{ $rating }」。タイトルファイルでは、IDは「{ $id }」、タイトルは「{ $title }」。
file-note-faulty-ratings = ユーザーか作品がない行と、評価を読み取れない行（{ $count }行）は読み飛ばしました。
file-note-likes = 評価{ $ratings }件のうち、{ $minimum }以上の{ $likes }件を高評価として数えました。
file-note-all-likes = 評価の列がないため、{ $ratings }行すべてを高評価として数えました。
file-note-repeated-likes = 同じ人による同じ作品への高評価の重複（{ $count }件）は、1回として数えました。
file-note-blank-ratings = 評価が空欄の行（{ $count }行）は読み飛ばしました。
file-note-untitled = タイトルファイルにない作品への評価（{ $count }件）は読み飛ばしました。
file-note-unrated = 誰も評価していないタイトル（{ $count }件）は除外しました。
file-note-same-titles = 重複するタイトル（{ $count }件）には、「{ $example }」のように番号を付けました。
