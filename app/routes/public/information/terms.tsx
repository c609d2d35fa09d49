import type { ReactNode } from "react";
import { site } from "~/site";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Link } from "~/ui/links/link";
import { MailLink } from "~/ui/links/mail-link";
import { useOperator } from "~/ui/root-data";

export const handle = page({
  title: "Terms of Use",
  description: "The rules for job seekers and companies who use this site, in plain English.",
});

export default function Terms(): ReactNode {
  const operator = useOperator();
  return (
    <div className="container-narrow page stack-large">
      <PageHeader intro="The rules for using this site. In short: be honest, be kind, and look after young people." />
      <div className="prose">
        <h2>Who we are</h2>
        <p>
          {site.name} is run by {operator.name} (“we”). It is free to use. By using it, you agree to
          these terms.
        </p>
        <h2>Your account</h2>
        <ul>
          <li>You must be 13 or over to have an account, and 18 or over to act for a company.</li>
          <li>Use your real name and your true age group. Some protections depend on your age.</li>
          <li>Never pass on a sign-in link or code. Anyone who has it can sign in as you.</li>
          <li>
            You can <Link to="/account/data">delete your account</Link> at any time. If you own a
            company page, hand it over or delete it first.
          </li>
        </ul>
        <h2>Applying for jobs</h2>
        <p>
          What you say in an application, an enquiry or a CV must be true. The employer, not us,
          decides who to interview and hire, and we cannot promise that you will get a reply. If a
          company leaves you without one, we close the application in the end and tell you. Any job
          or work experience that you take is an agreement between you and the employer.
        </p>
        <h2>If you act for a company</h2>
        <ul>
          <li>
            Create or claim a page only if the company has allowed you to. We may check this before
            anything is shown.
          </li>
          <li>
            Advertise only real vacancies, describe them fairly, and never charge anybody to apply.
          </li>
          <li>
            Follow the law on pay, equality, health and safety, and on employing children and young
            people.
          </li>
          <li>
            Use an applicant's details only to consider their application. You are responsible for
            any copy that you download.
          </li>
          <li>Keep a school-age applicant's parent or teacher in every conversation.</li>{" "}
          <li>
            For work experience, declare your insurance and risks truthfully. We do not check them.
          </li>
        </ul>
        <h2>What you post</h2>
        <p>
          Your words and pictures stay yours. You let us show what you publish, here and in previews
          and feeds of this site, until you remove it. You must have the right to use it, and the
          permission of anyone who is pictured.
        </p>
        <p>
          Do not post anything that is illegal, misleading, hateful, sexual or bullying. Do not send
          spam, collect other people's details, or try to get into an account that is not yours.
        </p>
        <h2>If the rules are broken</h2>
        <p>
          Anyone can report a company, job or story from its page, and you can report a message that
          you were sent. We may remove content, and suspend or delete an account or a company. If a
          child may be at risk, we may tell the police or children's services. If you think that we
          have got it wrong, tell us and we will look again.
        </p>
        <h2>What we can promise</h2>
        <p>
          We try to keep the site working and correct, but it may sometimes be unavailable.
          Companies are responsible for what they post, and we do not control the sites that they
          link to. Nothing here takes away rights that the law gives you.
        </p>
        <h2>Changes and questions</h2>
        <p>
          If these terms change, the new ones will be on this page. They are governed by the law of
          England and Wales. Send questions to <MailLink address={operator.contactEmail} />, and see
          our <Link to="/privacy">Privacy Policy</Link> for how we look after your information.
        </p>
      </div>
    </div>
  );
}
