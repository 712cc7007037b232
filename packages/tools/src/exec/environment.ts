import { delimiter, isAbsolute } from "node:path";
import { expandHome } from "@openclaw/internal/disk";
import type { BuiltinOptions } from "../options.js";
import type { Job } from "../sandbox/executor.js";
import { IS_WINDOWS, variable } from "./windows.js";

/** A key can have any name, so variables are let in by name and never kept out by it. */
const HARMLESS = new RegExp(
  `^(${[
    "USER|LOGNAME|SHELL|TERM|TZ|TMPDIR|LANG|LANGUAGE|LC_[A-Z]+",
    "DISPLAY|WAYLAND_DISPLAY|XDG_[A-Z]+_(HOME|DIRS?)|SSH_AUTH_SOCK",
    "SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(HTTPS?|ALL|NO)_PROXY|(https?|all|no)_proxy",
    "(JAVA|CARGO|RUSTUP|VOLTA|PNPM)_HOME|GOPATH|GOROOT|NVM_DIR|PYENV_ROOT|VIRTUAL_ENV|CONDA_PREFIX",
    "SystemRoot|SystemDrive|windir|ComSpec|PATHEXT|TEMP|TMP|USER(NAME|PROFILE)|(LOCAL)?APPDATA|Program(Data|Files.*)",
  ].join("|")})$`,
  IS_WINDOWS ? "i" : "",
);

/** These choose which code runs, some of them before the sandbox is up. */
export function isReserved(name: string): boolean {
  return (
    !/^[A-Za-z_]\w*$/.test(name) ||
    /^(PATH|HOME|BASH_ENV|SHELLOPTS|GCONV_PATH|(DY)?LD_.*)$/.test(IS_WINDOWS ? name.toUpperCase() : name)
  );
}

/** Relative entries are dropped, because the agent decides what they hold. */
export function searchPath({ env, home, config }: BuiltinOptions): string {
  const first = config.agent?.exec?.pathPrepend ?? config.global?.exec?.pathPrepend ?? [];
  return (
    [...first.map((path) => expandHome(path, home)), ...(variable(env, "PATH") ?? "").split(delimiter)]
      .filter(isAbsolute)
      .join(delimiter) || "/usr/local/bin:/usr/bin:/bin"
  );
}

export function commandEnv(options: BuiltinOptions, added: Record<string, string>): Record<string, string> {
  const { global, agent } = options.config;
  const passed = agent?.exec?.passEnv ?? global?.exec?.passEnv ?? [];
  const inherited = Object.entries(options.env).filter(
    // A proxy's address may carry a password.
    ([name, value]) =>
      value !== undefined && (passed.includes(name) || (HARMLESS.test(name) && !/:.*@/.test(value))),
  );
  return {
    ...Object.fromEntries([...inherited, ...Object.entries(added).filter(([name]) => !isReserved(name))]),
    PATH: searchPath(options),
    HOME: options.home,
    OPENCLAW_SHELL: "exec",
  };
}

/** The variables that send programs to a job's proxy, for loopback too. */
export function proxyEnv({ proxy }: Pick<Job, "proxy">): Record<string, string> {
  if (!proxy) return {};
  const url = `http://127.0.0.1:${proxy.port}`;
  const lower = { http_proxy: url, https_proxy: url, all_proxy: url, no_proxy: "" };
  const upper = Object.entries(lower).map(([name, value]) => [name.toUpperCase(), value]);
  return { ...lower, ...Object.fromEntries(upper), NODE_USE_ENV_PROXY: "1" };
}
