import type { VNode } from "preact";
import { IconButton } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { isDark, language } from "./preferences.js";

const SUN =
  "M16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0M12 3v1M12 20v1M3 12h1M20 12h1M5.600 5.600l.7.7M17.700 17.700l.7.7M5.600 18.400l.7-.7M17.700 6.300l.7-.7";
const MOON = "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10";

export function Switches({ onChange }: { onChange(): void }): VNode {
  const choose = (name: string, value: string): void => {
    localStorage.setItem(name, value);
    onChange();
  };
  const other = language() === "ko" ? "en" : "ko";
  return (
    <>
      <button type="button" class="plain" lang={other} onClick={() => choose("language", other)}>
        {t("한국어", "English")}
      </button>
      <IconButton
        label={isDark() ? t("Light theme", "밝은 화면") : t("Dark theme", "어두운 화면")}
        path={isDark() ? SUN : MOON}
        onClick={() => choose("theme", isDark() ? "light" : "dark")}
      />
    </>
  );
}
