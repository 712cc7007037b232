import { THINKING_LEVELS } from "@openclaw/core";
import { setting } from "@openclaw/internal/config";
import * as z from "zod";

const timeZone = z.string().refine((zone) => {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: zone }));
  } catch {
    return false;
  }
}, 'Not a time zone. Use an IANA name such as "Asia/Seoul"');

/** What `agents.defaults` sets for all agents, and one agent may set for itself. */
export const settingsSchema = z.object({
  workspace: setting(z.string(), "The folder that holds the agent's files."),
  model: setting(
    z.union([
      z.string(),
      z.object({
        primary: setting(z.string(), "The model that is tried first."),
        fallbacks: setting(z.array(z.string()), "The models that are tried in order when it fails."),
      }),
    ]),
    "The model, as `provider/id` or an alias, or a first choice with fallbacks.",
  ),
  params: setting(
    z.record(z.string(), z.unknown()),
    "Parameters for requests to the model, such as `temperature` and `maxTokens`.",
  ),
  thinkingDefault: setting(
    z.enum(THINKING_LEVELS),
    "How much the model thinks, unless a session or a message says otherwise.",
  ),
  userTimezone: setting(timeZone, "The user's time zone, as an IANA name such as `Asia/Seoul`."),
  timeoutSeconds: setting(
    z.number().nonnegative(),
    "A turn is ended after this many seconds. Unless set, only `openclaw agent` has a limit, of 600.",
  ),
  stallSeconds: setting(
    z.number().positive().max(86_400),
    "A request is given up when the model has been silent for this many seconds.",
    { default: 180 },
  ),
  maxSteps: setting(z.int().positive(), "A turn is ended after this many replies of the model.", {
    default: 50,
  }),
  // Strict, because a misspelt cap that only drew a warning would be no cap at all.
  budget: setting(
    z.strictObject({
      dailyUsd: setting(
        z.number().nonnegative(),
        "The most that the agent may spend in a day, in US dollars.",
      ),
      monthlyUsd: setting(
        z.number().nonnegative(),
        "The most that the agent may spend in a month, in US dollars.",
      ),
      dailyTokens: setting(z.number().nonnegative(), "The most tokens that the agent may use in a day."),
    }),
    "Caps on what the agent may spend.",
    { inherit: "merge" },
  ),
  compaction: setting(
    z.object({
      keepRecentTokens: setting(
        z.number().nonnegative(),
        "About this many of the newest tokens stay word for word, up to a quarter of the window.",
        { default: 20_000 },
      ),
      model: setting(z.string(), "The model that writes summaries, in place of the agent's."),
      memoryFlush: setting(
        z.object({ enabled: setting(z.boolean(), "`false` saves none.", { default: true }) }),
        "Whether lasting facts are saved to the day's note when a history is summarised.",
      ),
    }),
    "How a long history is summarised.",
    { inherit: "merge" },
  ),
  allowSymlinkTargets: setting(
    z.array(z.string()),
    "A link may lead out of the workspace only into one of these paths.",
  ),
});

const entrySchema = z.object({
  default: setting(z.boolean(), "Makes this the default agent."),
  name: setting(z.string(), "A name for people to read."),
  agentDir: setting(z.string(), "The folder for the agent's stored keys, in place of `agents/<id>/agent`."),
  identity: setting(
    z.object({
      name: setting(z.string(), "The agent's name, which wins over IDENTITY.md."),
      emoji: setting(z.string(), "The agent's emoji, which wins over IDENTITY.md."),
      theme: setting(z.string(), "This belongs to other programs and has no effect."),
      avatar: setting(z.string(), "This belongs to other programs and has no effect."),
    }),
    "How the agent presents itself.",
  ),
});

const defaultsSchema = z.object({
  models: setting(
    z.record(
      z.string(),
      z.object({
        alias: setting(z.string(), "A short name for the model."),
        params: setting(z.record(z.string(), z.unknown()), "Parameters for requests to this model."),
      }),
    ),
    "Settings of single models, by `provider/id`.",
  ),
  systemAgent: setting(
    z.object({ agentId: setting(z.string(), "The default agent, when none has `default: true`.") }),
    "Another way to name the default agent.",
  ),
});

const agentId = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/i, 'Not an agent id. Use up to 64 of a-z, 0-9, "-" and "_"');

/** The `agents` key, given all of an agent's settings and those among them that have no default for all agents. */
export function agentsSchemaWith(settings: z.ZodObject, ownOnly: readonly string[]): z.ZodObject {
  const shared = Object.entries(settings.shape).filter(([key]) => !ownOnly.includes(key));
  const entry = settings.extend(entrySchema.shape);
  return z.object({
    defaults: setting(
      z.object({ ...Object.fromEntries(shared), ...defaultsSchema.shape }),
      "Settings for every agent, which an agent's own entry overrides.",
    ),
    list: setting(
      z.array(
        entry.extend({
          id: agentId.describe("The agent's id, of up to 64 letters, digits, hyphens and underscores."),
        }),
      ),
      "The agents, as a list.",
    ),
    entries: setting(z.record(agentId, entry), "The agents, by id."),
    ownership: setting(z.string(), "This belongs to other programs and has no effect."),
  });
}

export type AgentEntry = z.infer<typeof settingsSchema> & z.infer<typeof entrySchema>;

export interface AgentsConfig {
  defaults?: z.infer<typeof settingsSchema> & z.infer<typeof defaultsSchema>;
  list?: (AgentEntry & { id: string })[];
  entries?: Record<string, AgentEntry>;
}
