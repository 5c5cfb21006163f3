-- Checks the arguments of library functions, and blames the script's line for a wrong one.

local error, tonumber, type, floor, ceil = error, tonumber, type, math.floor, math.ceil

local arguments = {}

local LARGEST = 2 ^ 31 - 1

local function refuse(name, position, expected, value)
  error(string.format("bad argument #%d to '%s' (%s expected, got %s)", position, name, expected, type(value)), 4)
end

function arguments.typed(name, position, value, expected)
  if type(value) ~= expected then refuse(name, position, expected, value) end
  return value
end

-- A string, for which a number may stand.
function arguments.text(name, position, value)
  local kind = type(value)
  if kind == 'string' then return value end
  if kind ~= 'number' then refuse(name, position, 'string', value) end
  return value .. ''
end

-- A whole number that C's `int` can hold, so that no C function overflows on it.
function arguments.integer(name, position, value, default)
  if value == nil and default then return default end
  local number = tonumber(value or '')
  if not number then refuse(name, position, 'number', value) end
  if number >= 0 then return number < LARGEST and floor(number) or LARGEST end
  return number > -LARGEST and ceil(number) or -LARGEST
end

return arguments
