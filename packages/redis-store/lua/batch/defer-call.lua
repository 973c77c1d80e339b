-- Leaves call number `i` for run-deferred.lua, unless it is done. Later calls on its key follow it
-- there, so the calls on one key keep their order.
-- luacheck: read globals FREE i isDone key kind terms
-- luacheck: globals deferred visited
if not isDone then
  deferred = deferred or {}
  deferred[i], visited[key] = kind ~= FREE and terms or {}, i
end
