-- Writes any values as one line that shows their types, and that does not depend on the order of keys.

local function show(value)
  if type(value) == 'string' then
    return '"' .. value:gsub('[%c\128-\255]', function(byte) return '\\' .. byte:byte() end) .. '"'
  end
  if type(value) ~= 'table' then return tostring(value) end
  if tostring(value) ~= 'table' then return 'object ' .. show(tostring(value)) end
  local fields = {}
  for key, item in pairs(value) do fields[#fields + 1] = show(key) .. '=' .. show(item) end
  table.sort(fields)
  return '{' .. table.concat(fields, ', ') .. '}'
end

local function show_all(ok, ...)
  if not ok then return 'error' end
  local values = { ... }
  for index = 1, select('#', ...) do values[index] = show(values[index]) end
  -- No value at all and nil are alike to nearly every caller.
  return values[1] and table.concat(values, ', ') or 'nil'
end

local function all(...)
  local rounds = {}
  for first, second in ... do
    rounds[#rounds + 1] = { first, second }
    if #rounds == 50 then break end
  end
  return rounds
end

return function(expression, frame)
  return show_all(pcall(expression, frame, all))
end
