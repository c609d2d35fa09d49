ALTER TABLE "alerts" ADD COLUMN     "latitude" DOUBLE PRECISION,
ADD COLUMN     "longitude" DOUBLE PRECISION;

ALTER TABLE "jobs" ADD COLUMN     "days" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "hours_from" TEXT,
ADD COLUMN     "hours_to" TEXT;

CREATE TABLE "settlements" (
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "latitude" DOUBLE PRECISION NOT NULL,
    "longitude" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "settlements_pkey" PRIMARY KEY ("position")
);

CREATE TABLE "site_settings" (
    "name" TEXT NOT NULL,
    "value" JSONB NOT NULL,

    CONSTRAINT "site_settings_pkey" PRIMARY KEY ("name")
);

CREATE TABLE "timetables" (
    "id" TEXT NOT NULL,
    "stops" JSONB NOT NULL,
    "services" JSONB NOT NULL,

    CONSTRAINT "timetables_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "timetable_routes" (
    "timetable_id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "stops" INTEGER[],
    "boards" BOOLEAN[],
    "alights" BOOLEAN[],
    "services" INTEGER[],
    "times" BYTEA NOT NULL,

    CONSTRAINT "timetable_routes_pkey" PRIMARY KEY ("timetable_id","position")
);

ALTER TABLE "timetable_routes" ADD CONSTRAINT "timetable_routes_timetable_id_fkey" FOREIGN KEY ("timetable_id") REFERENCES "timetables"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE jobs ADD CONSTRAINT jobs_hours_check CHECK ((hours_from IS NULL) = (hours_to IS NULL));

CREATE CONSTRAINT TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON site_settings
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cache.note_change();

