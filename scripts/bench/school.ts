import { request } from "undici";
import { measure } from "./load";
import { type Result, timed, under } from "./result";
import type { Site } from "./site";
import { upload } from "./uploads";

const lead = "lead@example.com";
const pupils = 1500;

async function addSchool(site: Site): Promise<void> {
  for (const sql of [
    `INSERT INTO accounts (id, email, first_name, last_name, account_type, age_band)
     VALUES ('lead', '${lead}', 'Tess', 'Chalk', 'personal', 'adult')`,
    "INSERT INTO schools (id, name, approved_at) VALUES ('school', 'Benchmark School', now())",
    `INSERT INTO school_staff (account_id, school_id, role, email)
     VALUES ('lead', 'school', 'lead', '${lead}')`,
  ])
    await site.column(sql);
}

/** The upload, its preview and the import itself. */
async function importRoll(origin: string, cookie: string): Promise<void> {
  const rows = Array.from({ length: pupils }, (_, n) => {
    const year = 7 + (n % 5);
    return `${n + 1000},Pip${n},Reed${n},${year},${year}${"ABCDEFGHIJK"[n % 11]},pip${n}@example.com,parent${n}@example.com`;
  });
  const headings = "Adno,Forename,Legal Surname,Year,Reg,Email,Parent Email";
  const bytes = Buffer.from([headings, ...rows].join("\n"));
  const file = { field: "file", name: "roll.csv", bytes };
  const preview = origin + (await upload(`${origin}/school/pupils/import`, cookie, {}, file));
  await (await request(preview, { headers: { cookie } })).body.text();
  const answer = await request(preview, {
    method: "POST",
    headers: { cookie, "content-type": "application/x-www-form-urlencoded" },
    body: "_form=import&intent=import",
  });
  await answer.body.dump();
  if (answer.statusCode !== 303) throw new Error(`The import answered ${answer.statusCode}`);
}

const numbered = "(SELECT *, row_number() OVER (ORDER BY id)::int AS n FROM pupils) AS pupil";

/** Half of the pupils have one. Of those, a third each wait for the host, wait for a parent and are confirmed. */
async function addPlacements(site: Site): Promise<void> {
  await site.column(`
    INSERT INTO placements (id, roll_id, found_by_family, state, host_name, host_contact, host_email,
      parent_email, starts_on, ends_on, terms)
    SELECT id, id, true, (CASE WHEN n % 3 = 0 THEN 'confirmed' ELSE 'arranging' END)::"PlacementState",
      'Firm ' || n, 'Erin', 'host' || n || '@example.com', parent_email, current_date + 30, current_date + 34,
      CASE WHEN n % 3 <> 1 THEN jsonb_build_object('startsOn', current_date + 30, 'endsOn', current_date + 34,
        'hoursFrom', '09:00', 'hoursTo', '16:00', 'days', '[]'::jsonb, 'meetingPlace', 'The front door',
        'address', n || ' Example Street', 'town', 'Bideford', 'postcode', 'EX39 2ZZ', 'phone', '01632960700',
        'bring', 'Lunch', 'insurer', 'Example Mutual', 'policyNumber', 'EL-1', 'insuredUntil', current_date + 300,
        'risks', repeat('Saws, which only we use. ', 10), 'supervisor', 'Erin') END
    FROM ${numbered} WHERE n <= ${pupils / 2}`);
  await site.column(`
    INSERT INTO agreements (id, application_id, party, account_id, email, terms, on_paper)
    SELECT id || party, id, party::"AgreeingParty", 'lead', '${lead}', terms, party = 'parent'
    FROM placements, unnest(ARRAY['parent', 'teacher']) AS party
    WHERE found_by_family AND state = 'confirmed'`);
}

/** Sixty are for a whole year group, and each of the others for one pupil. */
async function addEncounters(site: Site): Promise<void> {
  await site.column(`
    INSERT INTO encounters (id, school_id, kind, held_on, minutes, employer, came)
    SELECT 'e' || e, 'school', (ARRAY['talk', 'visit', 'mock_interview'])[1 + e % 3]::"EncounterKind",
      current_date - e % 700, 60, 'Employer ' || e, CASE WHEN e <= 60 THEN ${pupils / 5} ELSE 1 END
    FROM generate_series(1, 10000) AS e`);
  await site.column(`
    INSERT INTO attendances (encounter_id, pupil_id, year_7_in, tutor_group)
    SELECT 'e' || e, id, year_7_in, tutor_group
      FROM generate_series(1, 60) AS e JOIN pupils ON year_7_in % 5 = e % 5
    UNION ALL SELECT 'e' || e, id, year_7_in, tutor_group
      FROM generate_series(61, 10000) AS e JOIN ${numbered} ON n = 1 + e % ${pupils}`);
}

export async function* school(site: Site): AsyncGenerator<Result> {
  await addSchool(site);
  const server = await site.start();
  try {
    const cookie = await site.signIn(lead);
    const ms = await timed(() => importRoll(server.origin, cookie));
    const imported = Number(await site.column("SELECT count(*) FROM pupils"));
    if (imported !== pupils) throw new Error(`${imported} pupils were imported`);
    yield under("A roll of 1,500 uploaded, previewed and imported", ms / 1000, 10, "s");

    await addPlacements(site);
    await addEncounters(site);
    await site.column("ANALYZE");
    for (const [name, path, expected] of [
      ["The board", "/school", "Waiting for a parent"],
      ["The evidence", "/school/evidence", "300 pupils"],
    ] as const) {
      const alone = { connections: 1, seconds: 3 };
      const { p95 } = await measure(server.origin, [{ path, expected, cookie }], alone);
      yield under(`${name}, with 1,500 pupils and 10,000 encounters, p95`, p95, 200, "ms");
    }
  } finally {
    await server.stop();
  }
}
