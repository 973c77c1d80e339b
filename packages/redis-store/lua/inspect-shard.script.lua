-- Says which shard it runs on. It writes nothing.
--
-- KEYS: any keys that lead to the shard. ARGV: '1' if the last of them is the state.
-- Reply: { its run id, its state's marker, its line of CLUSTER NODES from the flags on, each '' if
-- it is not known; ms left of the hold-off that its state records }.
-- luacheck: read globals holdUntil marker now storedState
local stateKey = ARGV[1] == '1' and KEYS[#KEYS]
--#include batch/clock.lua
--#include batch/read-state.lua

local function find(pattern, ...)
  local reply = redis.pcall(...)
  return type(reply) == 'string' and string.match(reply, pattern) or ''
end

return { find('run_id:(%w+)', 'INFO', 'server'), storedState and marker or '',
  stateKey and '' or find(' myself,[^\n]*', 'CLUSTER', 'NODES'), math.max(holdUntil - now, 0) }
