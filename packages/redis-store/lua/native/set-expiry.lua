-- Where a key with a TTL may be evicted, a line has none. An empty one has nothing to lose.
-- luacheck: read globals call format keysExpire
local function setExpiry(lineKey, expiry, isEmpty)
  local isKept = not (keysExpire or isEmpty) and type(redis.pcall('PERSIST', lineKey)) == 'number'
  if not isKept then call('PEXPIREAT', lineKey, format('%d', expiry)) end
end
