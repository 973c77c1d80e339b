import type { Fault } from '../fault.js';
import { CLUSTER_FAULTS } from './cluster.js';
import { EVICTION_FAULTS } from './eviction.js';
import { FAILOVER_FAULTS } from './failovers.js';
import { HOSTED_FAULTS } from './hosted.js';
import { PARTITION_FAULTS } from './partitions.js';
import { PAUSE_FAULTS } from './pauses.js';
import { POSTGRES_FAULTS } from './postgres.js';
import { PROCESS_FAULTS } from './processes.js';
import { QUORUM_FAULTS } from './quorum.js';
import { REPLICA_FAULTS } from './replicas.js';
import { RESTART_FAULTS } from './restarts.js';
import { RUN_ONCE_FAULTS } from './run-once.js';
import { SERVER_FAULTS } from './server.js';

export const FAULTS: Fault[] = [
  ...PROCESS_FAULTS,
  ...SERVER_FAULTS,
  ...EVICTION_FAULTS,
  ...RESTART_FAULTS,
  ...PAUSE_FAULTS,
  ...FAILOVER_FAULTS,
  ...PARTITION_FAULTS,
  ...REPLICA_FAULTS,
  ...CLUSTER_FAULTS,
  ...QUORUM_FAULTS,
  ...RUN_ONCE_FAULTS,
  ...HOSTED_FAULTS,
  ...POSTGRES_FAULTS,
];
