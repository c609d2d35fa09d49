import { towns } from "~/site";
import { inTurn } from "../../prisma/seed/random";
import { answerFor, type StoredVacancy } from "./display-advert-api";
import { standIn } from "./stand-in";

const trades = ["Fitter", "Welder", "Machinist", "Electrician", "Boatbuilder", "Joiner", "Baker"];
const duties = "<li>measure, mark out and cut materials, and keep the workshop safe</li>".repeat(
  25,
);

/** Each employer has four. */
function vacancy(number: number): StoredVacancy {
  const employer = Math.floor(number / 4);
  const { name, latitude, longitude } = inTurn(towns, employer);
  const trade = inTurn(trades, number);
  const advert = {
    vacancyReference: String(1_000_000 + number),
    title: `Apprentice ${trade} ${number}`,
    description: "Learn a trade in a small team.",
    fullDescription: `<p>You will:</p><ul>${duties}</ul>`,
    postedDate: "2026-01-05T10:00:00Z",
    closingDate: "2089-07-01T23:59:59Z",
    hoursPerWeek: 37.5,
    wage: { wageAdditionalInformation: "£16,000 a year", wageUnit: "Annually" },
    addresses: [{ addressLine1: name, postcode: "EX39 9ZZ", latitude, longitude }],
    employerName: `Example Works ${employer}`,
    course: {
      larsCode: 457,
      title: `${trade} (level 3)`,
      level: 3,
      route: "Engineering and manufacturing",
    },
    vacancyUrl: `https://apprenticeships.example.org/${number}`,
  };
  return advert;
}

/** A stand-in for the Display Advert API, on loopback. Gives the settings that point the site at it. */
export async function serveAdverts(total: number): Promise<Record<string, string>> {
  const vacancies = Array.from({ length: total }, (_, number) => vacancy(number));
  const url = await standIn((request, response) => {
    const { status, body } = answerFor(vacancies, new URL(request.url ?? "", "http://stand-in"));
    response.writeHead(status).end(body);
  });
  return {
    APPRENTICESHIPS_API_KEY: "benchmark",
    APPRENTICESHIPS_API_URL: url,
  };
}
