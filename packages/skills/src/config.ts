import { setting } from "@openclaw/internal/config";
import * as z from "zod";

export const DEFAULTS = {
  maxSkillsInPrompt: 150,
  maxSkillsPromptChars: 18_000,
} as const;

export type Env = Record<string, string | undefined>;

const entrySchema = z.object({
  enabled: setting(z.boolean(), "`false` turns the skill off.", { default: true }),
  apiKey: setting(
    z.string(),
    "This goes into the skill's `primaryEnv`, or else into its one required variable.",
    { secret: true },
  ),
  env: setting(
    z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
    "Environment variables for the skill's commands.",
    { secret: true },
  ),
  config: setting(
    z.record(z.string(), z.unknown()),
    "Free-form values, which the skill's `requires.config` can test.",
  ),
});

const settingsSchema = z.object({
  entries: setting(z.record(z.string(), entrySchema), "Settings of single skills, by name."),
  allowBundled: setting(z.array(z.string()), "The only bundled skills to offer."),
  load: setting(
    z.object({
      extraDirs: setting(z.array(z.string()), "More folders that hold skills."),
      allowSymlinkTargets: setting(
        z.array(z.string()),
        "A link that leaves its skills folder is followed only if it leads into one of these paths.",
      ),
      watch: setting(
        z.boolean(),
        "This is accepted and has no effect, because folders are looked at on every turn.",
      ),
      watchDebounceMs: setting(z.number(), "This is accepted and has no effect."),
    }),
    "Where skills are found.",
  ),
  limits: setting(
    z.object({
      maxSkillsInPrompt: setting(z.int().min(0), "The most skills that the prompt lists.", {
        default: DEFAULTS.maxSkillsInPrompt,
      }),
      maxSkillsPromptChars: setting(z.int().min(0), "The most characters that the list may take.", {
        default: DEFAULTS.maxSkillsPromptChars,
      }),
    }),
    "How much of the prompt the list of skills may take.",
  ),
});

/** The `skills` part of the config. An empty list counts as no settings. */
export const skillsSchema = z.preprocess(
  (value) => (Array.isArray(value) && value.length === 0 ? {} : value),
  settingsSchema,
);

export type SkillsConfig = z.infer<typeof settingsSchema>;
export type SkillEntry = z.infer<typeof entrySchema>;
