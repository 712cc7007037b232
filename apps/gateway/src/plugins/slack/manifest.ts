export const SCOPES = [
  ...["chat:write", "files:read", "files:write", "users:read", "im:history", "im:read", "im:write"],
  ...["channels:history", "channels:read", "groups:history", "groups:read"],
];

const MANIFEST = {
  display_information: { name: "OpenClaw" },
  features: {
    bot_user: { display_name: "OpenClaw", always_online: true },
    app_home: { messages_tab_enabled: true, messages_tab_read_only_enabled: false },
    slash_commands: [
      { command: "/openclaw", description: "Run a command, such as new or status", should_escape: false },
    ],
  },
  oauth_config: {
    scopes: { bot: [...SCOPES, "app_mentions:read", "commands", "mpim:history", "mpim:read"] },
  },
  settings: {
    socket_mode_enabled: true,
    interactivity: { is_enabled: true },
    event_subscriptions: {
      bot_events: ["app_mention", "message.im", "message.channels", "message.groups", "message.mpim"],
    },
  },
};

export const STEPS = [
  "1. At https://api.slack.com/apps, choose Create New App, then From a manifest, and paste this:",
  JSON.stringify(MANIFEST, null, 2),
  "2. Under Basic Information, make an app-level token with the scope connections:write. It is the --app-token (xapp-…).",
  "3. Install the app to your workspace. The Bot User OAuth Token is the --bot-token (xoxb-…).",
  "4. To have it answer in a channel, invite it there and list the channel's id under channels.slack.channels.",
].join("\n");
