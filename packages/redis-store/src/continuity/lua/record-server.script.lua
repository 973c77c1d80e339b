-- Records a server, and any hold-off, in a state. A hold-off only ever gets longer.
--
-- KEYS: the state, after any key that leads the script to the right shard.
-- ARGV: the server; for how many ms the caller has known it; the ms left of its hold-off, or '';
-- the marker for a state that does not exist; '1' if keys may expire.
-- Reply: { the server, ms since it was first seen, 0, ms left of the hold-off }.
-- luacheck: read globals now storedState
-- luacheck: globals holdUntil marker server serverSince writtenAt
local stateKey, keysExpire = KEYS[#KEYS], ARGV[5] == '1'
--#include ../../../lua/batch/clock.lua
--#include ../../../lua/batch/read-state.lua

if not storedState then marker = ARGV[4] end
if server ~= ARGV[1] then server, serverSince = ARGV[1], now end
serverSince, writtenAt = math.min(serverSince, now - ARGV[2]), now
if ARGV[3] ~= '' then holdUntil = math.max(holdUntil, now + ARGV[3]) end

-- This must succeed when memory is full. Redis refuses only a script's first write, and never a
-- deletion, even one like this that deletes nothing.
redis.pcall('HDEL', stateKey, '')
--#include ../../../lua/batch/write-state.lua
return { server, now - serverSince, 0, holdUntil - now }
