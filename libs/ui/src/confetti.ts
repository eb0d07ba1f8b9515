/** A burst of paper over a positioned element. Each piece removes itself. */
export function throwConfetti(over: Element): void {
  const { width, height } = over.getBoundingClientRect();
  for (let count = 0; count < width / 10; count++) {
    const piece = over.appendChild(document.createElement('i'));
    const across = (Math.random() - 0.5) * width;
    // Set as a property: a strict content security policy blocks the style attribute.
    piece.style.cssText = `position:absolute;left:50%;top:60%;width:8px;height:13px;border-radius:2px;pointer-events:none;background:hsl(${count * 47} 85% 62%)`;
    piece.animate(
      [
        { easing: 'ease-out' },
        {
          translate: `${across * 0.8}px ${-height * (0.2 + Math.random() * 0.4)}px`,
          offset: 0.25,
          easing: 'ease-in',
        },
        {
          translate: `${across}px ${height / 2}px`,
          rotate: `1 ${Math.random()} 0.4 ${3 + Math.random() * 4}turn`,
        },
      ],
      1800 + Math.random() * 1400,
    ).onfinish = () => piece.remove();
  }
}
