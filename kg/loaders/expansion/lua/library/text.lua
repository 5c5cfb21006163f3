-- `mw.text`.

local arguments = require('arguments')
local ask = require('limits').ask
local cache = require('tables').cache
local json = require('json')
local standard = require('standard')
local strings = require('strings')
local ustring = require('ustring')

local as_text, typed, byte, match = arguments.text, arguments.typed, string.byte, string.match

local text = {
  jsonDecode = json.decode, jsonEncode = json.encode,
  JSON_PRESERVE_KEYS = json.PRESERVE_KEYS, JSON_TRY_FIXING = json.TRY_FIXING, JSON_PRETTY = json.PRETTY,
}

local SPACES = { [9] = true, [10] = true, [12] = true, [13] = true, [32] = true }
local ENTITIES = { ['<'] = '&lt;', ['>'] = '&gt;', ['&'] = '&amp;', ['"'] = '&quot;', ['\194\160'] = '&nbsp;' }
local MARKER = '\127\'"`UNIQ%-%-[^\127]+%-QINU`"\'\127'

local function numeric_entity(character)
  return '&#' .. (#character == 1 and byte(character) or ustring.codepoint(character)) .. ';'
end

function text.trim(subject, characters)
  if type(subject) ~= 'string' then subject = as_text('trim', 1, subject) end
  if characters then return (ustring.match(subject, '^[' .. characters .. ']*(.-)[' .. characters .. ']*$')) end
  local first, last = match(subject, '^[\t\n\f\r ]*()'), #subject
  while last >= first and SPACES[byte(subject, last)] do last = last - 1 end
  return subject:sub(first, last)
end

function text.gsplit(subject, pattern, is_plain)
  subject, pattern = as_text('gsplit', 1, subject), as_text('gsplit', 2, pattern)
  -- A separator that is plain text can be looked for in bytes.
  local is_literal = pattern ~= '' and (is_plain or not pattern:find('[%^$()%%.%[%]*+?-]'))
  local library = is_literal and strings or ustring
  local at, length = 1, library.len(subject)
  return function()
    if not at then return nil end
    local start, first, last = at, library.find(subject, pattern, at, is_plain)
    if not first then
      at = nil
      return library.sub(subject, start)
    elseif last < first then
      at = first < length and first + 1 or nil
      return library.sub(subject, start, first)
    end
    at = last + 1
    return library.sub(subject, start, first - 1)
  end
end

function text.split(subject, pattern, is_plain)
  local parts = {}
  for part in text.gsplit(subject, pattern, is_plain) do parts[#parts + 1] = part end
  return parts
end

function text.listToText(items, separator, conjunction)
  typed('listToText', 1, items, 'table')
  if #items < 2 then return standard.base.tostring(items[1] or '') end
  separator = separator or ask('message', 'comma-separator')
  conjunction = conjunction or (ask('message', 'and') or '') .. (ask('message', 'word-separator') or '')
  return standard.table.concat(items, separator, 1, #items - 1) .. conjunction .. items[#items]
end

function text.truncate(subject, length, ellipsis, is_counted)
  local whole = ustring.len(subject)
  if whole <= math.abs(length) then return subject end
  ellipsis = ellipsis or ask('message', 'ellipsis')
  local kept = math.abs(length) - (is_counted and ustring.len(ellipsis) or 0)
  local short = ellipsis
  if kept > 0 then
    short = length > 0 and ustring.sub(subject, 1, kept) .. ellipsis or ellipsis .. ustring.sub(subject, -kept)
  end
  return ustring.len(short) < whole and short or subject
end

function text.encode(subject, characters)
  local set = '[' .. (characters or '<>&"\'\194\160') .. ']'
  return (ustring.gsub(as_text('encode', 1, subject), set, function(character)
    return ENTITIES[character] or (character == "'" and '&#039;' or numeric_entity(character))
  end))
end

local named_entities = cache(function(entity) return ask('named_entity', entity) or false end)
local basic_entities = {}
for character, entity in pairs(ENTITIES) do basic_entities[entity] = character end

function text.decode(subject, with_all_names)
  return (as_text('decode', 1, subject):gsub('&#?%w+;', function(entity)
    local code = tonumber(match(entity, '^&#(%d+);') or match(entity, '^&#x(%x+);') and '0' .. entity:sub(3, -2) or '')
    if code then return code <= 0x10FFFF and ustring.char(code) end
    return (with_all_names and named_entities or basic_entities)[entity]
  end))
end

function text.nowiki(subject)
  local escaped = ('\n' .. as_text('nowiki', 1, subject))
    :gsub('["&\'<=>%[%]{|}]', numeric_entity)
    :gsub('([\r\n])([#*:; \n\r\t])', function(newline, mark) return newline .. numeric_entity(mark) end)
    :gsub('([\r\n])%-%-%-%-', '%1&#45;---')
    :sub(2)
    :gsub('__', '_&#95;')
    :gsub('://', '&#58;//')
  for _, word in ipairs { 'ISBN', 'RFC', 'PMID' } do
    escaped = escaped:gsub(word .. '(%s)', function(space) return word .. numeric_entity(space) end)
  end
  return escaped
end

function text.tag(name, attributes, content)
  if type(name) == 'table' then name, attributes, content = name.name, name.attrs, name.content end
  local parts = { '<' .. typed('tag', 1, name, 'string') }
  for key, value in standard.base.pairs(attributes or {}) do
    if value then parts[#parts + 1] = value == true and key or key .. '="' .. text.encode(value) .. '"' end
  end
  local opening = table.concat(parts, ' ')
  if content == nil then return opening .. '>' end
  return content and opening .. '>' .. content .. '</' .. name .. '>' or opening .. ' />'
end

function text.killMarkers(subject)
  return (as_text('killMarkers', 1, subject):gsub(MARKER, ''))
end

function text.unstripNoWiki(subject)
  subject = as_text('unstripNoWiki', 1, subject)
  return subject:find('\127', 1, true) and ask('unstrip_nowiki', subject) or subject
end

function text.unstrip(subject)
  return text.killMarkers(text.unstripNoWiki(subject))
end

return text
