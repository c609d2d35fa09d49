-- CreateEnum
CREATE TYPE "OfferAnswer" AS ENUM ('accepted', 'declined');

-- CreateEnum
CREATE TYPE "PlacementState" AS ENUM ('offered', 'arranging', 'confirmed', 'completed', 'cancelled');

-- CreateEnum
CREATE TYPE "AgreeingParty" AS ENUM ('pupil', 'parent', 'teacher');

-- AlterTable
ALTER TABLE "applications" ADD COLUMN     "offer_answer" "OfferAnswer",
ADD COLUMN     "teacher_email" CITEXT;

-- AlterTable
ALTER TABLE "jobs" ADD COLUMN     "places_taken" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "placements" (
    "application_id" TEXT NOT NULL,
    "job_id" TEXT,
    "state" "PlacementState" NOT NULL DEFAULT 'offered',
    "parent_email" CITEXT,
    "terms" JSONB,
    "starts_on" DATE,
    "ends_on" DATE,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "sequence" INTEGER NOT NULL DEFAULT 0,
    "reminded_at" TIMESTAMPTZ(3),
    "absences" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "days_attended" INTEGER,
    "reference" TEXT,

    CONSTRAINT "placements_pkey" PRIMARY KEY ("application_id")
);

-- CreateTable
CREATE TABLE "agreements" (
    "id" TEXT NOT NULL,
    "application_id" TEXT NOT NULL,
    "party" "AgreeingParty" NOT NULL,
    "account_id" TEXT NOT NULL,
    "email" CITEXT NOT NULL,
    "terms" JSONB NOT NULL,
    "lapsed" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "agreements_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "care_notes" (
    "application_id" TEXT NOT NULL,
    "author_id" TEXT NOT NULL,
    "emergency_name" TEXT NOT NULL,
    "emergency_phone" TEXT NOT NULL,
    "needs" TEXT,

    CONSTRAINT "care_notes_pkey" PRIMARY KEY ("application_id")
);

-- CreateTable
CREATE TABLE "declarations" (
    "company_id" TEXT NOT NULL,
    "insurer" TEXT NOT NULL,
    "policy_number" TEXT NOT NULL,
    "insured_until" TEXT NOT NULL,
    "risks" TEXT NOT NULL,
    "supervisor" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "declarations_pkey" PRIMARY KEY ("company_id")
);

-- CreateTable
CREATE TABLE "teachers" (
    "account_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" CITEXT NOT NULL,
    "school" TEXT NOT NULL,
    "approved_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "teachers_pkey" PRIMARY KEY ("account_id")
);

-- CreateTable
CREATE TABLE "classes" (
    "id" TEXT NOT NULL,
    "teacher_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "starts_on" DATE NOT NULL,
    "ends_on" DATE NOT NULL,
    "token" TEXT NOT NULL,
    "link_expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "classes_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "class_pupils" (
    "account_id" TEXT NOT NULL,
    "class_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "class_pupils_pkey" PRIMARY KEY ("account_id")
);

-- CreateIndex
CREATE INDEX "placements_parent_email_idx" ON "placements"("parent_email");

-- CreateIndex
CREATE INDEX "placements_state_ends_on_idx" ON "placements"("state", "ends_on");

-- CreateIndex
CREATE INDEX "agreements_application_id_idx" ON "agreements"("application_id");

-- CreateIndex
CREATE INDEX "agreements_account_id_idx" ON "agreements"("account_id");

-- CreateIndex
CREATE INDEX "care_notes_author_id_idx" ON "care_notes"("author_id");

-- CreateIndex
CREATE UNIQUE INDEX "classes_token_key" ON "classes"("token");

-- CreateIndex
CREATE INDEX "classes_teacher_id_idx" ON "classes"("teacher_id");

-- CreateIndex
CREATE INDEX "class_pupils_class_id_idx" ON "class_pupils"("class_id");

-- CreateIndex
CREATE INDEX "applications_guardian_email_idx" ON "applications"("guardian_email");

-- CreateIndex
CREATE INDEX "applications_teacher_email_idx" ON "applications"("teacher_email");

-- AddForeignKey
ALTER TABLE "placements" ADD CONSTRAINT "placements_application_id_fkey" FOREIGN KEY ("application_id") REFERENCES "applications"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "agreements" ADD CONSTRAINT "agreements_application_id_fkey" FOREIGN KEY ("application_id") REFERENCES "placements"("application_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "agreements" ADD CONSTRAINT "agreements_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "care_notes" ADD CONSTRAINT "care_notes_application_id_fkey" FOREIGN KEY ("application_id") REFERENCES "placements"("application_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "care_notes" ADD CONSTRAINT "care_notes_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "declarations" ADD CONSTRAINT "declarations_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "teachers" ADD CONSTRAINT "teachers_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "classes" ADD CONSTRAINT "classes_teacher_id_fkey" FOREIGN KEY ("teacher_id") REFERENCES "teachers"("account_id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "class_pupils" ADD CONSTRAINT "class_pupils_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "class_pupils" ADD CONSTRAINT "class_pupils_class_id_fkey" FOREIGN KEY ("class_id") REFERENCES "classes"("id") ON DELETE CASCADE ON UPDATE CASCADE;


-- A restore runs without triggers, so adding and taking away cannot count a row twice.
CREATE FUNCTION count_places_taken() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  holding CONSTANT text[] := '{arranging,confirmed}';
  change integer := coalesce(NEW.state::text = ANY (holding), false)::int
    - coalesce(OLD.state::text = ANY (holding), false)::int;
BEGIN
  IF change <> 0 THEN
    UPDATE jobs SET places_taken = places_taken + change WHERE id = coalesce(NEW.job_id, OLD.job_id);
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER count_places_taken AFTER INSERT OR UPDATE OF state OR DELETE ON placements
  FOR EACH ROW EXECUTE FUNCTION count_places_taken();

-- An adult who has agreed must still be reached, and be able to cancel, after changing their address.
CREATE FUNCTION follow_agreeing_adult() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE applications SET teacher_email = NEW.email WHERE teacher_email = OLD.email
    AND id IN (SELECT application_id FROM agreements WHERE account_id = NEW.id);
  UPDATE placements SET parent_email = NEW.email WHERE parent_email = OLD.email
    AND application_id IN (SELECT application_id FROM agreements WHERE account_id = NEW.id);
  RETURN NULL;
END $$;

CREATE TRIGGER follow_agreeing_adult AFTER UPDATE OF email ON accounts
  FOR EACH ROW EXECUTE FUNCTION follow_agreeing_adult();
