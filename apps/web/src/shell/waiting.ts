import { useEffect } from "preact/hooks";
import { type Request, useChanges, useLoad } from "../ui/request.js";
import type { Gateway } from "./connection.js";
import type { Result } from "./page.js";

export type Notice = Result<"notices.list">["notices"][number];

/** All that awaits the owner. */
export interface Waiting {
  notices: Notice[];
  unread: Notice[];
  approvals: Result<"exec.approval.list">;
  people: Result<"pairing.list">[];
  devices: Result<"device.pair.list">["pending"];
  rehearsals: Result<"rehearsals.list">["rehearsals"];
  marks: Result<"exposure.list">["marks"];
}

export function useWaiting(gateway: Gateway, agentId: string | undefined): Request<Waiting> {
  const request = useLoad(() => load(gateway, agentId), [gateway, agentId]);
  useChanges(gateway, request.reload);
  useEffect(() => {
    // Nothing announces a stranger or a device that asks to be let in, so each tick looks.
    const events = ["tick", "exec.approval.requested", "exec.approval.resolved"] as const;
    const stops = events.map((event) => gateway.on(event, request.reload));
    return () => {
      for (const stop of stops) stop();
    };
  }, [gateway]);
  return request;
}

export function countOf(waiting: Waiting | undefined): number {
  if (!waiting) return 0;
  const { unread, approvals, people, devices, rehearsals, marks } = waiting;
  return [unread, approvals, people.flatMap(({ requests }) => requests), devices, rehearsals, marks].flat()
    .length;
}

async function load(gateway: Gateway, agentId: string | undefined): Promise<Waiting> {
  const [{ notices }, approvals, people, { pending: devices }, { rehearsals }, { marks }] = await Promise.all(
    [
      gateway.request("notices.list", { agentId }),
      gateway.request("exec.approval.list", {}),
      gateway.request("channels.status", {}).then(({ accounts }) => {
        const channels = [...new Set(accounts.map(({ channel }) => channel))];
        return Promise.all(channels.map((channel) => gateway.request("pairing.list", { channel })));
      }),
      gateway.request("device.pair.list", {}),
      gateway.request("rehearsals.list", { agentId }),
      gateway.request("exposure.list", { agentId }),
    ],
  );
  return {
    notices,
    unread: notices.filter(({ read }) => !read),
    approvals,
    people,
    devices,
    rehearsals,
    marks,
  };
}
