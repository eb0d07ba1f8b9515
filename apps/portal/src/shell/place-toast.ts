const PRESSABLE = 'a, button, input, select, textarea, summary';
const STEP = 8;

/** Lifts a toast from the window's foot to the nearest place where it covers nothing that can be pressed, if there is one. */
export function placeToast(toast: HTMLElement): void {
  toast.style.marginBottom = '';
  const { left, right, top, bottom } = toast.getBoundingClientRect();
  const inTheWay = [...document.querySelectorAll(PRESSABLE)]
    .map((control) => control.getBoundingClientRect())
    .filter((box) => box.width && box.right > left && box.left < right);
  for (let lift = 0; lift < top; lift += STEP) {
    if (inTheWay.some((box) => box.bottom > top - lift && box.top < bottom - lift)) continue;
    toast.style.marginBottom = `${lift}px`;
    return;
  }
}
