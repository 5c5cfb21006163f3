-- `mw.hash`.

local arguments = require('arguments')
local limits = require('limits')

local hash = {}

function hash.listAlgorithms()
  return { limits.ask('hash_algorithms') }
end

function hash.hashValue(algorithm, value)
  value = arguments.text('hashValue', 2, value)
  limits.spend(#value)
  return limits.ask('digest', arguments.text('hashValue', 1, algorithm), value)
end

return hash
