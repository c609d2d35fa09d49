// Looks at the built site from outside, so that its source can be moved about freely.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { routes } from "#tests/every-route/routes";
import type { Person } from "#tests/support/person";
import { runMakers } from "#tests/support/makers";
import { parseSettings, settingNames } from "~/platform/settings.server";
import { packagePath } from "../../server/package-root";
import { type Release, restore } from "./releases";
import { replay } from "./requests";
import { rewinder } from "./rewind";
import type { Fact } from "./surface";

/** A parameter's name is no part of an address. */
const unnamed = (path: string) => path.replace(/:\w+/g, ":param");

const matchers = [...new Set(routes.map(({ path }) => unnamed(path)))]
  .sort((a, b) => a.split(":").length - b.split(":").length)
  .map((path) => ({ path, pattern: path.replace(/[.*]/g, "\\$&").replaceAll(":param", "[^/]+") }));

export function routeOf(url: string): string {
  const [path] = url.split(/[?#]/);
  return matchers.find(({ pattern }) => new RegExp(`^${pattern}$`).test(path))?.path ?? "/*";
}

const methods = routes.flatMap(({ path, hasPage, hasLoader, hasAction }) =>
  [(hasPage || hasLoader) && "GET", hasAction && "POST"]
    .filter(Boolean)
    .map((method): Fact => [unnamed(path), "methods", method]),
);

async function commands(words: string[] = []): Promise<Fact[]> {
  const { output } = await runMakers([...words, "--help"]);
  const listed = (heading: string) => {
    const [, section = ""] = new RegExp(`^${heading}:\n((?:.+\n)+)`, "m").exec(output) ?? [];
    return [...section.matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)].map(([, term]) => term);
  };
  const command = ["makers", ...words].join(" ");
  const needed = output.split("\n")[0].match(/<.+?>/g) ?? ["nothing"];
  const flags = listed("Options").flatMap((term) => term.split(", "));
  const below = listed("Commands").flatMap((term) => term.match(/^(?!help)\S+/) ?? []);
  return [
    [command, "needs", needed.join(" ")],
    ...flags.map((flag): Fact => [command, "flags", flag]),
    ...(await Promise.all(below.map((word) => commands([...words, word])))).flat(),
  ];
}

function packageScripts(): Fact[] {
  const { bin, scripts } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const forUsers = ["demo", "dev", "start", "preview", "test", "bench"];
  return [
    ...Object.entries(bin).map((entry): Fact => ["package", "programs", entry.join(" at ")]),
    ...forUsers.filter((name) => scripts[name]).map((name): Fact => ["package", "scripts", name]),
  ];
}

/** It throws, naming the setting, if the release's required ones are no longer enough. */
function settings({ required, optional }: Release["settings"]): Fact[] {
  const usual = parseSettings(required);
  const facts = Object.keys(required).map((name): Fact => ["settings", "enough to start", name]);
  for (const [name, sample] of Object.entries(optional)) {
    if (settingNames.includes(name)) facts.push(["settings", name, `takes ${sample}`]);
    const given = parseSettings({ ...required, [name]: sample });
    for (const key of Object.keys(usual).filter(
      (key) => !isDeepStrictEqual(given[key], usual[key]),
    )) {
      facts.push(["settings", name, `by default ${usual[key] ?? "unset"}`]);
    }
  }
  return facts;
}

/** A filter offers only the values that would find something. Any other must still be taken when it is asked for. */
async function unofferedChoices(released: Fact[], seen: Fact[], visitor: Person): Promise<Fact[]> {
  const offered = new Set(seen.map(String));
  const taken: Fact[] = [];
  for (const fact of released) {
    const [path, aspect, value] = fact;
    const name = /^query, (\w+)$/.exec(aspect)?.[1];
    if (!name || offered.has(String(fact))) continue;
    const page = await visitor.get(`${path}?${new URLSearchParams({ [name]: value })}`);
    if (page.$(`select[name=${name}] option[selected]`).attr("value") === value) taken.push(fact);
  }
  return taken;
}

/** What this build does with a release's data, requests and settings. */
export async function observe(release: Release, released: Fact[] = []): Promise<Fact[]> {
  const [person, commandFacts] = await Promise.all([restore(release), commands()]);
  const answers = await replay(release.requests, { person, routeOf, rewind: await rewinder() });
  answers.push(...(await unofferedChoices(released, answers, person("visitor"))));
  return [methods, answers, commandFacts, packageScripts(), settings(release.settings)].flat();
}
