import * as prompts from "@clack/prompts";
import type { Provider, Setup } from "../commands/onboard.js";
import type { Gateway, Result } from "../gateway.js";
import { wording } from "../terminal/language.js";
import { printable, reasonOf } from "../terminal/output.js";
import { currentTimeZone, isTimeZone, NOT_A_ZONE, saveTimeZone } from "./time-zone.js";

/** Asks for a language and a model, and goes on asking until the model answers. */
export async function wizard(
  gateway: Gateway,
  setup: Setup,
  providers: Provider[],
  asksTimeZone: boolean,
): Promise<Result<"setup.run">> {
  prompts.intro("OpenClaw");
  const lang = setup.lang ?? (await chooseLanguage());
  let provider: Setup["provider"];
  for (;;) {
    provider = await chooseProvider(providers, provider);
    if (provider && setup.check) prompts.log.step("Testing the model with one short request…");
    try {
      const result = await gateway.request("setup.run", { ...setup, lang, provider });
      prompts.log.success(provider && setup.check ? "The model answered." : "Saved.");
      if (asksTimeZone) await askTimeZone(gateway);
      await offerBrowser(gateway);
      prompts.outro("Done.");
      return result;
    } catch (error) {
      prompts.log.error(printable(wording().error(reasonOf(error), (error as Error).message)));
    }
  }
}

/** Enter takes the suggestion, and typing replaces it. Gives a symbol if the person cancels. */
async function askText(
  message: string,
  suggestion: string | undefined,
  problemWith: (text: string) => string | undefined,
): Promise<string | symbol> {
  const meant = (typed = ""): string => typed.trim() || (suggestion ?? "");
  const answer = await prompts.text({
    message,
    placeholder: suggestion,
    defaultValue: suggestion,
    validate: (typed) => problemWith(meant(typed)),
  });
  return typeof answer === "string" ? meant(answer) : answer;
}

/** The model is saved by now, so cancelling only leaves the zone as it was. */
async function askTimeZone(gateway: Gateway): Promise<void> {
  const zone = await askText(
    "Time zone, for reminders and daily notes",
    await currentTimeZone(gateway),
    (text) => (isTimeZone(text) ? undefined : NOT_A_ZONE),
  );
  if (typeof zone === "string") await saveTimeZone(gateway, zone);
}

/** The rest is saved by now, so cancelling only leaves the browser as it was. */
async function offerBrowser(gateway: Gateway): Promise<void> {
  const message = "Let the agent use your Chrome, Edge or Chromium, with a profile of its own?";
  if ((await prompts.confirm({ message, initialValue: false })) === true)
    await gateway.request("config.patch", { raw: JSON.stringify({ browser: { enabled: true } }) });
}

function chooseLanguage(): Promise<"en" | "ko"> {
  const options = [
    { value: "en" as const, label: "English" },
    { value: "ko" as const, label: "한국어" },
  ];
  const initialValue = Intl.DateTimeFormat().resolvedOptions().locale.startsWith("ko") ? "ko" : "en";
  return answerTo(prompts.select({ message: "Language of the agent's files", options, initialValue }));
}

/** After a failed test, the `last` answers are offered again, so that only the wrong one is retyped. */
async function chooseProvider(providers: Provider[], last: Setup["provider"]): Promise<Setup["provider"]> {
  const options = [
    ...providers.map(({ id, label, keyInEnv, keyVariable }) => ({
      value: id,
      label,
      hint: keyInEnv ? `${keyVariable} is set` : undefined,
    })),
    { value: "custom", label: "Another OpenAI-compatible server" },
    { value: "later", label: "Decide later" },
  ];
  const initialValue = last?.id ?? providers.find(({ keyInEnv }) => keyInEnv)?.id;
  const id = await answerTo(prompts.select({ message: "Model provider", options, initialValue }));
  if (id === "later") return undefined;
  const known = providers.find((provider) => provider.id === id);
  const again = last?.id === id ? last : undefined;
  const ask = (message: string, suggestion?: string): Promise<string> =>
    answerTo(askText(message, suggestion, (text) => (text ? undefined : "This is needed.")));

  const baseUrl =
    !known || known.local
      ? await ask("Server address", again?.baseUrl ?? known?.baseUrl ?? "http://127.0.0.1:8000/v1")
      : undefined;
  const model = await ask("Model", again?.model ?? known?.defaultModel);
  const hint = known?.keyInEnv
    ? ` (leave empty to use ${known.keyVariable})`
    : !known || known.local
      ? " (leave empty if none)"
      : "";
  const apiKey = (await answerTo(prompts.password({ message: `API key${hint}` })))?.trim() || undefined;
  return { id, model, baseUrl, apiKey, api: known ? undefined : "openai-completions" };
}

async function answerTo<T>(question: Promise<T>): Promise<Exclude<T, symbol>> {
  const answer = await question;
  if (prompts.isCancel(answer)) throw new Error("Cancelled. Nothing was saved.");
  return answer as Exclude<T, symbol>;
}
