## Similar things

similar-title = More like { $names }
similar-stands-out = What stands out:
similar-in-common = What they have in common:
similar-share-little = These have little in common, so the matches are loose.
similar-alike = Alike: { $traits }
similar-unlike = Different: { $traits }
similar-overall = Alike in many small ways
similar-fans = Liked by { $percent }% of those who liked { $name }
similar-nothing-else = The deck has nothing else to compare.
similar-none-left = Nothing is left with these filters.
similar-other-series = Other series
similar-other-family = Other families
similar-only = Show only…
similar-everything = Everything
button-other-series = Other series only
button-other-family = Other families only
button-any-series = Any series
button-any-family = Any family
similar-more-like = 🔎 More like this
button-similar-back = ← Back
button-look-in = Look in { $deck }

## Names

similar-did-you-mean = Which do you mean by “{ $name }”?
button-leave-out = None of these
similar-left-out = I left out “{ $name }”, which I could not find.
similar-left-out-unsure = I left out “{ $name }”. Did you mean: { $near }?
similar-left-out-elsewhere = I left out “{ $name }”, which is in another deck, { $deck }.
similar-taken-as = I took “{ $name }” to be { $item }. It could also be: { $near }.
similar-no-names = Name at least one thing.
similar-too-many = Name at most { $limit } things.
name-unknown = I found nothing called “{ $name }” in any deck.
name-unsure = I am not sure what “{ $name }” means. Did you mean: { $near }?
name-quoted = “{ $name }”
names-elsewhere = I found { $names } in the deck { $deck }. Go on there?
names-elsewhere-than = I found { $names } in the deck { $deck }, not in { $chosen }. Go on there?
button-use-deck = Use { $deck }
