import { settings } from "./settings";

/** Keeps `data-theme` on the root element in step with the setting and the system. */
export function followTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const { theme } = settings.get();
    const dark = theme === "system" ? system.matches : theme === "dark";
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    // An installed page has the system's bar in this colour.
    const colour = getComputedStyle(document.documentElement).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  };
  system.addEventListener("change", apply);
  settings.watch(apply);
  apply();
}
