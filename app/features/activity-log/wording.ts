import type { AgeBand } from "~/features/accounts/account";
import { type Status, statusLabels } from "~/features/applications/application";
import { plural } from "~/lib/text/text";
import { ageLabels } from "~/features/moderation/standing";
import { ownPhrases, phrases, siteActions } from "~/features/activity/phrases";

/** What somebody did, on either side of the name of what they did it to. */
export interface Wording {
  before: string;
  after: string;
}

interface Line {
  action: string;
  entityType: string;
  entityId: string;
  metadata: unknown;
}

interface Words extends Wording {
  /** What to call the record if it has gone. Nothing, if the sentence does not mention it. */
  unnamed: string | undefined;
  /** What to call the actor if there is none. */
  nobody: string;
}

const subjectMark = "{}";

function detail(name: string, { entityId, metadata }: Line): string {
  const value = (metadata as Record<string, unknown> | null)?.[name];
  if (name === "id") return entityId;
  if (name === "status") return statusLabels[value as Status] ?? "another status";
  if (name === "age" || name === "wasAge") return ageLabels[value as AgeBand];
  if (name === "rows") return plural(Number(value), "row");
  return String(value ?? "unknown");
}

/** An old log can hold an action that has since been renamed. */
function plainPhrase(action: string): string {
  return `made a change to ${subjectMark} (${action.replace(/[._]/g, " ")})`;
}

export function wordsFor(line: Line, toThemselves: boolean): Words {
  const { action, entityType } = line;
  const phrase = (toThemselves && ownPhrases[action]) || phrases[action] || plainPhrase(action);
  const [before = "", after] = phrase
    .split(subjectMark)
    .map((part) => part.replace(/\{(\w+)\}/g, (_, name: string) => detail(name, line)));
  return {
    before,
    after: after ?? "",
    unnamed: after === undefined ? undefined : `a deleted ${entityType}`,
    nobody: siteActions[action] ?? "A deleted account",
  };
}

/** The actions whose sentences hold this word, so that people can search for what they read. */
export function actionsSaying(word: string): string[] {
  return [...Object.entries(phrases), ...Object.entries(ownPhrases)].flatMap(([action, phrase]) =>
    phrase.toLowerCase().includes(word.toLowerCase()) ? action : [],
  );
}
