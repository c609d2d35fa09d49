/** The headings that each column may have. The first is the template's, and the earlier one wins. */
// prettier-ignore
export const companyHeadings = {
  name: ["Company name", "business name", "organisation name", "organization name", "trading name",
    "name of company", "name of business", "company", "business", "organisation", "organization",
    "employer name", "employer", "firm", "name", "member name", "member"],
  sector: ["Sector", "business sector", "industry sector", "industry", "category", "business type"],
  tagline: ["Tagline", "strapline", "slogan"],
  description: ["Description", "company description", "business description", "about", "about us",
    "summary", "profile", "what we do"],
  skills: ["Skills", "key skills", "specialisms", "specialities", "capabilities"],
  teamSize: ["Team size", "company size", "employees", "number of employees", "no of employees",
    "employee count", "staff", "number of staff", "no of staff", "headcount", "size"],
  founded: ["Year founded", "founded", "founded year", "established", "year established", "est"],
  email: ["Email", "email address", "company email", "business email", "contact email"],
  phone: ["Phone", "phone number", "phone no", "telephone", "telephone number", "telephone no",
    "tel", "tel no", "contact number", "contact phone", "landline", "mobile"],
  website: ["Website", "website address", "website url", "web address", "web", "url", "homepage"],
  address: ["Address", "address 1", "address line 1", "street address", "street",
    "business address", "postal address"],
  address2: ["Address 2", "address line 2"],
  address3: ["Address 3", "address line 3"],
  town: ["Town", "town or city", "town/city", "city/town", "post town", "city", "location"],
  postcode: ["Postcode", "postal code", "zip", "zip code"],
} as const;

export type CompanyColumn = keyof typeof companyHeadings;

export const templateHeadings = Object.entries(companyHeadings)
  .filter(([column]) => !/\d/.test(column))
  .map(([, [heading]]) => heading);

export const mostRows = 20_000;
