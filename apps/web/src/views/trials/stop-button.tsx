import type { VNode } from "preact";
import { usePage } from "../../shell/page.js";
import { useAction } from "../../ui/action.js";
import { t } from "../../ui/i18n.js";

export function StopButton({ method }: { method: "rehearsals.stop" | "replay.stop" }): VNode {
  const { gateway } = usePage();
  const stopping = useAction();
  return (
    <button type="button" onClick={() => stopping.run(() => gateway.request(method, {}))}>
      {t("Stop", "중지")}
    </button>
  );
}
