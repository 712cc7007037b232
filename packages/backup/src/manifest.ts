import { OpenClawError } from "@openclaw/core";
import * as z from "zod";

export const FORMAT = 1;
/** The archive's last entry, so that one which was cut short has none. */
export const MANIFEST = "manifest.json";
/** The folder in the archive that holds the files. */
export const ROOT = "state/";

const manifestSchema = z.object({
  format: z.number(),
  createdAt: z.string(),
  withSecrets: z.boolean(),
  /** By path, the SHA-256 of the content. */
  files: z.array(z.object({ path: z.string(), sha256: z.string() })),
  /** They are no entries of the archive, so nothing can be unpacked through one. */
  links: z.array(z.object({ path: z.string(), target: z.string() })),
  leftOut: z.array(z.object({ path: z.string(), reason: z.string() })),
});

export type Manifest = z.infer<typeof manifestSchema>;

export function parseManifest(text: string): Manifest {
  const json = JSON.parse(text);
  if (json.format > FORMAT) {
    const message = `This backup has format ${json.format}, and only ${FORMAT} is known. Upgrade to restore it.`;
    throw new OpenClawError("backup_too_new", message);
  }
  return manifestSchema.parse(json);
}
