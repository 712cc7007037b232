import type * as z from "zod";
import type { BUILT_IN } from "./built-in.js";
import type { Method } from "./kernel/contract/method.js";
import type { Events } from "./kernel/events.js";
import type { ownPlugin } from "./kernel/own-plugin.js";

type Types = NonNullable<((typeof BUILT_IN)[number] | ReturnType<typeof ownPlugin>)["types"]>;

/** One object with the members of all in a union. */
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

type Loaded<Given> = Given extends unknown
  ? {
      [Name in keyof Given]: Given[Name] extends () => Promise<{ methods: infer Group }>
        ? Group
        : Pick<Given, Name>;
    }[keyof Given]
  : never;

type Methods = Merged<Loaded<Types["methods"]>>;
type Announced = Merged<Types["events"]>;

/** Give this to a client from `@openclaw/protocol` to type its requests and events. */
export type Api = {
  methods: {
    [Name in keyof Methods]: Methods[Name] extends Method<infer Params, infer Result, never>
      ? { params: Params; result: Result }
      : never;
  };
  events: Events & { [Name in keyof Announced]: z.output<Announced[Name]> };
};
