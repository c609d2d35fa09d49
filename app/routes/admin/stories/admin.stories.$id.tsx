import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { findAnyStory } from "~/features/stories/console/find-any-story.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { recordPageLoader, restoreHandler } from "~/screens/console/loaders.server";
import { RecordPage } from "~/screens/console/record-page";
import { ActionLink, CompanyLink, PersonLink } from "~/screens/console/record-parts";
import { SuspendOrRestore } from "~/screens/console/suspension";
import { Facts } from "~/ui/content/facts";
import { page } from "~/ui/layout/page";

export const loader = recordPageLoader("story", findAnyStory);

export const handle = page<typeof loader>(({ record }) => ({ title: record.title }));

export const action = formAction(requireAdmin, restoreHandler("story"));

export default function Story(): ReactNode {
  const { record: story, ...history } = useLoaderData<typeof loader>();
  const { id, company, author, publishedAt, shown } = story;
  return (
    <RecordPage
      type="story"
      list="stories"
      id={id}
      status={story.status}
      {...history}
      actions={
        <>
          <ActionLink to={href("/admin/stories/:id/edit", id)}>Edit story</ActionLink>
          <SuspendOrRestore to={href("/admin/stories/:id/suspend", id)} of={story} />
        </>
      }
    >
      <section className="card stack">
        <h2>Story</h2>
        <Facts
          items={[
            { label: "Company", value: <CompanyLink company={company} /> },
            { label: "Written by", value: author && <PersonLink person={author} /> },
            { label: "Date", value: publishedAt && formatDateTime(publishedAt) },
          ]}
        />
        <p>{shown.description}</p>
        <ActionLink to={href("/admin/stories/:id/preview", id)}>Read the whole story</ActionLink>
      </section>
    </RecordPage>
  );
}
