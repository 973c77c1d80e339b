-- Publishes the notices, and replies with the two lines that src/batch/wire.ts reads:
--
--   [batchFence, replicas, results, the caller's own notices, unsettled, facts]
--   token
--
-- The first is JSON, and stops after `replicas` if there is no more to say. An entry or a release
-- that took the shortcut has the result null. A batch that needed no look at the server has already
-- replied, without a token.
--
-- One string costs Redis and every client much less than nested arrays. It is put together here
-- because cjson keeps only 14 digits of a number.
-- luacheck: read globals batchFence channel facts format kinds notices replicas token unsettled
-- luacheck: globals results
local head = format('[%d,', batchFence) .. (replicas == 0 and '0' or replicas)
if not results and not facts then return head .. ']\n' .. token end
if results then
  for i = 1, #kinds do results[i] = results[i] or 'null' end
end
local ownNotices = 'null'
if notices then
  for target, list in pairs(notices) do
    if target == channel then ownNotices = cjson.encode(list)
    else redis.pcall('PUBLISH', target, cjson.encode(list)) end
  end
end
return head .. ',[' .. (results and table.concat(results, ',') or '') .. '],' .. ownNotices .. ',['
  .. (unsettled or '') .. '],' .. (facts and cjson.encode(facts) or 'null') .. ']\n' .. token
