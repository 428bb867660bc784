/** In the page: stores copies of the last campaign played, each older than the one before. */
export async function storeCopies(count) {
  const done = (request) =>
    new Promise((settle) => (request.onsuccess = () => settle(request.result)));
  const database = await done(indexedDB.open('warpath'));
  const writing = database.transaction(['cards', 'positions', 'preludes', 'records'], 'readwrite');
  const store = (name) => writing.objectStore(name);
  const [ids, cards] = await Promise.all([
    done(store('cards').getAllKeys()),
    done(store('cards').getAll()),
  ]);
  const [card] = cards.toSorted((a, b) => b.playedAt - a.playedAt);
  const id = ids[cards.indexOf(card)];
  const position = await done(store('positions').get(id));
  const prelude = await done(store('preludes').get(id));
  const records = await done(store('records').getAll(IDBKeyRange.bound([id], [id, Infinity])));
  for (let number = 1; number <= count; number++) {
    const copy = `copy${number}`;
    store('cards').put({ ...card, name: `Copy ${number}`, playedAt: card.playedAt - number }, copy);
    // A map with a title of its own needs a thumbnail of its own.
    position.state.scenario.title = `Map ${number}`;
    store('positions').put(position, copy);
    store('preludes').put(prelude, copy);
    records.forEach((record, index) => store('records').put(record, [copy, index]));
  }
  await new Promise((settle) => (writing.oncomplete = settle));
  database.close();
}
