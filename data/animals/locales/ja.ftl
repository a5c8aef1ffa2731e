deck-title = 動物
deck-subject = 動物
