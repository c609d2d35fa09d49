// The only script on a public page. A feature joins in with a file named *.enhance.ts, whose
// default export is run here. Anything heavy must be a dynamic import inside that file.
import { showBusyButtons } from "./busy-buttons";
import { countTypedCharacters } from "./counters";
import { focusErrorSummary, makeDialogModal } from "./focus";
import { enhanceFrame } from "./frame";
import { type Enhancement, runEach } from "./run-each";

const features = import.meta.glob<Enhancement>("../features/**/*.enhance.ts", {
  eager: true,
  import: "default",
});

runEach([
  enhanceFrame,
  // On a hydrated page, the components do these four themselves.
  makeDialogModal,
  focusErrorSummary,
  showBusyButtons,
  countTypedCharacters,
  ...Object.values(features),
]);
