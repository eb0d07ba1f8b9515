/** Whether to leave animation out. A root with the class `still` turns off every CSS one in it. */
export function prefersStillness(motion: string): boolean {
  return motion === 'reduced' || matchMedia('(prefers-reduced-motion: reduce)').matches;
}
