import { asParlourError, type GameRecord } from 'parlour/core';

/** A fault in a game, as plain data that can leave a frame or a page. */
export interface FaultReport {
  message: string;
  /** Where the game's own code threw. */
  stack?: string;
  /** A game that shows the fault. */
  record?: GameRecord;
  /** What is to blame, where that is not what the check was about. */
  blames?: 'rules-throw' | 'bot-move' | 'bot-throw' | 'size';
}

/** What a check throws when it knows more than a message. */
export class Fault extends Error {
  constructor(readonly report: FaultReport) {
    super(report.message);
  }
}

/** Describes whatever a game threw. It may come from another realm, or be no error at all. */
export function thrownReport(thrown: unknown): FaultReport {
  if (thrown instanceof Fault) return thrown.report;
  const { name, stack } = Object(thrown) as Partial<Error>;
  const { message } = asParlourError(thrown);
  return { message: name && name !== 'ParlourError' ? `${name}: ${message}` : message, stack };
}

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;
