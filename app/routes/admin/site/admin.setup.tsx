import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { z } from "zod";
import { chooseStreetMap, mapSource, usesFreeStreetMap } from "~/features/map/map-source.server";
import { isFetching, startFetching } from "~/features/region-import/fetch-region.server";
import { checkLaunch, sendTestMail } from "~/features/launch-checklist/launch-steps.server";
import { SetupList } from "~/features/launch-checklist/setup-list";
import { readSite } from "~/features/site/site-state.server";
import { formActions } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { checkbox, noFields } from "~/lib/forms/fields";
import { plural } from "~/lib/text/text";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Set up" });

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  const [now, state] = [new Date(), await readSite()];
  const isOurChoice =
    (await mapSource()).kind === "built-in" || (state.streetMap && (await usesFreeStreetMap()));
  const wasStopped = state.regionFetch?.state === "running" && !isFetching(state, now);
  return {
    steps: await checkLaunch(now),
    isFetching: isFetching(state, now),
    fetchProblems: wasStopped
      ? ["The last fetch was stopped before it finished."]
      : (state.regionFetch?.problems ?? []),
    freeStreetMap: isOurChoice ? state.streetMap : null,
  };
}

export const action = formActions(requireAdmin, {
  mail: {
    schema: noFields,
    async run({ actor }) {
      await sendTestMail(actor.email);
      return done("/admin/setup", "A test email is on its way to you");
    },
  },
  fetch: {
    schema: noFields,
    async run({ actor }) {
      await startFetching(actor.id, new Date());
      return done("/admin/setup", "Fetching places and buses", "You can leave this page.");
    },
  },
  map: {
    schema: z.object({ on: checkbox }),
    async run({ actor, value: { on } }) {
      await chooseStreetMap(actor.id, on);
      return done("/admin/setup", `The street map is ${on ? "on" : "off"}`);
    },
  },
});

export default function Setup(): ReactNode {
  const setup = useLoaderData<typeof loader>();
  const left = Object.values(setup.steps).filter((step) => !step.done).length;
  return (
    <>
      <PageHeader
        intro={
          left > 0
            ? `${plural(left, "step")} to go before you launch.`
            : "Everything that a launch needs is in place."
        }
      />
      <SetupList {...setup} />
    </>
  );
}
