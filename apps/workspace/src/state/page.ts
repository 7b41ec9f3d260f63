import { effect, signal } from "@preact/signals";

const THEME_KEY = "phonefleet-theme";
const TICK_MS = 1000;

/** The parts of the address after `#/`. */
export const route = signal<string[]>([]);
export const isVisible = signal(true);
export const isDark = signal(false);
/** The time, to the second. It stands still while the tab is hidden. */
export const now = signal(Date.now());

export function linkTo(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

export function goTo(...parts: string[]): void {
  location.hash = linkTo(...parts);
}

export function toggleTheme(): void {
  isDark.value = !isDark.value;
  localStorage.setItem(THEME_KEY, isDark.value ? "dark" : "light");
}

function routeNow(): string[] {
  try {
    return location.hash.slice("#/".length).split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return [location.hash];
  }
}

function follow(target: EventTarget, event: string, read: () => void): void {
  target.addEventListener(event, read);
  read();
}

/** Keeps the signals above in step with the browser. */
export function followPage(): void {
  follow(window, "hashchange", () => (route.value = routeNow()));
  follow(document, "visibilitychange", () => (isVisible.value = !document.hidden));

  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  follow(systemDark, "change", () => {
    const chosen = localStorage.getItem(THEME_KEY);
    isDark.value = chosen ? chosen === "dark" : systemDark.matches;
  });
  effect(() => {
    document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  });

  effect(() => {
    if (!isVisible.value) return;
    now.value = Date.now();
    const ticks = setInterval(() => (now.value = Date.now()), TICK_MS);
    return () => clearInterval(ticks);
  });
}
