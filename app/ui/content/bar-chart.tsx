import type { ReactNode } from "react";

export interface Bar {
  label: string;
  value: number;
}

interface BarChartProps {
  title: string;
  bars: Bar[];
  /**
   * Columns suit a run of weeks or months with short labels. Rows suit named things. Days are narrow
   * columns, whose figures show when pointed at.
   */
  layout?: "rows" | "columns" | "days";
}

/** Otherwise a day with one application would look as busy as a day can be. */
const leastDailyScale = 4;

/** Every label and value is ordinary text, so the bars themselves are only decoration. */
export function BarChart({ title, bars, layout = "rows" }: BarChartProps): ReactNode {
  const largest = Math.max(
    layout === "days" ? leastDailyScale : 1,
    ...bars.map(({ value }) => value),
  );
  return (
    <figure className={`bar-chart bar-chart-${layout}`}>
      <figcaption>{title}</figcaption>
      <ul className="plain-list">
        {bars.map(({ label, value }, index) => {
          const share = Math.round((value / largest) * 100);
          const shape =
            layout === "rows"
              ? { width: `${share}%`, height: "100%" }
              : { width: "100%", height: `${share}%`, y: `${100 - share}%` };
          return (
            <li key={index} title={layout === "days" ? `${label}: ${value}` : undefined}>
              <span>{label}</span>
              <svg aria-hidden="true">
                <rect rx="3" {...shape} />
              </svg>
              <b>{value.toLocaleString("en-GB")}</b>
            </li>
          );
        })}
      </ul>
    </figure>
  );
}
