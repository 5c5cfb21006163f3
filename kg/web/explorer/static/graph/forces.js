// A force layout. It has no chance in it, so one graph always gets one shape.

const ROUNDS = 260;
const LINK_LENGTH = 80;
const REPULSION = 420;
const GRAVITY = 0.12;
const FRICTION = 0.6;
// Nodes that are closer push no harder, so that none is flung out.
const NEAREST_SQUARED = 100;

/** Moves the nodes' `x` and `y`. A link that is not `isMain` only leans its ends towards each other. */
export function simulate(nodes, links) {
  const bodies = new Map(nodes.map((node) => [node, { node, dx: 0, dy: 0, degree: 0 }]));
  const springs = links.map(({ source, target, isMain }) => [bodies.get(source), bodies.get(target), isMain]);
  for (const [a, b, isMain] of springs) for (const end of [a, b]) end.degree += isMain ? 1 : 0.01;
  const all = [...bodies.values()];
  const pull = (body, towards, share) => {
    body.dx += (towards.x - body.node.x) * share;
    body.dy += (towards.y - body.node.y) * share;
  };
  const squared = (a, b) =>
    Math.max((a.node.x - b.node.x) ** 2 + (a.node.y - b.node.y) ** 2, NEAREST_SQUARED);

  for (let round = 0; round < ROUNDS; round++) {
    const heat = 0.4 * 0.985 ** round;
    for (const [a, b, isMain] of springs) {
      const strength = isMain ? 1 / Math.max(1, Math.min(a.degree, b.degree)) : 0.012;
      const slack = heat * strength * (1 - LINK_LENGTH / Math.sqrt(squared(a, b)));
      pull(a, b.node, (slack * b.degree) / (a.degree + b.degree));
      pull(b, a.node, (slack * a.degree) / (a.degree + b.degree));
    }
    for (const a of all) {
      pull(a, { x: 0, y: 0 }, heat * GRAVITY);
      for (const b of all) pull(a, b.node, (-heat * REPULSION) / squared(a, b));
    }
    for (const body of all) {
      body.node.x += body.dx *= FRICTION;
      body.node.y += body.dy *= FRICTION;
    }
  }
}
