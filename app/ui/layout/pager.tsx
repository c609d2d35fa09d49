import type { ReactNode } from "react";
import { withQuery, type Href } from "~/lib/href";
import type { Page } from "~/lib/paging";
import { Link } from "../links/link";
import { Icon } from "../pictures/icon";
import { useCurrentPath } from "../root-data";

/** The first page, the last, and those beside the current one. Null stands for a gap. */
export function pagesToOffer(current: number, count: number): (number | null)[] {
  const wanted = new Set([1, current - 1, current, current + 1, count]);
  const numbers = [...wanted].filter((number) => number >= 1 && number <= count);
  return numbers.flatMap((number, index) =>
    number - (numbers[index - 1] ?? 0) > 1 ? [null, number] : [number],
  );
}

export function Pager({ page }: { page: Pick<Page<unknown>, "page" | "pageCount"> }): ReactNode {
  const path = useCurrentPath();
  const { page: current, pageCount } = page;
  if (pageCount <= 1) return null;
  const pathTo = (number: number): Href => withQuery(path, { page: number > 1 ? number : null });

  return (
    <nav className="pager cluster" aria-label="Pages">
      {current > 1 && (
        <Link to={pathTo(current - 1)} rel="prev">
          <Icon name="arrow-left" />
          Previous
        </Link>
      )}
      {pagesToOffer(current, pageCount).map((number, index) =>
        number === null ? (
          <span key={`gap-${index}`}>…</span>
        ) : (
          <Link
            key={number}
            to={pathTo(number)}
            aria-label={`Page ${number}`}
            aria-current={number === current ? "page" : undefined}
          >
            {number}
          </Link>
        ),
      )}
      {current < pageCount && (
        <Link to={pathTo(current + 1)} rel="next">
          Next
          <Icon name="arrow-right" />
        </Link>
      )}
    </nav>
  );
}
