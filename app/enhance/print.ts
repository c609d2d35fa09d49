import { delegate } from "./delegate";

export function printOnRequest(): void {
  delegate("click", "[data-print]", () => window.print());
}
