/** Runs tasks one at a time, in order. One that fails rejects its own promise, and the next goes on. */
export class TaskQueue {
  /** Settles once every task that was added so far is done. */
  idle: Promise<unknown> = Promise.resolve();

  add<Answer>(task: () => Answer | Promise<Answer>): Promise<Answer> {
    const answer = this.idle.then(task);
    this.idle = answer.catch(() => {});
    return answer;
  }
}
