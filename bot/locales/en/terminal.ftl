terminal-ask-unknown = The deck has no question like that.
terminal-ask-unsure = The deck has no question quite like that. These are the nearest:
terminal-cannot-write = Cannot write { $path }: { $why }.
terminal-deck-private = The deck “{ $deck }” is private again.
terminal-deck-shared = Every server can now use the deck “{ $deck }”.
terminal-no-answer = No answer was given, so nothing was changed. To answer ahead, see --help for --yes and --scale.
terminal-unknown-key = “{ $key }” is not one of the choices.
