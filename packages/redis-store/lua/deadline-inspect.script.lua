-- Reads locks in the deadline format. It writes nothing.
--
-- KEYS: the shared key and the claim of each. Reply: as of native-inspect.script.lua.
-- luacheck: read globals now readClaim
--#include batch/clock.lua
--#include deadline/claim.lua

local pages = {}
for i = 1, #KEYS, 2 do
  local rows = {}
  local claim, _, foreign = readClaim(KEYS[i], KEYS[i + 1])
  if claim.expiry > now then
    rows[1] = { claim.id, claim.owner, 1, 1, claim.since, claim.expiry - now, 0, claim.fence }
  end
  pages[#pages + 1] = { '0', foreign and 1 or 0, rows }
end
return pages
