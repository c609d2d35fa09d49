import type { ErrorPage } from "~/lib/error-page";

const tryAgain = "Please refresh the page and try again.";

// Chosen by address, because a route's own error boundary is not reached when the database is down.
const failures: [path: RegExp, ErrorPage][] = [
  [
    /^\/careers/,
    { title: "Error loading jobs", text: `Failed to load job opportunities. ${tryAgain}` },
  ],
  [
    /^\/job\//,
    {
      title: "Error loading job",
      text: `Could not load job details. ${tryAgain}`,
      backTo: "/careers",
      backLabel: "Back to jobs",
    },
  ],
  [
    /^\/makers-map/,
    { title: "Error loading companies", text: `Failed to load companies. ${tryAgain}` },
  ],
  [
    /^\/company\//,
    { title: "Error loading profile", text: `Failed to load company profile. ${tryAgain}` },
  ],
  [/^\/news\/./, { title: "Unable to load story", text: tryAgain }],
  [/^\/news/, { title: "Unable to load stories", text: tryAgain }],
];

/** What to say when the page at this address fails through no fault of the visitor's. */
export function failedPage(pathname: string): ErrorPage {
  const [, page] = failures.find(([path]) => path.test(pathname)) ?? [];
  return page ?? { title: "Something went wrong", text: `It is our fault, not yours. ${tryAgain}` };
}
