import { type CSSProperties, Fragment, type ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { absoluteUrl, settings } from "~/platform/settings.server";
import { site } from "~/site";
import type { Mail } from "./mail";

// Mail programs ignore stylesheets and variables, so the site's colours are repeated here.
const ink = "#10243a";
const paper = "#faf7f1";
const accent = "#c81e66";
const styles = {
  body: {
    margin: 0,
    padding: "24px 12px",
    background: paper,
    color: ink,
    font: "16px/1.55 -apple-system, Segoe UI, Roboto, Helvetica, Arial, sans-serif",
  },
  column: { width: "100%", maxWidth: 560, margin: "0 auto", tableLayout: "fixed" },
  masthead: { padding: "0 24px 16px", fontSize: 18, fontWeight: 800 },
  card: {
    padding: 24,
    background: "#ffffff",
    borderTop: `4px solid ${accent}`,
    borderRadius: 8,
    overflowWrap: "break-word",
  },
  heading: { margin: "0 0 16px", fontSize: 24, lineHeight: 1.2 },
  quote: { margin: "16px 0", padding: "12px 16px", background: paper, borderRadius: 8 },
  item: { margin: "8px 0" },
  link: { color: "#0b6473" },
  button: {
    display: "inline-block",
    padding: "12px 24px",
    background: accent,
    color: "#ffffff",
    borderRadius: 8,
    fontWeight: 700,
    textDecoration: "none",
  },
  code: { font: "700 32px/1.2 Menlo, Consolas, monospace", letterSpacing: 6 },
  small: { color: "#4a5b6c", fontSize: 14 },
  footer: { padding: "0 24px" },
} satisfies Record<string, CSSProperties>;

export function mailHtml(mail: Mail): string {
  return `<!doctype html>${renderToStaticMarkup(<Document mail={mail} />)}`;
}

export function mailText(mail: Mail): string {
  const { paragraphs, quote, links = [], action, code, footnote, unsubscribePath } = mail;
  const blocks = [
    mail.heading ?? mail.subject,
    ...paragraphs,
    quote?.replace(/\r\n?/g, "\n").replace(/^/gm, "> "),
    ...[...links, ...(action ? [action] : [])].map(
      ({ label, path }) => `${label}:\n${absoluteUrl(path)}`,
    ),
    code && `Your code: ${code}`,
    footnote,
    `-- \n${signature()}`,
    unsubscribePath && `Stop these emails:\n${absoluteUrl(unsubscribePath)}`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function signature(): string {
  const { operatorName, contactEmail } = settings();
  return `${site.name} is run by ${operatorName}. Questions? Write to ${contactEmail}`;
}

function Document({ mail }: { mail: Mail }): ReactNode {
  return (
    <html lang="en-GB">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{mail.subject}</title>
      </head>
      <body style={styles.body}>
        <table role="presentation" cellSpacing={0} style={styles.column}>
          <tbody>
            <tr>
              <td style={styles.masthead}>{site.name}</td>
            </tr>
            <tr>
              <td style={styles.card}>
                <Message mail={mail} />
              </td>
            </tr>
            <tr>
              <td style={styles.footer}>
                <p style={styles.small}>{signature()}</p>
                {mail.unsubscribePath && (
                  <a href={absoluteUrl(mail.unsubscribePath)} style={styles.small}>
                    Stop these emails
                  </a>
                )}
              </td>
            </tr>
          </tbody>
        </table>
      </body>
    </html>
  );
}

function Message({ mail }: { mail: Mail }): ReactNode {
  const { paragraphs, quote, links, action, code, footnote } = mail;
  return (
    <>
      <h1 style={styles.heading}>{mail.heading ?? mail.subject}</h1>
      {paragraphs.map((paragraph, index) => (
        <p key={index}>{withLineBreaks(paragraph)}</p>
      ))}
      {quote && <blockquote style={styles.quote}>{withLineBreaks(quote)}</blockquote>}
      {links && (
        <ul>
          {links.map(({ label, path }, index) => (
            <li key={index} style={styles.item}>
              <a href={absoluteUrl(path)} style={styles.link}>
                {label}
              </a>
            </li>
          ))}
        </ul>
      )}
      {action && (
        <p>
          <a href={absoluteUrl(action.path)} style={styles.button}>
            {action.label}
          </a>
        </p>
      )}
      {code && (
        <p>
          Your code: <br />
          <span style={styles.code}>{code}</span>
        </p>
      )}
      {footnote && <p style={styles.small}>{footnote}</p>}
    </>
  );
}

function withLineBreaks(text: string): ReactNode {
  return text.split(/\r\n?|\n/).map((line, index) => (
    <Fragment key={index}>
      {index > 0 && <br />}
      {line}
    </Fragment>
  ));
}
