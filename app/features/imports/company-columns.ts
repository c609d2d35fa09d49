import type { ListFormat } from "~/features/spreadsheets/sheet";

/** Those with a point or an underscore are from Companies House and the Charity Commission. */
// prettier-ignore
export const companyHeadings = {
  name: ["Company name", "business name", "organisation name", "organization name", "trading name",
    "name of company", "name of business", "company", "business", "organisation", "organization",
    "employer name", "employer", "firm", "charity_name", "name", "member name", "member"],
  sector: ["Sector", "business sector", "industry sector", "industry", "category", "business type",
    "SICCode.SicText_1", "nature_of_business"],
  tagline: ["Tagline", "strapline", "slogan"],
  description: ["Description", "company description", "business description", "about", "about us",
    "summary", "profile", "what we do", "charity_activities"],
  skills: ["Skills", "key skills", "specialisms", "specialities", "capabilities"],
  teamSize: ["Team size", "company size", "employees", "number of employees", "no of employees",
    "employee count", "staff", "number of staff", "no of staff", "headcount", "size"],
  founded: ["Year founded", "founded", "founded year", "established", "year established", "est",
    "incorporation_date"],
  email: ["Email", "email address", "company email", "business email", "contact email",
    "charity_contact_email"],
  phone: ["Phone", "phone number", "phone no", "telephone", "telephone number", "telephone no",
    "tel", "tel no", "contact number", "contact phone", "landline", "mobile",
    "charity_contact_phone"],
  website: ["Website", "website address", "website url", "web address", "web", "url", "homepage",
    "charity_contact_web"],
  address: ["Address", "address 1", "address line 1", "street address", "street",
    "business address", "postal address", "RegAddress.AddressLine1", "registered_office_address",
    "charity_contact_address1"],
  address2: ["Address 2", "address line 2", "RegAddress.AddressLine2", "charity_contact_address2"],
  address3: ["Address 3", "address line 3", "charity_contact_address3"],
  address4: ["Address 4", "address line 4", "charity_contact_address4"],
  address5: ["Address 5", "address line 5", "charity_contact_address5"],
  town: ["Town", "town or city", "town/city", "city/town", "post town", "city", "location",
    "RegAddress.PostTown"],
  postcode: ["Postcode", "postal code", "zip", "zip code", "RegAddress.PostCode",
    "charity_contact_postcode", "charity_postcode"],
  registerStatus: ["Status on the register", "company_status", "charity_registration_status"],
} as const;

export type CompanyField = keyof typeof companyHeadings;

export const companyList: ListFormat<CompanyField> = {
  things: "companies",
  headings: companyHeadings,
  required: "name",
};

export const templateHeadings = Object.entries(companyHeadings)
  .filter(([field]) => !/\d|registerStatus/.test(field))
  .map(([, [heading]]) => heading);
