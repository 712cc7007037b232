import type { VNode } from "preact";
import { Heading } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { Exposure } from "./exposure.js";
import { Grants } from "./grants.js";

export function Access(): VNode {
  return (
    <div class="view">
      <Heading title={t("Access", "접근")} />
      <Grants />
      <Exposure />
    </div>
  );
}
