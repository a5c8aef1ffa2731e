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
file-too-large-unpacked = ブックを展開すると、上限の{ $megabytes } MBを超えます。
file-too-many-items = ファイルのお題が、1デッキの上限（{ $limit }件）を超えています。
file-too-many-questions = ファイルの列が、1デッキの質問の上限（{ $limit }問）を超えています。
file-too-many-cells = ファイルのセル（お題の数×質問の数）が、1デッキの上限（{ $limit }個）を超えています。
file-too-many-rows = ファイルが、空の行も含めて{ $limit }行を超えています。
file-area-too-large = シートが{ $row }行目・{ $column }列まで広がっていて、デッキに収まりません。離れた場所のセルを削除するか、表を新しいブックにコピーしてください。
file-workbook-too-heavy = シートが大きすぎて、デッキに収まりません。離れた場所のセルを削除するか、表を新しいブックにコピーしてください。
file-workbook-unreadable = ブックを開けません。破損しているか、パスワードで保護されているか、スプレッドシートではないようです。xlsxかCSVで保存し直してください。
file-not-a-table = この種類のファイルは読み込めません。表をCSVで保存してください。
file-undecodable = { $line }行目を{ $encoding }のテキストとして読めません。「CSV UTF-8」形式で保存してください。
file-unreadable = ファイル { $name } を読み込めません（{ $reason }）。
file-empty = ファイルにお題がありません。1行に1つずつ、最初の列に名前を書いてください。
file-no-header = { $row }行目に答えがありますが、その上に質問の行がありません。「名前,飛べますか？,大きいですか？」のような行を追加してください。
file-open-quote = { $row }行目に、閉じられていない引用符か、長すぎるセルがあります。
file-unknown-format = エクスポートできる形式は csv、tsv、xlsx です。「{ $format }」には対応していません。

## Faults of a cell

file-at = { $row }行目・{ $column }列：{ $cause }
file-at-heading = { $row }行目・{ $column }列（{ $heading }）：{ $cause }
file-lines =
    { $first }
    { $rest }
file-more-faults = このあとにも問題があります。
file-repeated-name = 「{ $name }」はすでに{ $row }行目にあります。
file-repeated-heading = 「{ $heading }」はすでに{ $column }列にあります。
file-no-heading = 「{ $cell }」が見出しのない列にあります。この行に区切り文字を含むセルがある場合は、そのセルを引用符で囲んでください。
file-long-cell = セルが{ $limit }文字を超えています。
file-not-an-answer = 「{ $cell }」は答えとして読めません。はい、たぶんそう、わからない、たぶん違う、いいえ、または数値を書くか、空欄にしてください。
file-off-scale = { $cell }は、このファイルの尺度「{ $scale }」の範囲外です。
file-not-a-weight = 「{ $cell }」は人気度として読めません。0以上の数値を書くか、空欄にしてください。

## The summary of an import

file-note-scale = 答えは「{ $scale }」として読み込みました。
file-note-stray-yes = { $cell }は尺度の範囲外のため、「はい」として読み込みました。
file-note-stray-no = { $cell }は尺度の範囲外のため、「いいえ」として読み込みました。
file-note-no-yes = 「はい」のセルがひとつもありません。尺度が合っているか確認してください。
file-note-encoding = テキストは{ $encoding }として読み込みました。文字化けしている場合は、「CSV UTF-8」形式で保存してください。
file-note-worksheet = シート「{ $name }」だけを読み込みました。
file-note-title = { $row }行目を見出しとし、それより上は読み飛ばしました。
file-note-total = { $row }行目は合計の行のため、読み飛ばしました。
file-note-names-only = このファイルは「{ $first }」から始まる名前のリストで、質問はまだありません。
file-note-ignored-column = 列「{ $heading }」は質問ではないため、読み飛ばしました。
file-note-unanswered =
    { $count ->
        [1] { $row }行目の「{ $name }」には答えがありません。
       *[other] 答えのないお題が{ $count }件あります（最初は{ $row }行目の「{ $name }」）。
    }
file-note-weight-read = 人気度「{ $cell }」は{ $number }として読み込みました。同じ書き方のものも同様です。
file-note-weight-blank = 人気度が空欄のお題（{ $count }件）には、中央値を使いました。
file-note-weight-zero = 人気度が0のお題（{ $count }件）も当てられるよう、0以外の最小値の半分を使いました。

## Ratings

file-in = { $name }：{ $cause }
file-too-many-ratings = インポートできる評価は{ $limit }件までです。
file-too-many-titles = インポートできるタイトルは{ $limit }件までです。
file-too-many-people = インポートできる評価は{ $limit }人分までです。
file-no-ratings = 評価が見つかりませんでした。各行にユーザー、作品、評価（省略可）が必要です。
file-no-titles = タイトルが見つかりませんでした。各行に作品のIDとタイトルが必要です。
file-missing-cell = セルが空か、存在しません。
file-not-a-rating = 評価が数値ではありません。
file-repeated-id = { $row }行目で、同じIDに2つ目のタイトルが付いています。評価ファイル、タイトルファイルの順に指定しているか確認してください。
file-ids-differ = 評価された作品のほとんどがタイトルファイルにありません。2つのファイルの組み合わせと、列がユーザー、作品、評価の順であることを確認してください。
file-no-likes = 基準の{ $minimum }に届く評価がありません（最高は{ $highest }）。
file-note-likes = 評価{ $ratings }件のうち、{ $minimum }以上の{ $likes }件を高評価として数えました。
file-note-all-likes = 評価の列がないため、{ $ratings }行すべてを高評価として数えました。
file-note-repeated-likes = 同じ人による同じ作品への高評価の重複（{ $count }件）は、1回として数えました。
file-note-blank-ratings = 評価が空欄の行（{ $count }行）は読み飛ばしました。
file-note-untitled = タイトルファイルにない作品への評価（{ $count }件）は読み飛ばしました。
file-note-unrated = 誰も評価していないタイトル（{ $count }件）は除外しました。
file-note-same-titles = 重複するタイトル（{ $count }件）には、「{ $example }」のように番号を付けました。
