import type { ReactNode } from "react";
import { dayToDate, formatDate } from "~/lib/dates";
import { plural } from "~/lib/text/text";
import { type Bar, BarChart } from "~/ui/content/bar-chart";
import type { DayTotals } from "./overview.server";

type Measure = "views" | "applications";

function total(days: DayTotals[], measure: Measure): number {
  return days.reduce((sum, day) => sum + day[measure], 0);
}

function DailyChart(props: { days: DayTotals[]; measure: Measure; noun: string }): ReactNode {
  const { days, measure, noun } = props;
  const bars = days.map((totals): Bar => ({
    label: formatDate(dayToDate(totals.day)).replace(/ \d+$/, ""),
    value: totals[measure],
  }));
  const busiest = bars.reduce((most, bar) => (bar.value >= most.value ? bar : most));
  return (
    <div className="stack-small">
      <BarChart title={plural(total(days, measure), noun)} bars={bars} layout="days" />
      {busiest.value > 0 && (
        <p className="quiet small">{`The most in a day was ${busiest.value}, on ${busiest.label}.`}</p>
      )}
    </div>
  );
}

export function RecentDays({ days }: { days: DayTotals[] }): ReactNode {
  return (
    <section className="card stack">
      <h2>{`The last ${days.length} days`}</h2>
      {total(days, "views") + total(days, "applications") === 0 ? (
        <p>
          Nothing to show yet. Share the link to your page or to a job, and look again tomorrow.
        </p>
      ) : (
        <div className="grid">
          <DailyChart days={days} measure="views" noun="view" />
          <DailyChart days={days} measure="applications" noun="application" />
        </div>
      )}
      <p className="quiet small">
        A view is somebody opening your page, or one of your jobs or stories. Your own team and
        search engines are left out, and no cookies are used.
      </p>
    </section>
  );
}
