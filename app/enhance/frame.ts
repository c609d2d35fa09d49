import { chooseCookiesInPlace } from "./cookies";
import { delegate } from "./delegate";
import { closeMenus } from "./menus";
import { dismissNotices } from "./notices";
import { runEach } from "./run-each";
import { shareLinks } from "./share";
import { switchThemeInPlace } from "./theme";
import { guardUnsavedText } from "./unsaved-text";

/** The enhancements that public and hydrated pages have in common. */
export function enhanceFrame(): void {
  runEach([
    chooseCookiesInPlace,
    closeMenus,
    dismissNotices,
    guardUnsavedText,
    () => delegate("click", "[data-print]", () => window.print()),
    shareLinks,
    switchThemeInPlace,
  ]);
}
