import type { Api } from "@openclaw/gateway";
import { type Command, InvalidArgumentError, Option } from "commander";
import { action, parseNumber } from "../action.js";
import type { Result } from "../gateway.js";
import { isTimeZone, NOT_A_ZONE, saveTimeZone } from "../onboarding/time-zone.js";
import { isInteractive } from "../terminal/questions.js";
import { absolute, languageOption } from "./setup.js";

export type Setup = Api["methods"]["setup.run"]["params"];
export type Provider = Result<"setup.providers">["providers"][number];

interface Flags {
  nonInteractive?: boolean;
  lang?: "en" | "ko";
  timezone?: string;
  workspace?: string;
  authChoice?: string;
  apiKey?: string;
  anthropicApiKey?: string;
  openaiApiKey?: string;
  model?: string;
  customBaseUrl?: string;
  customModelId?: string;
  customProviderId?: string;
  customApiKey?: string;
  customCompatibility?: string;
  secretInputMode?: string;
  skipHealth?: boolean;
  skipBootstrap?: boolean;
  gatewayPort?: number;
  gatewayBind?: string;
  gatewayAuth?: string;
  gatewayToken?: string;
  gatewayPassword?: string;
}

/** Accepted so that existing scripts run. They ask for what happens anyway. */
const IMPLIED = [
  "--accept-risk",
  "--mode <local>",
  "--skip-skills",
  "--skip-daemon",
  "--skip-channels",
  "--skip-ui",
];

export function define(command: Command): void {
  command
    .option("--non-interactive", "ask nothing, and take everything from flags")
    .option("--auth-choice <choice>", "a provider such as openai or ollama, custom-api-key, or skip")
    .option("--api-key <key>", "that provider's key")
    .option("--model <id>", "that provider's model")
    .option("--anthropic-api-key <key>", "short for --auth-choice anthropic --api-key")
    .option("--openai-api-key <key>", "short for --auth-choice openai --api-key")
    .option("--custom-base-url <url>", "the address of another server")
    .option("--custom-model-id <id>", "its model")
    .option("--custom-provider-id <id>", "a name for it", "custom")
    .option("--custom-api-key <key>", "its key")
    .addOption(new Option("--custom-compatibility <api>", "its API").choices(["openai", "anthropic"]))
    .addOption(
      new Option("--secret-input-mode <mode>", "ref stores the key's variable, not the key").choices([
        "plaintext",
        "ref",
      ]),
    )
    .option("--skip-health", "do not test the model")
    .option("--skip-bootstrap", "create no workspace files")
    .option("--workspace <dir>", "where the default agent's workspace is")
    .addOption(languageOption())
    .option("--timezone <zone>", "your time zone, such as Asia/Seoul", parseTimeZone)
    .option("--gateway-port <port>", "the gateway's port", parseNumber)
    .option("--gateway-bind <where>", "loopback or lan")
    .option("--gateway-auth <mode>", "token or password")
    .option("--gateway-token <token>", "the gateway's token")
    .option("--gateway-password <password>", "the gateway's password");
  for (const flag of IMPLIED) command.addOption(new Option(flag).hideHelp());

  const example = "onboard --non-interactive --custom-base-url http://127.0.0.1:8000/v1 --custom-model-id m1";
  action<Flags>(command, example, async ({ gateway, flags }) => {
    const { providers } = await gateway.request("setup.providers", {});
    const auth = { mode: flags.gatewayAuth, token: flags.gatewayToken, password: flags.gatewayPassword };
    const setup: Setup = {
      lang: flags.lang,
      workspace: absolute(flags.workspace),
      skipBootstrap: flags.skipBootstrap,
      check: !flags.skipHealth,
      provider: providerOf(flags, providers),
      gateway: { port: flags.gatewayPort, bind: flags.gatewayBind, auth },
    };
    const asks = !flags.nonInteractive && !setup.provider && flags.authChoice !== "skip";
    if (asks && !isInteractive())
      throw new Error("There is no terminal to ask in. Use --non-interactive; --help lists its flags.");
    const result = asks
      ? await (await import("../onboarding/wizard.js")).wizard(gateway, setup, providers, !flags.timezone)
      : await gateway.request("setup.run", setup);
    if (flags.timezone) await saveTimeZone(gateway, flags.timezone);
    const upstreamFields = {
      mode: "local",
      authChoice: flags.authChoice,
      installDaemon: false,
      skipSkills: true,
      skipHealth: !setup.check,
    };
    const text = `Model:     ${result.model}\nWorkspace: ${result.workspace}\nNext: \`openclaw chat\`.`;
    return { json: { ...result, ...upstreamFields }, text };
  });
}

function parseTimeZone(text: string): string {
  if (isTimeZone(text)) return text;
  throw new InvalidArgumentError(NOT_A_ZONE);
}

function providerOf(flags: Flags, providers: Provider[]): Setup["provider"] {
  const secret = (key: string | undefined, variable: string): string | undefined =>
    flags.secretInputMode === "ref" ? `\${${variable}}` : key;
  if (flags.customBaseUrl || flags.authChoice === "custom-api-key") {
    if (!flags.customBaseUrl || !flags.customModelId)
      throw new Error("A custom server needs --custom-base-url and --custom-model-id.");
    return {
      id: flags.customProviderId ?? "custom",
      model: flags.customModelId,
      baseUrl: flags.customBaseUrl,
      api: flags.customCompatibility === "anthropic" ? "anthropic-messages" : "openai-completions",
      apiKey: secret(flags.customApiKey, "CUSTOM_API_KEY"),
    };
  }
  const implied = flags.anthropicApiKey ? "anthropic" : flags.openaiApiKey ? "openai" : "skip";
  const choice = (flags.authChoice ?? implied).replace(/^apiKey$/, "anthropic").replace(/-api-key$/, "");
  if (choice === "skip") return undefined;
  const provider = providers.find(({ id, label }) => id === choice || label.toLowerCase().includes(choice));
  if (!provider)
    throw new Error(
      `--auth-choice takes custom-api-key, skip or one of: ${providers.map(({ id }) => id).join(", ")}.`,
    );
  const key = flags.apiKey ?? flags.anthropicApiKey ?? flags.openaiApiKey;
  return {
    id: provider.id,
    model: flags.model ?? flags.customModelId,
    apiKey: secret(key, provider.keyVariable),
  };
}
