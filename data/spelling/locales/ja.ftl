spelling-starts = 英語名の頭文字はAから{ $letter }のどれかですか？
spelling-contains = 英語名に「{ $letter }」の文字が入っていますか？
spelling-longer = 英語名は{ $count }文字より長いですか？
spelling-before = 英語名はアルファベット順で「{ $name }」より前ですか？
