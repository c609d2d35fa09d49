import type { ReactNode } from "react";
import { truncate } from "~/lib/text/text";
import { ButtonLink } from "~/ui/links/link";
import { type Cv, cvSteps, stepPath, stepTitles, summaryOf } from "./cv";

export function StepList({ cv }: { cv: Cv }): ReactNode {
  return (
    <ol className="stack-small">
      {cvSteps.map((step) => {
        const summary = summaryOf(cv, step);
        return (
          <li className="card card-row" key={step}>
            <div className="stack-small">
              <h2>{stepTitles[step]}</h2>
              <p className="quiet">
                {truncate(summary, 160) || "Nothing yet, so it is left off your CV."}
              </p>
            </div>
            <ButtonLink to={stepPath(step)} variant="secondary" small>
              {summary ? "Change" : "Add"}
              <span className="visually-hidden">{` ${stepTitles[step]}`}</span>
            </ButtonLink>
          </li>
        );
      })}
    </ol>
  );
}
