import { startService } from "./service";
import { changeSettings } from "./settings";

export function vacancy(number: number, changes = {}) {
  return {
    vacancyReference: String(1_000_000 + number),
    title: `Apprentice Fitter ${number}`,
    description: "Learn to build gearboxes.",
    fullDescription:
      "<p>You will:</p><ul><li>measure</li><li>fit &amp; test</li></ul><script>alert(1)</script>",
    postedDate: "2026-01-05T10:00:00Z",
    closingDate: "2089-07-01T23:59:59Z",
    startDate: "2089-09-01T00:00:00Z",
    hoursPerWeek: 37.5,
    expectedDuration: "3 years",
    wage: { wageType: "Custom", wageAmount: 16_000, wageUnit: "Annually" },
    addresses: [
      {
        addressLine1: "1 Example Way",
        addressLine2: "Bideford",
        addressLine3: "Devon",
        postcode: "EX39 9ZZ",
        latitude: 51.02,
        longitude: -4.21,
      },
    ],
    employerName: "Example Gears Ltd",
    employerContactName: "Private Person",
    course: {
      title: "Engineering fitter (level 3)",
      level: 3,
      route: "Engineering and manufacturing",
    },
    providerName: "Example College",
    vacancyUrl: `https://apprenticeships.example.org/${number}`,
    ...changes,
  };
}

/** A stand-in for the Display Advert API. Change `vacancies`, or set `fault` to answer a page some other way. */
export async function startApprenticeships(vacancies = [vacancy(1)]) {
  const api = { vacancies, asked: 0, fault: (_page, _response) => false };
  const origin = await startService(({ url, headers }, response) => {
    api.asked++;
    const { pathname, searchParams } = new URL(url, "http://stand-in");
    const [page, size] = ["PageNumber", "PageSize"].map((name) => Number(searchParams.get(name)));
    if (headers["ocp-apim-subscription-key"] !== "a key") return response.writeHead(401).end();
    if (pathname !== "/vacancies/vacancy" || headers["x-version"] !== "2" || size > 100)
      return response.writeHead(400).end();
    if (api.fault(page, response)) return;
    const total = api.vacancies.length;
    response.end(
      JSON.stringify({
        vacancies: api.vacancies.slice((page - 1) * size, page * size),
        total: 9000,
        totalFiltered: total,
        totalPages: Math.ceil(total / size),
      }),
    );
  });
  changeSettings({
    APPRENTICESHIPS_API_KEY: "a key",
    APPRENTICESHIPS_API_URL: `${origin}/vacancies`,
  });
  return api;
}
