import pytest

from bot import limits
from bot.files import read_ratings
from tests.files.helpers import refused, summary

MOVIES = (
    "1::Graduate, The (1967)::Drama|Romance\n"
    "2::Misérables, Les (1995)::Drama\n"
    "5::Postman, The (Postino, Il) (1994)::Drama\n"
    "9::Unseen (2000)::Drama\n"
)
RATED = [("7", "1", "5"), ("7", "2", "2.5"), ("8", "1", "3"), ("8", "5", "4"), ("9", "5", "1")]


@pytest.fixture
def load(tmp_path):
    def load(ratings, titles=MOVIES, **options):
        (tmp_path / "ratings").write_text(ratings, "utf-8")
        (tmp_path / "titles").write_text(titles, "cp1252")
        return read_ratings(tmp_path / "ratings", tmp_path / "titles", **options)

    return load


def rows(form, rated=RATED):
    return "".join(form.format(*rating) + "\n" for rating in rated)


def tastes(ratings):
    return sorted(ratings.likes.toarray().T.tolist())


@pytest.mark.parametrize(
    "content",
    [
        rows("{}::{}::{}::978300760"),
        "userId,movieId,rating,timestamp\n" + rows("{},{},{},978300760"),
        rows("{}\t{}\t{}"),
        rows("{} {} {}"),
        "Export\n\nwer;was;Note\n" + rows("u{};{};{}\n").replace(".", ","),
        "Score,Item ID,User\n" + rows("{2},{1}.0,user {0}"),
        rows("{},{},{}") * 2,
        rows("{},{},{}") + "9,1,\n",
    ],
    ids=["1M", "latest", "tabs", "spaces", "German", "reordered", "repeated", "blank rating"],
)
def test_every_form_gives_the_same_likes(load, content):
    ratings = load(content)
    assert ratings.titles == ("The Graduate (1967)", "Les Misérables (1995)", "The Postman (1994)")
    assert ratings.aliases == ((), (), ("Il Postino",))
    assert tastes(ratings) == [[1, 0, 0], [1, 0, 1]]
    assert "nobody rated (1)" in summary(ratings)


@pytest.mark.parametrize(
    "content", ["ann,a\nbob,a\nbob,b\n", "user,item,date\nann,a,2020-01-01\nbob,a,\nbob,b,\n"]
)
def test_without_ratings_every_row_is_a_like(load, content):
    ratings = load(content, "name,id\nMercury (planet),a\nVenus,b\n")
    assert ratings.titles == ("Mercury (planet)", "Venus")
    assert tastes(ratings) == [[1, 0], [1, 1]]
    assert "no rating column" in summary(ratings)


def test_the_minimum_can_be_set(load):
    assert tastes(load(rows("{},{},{}"), min_rating=4.5)) == [[1, 0, 0]]
    assert "the highest is 5" in refused(load, rows("{},{},{}"), min_rating=6)


def test_columns_do_not_follow_the_order_of_users(load):
    forwards, backwards = load(rows("{},{},{}")), load(rows("{},{},{}", RATED[::-1]))
    assert forwards.likes.toarray().tolist() == backwards.likes.toarray().tolist()
    assert forwards.likes.has_canonical_format


@pytest.mark.parametrize(
    ("spelled", "title", "aliases"),
    [
        ("Seven (a.k.a. Se7en) (1995)", "Seven (1995)", ("Se7en",)),
        ("(500) Days of Summer (2009)", "(500) Days of Summer (2009)", ()),
        ("Avventura, L' (Adventure, The) (1960)", "L'Avventura (1960)", ("The Adventure",)),
        ("Die, Mommie, Die (2003)", "Die, Mommie, Die (2003)", ()),
        ('"Great Performances" Cats (1998)', '"Great Performances" Cats (1998)', ()),
        ("x" * 200 + " (1998)", "x" * 92 + "… (1998)", ()),
    ],
    ids=lambda value: str(value)[:12],
)
def test_titles_are_shown_as_people_say_them(load, spelled, title, aliases):
    ratings = load("1,1,5\n2,1,5\n", f"1::{spelled}::Drama\n")
    assert (ratings.titles, ratings.aliases) == ((title,), (aliases,))


def test_equal_titles_stay_apart_and_untitled_items_are_reported(load):
    ratings = load("1,1,5\n2,2,5\n1,3,5\n", "movieId,title\n1,Emma (1996)\n2,Emma (1996)\n")
    assert ratings.titles == ("Emma (1996)", "Emma [2] (1996)")
    assert "were numbered" in summary(ratings)
    assert "not in the titles file (1)" in summary(ratings)


def test_odd_rows_are_counted_and_a_file_of_them_is_refused(load):
    assert "unreadable rating (2)" in summary(load(rows("{},{},{}") + "bob,2,good\ncat\n"))
    assert refused(load, "ann,1,5\nbob,2,good\ncat\n") == (
        "ratings: Row 2, column C: The rating is not a number."
    )


BOOKS = "item,title\n1,Ash\n2,Elm\n"


@pytest.mark.parametrize(
    ("ratings", "titles", "named"),
    [
        ("user_id,book_id,rating\n{},{},{}", "id,book_id,title\n1,2,Elm\n2,1,Ash\n", "book_id"),
        ("user_id,book_id,rating\n{},{},{}", "id,book_id,title\n1,90,Ash\n2,80,Elm\n", "“id”"),
        ("user,item,rating\n{},{},{}", "book_id,author_name,title\n1,A,Ash\n2,B,Elm\n", "title"),
        ("user,item,average_rating,rating\n{},{},4.4,{}", BOOKS, "ratings in “rating”"),
        ("cafe_id,user_id,rating\n{1},{0},{2}", BOOKS, "items in “cafe_id”"),
        ("id,User-ID,ISBN,Book-Rating\n0,{},{},{}", "ISBN,Book-Title\n1,Ash\n2,Elm\n", "ISBN"),
    ],
)
def test_columns_are_chosen_by_their_headings_and_named(load, ratings, titles, named):
    header, form = ratings.split("\n")
    rated = [(1, 1, 5), (2, 1, 4), (3, 1, 5), (1, 2, 1), (2, 2, 5)]
    result = load(f"{header}\n" + rows(form, rated), titles)
    assert dict(zip(result.titles, result.likes.sum(axis=1), strict=True)) == {"Ash": 3, "Elm": 1}
    assert named in summary(result)


@pytest.mark.parametrize(
    "content",
    [
        "7,1,5\n7,2,4\n7,5,1\n",
        "Date,Name,Year,Link,Rating\n2020-01-01,Ash,1999,https://example.com/1,4\n",
        "Book Id,Title,Author,My Rating,Average Rating\n1,Ash,A,5,4.1\n",
        "item,rating\n1,5\n2,4\n",
    ],
)
def test_one_persons_ratings_are_refused_with_the_reason(load, content):
    assert "one person's ratings" in refused(load, content)


def test_files_that_do_not_belong_together(load, tmp_path):
    assert "given first" in refused(load, MOVIES, rows("{}::{}::{}"))
    assert "belong together" in refused(load, "1,77,5\n1,78,5\n1,1,5\n")
    assert "No ratings" in refused(load, "")
    assert "absent cannot be read" in refused(read_ratings, tmp_path, tmp_path / "absent")


@pytest.mark.parametrize("limit", ["BYTES", "ROWS", "TITLES", "PEOPLE"])
def test_limits(load, monkeypatch, limit):
    monkeypatch.setattr(limits, f"RATINGS_{limit}", 1)
    message = refused(load, rows("{},{},{}")).lower()
    assert "at most 1 " in message or "larger than the limit" in message


def test_progress_rises_to_one(load):
    shares = []
    load("".join(f"{user},1,5\n" for user in range(60_000)), progress=shares.append)
    assert 0 < shares[0] < shares[1] < shares[-1] == 1
