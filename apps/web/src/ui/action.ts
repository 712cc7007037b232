import { useEffect, useMemo, useState } from "preact/hooks";
import { type Trouble, troubleOf } from "./trouble.js";

/** Longer than a double tap, so that its second half finds the next row's button still disabled. */
const HOLD_MS = 500;

export interface Action<Value = unknown> {
  busy: boolean;
  problem?: Trouble | undefined;
  /** What the last run gave. */
  result?: Value | undefined;
  run(work: () => Promise<Value>): void;
}

interface Slot {
  state: Omit<Action, "run">;
  watchers: Set<() => void>;
}

const named = new Map<string, Slot>();

/**
 * Something that a button does, with what went wrong the last time. A press acts once.
 * Actions with one `name` are the same action: it goes on when its view is left, and is found again on return.
 */
export function useAction<Value = unknown>(name?: string): Action<Value> {
  const [slot, set] = useSlot(name);
  return {
    ...(slot.state as Omit<Action<Value>, "run">),
    run(work) {
      if (slot.state.busy) return;
      set({ busy: true });
      const held = new Promise((resolve) => setTimeout(resolve, HOLD_MS));
      void outcomeOf(work).then(async (outcome) => {
        set({ ...outcome, busy: true });
        await held;
        set({ ...outcome, busy: false });
      });
    },
  };
}

/** For work that may overlap or follow at once, such as loading or typing ahead. */
export function useWork(): Action {
  const [slot, set] = useSlot();
  return {
    ...slot.state,
    run(work) {
      set({ busy: true });
      void outcomeOf(work).then((outcome) => set({ ...outcome, busy: false }));
    },
  };
}

/** However slow a double click is, the browser counts it, and its second click may land on another button. */
export function ignoreSecondClicks(): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true });
}

async function outcomeOf(work: () => Promise<unknown>): Promise<Pick<Action, "result" | "problem">> {
  try {
    return { result: await work() };
  } catch (error) {
    return { problem: troubleOf(error) };
  }
}

function useSlot(name?: string): [Slot, (state: Slot["state"]) => void] {
  const [, setRound] = useState(0);
  const slot = useMemo(() => {
    const found = named.get(name ?? "") ?? { state: { busy: false }, watchers: new Set() };
    if (name) named.set(name, found);
    return found;
  }, [name]);
  useEffect(() => {
    const redraw = (): void => setRound((last) => last + 1);
    slot.watchers.add(redraw);
    // It may have changed between the render and now.
    redraw();
    return () => void slot.watchers.delete(redraw);
  }, [slot]);
  return [
    slot,
    (state) => {
      slot.state = state;
      for (const redraw of slot.watchers) redraw();
    },
  ];
}
