import { towns } from "~/site";
import { inTurn } from "../../prisma/seed/random";
import { standIn } from "./stand-in";

const trades = ["Fitter", "Welder", "Machinist", "Electrician", "Boatbuilder", "Joiner", "Baker"];
const duties = "<li>measure, mark out and cut materials, and keep the workshop safe</li>".repeat(
  25,
);

/** Each employer has four. */
function vacancy(number: number): object {
  const employer = Math.floor(number / 4);
  const { name, latitude, longitude } = inTurn(towns, employer);
  const trade = inTurn(trades, number);
  return {
    vacancyReference: 1_000_000 + number,
    title: `Apprentice ${trade} ${number}`,
    description: "Learn a trade in a small team.",
    fullDescription: `<p>You will:</p><ul>${duties}</ul>`,
    postedDate: "2026-01-05T10:00:00Z",
    closingDate: "2089-07-01T23:59:59Z",
    hoursPerWeek: 37.5,
    wage: { wageAmount: 16_000, wageUnit: "Annually" },
    addresses: [{ addressLine1: name, postcode: "EX39 9ZZ", latitude, longitude }],
    employerName: `Example Works ${employer}`,
    course: { title: `${trade} (level 3)`, level: 3, route: "Engineering and manufacturing" },
    vacancyUrl: `https://apprenticeships.example.org/${number}`,
  };
}

/** A stand-in for the Display Advert API, on loopback. Gives the settings that point the site at it. */
export async function serveAdverts(total: number): Promise<Record<string, string>> {
  const url = await standIn((request, response) => {
    const query = new URL(request.url ?? "", "http://stand-in").searchParams;
    const size = Number(query.get("PageSize"));
    const first = (Number(query.get("PageNumber")) - 1) * size;
    const length = Math.min(size, total - first);
    const vacancies = Array.from({ length }, (_, index) => vacancy(first + index));
    response.end(
      JSON.stringify({ vacancies, totalFiltered: total, totalPages: Math.ceil(total / size) }),
    );
  });
  return {
    APPRENTICESHIPS_API_KEY: "benchmark",
    APPRENTICESHIPS_API_URL: url,
  };
}
