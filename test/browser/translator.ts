/**
 * Run in the page, it does as a browser's translation does: each run of text, now and as it
 * appears, gives way to one pair of `<font>` elements. Its language is English in capitals.
 */
export function translatePage() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.isConnected || text.parentElement.closest('font, svg, style, textarea')) continue;
      const run = [text];
      while (run.at(-1).nextSibling instanceof Text) run.push(run.at(-1).nextSibling);
      const font = document.createElement('font');
      font.append(document.createElement('font'));
      font.firstChild.textContent = run.map(({ data }) => data.toUpperCase()).join('');
      text.before(font);
      for (const node of run) node.remove();
    }
    observer.takeRecords();
  };
  const observer = new MutationObserver(translate);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  translate();
}
