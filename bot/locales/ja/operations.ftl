## Starting and stopping

restarting = 再起動中のため、何も変更していません。1分ほどしてからお試しください。ゲームは続きから遊べます。
already-running = hunch { $platform } はすでに { $path } で動いています。先にそちらを停止してください。
extra-slack-missing = Slack対応がインストールされていません。Hunchのチェックアウトで次を実行してください: pip install ".[slack]"
storage-old-sqlite = このPythonのSQLiteは{ $found }です。Hunchには{ $needed }以降が必要です。新しいPythonかSQLiteを入れてください。
storage-set-aside = { $path } にデータベースがありませんが、復元の際に退避したものがあります。hunch restore { $copy } で戻せます。新しく始める場合は、別のフォルダーに移してください。
storage-migration-failed = データベースを形式{ $to }に移行できませんでした（{ $why }）。データベースは元のままです。

## Backup and restore

backup-done = { $path } にバックアップし、検証しました。
backup-exists = { $path } はすでにあるため、手を加えていません。新しい名前を指定してください。
backup-over-database = { $path } は使用中のデータベースのファイルです。別の名前を指定してください。
restore-done = { $path } を復元しました。
restore-kept = 置き換える前のデータベースは { $path } に残してあります。問題がなければ削除してください。
restore-from-database = { $path } は使用中のデータベースです。バックアップを指定してください。
restore-in-use = 別のプログラムが { $path } を開いているため、何も変更していません。先にそちらを終了してください。
copy-missing = { $path } にデータベースファイルがありません。
copy-failed = { $path } に書き込めません（{ $why }）。何も変更していません。
copy-unfit = { $path } は使えないため、何も変更していません。{ $why }
copy-foreign = Hunchのデータベースではありません。
copy-damaged = ファイルが破損しています。
copy-unreadable = ファイルを読み込めません。ファイルとフォルダーの権限を確認してください。

## hunch doctor

doctor-ok = 正常
doctor-warning = 警告
doctor-fault = 異常
doctor-no-faults = 異常は見つかりませんでした。
doctor-faults = 異常が{ $count }件見つかりました。
doctor-no-tokens = DISCORD_TOKEN もSlackのトークンも設定されていないため、ターミナルでのみ動作します。
doctor-token-set = { $name } は設定されています（接続は試していません）。
doctor-discord-token-odd = DISCORD_TOKEN がBotのトークンの形式（ドットでつながった3つの部分）ではありません。
doctor-slack-token = { $name } には、{ $prefix } で始まるトークンを設定してください。
doctor-language-unknown = HUNCH_LANGUAGE が { $known } のどれでもないため、英語を使います。
doctor-not-private = このマシンのほかのユーザーも { $path } を開けます。chmod 600 を実行してください。
doctor-unwritable = このユーザーは { $path } を読み書きできません。
doctor-not-a-folder = HUNCH_DB は { $path } の下を指していますが、これはフォルダーではありません。
doctor-disk = データベースのディスクの空き容量は{ $free } MBです。
doctor-disk-low = データベースのディスクの空き容量が{ $free } MBしかありません。{ $needed } MB必要です。
doctor-database = データベース { $path } に問題はありません（形式{ $format }）。
doctor-database-new = データベースはまだありません。{ $path } に作成されます。
doctor-database-older = 次回の起動時にデータベースが更新されます。先にバックアップを取り、更新後にデッキを確認してください。
doctor-database-unfit = { $path }：{ $why }
doctor-replaced-copy = 復元の際に退避した { $path } が残っています。消去の対象外なので、問題がなければ削除してください。
doctor-stored-decks = 保存済みのデッキを{ $count }個読み込めました。
doctor-unreadable = テーブル { $table } に、読み込めない行が{ $count }行あります（{ $place }）。バックアップから復元してください。
doctor-deck = デッキ { $deck } を読み込めました（お題{ $items }件、質問{ $questions }問）。
doctor-deck-broken = デッキ { $deck } を読み込めません。Hunchを再インストールしてください。{ $why }
