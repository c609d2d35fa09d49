CREATE TYPE "EncounterKind" AS ENUM ('talk', 'visit', 'fair', 'mock_interview', 'placement');
CREATE TYPE "RequestState" AS ENUM ('asked', 'agreed', 'declined', 'cancelled');
CREATE TYPE "RequestSide" AS ENUM ('school', 'company');

CREATE TABLE "encounters" (
    "id" TEXT NOT NULL,
    "school_id" TEXT NOT NULL,
    "kind" "EncounterKind" NOT NULL,
    "held_on" DATE NOT NULL,
    "minutes" INTEGER NOT NULL,
    "employer" TEXT NOT NULL,
    "groups" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "came" INTEGER NOT NULL,
    "placement_id" TEXT,
    "direct" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "encounters_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "encounters_school_id_fkey" FOREIGN KEY ("school_id") REFERENCES "schools"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "encounters_placement_id_fkey" FOREIGN KEY ("placement_id") REFERENCES "placements"("id") ON DELETE SET NULL ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "encounters_placement_id_key" ON "encounters"("placement_id");
CREATE INDEX "encounters_school_id_held_on_idx" ON "encounters"("school_id", "held_on");

CREATE TABLE "attendances" (
    "encounter_id" TEXT NOT NULL,
    "pupil_id" TEXT NOT NULL,
    "year_7_in" INTEGER,
    "tutor_group" TEXT,
    "absent" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "attendances_pkey" PRIMARY KEY ("encounter_id", "pupil_id"),
    CONSTRAINT "attendances_encounter_id_fkey" FOREIGN KEY ("encounter_id") REFERENCES "encounters"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "attendances_pupil_id_fkey" FOREIGN KEY ("pupil_id") REFERENCES "pupils"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "attendances_pupil_id_idx" ON "attendances"("pupil_id");

CREATE TABLE "encounter_requests" (
    "id" TEXT NOT NULL,
    "school_id" TEXT NOT NULL,
    "company_id" TEXT,
    "employer" TEXT NOT NULL,
    "asked_by_id" TEXT,
    "kind" "EncounterKind" NOT NULL,
    "state" "RequestState" NOT NULL DEFAULT 'asked',
    "starts_at" TIMESTAMPTZ(3) NOT NULL,
    "proposed_at" TIMESTAMPTZ(3),
    "waiting_for" "RequestSide",
    "minutes" INTEGER NOT NULL,
    "year_7_in" INTEGER NOT NULL,
    "pupils" INTEGER NOT NULL,
    "note" TEXT,
    "reason" TEXT,
    "sequence" INTEGER NOT NULL DEFAULT 0,
    "encounter_id" TEXT,

    CONSTRAINT "encounter_requests_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "encounter_requests_school_id_fkey" FOREIGN KEY ("school_id") REFERENCES "schools"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "encounter_requests_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "encounter_requests_asked_by_id_fkey" FOREIGN KEY ("asked_by_id") REFERENCES "school_staff"("account_id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "encounter_requests_encounter_id_fkey" FOREIGN KEY ("encounter_id") REFERENCES "encounters"("id") ON DELETE SET NULL ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "encounter_requests_encounter_id_key" ON "encounter_requests"("encounter_id");
CREATE INDEX "encounter_requests_school_id_idx" ON "encounter_requests"("school_id");
CREATE INDEX "encounter_requests_company_id_idx" ON "encounter_requests"("company_id");
CREATE INDEX "encounter_requests_asked_by_id_idx" ON "encounter_requests"("asked_by_id");

-- Placements that are already completed, and in a school's record. A day is 300 minutes.
INSERT INTO encounters (id, school_id, kind, held_on, minutes, employer, came, placement_id)
SELECT left(md5('encounter ' || placements.id), 24), school_id, 'placement', ends_on,
  days_attended * 300, companies.name, 1, placements.id
FROM placements JOIN pupils ON pupils.id = roll_id JOIN companies ON companies.id = company_id
WHERE state = 'completed' AND ends_on IS NOT NULL AND days_attended > 0;

INSERT INTO attendances (encounter_id, pupil_id, year_7_in, tutor_group)
SELECT encounters.id, pupils.id, pupils.year_7_in, pupils.tutor_group
FROM encounters JOIN placements ON placements.id = placement_id JOIN pupils ON pupils.id = roll_id;
