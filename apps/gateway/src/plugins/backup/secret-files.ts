const BY_NAME = [
  /(^|\/)\.env(\.(?!example$|sample$)[^/]*)?$/,
  /^(credentials|identity|devices|secrets|secrets\.json)$/,
  /^(openclaw|moltbot|clawdbot)\.json./,
  /^(moltbot|clawdbot)\.json$/,
  /(^|\/)auth-profiles\.json[^/]*$/,
  /^(agents|trash)\/.+\/agent\/(auth|models)\.json$/,
  // OpenClaw's databases hold provider keys beside the sessions.
  /(^|\/)openclaw(-agent)?\.sqlite[^/]*$/,
];

/** Whether a file or folder in the state directory, named relative to it, is known to hold secrets. */
export function holdsSecrets(name: string): boolean {
  return BY_NAME.some((pattern) => pattern.test(name));
}
