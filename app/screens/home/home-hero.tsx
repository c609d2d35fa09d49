import type { ReactNode } from "react";
import type { Mark } from "~/features/map/marks";
import { RegionMap } from "~/features/map/region-map";
import { site } from "~/site";
import { TypedText } from "~/ui/content/paragraphs";
import { ButtonLink } from "~/ui/links/link";
import { useViewer } from "~/ui/root-data";

export function HomeHero({
  marks,
  heading,
  intro,
}: {
  marks: Mark[];
  heading: string;
  intro: string;
}): ReactNode {
  const viewer = useViewer();
  return (
    <section className="band home-hero">
      <div className="container pitch-split">
        <div className="stack">
          <p className="eyebrow">{`Made in ${site.region}`}</p>
          <h1 className="display">{heading}</h1>
          <div className="lead stack-small">
            <TypedText text={intro} />
          </div>
          <div className="cluster">
            <ButtonLink to="/makers-map" icon="map">
              Explore the Map
            </ButtonLink>
            {!viewer && (
              <ButtonLink to="/careers" variant="secondary">
                Browse Careers
              </ButtonLink>
            )}
          </div>
        </div>
        <RegionMap label={`Map of the companies of ${site.region}`} marks={marks} />
      </div>
    </section>
  );
}
