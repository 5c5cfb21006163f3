-- `require('strict')`, after which a script may neither read nor make an undeclared global.

local call = require('call')
local tostring = require('standard').base.tostring

local function refuse_reading(_, name)
  if name ~= 'arg' then error("variable '" .. tostring(name) .. "' is not declared", 2) end
end

local function refuse_writing(globals, name, value)
  if name ~= 'arg' then error("assign to undeclared variable '" .. tostring(name) .. "'", 2) end
  rawset(globals, name, value)
end

return function()
  setmetatable(call.current.environment, { __index = refuse_reading, __newindex = refuse_writing })
end
