-- A lone holder is one field named by its id (see ring.lua), so freeing it is one HDEL. A batch
-- that does nothing else needs no clock, no fence and no look at the server.
-- luacheck: read globals FREE byte ids kinds stateKey
-- luacheck: globals first
while stateKey and byte(kinds, first) == FREE
  and redis.pcall('HDEL', KEYS[first], ids[first]) == 1 do
  first = first + 1
  if first > #kinds then return '' end
end
