/** How long a search looks for an answer within `maxLength`, where `timeMs` is less. */
export const MAX_LENGTH_TIMEOUT_MS = 10_000;
