import type { ReactNode } from "react";
import { type Theme, themes } from "~/lib/root-data";
import { Icon, type IconName } from "../pictures/icon";
import { useCurrentPath } from "../root-data";

export const themeLabels: Record<Theme, string> = {
  light: "Light",
  dark: "Dark",
  system: "System",
};

const icons: Record<Theme, IconName> = { light: "sun", dark: "moon", system: "screen" };

export function ThemeSwitch({ current }: { current: Theme }): ReactNode {
  return (
    <form method="post" action="/theme" data-theme-switch="">
      <input type="hidden" name="returnTo" value={useCurrentPath()} />
      <div className="segmented" role="group" aria-label="Theme">
        {themes.map((theme) => (
          <button key={theme} name="theme" value={theme} aria-pressed={theme === current}>
            <Icon name={icons[theme]} />
            {themeLabels[theme]}
          </button>
        ))}
      </div>
    </form>
  );
}
