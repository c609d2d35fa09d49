import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { parseBoardFilter } from "~/features/board/board-filter";
import { PupilFilters, StageCounts } from "~/features/board/board-filters";
import { BoardTable } from "~/features/board/board-table";
import { readBoard } from "~/features/board/read-board.server";
import { countOffTheBoard } from "~/features/placements/list-placements.server";
import { requireStaff } from "~/http/guards.server";
import { queryOf, withQuery } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { plural } from "~/lib/text/text";
import { EmptyState } from "~/ui/content/empty-state";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { ButtonLink, Link } from "~/ui/links/link";

export const handle = page({ title: "Board" });

export async function loader(args: LoaderFunctionArgs) {
  const staff = await requireStaff(args);
  const query = queryOf(args.request);
  const filter = parseBoardFilter(query);
  const board = await readBoard(staff.schoolId, filter, parsePage(query.get("page")), new Date());
  return { ...board, filter, followed: await countOffTheBoard(staff) };
}

export default function Board(): ReactNode {
  const { onRoll, filter, choices, counts, pupils, followed } = useLoaderData<typeof loader>();
  const others = followed > 0 && (
    <p>
      <Link to="/placements">
        {plural(followed, "other placement names", "other placements name")} you as a parent or
        teacher
      </Link>
    </p>
  );
  if (onRoll === 0) {
    return (
      <>
        <PageHeader title="Board" />
        <EmptyState title="Start with your roll" icon="people">
          <p>Every pupil then has a row here, whether or not they have a place or an account.</p>
          <ButtonLink to="/school/pupils/import">Import your roll</ButtonLink>
        </EmptyState>
        {others}
      </>
    );
  }
  return (
    <>
      <PageHeader title="Board">
        <ButtonLink to={withQuery("/school/visits", { ...filter, stage: "" })} variant="secondary">
          Visit sheet
        </ButtonLink>
        <ButtonLink to="/school/placements.csv" variant="secondary" icon="download">
          Export all
        </ButtonLink>
      </PageHeader>
      {others}
      <PupilFilters filter={filter} choices={choices} path="/school" />
      <StageCounts filter={filter} counts={counts} />
      {pupils.total > 0 ? (
        <>
          <div className="cluster">
            <ButtonLink to={withQuery("/school/remind", filter)}>Remind these</ButtonLink>
            <p className="quiet">{plural(pupils.total, "pupil")}</p>
          </div>
          <BoardTable pupils={pupils.items} />
          <Pager page={pupils} />
        </>
      ) : (
        <EmptyState title="No pupil matches" icon="search">
          <Link to="/school">Show everybody</Link>
        </EmptyState>
      )}
    </>
  );
}
