/** The strings that people see and hear. Each folder keeps its English ones in a `messages.ts`. */

/** Text with `{placeholders}`, or such a text for each plural form of the value `count`. */
export type Message =
  string | (Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> & { readonly other: string });

/** By stable id. */
export type Messages = Readonly<Record<string, Message>>;

export type MessageValues = Readonly<Record<string, string | number | readonly string[]>>;

/** The language of the `messages.ts` files. Its lists have no comma before “and”. */
export const ENGLISH = 'en-GB';

export function formatMessage(
  message: Message,
  values: MessageValues = {},
  locale = ENGLISH,
): string {
  const text =
    typeof message === 'string'
      ? message
      : (message[new Intl.PluralRules(locale).select(Number(values.count))] ?? message.other);
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : placeholder;
    return typeof value === 'object' ? new Intl.ListFormat(locale).format(value) : String(value);
  });
}
