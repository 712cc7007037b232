import { diffOfWrite } from "@openclaw/changes";
import {
  type CallContext,
  type Deed,
  isPrivate,
  OpenClawError,
  type Scope,
  type Verdict,
} from "@openclaw/core";
import { shellWord, shorten } from "@openclaw/internal";
import { isGrantedHost, portOf } from "@openclaw/tools";
import { oncePer } from "../../plugin.js";
import { GRANTS, type Grant } from "../access/api.js";
import { WORKSPACES } from "../workspace/api.js";
import { modeOf, type Parts } from "./config.js";
import { instructionsOf, instructs } from "./instructions.js";
import { wasGiven } from "./links.js";
import { bringsOutsideText } from "./traits.js";

const SHOWN_CHARS = 12_000;

type Ask = Extract<Verdict, { kind: "ask" }>;

/** For each call, what the owner has been asked already. A program may open many connections to one host at once. */
const answersFor = oncePer((_: CallContext) => new Map<string, Promise<void>>());

/** Judges all that a call would do, as one question. */
export async function judgeAll(parts: Parts, deeds: readonly Deed[], context: CallContext): Promise<Verdict> {
  const asks = (await Promise.all(deeds.map((deed) => questionOn(parts, deed, context)))).filter(
    (ask) => ask !== undefined,
  );
  if (asks.length === 0) return { kind: "allow" };
  return {
    kind: "ask",
    question: [...asks.map(({ question }) => question), await reasonFor(parts, context)].join("\n"),
    hint: [...new Set(asks.map(({ hint }) => hint))].join(" "),
    remember: asks.every(({ remember }) => remember)
      ? async () => {
          for (const { remember } of asks) await remember?.();
        }
      : undefined,
    allowed() {
      for (const deed of deeds) answersFor(context).set(keyOf(deed), Promise.resolve());
    },
  };
}

/** For what turns up while a call runs. */
export async function allow(
  parts: Parts,
  deed: Deed,
  context: CallContext,
  signal?: AbortSignal,
): Promise<void> {
  const ask = await questionOn(parts, deed, context);
  if (!ask) return;
  async function put({ question, remember, hint }: Ask): Promise<void> {
    const text = [question, await reasonFor(parts, context)].filter(Boolean).join("\n");
    // A write was judged before its call started. It comes here unasked only if its path has been swapped since.
    const decision =
      deed.kind === "write"
        ? undefined
        : await context.ask?.(
            text,
            remember ? ["allow-once", "allow-always", "deny"] : ["allow-once", "deny"],
            signal,
          );
    if (decision === "allow-always") await remember?.();
    if (decision === "deny")
      throw new OpenClawError(
        "not_allowed",
        `Denied by the user: ${nameOf(deed)}. Do not try to get round this.`,
      );
    if (decision) return;
    const refusal = `Denied: ${nameOf(deed)} needs approval, and nobody is there to give it. ${hint}`;
    context.notify(refusal);
    throw new OpenClawError("not_allowed", refusal);
  }
  const answers = answersFor(context);
  const answer = answers.get(keyOf(deed)) ?? put(ask);
  answers.set(keyOf(deed), answer);
  return answer;
}

export function isApproved(path: string, by: Scope | CallContext): boolean {
  return "turnId" in by && answersFor(by).has(keyOf({ kind: "write", path }));
}

/** Undefined when the deed may go ahead. */
export async function questionOn(parts: Parts, deed: Deed, scope: Scope): Promise<Ask | undefined> {
  const needsGrant = deed.kind === "connect" && deed.isLocal;
  if (!needsGrant && (await causeOf(parts, scope)) === undefined) return undefined;
  const access = isPrivate(scope.origin) ? parts.context.find(GRANTS) : undefined;
  const grants = (await access?.list(parts)) ?? [];
  const granted = (wanted: Grant["kind"]): string[] =>
    grants.filter(({ kind }) => kind === wanted).map(({ target }) => target);
  const ask = (question: string, hint: string, grant?: Pick<Grant, "kind" | "target">): Ask => ({
    kind: "ask",
    question: visible(
      grant && access ? `${question}\n"Always" allows all that goes to ${grant.target}.` : question,
    ),
    hint,
    remember: grant && access && (() => access.add(parts, { ...grant, mode: "use" })),
  });
  const toHost = (host: string, port: number, what: string): Ask | undefined => {
    if (isGrantedHost(granted("host"), host, port)) return undefined;
    const target = (port === 80 || port === 443) && !needsGrant ? host : `${host}:${port}`;
    const hint = access
      ? `The owner can grant it with \`openclaw access add --host ${shellWord(target)}\`.`
      : IN_PERSON;
    const where = needsGrant ? `${target}, on this machine or its private network` : target;
    return ask(`Send a request to ${where}?\n${what}`, hint, { kind: "host", target });
  };

  switch (deed.kind) {
    case "connect":
      return toHost(deed.host, deed.port, deed.what);
    case "fetch": {
      const url = URL.parse(deed.url);
      const question = url ? toHost(url.hostname, portOf(url), `GET ${url.href}`) : undefined;
      return url &&
        question &&
        !(await wasGiven(url, scope, parts.context.runtime.sessions, await outsideTools(parts, scope)))
        ? question
        : undefined;
    }
    case "send":
      if (granted("action").includes(deed.to)) return undefined;
      return ask(`Send this to ${deed.to}?\n${deed.what}`, IN_PERSON, { kind: "action", target: deed.to });
    case "instruct":
      return (await isFirstRun(parts, scope))
        ? undefined
        : ask(`Change what later sessions are told to do?\n${deed.what}`, IN_PERSON);
    case "write":
      if (
        !instructs(await instructionsOf(parts, scope), deed.path, parts) ||
        (await isFirstRun(parts, scope))
      )
        return undefined;
      return ask(
        `Change ${deed.path}, which instructs later sessions?\n${await diffOfWrite(deed.path, deed.content)}`,
        IN_PERSON,
      );
  }
}

const IN_PERSON =
  "The owner can allow it in a chat, the terminal or the web page, or start afresh with /new.";

/** A command may outlive the turn that started it, and with it that turn's view of the session. */
async function causeOf({ context, settings }: Parts, scope: Scope): Promise<string | undefined> {
  const exposure = scope.exposure?.() ?? (await context.runtime.sessions.inspect(scope)).exposure;
  return exposure?.cause ?? (modeOf(settings) === "always" ? "" : undefined);
}

async function reasonFor(parts: Parts, scope: Scope): Promise<string> {
  const cause = await causeOf(parts, scope);
  if (cause === undefined) return "";
  return cause
    ? visible(`You are asked because this session has read outside text: ${cause}.`)
    : 'You are asked because security.containment is "always".';
}

/** The first conversation is all about writing instructions. It is spared unless it really has read outside text. */
async function isFirstRun(parts: Parts, scope: Scope): Promise<boolean> {
  return (
    (await causeOf(parts, scope)) === "" &&
    ((await parts.context.find(WORKSPACES)?.isFirstRun(parts, scope)) ?? false)
  );
}

/** A command's output may be the model's own words, so it vouches for no address. */
async function outsideTools({ context, agent }: Parts, scope: Scope): Promise<Set<string>> {
  const { extensions = [] } = await context.agents.definition(agent.id);
  const offers = extensions.map(async ({ tools = [] }) =>
    typeof tools === "function" ? tools(scope) : tools,
  );
  const offered = (await Promise.allSettled(offers)).flatMap((offer) =>
    offer.status === "fulfilled" ? offer.value : [],
  );
  return new Set(offered.filter(bringsOutsideText).map(({ name }) => name));
}

function keyOf(deed: Deed): string {
  return `${deed.kind} ${deed.kind === "send" ? deed.what : ""} ${nameOf(deed)}`;
}

function nameOf(deed: Deed): string {
  if (deed.kind === "connect") return `a request to ${deed.host}:${deed.port}`;
  if (deed.kind === "fetch") return `a request to ${deed.url}`;
  return deed.kind === "send" ? deed.to : deed.kind === "write" ? `a change to ${deed.path}` : deed.what;
}

/** A control character or a change of direction could hide a part of what is being allowed. */
function visible(text: string): string {
  return shorten(text, SHOWN_CHARS).replace(
    /(?![\n\t])[\p{Cc}\p{Cf}]/gu,
    (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`,
  );
}
