-- Park and Miller's generator, which starts anew in each call.

local arguments = require('arguments')
local call = require('call')

local random = {}

local MODULUS, MULTIPLIER, FIRST_SEED = 2 ^ 31 - 1, 48271, 123456789

function random.seed(seed)
  call.current.seed = (FIRST_SEED + arguments.integer('randomseed', 1, seed)) % (MODULUS - 1) + 1
end

function random.random(low, high)
  local seed = (call.current.seed or FIRST_SEED) * MULTIPLIER % MODULUS
  call.current.seed = seed
  if low == nil then return seed / MODULUS end
  if high == nil then low, high = 1, low end
  low, high = arguments.integer('random', 1, low), arguments.integer('random', 2, high)
  if low > high then error("bad argument to 'random' (interval is empty)", 2) end
  return low + math.floor(seed / MODULUS * (high - low + 1))
end

return random
