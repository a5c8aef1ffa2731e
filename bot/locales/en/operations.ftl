## Starting and stopping

restarting = I am restarting, so nothing was changed. Try again in a minute: games carry on where they were.
already-running = hunch { $platform } is already running on { $path }. Stop it first.
