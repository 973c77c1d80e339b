-- A write that changes nothing, for WAIT, which covers only its own connection's writes. It works
-- when memory is full, as it does not start with a write that could grow it.
--
-- KEYS: the key to touch, after any key that leads the script to the right shard.
-- Reply: { the server's id or '', its replicas, how many of them have been silent for 2 s }.
-- luacheck: read globals replicas replication serverId
--#include identify.lua
local key = KEYS[#KEYS]
local ttl = redis.call('PTTL', key)
if ttl == -2 then
  redis.call('DEL', key)
  redis.call('SET', key, '')
  redis.call('DEL', key)
elseif ttl == -1 then
  redis.call('PEXPIRE', key, '34560000000')
  redis.pcall('PERSIST', key)
else
  redis.call('PEXPIRE', key, math.max(ttl, 1))
end
local silentReplicas = 0
if replicas > 0 then
  for lag in string.gmatch(replication, 'state=online,offset=[1-9]%d*,lag=(%d+)') do
    if tonumber(lag) >= 2 then silentReplicas = silentReplicas + 1 end
  end
end
return { serverId or '', replicas, silentReplicas }
