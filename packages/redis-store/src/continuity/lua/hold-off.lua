-- Ms until a caller on these terms may be given a lock, or nil if the hold-off is over for it.
-- luacheck: read globals format holdUntil now
local function holdOffLeft(terms)
  local left = holdUntil + terms.longerHoldOff - now
  return left > 0 and left or nil
end

local function heldOff(terms)
  return format('["busy","hold-off",%d]', holdOffLeft(terms) or 0)
end
