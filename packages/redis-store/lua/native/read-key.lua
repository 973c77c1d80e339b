-- Returns 'empty'; 'foreign' for a key that is not Lockline's; 'ring' and the header; or 'bare'
-- and the lone ticket. ring.lua explains the two forms.
-- luacheck: read globals TAG decodeTicket
local function readKey(key)
  local header = redis.pcall('HGET', key, '#')
  if type(header) == 'table' then
    if string.find(header.err, 'WRONGTYPE') then return 'foreign' end
    error(header.err)
  end
  if header then return string.sub(header, 1, 3) == TAG and 'ring' or 'foreign', header end
  local size = redis.call('HLEN', key)
  if size ~= 1 then return size == 0 and 'empty' or 'foreign' end
  local entry = redis.call('HGETALL', key)
  if string.sub(entry[2], 1, 3) ~= TAG then return 'foreign' end
  return 'bare', decodeTicket(entry[1], entry[2])
end
