import { answerFor } from "../../scripts/bench/display-advert-api";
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
    wage: { wageType: "Custom", wageUnit: "Annually", wageAdditionalInformation: "£16,000 a year" },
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
      larsCode: 457,
      title: "Engineering fitter (level 3)",
      level: 3,
      route: "Engineering and manufacturing",
    },
    providerName: "Example College",
    vacancyUrl: `https://apprenticeships.example.org/${number}`,
    ...changes,
  };
}

/** A stand-in for the Display Advert API. Change `vacancies`, or set `fault` to answer a request some other way. */
export async function startApprenticeships(vacancies = [vacancy(1)]) {
  const api = { vacancies, asked: 0, fault: (_url, _response) => false };
  let period = { ends: 0, asked: 0 };
  const origin = await startService(({ url, headers }, response) => {
    api.asked++;
    const address = new URL(url, "http://stand-in");
    if (headers["ocp-apim-subscription-key"] !== "a key") return response.writeHead(401).end();
    if (!address.pathname.startsWith("/vacancies/") || headers["x-version"] !== "2")
      return response.writeHead(400).end();
    if (period.ends <= Date.now()) period = { ends: Date.now() + 300_000, asked: 0 };
    if (++period.asked > 150) {
      const wait = Math.ceil((period.ends - Date.now()) / 1000);
      return response.writeHead(429, { "retry-after": wait }).end();
    }
    if (api.fault(address, response)) return;
    const { status, body } = answerFor(api.vacancies, address);
    response.writeHead(status).end(body);
  });
  changeSettings({
    APPRENTICESHIPS_API_KEY: "a key",
    APPRENTICESHIPS_API_URL: `${origin}/vacancies`,
  });
  return api;
}
