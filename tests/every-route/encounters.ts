import { createPupil } from "#tests/support/schools";
import { inDays } from "#tests/support/placements";
import { recordEncounter } from "~/features/encounters/record/record-encounter.server";
import { askCompany } from "~/features/encounters/requests/ask-company.server";

/** A talk that the teacher has recorded, and another that they have asked the owner's company for. */
export async function createEncounters(teacher, { slug }) {
  const now = new Date();
  const talk = { kind: "talk", minutes: 60 } as const;
  const { year7In } = await createPupil(teacher.schoolId, { lastName: "secret-roll" });
  const held = { employer: "secret-roll", heldOn: inDays(0), years: [String(year7In)] };
  const asked = { date: inDays(7), time: "09:00", year: 10, pupils: 30, note: "secret-request" };
  return {
    encounter: { id: await recordEncounter(teacher, { ...talk, ...held, tutorGroups: [] }, now) },
    request: { id: await askCompany(teacher, slug, { ...talk, ...asked }, now) },
  };
}
