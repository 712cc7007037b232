import { setting } from "@openclaw/internal/config";
import * as z from "zod";

export const storageSchema = z
  .object({
    kind: setting(
      z.enum(["files", "postgres"]),
      "`files` keeps state in the state directory, and `postgres` in a database that gateways can share.",
      { default: "files" },
    ),
    url: setting(
      z.string(),
      "The connection URL of the database. A password in it is hidden like any secret.",
    ),
    listenUrl: setting(
      z.string(),
      "A URL that leads past a pooler straight to the server, for notifications.",
    ),
    leaseSeconds: setting(
      z.number().min(1).max(60),
      "How many seconds a silent gateway keeps its sessions.",
      { default: 10 },
    ),
    poolSize: setting(
      z.int().positive(),
      "How many connections a gateway has for queries. It has one more, on which it listens.",
      { default: 10 },
    ),
  })
  .refine(({ kind, url }) => kind !== "postgres" || url, { path: ["url"], error: "PostgreSQL needs a URL" });

export type StorageConfig = z.infer<typeof storageSchema>;
