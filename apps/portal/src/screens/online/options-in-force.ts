import type { GivenOptions } from 'parlour/core';

/** By game: the options that it had when Play online was pressed. They may be too long for an address. */
export const optionsInForce = new Map<string, GivenOptions>();
