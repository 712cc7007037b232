import * as z from "zod";

const text = z.string().optional();

export const gatewaySchema = z.object({
  mode: text,
  /** A string is what a `${VARIABLE}` gives. */
  port: z.union([z.int().min(0).max(65_535), z.string()]).optional(),
  bind: text,
  customBindHost: text,
  auth: z.object({ mode: text, token: text, password: text }).optional(),
  controlUi: z.object({ allowedOrigins: z.array(z.string()).optional() }).optional(),
});

/** What would keep a gateway from starting. The schema lets these pass, since every other command works with them. */
export function unusableSettings({
  port,
  bind,
  auth,
}: z.infer<typeof gatewaySchema> = {}): { path: string; message: string }[] {
  const binds = z.union([z.enum(["loopback", "auto", "lan", "custom"]), z.ipv4(), z.ipv6()]);
  const rules = [
    ["port", port, z.coerce.number().int().min(0).max(65_535), "a number up to 65535"],
    ["bind", bind, binds, "loopback, lan, custom or an IP address"],
    ["auth.mode", auth?.mode, z.enum(["token", "password", "none"]), "token, password or none"],
  ] as const;
  return rules
    .filter(
      ([, value, schema]) =>
        value !== undefined && !/\$\{/.test(`${value}`) && !schema.safeParse(value).success,
    )
    .map(([key, value, , wanted]) => ({
      path: `gateway.${key}`,
      message: `The gateway cannot start with "${value}". Use ${wanted}`,
    }));
}
