import { messageOf, OpenClawError } from "@openclaw/core";

/** Runs a request under a deadline, and says why it failed: `fetch` itself only says that it did. */
export async function request<T>(
  host: string,
  timeoutSeconds: number,
  signal: AbortSignal,
  send: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const deadline = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  try {
    return await send(AbortSignal.any([signal, deadline]));
  } catch (error) {
    if (OpenClawError.is(error) || signal.aborted) throw error;
    const cause = deadline.aborted
      ? `no answer in ${timeoutSeconds} seconds`
      : messageOf((error as Error).cause ?? error);
    throw new OpenClawError("request_failed", `The request to ${host} failed: ${cause}`);
  }
}
