import { setTimeout as sleep } from "node:timers/promises";
import type { Receiver } from "@openclaw/channels";
import { messageOf } from "@openclaw/core";
import type { Notes } from "../channels/api.js";
import { incomingOf, MORE, type Part, PRESS, postCallback, responseOf, type SkillRequest } from "./skill.js";

/** Kakao waits 5 seconds for a response and a minute for a callback. The rest is for the way there. */
const RESPONSE_MS = 4000;
const CALLBACK_MS = 54_000;
const CHECK_MS = 25;

/** Resolves once the request has had its response. */
export type Desk = (request: SkillRequest) => Promise<void>;

export interface KakaoOptions {
  /** Holds, by user, the parts that wait. */
  notes: Notes;
  callbackOrigin: string;
  /** Has requests brought to this desk. Gives the function that ends that. */
  open(desk: Desk): () => unknown;
  warn(message: string): void;
}

/** Matches each user's requests with what there is to tell them. */
export function deskFor(
  { notes, callbackOrigin, warn }: KakaoOptions,
  receiver: Receiver,
  signal: AbortSignal,
): { desk: Desk; idle(): Promise<unknown> } {
  const intake = linesByUser();
  const handOver = linesByUser();
  const open = new Map<SkillRequest, Promise<unknown>>();
  const waitingFor = async (user: string): Promise<Part[]> => (await notes.get<Part[]>(user)) ?? [];
  const owes = async (user: string): Promise<boolean> => (await receiver.owes?.({ to: user })) ?? false;

  async function take(request: SkillRequest): Promise<void> {
    const message = incomingOf(request);
    const text = message.text.trim();
    if (text === MORE || (!text && message.attachments.length === 0)) return;
    if (!text.startsWith(PRESS)) return receiver.message(message);
    const answer = await receiver.press(message.sender, text.slice(PRESS.length));
    if (!answer.spent)
      await notes.update<Part[]>(message.chat.to, (parts = []) => [
        ...parts,
        { id: request.id, text: answer.text },
      ]);
  }

  /** A question cannot wait for the turn that it holds up. Nor need a reply wait for that to a later request. */
  async function isReady(request: SkillRequest): Promise<boolean> {
    const { id } = request.user;
    if (!(await owes(id))) return true;
    const parts = await waitingFor(id);
    const isFollowed = [...open.keys()].findLast(({ user }) => user.id === id) !== request;
    return (
      parts.some(({ buttons }) => buttons) || (parts.length > 0 && (isFollowed || request.utterance === MORE))
    );
  }

  async function readyWithin(ms: number, request: SkillRequest, isTaken: () => boolean): Promise<boolean> {
    for (
      ;
      Date.now() - request.since < ms && !signal.aborted;
      await sleep(ms > RESPONSE_MS ? 4 * CHECK_MS : CHECK_MS)
    )
      if (isTaken() && (await isReady(request))) return true;
    return false;
  }

  /** Parts leave the store only once they have gone out, so a crash can double them but not lose them. */
  function deliver(
    user: string,
    isTaken: boolean,
    send: (body: object) => boolean | Promise<boolean>,
  ): Promise<void> {
    return handOver(user, async () => {
      const isOwed = !isTaken || (await owes(user));
      const { body, parts } = responseOf(await waitingFor(user), isOwed);
      if (!(await send(body)))
        return warn("Kakao did not take a reply. It waits for the user's next message.");
      if (parts.length === 0) return;
      await notes.update<Part[]>(user, (stored = []) => {
        const rest = stored.filter(({ id }) => !parts.some((part) => part.id === id));
        return rest.length > 0 ? rest : undefined;
      });
    });
  }

  function callbackOf({ callbackUrl: url }: SkillRequest): string | undefined {
    if (url && URL.canParse(url) && new URL(url).origin === new URL(callbackOrigin).origin) return url;
    if (url) warn("A callbackUrl is not on channels.kakao.callbackOrigin, so it is not used.");
    return undefined;
  }

  async function serve(request: SkillRequest, onResponded: () => void): Promise<void> {
    const { id: user } = request.user;
    let isTaken = false;
    const taken = intake(user, () => take(request)).then(() => {
      isTaken = true;
    });
    // A message that cannot be stored fails the request, so that the user sees that it has to be sent again.
    const within = (ms: number): Promise<boolean> => {
      const ready = readyWithin(ms, request, () => isTaken);
      return Promise.race([ready, taken.then(() => ready)]);
    };
    const url = (await within(RESPONSE_MS)) || signal.aborted ? undefined : callbackOf(request);
    if (!url) return deliver(user, isTaken, request.respond);
    if (!request.respond({ version: "2.0", useCallback: true })) return;
    onResponded();
    await within(CALLBACK_MS);
    await deliver(user, isTaken, (body) => postCallback(url, body));
  }

  return {
    idle: () => Promise.all(open.values()),
    desk: (request) =>
      new Promise((resolve, reject) => {
        const served = serve(request, resolve).then(resolve, (error: unknown) => {
          warn(`Could not answer a KakaoTalk message: ${messageOf(error)}`);
          reject(error);
        });
        open.set(
          request,
          served.finally(() => open.delete(request)),
        );
      }),
  };
}

/** One user's jobs run in order, and hold up nobody else's. */
function linesByUser(): (user: string, job: () => Promise<void>) => Promise<void> {
  const last = new Map<string, Promise<void>>();
  return (user, job) => {
    const done = (last.get(user) ?? Promise.resolve()).then(job, job).finally(() => {
      if (last.get(user) === done) last.delete(user);
    });
    last.set(user, done);
    return done;
  };
}
