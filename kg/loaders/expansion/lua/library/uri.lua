-- `mw.uri`.

local arguments = require('arguments')
local ask = require('limits').ask
local base = require('standard').base
local clone = require('objects').clone

local as_text = arguments.text

local uri = {}

local SPACES = { QUERY = '+', PATH = '%20', WIKI = '_' }
local UNSAFE = { QUERY = '[^%w_.~-]', PATH = '[^%w_.~-]', WIKI = '[^%w!$()*,./:;@~_-]' }

local function kind_of(name, kind)
  kind = as_text(name, 2, kind or 'QUERY'):upper()
  return SPACES[kind] and kind or error("bad argument #2 to '" .. name .. "' (expected QUERY, PATH, or WIKI)", 3)
end

function uri.encode(text, kind)
  kind = kind_of('encode', kind)
  return (as_text('encode', 1, text):gsub(UNSAFE[kind], function(character)
    return character == ' ' and SPACES[kind] or string.format('%%%02X', character:byte())
  end))
end

function uri.decode(text, kind)
  kind, text = kind_of('decode', kind), as_text('decode', 1, text)
  if kind ~= 'PATH' then text = text:gsub('%' .. SPACES[kind], ' ') end
  return (text:gsub('%%(%x%x)', function(code) return string.char(tonumber(code, 16)) end))
end

function uri.anchorEncode(text)
  return ask('parser_function', 'anchorencode', as_text('anchorEncode', 1, text))
end

function uri.buildQueryString(query)
  local parts = {}
  for name, values in base.pairs(query) do
    for _, value in ipairs(type(values) == 'table' and values or { values }) do
      parts[#parts + 1] = uri.encode(name) .. (value and '=' .. uri.encode(base.tostring(value)) or '')
    end
  end
  return table.concat(parts, '&')
end

function uri.parseQueryString(text, first, last)
  local query = {}
  for part in as_text('parseQueryString', 1, text):sub(first or 1, last or -1):gmatch('[^&]+') do
    local name, equals, value = part:match('^([^=]*)(=?)(.*)')
    name, value = uri.decode(name), equals ~= '' and uri.decode(value)
    if query[name] == nil then
      query[name] = value
    elseif type(query[name]) == 'table' then
      table.insert(query[name], value)
    else
      query[name] = { query[name], value }
    end
  end
  return query
end

-- An address holds its smallest parts. Larger ones are joined from them when read, and split when written.
local joined, split, methods = {}, {}, {}
local metatable = { __metatable = false }

local function with(before, part, after)
  return part and before .. part .. (after or '') or ''
end

function joined.userInfo(address) return address.user and address.user .. with(':', address.password) end
function joined.hostPort(address) return address.host and address.host .. with(':', address.port) end
function joined.queryString(address) return address.query and uri.buildQueryString(address.query) end

function joined.authority(address)
  return address.host and with('', address.userInfo, '@') .. address.hostPort
end

function joined.relativePath(address)
  return (address.path or '') .. with('?', address.queryString) .. with('#', address.fragment)
end

-- What stands before and after the first of a mark, which may be missing.
local function around(mark, text)
  local at = text and text:find(mark, 1, true)
  if not at then return text, nil end
  return text:sub(1, at - 1), text:sub(at + #mark)
end

function split.userInfo(address, text) address.user, address.password = around(':', text) end
function split.queryString(address, text) address.query = text and uri.parseQueryString(text) end

function split.hostPort(address, text)
  local host, port = (text or ''):match('^(%b[]):?(.*)')
  if not host then host, port = around(':', text) end
  if port and port ~= '' and not port:find('^%d+$') then error('Invalid port number in string', 0) end
  address.host, address.port = host, tonumber(port or '')
end

function split.authority(address, text)
  local user, host = around('@', text)
  address.userInfo, address.hostPort = host and user, host or user
end

function split.relativePath(address, text)
  text, address.fragment = around('#', text)
  address.path, address.queryString = around('?', text)
end

function metatable.__index(address, key)
  if joined[key] then return joined[key](address) end
  return methods[key]
end

function metatable.__newindex(address, key, value)
  if split[key] then split[key](address, value) else rawset(address, key, value) end
end

function metatable.__tostring(address)
  return with('', address.protocol, ':') .. with('//', address.authority) .. address.relativePath
end

function methods:parse(text)
  local protocol, rest = as_text('parse', 1, text):match('^([^:/?#]+):(.*)')
  local authority, path = (rest or text):match('^//([^/?#]*)(.*)')
  if protocol then self.protocol = protocol end
  if authority then self.authority = authority end
  self.relativePath = path or rest or text
  return self
end

function methods:extend(query)
  self.query = self.query or {}
  for name, value in base.pairs(query) do self.query[name] = value end
  return self
end

methods.clone = clone

function uri.new(source)
  local address = setmetatable({}, metatable)
  if type(source) == 'string' then return address:parse(source) end
  for key, value in base.pairs(source or {}) do address[key] = clone(value) end
  return address
end

function uri.validate(address)
  local host = address.host or ''
  local is_valid = (address.protocol or 'a'):find('^[^:/?#]+$') and (host:find('^[^:/?#]*$') or host:find('^%b[]$'))
  return is_valid ~= nil, is_valid and '' or 'invalid protocol or host'
end

for _, name in ipairs { 'localUrl', 'fullUrl', 'canonicalUrl' } do
  uri[name] = function(page, query)
    query = type(query) == 'table' and uri.buildQueryString(query) or as_text(name, 2, query or '')
    local text = ask('parser_function', name:lower(), as_text(name, 1, base.tostring(page)), query)
    if text == '' then return nil end
    local address = uri.new(text)
    if name == 'fullUrl' then address.protocol = nil end
    return address
  end
end

return uri
