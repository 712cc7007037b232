import type { FunctionComponent } from "preact";
import { t } from "../ui/i18n.js";
import { Access } from "./access/access.js";
import { Chat } from "./chat/chat.js";
import { Inbox } from "./inbox/inbox.js";
import { Schedules } from "./schedules/schedules.js";
import { Sessions } from "./sessions/sessions.js";
import { Settings } from "./settings/settings.js";
import { Skills } from "./skills/skills.js";
import { Trials } from "./trials/trials.js";
import { Usage } from "./usage/usage.js";
import { Workspace } from "./workspace/workspace.js";

interface View {
  id: string;
  title(): string;
  View: FunctionComponent;
  /** A path for `Icon`. */
  icon: string;
}

/** In the order of the menu. The first opens by default. */
export const VIEWS: readonly [View, ...View[]] = [
  { id: "chat", title: () => t("Chat", "대화"), View: Chat, icon: "M4 5h16v11H10l-6 4z" },
  {
    id: "inbox",
    title: () => t("Inbox", "알림함"),
    View: Inbox,
    icon: "M4 13l2-8h12l2 8v6H4zM4 13h5l1 2h4l1-2h5",
  },
  { id: "sessions", title: () => t("Sessions", "세션"), View: Sessions, icon: "M4 6h16M4 12h16M4 18h10" },
  { id: "workspace", title: () => t("Workspace", "작업 공간"), View: Workspace, icon: "M3 5h7l2 3h9v11H3z" },
  {
    id: "trials",
    title: () => t("Try", "시험"),
    View: Trials,
    icon: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  },
  {
    id: "schedules",
    title: () => t("Schedules", "예약"),
    View: Schedules,
    icon: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",
  },
  { id: "skills", title: () => t("Skills", "스킬"), View: Skills, icon: "M13 3 5 14h6l-1 7 9-11h-6z" },
  {
    id: "access",
    title: () => t("Access", "접근"),
    View: Access,
    icon: "M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6z",
  },
  { id: "usage", title: () => t("Usage", "사용량"), View: Usage, icon: "M5 20v-7M12 20V4M19 20V9" },
  {
    id: "settings",
    title: () => t("Settings", "설정"),
    View: Settings,
    icon: "M4 7h16M4 17h16M9 4v6M15 14v6",
  },
];
