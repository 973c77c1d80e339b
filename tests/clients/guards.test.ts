import { describe, test } from 'vitest';
import { anywhere, inACluster, onOneServer } from './guards';
import { play } from './scene';

describe.each(['glide', 'node-redis4', 'iovalkey'])('%s', (client) => {
  for (const [name, story] of Object.entries({ ...anywhere, ...onOneServer })) {
    test.concurrent(name, () => play(story, client));
  }
});

describe('glide, in a Cluster,', () => {
  for (const [name, story] of Object.entries({ ...anywhere, ...inACluster })) {
    test.concurrent(name, () => play(story, 'glide', 'cluster'));
  }
});
