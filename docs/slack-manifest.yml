# Paste this at https://api.slack.com/apps: Create New App, From a manifest. See setup.md.
display_information:
  name: Hunch
  description: Guesses what you are thinking of, and finds things like the ones you name.
  background_color: "#4b32c3"
features:
  app_home:
    home_tab_enabled: false
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: Hunch
    always_online: true
  slash_commands:
    - command: /akinator
      description: Think of something, and I will guess it
      usage_hint: "[deck] [anyone | vote] [gen 1-3]"
      should_escape: false
    - command: /riddle
      description: I think of something, and the channel has 20 questions
      usage_hint: "[deck] [tags: anime]"
      should_escape: false
    - command: /ask
      description: Ask a question or make a guess in the riddle
      usage_hint: "[question or name]"
      should_escape: true
    - command: /daily
      description: Today's riddle, played in private
      usage_hint: "[question or name]"
      should_escape: true
    - command: /similar
      description: Find things like the ones you name
      usage_hint: "[name, name] [deck: name]"
      should_escape: true
    - command: /hunch
      description: Statistics, decks, settings and help
      usage_hint: "[help | stop | stats | leaderboard | collection | forget-me | review]"
      should_escape: false
oauth_config:
  scopes:
    bot:
      - commands
      - chat:write
      - chat:write.public
      - users:read
settings:
  event_subscriptions:
    bot_events:
      - app_uninstalled
      - tokens_revoked
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  org_deploy_enabled: false
  token_rotation_enabled: false
