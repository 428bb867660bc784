import { actionsOpen, awaitingOrders, MEN } from '../../../src/games/fugitives-drift';

/** Any move and action for each man who waits, and any man steered or let go. */
export function meddle(runner, random) {
  const { state } = runner;
  for (const man of awaitingOrders(state)) {
    const [action] = random.draw(actionsOpen(state, man, man.plan!.allowance), 1);
    const to = { x: man.at.x + random.between(-4, 14), y: man.at.y + random.between(-8, 8) };
    runner.command({ type: 'move', man: man.id, to, withGroup: random.fraction() < 0.5 });
    runner.command({ type: 'action', man: man.id, action });
  }
  runner.command({ type: 'steer', men: random.draw(MEN, 1), isSteered: random.fraction() < 0.3 });
}
