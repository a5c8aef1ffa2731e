"""Sizes and rates past which Hunch refuses. docs/operations.md lists them for users."""

NAME_LENGTH = 100
QUESTION_LENGTH = 200
LINK_LENGTH = 500
ALIASES_PER_ITEM = 30

DECK_ITEMS = 20_000
DECK_QUESTIONS = 2_000
DECK_CELLS = 16_000_000
FILE_BYTES = 100 * 2**20
UNPACKED_BYTES = 600 * 2**20
KEPT_FILE_BYTES = 8 * 2**20  # a larger one is not kept after its import, and is exported zipped

RATINGS_BYTES = 2 * 2**30
RATINGS_ROWS = 50_000_000
RATINGS_TITLES = 500_000
RATINGS_PEOPLE = 5_000_000

DECK_NAME_LENGTH = 32
DECKS_PER_SERVER = 25
CELLS_PER_SERVER = 30_000_000
ADDED_CELLS_PER_DECK = 1_000_000  # in the rows and columns of items and questions added in chat

SIMILAR_QUERY_ITEMS = 5
SIMILAR_MATCHES = 25
GAME_TURNS = 100
GENERATIONS = 12  # more than exist
TAG_KEYS_LENGTH = 36  # of all that narrow one game: what is left of a button's id
ALLOWED_CHANNELS = 50

VOTE_SECONDS = 8  # from the first vote
TALLY_SECONDS = 2  # between repaints of a vote: Discord takes about one edit a second

RIDDLE_TURNS = 20  # and then one last guess
LINE_UP_CANDIDATES = 4
EARNING_ITEMS = 20  # in play, for a game to count toward a standing; an own deck often has 25
EARNING_QUESTIONS = 3
DAILY_MEMORY_DAYS = 366  # before a secret may come up again
DAILY_GRACE_SECONDS = 60 * 60  # after midnight, to finish a game in
DISPUTES_PER_MEMBER = 10
DISPUTES_PER_SERVER = 200

LESSONS_PER_MEMBER = 400
LESSONS_PER_MEMBER_AND_ITEM = 3
LESSONS_PER_ITEM = 200  # the latest
SUGGESTIONS_PER_MEMBER = 10

# Allowances are in points: a press or a keystroke costs 1, a command 3, a file or a check 20.
MEMBER_BURST = 150
MEMBER_POINTS_PER_SECOND = 5
SERVER_BURST = 1_000
SERVER_POINTS_PER_SECOND = 100
WARNINGS_PER_SERVER = 50  # to slow down, on their way at once
OVERDUE_REQUESTS, OVERDUE_SECONDS = 200, 3  # with more for longer, presses are turned away
JOBS_PER_SERVER = 50  # searches and the like, running or waiting
QUICK_CELLS = 600_000  # a turn on a deck up to this size costs less than a trip to a thread
JOB_SECONDS = 5 * 60
JOB_BYTES = 5 * 2**29  # of memory, beyond what its process starts with

PICTURE_BYTES = 10 * 2**20
PICTURE_PIXELS = 25_000_000  # to decode, and a JPEG is decoded at a fraction of its size
PICTURES_PER_SERVER = 500
MEMBERS_PICKED = 25
MENTIONS = 50
LOOKUPS_PER_SERVER = 20  # waiting for one picture service; older ones are dropped
LOOKUP_SPACES = 500  # that have some waiting
LOOKUP_REPLY_BYTES = 2**20

DECK_CACHE_BYTES = 2**29
DECK_CACHE_SECONDS = 60 * 60
LIVE_GAMES = 5_000  # kept ready in memory; others are rebuilt at their next press
LIVE_GAME_SECONDS = 15 * 60  # an idle game must not hold on to an old edition of its deck

DAY = 24 * 60 * 60
IDLE_SECONDS = 5 * 60  # after which a new game may take the channel
RUNNING_GAME_SECONDS = 7 * DAY
ENDED_GAME_SECONDS = DAY
DRAFT_SECONDS = DAY
SUGGESTION_SECONDS = 90 * DAY
LEFT_SERVER_SECONDS = 30 * DAY
