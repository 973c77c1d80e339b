-- Publishes a message that is no notice, to learn whether notices can reach a store.
--
-- KEYS: any key, because some services refuse a script that has none. ARGV: the store's channel.
return redis.call('PUBLISH', ARGV[1], 'probe')
