import type { Messages } from '../../core/message-format.js';

export const messages = { 'scan.open': 'Scan' } satisfies Messages;
