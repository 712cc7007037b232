export type Language = "en" | "ko";

export function language(): Language {
  return (localStorage.getItem("language") ?? navigator.language).startsWith("ko") ? "ko" : "en";
}

export function isDark(): boolean {
  const chosen = localStorage.getItem("theme");
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

/** Without a chosen theme the stylesheet follows the system's. */
export function applyPreferences(): void {
  document.documentElement.lang = language();
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
}
