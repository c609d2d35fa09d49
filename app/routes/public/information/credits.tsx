import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { dataInUse } from "~/features/places/data-in-use.server";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({
  title: "Credits",
  description: "The open data behind our maps and distances, and the people who make it.",
});

export function loader() {
  return dataInUse();
}

// The lists quote the words that each publisher requires. Do not reword them.

function PostcodeCredits(): ReactNode {
  return (
    <>
      <h2>Postcodes and villages</h2>
      <p>
        Pins and distances use positions published under the{" "}
        <a href="https://www.nationalarchives.gov.uk/doc/open-government-licence/version/3/">
          Open Government Licence
        </a>
        .
      </p>
      <ul>
        <li>Contains Ordnance Survey data © Crown copyright and database right 2025.</li>
        <li>Contains Royal Mail data © Royal Mail copyright and database right 2025.</li>
        <li>Contains National Statistics data © Crown copyright and database right 2025.</li>
      </ul>
    </>
  );
}

function RegionDetailCredits(): ReactNode {
  return (
    <>
      <h2>Roads, rivers, villages and boundaries</h2>
      <ul>
        <li>
          © OpenStreetMap contributors, ODbL. © <a href="https://openmaptiles.org/">OpenMapTiles</a>
          .
        </li>
        <li>
          Contains Ordnance Survey, Office of National Statistics, National Records Scotland and LPS
          Intellectual Property data © Crown copyright and database right [2016].
        </li>
        <li>Contains Ordnance Survey data © Crown copyright and database right [2014].</li>
        <li>
          <a href="https://github.com/martinjc/UK-GeoJson">GeoJSON and TopoJSON UK Boundary Data</a>{" "}
          by Martin Chorley, CC BY 4.0; merged and simplified.
        </li>
        <li>Contains OS data © Crown copyright and database right 2020.</li>
        <li>
          Stations: davwheat/uk-railway-stations,{" "}
          <a href="https://github.com/trainline-eu/stations#licence">
            Trainline EU and their sources
          </a>
          , ODbL.
        </li>
      </ul>
    </>
  );
}

export default function Credits(): ReactNode {
  const { postcodes, regionDetail, mapbox, streetMap, timetable } = useLoaderData<typeof loader>();
  return (
    <div className="container-narrow page stack-large">
      <PageHeader intro="Our maps are drawn from open data. Thank you to the people who make it." />
      <div className="prose">
        <h2>Coast and towns</h2>
        <ul>
          <li>
            The coastline is © <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a>{" "}
            contributors, under the{" "}
            <a href="https://opendatacommons.org/licenses/odbl/">Open Database License (ODbL)</a>.
          </li>
          <li>
            The names and positions of towns are from{" "}
            <a href="https://www.geonames.org/">GeoNames</a>, under{" "}
            <a href="https://creativecommons.org/licenses/by/4.0/">CC BY 4.0</a>.
          </li>
          {streetMap && (
            <li>
              The street map is from <a href="https://openfreemap.org">OpenFreeMap</a>, ©{" "}
              <a href="https://www.openmaptiles.org/">OpenMapTiles</a>, with data from
              OpenStreetMap.
            </li>
          )}
          {mapbox && (
            <li>
              The interactive map is © <a href="https://www.mapbox.com/about/maps/">Mapbox</a>.
            </li>
          )}
        </ul>
        {postcodes && <PostcodeCredits />}
        {regionDetail && <RegionDetailCredits />}
        {timetable && (
          <>
            <h2>Bus times</h2>
            <p>
              Timetables come from the Department for Transport’s Bus Open Data Service, or from
              their operators. Contains public sector information licensed under the Open Government
              Licence v3.0.
            </p>
          </>
        )}
        <h2>Lettering</h2>
        <p>
          Headings are set in Bricolage Grotesque, under the{" "}
          <a href="/licences/bricolage-grotesque.txt">SIL Open Font License</a>. CVs are set in
          Adobe’s Source Sans 3, under the same licence.
        </p>
      </div>
    </div>
  );
}
