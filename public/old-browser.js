// Runs before the app, in syntax that any browser can read. The versions are those in vite.config.ts.
(function () {
  var isRecent =
    [].toSorted &&
    window.OffscreenCanvas &&
    window.Intl &&
    Intl.Segmenter &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('height', '1lh');
  if (isRecent) return;

  var app = document.getElementById('app');
  // With nowhere to draw, the app does not start, and so touches nothing that is stored.
  app.id = 'old-browser';
  app.setAttribute('role', 'alert');
  app.style.cssText =
    'max-width:30em;margin:3em auto;padding:1.5em;background:#f4ecd8;color:#2b2119;line-height:1.5';
  app.innerHTML =
    '<h1>This browser is too old for Warpath</h1>' +
    '<p style="margin:1em 0">Warpath needs Chrome or Edge 111, Firefox 125 or Safari 16.4, or any ' +
    'later version. An iPhone or iPad needs iOS 16.4, whichever browser it has.</p>' +
    '<p>Update this browser, or open the page in another. Any campaigns kept here are untouched.</p>';
})();
