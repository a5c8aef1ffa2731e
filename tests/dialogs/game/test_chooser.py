import data
from bot.dialogs.game.chooser import SHORTCUTS, SHOWCASE


def test_every_shipped_deck_is_presented_and_every_shortcut_leads_to_a_game():
    assert set(SHOWCASE) == set(data.names())
    for deck, tag, _, _ in SHORTCUTS:
        assert sum(tag in item.tags for item in data.load(deck).items) >= 100, tag
