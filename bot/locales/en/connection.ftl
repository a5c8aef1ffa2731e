discord-unreachable = Could not reach Discord ({ $why }): check the network and https://discordstatus.com, then start Hunch again.
discord-shards-changed = Discord wants a different number of shards (code { $code }): start Hunch again, and it will take the new number.
discord-closed = Discord no longer accepts the way that this release connects (code { $code }): upgrade Hunch.
