const codeOf = (error: unknown): string => String((error as { code?: string })?.code);

/** A lost or refused connection, a database that is starting or stopping, a full disk, a lock that stays. */
const OUT_OF_REACH =
  /^(E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_)|08|53|57P|SQLITE_(BUSY|FULL|IOERR|CANTOPEN))/;

/** The PostgreSQL driver gives these no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded|Query read timeout|Client (has|was))/;

export const isOutOfReach = (error: unknown): boolean =>
  OUT_OF_REACH.test(codeOf(error)) || DRIVER_MESSAGES.test((error as Error)?.message);

/** A row was in the way, or one that was needed had just gone. */
export const isClash = (error: unknown): boolean =>
  /^(23|40P01|SQLITE_CONSTRAINT)/.test(codeOf(error));
