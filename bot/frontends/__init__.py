"""Each front end turns its platform's events into dialogs, and screens into its messages."""
