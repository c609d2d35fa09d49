ALTER TABLE "geocoded_places" ADD COLUMN "from_mapbox" BOOLEAN;

-- Addresses are in lower case, and only Mapbox was asked for them. A postcode may be from either.
UPDATE geocoded_places SET from_mapbox = true WHERE query <> upper(query);
