export interface Launch {
  /** The program and its arguments. */
  command: readonly string[];
  env: Record<string, string>;
}

/** Five seconds more than the gateway gives its running turns. */
const STOP_SECONDS = 30;

export function systemdUnit({ command, env }: Launch): string {
  const quote = (text: string): string =>
    `"${text.replace(/["\\]/g, "\\$&").replaceAll("%", "%%").replaceAll("\n", "\\n")}"`;
  return [
    "[Unit]",
    "Description=OpenClaw gateway",
    "",
    "[Service]",
    `ExecStart=${command.map((word) => quote(word).replaceAll("$", "$$$$")).join(" ")}`,
    ...Object.entries(env).map(([name, value]) => `Environment=${quote(`${name}=${value}`)}`),
    "Restart=always",
    "RestartSec=3",
    "RestartPreventExitStatus=78",
    "KillMode=mixed",
    `TimeoutStopSec=${STOP_SECONDS}`,
    "",
    "[Install]",
    "WantedBy=default.target",
    "",
  ].join("\n");
}

export function launchdPlist(label: string, { command, env }: Launch): string {
  const string = (text: string): string =>
    `<string>${text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)}</string>`;
  const variables = Object.entries(env).map(([name, value]) => `<key>${name}</key>${string(value)}`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key>${string(label)}
  <key>ProgramArguments</key><array>${command.map(string).join("")}</array>
  <key>EnvironmentVariables</key><dict>${variables.join("")}</dict>
  <key>KeepAlive</key><true/>
  <key>ExitTimeOut</key><integer>${STOP_SECONDS}</integer>
</dict>
</plist>
`;
}
