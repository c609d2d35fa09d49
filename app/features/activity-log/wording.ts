import type { AgeBand } from "~/features/accounts/account";
import { ageLabels } from "~/features/accounts/console/account-status";
import { ownPhrases, phrases, sharedActions, siteActions } from "~/features/activity/phrases";
import { statusLabels, type Status } from "~/features/applications/application";
import type { Activity } from "~/generated/prisma/client";
import { plural } from "~/lib/text/text";

/** What somebody did, on either side of the name of what they did it to. */
export interface Wording {
  before: string;
  after: string;
}

type Line = Pick<Activity, "action" | "entityType" | "entityId"> & { metadata: unknown };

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

export function wordsFor(line: Line, toThemselves: boolean): Words {
  const { entityType } = line;
  const action = line.action as keyof typeof phrases;
  const verb = action.slice(entityType.length + 1) as keyof typeof sharedActions;
  const phrase =
    (toThemselves && ownPhrases[action]) ||
    phrases[action] ||
    sharedActions[verb] ||
    // An old log can hold an action that has since been renamed.
    `made a change to ${subjectMark} (${action.replace(/[._]/g, " ")})`;
  const [before = "", after] = phrase
    .split(subjectMark)
    .map((part) => part.replace(/\{(\w+)\}/g, (_, name: string) => detail(name, line)));
  return {
    before,
    after: after ?? "",
    unnamed: after === undefined ? undefined : `a deleted ${entityType}`,
    nobody: siteActions[action] ?? (verb === "held" ? "The site" : "A deleted account"),
  };
}

/** The endings of the actions whose sentences hold this word, so that people can search for what they read. */
export function actionsSaying(word: string): string[] {
  return [phrases, ownPhrases, sharedActions]
    .flatMap(Object.entries<string>)
    .flatMap(([action, phrase]) =>
      phrase.toLowerCase().includes(word.toLowerCase()) ? action : [],
    );
}
