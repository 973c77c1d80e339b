-- The batch's terms, in the order of its capital letters.
-- luacheck: read globals huge
local allTerms = {}
for at = 5, #ARGV do
  local terms = cjson.decode(ARGV[at])
  allTerms[at - 4], terms.limit = terms, terms.limit or huge
end
