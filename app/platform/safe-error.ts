export interface SafeError {
  type: string;
  message: string;
  code?: string;
  stack?: string;
  cause?: SafeError;
}

/** Each way that a database, mail server or parser is known to quote what it was given. */
const quotations: [RegExp, string][] = [
  [/(Failing row contains|\)=)\s*\(.*/gs, "$1 [value]"],
  [/(\w{2,12}:\/\/)(?:[^\s/]*@)?([^\s/?#]*)\S*/g, "$1$2"],
  [/[^\s<>(),;:"]+@[^\s<>(),;:"]+/g, "[address]"],
  // From the first quotation mark to the last, because the value may hold more of them.
  [/(?<!(?:constraint|relation|column|table|index|database) (?:"\w+)?)".*(?:"|$)/gs, "[value]"],
  [/(?<!\w)'.*'/gs, "[value]"],
  [/(?=[\w-]*[A-Z\d])[\w-]{32,}/g, "[token]"],
  [/\+?\d{6,}/g, "[number]"],
];

/** Takes addresses, tokens and quoted values out of text that is going to be kept. */
export function scrub(text: string): string {
  return quotations.reduce(
    (safe, [pattern, replacement]) => safe.replace(pattern, replacement),
    text.slice(0, 1000),
  );
}

/** What went wrong and where. Other properties are left out, as they can hold whole rows. */
export function safeError(error: unknown, depth = 0): SafeError {
  if (typeof error !== "object" || error === null) {
    return { type: typeof error, message: scrub(String(error)) };
  }
  const { name, message, code, stack, cause } = error as Record<string, unknown>;
  const type = typeof name === "string" ? name : "Error";
  const text = typeof message === "string" ? message : "";
  return {
    type,
    message: scrub(type.startsWith("PrismaClient") ? withoutArguments(text) : text),
    code: typeof code === "string" ? code : undefined,
    stack: typeof stack === "string" ? frames(stack.replace(text, "")) : undefined,
    cause: cause && depth < 3 ? safeError(cause, depth + 1) : undefined,
  };
}

/** Prisma prints the whole call, arguments included, and gives the reason on the last line. */
function withoutArguments(message: string): string {
  return message.trim().split("\n").at(-1) ?? "";
}

function frames(stack: string): string {
  return stack
    .split("\n")
    .filter((line) => line.startsWith("    at "))
    .join("\n");
}
