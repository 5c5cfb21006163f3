-- `mw.html`: builds HTML from nested nodes.

local arguments = require('arguments')
local base = require('standard').base
local ustring = require('ustring')

local as_text, type = arguments.text, type

local VOID = {}
local VOID_NAMES = 'area base br col command embed hr img input keygen link meta param source track wbr'
for name in string.gmatch(VOID_NAMES, '%a+') do VOID[name] = true end
local ENTITIES = { ['<'] = '&lt;', ['>'] = '&gt;', ['&'] = '&amp;', ['"'] = '&quot;' }

local methods = {}
local metatable = { __index = methods, __metatable = false }

local function escaped(text)
  -- A strip marker has quotes of its own, which must stay.
  return (text:gsub('[<>&"]', ENTITIES):gsub('(\127\')&quot;(`UNIQ[^\127]*QINU`)&quot;', '%1"%2"'))
end

local function escaped_css(text)
  return (ustring.gsub(text, '[^\32-\57\60-\127]', function(character)
    return string.format('\\%X ', ustring.codepoint(character))
  end))
end

-- Sets, or with nil removes, a value in a list of attributes or styles.
local function put(entries, name, value)
  for index, entry in ipairs(entries) do
    if entry.name == name then
      entry.val = value
      if value == nil then table.remove(entries, index) end
      return
    end
  end
  if value ~= nil then entries[#entries + 1] = { name = name, val = value } end
end

local function write(node, parts)
  if node.tagName then
    parts[#parts + 1] = '<' .. node.tagName
    for _, attribute in ipairs(node.attributes) do
      parts[#parts + 1] = ' ' .. attribute.name .. '="' .. escaped(attribute.val .. '') .. '"'
    end
    if node.styles[1] then
      local styles = {}
      for index, style in ipairs(node.styles) do
        styles[index] = type(style) == 'table' and escaped_css(style.name) .. ':' .. escaped_css(style.val) or style
      end
      parts[#parts + 1] = ' style="' .. escaped(table.concat(styles, ';')) .. '"'
    end
    parts[#parts + 1] = node.selfClosing and ' />' or '>'
    if node.selfClosing then return end
  end
  for _, child in ipairs(node.nodes) do
    if debug.getmetatable(child) == metatable then write(child, parts) else parts[#parts + 1] = base.tostring(child) end
  end
  if node.tagName then parts[#parts + 1] = '</' .. node.tagName .. '>' end
end

function metatable.__tostring(node)
  local parts = {}
  write(node, parts)
  return table.concat(parts)
end

local function create(name, options)
  if name == '' then name = nil end
  if name ~= nil and not arguments.typed('create', 1, name, 'string'):find('^[a-zA-Z0-9]+$') then
    error("invalid tag name '" .. name .. "'", 2)
  end
  return setmetatable({
    tagName = name, nodes = {}, attributes = {}, styles = {}, parent = options and options.parent,
    selfClosing = VOID[name] or options and options.selfClosing or false,
  }, metatable)
end

function methods:node(child)
  if child then self.nodes[#self.nodes + 1] = child end
  return self
end

function methods:wikitext(...)
  for index, text in ipairs { ... } do self.nodes[#self.nodes + 1] = as_text('wikitext', index, text) end
  return self
end

function methods:newline()
  return methods.wikitext(self, '\n')
end

function methods:tag(name, options)
  local child = create(arguments.typed('tag', 1, name, 'string'), options)
  child.parent = self
  self.nodes[#self.nodes + 1] = child
  return child
end

function methods:getAttr(name)
  for _, attribute in ipairs(self.attributes) do
    if attribute.name == name then return attribute.val end
  end
  return nil
end

function methods:attr(name, value)
  if type(name) == 'table' then
    for key, item in base.pairs(name) do methods.attr(self, key, item) end
    return self
  end
  if not arguments.typed('attr', 1, name, 'string'):find('^[a-zA-Z_:][a-zA-Z0-9_.:-]*$') then
    error("bad argument #1 to 'attr' (invalid attribute name '" .. name .. "')", 2)
  end
  if value ~= nil then as_text('attr', 2, value) end
  if name == 'style' then self.styles = { value } else put(self.attributes, name, value) end
  return self
end

function methods:addClass(class)
  if class == nil then return self end
  local classes = methods.getAttr(self, 'class')
  put(self.attributes, 'class', (classes and classes .. ' ' or '') .. as_text('addClass', 1, class))
  return self
end

function methods:css(name, value)
  if type(name) == 'table' then
    for key, item in base.pairs(name) do methods.css(self, key, item) end
  else
    put(self.styles, as_text('css', 1, name), value ~= nil and as_text('css', 2, value) or nil)
  end
  return self
end

function methods:cssText(css)
  if css ~= nil then self.styles[#self.styles + 1] = as_text('cssText', 1, css) end
  return self
end

function methods:done()
  return self.parent or self
end

function methods:allDone()
  while self.parent do self = self.parent end
  return self
end

return { create = create }
