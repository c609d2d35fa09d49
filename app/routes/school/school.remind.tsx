import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { describeClass, parseBoardFilter } from "~/features/board/board-filter";
import {
  obstacleToReminding,
  planReminders,
  remindThese,
} from "~/features/board/remind-these.server";
import { formAction } from "~/http/form/form-action.server";
import { requireStaff } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import * as field from "~/lib/forms/fields";
import { queryOf, withQuery } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { Callout } from "~/ui/content/callout";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Remind these" });

const audiences = [
  { title: "Pupils with no place", reader: "pupil", isPlaced: false },
  { title: "Parents of pupils with no place", reader: "parent", isPlaced: false },
  { title: "Hosts whose turn it is", reader: "employer", isPlaced: true },
  { title: "Parents whose turn it is", reader: "parent", isPlaced: true },
  { title: "Pupils whose turn it is", reader: "pupil", isPlaced: true },
];

export async function loader(args: LoaderFunctionArgs) {
  const { schoolId } = await requireStaff(args);
  const filter = parseBoardFilter(queryOf(args.request));
  const planned = await planReminders(schoolId, filter, new Date());
  const namesOf = (some: typeof planned): string[] =>
    some.map(({ pupil }) => [pupil.name, describeClass(pupil)].filter(Boolean).join(", "));
  const total = planned.filter(({ reader }) => reader).length;
  return {
    filter,
    total,
    obstacle: obstacleToReminding(planned),
    unreached: namesOf(planned.filter(({ reader }) => !reader)),
    lists: audiences
      .map(({ title, reader, isPlaced }) => ({
        title,
        names: namesOf(
          planned.filter((each) => each.reader === reader && !!each.placementId === isPlaced),
        ),
      }))
      .filter(({ names }) => names.length > 0),
  };
}

export const action = formAction(requireStaff, {
  schema: field.noFields,
  timeoutMs: 60_000,
  async run({ actor, request }) {
    const filter = parseBoardFilter(queryOf(request));
    const { sent, skipped, unreached } = await remindThese(actor, filter, new Date());
    const notes = [
      skipped > 0 && `${skipped} had been reminded today already, or could not be asked.`,
      unreached > 0 &&
        `${unreached} could not be reached, as there is no address. “Remind these” lists them.`,
    ];
    return done(
      withQuery("/school", filter),
      `${plural(sent, "reminder")} sent`,
      notes.filter(Boolean).join(" ") || undefined,
    );
  },
});

function Names({
  title,
  names,
  open,
}: {
  title: string;
  names: string[];
  open?: boolean;
}): ReactNode {
  return (
    <details open={open}>
      <summary>{`${title}: ${names.length}`}</summary>
      <ul>
        {names.map((name, index) => (
          <li key={index}>{name}</li>
        ))}
      </ul>
    </details>
  );
}

export default function Remind(): ReactNode {
  const { filter, total, obstacle, lists, unreached } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Remind these"
        back={{ to: withQuery("/school", filter), label: "Board" }}
      />
      {obstacle && (
        <Callout tone="warning" title={obstacle}>
          <p>Go back to the board, and choose a year or a group first.</p>
        </Callout>
      )}
      {total === 0 && (
        <Callout title="There is nobody to email">
          <p>
            Go back to the board, and choose pupils who have no place or wait for somebody else.
          </p>
        </Callout>
      )}
      {total > 0 && !obstacle && (
        <Form id="remind" className="card form">
          <h2>{`We will send up to ${plural(total, "reminder")}`}</h2>
          <p>Nobody is reminded about the same thing twice in a day.</p>
          {lists.map((list) => (
            <Names key={list.title} {...list} />
          ))}
          <SubmitRow busy="Sending...">Send reminders</SubmitRow>
        </Form>
      )}
      {unreached.length > 0 && !obstacle && (
        <section className="card stack-small">
          <h2>Tell these yourself</h2>
          <p>We have no address for whoever is next. Their tutors could pass it on.</p>
          <Names title="Cannot be reached" names={unreached} open />
        </section>
      )}
    </>
  );
}
