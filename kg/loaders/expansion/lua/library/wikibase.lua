-- The fields of `mw.wikibase`, on a wiki whose pages have no Wikidata item.
--
-- `mw.wikibase` itself is `false`, to which this file gives these fields. A module that asks whether there is a
-- Wikibase then leaves it alone, and does not file the page under "Coordinates not on Wikidata", which may be untrue.
-- One that does not ask finds no item, and falls back on its arguments.

local arguments = require('arguments')
local ask = require('limits').ask

local wikibase = {}

local LOOK_UPS = [[
  description getDescription getDescriptionByLang getDescriptionWithLang getEntity getEntityIdForCurrentPage
  getEntityIdForTitle getEntityObject getEntityUrl getLabel getLabelByLang getLabelWithLang getPropertyOrder
  getReferencedEntityId getSitelink label resolvePropertyId sitelink
]]
for name in string.gmatch(LOOK_UPS, '%a+') do
  wikibase[name] = function() return nil end
end

for _, name in ipairs { 'getAllStatements', 'getBadges', 'getBestStatements' } do
  wikibase[name] = function() return {} end
end

for _, name in ipairs { 'formatValue', 'formatValues', 'renderSnak', 'renderSnaks' } do
  wikibase[name] = function() return '' end
end

function wikibase.entityExists()
  return false
end

function wikibase.isValidEntityId(id)
  return arguments.typed('isValidEntityId', 1, id, 'string'):find('^[LPQ][1-9]%d*$') ~= nil
end

function wikibase.getGlobalSiteId()
  return ask('site').dbname
end

debug.setmetatable(false, {
  __index = function(value, name)
    return not value and wikibase[name] or error('attempt to index a boolean value', 2)
  end,
})
