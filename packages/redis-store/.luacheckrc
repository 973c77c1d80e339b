-- Redis runs Lua 5.1 with these additions.
std = 'lua51'
read_globals = { 'redis', 'cjson', 'struct', 'KEYS', 'ARGV' }
max_line_length = 100

-- A piece declares names for the pieces after it, so alone it seems to leave them unused. That is
-- checked in the whole scripts instead.
ignore = { '211', '221', '231', '241', '311' }
files['lua/.build'] = { enable = { '211', '221', '231', '241', '311' }, max_line_length = false }
-- An entry script's blocks hold only includes, so alone they seem empty.
files['lua/*.script.lua'] = { ignore = { '213', '542' } }
-- These use only a part of a piece that they share with the batch scripts.
files['lua/.build/native-inspect.lua'] = { ignore = { '211/encodeTicket' } }
files['lua/.build/inspect-shard.lua'] = { ignore = { '231', '311' } }
files['lua/.build/record-server.lua'] = { ignore = { '311/writtenAt' } }
