/** A computer player. It is shown views, never the state, so it knows what a person would know. */
export interface Bot<View> {
  /** Called after every change. After a resume or an undo, a new bot is shown the game so far. */
  see(view: View): void;
  /** The moves to play now; none when it has to wait. */
  choose(): string[];
}

/** The same seed and the same views give the same choices. The runtime always gives the seat. */
export type BotMaker<View> = (seed: string, seat?: number) => Bot<View>;

/** A game's bots, by the names that its `seats` or `opponent` give. */
export type Bots<View> = Record<string, BotMaker<View>>;
