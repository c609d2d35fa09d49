import type { ReactNode } from "react";
import { enquiryKinds, openToLabels } from "~/features/companies/open-to";
import { CompanyCard } from "~/features/companies/page/company-card";
import { mileOptions } from "~/features/places/place";
import { PlaceNote } from "~/features/places/place-note";
import { withSuffix } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { sectors, site } from "~/site";
import { EmptyState } from "~/ui/content/empty-state";
import { FilterForm, SearchFilter, SelectFilter } from "~/ui/form/filter-form";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { ButtonLink } from "~/ui/links/link";
import { Icon } from "~/ui/pictures/icon";
import type { MapResults } from "./browse-map.server";
import { CompanyPopup } from "./company-popup";
import { mapPath, togglePath } from "./map-query";
import type { MapSource } from "./map-source";
import { RegionMap } from "./region-map";

const openOptions = enquiryKinds.map((kind) => ({ value: kind, label: openToLabels[kind] }));

interface MakersMapProps {
  results: MapResults;
  source: MapSource;
}

function MapPanel({
  results: { query, view, marks, selected },
  source,
}: MakersMapProps): ReactNode {
  return (
    <div id="map" className="makers-map" data-source={JSON.stringify(source)}>
      <div className="map-frame">
        <div id="map-drawing" data-live-part>
          <RegionMap label={`Map of companies in ${site.region}`} view={view} marks={marks} />
        </div>
        <p className="map-status" role="status" />
      </div>
      <div id="map-overlay" data-live-part>
        <ButtonLink
          id="map-size"
          to={withSuffix(mapPath({ ...query, expanded: !query.expanded }), "#map")}
          variant="secondary"
          data-expanded={query.expanded || undefined}
        >
          <Icon name={query.expanded ? "shrink" : "expand"} />
          {query.expanded ? "Shrink map" : "Expand map"}
        </ButtonLink>
        {selected && <CompanyPopup company={selected} closeTo={togglePath(query, selected.slug)} />}
      </div>
    </div>
  );
}

function CompanyList({ query, companies }: MapResults): ReactNode {
  if (companies.total === 0) {
    return (
      <EmptyState title="No companies found" icon="search">
        <p>Try fewer words, another sector or a nearby town.</p>
        <ButtonLink to={mapPath({ expanded: query.expanded })}>Show All Companies</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <>
      <div className="grid">
        {companies.items.map((company) => (
          <CompanyCard
            key={company.id}
            company={company}
            to={togglePath(query, company.slug)}
            selected={company.slug === query.selected}
          />
        ))}
      </div>
      <Pager page={companies} />
    </>
  );
}

export function MakersMap({ results, source }: MakersMapProps): ReactNode {
  const { query, companies, searchedInstead, place } = results;
  return (
    <div className="container page stack">
      <PageHeader
        title="Makers Map"
        intro={`Find the people who design, build and make things in ${site.region}. Choose a pin to see who is there.`}
      />
      <MapPanel results={results} source={source} />
      <FilterForm
        id="map-filters"
        // Without JavaScript the answer is a new page, whose results are below the map.
        action="/makers-map#map-filters"
        label="Search companies"
        clearTo={mapPath({ expanded: query.expanded })}
        data-live-search
      >
        <SearchFilter
          name="search"
          label="Search"
          placeholder="Search companies, sectors, or locations..."
        />
        <SelectFilter name="sector" label="Sector" all="All Sectors" options={sectors} />
        <SelectFilter name="open" label="Open to" all="Show all" options={openOptions} />
        <SearchFilter name="near" label="Near" placeholder="Postcode or town" plain />
        <SelectFilter
          name="miles"
          label="Within"
          value={String(query.miles)}
          options={mileOptions(query.miles)}
        />
        {query.expanded && <input type="hidden" name="expanded" value="1" />}
      </FilterForm>
      <div id="companies" className="stack-small" role="status" data-live-part>
        <h2>
          Companies <span className="map-count">({plural(companies.total, "company")} found)</span>
          <span className="map-count map-loading">Loading companies...</span>
        </h2>
        {searchedInstead && (
          <p>
            Nothing matched “{query.search}”, so we searched for <strong>{searchedInstead}</strong>.
          </p>
        )}
        {query.near && (
          <PlaceNote
            typed={query.near}
            place={place}
            pathFor={(near) => mapPath({ ...query, near })}
          />
        )}
        {query.area && (
          <p>
            These are in one part of the map.{" "}
            <a href={`${mapPath({ ...query, area: null, page: 1 })}#map`}>Show the whole map</a>
          </p>
        )}
      </div>
      <div id="company-list" className="stack" data-live-part>
        <CompanyList {...results} />
      </div>
    </div>
  );
}
