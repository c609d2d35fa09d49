import { beforeEach, expect, test } from "vitest";
import { accessTo } from "#tests/every-route/access";
import { formsOn } from "#tests/every-route/forms";
import { type Route, routes } from "#tests/every-route/routes";
import { createScene, type Scene } from "#tests/every-route/scene";
import type { Page } from "#tests/support/page";
import { visitor } from "#tests/support/person";
import { allJobs } from "~/features/jobs/search/job-search";
import { db } from "~/platform/db.server";
import { oddValues } from "./support/odd-values";
import { takeSnapshot } from "./support/snapshot";

/** Parameters that a route may read although its page never links to them. */
const unlinkedParameters = [
  ...Object.keys(allJobs),
  ...`search open selected area expanded town company job id to at token held returnTo accountType
    status state show subject copy`.split(/\s+/),
];

let scene: Scene;
let restore: () => Promise<void>;

beforeEach(async () => {
  scene ??= await createScene();
  restore ??= await takeSnapshot();
  await restore();
});

/** Asks as the route's own user, and fails the test on a 5xx without stopping the sweep. */
async function ask(route: Route, url: string, body?: FormData, what = "") {
  const { who, senders = [] } = accessTo(route.path);
  const role = (body && senders[0]) ?? who[0];
  // A copy of the cookies, because some forms sign their sender out.
  const person = Object.assign(visitor(), { cookies: new Map(scene.people[role].cookies) });
  // That one leads to another site.
  const followRedirects = route.path !== "/job/:id/go";
  const answer = await person.request(url, {
    method: body ? "POST" : "GET",
    body,
    followRedirects,
  });
  expect.soft(answer.status, `${url.slice(0, 200)} ${what.slice(0, 200)}`).toBeLessThan(500);
  return answer;
}

function parametersOn({ $ }: Page, path: string) {
  const linked = $("main a[href]")
    .toArray()
    .map((link) => new URL($(link).attr("href"), `http://site${path}`))
    .flatMap((url) => (url.pathname === path ? [...url.searchParams.keys()] : []));
  const fields = $("main form:not([method=post]) [name]").toArray();
  return [...new Set([...linked, ...fields.map((field) => $(field).attr("name"))])];
}

function withValue(url: string, names: string[], value: string) {
  const { pathname, searchParams } = new URL(url, "http://site");
  for (const name of names) searchParams.set(name, value);
  return `${pathname}?${searchParams}`;
}

const readable = routes.filter(({ hasLoader, hasPage }) => hasLoader || hasPage);

test.for(readable)("the address of $id", async (route) => {
  const url = route.urlIn(scene);
  const [path] = url.split("?");
  // A list's export takes the list's filters.
  const list = path.replace(/\.csv$/, "");
  const own = parametersOn(await ask(route, list === path ? url : list), list);

  for (const name of own) {
    for (const value of oddValues(`${route.id} ${name}`, 3)) {
      await ask(route, withValue(url, [name], value));
    }
  }
  for (const value of oddValues(route.id, 3)) {
    // All at once, so each is short enough for the address to fit in a request.
    const short = [...value].slice(0, 25).join("");
    await ask(route, withValue(url, [...own, ...unlinkedParameters], short));
    if (route.path.includes(":")) {
      await ask(route, route.path.replace(/:\w+/g, encodeURIComponent(value) || "-"));
    }
  }
});

async function formsOf(route: Route, url: string) {
  const { fields } = accessTo(route.path);
  const pathOf = (address: string) => address.split("?")[0];
  const forms = formsOn(await ask(route, url), (action) => pathOf(action) === pathOf(url));
  return fields ? [...forms, new Map(Object.entries(fields))] : forms;
}

test.for(routes.filter(({ hasAction }) => hasAction))("the forms of $id", async (route) => {
  const url = route.urlIn(scene) + (route.index ? "?index" : "");
  const forms = await formsOf(route, url);
  expect(forms).not.toEqual([]);

  // One field at a time, so that the others carry the odd value past validation.
  for (const [index, form] of forms.entries()) {
    for (const name of new Set([...form.keys(), "submissionId"])) {
      // A page's later forms are mostly its first again, with another button.
      const count = forms.findIndex((other) => other.has(name)) === index ? 3 : 1;
      for (const value of oddValues(`${route.id} ${index} ${name}`, count)) {
        const body = new FormData();
        for (const [field, good] of form) body.append(field, good);
        body.set(name, form.get(name) instanceof File ? new File([value], value) : value);

        const { status } = await ask(route, url, body, `${name}=${JSON.stringify(value)}`);
        await (status < 400 ? restore() : db().rateLimit.deleteMany());
      }
    }
  }
});
