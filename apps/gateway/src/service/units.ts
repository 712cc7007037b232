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
  const string = (text: string): string => `<string>${asXml(text)}</string>`;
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

/** A task has no variables of its own, so Node sets them before it loads the program. Ending the task then ends the gateway. */
export function scheduledTask({ command: [node = "", ...args], env }: Launch, user: string): string {
  const prelude = `data:text/javascript;base64,${Buffer.from(`Object.assign(process.env,${JSON.stringify(env)})`).toString("base64")}`;
  const quote = (word: string): string =>
    `"${word.replace(/(\\*)("|$)/g, (_, slashes, end) => slashes + slashes + (end && '\\"'))}"`;
  return `<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers><LogonTrigger><UserId>${asXml(user)}</UserId></LogonTrigger></Triggers>
  <Settings>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <RestartOnFailure><Interval>PT1M</Interval><Count>10</Count></RestartOnFailure>
  </Settings>
  <Actions><Exec>
    <Command>${asXml(quote(node))}</Command>
    <Arguments>${asXml(["--import", prelude, ...args].map(quote).join(" "))}</Arguments>
  </Exec></Actions>
</Task>
`;
}

function asXml(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
