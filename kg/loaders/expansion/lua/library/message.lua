-- `mw.message`.

local arguments = require('arguments')
local ask = require('limits').ask
local base = require('standard').base
local language = require('language')

local message, methods = {}, {}
local metatable = { __index = methods, __metatable = false }

local function new_message(keys, raw)
  return setmetatable({ keys = keys, raw = raw, values = {} }, metatable)
end

function message.new(key, ...)
  return new_message({ arguments.typed('message.new', 1, key, 'string') }):params(...)
end

function message.newFallbackSequence(...)
  return new_message({ ... })
end

function message.newRawMessage(text, ...)
  return new_message({}, arguments.typed('message.newRawMessage', 1, text, 'string')):params(...)
end

function message.rawParam(value) return { raw = value } end
function message.numParam(value) return { num = value } end
message.getDefaultLanguage = language.getContentLanguage

local function is_list(value)
  return type(value) == 'table' and not (value.raw or value.num or debug.getmetatable(value))
end

for name, wrap in pairs { params = assert, rawParams = message.rawParam, numParams = message.numParam } do
  methods[name] = function(self, ...)
    for _, value in ipairs(is_list((...)) and ... or { ... }) do self.values[#self.values + 1] = wrap(value) end
    return self
  end
end

local function text_of(self)
  local text = self.raw
  for _, key in ipairs(self.keys) do text = text or ask('message', arguments.text('message', 1, key)) end
  return text
end

function methods:plain()
  -- One that the dump lacks may well be among MediaWiki's own, so its key is not shown in its place.
  return ((text_of(self) or ''):gsub('%$(%d+)', function(number)
    local value = self.values[tonumber(number)]
    if type(value) ~= 'table' then return value end
    if value.num then return language.getContentLanguage():formatNum(tonumber(value.num)) end
    return value.raw or base.tostring(value)
  end))
end

function methods:exists() return text_of(self) ~= nil end
function methods:isBlank() return (text_of(self) or '') == '' end
function methods:isDisabled() return self:isBlank() or text_of(self) == '-' end
function methods:inLanguage() return self end
function methods:useDatabase() return self end
metatable.__tostring = methods.plain

return message
