-- Reads a page of each line, and stops early rather than block the server. It writes nothing.
--
-- KEYS: the lines. ARGV: the cursor in the first of them, '0' at its start.
-- Reply: for as many of the lines as were reached,
-- { next cursor, 1 if the key is not Lockline's, a row for each live ticket }.
-- luacheck: read globals decodeTicket now readKey
--#include batch/clock.lua
--#include native/ticket.lua
--#include native/read-key.lua

local PAGE = 500
local pages, ticketsRead = {}, 0

local function add(rows, t)
  ticketsRead = ticketsRead + 1
  if t.expiry <= now then return end
  rows[#rows + 1] = { t.id, t.owner, t.weight, t.limit == math.huge and 0 or t.limit, t.since,
    t.expiry - now, t.serial, t.fence }
end

for k, key in ipairs(KEYS) do
  local rows, cursor = {}, '0'
  local form, stored = readKey(key)
  if form == 'bare' then add(rows, stored) end
  if form == 'ring' then
    local page = redis.call('HSCAN', key, k == 1 and ARGV[1] or '0', 'COUNT', PAGE)
    cursor = page[1]
    for i = 1, #page[2], 2 do
      local id = string.sub(page[2][i], 2)
      if id ~= '' then add(rows, decodeTicket(id, page[2][i + 1])) end
    end
  end
  pages[k] = { cursor, form == 'foreign' and 1 or 0, rows }
  if ticketsRead >= PAGE then break end
end
return pages
