// What a program can rely on in one answer from the site.
import { load } from "cheerio";
import { parse } from "csv-parse/sync";
import type { Page } from "#tests/support/page";
import type { Fact } from "./surface";

type Aspect = [aspect: string, value: string];

export const withoutIds = (text: string) => text.replace(/[\w.-]{24,}/g, "ID");

const typeOf = ({ headers }: Page) => headers.get("content-type")?.split(";")[0] ?? "";

/** Its status, with where it redirects to or else what it holds. */
export function outcomeOf(page: Page): string {
  const target = page.headers.get("location")?.split(/[?#]/)[0];
  return withoutIds(`${page.status} ${target ?? typeOf(page)}`.trim());
}

/** A form is described under the route that takes it, whichever page shows it. */
export function describeAnswer(page: Page, routeOf: (url: string) => string): Fact[] {
  const here = (aspects: Aspect[]) => aspects.map((each): Fact => [routeOf(page.path), ...each]);
  const type = typeOf(page);
  if (type === "text/csv") return here(csvColumns(page.body));
  if (type.endsWith("xml")) return here(xmlElements(page.body));
  if (type.endsWith("json")) {
    return here(page.json.openapi ? apiFields(page.json) : jsonFields(page.json));
  }
  if (type !== "text/html") return [];

  const { $ } = page;
  const forms = [...$("main form")].flatMap((form) => {
    const route = routeOf($(form).attr("action") || page.path);
    return formFields($, $(form)).map((each): Fact => [route, ...each]);
  });
  const structured = [...$('[type="application/ld+json"]')].map((data) =>
    JSON.parse($(data).text()),
  );
  return [...forms, ...here(structured.flatMap((data) => jsonFields(data, data["@type"])))];
}

function csvColumns(text: string): Aspect[] {
  const [headings] = parse(text, { bom: true, to: 1 });
  return headings.map((heading, index) => [`column ${index + 1}`, heading]);
}

const textForms = {
  URL: /^https?:\/\/\S+$/,
  "ISO date": /^\d{4}-\d\d-\d\d$/,
  "ISO time": /^\d{4}-\d\d-\d\dT[\d:.]+Z$/,
  "RFC 822 time": /^\w{3}, \d\d \w{3} \d{4} [\d:]+ GMT$/,
};

const formOf = (text: string) =>
  Object.keys(textForms).find((name) => textForms[name].test(text.trim())) ?? "text";

function xmlElements(text: string): Aspect[] {
  const $ = load(text, { xml: true });
  return [...$("*")].flatMap((element): Aspect[] => {
    const path = [...[...$(element).parents()].reverse(), element]
      .map(({ name }) => name)
      .join("/");
    const attributes = Object.entries(element.attribs).map(([name, value]): Aspect => [
      `${path}@${name}`,
      formOf(value),
    ]);
    const isLeaf = $(element).children().length === 0;
    return isLeaf ? [[path, formOf($(element).text())], ...attributes] : attributes;
  });
}

function jsonFields(value, path = "json"): Aspect[] {
  if (value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => jsonFields(item, `${path}[]`));
  if (typeof value === "string") return [[path, formOf(value)]];
  if (typeof value !== "object") return [[path, typeof value]];
  return Object.entries(value).flatMap(([key, item]) => jsonFields(item, `${path}.${key}`));
}

/** An answer cannot show what may be null or left out, but the OpenAPI description does. */
function apiFields({ paths, components }): Aspect[] {
  const parameters = Object.entries(paths).flatMap(([path, { get }]) =>
    (get?.parameters ?? []).flatMap(({ name, schema, required }) =>
      schemaFields(schema, `${path}?${name}`, !required),
    ),
  );
  const schemas = Object.entries(components.schemas);
  return [...parameters, ...schemas.flatMap(([name, schema]) => schemaFields(schema, name))];
}

function schemaFields(schema, path: string, optional = false): Aspect[] {
  const options = schema.anyOf ?? [schema];
  const types = options.map(({ $ref, format, type }) => $ref?.split("/").at(-1) ?? format ?? type);
  return [
    [path, `${optional ? "optional " : ""}${types.flat().join(" or ")}`],
    ...options.flatMap(({ enum: values = [], items, properties = {}, required = [], ...rest }) => [
      ...values.map((value) => [`${path} values`, String(value)]),
      ...("default" in rest ? [[`${path} default`, String(rest.default)]] : []),
      ...(items ? schemaFields(items, `${path}[]`) : []),
      ...Object.entries(properties).flatMap(([name, property]) =>
        schemaFields(property, `${path}.${name}`, !required.includes(name)),
      ),
    ]),
  ];
}

/** Fields of any other type take plain text, however they are drawn. */
const specialInputs = ["checkbox", "date", "datetime-local", "file", "number", "time"];

/** A button can send a form to another handler, which then takes the same fields. */
function formFields($, form): Aspect[] {
  const controls = $("[name]:is(input, select, textarea, button):not([name=submissionId])").filter(
    (_, control) => {
      const owner = $(control).attr("form");
      return owner ? owner === form.attr("id") : $(control).closest("form").is(form);
    },
  );
  if (!form.is("[method=post]")) return controlFields($, controls, "query");
  const ids = [...controls.filter("[name=_form]")].map(({ attribs }) => withoutIds(attribs.value));
  return (ids.length > 0 ? ids : [""]).flatMap((id) =>
    controlFields($, controls, `form ${id}`.trim()),
  );
}

const isFixedWord = ({ type, name, value }) =>
  type === "hidden" && name !== "_form" && /^[a-z]+$/.test(value);

function controlFields($, controls, name: string): Aspect[] {
  return [...controls].flatMap((element): Aspect[] => {
    const control = $(element);
    const { name: field, type } = element.attribs;
    const choices = control.is("select")
      ? control.find("option")
      : control.filter(
          (_, { attribs }) => control.is("button, :radio, :checkbox") || isFixedWord(attribs),
        );
    return [
      [name, specialInputs.includes(type) ? `${field} (${type})` : field],
      ...[...choices]
        .map((choice) => withoutIds($(choice).attr("value") ?? ""))
        .filter((value) => !["", "on", "ID"].includes(value))
        .map((value): Aspect => [`${name}, ${field}`, value]),
    ];
  });
}
