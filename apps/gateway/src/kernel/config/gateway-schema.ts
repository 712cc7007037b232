import { setting } from "@openclaw/internal/config";
import * as z from "zod";

export const gatewaySchema = z.object({
  mode: setting(z.string(), "`remote` keeps a gateway from starting on this machine."),
  port: setting(
    z.union([z.int().min(0).max(65_535), z.string()]),
    "The port to listen on. It may be a string, which is what a variable gives.",
    { default: 18_789, reload: "restart" },
  ),
  bind: setting(
    z.string(),
    "Where to listen: `loopback`, `lan`, an IP address, or `custom` for `customBindHost`.",
    { default: "loopback", reload: "restart" },
  ),
  customBindHost: setting(z.string(), "The address to listen on when `bind` is `custom`.", {
    reload: "restart",
  }),
  auth: setting(
    z.object({
      mode: setting(
        z.string(),
        "`token`, `password`, or on loopback `none`, which refuses anything that came through a proxy.",
      ),
      token: setting(z.string(), "The token that clients send. A gateway makes one at its first start.", {
        secret: true,
      }),
      password: setting(z.string(), "The password that clients send.", { secret: true }),
    }),
    "How clients prove who they are.",
  ),
  trustedProxies: setting(
    z.array(z.string()),
    "Addresses or CIDR ranges of the proxies in front. Their `X-Forwarded-For` names the client for the rate limit and the log.",
  ),
  controlUi: setting(
    z.object({
      allowedOrigins: setting(
        z.array(z.string()),
        "Other sites whose pages may connect, and the names by which a proxy reaches the gateway.",
      ),
    }),
    "Settings of the web page.",
  ),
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
