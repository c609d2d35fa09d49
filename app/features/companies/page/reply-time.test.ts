import { expect, test } from "vitest";
import { createApplication, createCompany } from "#tests/support/factories";
import { day } from "~/lib/dates";
import { getCompanyPage } from "./get-company-page.server";
import { usualReplyTime } from "./reply-time";

test.each([
  [[1, 1, 1, 1], null],
  [[0, 0, 0.1, 0.5, 60], "within a day"],
  [[10, 1, 2.1, 2, 30], "within 3 days"],
  [[7, 7, 7, 7, 7], "within a week"],
  [[1, 1, 1, 15, 15, 15], "within 3 weeks"],
])("waits of %j days read as %s", (waits, words) => {
  const answers = waits.map((days) => ({
    appliedAt: new Date(0),
    answeredAt: new Date(days * day),
  }));
  expect(usualReplyTime(answers)).toBe(words);
});

test("a company that ignores most applications is not said to reply quickly", async () => {
  const { id: companyId, slug } = await createCompany();
  const add = async (count, daysAgo, fields = {}) => {
    const appliedAt = new Date(Date.now() - daysAgo * day);
    for (let n = 0; n < count; n++)
      await createApplication({ companyId, jobId: null, appliedAt, ...fields });
    return (await getCompanyPage(slug)).replyTime;
  };

  expect(await add(5, 20, { answeredAt: new Date(Date.now() - 19.5 * day) })).toBe("within a day");
  expect(await add(6, 2)).toBe("within a day");
  expect(await add(6, 20, { status: "withdrawn" })).toBe("within a day");
  expect(await add(6, 20)).toBeNull();
});
