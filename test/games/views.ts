// What the player would be shown from a seat, fog or no fog.

export function seatView(game, { state, journal = [], question = null }, seat?) {
  const moment = { state, journal, told: journal.length };
  return game.viewFor(moment, { eyes: 'seat', seat, asking: question });
}
