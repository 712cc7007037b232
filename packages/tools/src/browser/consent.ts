import { type CallContext, OpenClawError, type Scope } from "@openclaw/core";
import type { Frame } from "playwright-core";
import { isGrantedHost, portOf } from "../access/reach.js";
import { keyOf, type Rules } from "./gate.js";

/** The sites into which the owner has let each session type, so that there is one question for a site. */
export class Consent {
  readonly #sites = new Map<string, Set<string>>();

  covers(url: URL | null, { sessionId }: Pick<Scope, "sessionId">): boolean {
    return url !== null && (this.#sites.get(sessionId)?.has(keyOf(url)) ?? false);
  }

  /** Throws unless the session may hand something of its own to the site that a frame shows. */
  async require(frame: Frame, what: string, context: CallContext, { tools, hosts }: Rules): Promise<void> {
    const { containment } = tools;
    if (!containment?.isExposed(context)) return;
    const url = siteOf(frame);
    // A blank tab can be read by whichever site opened it.
    if (!url)
      throw new OpenClawError(
        "not_allowed",
        "This tab shows no site, so there is none to allow. Open one first.",
      );
    if (this.covers(url, context)) return;
    const [host, port] = [url.hostname, portOf(url)];
    if (isGrantedHost(hosts, host, port)) return;
    const text = `In the browser, at ${url.href}: ${what}\nA yes also lets this session go on typing, uploading and running scripts on this site.`;
    await containment.allow({ kind: "connect", host, port, what: text }, context);
    this.#sites.set(context.sessionId, (this.#sites.get(context.sessionId) ?? new Set()).add(keyOf(url)));
    if (siteOf(frame)?.origin !== url.origin)
      throw new OpenClawError(
        "page_changed",
        "The page went to another site meanwhile. Take a new snapshot.",
      );
  }

  forget(sessionId: string): void {
    this.#sites.delete(sessionId);
  }
}

/** A frame with no address of its own belongs to the one around it. */
function siteOf(frame: Frame): URL | undefined {
  const url = URL.parse(frame.url().replace(/^blob:/, ""));
  if (url && /^https?:$/.test(url.protocol)) return url;
  const parent = frame.parentFrame();
  return parent ? siteOf(parent) : undefined;
}
