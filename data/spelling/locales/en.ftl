spelling-starts = Does the English name start with a letter from A to { $letter }?
spelling-contains = Does the English name contain the letter { $letter }?
spelling-longer = Does the English name have more than { $count } letters?
spelling-before = Does the English name come before “{ $name }” alphabetically?
