-- Makes the caches and copies that keep calls cheap and apart.

local tables = {}

local MOST_CACHED = 5000

-- A table that fills itself by calling `compute` with a missing key.
function tables.cache(compute)
  local count = 0
  return setmetatable({}, {
    __index = function(cache, key)
      if count == MOST_CACHED then
        for old in next, cache do cache[old] = nil end
        count = 0
      end
      local value = compute(key)
      cache[key], count = value, count + 1
      return value
    end,
  })
end

-- A function that makes shallow copies of a table of names. A constructor is much quicker than a loop,
-- because it allocates once.
function tables.copier(original)
  local fields = {}
  for name in next, original do
    fields[#fields + 1] = string.format('[%q] = original[%q]', name, name)
  end
  table.sort(fields)
  local source = 'local original = ... return function() return {' .. table.concat(fields, ', ') .. '} end'
  return assert(loadstring(source))(original)
end

return tables
