-- `require('libraryUtil')`, with which modules check the arguments of their own functions.

local library = {}

-- The fault is that of whoever called the function that checks.
local function refuse(argument, name, expected, value)
  error(string.format("bad %s to '%s' (%s expected, got %s)", argument, name, expected, type(value)), 4)
end

function library.checkType(name, position, value, expected, may_be_nil)
  if type(value) == expected or (value == nil and may_be_nil) then return end
  refuse('argument #' .. position, name, expected, value)
end

function library.checkTypeForNamedArg(name, argument, value, expected, may_be_nil)
  if type(value) == expected or (value == nil and may_be_nil) then return end
  refuse('named argument ' .. argument, name, expected, value)
end

function library.checkTypeMulti(name, position, value, expected)
  for _, kind in ipairs(expected) do
    if type(value) == kind then return end
  end
  local others = #expected > 1 and table.concat(expected, ', ', 1, #expected - 1) .. ' or ' or ''
  refuse('argument #' .. position, name, others .. expected[#expected], value)
end

function library.checkTypeForIndex(index, value, expected)
  if type(value) ~= expected then
    error(string.format("value for index '%s' must be %s, %s given", index, expected, type(value)), 3)
  end
end

function library.makeCheckSelfFunction(library_name, _, object, description)
  return function(self, method)
    if self ~= object then
      error(string.format('%s: invalid %s. Call %s with a colon.', library_name, description, method), 3)
    end
  end
end

return library
