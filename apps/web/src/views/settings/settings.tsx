import type { VNode } from "preact";
import { t } from "../../ui/i18n.js";
import { Tabs } from "../../ui/tabs.js";
import { AllSettings } from "./all.js";
import { Caps } from "./caps.js";
import { ChatApps } from "./chat-apps.js";
import { Model } from "./model.js";
import { Plugins } from "./plugins.js";

export function Settings(): VNode {
  return (
    <Tabs
      view="settings"
      title={t("Settings", "설정")}
      tabs={[
        ["model", t("Model", "모델"), Model],
        ["caps", t("Caps", "한도"), Caps],
        ["chats", t("Chat apps", "채팅 앱"), ChatApps],
        ["plugins", t("Plugins", "플러그인"), Plugins],
        ["all", t("All settings", "모든 설정"), AllSettings],
      ]}
    />
  );
}
