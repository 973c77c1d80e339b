-- The store's calls on a lock in the deadline format. They answer as those of native/calls.lua do,
-- except that nobody ever waits.
-- luacheck: read globals CLAIM CLAIM_TAG GONE LEFT LINGER REMOVED UNTOUCHED call channel heldOff
-- luacheck: read globals holdOffLeft isOver keptUntil keysExpire max nextFence notify now
-- luacheck: read globals format passMemoryLimit readClaim stateKey
-- luacheck: globals lastFence

-- The calls are given the claim's key, and their place in the batch to find the shared key by.
local function load(i)
  local claim, intact, foreign = readClaim(KEYS[2 * i - 1], KEYS[2 * i])
  lastFence = max(lastFence, claim.fence)
  return claim, intact, foreign
end

local function encodeClaim(claim)
  return struct.pack(CLAIM, CLAIM_TAG, claim.expiry, claim.since, claim.fence, claim.id,
    claim.channel, claim.owner)
end

-- Where a key with a TTL may be evicted, a lock's keys have none.
local function set(key, value, expiry)
  if keysExpire then call('SET', key, value, 'PX', expiry - now) else call('SET', key, value) end
end

local function write(i, claim)
  set(KEYS[2 * i - 1], format('%d', claim.expiry), claim.expiry)
  set(KEYS[2 * i], encodeClaim(claim), keptUntil(claim.expiry + (stateKey and 0 or LINGER)))
  -- The admission time serves as the serial, as a quorum may raise the fence.
  return format('["held",%d,%d]', claim.since, claim.fence)
end

local function take(i, id, terms, expiry)
  return write(i, { expiry = max(expiry, now + terms.lease), since = now, fence = nextFence(),
    id = id, channel = channel, owner = terms.owner })
end

local function renew(claimKey, id, terms, i)
  local claim, intact = load(i)
  lastFence = max(lastFence, terms.minFence or 0)
  if not intact or (claim.id ~= id and claim.id ~= terms.from) then return GONE end
  passMemoryLimit(claimKey)
  -- The server that this one replaced may have let someone else adopt it.
  if terms.from and holdOffLeft(terms) then return heldOff(terms) end
  if claim.id ~= id then return take(i, id, terms, claim.expiry) end
  claim.expiry = max(claim.expiry, now + terms.lease)
  claim.fence = max(claim.fence, terms.minFence or 0)
  return write(i, claim)
end

local function leave(claimKey, id, terms, i)
  local claim, intact, foreign = load(i)
  if terms.restore and claim.expiry <= now and not foreign then
    passMemoryLimit(claimKey)
    local owner = cjson.encode(terms.restore.owner)
    take(i, id .. '~', { lease = terms.restore.duration, owner = owner }, 0)
    return LEFT
  end
  if claim.id ~= id then return GONE end
  if terms.notify then notify({ id = id, channel = claim.channel, serial = 0, fence = 0 }) end
  passMemoryLimit(claimKey)
  if intact and terms.keepFor and claim.since + terms.keepFor > now then
    claim.id, claim.expiry = id .. '~', claim.since + terms.keepFor
    write(i, claim)
    return LEFT
  end
  claim.id, claim.expiry = '', 0
  if stateKey then call('DEL', claimKey)
  else call('SET', claimKey, encodeClaim(claim), 'PX', keptUntil(now + LINGER) - now) end
  if intact then call('DEL', KEYS[2 * i - 1]) end
  return intact and LEFT or GONE
end

local function enter(claimKey, id, terms, i)
  local claim, intact, foreign = load(i)
  if intact and claim.id == id then
    if not holdOffLeft(terms) then return renew(claimKey, id, terms, i) end
    -- It entered before the hold-off was recorded, and its caller was never told.
    leave(claimKey, id, {}, i)
  end
  if foreign then return '["busy","foreign"]' end
  if claim.expiry > now and claim.id ~= id then
    return '["busy",' .. cjson.encode(claim.owner) .. ']'
  end
  if holdOffLeft(terms) then return heldOff(terms) end
  return take(i, id, terms, 0)
end

-- Removes keys that have no TTL, once the claim has expired.
local function tidy(claimKey, _, _, i)
  if call('PTTL', claimKey) ~= -1 then return UNTOUCHED end
  local claim, _, foreign = load(i)
  if not claim.id or not isOver(claim.expiry) then return UNTOUCHED end
  if not foreign then call('DEL', KEYS[2 * i - 1]) end
  call('DEL', claimKey)
  return REMOVED
end

-- Each call has written for itself.
local function commit() end
