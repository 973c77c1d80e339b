export { Cluster, startCluster, startLoneClusterNode } from './cluster.js';
export { CACHE, debianRedisCli, unpackDebian } from './debian.js';
export { Endpoint, type EndpointOptions, startEndpoint } from './endpoint.js';
export { type Cut, Network } from './network.js';
export { freePort } from './ports.js';
export { startPgBouncer } from './postgres/pgbouncer.js';
export { Postgres, postgresUrl, startPostgres } from './postgres/server.js';
export { startProxy, TcpProxy } from './proxy.js';
export {
  SENTINEL_NAME,
  type SentinelGroup,
  startCuttableSentinelGroup,
  startSentinelGroup,
} from './sentinel.js';
export * from './server.js';
export { startTwemproxy, TWEMPROXY_CLIENT_OPTIONS, type Twemproxy } from './twemproxy.js';
export { until } from './until.js';
