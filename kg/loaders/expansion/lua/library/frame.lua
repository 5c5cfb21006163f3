-- Frame objects, each of which stands for one of the expander's frames by its number.

local arguments = require('arguments')
local ask = require('limits').ask
local base = require('standard').base
local call = require('call')
local copier = require('tables').copier

local tostring, type = base.tostring, type

local methods = {}
local new_methods

local function args_of(number)
  local values = {}
  local function get(_, name)
    name = tostring(name)
    local value = values[name]
    if value == nil then
      value = ask('argument', number, name) or false
      values[name] = value
    end
    return value or nil
  end
  local function next_positional(_, index)
    local value = get(nil, index + 1)
    if value then return index + 1, value end
  end
  return setmetatable({}, {
    __index = get,
    __pairs = function() return pairs(ask('arguments', number)) end,
    __ipairs = function() return next_positional, nil, 0 end,
  })
end

local function new_frame(number)
  local frame = new_methods()
  frame.args = args_of(number)
  call.current.frames[frame] = { number = number }
  return frame
end

local function state_of(frame, method)
  return call.current.frames[frame]
    or error('frame:' .. method .. ': invalid frame object. Call it with a colon, not with a dot.', 3)
end

local function as_wikitext(method, value)
  local kind = type(value)
  if kind == 'boolean' then return value and '1' or '' end
  if kind ~= 'string' and kind ~= 'number' then
    error('frame:' .. method .. ': invalid type ' .. kind .. ' for an argument', 0)
  end
  return value .. ''
end

-- Names and values in turn, as Python takes them.
local function flattened(method, args)
  local flat = {}
  if args ~= nil and type(args) ~= 'table' then error('frame:' .. method .. ': args must be a table', 3) end
  for name, value in base.pairs(args or {}) do
    flat[#flat + 1] = as_wikitext(method, name)
    flat[#flat + 1] = as_wikitext(method, value)
  end
  return base.unpack(flat)
end

-- Many methods take their one argument either alone or as a field.
local function alone_or(field, value)
  if type(value) == 'table' then return value[field] end
  return value
end

local function lazy(expand)
  local value
  return {
    expand = function()
      value = value or expand()
      return value
    end,
  }
end

function methods:getParent()
  local state = state_of(self, 'getParent')
  if state.parent == nil then
    local number = ask('parent', state.number)
    state.parent = number and new_frame(number) or false
    -- A script sees no further than the template that calls it.
    if state.parent then call.current.frames[state.parent].parent = false end
  end
  return state.parent or nil
end

function methods:getTitle()
  return ask('frame_title', state_of(self, 'getTitle').number)
end

function methods:newChild(options)
  local number = state_of(self, 'newChild').number
  arguments.typed('newChild', 1, options, 'table')
  local title = options.title ~= nil and arguments.text('newChild', 1, tostring(options.title))
  local child = new_frame(ask('new_child', number, title, flattened('newChild', options.args)))
  call.current.frames[child].parent = self
  return child
end

function methods:preprocess(options)
  local wikitext = arguments.text('preprocess', 1, tostring(alone_or('text', options)))
  return ask('preprocess', state_of(self, 'preprocess').number, wikitext)
end

function methods:expandTemplate(options)
  local number = state_of(self, 'expandTemplate').number
  local title = arguments.typed('expandTemplate', 1, options, 'table').title
  if title == nil then error('frame:expandTemplate: a title is required', 2) end
  local colon = type(title) == 'table' and title.namespace == 0 and ':' or ''
  title = colon .. arguments.text('expandTemplate', 1, tostring(title))
  return ask('expand_template', number, title, flattened('expandTemplate', options.args))
end

function methods:callParserFunction(name, args, ...)
  local number = state_of(self, 'callParserFunction').number
  if type(name) == 'table' then name, args = name.name, name.args end
  if type(args) ~= 'table' then args = { args, ... } end
  name = arguments.text('callParserFunction', 1, name)
  return ask('call_parser_function', number, name, flattened('callParserFunction', args))
end

function methods:extensionTag(name, content, args)
  state_of(self, 'extensionTag')
  if type(name) == 'table' then name, content, args = name.name, name.content, name.args end
  local all = { arguments.text('extensionTag', 1, name), content or '' }
  for key, value in base.pairs(type(args) == 'table' and args or { args }) do
    all[type(key) == 'number' and key + 2 or key] = value
  end
  return methods.callParserFunction(self, '#tag', all)
end

function methods:getArgument(options)
  local name = alone_or('name', options)
  return lazy(function() return self.args[name] end)
end

function methods:newParserValue(options)
  return lazy(function() return methods.preprocess(self, options) end)
end

function methods:newTemplateParserValue(options)
  return lazy(function() return methods.expandTemplate(self, options) end)
end

function methods:argumentPairs()
  return base.pairs(self.args)
end

new_methods = copier(methods)

return new_frame
