discord-unreachable = Discordに接続できませんでした（{ $why }）。ネットワークと https://discordstatus.com を確認してから、Hunchを起動し直してください。
discord-shards-changed = Discordがシャード数の変更を求めています（コード { $code }）。Hunchを起動し直すと、新しい数で接続します。
discord-closed = このバージョンの接続方法は、Discordで使えなくなりました（コード { $code }）。Hunchを更新してください。
