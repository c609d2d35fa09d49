// The Department for Education's Display Advert API, version 2.

import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { UserError } from "~/lib/errors";
import { askService, bytesOf, ServiceFailure } from "~/platform/ask-service.server";
import { withinLimit } from "~/platform/rate-limit.server";
import { settings } from "~/platform/settings.server";
import { mostFeedBytes } from "../source";
import { vacancySchema, type Vacancy } from "./vacancy.server";

/** It allows 150 requests in five minutes. This leaves room for its clock and ours to differ. */
const allowance = { name: "display-advert-api", points: 140, seconds: 310 };
const timeoutMs = 30_000;
/** Several times what England has ever had. */
const mostPages = 500;

async function ask(path: string): Promise<unknown> {
  const { apprenticeshipsApiUrl, apprenticeshipsApiKey = "" } = settings();
  const url = apprenticeshipsApiUrl + path;
  const headers = { "Ocp-Apim-Subscription-Key": apprenticeshipsApiKey, "X-Version": "2" };
  const answer = await askService(url, async () => {
    while (!(await withinLimit(allowance, "all"))) await sleep(1000);
    // A redirect would carry the key somewhere else.
    const signal = AbortSignal.timeout(timeoutMs);
    const sent = await fetch(url, { headers, redirect: "manual", signal });
    // Read here, so that an answer which is cut off is asked for again.
    return sent.ok ? new Response(await buffer(bytesOf(sent, mostFeedBytes))) : sent;
  });
  return answer.json().catch(() => null);
}

const pageSchema = z.object({
  vacancies: z.array(vacancySchema.nullable().catch(null)),
  totalFiltered: z.number(),
  totalPages: z.number().max(mostPages),
});

/** Gives `take` each vacancy that a search finds. Says why, if that may not have been all of them. */
export async function searchVacancies(
  search: Record<string, string>,
  take: (vacancy: Vacancy) => void,
): Promise<string | undefined> {
  let given = 0;
  for (let page = 1; ; page++) {
    const query = new URLSearchParams({
      ...search,
      PageNumber: String(page),
      PageSize: "100",
      ExcludeRecruitingNationally: "true",
      // Oldest first, so that one which is posted meanwhile moves no other to another page.
      Sort: "AgeDesc",
    });
    const found = pageSchema.safeParse(await ask(`/vacancy?${query}`)).data;
    if (!found) throw new UserError(`Page ${page} of its answer is not a list of vacancies.`);
    const { totalFiltered, totalPages } = found;
    const vacancies = found.vacancies.filter((vacancy) => vacancy !== null);
    vacancies.forEach(take);
    given += vacancies.length;
    // Its total counts vacancies that it then leaves out, so a short page means nothing.
    if (vacancies.length === 0 && (page < totalPages || (given === 0 && totalFiltered > 0)))
      return `It gave only ${given} of its ${totalFiltered} vacancies.`;
    if (page >= totalPages) return undefined;
  }
}

/** Null if it has just been taken down. */
export async function fetchVacancy(reference: string): Promise<Vacancy | null> {
  try {
    const { data } = vacancySchema.safeParse(
      await ask(`/vacancy/${encodeURIComponent(reference)}`),
    );
    if (!data) throw new ServiceFailure("Its details are not in the documented form.");
    return { ...data, vacancyReference: reference };
  } catch (error) {
    if (error instanceof ServiceFailure && error.answered === 404) return null;
    throw error;
  }
}
