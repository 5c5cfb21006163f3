-- Lua's `os` library on a machine whose time zone is UTC, and whose clock stopped when the dump was made.

local arguments = require('arguments')
local ask = require('limits').ask

local floor = math.floor

local clock = { difftime = os.difftime }

-- The C library of some systems ends the process on any other conversion, or on a year that is far off.
local CONVERSIONS = '[aAbBcCdDeFgGhHIjmMnprRStTuUVwWxXyYzZ%%]'
local MOST_SECONDS = 2 ^ 40

function clock.clock()
  return 0
end

function clock.time(date)
  if date == nil then return ask('now') end
  arguments.typed('time', 1, date, 'table')
  local function field(name, default)
    local value = tonumber(date[name] or '') or default
    if not value then error("field '" .. name .. "' missing in date table", 3) end
    return arguments.integer('time', 1, value)
  end
  local seconds = field('sec', 0) + field('min', 0) * 60 + field('hour', 12) * 3600 + field('day') * 86400
  -- In years that start in March, the leap day comes last.
  local months = field('month') - 3 + field('year') * 12
  local year, month = floor(months / 12), months % 12
  local days = year * 365 + floor(year / 4) - floor(year / 100) + floor(year / 400) + floor((153 * month + 2) / 5)
  return (days - 719469) * 86400 + seconds
end

function clock.date(format, time)
  format = arguments.text('date', 1, format or '%c'):gsub('^!', '')
  time = time == nil and ask('now') or tonumber(time) or arguments.typed('date', 2, time, 'number')
  if not (math.abs(time) < MOST_SECONDS) then return nil end
  if format == '*t' then return os.date('!*t', time) end
  return (format:gsub('%%(.)', function(conversion)
    if conversion == 'Z' then return 'UTC' end
    return conversion:find(CONVERSIONS) and os.date('!%' .. conversion, time)
  end))
end

return clock
