-- `require('bit32')`: the bitwise operations of Lua 5.2.

local typed = require('arguments').typed

local floor = math.floor

local bit32 = {}

local RANGE = 2 ^ 32

local function unsigned(value)
  return floor(tonumber(value) or typed('bit32', 1, value, 'number')) % RANGE
end

-- An operation on any number of values. `outcomes` has its result for no, one and two set bits.
local function bitwise(neutral, outcomes)
  return function(...)
    local result, values = neutral, { ... }
    for index = 1, select('#', ...) do
      local a, b = result, unsigned(values[index])
      result = 0
      for bit = 0, 31 do
        result = result + outcomes[a % 2 + b % 2 + 1] * 2 ^ bit
        a, b = floor(a / 2), floor(b / 2)
      end
    end
    return result
  end
end

bit32.band = bitwise(RANGE - 1, { 0, 0, 1 })
bit32.bor = bitwise(0, { 0, 1, 1 })
bit32.bxor = bitwise(0, { 0, 1, 0 })

function bit32.bnot(value)
  return RANGE - 1 - unsigned(value)
end

function bit32.btest(...)
  return bit32.band(...) ~= 0
end

function bit32.lshift(value, places)
  if math.abs(places) >= 32 then return 0 end
  return floor(unsigned(value) * 2 ^ floor(places)) % RANGE
end

function bit32.rshift(value, places)
  return bit32.lshift(value, -places)
end

function bit32.arshift(value, places)
  if places <= 0 or unsigned(value) < RANGE / 2 then return bit32.rshift(value, places) end
  return bit32.bnot(bit32.rshift(bit32.bnot(value), places))
end

function bit32.lrotate(value, places)
  return bit32.lshift(value, places % 32) + bit32.rshift(value, 32 - places % 32)
end

function bit32.rrotate(value, places)
  return bit32.lrotate(value, -places)
end

function bit32.extract(value, field, width)
  width = width or 1
  if field < 0 or width < 1 or field + width > 32 then error('trying to access non-existent bits', 2) end
  return bit32.rshift(value, field) % 2 ^ width
end

function bit32.replace(value, bits, field, width)
  local old = bit32.extract(value, field, width)
  return unsigned(value) + (unsigned(bits) % 2 ^ (width or 1) - old) * 2 ^ field
end

return bit32
