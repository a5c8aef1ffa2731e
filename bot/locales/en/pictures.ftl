## Uploaded pictures

command-item-add-picture = Upload its picture: PNG, JPEG, GIF or WebP
command-item-edit-picture = Upload a new picture: PNG, JPEG, GIF or WebP
picture-unreadable = That file is not a picture that I can read. Use PNG, JPEG, GIF or WebP.
picture-too-many-pixels = That picture is larger than { $megapixels } megapixels. Scale it down first.
picture-too-many = This server already has { $limit } uploaded pictures. Remove one with /item edit image:- or use a link.

## A deck of members

command-deck-members = Make a deck of this server's members, or add some to one
command-deck-members-name = A new deck's name, or that of the one to add to
form-members = Deck of members
field-members-deck = Deck: a new one, or one of yours
field-members = Who is in it?
button-add-members = Add members
members-deck-name = Members
members-added = Now { $count } to guess from
members-may-leave = Their names and avatars are stored. Anyone can take themselves out with forget-me.
members-none = I could not find any of those members.
members-too-many = Mention at most { $limit } members at a time.
members-unreachable = I could not get those members' names just now. Please try again.
change-deck-members = Added members as items
change-item-forget = A member erased their own item
