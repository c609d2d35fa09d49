import type { ReactNode } from "react";
import { statuses, statusLabels } from "~/features/applications/application";
import { plural } from "~/lib/text/text";
import { BarChart } from "~/ui/content/bar-chart";
import type { MonthFigures } from "./monthly-figures.server";
import { formatMonth } from "./months";

const series = [
  ["signUps", (total: number) => plural(total, "sign-up")],
  ["companies", (total: number) => `${plural(total, "company")} added`],
  ["jobs", (total: number) => `${plural(total, "job")} published`],
  ["applications", (total: number) => plural(total, "application")],
] as const;

export function YearCharts({ figures }: { figures: MonthFigures[] }): ReactNode {
  const total = (count: (month: MonthFigures) => number): number =>
    figures.reduce((sum, month) => sum + count(month), 0);

  return (
    <>
      <div className="grid">
        {series.map(([name, title]) => (
          <div className="card" key={name}>
            <BarChart
              title={title(total((month) => month[name]))}
              layout="columns"
              bars={figures.map((month) => ({
                label: formatMonth(month.month).slice(0, 3),
                value: month[name],
              }))}
            />
          </div>
        ))}
      </div>
      <div className="card">
        <BarChart
          title="What became of those applications"
          bars={statuses.map((status) => ({
            label: statusLabels[status],
            value: total(({ outcomes }) => outcomes[status]),
          }))}
        />
      </div>
    </>
  );
}
