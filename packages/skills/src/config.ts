import * as z from "zod";

export type Env = Record<string, string | undefined>;

const entrySchema = z.object({
  enabled: z.boolean().optional(),
  apiKey: z.string().optional(),
  env: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  config: z.record(z.string(), z.unknown()).optional(),
});

const settingsSchema = z.object({
  entries: z.record(z.string(), entrySchema).optional(),
  allowBundled: z.array(z.string()).optional(),
  load: z
    .object({
      extraDirs: z.array(z.string()).optional(),
      allowSymlinkTargets: z.array(z.string()).optional(),
      /** Accepted and not needed: folders are looked at on every turn. */
      watch: z.boolean().optional(),
      watchDebounceMs: z.number().optional(),
    })
    .optional(),
  limits: z
    .object({
      maxSkillsInPrompt: z.int().min(0).optional(),
      maxSkillsPromptChars: z.int().min(0).optional(),
    })
    .optional(),
});

/** The `skills` part of the config. An empty list counts as no settings. */
export const skillsSchema = z.preprocess(
  (value) => (Array.isArray(value) && value.length === 0 ? {} : value),
  settingsSchema,
);

export type SkillsConfig = z.infer<typeof settingsSchema>;
export type SkillEntry = z.infer<typeof entrySchema>;
