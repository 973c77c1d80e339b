-- One step of SCAN. As a script it can be led to one shard, and needs nothing more of a driver.
--
-- KEYS: any key on that shard. ARGV and reply: those of SCAN.
return redis.call('SCAN', unpack(ARGV))
