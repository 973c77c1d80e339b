-- Runs each deferred call, and then commits each key.
-- luacheck: read globals ENTER KEYS_PER_CALL RENEW TIDY byte commit deferred enter ids kinds leave
-- luacheck: read globals renew tidy visited
-- luacheck: globals results unsettled
local failures = {}
results = results or {}
for i = 1, #kinds do
  if deferred[i] then
    local kind, key = byte(kinds, i) % 32 + 96, KEYS[i * KEYS_PER_CALL]
    local run = kind == ENTER and enter or kind == RENEW and renew or kind == TIDY and tidy or leave
    local ok, result = pcall(run, key, ids[i], deferred[i], i)
    if not ok then failures[key] = failures[key] or result end
    results[i] = result
  end
end

-- The calls on one key stand or fall together. Going backwards meets the last of them first.
for i = #kinds, 1, -1 do
  local key = KEYS[i * KEYS_PER_CALL]
  if visited[key] == i and not failures[key] then
    local ok, outcome = pcall(commit, key)
    if not ok then failures[key] = outcome
    elseif outcome then unsettled = (unsettled and unsettled .. ',' or '') .. i - 1 end
  end
  local failure = deferred[i] and failures[key]
  if failure then
    local message = type(failure) == 'table' and failure.err or tostring(failure)
    results[i] = cjson.encode({ 'error', message })
  end
end
