CREATE TYPE "StaffRole" AS ENUM ('lead', 'colleague');

CREATE TABLE "listed_schools" (
    "urn" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "town" TEXT,
    "postcode" TEXT,

    CONSTRAINT "listed_schools_pkey" PRIMARY KEY ("urn")
);

CREATE TABLE "schools" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "urn" TEXT,
    "town" TEXT,
    "postcode" TEXT,
    "approved_at" TIMESTAMPTZ(3),
    "last_used_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "unused_warned_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "schools_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "school_staff" (
    "account_id" TEXT NOT NULL,
    "school_id" TEXT NOT NULL,
    "role" "StaffRole" NOT NULL,
    "name" TEXT,
    "email" CITEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "school_staff_pkey" PRIMARY KEY ("account_id")
);
CREATE INDEX "school_staff_school_id_idx" ON "school_staff"("school_id");
ALTER TABLE "school_staff" ADD CONSTRAINT "school_staff_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "school_staff" ADD CONSTRAINT "school_staff_school_id_fkey" FOREIGN KEY ("school_id") REFERENCES "schools"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "staff_requests" (
    "account_id" TEXT NOT NULL,
    "school_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "staff_requests_pkey" PRIMARY KEY ("account_id")
);
CREATE INDEX "staff_requests_school_id_idx" ON "staff_requests"("school_id");
ALTER TABLE "staff_requests" ADD CONSTRAINT "staff_requests_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "staff_requests" ADD CONSTRAINT "staff_requests_school_id_fkey" FOREIGN KEY ("school_id") REFERENCES "schools"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "school_groups" (
    "id" TEXT NOT NULL,
    "school_id" TEXT NOT NULL,
    "teacher_id" TEXT,
    "name" TEXT NOT NULL,
    "year_7_in" INTEGER,
    "starts_on" DATE NOT NULL,
    "ends_on" DATE NOT NULL,
    "token" TEXT NOT NULL,
    "link_expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "school_groups_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "school_groups_token_key" ON "school_groups"("token");
CREATE INDEX "school_groups_school_id_idx" ON "school_groups"("school_id");
CREATE INDEX "school_groups_teacher_id_idx" ON "school_groups"("teacher_id");
ALTER TABLE "school_groups" ADD CONSTRAINT "school_groups_school_id_fkey" FOREIGN KEY ("school_id") REFERENCES "schools"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "school_groups" ADD CONSTRAINT "school_groups_teacher_id_fkey" FOREIGN KEY ("teacher_id") REFERENCES "school_staff"("account_id") ON DELETE SET NULL ON UPDATE CASCADE;

CREATE TABLE "pupils" (
    "id" TEXT NOT NULL,
    "school_id" TEXT NOT NULL,
    "first_name" TEXT NOT NULL,
    "last_name" TEXT NOT NULL,
    "year_7_in" INTEGER,
    "tutor_group" TEXT,
    "school_ref" TEXT,
    "email" CITEXT,
    "parent_email" CITEXT,
    "group_id" TEXT,
    "account_id" TEXT,
    "agreed_at" TIMESTAMPTZ(3),
    "left_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "pupils_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "pupils_account_id_key" ON "pupils"("account_id");
CREATE UNIQUE INDEX "pupils_school_id_school_ref_key" ON "pupils"("school_id", "school_ref");
CREATE INDEX "pupils_group_id_idx" ON "pupils"("group_id");
CREATE INDEX "pupils_email_idx" ON "pupils"("email");
ALTER TABLE "pupils" ADD CONSTRAINT "pupils_school_id_fkey" FOREIGN KEY ("school_id") REFERENCES "schools"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "pupils" ADD CONSTRAINT "pupils_group_id_fkey" FOREIGN KEY ("group_id") REFERENCES "school_groups"("id") ON DELETE SET NULL ON UPDATE CASCADE;
ALTER TABLE "pupils" ADD CONSTRAINT "pupils_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE SET NULL ON UPDATE CASCADE;

CREATE TABLE "join_requests" (
    "account_id" TEXT NOT NULL,
    "school_id" TEXT NOT NULL,
    "group_id" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "join_requests_pkey" PRIMARY KEY ("account_id")
);
CREATE INDEX "join_requests_school_id_idx" ON "join_requests"("school_id");
CREATE INDEX "join_requests_group_id_idx" ON "join_requests"("group_id");
ALTER TABLE "join_requests" ADD CONSTRAINT "join_requests_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "join_requests" ADD CONSTRAINT "join_requests_school_id_fkey" FOREIGN KEY ("school_id") REFERENCES "schools"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "join_requests" ADD CONSTRAINT "join_requests_group_id_fkey" FOREIGN KEY ("group_id") REFERENCES "school_groups"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "invitations" ALTER COLUMN "company_id" DROP NOT NULL, ADD COLUMN "school_id" TEXT;
CREATE UNIQUE INDEX "invitations_school_id_email_key" ON "invitations"("school_id", "email");
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_school_id_fkey" FOREIGN KEY ("school_id") REFERENCES "schools"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "placements" ADD COLUMN "roll_id" TEXT;
CREATE INDEX "placements_roll_id_idx" ON "placements"("roll_id");
ALTER TABLE "placements" ADD CONSTRAINT "placements_roll_id_fkey" FOREIGN KEY ("roll_id") REFERENCES "pupils"("id") ON DELETE SET NULL ON UPDATE CASCADE;

CREATE UNIQUE INDEX schools_one_for_each_urn ON schools (urn) WHERE approved_at IS NOT NULL;
CREATE UNIQUE INDEX school_staff_one_lead ON school_staff (school_id) WHERE role = 'lead';
ALTER TABLE invitations ADD CONSTRAINT invitations_to_one_team CHECK (num_nonnulls(company_id, school_id) = 1);
ALTER TABLE pupils ADD CONSTRAINT pupils_account_has_agreed CHECK (account_id IS NULL OR agreed_at IS NOT NULL);

-- Each teacher leads a school of their own. Two who typed the same name may be strangers.
INSERT INTO schools (id, name, approved_at, created_at)
SELECT left(md5('school ' || account_id), 24), school, approved_at, created_at FROM teachers;

INSERT INTO school_staff (account_id, school_id, role, name, email, created_at)
SELECT account_id, left(md5('school ' || account_id), 24), 'lead', name, email, created_at FROM teachers;

INSERT INTO school_groups (id, school_id, teacher_id, name, starts_on, ends_on, token, link_expires_at)
SELECT id, school_id, teacher_id, classes.name, starts_on, ends_on, token, link_expires_at
FROM classes JOIN school_staff ON account_id = teacher_id;

INSERT INTO pupils (id, school_id, first_name, last_name, group_id, account_id, agreed_at, created_at)
SELECT left(md5('pupil ' || account_id), 24), school_id, first_name, last_name, class_id, account_id,
  class_pupils.created_at, class_pupils.created_at
FROM class_pupils JOIN school_groups ON school_groups.id = class_id JOIN accounts ON accounts.id = account_id;

-- A class's pupil agreed to show only the placements on which they named its teacher.
UPDATE placements SET roll_id = pupils.id
FROM pupils JOIN school_staff USING (school_id)
WHERE pupils.account_id = placements.pupil_id AND school_staff.email = placements.teacher_email;

DROP TABLE "class_pupils", "classes", "teachers";
