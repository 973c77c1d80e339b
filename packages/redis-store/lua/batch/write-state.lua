-- The state lasts 400 days unused, so that even a yearly job finds the server recorded.
-- luacheck: read globals STATE STATE_TAG holdUntil keysExpire lastFence marker server serverSince
-- luacheck: read globals stateKey writtenAt
if stateKey then
  local state =
    struct.pack(STATE, STATE_TAG, lastFence, writtenAt, serverSince, holdUntil, server, marker)
  local written = keysExpire and redis.pcall('SET', stateKey, state, 'PX', '34560000000')
    or redis.pcall('SET', stateKey, state)
  -- Full memory refuses only a script's first write, so nothing has been granted.
  if written.err and not string.find(written.err, 'OOM') then return written end
end
