-- Finds this server among those that the caller has met, and applies what the caller knows of it.
-- The script judges nothing itself. On a server that the caller has not met, it admits no waiter
-- and sends back the facts, and the caller holds the results back until it has judged them.
--
-- ARGV[4] is what KnownServers.describe writes: 'A' if eviction is allowed or else '-', then for
-- each server " <token>=<letter><ms left of its hold-off>,<its highest fence>". The letter is E if
-- its keys expire and K if they are kept; a small letter asks for the facts again. It may end
-- with " ><fence>", the highest that is recorded for the Cluster.
-- luacheck: read globals infoField marker now replication server serverId serverSince stateKey
-- luacheck: globals holdUntil lastFence writtenAt
--#include identify.lua
local token = (serverId or '') .. '/' .. marker
local _, entryAt = string.find(ARGV[4], ' ' .. token .. '=', 1, true)
local isMet = entryAt ~= nil
local letter = isMet and string.sub(ARGV[4], entryAt + 1, entryAt + 1)
local keysExpire = letter == 'E' or letter == 'e'

if isMet and not stateKey then
  local holdLeft, topFence = string.match(ARGV[4], '^(%S+),(%d+)', entryAt + 2)
  holdUntil, lastFence = now + holdLeft, math.max(lastFence, topFence + 1)
end

if not stateKey then
  local _, floorAt = string.find(ARGV[4], ' >', 1, true)
  if floorAt then lastFence = math.max(lastFence, string.sub(ARGV[4], floorAt + 1) + 1) end
end

local facts
if letter ~= 'E' and letter ~= 'K' then
  local about, memory = redis.pcall('INFO', 'server'), redis.pcall('INFO', 'memory')
  local node = not stateKey and redis.pcall('CLUSTER', 'MYID')
  local function text(reply) return type(reply) == 'string' and reply or '' end
  facts = { text(about) .. text(memory) .. text(replication),
    type(replication) == 'table' and replication.err or '', text(node),
    stateKey and { server, now - serverSince, now - writtenAt, holdUntil - now } }
  if not isMet then
    -- This first script must already write keys that cannot be evicted: see eviction.ts.
    keysExpire = string.sub(ARGV[4], 1, 1) == 'A' or infoField(memory, '\nmaxmemory:', 1) == '0'
      or infoField(memory, 'maxmemory_policy:', 10) == 'noeviction'
  end
end

-- Until this server is recorded, the time stays that of the recorded one, as a sign of its life.
if isMet or not serverId or string.sub(server, 1, 12) == serverId then writtenAt = now end
