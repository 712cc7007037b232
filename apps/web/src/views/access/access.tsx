import type { VNode } from "preact";
import { Exposure } from "./exposure.js";
import { Grants } from "./grants.js";

export function Access(): VNode {
  return (
    <>
      <Grants />
      <Exposure />
    </>
  );
}
