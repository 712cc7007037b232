import * as z from "zod";

export const storageSchema = z
  .object({
    kind: z.enum(["files", "postgres"]).optional(),
    url: z.string().optional(),
    /** Past a pooler, straight to the server. */
    listenUrl: z.string().optional(),
    leaseSeconds: z.number().min(1).max(60).optional(),
    poolSize: z.int().positive().optional(),
  })
  .refine(({ kind, url }) => kind !== "postgres" || url, { path: ["url"], error: "PostgreSQL needs a URL" });

export type StorageConfig = z.infer<typeof storageSchema>;
