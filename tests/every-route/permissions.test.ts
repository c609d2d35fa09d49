import { allRows } from "#tests/support/all-rows";
import type { Page } from "#tests/support/page";
import { expect, test } from "vitest";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";
import { accessTo, concernsSchools } from "./access";
import { formsOn } from "./forms";
import { type Route, routes } from "./routes";
import { createScene, type Role, type Scene, secrets } from "./scene";

/** A refused form still counts against its sender's rate limit. */
async function storedRows() {
  await finishBackgroundWork();
  return allRows({ except: ["rate_limits", "daily_views"] });
}

function isRefusal({ status, headers }: Page, route: Route) {
  const to = headers.get("location") ?? headers.get("x-remix-redirect");
  if (to === null) return [403, 404, 410].includes(status);
  const turnedAway =
    /^notice=[^;]/.test(headers.get("set-cookie") ?? "") &&
    /^\/(dashboard|company\/me)/.test(route.path) &&
    to === "/account";
  if (to === "/school/join") return route.path !== to;
  return to.startsWith("/login") || (to === "/" && route.path.startsWith("/admin")) || turnedAway;
}

/** Adding a row or previewing sends back what was typed, and reads no record to be refused. */
const onlyRedraws = (form: FormData) =>
  form.has("_row") || form.getAll("_form").includes("preview");

/** Asks as a browser does without JavaScript, and as Remix does with it, and looks for leaks. */
async function ask(scene: Scene, role: Role, route: Route, body?: FormData) {
  const url = route.urlIn(scene) + (body && route.index ? "?index" : "");
  const asData = `${url}${url.includes("?") ? "&" : "?"}_data=${encodeURIComponent(route.id)}`;
  const urls = body
    ? [url, asData]
    : [(route.hasPage || route.hasLoader) && url, route.hasLoader && asData];
  const answers = [];
  for (const each of urls.filter(Boolean)) {
    const answer = await scene.people[role].request(each, {
      method: body ? "POST" : "GET",
      body,
      followRedirects: false,
    });
    scene.people[role].cookies.delete("notice");
    const label = `${role}: ${body ? `POST ${body.get("_form")}` : "GET"} ${each}`;
    const leaked = Object.keys(secrets).filter(
      (secret) =>
        answer.body.includes(secret) &&
        !secrets[secret].includes(role) &&
        !(body && [...body.values()].join().includes(secret)),
    );
    expect(leaked, `leaked to ${label}`).toEqual([]);
    expect(answer.status, label).toBeLessThan(500);
    answers.push({ answer, label });
  }
  return answers;
}

async function formsFor(scene: Scene, route: Route): Promise<FormData[]> {
  const { who, fields } = accessTo(route.path);
  if (!route.hasAction) return [];
  if (fields) {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) form.set(name, value);
    return [form];
  }
  const page = await scene.people[who[0]].get(route.urlIn(scene));
  const pathOf = (url: string) => url.split("?")[0];
  const forms = formsOn(page, (action) => pathOf(action) === pathOf(route.urlIn(scene)));
  expect(forms, "forms on the page").not.toEqual([]);
  return forms;
}

/** Those who share their records. */
const teams: Role[][] = [
  ["owner", "colleague"],
  ["teacher", "tutor"],
];

test.for(routes)("$id", async (route) => {
  const scene = await createScene({ school: concernsSchools(route.path) });
  const { who, senders = who, status, fields, isShared } = accessTo(route.path);
  const forms = await formsFor(scene, route);

  // Those who may not use it are refused, and change nothing.
  const before = await storedRows();
  for (const role of scene.cast) {
    const answers = who.includes(role) ? [] : await ask(scene, role, route);
    for (const form of senders.includes(role) ? [] : forms) {
      const replies = await ask(scene, role, route, form);
      if (!onlyRedraws(form)) answers.push(...replies);
    }
    for (const { answer, label } of answers) {
      expect(isRefusal(answer, route), `refuses ${label}, not ${answer.status}`).toBe(true);
    }
  }
  expect(await storedRows()).toEqual(before);

  // Those who may use it get their answer.
  for (const role of who) {
    const [page, data] = await ask(scene, role, route);
    if (status) expect(page.answer.status, page.label).toBe(status);
    for (const { answer, label } of status ? [] : [page, data].filter(Boolean)) {
      expect(
        answer.status < 400 && !isRefusal(answer, route),
        `allows ${label}, not ${answer.status}`,
      ).toBe(true);
    }
  }

  // Others who send the first person's forms can change only what is their own.
  const [first] = senders;
  const workWithFirst = teams.find((team) => team.includes(first)) ?? [first];
  for (const role of senders.filter((other) => !isShared && !workWithFirst.includes(other))) {
    const earlier = await storedRows();
    for (const form of forms) await ask(scene, role, route, form);
    const kept = new Set(await storedRows());
    const { id, email, company, schoolId } = scene[role] ?? {};
    // The overview's tallies count everybody's rows, so a change to their own moves them too.
    const own = [id, email, company?.id, schoolId, "tallies ("].filter(Boolean);
    const touched = earlier.filter(
      (row) => !kept.has(row) && !own.some((mark) => row.includes(mark)),
    );
    expect(touched, `changed by ${role}`).toEqual([]);
  }

  // The refusals above mean something only if the form was one that would have worked.
  if (first && forms[0] && !fields) {
    await db().rateLimit.deleteMany();
    const [{ answer, label }] = await ask(scene, first, route, forms[0]);
    expect(answer.texts(".error-summary"), label).toEqual([]);
  }
});
