-- Which server this is. `serverId` is the start of its replication id, which every restart and
-- promotion changes. A server without one is named by its run id. It is nil where scripts can read
-- neither.
local function infoField(info, name, length)
  if type(info) ~= 'string' then return nil end
  local _, last = string.find(info, name, 1, true)
  return last and string.sub(info, last + 1, last + length)
end

local replication = redis.pcall('INFO', 'replication')
local serverId = infoField(replication, 'master_replid:', 12)
if type(replication) == 'string' and (not serverId or serverId == '000000000000') then
  serverId = infoField(redis.pcall('INFO', 'server'), 'run_id:', 12)
end

-- Only replicas that have acknowledged something count. One that is still loading cannot answer
-- a WAIT, and a tool that only copies the stream never will.
local replicas = 0
if serverId and infoField(replication, 'connected_slaves:', 1) ~= '0' then
  for _ in string.gmatch(replication, 'state=online,offset=[1-9]') do replicas = replicas + 1 end
end
