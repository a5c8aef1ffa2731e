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
file-too-large-unpacked = Unpacked, the file is larger than the limit of { $megabytes } MB.
file-too-many-items = A deck can have at most { $limit } items, and the file has more.
file-too-many-questions = A deck can have at most { $limit } questions, and the file has more columns than that. If its columns are the items, swap rows and columns first.
file-too-many-cells = A deck can have at most { $limit } cells (items times questions), and the file has more.
file-too-many-rows = The file has more than { $limit } rows, counting empty ones.
file-too-varied = The file has more than { $limit } different cells. Round its numbers.
file-several-tables = The archive holds several tables. Unpack it, and import one of them.
file-is-ratings = This is a table of people's ratings. The bot's operator can import it in the terminal, with: hunch deck import-ratings
file-area-too-large = The worksheet reaches to row { $row }, column { $column }, which is more than a deck can hold. Delete any far-off cells, or copy the table to a new workbook.
file-too-heavy = The worksheet is more than a deck can hold. Delete any far-off cells, or copy the table to a new workbook.
file-workbook-unreadable = The workbook cannot be opened: it is damaged, protected by a password, or no spreadsheet. Save it again as xlsx or CSV.
file-not-a-table = This kind of file cannot be read. Save the table as CSV.
file-unreadable = The file { $name } cannot be read: { $reason }.
file-empty = The file has no items. Put one in each row, below a row of headings.
file-no-names = No column holds names: every one is empty or holds answers. Add a column with the heading “name”.
file-no-header = Row { $row } holds answers, but no row above it holds the questions. Add one, such as: name, Can it fly?, Is it big?
file-open-quote = Row { $row } opens a quotation mark that is not closed, or holds far too long a cell.
file-no-room = The workbook could not be written: the folder for temporary files is full or closed. Export as csv instead.
file-unknown-format = Decks are exported as csv, tsv or xlsx, not as “{ $format }”.

## How a column was read

file-kind-name = the names
file-kind-answers = yes or no
file-kind-category = a category
file-kind-list = a list
file-kind-count = a count
file-kind-measure = a measure
file-kind-date = a year or date
file-kind-aliases = other names
file-kind-picture = pictures
file-kind-popularity = popularity
file-kind-description = descriptions
file-kind-skip = skipped
file-skipped-chosen = skipped, as chosen
file-skipped-id = skipped: ids
file-skipped-link = skipped: links
file-skipped-timestamp = skipped: timestamps
file-skipped-prose = skipped: free text
file-skipped-total = skipped: a total
file-skipped-empty = skipped: empty
file-skipped-unheaded = skipped: no heading
file-skipped-all-same = skipped: the same for every item
file-skipped-all-different = skipped: different for nearly every item
file-skipped-unreadable = skipped: no cell could be read that way

## Questions made from a column, and what a yes to each means

file-question-is = { $label }: { $value }?
file-question-above = { $label }: more than { $value }?
file-question-after = { $label }: after { $value }?
file-trait-is = { $label }: { $value }
file-trait-above = { $label }: more than { $value }
file-trait-after = { $label }: after { $value }

## The summary of an import

file-note-scale = Numbers that are answers were read as { $scale }.
file-note-ticks = The file marks only what is true, so blanks and dashes beside its ticks were read as no.
file-note-swapped = Rows and columns were swapped: each column is an item.
file-note-rearranged = The answers were gathered into a row for each item.
file-note-merged = Names with identical rows ({ $count }), such as “{ $name }”, became one item each.
file-note-averaged = Items with several people's answers ({ $count }), such as “{ $name }”, got their average.
file-note-numbered = Repeated names with different answers ({ $count }) were numbered, as in “{ $name }”.
file-note-nameless = Rows without a name ({ $count }) were skipped, the first being row { $row }.
file-note-realigned = Rows in which a separator had split a cell in two ({ $count }) were mended, the first being row { $row }.
file-note-unread = “{ $heading }”: cells that could not be read ({ $count }) are unknown, such as “{ $cell }” for { $name }.
file-note-slips = “{ $heading }”: numbers just outside the scale ({ $count }) count as its nearer end, such as { $cell } for { $name }.
file-note-long-names = “{ $heading }”: names that were too long ({ $count }) were shortened, such as “{ $name }”.
file-note-number = “{ $heading }”: { $cell } was read as { $number }, and others like it in the same way.
file-note-more = Other columns have odd cells too.
file-note-unanswered =
    { $count ->
        [one] “{ $name }” has no answers.
       *[other] { $count } items have no answers, the first being “{ $name }”.
    }
file-note-no-yes = No cell says yes. Check that this is the scale you meant.
file-note-encoding = The text was read as { $encoding }. If letters look wrong, save the file as CSV UTF-8.
file-note-worksheet = Only the worksheet “{ $name }” was read.
file-note-title = Row { $row } was taken as the header, and the text above it was skipped.
file-note-total = Row { $row } holds totals and was skipped.
file-note-names-only = The file is a list of names, from “{ $first }” on, with no questions yet.
file-note-popularity-blank = Items with no popularity ({ $count }) were given the median.
file-note-popularity-zero = Items with a popularity of 0 ({ $count }) were given half of the lowest other one, so that they can still be guessed.

## Ratings

file-in = { $name }: { $cause }
file-at = Row { $row }, column { $column }: { $cause }
file-too-many-ratings = At most { $limit } ratings can be imported.
file-too-many-titles = At most { $limit } titles can be imported.
file-too-many-people = The ratings of at most { $limit } people can be imported.
file-no-ratings = No ratings were found. Each row needs a user, an item and, optionally, a rating.
file-no-titles = No titles were found. Each row needs an item's id and its title.
file-missing-cell = The cell is empty or missing.
file-not-a-rating = The rating is not a number.
file-repeated-id = Row { $row } gives a second title to an id. Check that the ratings file is given first and the titles file second.
file-ids-differ = Most rated items are not in the titles file. Check that the two files belong together, that the ratings file is given first, and that its columns are user, item, rating.
file-no-likes = No rating reaches the minimum of { $minimum }: the highest is { $highest }.
file-one-person = These are one person's ratings. A deck of ratings finds what the same people like, so it needs many people's, with a column that says whose each is. To find titles alike by genre or year, import the file as an ordinary table.
file-note-rating-columns = Columns: people in “{ $user }”, items in “{ $item }”, ratings in “{ $rating }”. In the titles file: ids in “{ $id }”, titles in “{ $title }”.
file-note-faulty-ratings = Rows with no user, no item or an unreadable rating ({ $count }) were skipped.
file-note-likes = Of { $ratings } ratings, { $likes } are at least { $minimum } and count as likes.
file-note-all-likes = There is no rating column, so all { $ratings } rows count as likes.
file-note-repeated-likes = Repeated likes of an item by one person ({ $count }) were counted once.
file-note-blank-ratings = Rows with an empty rating ({ $count }) were skipped.
file-note-untitled = Ratings of items that are not in the titles file ({ $count }) were skipped.
file-note-unrated = Titles that nobody rated ({ $count }) were left out.
file-note-same-titles = Titles that repeat an earlier one ({ $count }) were numbered, as in “{ $example }”.
