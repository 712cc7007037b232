import { useEffect } from "preact/hooks";
import { t } from "../ui/i18n.js";
import { wordNotice } from "../ui/trouble.js";
import type { Gateway } from "./connection.js";

export const wantsNotifications = (): boolean =>
  localStorage.getItem("notify") === "on" && globalThis.Notification?.permission === "granted";

export async function setNotifications(on: boolean): Promise<void> {
  if (
    on &&
    !(isSecureContext && globalThis.Notification && (await Notification.requestPermission()) === "granted")
  )
    throw new Error(
      t(
        "The browser does not allow notifications here. They need HTTPS or localhost, and your permission.",
        "브라우저가 알림을 허용하지 않았어요. HTTPS나 localhost 주소와 알림 권한이 필요해요.",
      ),
    );
  // Phones show notifications only through a service worker.
  if (on) await navigator.serviceWorker.register("worker.js");
  localStorage.setItem("notify", on ? "on" : "off");
}

/** Tells of reports and questions while the user is looking elsewhere. */
export function useNotifications(gateway: Gateway): void {
  useEffect(() => {
    async function show(tag: string, title: string, body: string): Promise<void> {
      if (!wantsNotifications() || document.hasFocus()) return;
      await (await navigator.serviceWorker.ready).showNotification(title, { tag, body, icon: "icon.png" });
    }
    const stops = [
      gateway.on("notice", ({ notice }) => show(notice.id, notice.title, wordNotice(notice.text))),
      gateway.on("exec.approval.requested", ({ id, request }) =>
        show(id, t("Your approval is needed", "승인이 필요해요"), request.command),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [gateway]);
}
