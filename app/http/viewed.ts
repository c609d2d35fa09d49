/**
 * Names the company that a page counts as a view of. It travels with the page, so a copy that is
 * served from a cache is counted too. The server removes it before the page is sent.
 */
export const viewedHeader = "x-viewed-company";
