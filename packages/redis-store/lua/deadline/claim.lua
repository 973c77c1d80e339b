-- The deadline format. The shared key holds only the deadline, in decimal epoch ms, so that other
-- clients can parse it. Identity and fence live in a second key, the claim. A live claim keeps
-- other Lockline callers out even if another client has overwritten or deleted the shared key.
-- luacheck: read globals now
local CLAIM, CLAIM_TAG = '<c3dddsss', 'LD1'

-- Returns the claim, live or not; whether the shared key has its deadline; and whether someone
-- else has either key.
local function readClaim(key, claimKey)
  local value, stored = redis.pcall('GET', key), redis.pcall('GET', claimKey)
  for _, reply in ipairs({ value or '', stored or '' }) do
    if type(reply) == 'table' and not string.find(reply.err, 'WRONGTYPE') then error(reply.err) end
  end
  local claim = { expiry = 0, fence = 0 }
  if stored then
    if type(stored) == 'table' or string.sub(stored, 1, 3) ~= CLAIM_TAG then
      return claim, false, true
    end
    local _
    _, claim.expiry, claim.since, claim.fence, claim.id, claim.channel, claim.owner =
      struct.unpack(CLAIM, stored)
  end
  local deadline = type(value) == 'string' and tonumber(string.match(value, '^%-?%d+$') or '')
  local intact = deadline == claim.expiry and claim.expiry > now
  local lapsed = deadline and (deadline < now or deadline == claim.expiry)
  return claim, intact, value and not intact and not lapsed
end
