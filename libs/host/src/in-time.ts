/** Rejects with a message if some work outlasts its patience, and leaves no timer behind. */
export async function inTime<Answer>(
  work: Answer | Promise<Answer>,
  patience: number,
  message: string,
  gaveUp?: () => void,
): Promise<Answer> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooLate = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      gaveUp?.();
      reject(new Error(message));
    }, patience);
  });
  return Promise.race([work, tooLate]).finally(() => clearTimeout(timer));
}
