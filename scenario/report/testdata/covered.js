// Lists each text of the board that an arrow or a card is painted over, or that reaches out of the table or the window.
(() => {
  const faults = new Set(), texts = [], board = document.getElementById("board");
  const walker = document.createTreeWalker(board, NodeFilter.SHOW_TEXT), range = document.createRange();
  while (walker.nextNode()) {
    const node = walker.currentNode;
    range.selectNode(node);
    if (node.parentNode.checkVisibility() && node.data.trim()) texts.push(...[...range.getClientRects()].map(box => ({node, box})));
  }
  const isOpaque = element => {
    const style = getComputedStyle(element);
    return style.backgroundImage.startsWith("linear-gradient") || !/^rgba|\//.test(style.backgroundColor);
  };
  const look = (node, x, y) => {
    const layers = document.elementsFromPoint(x, y), own = layers.findIndex(e => e.contains(node));
    const ground = layers.findIndex(e => e.contains(node) && isOpaque(e));
    if (!layers.includes(node.parentNode)) return; // beside a tilted text, though inside its box
    if (layers.slice(0, ground).some(e => e.matches("path"))) faults.add(`an arrow covers "${node.data}"`);
    if (layers.slice(0, own).some(e => e.matches(".card, .attachment, .spell, .size") && !node.parentNode.contains(e))) faults.add(`a card covers "${node.data}"`);
  };
  const paths = [...board.querySelectorAll("path")], origin = board.getBoundingClientRect();
  const points = paths.flatMap(path => {
    path.style.pointerEvents = "stroke";
    return Array.from({length: path.getTotalLength() / 5}, (_, i) => path.getPointAtLength(5 * i)).map(p => [p.x + origin.x, p.y + origin.y]);
  });
  for (const {node, box} of texts) {
    const frame = (node.parentNode.closest(".seat") ?? document.documentElement).getBoundingClientRect();
    if (box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom) faults.add(`"${node.data}" is cut off`);
    if (box.bottom > innerHeight) faults.add("the window is too low to judge the board");
    for (const x of [box.left + 1, box.right - 1]) for (const y of [box.top + 3, box.bottom - 3]) look(node, x, y);
    for (const [x, y] of points) if (x > box.left && x < box.right && y > box.top && y < box.bottom) look(node, x, y);
  }
  return [...faults].join("; ");
})()
