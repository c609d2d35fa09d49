import { expect, test } from "vitest";
import { createCompany } from "#tests/support/factories";
import { searchCompanies } from "./search-companies.server";

test.each(["cafe", "ØRSTED", "textile", "lynton", "weave", "blankets", "cafe in Lynton"])(
  "a visitor finds a company by typing %s",
  async (search) => {
    await createCompany();
    const { id } = await createCompany({
      name: "Café Ørsted",
      sector: "Textiles & Apparel",
      town: "Lynton",
      skills: ["Weaving"],
      description: "Every blanket that we sell is made upstairs, from local wool.",
    });
    expect(await searchCompanies({ search })).toEqual({ ids: [id], searchedInstead: null });
  },
);

test("a match in the name comes first, and otherwise the newest", async () => {
  const named = await createCompany({ name: "River Boats", createdAt: new Date("2020-01-01") });
  const described = await createCompany({ description: "We have a shed by the river." });
  expect((await searchCompanies({ search: "river" })).ids).toEqual([named.id, described.id]);
  expect((await searchCompanies({ search: "" })).ids).toEqual([described.id, named.id]);
});

test("a typo is put right, within the chosen sector", async () => {
  await createCompany({ sector: "AgriTech" });
  const { id } = await createCompany({ sector: "Electronics" });
  expect(await searchCompanies({ search: "Barnstable", sector: "Electronics" })).toEqual({
    ids: [id],
    searchedInstead: "barnstaple",
  });
});

test("a company that is not listed cannot be found, even by a near miss", async () => {
  await createCompany({ name: "Kittiwake Labs", review: "pending" });
  for (const search of ["kittiwake", "kitiwake", "\0"]) {
    expect(await searchCompanies({ search })).toEqual({ ids: [], searchedInstead: null });
  }
});
