import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { PartnerLogos } from "~/features/site/partner-logos";
import { listPartners } from "~/features/site/partners.server";
import { readWords } from "~/features/site/words.server";
import { site } from "~/site";
import { Callout } from "~/ui/content/callout";
import { Helplines } from "~/ui/content/helplines";
import { TypedText } from "~/ui/content/paragraphs";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Link } from "~/ui/links/link";
import { MailLink } from "~/ui/links/mail-link";
import { useOperator } from "~/ui/root-data";

export const handle = page({
  title: "About",
  description: `What ${site.name} is for, who runs it, and how to stay safe while you look for work.`,
});

export async function loader() {
  return { words: await readWords(), partners: await listPartners() };
}

export default function About(): ReactNode {
  const { words, partners } = useLoaderData<typeof loader>();
  const operator = useOperator();
  return (
    <div className="container-narrow page stack-large">
      <div className="stack-small">
        <PageHeader title={`About ${site.name}`} />
        <div className="lead stack-small">
          <TypedText text={words.aboutIntro} />
        </div>
      </div>
      <div className="prose">
        {words.aboutText ? (
          <TypedText text={words.aboutText} links />
        ) : (
          <>
            <h2>If you are looking for work</h2>
            <p>
              Find companies near you on the <Link to="/makers-map">Makers Map</Link>, read{" "}
              <Link to="/news">their stories</Link>, and search{" "}
              <Link to="/careers">jobs and apprenticeships</Link>. You can look at everything
              without an account. To apply, <Link to="/signup/personal">sign up</Link>: it is free,
              and you need to be 13 or over. You do not need a CV.
            </p>
            <h2>If you run a company</h2>
            <p>
              You get a page, a pin on the map, and a place to post jobs and news, all for free.{" "}
              <Link to="/for-makers">See how it works</Link>. If your company is already here, open
              its page and claim it.
            </p>
            <h2>Who runs it</h2>
            <p>
              The site is run by {operator.name}. We are not a recruitment agency: employers write
              their own adverts and choose who to hire. <Link to="/contact">Tell us</Link> if
              anything is wrong or hard to use.
            </p>
          </>
        )}
        <h2 id="staying-safe">Staying safe</h2>
        <ul>
          <li>
            Your profile is never public. A company sees you only if you apply to it or send it an
            enquiry.
          </li>
          <li>
            A real employer will never ask you for money, or for your bank details before you have
            the job.
          </li>
          <li>
            Keep your messages on this site, and tell an adult that you trust before you meet
            anyone.
          </li>
          <li>
            You can report any company, job, story or message, and block a company that you have
            applied to.
          </li>
        </ul>
        <p>
          If something does not feel right, email <MailLink address={operator.safeguardingEmail} />.
          You will not be in trouble for telling us.
        </p>
        <Callout title="Other people who can help">
          <Helplines />
        </Callout>
      </div>
      <PartnerLogos partners={partners} />
    </div>
  );
}
