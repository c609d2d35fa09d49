import type { ReactNode } from "react";
import type { CompanyChoices } from "~/features/companies/search-companies.server";
import { withQuery } from "~/lib/href";
import { PitchPoints, type PitchPoint } from "~/ui/layout/pitch-points";
import { ButtonLink } from "~/ui/links/link";
import { Icon } from "~/ui/pictures/icon";
import { SectorBadge, useSectors } from "~/ui/pictures/sector";
import { useViewer } from "~/ui/root-data";

const steps: PitchPoint[] = [
  { icon: "compass", title: "Discover", text: "Find out what is made near you, and who makes it." },
  { icon: "send", title: "Connect", text: "Apply with a short letter. You do not need a CV." },
  { icon: "sprout", title: "Grow", text: "Learn a skill and build a career without moving away." },
];

export function Steps(): ReactNode {
  return (
    <section>
      <h2 className="visually-hidden">How it works</h2>
      <ol className="grid">
        <PitchPoints points={steps} />
      </ol>
    </section>
  );
}

export function MapPromo({ choices }: { choices: CompanyChoices }): ReactNode {
  const sectors = useSectors().filter((sector) => choices.sectors.includes(sector));
  return (
    <section className="pitch-split">
      <div className="stack">
        <h2>Who makes things on your doorstep?</h2>
        <p className="lead">
          The Makers Map shows the workshops, labs and studios near you. Start with your town, or
          with something that you like.
        </p>
        <ButtonLink to="/makers-map">
          Open the Makers Map
          <Icon name="arrow-right" />
        </ButtonLink>
      </div>
      <ul className="cluster home-sectors">
        {sectors.map((sector) => (
          <li key={sector}>
            <a href={withQuery("/makers-map", { sector })}>
              <SectorBadge sector={sector} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function CallToAction(): ReactNode {
  const viewer = useViewer();
  return (
    <section className="pitch-close stack">
      <h2>Ready to take the next step?</h2>
      {viewer ? (
        <ButtonLink to="/makers-map">Explore Companies</ButtonLink>
      ) : (
        <>
          <p className="lead">It is free to join, whether you want a job or have one to offer.</p>
          <div className="cluster">
            <ButtonLink to="/signup/personal">Sign up to find work</ButtonLink>
            <ButtonLink to="/signup/business" variant="secondary">
              Sign up your company
            </ButtonLink>
          </div>
        </>
      )}
    </section>
  );
}
