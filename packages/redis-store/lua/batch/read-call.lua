-- Reads call number `i`.
-- luacheck: read globals KEYS_PER_CALL allTerms byte i kinds
-- luacheck: globals termsAt
local kind, key = byte(kinds, i), KEYS[i * KEYS_PER_CALL]
local isCapital = kind < 97
if isCapital then kind, termsAt = kind + 32, termsAt + 1 end
local terms = allTerms[termsAt]
