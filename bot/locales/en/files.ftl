## Names, questions and links

text-name-empty = The name is empty.
text-name-too-long = A name can have { $limit } characters, and “{ $text }” has { $length }.
text-question-empty = The question is empty.
text-question-too-long = A question can have { $limit } characters, and this one has { $length }.
text-too-many-aliases = An item can have at most { $limit } aliases.
text-link-too-long = A picture link can have at most { $limit } characters.
text-link-malformed = A picture link must be a web address without spaces, such as https://example.com/cat.png.

## Scales

file-scale-words = words such as yes and no
file-scale-0-1 = 0 (no) to 1 (yes)
file-scale-signed = -1 (no) to 1 (yes), with 0 for unsure
file-scale-1-5 = 1 (no) to 5 (yes)
file-ambiguous-scale = The numbers in this file can be read as { $first }, or as { $second }. Which is meant?

## Faults of a whole file

file-too-large = The file is larger than the limit of { $megabytes } MB.
file-too-large-unpacked = Unpacked, the workbook is larger than the limit of { $megabytes } MB.
file-too-many-items = A deck can have at most { $limit } items, and the file has more.
file-too-many-questions = A deck can have at most { $limit } questions, and the file has more columns than that.
file-too-many-cells = A deck can have at most { $limit } cells (items times questions), and the file has more.
file-too-many-rows = The file has more than { $limit } rows, counting empty ones.
file-area-too-large = The worksheet reaches to row { $row }, column { $column }, which is more than a deck can hold. Delete any far-off cells, or copy the table to a new workbook.
file-workbook-too-heavy = The worksheet is more than a deck can hold. Delete any far-off cells, or copy the table to a new workbook.
file-workbook-unreadable = The workbook cannot be opened: it is damaged, protected by a password, or no spreadsheet. Save it again as xlsx or CSV.
file-not-a-table = This kind of file cannot be read. Save the table as CSV.
file-undecodable = Line { $line } is not valid { $encoding } text. Save the file as CSV UTF-8.
file-unreadable = The file { $name } cannot be read: { $reason }.
file-empty = The file has no items. Put one in each row, with its name in the first column.
file-no-header = Row { $row } holds answers, but no row above it holds the questions. Add one, such as: name, Can it fly?, Is it big?
file-open-quote = Row { $row } opens a quotation mark that is not closed, or holds far too long a cell.
file-unknown-format = Decks are exported as csv, tsv or xlsx, not as “{ $format }”.

## Faults of a cell

file-at = Row { $row }, column { $column }: { $cause }
file-at-heading = Row { $row }, column { $column } (“{ $heading }”): { $cause }
file-lines =
    { $first }
    { $rest }
file-more-faults = There are more faults after these.
file-repeated-name = “{ $name }” is already in row { $row }.
file-repeated-heading = “{ $heading }” is already in column { $column }.
file-no-heading = “{ $cell }” is in a column with no heading. If a cell in this row contains the separator, put that cell in quotation marks.
file-long-cell = The cell has more than { $limit } characters.
file-not-an-answer = “{ $cell }” is not an answer. Use yes, probably, don't know, probably not, no or a number, or leave it empty.
file-off-scale = { $cell } is outside the file's scale, { $scale }.
file-not-a-weight = “{ $cell }” is not a popularity. Use a number, 0 or more, or leave it empty.

## The summary of an import

file-note-scale = Answers were read as { $scale }.
file-note-stray-yes = { $cell } is outside the scale and was read as yes.
file-note-stray-no = { $cell } is outside the scale and was read as no.
file-note-no-yes = No cell says yes. Check that this is the scale you meant.
file-note-encoding = The text was read as { $encoding }. If letters look wrong, save the file as CSV UTF-8.
file-note-worksheet = Only the worksheet “{ $name }” was read.
file-note-title = Row { $row } was taken as the header, and the text above it was skipped.
file-note-total = Row { $row } holds totals and was skipped.
file-note-names-only = The file is a list of names, from “{ $first }” on, with no questions yet.
file-note-ignored-column = The column “{ $heading }” is not a question and was skipped.
file-note-unanswered =
    { $count ->
        [one] “{ $name }” in row { $row } has no answers.
       *[other] { $count } items have no answers, the first being “{ $name }” in row { $row }.
    }
file-note-weight-read = The popularity “{ $cell }” was read as { $number }, and others like it in the same way.
file-note-weight-blank = Items with no popularity ({ $count }) were given the median.
file-note-weight-zero = Items with a popularity of 0 ({ $count }) were given half of the lowest other one, so that they can still be guessed.

## Ratings

file-in = { $name }: { $cause }
file-too-many-ratings = At most { $limit } ratings can be imported.
file-too-many-titles = At most { $limit } titles can be imported.
file-too-many-people = The ratings of at most { $limit } people can be imported.
file-no-ratings = No ratings were found. Each row needs a user, an item and, optionally, a rating.
file-no-titles = No titles were found. Each row needs an item's id and its title.
file-missing-cell = The cell is empty or missing.
file-not-a-rating = The rating is not a number.
file-repeated-id = Row { $row } gives a second title to an id. Check that the ratings file is given first and the titles file second.
file-ids-differ = Most rated items are not in the titles file. Check that the two files belong together, and that the columns are user, item, rating.
file-no-likes = No rating reaches the minimum of { $minimum }: the highest is { $highest }.
file-note-likes = Of { $ratings } ratings, { $likes } are at least { $minimum } and count as likes.
file-note-all-likes = There is no rating column, so all { $ratings } rows count as likes.
file-note-repeated-likes = Repeated likes of an item by one person ({ $count }) were counted once.
file-note-blank-ratings = Rows with an empty rating ({ $count }) were skipped.
file-note-untitled = Ratings of items that are not in the titles file ({ $count }) were skipped.
file-note-unrated = Titles that nobody rated ({ $count }) were left out.
file-note-same-titles = Titles that repeat an earlier one ({ $count }) were numbered, as in “{ $example }”.
