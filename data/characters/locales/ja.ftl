deck-title = キャラクター
deck-subject = キャラクターか有名人
